//! One game of a file.

use super::psq::{self, Frame};
use super::{Format, Loss, ReadError, Reader, Tree, Turn, Warning, WriteError, Writer};
use super::{diagram, loss, main_line, moves, sgf, text};
use crate::gomoku::{Board, Game, PlaceError, Point, Rule, Size, Stone};
use std::borrow::Cow;
use std::str::FromStr;

/// A game as a file holds it: any set-up stones, then alternating moves on vacant points.
///
/// Those are the main line of its [`tree`](Self::tree), which has the rest. Two records are equal when
/// their main lines and their fields are. A record knows nothing of wins, so its moves may go on past a five.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    pub(super) start: Board,
    pub(super) end: Board,
    pub(super) first: Stone,
    pub(super) moves: Vec<Point>,
    /// Whether a pass after the last move gave the turn back.
    pub(super) passed: bool,
    /// The milliseconds of each move, as far as the file gives them.
    pub(super) times: Vec<u64>,
    /// `None` where the set-up stones and the moves are all there is.
    pub(super) tree: Option<Tree>,
    pub(super) frame: Option<Box<Frame>>,
    /// Whether the file held more than the record does.
    pub(super) partial: bool,
    /// The names of X's and O's players.
    pub names: [Option<String>; 2],
    /// The rule that the file names.
    pub rule: Option<Rule>,
    /// The result that the file states, in SGF's form, such as `B+`, `W+Resign` or `0`.
    pub result: Option<String>,
    /// The file's comment on the whole game.
    pub comment: Option<String>,
    /// What was odd about the file, but did not stop it being read.
    pub warnings: Vec<Warning>,
}

impl Record {
    /// A record with no moves yet, from these stones with this player to move.
    pub fn new(start: Board, first: Stone) -> Self {
        Self {
            end: start.clone(),
            start,
            first,
            moves: Vec::new(),
            passed: false,
            times: Vec::new(),
            tree: None,
            frame: None,
            partial: false,
            names: [None, None],
            rule: None,
            result: None,
            comment: None,
            warnings: Vec::new(),
        }
    }

    pub(super) fn empty(size: Size) -> Self {
        Self::new(Board::new(size), Stone::X)
    }

    /// Adds the next player's move.
    ///
    /// # Errors
    /// If the point is taken or off the board.
    pub fn push(&mut self, point: Point) -> Result<(), PlaceError> {
        let stone = self.to_move();
        self.end.check_vacant(point)?;
        if self.passed {
            self.restart(stone);
        }
        self.end.toggle(point, stone);
        self.moves.push(point);
        if let Some(tree) = &mut self.tree {
            tree.add_turn(tree.end(), Turn { stone, point: Some(point) }, 1);
        }
        Ok(())
    }

    /// Adds a move from a file; `None` stands for coordinates that are no point of the board.
    pub(super) fn push_read(
        &mut self,
        point: Option<Point>,
        line: usize,
        written: &str,
    ) -> Result<(), ReadError> {
        let number = self.moves.len() + 1;
        let size = self.size();
        match point.filter(|&point| size.contains(point)) {
            Some(point) => {
                self.push(point).map_err(|_| ReadError::Occupied { line, number, point })
            }
            None => {
                Err(ReadError::OffBoard { line, number, written: text::excerpt(written), size })
            }
        }
    }

    /// Warns of a part of the file that the record does not hold.
    pub(super) fn leave_out(&mut self, warning: Warning) {
        self.partial = true;
        self.warnings.push(warning);
    }

    /// Makes the last position the first. The tree stays as it is.
    pub(super) fn restart(&mut self, first: Stone) {
        self.start = self.end.clone();
        self.first = first;
        self.moves.clear();
        self.times.clear();
        self.passed = false;
    }

    /// Keeps only the first `plies` moves, and the variations that leave the main line before them.
    pub fn truncate(&mut self, plies: usize) {
        if plies >= self.moves.len() {
            return;
        }
        if let Some(tree) = &mut self.tree {
            tree.cut(tree.before_last(self.moves.len() - plies));
        }
        for point in self.moves.drain(plies..) {
            self.end.remove(point);
        }
        self.times.truncate(plies);
        self.passed = false;
    }

    /// Makes set-up stones of the last position, with this player to move, so that no order of moves can end
    /// the game. The variations and the comments on moves go with that order.
    pub fn set_up(&mut self, to_move: Stone) {
        self.partial |= self.tree.take().is_some() || !self.moves.is_empty();
        self.restart(to_move);
    }

