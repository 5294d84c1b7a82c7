//! A game as it is kept: places in one text, and moves.

use crate::chess::Move;
use std::ops::Range;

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
