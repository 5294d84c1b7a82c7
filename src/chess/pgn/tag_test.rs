//! Choosing games by their tags.

use super::{Fault, Game, error};
use crate::ParseError;
use std::cmp::Ordering;
use std::str::FromStr;

/// Each operator with the orderings that pass it. The longer ones come first.
const OPERATORS: [(&str, &[Ordering]); 6] = [
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("=", &[Ordering::Equal]),
    ("<", &[Ordering::Less]),
    (">", &[Ordering::Greater]),
];
/// How PGN says that a value is not known.
const UNKNOWN: [&str; 4] = ["", "?", "-", "????.??.??"];

/// A condition on one tag, such as `WhiteElo>=2000`, `Date<2020.06` or `Event!=Casual game`.
///
/// Order compares numbers, or dates as far as the test gives them, and a missing or unknown value has no
/// place in it. For `=` and `!=`, a missing tag is the same as `?`.
///
/// ```
/// use rookfive::chess::pgn::{Batches, TagTest};
///
/// let file = "[WhiteElo \"900\"]\n\n1. f3 *\n\n[WhiteElo \"2100\"]\n\n1. e4 e5 *";
/// let tests: [TagTest; 1] = ["WhiteElo>=2000".parse()?];
/// let mut games = Batches::new(file.as_bytes()).flat_map(|batch| batch.passing(&tests)).flatten();
/// assert_eq!(games.next().unwrap()?.plies(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TagTest {
    pub(super) name: String,
    passing: &'static [Ordering],
    is_order: bool,
    text: String,
    number: Option<f64>,
}

impl TagTest {
    /// The name of the tag that is tested.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a game's tag meets the condition.
    ///
    /// # Errors
    /// If the test asks for an order, and the game's value is neither a number nor a date.
    pub fn passes(&self, game: &Game) -> Result<bool, Fault> {
        let values = game.tags().filter(|(name, _)| name.eq_ignore_ascii_case(&self.name));
        let value = values.last().map(|(_, value)| value).unwrap_or_default();
        self.accepts(&value).ok_or_else(|| Fault::NoOrder {
            name: self.name.clone(),
            value: error::excerpt(value.as_bytes()),
        })
    }

    /// `None` if the value has no order, and the test asks for one.
    pub(super) fn accepts(&self, value: &str) -> Option<bool> {
        let value = value.trim();
        let is_unknown = UNKNOWN.contains(&value);
        let ordering = match self.number.and_then(|wanted| Some((number(value)?, wanted))) {
            Some((value, wanted)) => value.partial_cmp(&wanted),
            None if !self.is_order && is_unknown && UNKNOWN.contains(&&*self.text) => {
                Some(Ordering::Equal)
            }
            None if !self.is_order => Some(value.cmp(&self.text)),
            None if is_unknown => None,
            None if is_date(value) => compare_dates(value, &self.text),
            None => return None,
        };
        Some(ordering.is_some_and(|ordering| self.passing.contains(&ordering)))
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The year, the month and the day, or a time's parts, as far as they are written.
fn date_parts(text: &str) -> impl Iterator<Item = Option<u32>> {
    text.split(['.', '-', '/', ':']).map(|part| part.parse().ok())
}

/// Whether a value is a date or a time, of which some parts may be unknown.
fn is_date(text: &str) -> bool {
    let is_result = super::words::ending(text.as_bytes()).is_some();
    !is_result && text.chars().all(|c| c.is_ascii_digit() || ".-/:?".contains(c))
}

/// `None` if an unknown part would decide.
fn compare_dates(value: &str, wanted: &str) -> Option<Ordering> {
    let mut parts = date_parts(value);
    for wanted in date_parts(wanted) {
        let ordering = parts.next()??.cmp(&wanted?);
        if ordering.is_ne() {
            return Some(ordering);
        }
    }
    Some(Ordering::Equal)
}

const NO_OPERATOR: ParseError = ParseError(
    "a test has one of = != < <= > >=, as in 'WhiteElo>=2000', which a shell needs in quotes",
);

impl FromStr for TagTest {
    type Err = ParseError;

    fn from_str(test: &str) -> Result<Self, ParseError> {
        let (name, rest) = test.split_at(test.find(['!', '<', '=', '>']).ok_or(NO_OPERATOR)?);
        let (operator, passing) = OPERATORS
            .into_iter()
            .find(|(operator, _)| rest.starts_with(operator))
            .ok_or(NO_OPERATOR)?;
        let name = name.trim();
        if name.is_empty() || !name.bytes().all(super::tags::is_in_name) {
            return Err(ParseError("a test starts with a tag's name, as in 'WhiteElo>=2000'"));
        }
        let text = rest[operator.len()..].trim_start_matches('=').trim();
        if text.starts_with(['<', '>', '!']) {
            return Err(NO_OPERATOR);
        }
        let is_order = operator.starts_with(['<', '>']);
        if is_order && number(text).is_none() && date_parts(text).any(|part| part.is_none()) {
            return Err(ParseError("< and > compare numbers, or dates such as 2020.06.30"));
        }
        Ok(Self { name: name.into(), passing, is_order, text: text.into(), number: number(text) })
    }
}
