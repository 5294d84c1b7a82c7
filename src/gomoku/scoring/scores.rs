//! The result of scoring.

use crate::gomoku::{Plane, Point, Size, Stone};

/// Both players' flags and values. Points that are occupied or off the board score 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores {
    pub(super) flags: [Plane<u16>; 2],
    pub(super) values: [Plane<u16>; 2],
    pub(super) size: Size,
    /// Starts the planes on a cache line, so that no vector store straddles two.
    pub(super) aligned: [CacheLine; 0],
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct CacheLine;

impl Scores {
    /// All zeros, ready for [`Scorer::score_into`](super::Scorer::score_into).
    #[inline]
    pub const fn new() -> Self {
        Self {
            flags: [const { Plane::filled(0) }; 2],
            values: [const { Plane::filled(0) }; 2],
            size: Size::MIN,
            aligned: [],
        }
    }

    /// The size of the board that was scored.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The threat that the player's move would make on each point.
    #[doc(alias = "flagx", alias = "flago")]
    #[inline]
    pub const fn flags(&self, stone: Stone) -> &Plane<u16> {
        &self.flags[stone as usize]
    }

    /// The positional worth of each point to the player, from 0 to 25.
    #[doc(alias = "xRCboard", alias = "oRCboard")]
    #[inline]
    pub const fn values(&self, stone: Stone) -> &Plane<u16> {
        &self.values[stone as usize]
    }

    /// The player's point with the highest flag, then value; `None` if nothing scores.
    pub fn best(&self, stone: Stone) -> Option<Point> {
        let rank = |&point: &Point| (self.flags(stone)[point], self.values(stone)[point]);
        self.size.points().max_by_key(rank).filter(|point| rank(point) != (0, 0))
    }

    /// Scoring overwrites the board's own points, so only a larger board leaves anything to clear.
    #[inline]
    pub(super) fn resize(&mut self, size: Size) {
        if size < self.size {
            *self = Self::new();
        }
        self.size = size;
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self::new()
    }
}
