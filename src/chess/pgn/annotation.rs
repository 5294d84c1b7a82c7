//! What the comment after a move says: clocks and evaluations, as the usual programs write them.

use super::Game;
use super::steps::{Ply, comment_text};
use super::stored::Item;
use crate::chess::Color;
use std::borrow::Cow;
use std::time::Duration;

/// The comment after a move, and the numbers in it.
///
/// ```
/// use rookfive::chess::pgn::{Game, Score};
///
/// let game: Game = "1. e4 {[%clk 0:03:00] [%eval 0.31]} e5 {+0.10/12 0.5s} *".parse()?;
/// let notes: Vec<_> = game.annotated_line().map(|(_, annotation)| annotation).collect();
/// assert_eq!(notes[0].clock.unwrap().as_secs(), 180);
/// assert_eq!(notes[1].eval.unwrap().score, Score::Centipawns(-10));
/// # Ok::<(), rookfive::chess::pgn::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotation<'a> {
    /// The whole text. Several comments are joined by a space.
    pub comment: Option<Cow<'a, str>>,
    /// The mover's time left, from `[%clk 1:30:57]`.
    pub clock: Option<Duration>,
    /// The time that the move took, from `[%emt 0:00:04.2]` or from `+0.13/12 0.29s`.
    pub elapsed: Option<Duration>,
    /// From `[%eval 0.31]`, `[%eval #-4]`, ChessBase's `[%eval -77,23]`, or cutechess's `+0.13/12`.
    pub eval: Option<Eval>,
}

/// An engine's view of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Eval {
    /// From white's side.
    pub score: Score,
    /// The depth of its search, if the comment gives it.
    pub depth: Option<u32>,
}

/// What a position is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Hundredths of a pawn.
    Centipawns(i32),
    /// The moves to a mate, negative if it is black's.
    Mate(i32),
}

impl Game {
    /// The moves of the main line, each with what its comment says. Only this call looks into comments.
    pub fn annotated_line(&self) -> impl Iterator<Item = (Ply, Annotation<'_>)> {
        let mut depth = 0;
        let main_items = self.items.iter().copied().filter(move |item| {
            depth += usize::from(matches!(item, Item::Begin));
            depth -= usize::from(matches!(item, Item::End));
            depth == 0
        });
        let is_ply = |item: &Item| matches!(item, Item::Move(_) | Item::Null);
        let mut items = main_items.skip_while(move |item| !is_ply(item)).peekable();
        let mut position = self.start;
        std::iter::from_fn(move || {
            let ply = Ply::of(items.next()?, &position)?;
            position = ply.after();
            let following = std::iter::from_fn(|| items.next_if(|item| !is_ply(item)));
            let comments = following.filter_map(|item| match item {
                Item::Comment(span) => Some(comment_text(&self.text[span.range()])),
                _ => None,
            });
            let comment =
                comments.filter(|text| !text.is_empty()).reduce(|first, next| first + " " + next);
            Some((
                ply,
                comment.map(|text| Annotation::of(text, ply.before().turn())).unwrap_or_default(),
            ))
        })
    }
}

impl<'a> Annotation<'a> {
    fn of(comment: Cow<'a, str>, mover: Color) -> Self {
        let mut found = Self::of_match(&comment, mover);
        for command in
            comment.split('[').skip(1).filter_map(|rest| rest.strip_prefix('%')?.split_once(']'))
        {
            let Some((name, value)) = command.0.split_once(char::is_whitespace) else { continue };
            match name {
                "clk" => found.clock = found.clock.or_else(|| clock_time(value.trim())),
                "emt" => found.elapsed = found.elapsed.or_else(|| clock_time(value.trim())),
                "eval" => found.eval = found.eval.or_else(|| eval_command(value)),
                _ => {}
            }
        }
        Self { comment: Some(comment), ..found }
    }

    /// Reads a match runner's `+0.13/12 0.29s`, or its `0.29s` alone.
    fn of_match(comment: &str, mover: Color) -> Self {
        if !comment.starts_with(|first: char| first.is_ascii_digit() || "+-M".contains(first)) {
            return Self::default();
        }
        let mut words = comment.split([' ', '\n', ',']).filter(|word| !word.is_empty());
        let eval = words.clone().next().and_then(|word| match_eval(word, mover));
        let time = words.nth(usize::from(eval.is_some()));
        let is_alone = || comment.split(',').next() == time;
        let elapsed = time
            .filter(|_| eval.is_some() || is_alone())
            .and_then(|word| seconds(word.strip_suffix('s')?));
        Self { eval, elapsed, ..Self::default() }
    }
}

/// A decimal number without a sign, times ten to the power of `places`, rounded.
fn decimal(text: &str, places: u32) -> Option<u64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let mut digits = whole.bytes().chain(fraction.bytes());
    if ["", "."].contains(&text) || !digits.all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let padded = fraction.bytes().chain(std::iter::repeat(b'0')).take(places as usize + 1);
    let append =
        |number: u64, digit: u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
    let tenths = whole.bytes().chain(padded).try_fold(0, append)?;
    Some(tenths.checked_add(5)? / 10)
}

fn seconds(text: &str) -> Option<Duration> {
    decimal(text, 6).map(Duration::from_micros)
}

/// Such as `1:30:57` or `4:02.5`.
fn clock_time(text: &str) -> Option<Duration> {
    let mut parts = text.rsplit(':');
    let mut time = seconds(parts.next()?)?;
    for (unit, part) in [60, 3600].into_iter().zip(parts.by_ref()) {
        time = time
            .checked_add(Duration::from_secs(unit * u64::from(part.trim().parse::<u32>().ok()?)))?;
    }
    parts.next().is_none().then_some(time)
}

/// The sign as 1 or -1, and the rest.
fn signed(text: &str) -> (i32, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn whole_number(text: &str, places: u32) -> Option<i32> {
    decimal(text, places)?.try_into().ok()
}

fn eval_command(value: &str) -> Option<Eval> {
    let (score, depth) = match value.split_once(',') {
        Some((score, depth)) => (score.trim(), Some(depth.trim().parse().ok()?)),
        None => (value.trim(), None),
    };
    let score = match score.strip_prefix('#') {
        Some(moves) => Score::Mate(moves.parse().ok()?),
        None => {
            let is_chessbase = depth.is_some() && !score.contains('.');
            let (sign, number) = signed(score);
            Score::Centipawns(sign * whole_number(number, if is_chessbase { 0 } else { 2 })?)
        }
    };
    Some(Eval { score, depth })
}

/// Pawns or a mate in plies, from the mover's side, and then the depth.
fn match_eval(word: &str, mover: Color) -> Option<Eval> {
    let (score, depth) = word.split_once('/')?;
    let (sign, number) = signed(score);
    let sign = if mover == Color::White { sign } else { -sign };
    let score = match number.strip_prefix('M') {
        Some(plies) => Score::Mate(sign * i32::from(plies.parse::<u16>().ok()?.div_ceil(2))),
        // A result such as `1/2` is no evaluation.
        None => Score::Centipawns(sign * whole_number(number, 2).filter(|_| number.contains('.'))?),
    };
    Some(Eval { score, depth: Some(depth.parse().ok()?) })
}
