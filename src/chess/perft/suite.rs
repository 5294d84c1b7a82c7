//! Perft suites in the three layouts that are in use.

use super::MAX_DEPTH;
use crate::chess::{FenError, Position, Variant};
use std::{error::Error, fmt};

/// A position of a suite, with the counts expected of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The line, from 1, that gives the position.
    pub line: usize,
    /// The position to count from.
    pub position: Position,
    /// Pairs of depth and count.
    pub counts: Vec<(u8, u64)>,
}

/// Why a suite could not be read. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SuiteError {
    /// The FEN on this line is refused.
    Fen(usize, FenError),
    /// This line has a count that is not a depth up to [`MAX_DEPTH`] and a number.
    Count(usize),
    /// This line has a count before any position.
    NoPosition(usize),
    /// The text holds no counts.
    Empty,
}

impl fmt::Display for SuiteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fen(line, error) => write!(f, "line {line}: {error}"),
            Self::Count(line) => write!(
                f,
                "line {line}: a count is `D3 8902` or `perft 3 8902`, with a depth up to {MAX_DEPTH}"
            ),
            Self::NoPosition(line) => write!(f, "line {line}: a count comes before any position"),
            Self::Empty => f.write_str("there are no perft counts, such as `FEN ;D1 20 ;D2 400`"),
        }
    }
}

impl Error for SuiteError {}

/// Reads a suite. Neighbouring lines for one position make one case, and `#` starts a comment.
///
/// ```text
/// FEN ;D1 20 ;D2 400
///
/// FEN id NAME; perft 1 20;
///
/// id NAME
/// epd FEN
/// perft 1 20
/// ```
///
/// # Errors
/// If a line is in none of these layouts, or its position is refused. A title may come first.
pub fn read_suite(text: &str, variant: Variant) -> Result<Vec<Case>, SuiteError> {
    let mut cases: Vec<Case> = Vec::new();
    for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let content = content.split('#').next().unwrap_or_default();
        let mut words: Vec<&str> = content
            .split([' ', '\t', ';', ',', '"', '\u{a0}'])
            .filter(|word| !word.is_empty())
            .collect();
        if words.first().is_some_and(|word| word.eq_ignore_ascii_case("epd")) {
            words.remove(0);
        }
        let is_id = |word: &&str| word.eq_ignore_ascii_case("id");
        let fen = &words[..words
            .iter()
            .position(|word| is_id(word) || depth_of(word).is_some())
            .unwrap_or(words.len())];
        // An en passant square such as `d6` looks like a depth, but is the fourth field.
        let fen = if fen.len() == 3 && words.len() > 3 { next_fields(&words) } else { fen };
        if cases.is_empty() && !fen.is_empty() && content.matches('/').count() < 4 {
            continue;
        }
        if !fen.is_empty() {
            let position = Position::from_fen(&fen.join(" "), variant)
                .map_err(|error| SuiteError::Fen(line, error))?;
            if cases.last().is_none_or(|case| case.position != position) {
                cases.push(Case { line, position, counts: Vec::new() });
            }
        }
        let mut rest = words[fen.len()..].iter();
        while let Some(word) = rest.next() {
            if is_id(word) {
                // The name runs up to the next count.
                rest.next();
                while rest.as_slice().first().is_some_and(|word| depth_of(word).is_none()) {
                    if is_mistyped_count(rest.as_slice()) {
                        return Err(SuiteError::Count(line));
                    }
                    rest.next();
                }
                continue;
            }
            let depth = depth_of(word).and_then(|digits| {
                if digits.is_empty() { rest.next().copied() } else { Some(digits) }
            });
            let depth =
                depth.and_then(|depth| depth.parse().ok()).filter(|&depth| depth <= MAX_DEPTH);
            let count = depth
                .zip(rest.next().and_then(|nodes| nodes.parse().ok()))
                .ok_or(SuiteError::Count(line))?;
            cases.last_mut().ok_or(SuiteError::NoPosition(line))?.counts.push(count);
        }
    }
    if cases.iter().all(|case| case.counts.is_empty()) { Err(SuiteError::Empty) } else { Ok(cases) }
}

/// Whether words that are no count start as one does, such as `perf 1 17` or `E2 400`.
fn is_mistyped_count(words: &[&str]) -> bool {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    match *words {
        [_, depth, nodes, ..] if is_number(depth) && is_number(nodes) => true,
        [keyword, nodes, ..] => is_number(nodes) && keyword.get(1..).is_some_and(is_number),
        _ => false,
    }
}

/// The four fields of a FEN and any clocks after them.
fn next_fields<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let clocks =
        words[4..].iter().take_while(|word| word.bytes().all(|byte| byte.is_ascii_digit())).count();
    &words[..4 + clocks]
}

/// The digits of `D3`, or nothing for `perft`, whose depth is the next word.
fn depth_of(word: &str) -> Option<&str> {
    let digits = word
        .strip_prefix(['D', 'd'])
        .filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit()));
    digits.or(word.eq_ignore_ascii_case("perft").then_some(""))
}
