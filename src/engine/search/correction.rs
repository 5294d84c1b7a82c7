//! Correction history: how far searches have ended from the network's value after each move.

use super::PLY;
use super::history::nudge;
use crate::engine::position::{AREA, Position};

/// The latest moves that each have a say.
const MOVES: usize = 2;
/// An entry runs from less this to this, which then adds `FULL_CORRECTION` to the evaluation.
const LIMIT: i32 = 1024;
const FULL_CORRECTION: i32 = 50;
/// An error counts up to this, and is multiplied by the depth as a share of `FULL_DEPTH`.
const MOST_ERROR: i32 = 300;
const FULL_DEPTH: i32 = 6 * PLY;

/// For each player to move, for each of the latest moves, an entry for each point.
pub struct Corrections([[[i16; AREA]; MOVES]; 2]);

impl Corrections {
    pub fn new() -> Box<Self> {
        Box::new(Self([[[0; AREA]; MOVES]; 2]))
    }

    /// What to add to the network's value.
    #[inline(always)]
    pub fn of(&self, position: &Position) -> i32 {
        let tables = self.0[position.turn as usize].iter().zip(position.recent_moves());
        let sum: i32 = tables.map(|(table, point)| i32::from(table[point.offset() % AREA])).sum();
        sum * FULL_CORRECTION / LIMIT
    }

    /// Notes that a search ended this far above the evaluation.
    pub fn learn(&mut self, position: &Position, error: i32, depth: i32) {
        let change = error.clamp(-MOST_ERROR, MOST_ERROR) * depth / FULL_DEPTH;
        let change = change.clamp(-LIMIT / 4, LIMIT / 4);
        let tables = self.0[position.turn as usize].iter_mut().zip(position.recent_moves());
        for (table, point) in tables {
            nudge(&mut table[point.offset() % AREA], change, LIMIT);
        }
    }
}
