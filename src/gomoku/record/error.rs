//! What can go wrong with a file. Lines and moves count from 1.

use super::{MAX_BYTES, MAX_NESTING};
use crate::gomoku::{Point, Size, SizeError};
use std::{error::Error, fmt, io};

/// Why a game could not be read.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's description covers its fields")]
pub enum ReadError {
    /// The input itself failed.
    Io(io::Error),
    /// The input holds no game.
    Empty,
    /// The input, or in a `.rif` the stretch up to the next game, is over [`MAX_BYTES`].
    TooLarge,
    /// SGF variations or XML elements are nested more than [`MAX_NESTING`] deep.
    TooDeep { line: usize },
    /// The text `found` stands where the format has something else.
    Syntax { line: usize, expected: &'static str, found: String },
    /// The board's side is outside 5 to 26.
    Size { line: usize, error: SizeError },
    /// A diagram's row has this many `squares`, where the others have `expected`.
    Ragged { line: usize, squares: usize, expected: usize },
    /// The board is not square.
    NotSquare { line: usize, columns: usize, rows: usize },
    /// The stone of this `number`, as `written` in the file, is outside the board.
    OffBoard { line: usize, number: usize, written: String, size: Size },
    /// The stone of this `number` is on another.
    Occupied { line: usize, number: usize, point: Point },
}

impl ReadError {
    pub(super) fn syntax(line: usize, expected: &'static str, found: &str) -> Self {
        Self::Syntax { line, expected, found: super::text::excerpt(found) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Empty => f.write_str("the input holds no game"),
            Self::TooLarge => write!(f, "the input is over the limit of {} MB", MAX_BYTES >> 20),
            Self::TooDeep { line } => {
                write!(f, "line {line}: nesting is over the limit of {MAX_NESTING}")
            }
            Self::Syntax { line, expected, found } if found.is_empty() => {
                write!(f, "line {line}: expected {expected}, found nothing")
            }
            Self::Syntax { line, expected, found } => {
                write!(f, "line {line}: expected {expected}, found {found:?}")
            }
            Self::Size { line, error } => write!(f, "line {line}: {error}"),
            Self::Ragged { line, squares, expected } => write!(
                f,
                "line {line}: the diagram is ragged: this row has {squares} squares, and others have {expected}"
            ),
            Self::NotSquare { line, columns, rows } => {
                write!(f, "line {line}: the board is not square (columns: {columns}, rows: {rows})")
            }
            Self::OffBoard { line, number, written, size } => write!(
                f,
                "line {line}, move {number}: {} is off the {size} board",
                written.escape_debug()
            ),
            Self::Occupied { line, number, point } => {
                write!(f, "line {line}, move {number}: {point} is already occupied")
            }
        }
    }
}

impl Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Something odd in a file that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The last move of a `.psq`, on this line, is illegal and was left out. That is how the game was lost.
    IllegalLastMove(usize),
    /// This line was taken for a title and skipped.
    Title(usize),
    /// Each of this many lines of moves was taken for a game of its own.
    GamePerLine(usize),
    /// The SGF passes or sets stones up on this line, so the moves before it became set-up stones.
    OrderLost(usize),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::IllegalLastMove(line) => {
                write!(f, "line {line}: the game ends in an illegal move, which is left out")
            }
            Self::Title(line) => write!(f, "line {line}: skipped as a title"),
            Self::GamePerLine(lines) => write!(
                f,
                "read as {lines} games, one to a line; put the moves on one line if they are one game"
            ),
            Self::OrderLost(line) => write!(
                f,
                "line {line}: turns do not alternate here, so earlier moves count as set-up stones"
            ),
        }
    }
}

/// Why a record could not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// The format needs every move in order from an empty board, and the record does not have them.
    NoMoveOrder,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this format lists moves from an empty board with X first, so writing this position would invent a move order; SGF and diagrams can hold it")
    }
}

impl Error for WriteError {}
