//! What match runners and analysis programs write after an engine's move.
//!
//! | comment | writer | the score is |
//! |---|---|---|
//! | `+0.13/12 0.29s`, `-M8/20 1.1s` | cutechess, fastchess | pawns from the mover's side |
//! | `(Nf6) -0.18/24 19s` | CCRL | the same |
//! | `+0.41 15/22 410 250000` | OpenBench | the same |
//! | `32/11 140ms` | c-chess-cli | centipawns from the mover's side |
//! | `1.60/20 9` | Fritz | pawns from white's side |
//! | `d=30, mt=12000, tl=588000, wv=0.35,` | TCEC | the same |

use super::numbers::{clock_time, seconds, signed, whole_number};
use super::{Annotation, Eval, Score};
use crate::chess::Color;
use std::time::Duration;

/// How a game's comments write a score above zero, which tells whose side `-0.50/20` is from.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    /// With `+`, as match runners do.
    has_plus: bool,
    /// With no sign, as Fritz does.
    has_bare: bool,
}

impl Signs {
    pub fn of(comments: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let mut signs = Self::default();
        for comment in comments {
            let first = words(comment.as_ref()).next().and_then(|word| word.split_once('/'));
            let Some((score, _)) = first.filter(|(score, _)| score.contains('.')) else { continue };
            signs.has_plus |= score.starts_with('+');
            signs.has_bare |= whole_number(score, 2).is_some_and(|centipawns| centipawns > 0);
        }
        signs
    }
}

/// The words of a comment, after the move in brackets that the engine expected.
fn words(comment: &str) -> impl Iterator<Item = &str> {
    let after_move = comment.strip_prefix('(').and_then(|rest| Some(rest.split_once(')')?.1));
    after_move.unwrap_or(comment).split([' ', '\n', ',']).filter(|word| !word.is_empty())
}

/// The evaluation and the times in a comment. `signs` is asked only about a score that could be from either side.
pub fn read(comment: &str, mover: Color, signs: &dyn Fn() -> Signs) -> Annotation<'static> {
    if !comment.starts_with(|first: char| first.is_ascii_digit() || "+-M(".contains(first)) {
        return if comment.starts_with('[') { Annotation::default() } else { tcec(comment) };
    }
    let mut words = words(comment);
    let [first, second, third] = [(); 3].map(|()| words.next().unwrap_or_default());
    let eval = |score: Option<Score>, depth: &str| {
        Some(Eval { score: score?, depth: Some(depth.parse().ok()?) })
    };
    let (eval_before, elapsed) = match (first.split_once('/'), second.split_once('/')) {
        (Some((text, depth)), _) if second.ends_with("ms") && !text.contains('.') => {
            (eval(score(text, mover, 0), depth), time(second))
        }
        (Some((text, depth)), _) if is_pawns_or_mate(text) => {
            let side = side(text, mover, time(second).is_some(), signs);
            (eval(side.and_then(|side| score(text, side, 2)), depth), time(second))
        }
        (None, Some((depth, _))) if is_pawns_or_mate(first) && milliseconds(third).is_some() => {
            (eval(score(first, mover, 2), depth), milliseconds(third))
        }
        _ => (None, time(first).filter(|_| comment.split(',').next() == Some(first))),
    };
    Annotation { eval_before, elapsed, ..Annotation::default() }
}

/// A result such as `1/2` is neither.
fn is_pawns_or_mate(score: &str) -> bool {
    score.contains(['.', 'M'])
}

/// The side that a score such as `-0.50` is from; `None` if nothing shows it.
fn side(score: &str, mover: Color, is_timed: bool, signs: &dyn Fn() -> Signs) -> Option<Color> {
    if mover == Color::White || score.starts_with('+') || score.contains('M') {
        return Some(mover);
    }
    if !score.starts_with('-') {
        return Some(Color::White);
    }
    match signs() {
        Signs { has_plus: true, has_bare: false } => Some(mover),
        Signs { has_plus: false, has_bare: true } => Some(Color::White),
        // Only match runners put a unit after the time.
        _ => is_timed.then_some(mover),
    }
}

/// A score from this side, as it is from white's. A number is in hundredths once it has moved by
/// `places`, and a mate such as `M8` is in plies.
fn score(text: &str, side: Color, places: u32) -> Option<Score> {
    let (sign, number) = signed(text);
    let sign = if side == Color::White { sign } else { -sign };
    Some(match number.strip_prefix('M') {
        Some(plies) => Score::Mate(sign * i32::from(plies.parse::<u16>().ok()?.div_ceil(2))),
        None => Score::Centipawns(sign * whole_number(number, places)?),
    })
}

/// Such as `0.29s` or `140ms`.
fn time(word: &str) -> Option<Duration> {
    word.strip_suffix("ms").map_or_else(|| seconds(word.strip_suffix('s')?), milliseconds)
}

fn milliseconds(number: &str) -> Option<Duration> {
    number.parse().ok().map(Duration::from_millis)
}

fn tcec(comment: &str) -> Annotation<'static> {
    let pairs = || comment.split(',').filter_map(|pair| pair.trim().split_once('='));
    let value = |wanted| pairs().find_map(|(name, value)| (name == wanted).then_some(value));
    let Some(white_value) = value("wv") else { return Annotation::default() };
    let time = |text: &str| if text.contains(':') { clock_time(text) } else { milliseconds(text) };
    let depth = value("d").and_then(|depth| depth.parse().ok());
    Annotation {
        eval_before: score(white_value, Color::White, 2).map(|score| Eval { score, depth }),
        elapsed: value("mt").and_then(time),
        clock: value("tl").and_then(time),
        ..Annotation::default()
    }
}
