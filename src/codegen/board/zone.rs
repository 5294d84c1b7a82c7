//! A part of a board.

use super::Board;
use crate::codegen::Error;

/// A part of a board, such as a palace or one half.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zone {
    /// The column and the row of each square, in order.
    points: Vec<(usize, usize)>,
}

impl Zone {
    pub(crate) fn holds(&self, board: &Board, square: usize) -> bool {
        board.coordinates(square).is_some_and(|point| self.points.binary_search(&point).is_ok())
    }

    /// The zone after half a turn of the board.
    pub(crate) fn turned(&self, board: &Board) -> Self {
        board.zone_where(|column, row| {
            self.holds(board, board.number(board.width - 1 - column, board.height - 1 - row))
        })
    }
}

impl Board {
    /// The rectangle with these two squares as opposite corners.
    ///
    /// # Errors
    /// If a name is no square of this board.
    pub fn zone(&self, corner: &str, opposite: &str) -> Result<Zone, Error> {
        let find = |name: &str| {
            let point = self.square(name).and_then(|square| self.coordinates(square));
            point.ok_or_else(|| {
                Error::parameter("square", format_args!("{name:?} is not on the board"))
            })
        };
        let (a, b) = (find(corner)?, find(opposite)?);
        let (columns, rows) = (a.0.min(b.0)..=a.0.max(b.0), a.1.min(b.1)..=a.1.max(b.1));
        Ok(self.zone_where(|column, row| columns.contains(&column) && rows.contains(&row)))
    }

    /// The squares whose column and row, each counted from 0, pass a test.
    pub fn zone_where(&self, test: impl Fn(usize, usize) -> bool) -> Zone {
        let mut points = Vec::from_iter(self.points().filter(|&(column, row)| test(column, row)));
        points.sort_unstable();
        Zone { points }
    }
}
