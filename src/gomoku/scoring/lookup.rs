//! Scalar scoring by lookups: the window table gives the lines, and the pattern table the scores.

use super::plain::Grid;
use super::{Scores, Weights};
use crate::generated::line_scores::{LINE_SCORES, SIDE_STATES};
use crate::geometry::line_score::Cell;
use crate::gomoku::{Board, Point, Stone, windows};

#[inline]
pub(super) fn score(board: &Board, weights: [Weights; 2], scores: &mut Scores) {
    let size = board.size();
    let on_board = |point: Option<Point>| point.is_some_and(|point| size.contains(point));
    let grids = Stone::ALL.map(|stone| Grid::new(board, stone));
    let grades = weights.map(Weights::grades);
    for plane in scores.flags.iter_mut().chain(&mut scores.values) {
        plane.as_mut_slice().fill(0);
    }
    // A line that can score starts with a window at the border.
    for window in windows(size) {
        let [start, ..] = window.points();
        let direction = window.direction();
        if on_board(start.step(direction, -1)) {
            continue;
        }
        let length =
            (5..).find(|&steps| !on_board(start.step(direction, steps))).unwrap_or(5) as isize;
        for (player, grid) in grids.iter().enumerate() {
            // Nine two-bit cells slide along the line, the newest on top.
            let push = |nine: usize, ahead| {
                nine >> 2 | (grid.cell(start, direction, ahead) as usize) << 16
            };
            let mut nine = (0..4).fold(0x3ffff, push);
            for at in 0..length {
                nine = push(nine, at + 4);
                if nine >> 8 & 3 == Cell::Empty as usize {
                    let before = SIDE_STATES[0][nine & 0xff];
                    let after = SIDE_STATES[1][nine >> 10 & 0xff];
                    let [grade, value] = LINE_SCORES[usize::from(before)][usize::from(after)];
                    let point = Point::at(start.offset() + at as usize * direction.stride());
                    let flag = &mut scores.flags[player][point];
                    let best = &mut scores.values[player][point];
                    *flag = flag.saturating_add(grades[player][usize::from(grade & 7)]);
                    *best = u16::from(value).max(*best);
                }
            }
        }
    }
}
