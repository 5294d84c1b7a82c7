//! Scoring with plain loops and no tables: the baseline.

use super::{Scores, Weights};
use crate::geometry::indexing::{MAX_SIDE, STRIDE};
use crate::geometry::line_score::{self, Cell, Line};
use crate::gomoku::{Board, Direction, Point, Stone};

/// The offset of `a1` in a grid, which leaves four squares of border in every direction.
const ORIGIN: usize = 4 * STRIDE + 4;

/// The board as one player sees it.
pub(super) struct Grid([Cell; MAX_SIDE * STRIDE + 2 * ORIGIN]);

impl Grid {
    #[inline]
    pub(super) fn new(board: &Board, player: Stone) -> Self {
        let mut cells = [Cell::Block; _];
        let side = board.size().side();
        for row in 0..side {
            cells[ORIGIN + row * STRIDE..][..side].fill(Cell::Empty);
        }
        for (point, stone) in board.stones() {
            cells[ORIGIN + point.offset()] = if stone == player { Cell::Own } else { Cell::Block };
        }
        Self(cells)
    }

    /// The cell some steps from a point, up to four past the board's edge.
    #[inline]
    pub(super) fn cell(&self, point: Point, direction: Direction, steps: isize) -> Cell {
        self.0[(ORIGIN + point.offset()).wrapping_add_signed(steps * direction.stride() as isize)]
    }

    #[inline]
    pub(super) fn line(&self, point: Point, direction: Direction) -> Line {
        core::array::from_fn(|at| self.cell(point, direction, at as isize - 4))
    }
}

#[inline]
pub(super) fn score(board: &Board, weights: [Weights; 2], scores: &mut Scores) {
    for stone in Stone::ALL {
        let grid = Grid::new(board, stone);
        let Weights { keep, demoted } = weights[stone as usize];
        for point in board.size().points() {
            let mut total = 0u16;
            let mut best = 0;
            if board.is_vacant(point) {
                for direction in Direction::ALL {
                    let inputs = line_score::inputs(&grid.line(point, direction));
                    let score = line_score::passes(&inputs, keep.into(), demoted.into());
                    total = total.saturating_add(score.flag);
                    best = best.max(score.value);
                }
            }
            scores.flags[stone as usize][point] = total;
            scores.values[stone as usize][point] = best.into();
        }
    }
}
