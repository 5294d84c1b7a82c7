//! What the search and the solver ask of a line, beyond what the rules do.

use crate::geometry::threat::Shape;
use crate::gomoku::game::lines::Line;
use crate::gomoku::packed_lines::LOW_BITS;
use crate::gomoku::{Point, Stone};

/// The low bit of the middle cell.
const MIDDLE_BIT: u64 = 1 << (2 * Line::MIDDLE);

impl Line {
    /// The line with the player's stone in the middle, which is vacant or holds it already.
    #[inline(always)]
    pub fn with(mut self, stone: Stone) -> Self {
        self.cells |= (stone as u64 + 1) * MIDDLE_BIT;
        self
    }

    /// The four cells before and the four after a point up to five steps away.
    #[inline(always)]
    pub fn neighbours(self, steps: i32) -> [u8; 2] {
        [self.cells_from(steps - 4) as u8, self.cells_from(steps + 1) as u8]
    }

    /// The steps to the vacant points within reach, other than the middle. With a reach of 2:
    ///
    /// ```text
    /// steps    3  2  1  0 -1 -2 -3
    /// cells   00 00 01 00 00 11 00
    /// within  00 01 01 00 01 01 00
    /// vacant  00 01 00 00 01 00 00       the low bit of each cell that has neither bit
    /// ```
    #[inline(always)]
    pub fn vacancies(self, reach: i32) -> impl Iterator<Item = i32> {
        let first = MIDDLE_BIT >> (2 * reach);
        let beyond = MIDDLE_BIT << (2 * (reach + 1));
        let within = (beyond - first) & LOW_BITS & !MIDDLE_BIT;
        let mut vacant = !(self.cells | self.cells >> 1) & within;
        core::iter::from_fn(move || {
            let steps = (vacant != 0).then(|| vacant.trailing_zeros() as i32 / 2 - Self::MIDDLE)?;
            vacant &= vacant - 1;
            Some(steps)
        })
    }

    /// The points where a four through the middle completes.
    #[inline(always)]
    pub fn completions(self, stone: Stone) -> impl Iterator<Item = Point> {
        let line = self.with(stone);
        let completes = move |&end: &i32| {
            end.abs() < 5 && line.is_vacant(end) && line.shape(end, stone) == Shape::Five
        };
        line.run_ends(stone).into_iter().filter(completes).map(move |end| line.point(end))
    }
}
