//! The result of scoring.

use crate::geometry::indexing::STRIDE;
use crate::gomoku::{Plane, Point, Size, Stone};

/// Both players' flags and values. Points that are occupied or off the board score 0.
#[derive(Clone, Debug, PartialEq, Eq)]
// The planes start on a cache line, so that no vector store straddles two.
#[repr(C, align(64))]
pub struct Scores {
    pub(super) flags: [Plane<u16>; 2],
    pub(super) values: [Plane<u16>; 2],
    pub(super) size: Size,
}

impl Scores {
    /// Scores that are all zero, ready for [`Scorer::score_into`](super::Scorer::score_into).
    #[inline]
    pub const fn new() -> Self {
        Self {
            flags: [const { Plane::filled(0) }; 2],
            values: [const { Plane::filled(0) }; 2],
            size: Size::MIN,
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

    /// The player's point with the highest flag, then value, then offset; `None` if nothing scores.
    #[inline]
    pub fn best(&self, stone: Stone) -> Option<Point> {
        #[cfg(x86_vectors)]
        if let Some(cpu) = crate::Simd::best().avx2() {
            return cpu.run(
                #[inline(always)]
                move || self.find_best(stone),
            );
        }
        self.find_best(stone)
    }

    /// Two loops that compilers vectorise find the highest flag, and the highest rank among its points.
    ///
    /// ```text
    /// rank   0 vvvvv rrrrr ccccc      value, row and column
    /// ```
    #[inline(always)]
    fn find_best(&self, stone: Stone) -> Option<Point> {
        const OFFSET_BITS: u32 = 10;
        let flags = &self.flags(stone).as_slice()[..self.size.side() * STRIDE];
        let flag = flags.iter().copied().fold(0, u16::max);
        let mut rank = 0;
        let mut offset = 0;
        #[allow(clippy::explicit_counter_loop, reason = "a 16-bit counter keeps the lanes narrow")]
        for (&here, &value) in flags.iter().zip(self.values(stone).as_slice()) {
            rank =
                i16::max(rank, ((value as i16) << OFFSET_BITS | offset) & -i16::from(here == flag));
            offset += 1;
        }
        let rank = rank as usize;
        (flag > 0 || rank >> OFFSET_BITS > 0).then(|| Point::at(rank % (1 << OFFSET_BITS)))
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
