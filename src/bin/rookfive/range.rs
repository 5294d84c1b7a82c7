//! Flags that take a range of numbers.

use anyhow::{Context, Result, ensure};
use std::ops::RangeInclusive;

/// Reads `7`, `5..9`, `5..` or `..9`. Both ends are included.
pub fn parse(text: &str) -> Result<RangeInclusive<usize>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open: usize| match text.trim() {
        "" => Ok(open),
        number => number.parse().ok().context("give a number, or a range such as 10..60"),
    };
    let range = end(first, 0)?..=end(last.trim_start_matches('='), usize::MAX)?;
    ensure!(!range.is_empty(), "the range ends before it starts");
    Ok(range)
}
