//! Board sizes, points and directions.

use crate::ParseError;
use crate::geometry::indexing::{MAX_SIDE, STRIDE, window_count};
use core::{error::Error, fmt, str::FromStr};

/// The side of a square board, from 5 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// 5×5, which holds one window on each full line.
    pub const MIN: Self = Self(5);
    /// 15×15, the board of renju and of most gomoku.
    pub const STANDARD: Self = Self(15);
    /// 26×26, with a column for every letter.
    pub const MAX: Self = Self(MAX_SIDE as u8);

    /// The size with this side.
    ///
    /// # Errors
    /// If the side is outside 5 to 26.
    pub const fn new(side: usize) -> Result<Self, SizeError> {
        if 5 <= side && side <= MAX_SIDE { Ok(Self(side as u8)) } else { Err(SizeError(side)) }
    }

    /// The number of rows, and of columns.
    #[inline]
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// The number of five-square windows, which are the first of [`WINDOWS`](super::WINDOWS).
    #[inline]
    pub const fn window_count(self) -> usize {
        window_count(self.side())
    }

    /// Whether the point is on a board of this size.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.side() && point.row() < self.side()
    }

    /// Every point, row by row from `a1`.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.side()).flat_map(move |row| self.row(row))
    }

    /// The rows as they are drawn: top row first, each from left to right.
    #[inline]
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        (0..self.side()).rev().map(move |row| self.row(row))
    }

    #[inline]
    fn row(self, row: usize) -> impl Iterator<Item = Point> + Clone {
        (row * STRIDE..row * STRIDE + self.side()).map(Point::at)
    }

    /// The point at `x, y` counted from 0 at the top left, as files and protocols count.
    ///
    /// ```
    /// # use rookfive::gomoku::Size;
    /// assert_eq!(Size::STANDARD.point_at_xy(0, 0).unwrap().to_string(), "a15");
    /// assert_eq!(Size::STANDARD.point_at_xy(15, 0), None);
    /// ```
    pub const fn point_at_xy(self, x: usize, y: usize) -> Option<Point> {
        if x < self.side() && y < self.side() { Point::new(x, self.side() - 1 - y) } else { None }
    }

    /// A point's `x, y`, counted from 0 at the top left. It is the inverse of [`point_at_xy`](Self::point_at_xy).
    pub const fn xy_of(self, point: Point) -> Option<(usize, usize)> {
        if self.contains(point) {
            Some((point.column(), self.side() - 1 - point.row()))
        } else {
            None
        }
    }

    /// The middle point, or on an even board the lower right of the middle four.
    pub const fn center(self) -> Point {
        Point::at((self.side() - 1) / 2 * STRIDE + self.side() / 2)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// Writes `15x15`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

/// A board side outside 5 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError(usize);

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board side {} is outside 5 to 26", self.0)
    }
}

impl Error for SizeError {}

/// A point from `a1` at the bottom left to `z26`. No letter is skipped.
///
/// ```
/// # use rookfive::gomoku::Point;
/// let center: Point = "h8".parse()?;
/// assert_eq!((center.column(), center.row(), center.offset()), (7, 7, 7 * 32 + 7));
/// # Ok::<(), rookfive::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The point in this column and row, both from 0 to 25.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < MAX_SIDE && row < MAX_SIDE {
            Some(Self::at(row * STRIDE + column))
        } else {
            None
        }
    }

    /// The point with this [`offset`](Self::offset).
    #[inline]
    pub const fn from_offset(offset: usize) -> Option<Self> {
        Self::new(offset % STRIDE, offset / STRIDE)
    }

    /// For an offset that is known to be a point's.
    #[inline]
    pub(crate) const fn at(offset: usize) -> Self {
        Self(offset as u16)
    }

    /// The column, from 0 for `a`.
    #[inline]
    pub const fn column(self) -> usize {
        self.offset() % STRIDE
    }

    /// The row, from 0 for the bottom one.
    #[inline]
    pub const fn row(self) -> usize {
        self.offset() / STRIDE
    }

    /// The point's index in a plane and in the window tables: `row * 32 + column`.
    #[inline]
    pub const fn offset(self) -> usize {
        self.0 as usize
    }

    #[cfg(feature = "engine")]
    pub(crate) fn squared_distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()).pow(2) + self.row().abs_diff(other.row()).pow(2)
    }

    /// The point some steps along a direction, or against it if `steps` is negative.
    #[inline]
    pub const fn step(self, direction: Direction, steps: i8) -> Option<Self> {
        let (columns, rows) = direction.delta();
        let column = self.column() as isize + columns * steps as isize;
        Self::new(column as usize, (self.row() as isize + rows * steps as isize) as usize)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = b'a' + self.column() as u8;
        let row = self.row() as u8 + 1;
        let name: &[u8] = if row < 10 {
            &[letter, b'0' + row]
        } else {
            &[letter, b'0' + row / 10, b'0' + row % 10]
        };
        f.pad(core::str::from_utf8(name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `h8` or `H8`.
impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "a point is a letter and a row from 1 to 26, such as h8";
        let (letter, row) = match *text.as_bytes() {
            [letter, ones @ b'0'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => return Err(ParseError(FORM)),
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Self::new(column.into(), row.wrapping_sub(1).into()).ok_or(ParseError(FORM))
    }
}

/// One of the four ways that a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a row: `a1`, `b1`.
    East,
    /// Up a column: `a1`, `a2`.
    North,
    /// Up a rising diagonal: `a1`, `b2`.
    NorthEast,
    /// Up a falling diagonal: `b1`, `a2`.
    NorthWest,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::NorthEast, Self::NorthWest];

    /// One step as (columns, rows).
    #[inline(always)]
    pub(crate) const fn delta(self) -> (isize, isize) {
        match self {
            Self::East => (1, 0),
            Self::North => (0, 1),
            Self::NorthEast => (1, 1),
            Self::NorthWest => (-1, 1),
        }
    }

    /// One step as a difference of offsets.
    #[inline(always)]
    pub(crate) const fn stride(self) -> usize {
        let (columns, rows) = self.delta();
        (rows * STRIDE as isize + columns) as usize
    }
}
