//! What has caused cut-offs so far, which adds to the network's ranking of moves.

use super::PLY;
use crate::engine::position::{AREA, Position};
use crate::gomoku::Point;

/// A point's history runs from less this to this, which is then worth `HISTORY_SCORE`.
const HISTORY_LIMIT: i32 = 8192;
const HISTORY_SCORE: i32 = 210;
/// What a cut-off adds to the history for each ply of depth.
const HISTORY_PER_PLY: i32 = 160;
/// The score of the move that last refuted the opponent's.
const COUNTER_MOVE_SCORE: i32 = 160;

pub struct History {
    history: [[i16; AREA]; 2],
    /// For each player, the answer to a move on each point.
    counter_moves: [[Option<Point>; AREA]; 2],
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self { history: [[0; AREA]; 2], counter_moves: [[None; AREA]; 2] })
    }

    /// What to add to each move's score.
    #[inline(always)]
    pub fn bonus(&self, position: &Position) -> impl Fn(Point) -> i32 + use<'_> {
        let player = position.turn as usize;
        let counter =
            position.last_move().and_then(|last| self.counter_moves[player][last.offset() % AREA]);
        let history = &self.history[player];
        move |point| {
            i32::from(history[point.offset() % AREA]) * HISTORY_SCORE / HISTORY_LIMIT
                + COUNTER_MOVE_SCORE * i32::from(counter == Some(point))
        }
    }

    /// Notes that `best` cut a search off, after `failed` did not.
    pub fn reward(&mut self, position: &Position, best: Point, failed: &[Point], depth: i32) {
        let player = position.turn as usize;
        let change = (HISTORY_PER_PLY * depth / PLY).clamp(0, HISTORY_LIMIT / 2);
        let mut shift = |point: Point, change: i32| {
            nudge(&mut self.history[player][point.offset() % AREA], change, HISTORY_LIMIT);
        };
        shift(best, change);
        failed.iter().for_each(|&point| shift(point, -change));
        if let Some(last) = position.last_move() {
            self.counter_moves[player][last.offset() % AREA] = Some(best);
        }
    }
}

/// Adds a change, and pulls the entry toward zero by as much as keeps it within the limit.
#[inline(always)]
pub fn nudge(entry: &mut i16, change: i32, limit: i32) {
    *entry += (change - i32::from(*entry) * change.abs() / limit) as i16;
}
