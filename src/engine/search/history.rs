//! What has caused cut-offs so far, which adds to the network's ranking of moves.

use super::node::PLY;
use crate::engine::field::{AREA, Field};
use crate::gomoku::Point;

/// A point's record runs from less this to this, which is then worth `RECORD_PROMISE`.
const RECORD_LIMIT: i32 = 8192;
const RECORD_PROMISE: i32 = 210;
/// What a cut-off adds to the record for each ply of depth.
const RECORD_PER_PLY: i32 = 160;
/// The promise of the move that last refuted the rival's.
const COUNTER_PROMISE: i32 = 160;

pub struct History {
    records: [[i16; AREA]; 2],
    /// For each player, the answer to a move on each point.
    counters: [[Option<Point>; AREA]; 2],
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self { records: [[0; AREA]; 2], counters: [[None; AREA]; 2] })
    }

    /// What to add to each move's promise.
    #[inline(always)]
    pub fn bonus(&self, field: &Field) -> impl Fn(Point) -> i32 + use<'_> {
        let player = field.turn as usize;
        let counter =
            field.last_move().and_then(|last| self.counters[player][last.offset() % AREA]);
        let records = &self.records[player];
        move |point| {
            i32::from(records[point.offset() % AREA]) * RECORD_PROMISE / RECORD_LIMIT
                + COUNTER_PROMISE * i32::from(counter == Some(point))
        }
    }

    /// Notes that `best` cut a search off, after `failed` did not.
    pub fn reward(&mut self, field: &Field, best: Point, failed: &[Point], depth: i32) {
        let player = field.turn as usize;
        let change = (RECORD_PER_PLY * depth / PLY).clamp(0, RECORD_LIMIT / 2);
        let mut shift = |point: Point, change: i32| {
            let record = &mut self.records[player][point.offset() % AREA];
            *record += (change - i32::from(*record) * change.abs() / RECORD_LIMIT) as i16;
        };
        shift(best, change);
        failed.iter().for_each(|&point| shift(point, -change));
        if let Some(last) = field.last_move() {
            self.counters[player][last.offset() % AREA] = Some(best);
        }
    }
}
