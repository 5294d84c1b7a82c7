//! A game that is being played on, with undo, redo and resigning.

use super::{GameResult, Record, WonBy};
use crate::gomoku::{Game, MoveError, Point, Rule, Stone};

/// A record and its game, kept in step as moves are played and taken back.
///
/// ```
/// use rookfive::gomoku::{Rule, Stone, record::Playthrough};
///
/// let mut play = Playthrough::new("h8 i9 h9 i8".parse()?, Rule::Renju);
/// assert!(play.undo(Stone::X) && play.game().moves().len() == 2);
/// assert!(play.redo() && play.game().moves().len() == 4);
/// assert!(play.resign(Stone::X));
/// assert_eq!(play.record().result.as_deref(), Some("W+Resign"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playthrough {
    record: Record,
    game: Game,
    /// The records that `undo` has left, the latest last.
    undone: Vec<Record>,
}

impl Playthrough {
    /// Goes on from the end of a record, under a rule. All else that the record holds is kept.
    pub fn new(mut record: Record, rule: Rule) -> Self {
        record.rule = Some(rule);
        Self { game: record.game(rule), record, undone: Vec::new() }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its record.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Names the players, X first.
    pub fn set_names(&mut self, names: [Option<String>; 2]) {
        self.record.names = names;
    }

    /// Plays a move, which takes a resignation back and leaves nothing to redo.
    ///
    /// # Errors
    /// If the point is taken or off the board, or the game is over.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        self.game.play(point)?;
        if matches!(self.record.stated_result(), Some(GameResult::Win(_, WonBy::Resignation))) {
            self.record.result = None;
        }
        self.undone.clear();
        self.record.push(point).map_err(MoveError::Place)
    }

    /// Takes back a player's last move and all after it, and says whether there was one.
    pub fn undo(&mut self, player: Stone) -> bool {
        let is_own = |&point: &Point| self.record.board().get(point) == Some(player);
        let Some(kept) = self.record.moves().iter().rposition(is_own) else { return false };
        self.undone.push(self.record.clone());
        self.record.truncate(kept);
        self.record.result = None;
        self.game = self.record.game(self.game.rule());
        true
    }

    /// Brings back what the last [`undo`](Self::undo) took, and says whether there was any.
    pub fn redo(&mut self) -> bool {
        let Some(record) = self.undone.pop() else { return false };
        self.game = record.game(self.game.rule());
        self.record = record;
        true
    }

    /// Records that a player resigns, and says whether the game was still open.
    pub fn resign(&mut self, player: Stone) -> bool {
        let is_open = self.game.outcome().is_none();
        if is_open {
            self.record.result = Some(GameResult::Win(!player, WonBy::Resignation).to_string());
        }
        is_open
    }
}
