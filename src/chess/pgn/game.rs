//! One game, with its tags, comments and variations.

use super::stored::{Item, Tag};
use super::{GameResult, Warning, tags};
use crate::chess::Position;
use std::borrow::Cow;
use std::fmt;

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

    /// The number of plies in the main line.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The game's result. A mate or a stalemate on the board decides it. Otherwise it is what the `Result` tag and the
    /// end of the moves say, and unknown if they disagree.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Oddities of the game's text that did not stop it from being read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game:\n{self}")
    }
}
