//! Why a table cannot be made.

use super::Table;
use std::fmt;
use std::ops::RangeInclusive;

/// Why the generator cannot meet a request. The message starts with the parameter at fault.
///
/// `Debug` prints that message too, since it is what a failing build script shows.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A parameter that cannot be used.
    Parameter {
        /// Which parameter it is, such as `width`.
        name: &'static str,
        /// Its value, and what is wrong with that.
        fault: String,
    },
    /// A module has two different tables or lookups of this name.
    Clash(String),
    /// A request for this many numbers, which is over [`Table::MAX_NUMBERS`].
    TooLarge(u128),
    /// A piece's description that is outside the supported part of Betza's notation.
    Betza {
        /// The piece's whole description.
        text: String,
        /// Where the letter at fault stands, from 1.
        place: usize,
        /// What is wrong with that letter.
        reason: &'static str,
    },
    /// A fault in a `variants.ini`.
    Description {
        /// The name of the faulty variant. It is empty if the fault refuses the whole file.
        variant: String,
        /// The line at fault, from 1.
        line: usize,
        /// What is wrong there.
        fault: String,
    },
    /// A file that could not be written.
    Write {
        /// The file's name or path.
        file: String,
        /// Why the file could not be written.
        cause: String,
    },
}

impl Error {
    pub(crate) fn parameter(name: &'static str, fault: fmt::Arguments<'_>) -> Self {
        Self::Parameter { name, fault: fault.to_string() }
    }
}

pub fn check_range(
    name: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<(), Error> {
    if range.contains(&value) {
        return Ok(());
    }
    let (min, max) = range.into_inner();
    Err(Error::parameter(name, format_args!("{value} is outside {min} to {max}")))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parameter { name, fault } => write!(f, "{name} {fault}"),
            Self::Clash(name) => write!(
                f,
                "name {name:?} is given to two different things; rename one, or give its module a prefix"
            ),
            Self::TooLarge(numbers) => write!(
                f,
                "size of {numbers} numbers is over the limit of {}; ask for fewer or smaller tables",
                Table::MAX_NUMBERS
            ),
            Self::Betza { text, place, reason } => {
                match text.chars().nth(place.saturating_sub(1)) {
                    Some(letter) => {
                        write!(f, "moves {text:?}: {letter:?} at place {place} {reason}")
                    }
                    None => write!(f, "moves {text:?} {reason}"),
                }
            }
            Self::Description { variant, line, fault } if variant.is_empty() => {
                write!(f, "line {line}: {fault}")
            }
            Self::Description { variant, line, fault } => {
                write!(f, "variant {variant:?}, line {line}: {fault}")
            }
            Self::Write { file, cause } => write!(f, "file {file:?} cannot be written: {cause}"),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
