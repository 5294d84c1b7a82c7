//! Times the ways of a job in turns, so that a noisy machine slows them alike.

use super::{Job, Way};
use std::time::Instant;

const MIN_ROUNDS: u32 = 9;
/// Short jobs take further turns for this many seconds.
const MIN_SECONDS: f64 = 1.0;
/// A run shorter than this many seconds is repeated, since the first one warms the caches.
const SHORT: f64 = 0.05;

pub struct Run {
    pub seconds: f64,
    pub checksum: u64,
}

impl Way {
    pub fn time(&mut self) -> Run {
        let mut run = || {
            let started = Instant::now();
            let checksum = (self.run)();
            Run { seconds: started.elapsed().as_secs_f64(), checksum }
        };
        let first = run();
        if first.seconds < SHORT { run() } else { first }
    }
}

/// Each contestant's best seconds. Every run must give the same checksum.
pub fn best_in_turns(job: &str, contestants: usize, mut run: impl FnMut(usize) -> Run) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contestants];
    let mut expected = None;
    let started = Instant::now();
    let mut rounds = 0;
    while rounds < MIN_ROUNDS || started.elapsed().as_secs_f64() < MIN_SECONDS {
        for (contestant, best) in best.iter_mut().enumerate() {
            let Run { seconds, checksum } = run(contestant);
            assert_eq!(checksum, *expected.get_or_insert(checksum), "{job}: the results differ");
            *best = best.min(seconds);
        }
        rounds += 1;
    }
    best
}

impl Job {
    /// The time of one operation, from the seconds of a run.
    pub fn figure(&self, seconds: f64) -> String {
        match seconds * 1e9 / self.count as f64 {
            nanoseconds @ ..10.0 => format!("{nanoseconds:.2} ns"),
            nanoseconds @ ..100.0 => format!("{nanoseconds:.1} ns"),
            nanoseconds @ ..1000.0 => format!("{nanoseconds:.0} ns"),
            nanoseconds @ ..1e6 => format!("{:.1} µs", nanoseconds / 1e3),
            nanoseconds => format!("{:.1} ms", nanoseconds / 1e6),
        }
    }
}
