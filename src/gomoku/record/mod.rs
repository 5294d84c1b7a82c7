//! Game files: `.psq`, SGF, RenjuNet `.rif`, move lists, opening lists and diagrams.
//!
//! The format is recognised from the content, in UTF-8, UTF-16 or an old code page.
//!
//! ```
//! use rookfive::gomoku::record::{Format, Record};
//!
//! let record: Record = "1. h8 i9 2. h9".parse()?;
//! assert_eq!(record.write(Format::Sgf)?, "(;GM[4]FF[4]CA[UTF-8]SZ[15]\n;B[hh];W[ig];B[hg])\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diagram;
mod error;
mod moves;
mod openings;
mod psq;
mod reader;
mod rif;
mod sgf;
mod text;

use super::{Board, Game, Point, Rule, Size, Stone};
pub use error::{ReadError, Warning, WriteError};
pub use reader::{MAX_BYTES, Reader};
pub use sgf::MAX_NESTING;
use std::str::FromStr;
pub use text::decode;

/// A format that records can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Piskvork's `.psq`: the size, the moves, their times and the names.
    Psq,
    /// SGF: everything but the times.
    Sgf,
    /// The moves alone, as `h8 i9 h9`.
    Moves,
    /// A diagram of the last position.
    Board,
}

/// A game as a file holds it: any set-up stones, then alternating moves on vacant points.
///
/// A record knows nothing of wins, so its moves may go on past a five.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    start: Board,
    end: Board,
    first: Stone,
    moves: Vec<Point>,
    /// The milliseconds of each move, as far as the file gives them.
    times: Vec<u64>,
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
        let (moves, times, warnings) = Default::default();
        Self {
            end: start.clone(),
            start,
            first,
            moves,
            times,
            names: [None, None],
            rule: None,
            result: None,
            comment: None,
            warnings,
        }
    }

    fn empty(size: Size) -> Self {
        Self::new(Board::new(size), Stone::X)
    }

    /// Adds the next player's move.
    ///
    /// # Errors
    /// If the point is taken or off the board.
    pub fn push(&mut self, point: Point) -> Result<(), super::PlaceError> {
        self.end.place(point, self.to_move())?;
        self.moves.push(point);
        Ok(())
    }

    /// Adds a move from a file; `None` stands for coordinates that are no point of the board.
    fn push_read(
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

    /// Keeps only the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        for point in self.moves.drain(plies.min(self.moves.len())..) {
            self.end.remove(point);
        }
        self.times.truncate(plies);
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

    /// Whose turn it is after the last move.
    pub fn to_move(&self) -> Stone {
        if self.moves.len().is_multiple_of(2) { self.first } else { !self.first }
    }

    /// The game after the last move, under a rule. Its outcome is the first ending on the way.
    pub fn game(&self, rule: Rule) -> Game {
        let mut game = Game::from_board(&self.start, self.first, rule);
        self.moves
            .iter()
            .for_each(|&point| game.replay(point).expect("a record's moves are on vacant points"));
        game
    }

    /// The record as the text of a file.
    ///
    /// # Errors
    /// If the format holds only moves from an empty board, and the record has set-up stones or
    /// starts with O. Writing it would invent a move order.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Sgf => Ok(sgf::write(self)),
            Format::Board => Ok(diagram::write(self)),
            _ if self.first == Stone::O || self.start.stones().next().is_some() => {
                Err(WriteError::NoMoveOrder)
            }
            Format::Psq => Ok(psq::write(self)),
            Format::Moves => Ok(moves::write(self)),
        }
    }
}

/// The game's starting stones, its moves and its rule.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let played = Self {
            end: game.board().clone(),
            moves: game.moves().to_vec(),
            ..Self::new(start.board().clone(), start.to_move())
        };
        Self { rule: Some(game.rule()), ..played }
    }
}

/// Reads the text's first game, on 15×15 if it gives no size.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes(), Size::STANDARD)?.next().unwrap_or(Err(ReadError::Empty))
    }
}
