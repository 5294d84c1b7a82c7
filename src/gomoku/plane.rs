//! A value for every point.

use super::Point;
use crate::geometry::indexing::{MAX_SIDE, STRIDE};
use core::ops::{Index, IndexMut};

/// A value for every point of a board of any size, indexed by [`Point`].
///
/// ```
/// # use rookfive::gomoku::{Plane, Size};
/// let mut away = Plane::filled(0u8);
/// away[Size::STANDARD.center()] = 4;
/// assert_eq!(away.as_slice()[7 * 32 + 7], 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Plane<T>([T; MAX_SIDE * STRIDE]);

impl<T: Copy> Plane<T> {
    /// A plane with the same value everywhere.
    pub const fn filled(value: T) -> Self {
        Self([value; MAX_SIDE * STRIDE])
    }
}

impl<T> Plane<T> {
    /// The values, indexed by [`Point::offset`].
    #[inline(always)]
    pub const fn as_slice(&self) -> &[T] {
        &self.0
    }

    /// The values, indexed by [`Point::offset`].
    #[inline(always)]
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T: Copy + Default> Default for Plane<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> Index<Point> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.0[point.offset()]
    }
}

impl<T> IndexMut<Point> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.offset()]
    }
}
