//! Typed access to the generated window tables.

use super::{Direction, Point, Size, WINDOWS, WINDOWS_THROUGH};
use crate::generated::windows::WINDOWS_FROM;
use crate::geometry::indexing::STRIDE;

// Indexing a `const` array copies all of it in a debug build, so lookups go through statics.
static ALL: [[u16; 5]; WINDOWS.len()] = WINDOWS;
static THROUGH: [[u16; 20]; WINDOWS_THROUGH.len()] = WINDOWS_THROUGH;

/// Five points in a row.
///
/// ```
/// use rookfive::gomoku::{STRIDE, Size, WINDOWS, windows};
///
/// let column = windows(Size::STANDARD).nth(5).unwrap();
/// assert_eq!(column.offsets(), [0, 1, 2, 3, 4].map(|row| row * STRIDE));
/// assert_eq!(column.offsets(), WINDOWS[column.index()].map(usize::from));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window(u16);

impl Window {
    /// The window that starts on a point, which must leave room for it on the largest board.
    #[inline]
    pub(super) fn starting(point: Point, direction: Direction) -> Self {
        Self(WINDOWS_FROM[point.offset()][direction as usize])
    }

    /// The window's index in [`WINDOWS`]. It is the same on every board that holds the window, and is below that
    /// board's [`window_count`](Size::window_count).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The [`offset`](Point::offset) of each point, ascending.
    #[inline]
    pub fn offsets(self) -> [usize; 5] {
        ALL[self.index()].map(usize::from)
    }

    /// The points, in the order of the window's direction.
    #[inline]
    pub fn points(self) -> [Point; 5] {
        self.offsets().map(Point::at)
    }

    /// The way that the window runs.
    #[inline]
    pub const fn direction(self) -> Direction {
        let [first, second, ..] = ALL[self.index()];
        match (second - first) as usize {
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
    (0..size.window_count().min(ALL.len())).map(|index| Window(index as u16))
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
    let count = size.window_count().min(ALL.len());
    THROUGH[point.offset()]
        .iter()
        .map(|&index| Window(index))
        .take_while(move |window| window.index() < count)
}
