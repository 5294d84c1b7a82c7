//! Tag pairs, and the starting position that they describe.

use super::stored::{Span, Tag};
use super::{Fault, error};
use crate::chess::{FenError, Piece, Position, Variant};
use memchr::memchr3;
use std::borrow::Cow;
use std::sync::LazyLock;

pub static USUAL_START: LazyLock<Position> = LazyLock::new(Position::default);

/// What programs call the two variants, in small letters and without spaces or signs.
#[rustfmt::skip]
const STANDARD: [&str; 21] = [
    "blitz", "bullet", "chess", "classic", "classical", "classicalchess", "correspondence", "fide", "lightning",
    "normal", "normalchess", "odds", "oddschess", "orthodox", "orthodoxchess", "rapid", "regular", "regularchess",
    "standard", "standardchess", "untimed",
];
/// Names that leave the variant to the position.
const UNSTATED: [&str; 7] =
    ["", "customposition", "fromposition", "none", "position", "setup", "thematic"];
const CHESS960: [&str; 9] = [
    "960",
    "chess960",
    "dfrc",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "frc",
    "freestyle",
    "wildfr",
];

#[inline(always)]
pub fn is_in_name(byte: u8) -> bool {
    // Most bytes of a name are letters, of either case in no order that a branch could foresee.
    (byte | 0x20).is_ascii_lowercase() || matches!(byte, b'0'..=b'9' | b'_' | b'-' | b'+')
}

/// A tag that has been read.
pub struct Found {
    pub tag: Tag,
    /// Just past its closing bracket.
    pub end: usize,
}

/// Reads the tag whose bracket opens at `open`. Quotes in a value need not be escaped.
#[inline]
pub fn read(text: &[u8], open: usize) -> Option<Found> {
    let name_start = skip_blanks(text, open + 1);
    let name_end = name_start + text[name_start..].iter().position(|&byte| !is_in_name(byte))?;
    let quote = skip_blanks(text, name_end);
    if name_start == name_end || text.get(quote) != Some(&b'"') {
        return None;
    }
    let mut found = None;
    let mut at = quote + 1;
    while let Some(distance) = memchr3(b']', b'\n', b'\r', &text[at..])
        && text[at + distance] == b']'
    {
        let inside = text[quote + 1..at + distance].trim_ascii_end();
        at += distance + 1;
        if let Some(value) = inside.strip_suffix(b"\"") {
            let tag = Tag {
                name: Span::new(name_start..name_end),
                value: Span::new(quote + 1..quote + 1 + value.len()),
            };
            found = Some(Found { tag, end: at });
            // An escaped quote ends the value only if no other does: some programs do not escape a backslash.
            if value.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0 {
                break;
            }
        }
    }
    found
}

#[inline(always)]
fn skip_blanks(text: &[u8], at: usize) -> usize {
    at + text[at..].iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count()
}

/// Takes the backslash from before a quote or a backslash. Any other stays.
pub fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}

pub fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}

pub fn variant(name: &[u8]) -> Result<Option<Variant>, Fault> {
    let letters = name
        .iter()
        .filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
        .map(u8::to_ascii_lowercase);
    let is_among = |names: &[&str]| names.iter().any(|known| known.bytes().eq(letters.clone()));
    if is_among(&UNSTATED) {
        Ok(None)
    } else if is_among(&STANDARD) {
        Ok(Some(Variant::Standard))
    } else if is_among(&CHESS960) {
        Ok(Some(Variant::Chess960))
    } else {
        Err(Fault::Variant(error::excerpt(name)))
    }
}

/// Whether each side has its usual squares and pawns, with only the first rank in another order.
fn is_shuffled_start(position: &Position) -> bool {
    position.occupied() == USUAL_START.occupied()
        && position.by_piece(Piece::Pawn) == USUAL_START.by_piece(Piece::Pawn)
}

/// The position, and the castling rights that were dropped because it cannot have them.
///
/// Many files do not name Chess960. Rights by file letters show it, and so does `KQkq` in one of its
/// starting positions, unless the game is said to be standard.
pub fn start(fen: &[u8], stated: Option<Variant>) -> Result<(Position, String), Fault> {
    let variant = stated.unwrap_or(Variant::Standard);
    if fen.trim_ascii().is_empty() {
        return Ok((Position { variant, ..*USUAL_START }, String::new()));
    }
    let mut fen = String::from_utf8_lossy(fen).into_owned();
    let mut dropped = String::new();
    loop {
        let letter =
            match Position::from_fen(&fen, variant) {
                Err(FenError::NeedsChess960(letter)) => {
                    let shows_960 = |position: &Position| {
                        !"KQkq".contains(letter) || stated.is_none() && is_shuffled_start(position)
                    };
                    match Position::from_fen(&fen, Variant::Chess960) {
                        Ok(position) if dropped.is_empty() && shows_960(&position) => {
                            return Ok((position, dropped));
                        }
                        _ => letter,
                    }
                }
                Err(FenError::Castling(
                    letter @ ('a'..='h' | 'A'..='H' | 'K' | 'Q' | 'k' | 'q'),
                )) if !dropped.contains(letter) => letter,
                read => return Ok((read.map_err(Fault::Fen)?, dropped)),
            };
        dropped.push(letter);
        let mut fields: Vec<String> = fen.split_whitespace().map(String::from).collect();
        let Some(rights) = fields.get_mut(2).filter(|rights| rights.contains(letter)) else {
            return Err(Fault::Fen(FenError::Castling(letter)));
        };
        *rights = rights.replace(letter, "-");
        fen = fields.join(" ");
    }
}
