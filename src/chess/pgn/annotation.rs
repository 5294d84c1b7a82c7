//! What the comment after a move says: clocks and evaluations, as the usual programs write them.

use super::Game;
use super::engine_comment::{self, Signs};
use super::numbers::{clock_time, signed, whole_number};
use super::steps::{Ply, comment_text};
use super::stored::Item;
use crate::chess::Color;
use std::borrow::Cow;
use std::cell::LazyCell;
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
    /// The comment's whole text. Several comments after one move are joined by a space.
    pub comment: Option<Cow<'a, str>>,
    /// The mover's time left, from `[%clk 1:30:57]`.
    pub clock: Option<Duration>,
    /// The time that the move took, from `[%emt 0:00:04.2]` or from `+0.13/12 0.29s`.
    pub elapsed: Option<Duration>,
    /// The evaluation in this move's comment. An engine's, such as `+0.13/12`, is about the position before the move.
    /// If there is none, this is [`eval_after`](Self::eval_after).
    pub eval: Option<Eval>,
    /// The evaluation of the position before the move. It comes from an `[%eval]` after the previous move, or else from
    /// the engine that chose this move.
    pub eval_before: Option<Eval>,
    /// The evaluation of the position after the move, from `[%eval 0.31]`, `[%eval #-4]` or ChessBase's `[%eval -77,23]`.
    pub eval_after: Option<Eval>,
}

/// An engine's view of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Eval {
    /// The evaluation, from white's side.
    pub score: Score,
    /// The depth of the engine's search, if the comment gives it.
    pub depth: Option<u32>,
}

/// What a position is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An advantage in hundredths of a pawn.
    Centipawns(i32),
    /// The moves to a mate, negative if it is black's.
    Mate(i32),
}

impl Game {
    /// The moves of the main line, each with the clocks and evaluations in its comment. Comments are parsed only when
    /// this is called.
    pub fn annotated_line(&self) -> impl Iterator<Item = (Ply, Annotation<'_>)> {
        let comment_of = |item| match item {
            Item::Comment(span) => Some(comment_text(&self.text[span.range()])),
            _ => None,
        };
        let signs = LazyCell::new(move || Signs::of(self.main_items().filter_map(comment_of)));
        let mut items = self.main_items().peekable();
        let next_comment = move |items: &mut std::iter::Peekable<_>| {
            let is_ply = |item: &Item| matches!(item, Item::Move(_) | Item::Null);
            let comments = std::iter::from_fn(|| items.next_if(|item| !is_ply(item)));
            let comments = comments.filter_map(comment_of).filter(|text| !text.is_empty());
            comments.reduce(|first, next| first + " " + next)
        };
        let mut position = self.start;
        let opening = next_comment(&mut items);
        let mut eval_before =
            opening.and_then(|text| Annotation::of(text, position.turn(), &|| *signs).eval_after);
        std::iter::from_fn(move || {
            let ply = Ply::of(items.next()?, &position)?;
            let read = |text| Annotation::of(text, position.turn(), &|| *signs);
            let mut annotation = next_comment(&mut items).map(read).unwrap_or_default();
            annotation.eval_before = eval_before.or(annotation.eval_before);
            eval_before = annotation.eval_after;
            position = ply.after();
            Some((ply, annotation))
        })
    }

    fn main_items(&self) -> impl Iterator<Item = Item> {
        let mut depth = 0;
        self.items.iter().copied().filter(move |item| {
            depth += usize::from(matches!(item, Item::Begin));
            depth -= usize::from(matches!(item, Item::End));
            depth == 0
        })
    }
}

impl<'a> Annotation<'a> {
    fn of(comment: Cow<'a, str>, mover: Color, signs: &dyn Fn() -> Signs) -> Self {
        let mut found = engine_comment::read(&comment, mover, signs);
        for command in
            comment.split('[').skip(1).filter_map(|rest| rest.strip_prefix('%')?.split_once(']'))
        {
            let Some((name, value)) = command.0.split_once(char::is_whitespace) else { continue };
            match name {
                "clk" => found.clock = found.clock.or_else(|| clock_time(value.trim())),
                "emt" => found.elapsed = found.elapsed.or_else(|| clock_time(value.trim())),
                "eval" => found.eval_after = found.eval_after.or_else(|| eval_command(value)),
                _ => {}
            }
        }
        Self { comment: Some(comment), eval: found.eval_before.or(found.eval_after), ..found }
    }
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
