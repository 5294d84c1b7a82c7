//! Walking through a game.

use super::Game;
use super::stored::Item;
use crate::chess::{LegalMove, Move, Position, UciMove};
use std::borrow::Cow;

/// A move or a null move, with the position that it is played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    before: Position,
    mv: Option<Move>,
}

impl Ply {
    #[inline]
    pub(super) fn of(item: Item, before: &Position) -> Option<Self> {
        match item {
            Item::Move(mv) => Some(Self { before: *before, mv: Some(mv) }),
            Item::Null => Some(Self { before: *before, mv: None }),
            _ => None,
        }
    }

    /// The position before the move.
    #[inline]
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The position after the move.
    #[inline]
    pub fn after(&self) -> Position {
        self.legal_move().map_or_else(|| self.before.passed_turn(), LegalMove::play)
    }

    /// The move that was played, or `None` for a null move.
    #[inline]
    pub fn legal_move(&self) -> Option<LegalMove<'_>> {
        self.mv.map(|mv| LegalMove { position: &self.before, mv })
    }

    /// The move or the null move, as UCI writes it.
    pub fn uci(&self) -> UciMove {
        self.legal_move().map_or(UciMove::Null, UciMove::from)
    }
}

/// One element of a game's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step<'a> {
    /// A move or a null move.
    Ply(Ply),
    /// An annotation glyph, by its number: `!` is 1 and `?` is 2.
    Glyph(u8),
    /// A comment, trimmed, with `\n` for each line end.
    Comment(Cow<'a, str>),
    /// The start of an alternative to the last move.
    BeginVariation,
    /// The end of a variation.
    EndVariation,
}

/// A comment as it is written, trimmed and with `\n` for each line end.
pub fn comment_text(written: &str) -> Cow<'_, str> {
    match written.trim() {
        text if text.contains('\r') => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        text => text.into(),
    }
}

impl Game {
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
        let mut line = Line::new(self.start);
        let mut outer = Vec::new();
        self.items.iter().map_while(move |&item| {
            Some(match item {
                Item::Move(_) | Item::Null => {
                    let ply = Ply::of(item, &line.now)?;
                    line.advance(ply.after());
                    Step::Ply(ply)
                }
                Item::Glyph(number) => Step::Glyph(number),
                Item::Comment(span) => Step::Comment(comment_text(&self.text[span.range()])),
                Item::Begin => {
                    outer.push(line);
                    line = line.branch();
                    Step::BeginVariation
                }
                Item::End => {
                    line = outer.pop()?;
                    Step::EndVariation
                }
            })
        })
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

/// Where a line of play stands.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub now: Position,
    /// The position before the last move, where a variation would start.
    pub before: Position,
    pub plies: usize,
    pub has_move: bool,
}

impl Line {
    pub fn new(start: Position) -> Self {
        Self { now: start, before: start, plies: 0, has_move: false }
    }

    pub fn advance(&mut self, next: Position) {
        self.before = self.now;
        self.now = next;
        self.plies += 1;
        self.has_move = true;
    }

    /// An alternative to the last move.
    pub fn branch(&self) -> Self {
        Self { plies: self.plies - 1, ..Self::new(self.before) }
    }
}
