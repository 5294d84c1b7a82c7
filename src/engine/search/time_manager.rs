//! Whether another iteration is worth its time, on a clock that saves what is not used.

use super::Analysis;

/// In hundredths of a move's usual time: what a settled position gets, what a change of the best move
/// adds, and what each ten points by which the value has fallen add.
const SETTLED: i32 = 20;
const PER_CHANGE: i32 = 45;
const PER_TEN_FALLEN: i32 = 8;
const MOST_FALLEN: i32 = 100;

#[derive(Default)]
pub struct TimeManager {
    /// The extra time that the iterations so far call for. Each one keeps two thirds of it.
    unrest: i32,
}

impl TimeManager {
    /// The hundredths of the usual time after which no iteration should follow this one.
    pub fn after(&mut self, previous: &Analysis, latest: &Analysis) -> u32 {
        let fallen = (previous.eval - latest.eval).clamp(0, MOST_FALLEN);
        self.unrest = self.unrest * 2 / 3
            + PER_CHANGE * i32::from(latest.best != previous.best)
            + PER_TEN_FALLEN * fallen / 10;
        (SETTLED + self.unrest) as u32
    }
}
