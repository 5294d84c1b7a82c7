//! Why a table cannot be made.

use super::{Board, Number, Table};
use std::fmt;

/// An impossible request. The message starts with the parameter at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A width outside 1 to 64.
    Width(usize),
    /// A height outside 1 to 64.
    Height(usize),
    /// A window length outside 2 to 16.
    Length(usize),
    /// A window length that fits the board in no direction.
    NoWindow(usize),
    /// A stride outside the range that this table allows.
    Stride {
        /// The stride asked for.
        stride: usize,
        /// The board's width.
        min: usize,
        /// The largest stride that is accepted.
        max: usize,
    },
    /// Bit masks of a board that spans this many bits, which is over 128, in a type other than `u64`.
    TooManyBits(usize),
    /// A type too small for the table's numbers, and the smallest that would do.
    Type(Number, Number),
    /// A number of slots that is under what some square needs, or over 64; and what it needs.
    Slots(usize, usize),
    /// A name that is no identifier.
    Name(String),
    /// A prefix that is no identifier.
    Prefix(String),
    /// A name that no table has.
    Unknown(String),
    /// Two different tables or lookups of this name in one module.
    Clash(String),
    /// A shape with no dimension, with more than 8, or with an empty one.
    Shape(Vec<usize>),
    /// More or fewer values than the shape holds.
    Count {
        /// What the shape holds.
        expected: usize,
        /// What was given, counted as far as one too many.
        given: usize,
    },
    /// A value that the table's type cannot hold.
    Value {
        /// Its indices, outermost first.
        index: Vec<usize>,
        /// The value, in decimal.
        value: String,
        /// The table's type.
        number: Number,
    },
    /// A member of a set of squares that is no square of the board.
    OffBoard {
        /// The set's indices, outermost first.
        index: Vec<usize>,
        /// The number that is no square.
        square: usize,
    },
    /// A request for this many numbers, which is over [`Table::MAX_NUMBERS`].
    TooLarge(u128),
    /// A [`Board`]'s width or height outside 1 to 26, and which of the two it is.
    Side(usize, &'static str),
    /// A stride outside the range of a board that is numbered by columns, and that board's height.
    ColumnStride(usize, usize),
    /// A name that no square of the board has.
    Square(String),
    /// A piece's description that is outside the supported part of Betza's notation.
    Betza {
        /// The whole description.
        text: String,
        /// Where the letter at fault stands, from 1.
        place: usize,
        /// What is wrong with it.
        reason: &'static str,
    },
    /// A file that could not be written.
    Write {
        /// Its name or path.
        file: String,
        /// Why not.
        cause: String,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const IDENTIFIER: &str = "must be an ASCII letter and then letters, digits, `_` or `-`";
        match self {
            Self::Width(width) => write!(f, "width {width} is outside 1 to 64"),
            Self::Height(height) => write!(f, "height {height} is outside 1 to 64"),
            Self::Length(length) => write!(f, "length {length} is outside 2 to 16"),
            Self::NoWindow(length) => {
                write!(f, "length {length} is over both the width and the height: no window fits")
            }
            Self::Stride { stride, min, max } => {
                write!(f, "stride {stride} is outside {min}, the width, to {max}")
            }
            Self::TooManyBits(bits) => {
                write!(f, "width, height and stride span {bits} bits, which takes words of u64")
            }
            Self::Type(asked, least) => write!(f, "type {asked} is too small: it takes {least}"),
            Self::Slots(slots, least) => write!(f, "slots {slots} is outside {least} to 64"),
            Self::Name(name) => write!(f, "name {name:?} {IDENTIFIER}"),
            Self::Prefix(prefix) => write!(f, "prefix {prefix:?} {IDENTIFIER}"),
            Self::Unknown(name) => write!(f, "name {name:?} is no table's"),
            Self::Clash(name) => write!(f, "name {name:?} is given to two different things"),
            Self::Shape(shape) => {
                write!(f, "shape {shape:?} must have 1 to 8 lengths, each at least 1")
            }
            Self::Count { expected, given } if given > expected => {
                write!(f, "values run past the {expected} that the shape holds")
            }
            Self::Count { expected, given } => {
                write!(f, "values stop after {given} of the {expected} that the shape holds")
            }
            Self::Value { index, value, number } => {
                write!(f, "value {value} at index {index:?} does not fit {number}")
            }
            Self::OffBoard { index, square } => {
                write!(f, "square {square} in the set at index {index:?} is not on the board")
            }
            Self::TooLarge(numbers) => {
                write!(f, "size of {numbers} numbers is over the limit of {}", Table::MAX_NUMBERS)
            }
            Self::Side(size, side) => {
                write!(f, "{side} {size} is outside 1 to {}", Board::MAX_SIDE)
            }
            Self::ColumnStride(stride, height) => {
                write!(
                    f,
                    "stride {stride} is outside {height}, the height, to {}",
                    Board::MAX_STRIDE
                )
            }
            Self::Square(name) => write!(f, "square {name:?} is not on the board"),
            Self::Betza { text, place, reason } => {
                match text.chars().nth(place.saturating_sub(1)) {
                    Some(letter) => {
                        write!(f, "moves {text:?}: {letter:?} at place {place} {reason}")
                    }
                    None => write!(f, "moves {text:?} {reason}"),
                }
            }
            Self::Write { file, cause } => write!(f, "file {file:?} cannot be written: {cause}"),
        }
    }
}

impl std::error::Error for Error {}
