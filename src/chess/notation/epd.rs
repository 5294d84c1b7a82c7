//! EPD: a position with operations, such as its best move and its name.

use super::FenError;
use super::read_fen::read;
use crate::chess::{Position, Variant};

/// A line of EPD, or a FEN, which has no operations.
///
/// ```
/// use rookfive::chess::{Epd, Variant};
///
/// let epd = Epd::parse(r#"4k3/8/8/8/8/8/8/4K2R w K - bm O-O Rh8+; id "x; y";"#, Variant::Standard)?;
/// assert!(epd.operation("bm").unwrap().operands().eq(["O-O", "Rh8+"]));
/// assert!(epd.operation("id").unwrap().operands().eq(["x; y"]));
/// assert!(epd.position().parse_move("O-O").is_ok());
/// # Ok::<(), rookfive::chess::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Epd<'a> {
    pub(super) position: Position,
    pub(super) operations: &'a str,
}

/// One operation of an [`Epd`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operation<'a> {
    opcode: &'a str,
    operands: &'a str,
}

impl<'a> Epd<'a> {
    /// Reads a line. The operations `hmvc` and `fmvn` set the clocks.
    ///
    /// # Errors
    /// As [`Position::from_fen`].
    pub fn parse(text: &'a str, variant: Variant) -> Result<Self, FenError> {
        read(text, variant)
    }

    /// The position that the line describes.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The operations, in order.
    pub fn operations(&self) -> impl Iterator<Item = Operation<'a>> + use<'a> {
        unquoted_split(self.operations, |found| found == ';').map(|text| {
            let (opcode, operands) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            Operation { opcode, operands }
        })
    }

    /// The first operation of this name.
    pub fn operation(&self, opcode: &str) -> Option<Operation<'a>> {
        self.operations().find(|operation| operation.opcode == opcode)
    }
}

impl<'a> Operation<'a> {
    /// The operation's name, such as `bm`.
    pub const fn opcode(self) -> &'a str {
        self.opcode
    }

    /// The operands, without their quotes. Backslashes inside quotes stay as they are written.
    pub fn operands(self) -> impl Iterator<Item = &'a str> {
        let unquoted = |text: &'a str| text.strip_prefix('"')?.strip_suffix('"');
        unquoted_split(self.operands, char::is_whitespace)
            .map(move |text| unquoted(text).unwrap_or(text))
    }
}

/// The trimmed parts between the separators that stand outside quotes, but for empty ones.
fn unquoted_split(text: &str, is_separator: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let mut is_escaped = false;
    let splits = move |found: char| {
        is_quoted ^= found == '"' && !is_escaped;
        is_escaped = is_quoted && found == '\\' && !is_escaped;
        !is_quoted && is_separator(found)
    };
    text.split(splits).map(str::trim).filter(|part| !part.is_empty())
}
