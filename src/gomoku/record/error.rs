//! What can go wrong with a file. Lines and moves count from 1.

use super::MAX_BYTES;
use crate::gomoku::{Point, Size};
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
    /// The input is over [`MAX_BYTES`]. In a `.rif`, the text up to the next game is.
    TooLarge,
    /// The game has more than `most` of `what`, such as nodes.
    Limit { line: usize, what: &'static str, most: usize },
    /// The text `found` stands where the format has something else.
    Syntax { line: usize, expected: &'static str, found: String },
    /// The board is ragged, is not square, or has a side outside 5 to 26.
    Board { line: usize, fault: String },
    /// A stone is outside the board. `number` counts the stones from 1, and `written` is the file's text for it.
    OffBoard { line: usize, number: usize, written: String, size: Size },
    /// A stone is placed on another. `number` counts the stones from 1.
    Occupied { line: usize, number: usize, point: Point },
    /// A move number does not match the turns before it, so a move is mistyped or missing.
    StrayNumber { line: usize, found: String, turns: usize },
    /// A RenLib library has something else at this `byte`, counted from 0.
    Library { byte: usize, expected: &'static str },
    /// The variation that was asked for does not exist: the fork numbered `branching` has fewer than `branch` branches.
    /// Both count from 1.
    NoBranch { branching: usize, branch: usize, branches: usize },
    /// The text has two likely readings. The `advice` says how to write it so that it has one.
    Ambiguous { line: usize, doubt: &'static str, advice: &'static str },
    /// The file names a rule that this crate does not know.
    UnknownRule { line: usize, name: String },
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
            Self::Limit { line, what, most } => {
                write!(f, "line {line}: the game is over the limit of {most} {what}")
            }
            Self::Syntax { line, expected, found } if found.is_empty() => {
                write!(f, "line {line}: expected {expected}, found nothing")
            }
            Self::Syntax { line, expected, found } => {
                write!(f, "line {line}: expected {expected}, found {found:?}")
            }
            Self::Board { line, fault } => write!(f, "line {line}: {fault}"),
            Self::OffBoard { line, number, written, size } => write!(
                f,
                "line {line}, move {number}: {} is off the {size} board",
                written.escape_debug()
            ),
            Self::Occupied { line, number, point } => {
                write!(f, "line {line}, move {number}: {point} is already occupied")
            }
            Self::StrayNumber { line, found, turns } => write!(
                f,
                "line {line}: {found:?} is no move, and not the number of move {}; a move may be mistyped or missing",
                turns + 1
            ),
            Self::Ambiguous { line, doubt, advice } => write!(f, "line {line}: {doubt}; {advice}"),
            Self::UnknownRule { line, name } => {
                write!(
                    f,
                    "line {line}: the rule {name:?} is not known; choose the rule that applies"
                )
            }
            Self::Library { byte, expected } => write!(f, "byte {byte}: expected {expected}"),
            Self::NoBranch { branching, branches: 0, .. } => {
                write!(f, "there is no branching {branching} on that line of play")
            }
            Self::NoBranch { branching, branch, branches } => {
                write!(
                    f,
                    "branching {branching} has {branches} branches, so there is no branch {branch}"
                )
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

/// Why a record could not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// The format needs every move in order from an empty board, and the record does not have them.
    NoMoveOrder,
    /// A RenLib library was asked for as text.
    NotText,
    /// A RenLib library's board is 15×15, and the record's has this size.
    LibrarySize(Size),
    /// A second game was added, but the format holds only one.
    OneGame,
    /// A RenLib library cannot hold its text in the encoding that was chosen.
    Encoding(crate::Encoding),
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Encoding(chosen) => return write!(f, "a library cannot hold this text in {chosen}; choose another encoding"),
            Self::NoMoveOrder => "this format lists moves from an empty board with X first, so writing this position would invent a move order; SGF and diagrams can hold it",
            Self::NotText => "a RenLib library is not text",
            Self::LibrarySize(size) => return write!(f, "a RenLib library holds only games on 15x15; SGF can hold this one on {size}"),
            Self::OneGame => "this format holds one game; SGF, move lists and RenLib libraries hold several",
        })
    }
}

impl Error for WriteError {}
