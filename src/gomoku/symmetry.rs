//! The turns and reflections of a square board.

use super::{Board, Point, Size};

/// One of the eight rotations and reflections of a square board.
///
/// As the board is drawn, bit 0 of its index mirrors left and right, bit 1 mirrors top and bottom, and
/// bit 2 then swaps rows with columns.
///
/// ```
/// use rookfive::gomoku::{Size, Symmetry};
///
/// assert_eq!(Symmetry::ALL[1].apply(Size::STANDARD, "a2".parse()?), Some("o2".parse()?));
/// # Ok::<(), rookfive::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    mirrors_x: bool,
    mirrors_y: bool,
    swaps: bool,
}

impl Symmetry {
    /// All eight symmetries, starting with the identity.
    pub const ALL: [Self; 8] = [
        Self::at(0),
        Self::at(1),
        Self::at(2),
        Self::at(3),
        Self::at(4),
        Self::at(5),
        Self::at(6),
        Self::at(7),
    ];

    const fn at(index: u8) -> Self {
        Self { mirrors_x: index & 1 != 0, mirrors_y: index & 2 != 0, swaps: index & 4 != 0 }
    }

    /// The point to which the symmetry takes a point, or `None` if that is off the board.
    #[inline]
    pub fn apply(self, size: Size, point: Point) -> Option<Point> {
        let (x, y) = size.xy_of(point)?;
        let x = if self.mirrors_x { size.side() - 1 - x } else { x };
        let y = if self.mirrors_y { size.side() - 1 - y } else { y };
        if self.swaps { size.point_at_xy(y, x) } else { size.point_at_xy(x, y) }
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.swaps {
            Self { mirrors_x: self.mirrors_y, mirrors_y: self.mirrors_x, ..self }
        } else {
            self
        }
    }

    /// A copy of a board, rotated or reflected by the symmetry.
    pub fn board(self, board: &Board) -> Board {
        let mut image = Board::new(board.size());
        for (point, stone) in board.stones() {
            image.toggle(self.apply(board.size(), point).expect("a stone is on its board"), stone);
        }
        image
    }

    /// A hash of the stones that is the same for all their turns and reflections.
    #[cfg(feature = "records")]
    pub(crate) fn key(board: &Board) -> u64 {
        let size = board.size();
        let hash = |symmetry: Self| {
            let keys = board.stones().filter_map(|(point, stone)| {
                Some(super::game::stone_key(symmetry.apply(size, point)?, stone))
            });
            keys.fold(size.side() as u64, |hash, key| hash ^ key)
        };
        // A sum keeps the keys evenly spread, which the least of them would not.
        Self::ALL.map(hash).into_iter().fold(0, u64::wrapping_add)
    }

    /// The symmetries that leave a board unchanged.
    pub fn of(board: &Board) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|symmetry| symmetry.board(board) == *board)
    }
}
