//! Typed access to the generated window tables.

use super::{Direction, Point, Size, WINDOWS, WINDOWS_THROUGH};
use crate::geometry::indexing::{STRIDE, window_count};

// Indexing a `const` array copies all of it in a debug build, so lookups go through statics.
static ALL: [[u16; 5]; WINDOWS.len()] = WINDOWS;
static THROUGH: [[u16; 20]; WINDOWS_THROUGH.len()] = WINDOWS_THROUGH;

/// Five points in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window(&'static [u16; 5]);

impl Window {
    /// The points, in the order of the window's direction.
    #[inline]
    pub fn points(self) -> [Point; 5] {
        self.0.map(|offset| Point::at(offset.into()))
    }

    /// The way that the window runs.
    #[inline]
    pub const fn direction(self) -> Direction {
        match (self.0[1] - self.0[0]) as usize {
            1 => Direction::East,
            STRIDE => Direction::North,
            step if step > STRIDE => Direction::NorthEast,
            _ => Direction::NorthWest,
        }
    }
}

/// Every window of a board.
///
/// ```
/// use rookfive::gomoku::{Size, windows};
///
/// assert_eq!(windows(Size::STANDARD).len(), 572);
/// ```
#[inline]
pub fn windows(size: Size) -> impl ExactSizeIterator<Item = Window> + Clone {
    ALL[..window_count(size.side())].iter().map(Window)
}

/// The windows of a board that hold a point: 20 in the middle, and 3 in a corner.
///
/// ```text
/// x . . . x
/// x . . x .
/// x . x . .
/// x x . . .
/// * x x x x
/// ```
/// ```
/// use rookfive::gomoku::{Size, windows_through};
///
/// assert_eq!(windows_through(Size::STANDARD, "a1".parse().unwrap()).count(), 3);
/// ```
#[inline]
pub fn windows_through(size: Size, point: Point) -> impl Iterator<Item = Window> + Clone {
    let on_board = &ALL[..window_count(size.side())];
    THROUGH[point.offset()].iter().map_while(|&index| on_board.get(usize::from(index))).map(Window)
}
