//! One game, with its tags, comments and variations.

use super::steps::{Ply, Step, Steps};
use super::{Warning, tags};
use crate::chess::{Move, Position};
use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

/// How a game ended, as its file says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`
    #[default]
    Unknown,
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        })
    }
}

/// A part of a game's text.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline(always)]
    pub fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    /// Adds to a text, and gives the place of what was added.
    pub fn append(text: &mut String, more: &str) -> Self {
        *text += more;
        Self::new(text.len() - more.len()..text.len())
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tag {
    pub name: Span,
    /// With its escapes.
    pub value: Span,
}

/// A step as it is stored. Every move has been found legal.
#[derive(Clone, Copy, Debug)]
pub enum Item {
    Move(Move),
    Null,
    Glyph(u8),
    Comment(Span),
    Begin,
    End,
}

/// A game whose every move is legal. `Display` writes it as PGN, with a blank line after it.
///
/// Two games are equal when their tags, steps and results are.
#[derive(Clone)]
pub struct Game {
    /// What the tags and the comments refer to.
    pub(super) text: String,
    pub(super) tags: Vec<Tag>,
    pub(super) items: Vec<Item>,
    pub(super) start: Position,
    pub(super) end: Position,
    pub(super) plies: usize,
    pub(super) result: GameResult,
    pub(super) warnings: Vec<Warning>,
}

impl Game {
    /// The names and values of the tags, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.tags.iter().map(|tag| {
            (&self.text[tag.name.range()], tags::unescape(&self.text[tag.value.range()]))
        })
    }

    /// The value of the last tag of this name.
    pub fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        let tag = self.tags.iter().rfind(|tag| &self.text[tag.name.range()] == name)?;
        Some(tags::unescape(&self.text[tag.value.range()]))
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the main line.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The length of the main line.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The result after the moves, or else the one in the tags.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// What was odd about its text, but did not stop it being read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The moves of the main line, each with its position.
    pub fn main_line(&self) -> impl Iterator<Item = Ply> {
        let mut position = self.start;
        let mut depth = 0;
        self.items.iter().filter_map(move |&item| {
            depth += usize::from(matches!(item, Item::Begin));
            depth -= usize::from(matches!(item, Item::End));
            let ply = Ply::of(item, &position).filter(|_| depth == 0)?;
            position = ply.after();
            Some(ply)
        })
    }

    /// Every move, comment, glyph and variation, in the file's order.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        Steps::new(self)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.result == other.result
            && self.tags().eq(other.tags())
            && self.steps().eq(other.steps())
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game:\n{self}")
    }
}