    /// Makes a variation the main line: at each branching in turn the branch of that index, from 0, and
    /// after the last index the first branch. The other branches stay, in their order.
    ///
    /// ```
    /// let record: rookfive::gomoku::record::Record = "h8 i9 (h9 i8) g9".parse()?;
    /// assert_eq!(record.with_variation(&[1])?.moves(), ["h8".parse()?, "h9".parse()?, "i8".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such branch, or it has a faulty move.
    pub fn with_variation(mut self, branches: &[usize]) -> Result<Self, ReadError> {
        // A game with no branchings is its own first variation.
        if branches.iter().all(|&branch| branch == 0) {
            return Ok(self);
        }
        let mut tree = self.tree.take().unwrap_or_else(|| main_line::plant(&self));
        tree.choose(branches)?;
        Ok(self.with_line_of(main_line::follow(tree)?))
    }

    /// Keeps the fields, and takes the tree and its main line from another record.
    pub(super) fn with_line_of(mut self, chosen: Self) -> Self {
        self.warnings
            .retain(|warning| !matches!(warning, Warning::OrderLost(_) | Warning::EndsInPass(_)));
        self.warnings.extend(chosen.warnings);
        let Self { start, end, first, moves, passed, tree, .. } = chosen;
        Self { start, end, first, moves, passed, tree, ..self }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The stones before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The player of the first move.
    pub fn first(&self) -> Stone {
        self.first
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The stones after the last move.
    pub fn board(&self) -> &Board {
        &self.end
    }

    /// Whose turn it is after the last move, and any passes after it.
    pub fn to_move(&self) -> Stone {
        let turns = self.moves.len() + usize::from(self.passed);
        if turns.is_multiple_of(2) { self.first } else { !self.first }
    }

    /// The game with its variations, and what the file says of each move.
    pub fn tree(&self) -> Cow<'_, Tree> {
        self.tree.as_ref().map_or_else(|| Cow::Owned(main_line::plant(self)), Cow::Borrowed)
    }

    /// The game after the last move, under a rule. Its outcome is the first ending on the way.
    pub fn game(&self, rule: Rule) -> Game {
        let mut game = Game::from_board(&self.start, self.first, rule);
        for &point in &self.moves {
            game.replay(point).expect("a record's moves are on vacant points");
        }
        // A game has no passes, so it starts afresh after one.
        if self.passed && game.outcome().is_none() {
            return Game::from_board(&self.end, self.to_move(), rule);
        }
        game
    }

    /// The record as the text of a file.
    ///
    /// # Errors
    /// As [`to_bytes`](Self::to_bytes), and for [`Format::Lib`], which is not text.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Sgf => Ok(sgf::write(self)),
            Format::Board => Ok(diagram::write(self)),
            Format::Psq => self.check_move_order().map(|()| psq::write(self)),
            Format::Moves => self.check_move_order().map(|()| moves::write(self)),
            Format::Lib => Err(WriteError::NotText),
        }
    }

    /// The record as a file in any format.
    ///
    /// # Errors
    /// If the format holds only moves from an empty board, and the record has set-up stones or starts
    /// with O: writing it would invent a move order. Or if a RenLib library's board is not 15×15.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        if format != Format::Lib {
            return self.write(format).map(String::into_bytes);
        }
        let mut writer = Writer::new(format);
        writer.add(self)?;
        Ok(writer.finish())
    }

    /// What a file in this format would lack, of the record and of the file that it was read from.
    pub fn losses(&self, format: Format) -> Vec<Loss> {
        loss::losses(self, format).into_iter().collect()
    }

    pub(super) fn check_move_order(&self) -> Result<(), WriteError> {
        let is_from_the_start = self.first == Stone::X && self.start.stones().next().is_none();
        if is_from_the_start { Ok(()) } else { Err(WriteError::NoMoveOrder) }
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.first == other.first
            && self.moves == other.moves
            && self.passed == other.passed
            && self.times == other.times
            && self.names == other.names
            && self.rule == other.rule
            && self.result == other.result
            && self.comment == other.comment
            && self.warnings == other.warnings
    }
}

impl Eq for Record {}

/// The game's starting stones, its moves and its rule.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        Self {
            end: game.board().clone(),
            moves: game.moves().to_vec(),
            rule: Some(game.rule()),
            ..Self::new(start.board().clone(), start.to_move())
        }
    }
}

/// Reads the text's first game, on 15×15 if it gives no size.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes(), Size::STANDARD)?.next().unwrap_or(Err(ReadError::Empty))
    }
}
