//! Why a table cannot be made.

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
    /// Bit masks of a board that spans this many bits, which is over 128.
    TooManyBits(usize),
    /// A type too small for the table's numbers, and the smallest that would do.
    Type(super::Number, super::Number),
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
                write!(f, "width, height and stride span {bits} bits, and a mask holds 128")
            }
            Self::Type(asked, least) => write!(f, "type {asked} is too small: it takes {least}"),
            Self::Slots(slots, least) => write!(f, "slots {slots} is outside {least} to 64"),
            Self::Name(name) => write!(f, "name {name:?} {IDENTIFIER}"),
            Self::Prefix(prefix) => write!(f, "prefix {prefix:?} {IDENTIFIER}"),
            Self::Unknown(name) => write!(f, "name {name:?} is no table's"),
            Self::Clash(name) => write!(f, "name {name:?} is given to two different things"),
        }
    }
}

impl std::error::Error for Error {}
