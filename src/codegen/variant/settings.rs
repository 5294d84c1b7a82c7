//! The values of a description's keys, as people type them.

use super::description::{MOST_SIDE, PieceEntry, Region, Slot};
use super::ini::nearest;
use crate::variant::spec::Value;
use std::collections::BTreeMap;
use std::str::FromStr;

/// The pieces that a value's letters may name.
pub type Pieces = BTreeMap<Slot, PieceEntry>;

/// A value, or what is wrong with its text.
pub type Parsed<T> = Result<T, String>;

/// One of some words, in any letter case.
pub fn word<T: Copy>(text: &str, words: &[(&str, T)]) -> Parsed<T> {
    let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let all = Vec::from_iter(words.iter().map(|(word, _)| *word));
        format!("must be one of {}{}", all.join(", "), nearest(text, all.iter().copied()))
    })
}

pub fn truth(text: &str) -> Parsed<bool> {
    word(text, &[("true", true), ("false", false)])
}

pub fn value(text: &str) -> Parsed<Value> {
    word(text, &[("win", Value::Win), ("loss", Value::Loss), ("draw", Value::Draw)])
}

pub fn value_or_none(text: &str) -> Parsed<Option<Value>> {
    word(
        text,
        &[
            ("win", Some(Value::Win)),
            ("loss", Some(Value::Loss)),
            ("draw", Some(Value::Draw)),
            ("none", None),
        ],
    )
}

pub fn number<T: FromStr>(text: &str) -> Parsed<T> {
    text.parse().map_err(|_| {
        format!("must be a whole number from 0 to {}", (1_u32 << (8 * size_of::<T>())) - 1)
    })
}

/// A rank's number, as an index from 0.
pub fn rank(text: &str) -> Parsed<usize> {
    let index = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index
        .filter(|&index| index < MOST_SIDE)
        .ok_or(format!("must be a number from 1 to {MOST_SIDE}"))
}

/// A file's letter or number, as an index from 0.
pub fn file(text: &str) -> Parsed<usize> {
    match text.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'p'] => Ok(usize::from(letter - b'a')),
        _ => rank(text).map_err(|fault| fault + ", or a letter from a to p"),
    }
}

/// The words of a list, of which `-` is none.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| sign.is_whitespace() || sign == ',')
        .filter(|item| !["", "-"].contains(item))
}

/// Squares such as `d4`, whole ranks such as `*8`, and whole files such as `a*`.
pub fn region(text: &str) -> Parsed<Region> {
    let mut region = Region::default();
    for item in items(text) {
        let fault = |_| {
            format!(
                "has {item:?}, which is none of a square such as d4, a rank such as *8 and a file such as a*"
            )
        };
        let (letter, number) = item
            .split_at_checked(1)
            .filter(|_| !item.starts_with(char::is_numeric))
            .unwrap_or(("", ""));
        let files = if letter == "*" { u16::MAX } else { 1 << file(letter).map_err(fault)? };
        match number {
            "*" => region.0.iter_mut().for_each(|rank| *rank |= files),
            _ => region.0[rank(number).map_err(fault)?] |= files,
        }
    }
    Ok(region)
}

fn slot(letter: char, pieces: &Pieces) -> Parsed<Slot> {
    let found = pieces.iter().find(|(_, piece)| piece.letter == letter.to_ascii_lowercase());
    found.map(|(&slot, _)| slot).ok_or_else(|| {
        let letters = String::from_iter(pieces.values().map(|piece| piece.letter));
        format!("has {letter:?}, which is none of this variant's pieces ({letters})")
    })
}

/// Letters such as `nbrq` or `n b r q`, or `*` for all.
pub fn slots(text: &str, pieces: &Pieces) -> Parsed<Vec<Slot>> {
    let letters = items(text).flat_map(str::chars);
    letters.map(|letter| if letter == '*' { Ok(Slot::ANY) } else { slot(letter, pieces) }).collect()
}

pub fn one_slot(text: &str, pieces: &Pieces) -> Parsed<Option<Slot>> {
    match slots(text, pieces)?[..] {
        [] => Ok(None),
        [one] => Ok(Some(one)),
        _ => Err("must be one piece's letter".into()),
    }
}

/// Pairs such as `q:1 r:2`, each of a piece and a value.
pub fn pairs<T>(
    text: &str,
    pieces: &Pieces,
    parse: impl Fn(&str) -> Parsed<T>,
) -> Parsed<Vec<(Slot, T)>> {
    let pair = |item: &str| {
        let (letter, value) = item.split_once(':').unwrap_or_default();
        let letter = letter
            .parse()
            .map_err(|_| format!("has {item:?}, which is not a letter, a colon and a value"))?;
        Ok((slot(letter, pieces)?, parse(value)?))
    };
    items(text).map(pair).collect()
}

pub fn letter(text: &str) -> Parsed<char> {
    let letter = text.trim().parse().ok().filter(char::is_ascii_alphabetic);
    letter
        .map(|letter| letter.to_ascii_lowercase())
        .ok_or("must have one letter from a to z for the piece".into())
}
