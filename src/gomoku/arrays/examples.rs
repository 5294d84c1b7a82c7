//! Recorded games as arrays to train on.

use super::{area, cell, index, turned, write_board};
use crate::gomoku::record::{Ending, Record};
use crate::gomoku::{Game, Rule, Size, Stone, Symmetry};

/// Positions of one size, each with the move that was played there and the game's result.
///
/// ```
/// use rookfive::gomoku::arrays::Examples;
/// use rookfive::gomoku::{Rule, Size};
///
/// let mut examples = Examples::new(Size::STANDARD);
/// examples.add(&"h8 i9 h9 0-1".parse()?, Rule::Freestyle, false);
/// let labels = examples.labels.iter().map(|label| (label.played, label.result));
/// assert!(labels.eq([(112, Some(-1)), (98, Some(1)), (97, Some(-1))]));
/// # Ok::<(), rookfive::gomoku::record::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Examples {
    /// The size of every board.
    pub size: Size,
    /// The boards, one after another.
    pub boards: Vec<u8>,
    /// The label of each board.
    pub labels: Vec<Label>,
    /// The number that the next game gets.
    pub next_game: u64,
}

/// What a training set knows about one position: the move played, the game's result, and where it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The player to move, as a cell: 1 for X or 2 for O.
    pub mover: u8,
    /// The cell index of the move that was played.
    pub played: u16,
    /// The result for the mover: 1, 0 or -1. `None` where the game has no end and its file states none,
    /// where the board contradicts the file, or where it was lost on time or by forfeit.
    pub result: Option<i8>,
    /// The number of the position's game.
    pub game: u64,
    /// A hash of the game's final position. It is the same for copies of the game in any orientation.
    pub game_key: u64,
    /// How many turns came before the position, passes included.
    pub ply: usize,
    /// The rule of the position's game.
    pub rule: Rule,
    /// How the game ended.
    pub ending: Ending,
    /// False if the file shows that no player chose the move, because it was part of a given opening or was random.
    pub is_chosen: bool,
    /// The evaluation that self-play saved with the move, from the mover's side.
    pub eval: Option<i32>,
}

impl Examples {
    /// An empty set of examples for one size of board.
    pub fn new(size: Size) -> Self {
        Self { size, boards: Vec::new(), labels: Vec::new(), next_game: 0 }
    }

    /// Adds the position before each move, up to the game's end under the rule, and before passes too.
    /// With `symmetries`, each is followed by its seven turns and reflections.
    ///
    /// # Panics
    /// If the record has another size.
    pub fn add(&mut self, record: &Record, rule: Rule, symmetries: bool) {
        assert_eq!(record.size(), self.size, "the boards must have one size");
        let games: Vec<Game> = record.games_to_the_end(rule).collect();
        let (ending, result) = record.ending(rule);
        let result = result.filter(|_| !matches!(ending, Ending::Time | Ending::Forfeit));
        let symmetries = &Symmetry::ALL[..if symmetries { 8 } else { 1 }];
        let game_key = Symmetry::key(record.board());
        let mut origins = record.origins().into_iter();
        for (game, segment) in games.iter().zip(record.segments()) {
            let moves = &game.moves()[..game.ended_at().unwrap_or(game.moves().len())];
            // Each symmetry has its own board, so that a move is one write to each.
            let mut views = vec![vec![0; area(self.size)]; symmetries.len()];
            for (symmetry, view) in symmetries.iter().zip(&mut views) {
                write_board(&symmetry.board(&segment.start), view);
            }
            let movers = [segment.first, !segment.first].into_iter().cycle();
            for ((&point, mover), origin) in moves.iter().zip(movers).zip(origins.by_ref()) {
                let for_mover = |winner| if winner == mover { 1 } else { -1 };
                for (&symmetry, view) in symmetries.iter().zip(&mut views) {
                    let played =
                        index(self.size, point).and_then(|at| turned(self.size, at, symmetry));
                    let played = played.expect("the move is on the board");
                    self.boards.extend_from_slice(view);
                    view[played] = cell(mover);
                    self.labels.push(Label {
                        mover: cell(mover),
                        played: played as u16,
                        result: result.map(|result| result.winner().map_or(0, for_mover)),
                        game: self.next_game,
                        game_key,
                        ply: origin.number - 1,
                        rule,
                        ending,
                        is_chosen: origin.is_chosen,
                        eval: origin
                            .eval
                            .map(|eval| eval.saturating_mul(for_mover(Stone::X).into())),
                    });
                }
            }
        }
        self.next_game += 1;
    }

    /// Removes the first positions, up to this count, and returns them.
    pub fn take_first(&mut self, count: usize) -> Self {
        let count = count.min(self.labels.len());
        Self {
            size: self.size,
            boards: self.boards.drain(..count * area(self.size)).collect(),
            labels: self.labels.drain(..count).collect(),
            next_game: self.next_game,
        }
    }
}
