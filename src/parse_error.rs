//! The error of parsing a small value.

use core::{error::Error, fmt};

/// Text that is not a square, a point, a rule or whatever else it was parsed as. The message says how to write one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError(pub(crate) &'static str);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Error for ParseError {}
