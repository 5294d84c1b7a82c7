//! When a search must stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The nodes between two looks at the clock and the stop flag.
const CHECK_INTERVAL: u64 = 128;
/// About a thread's speed, and what a time limit is taken to mean where there is no clock.
const NODES_PER_MILLISECOND: u64 = 1000;
/// The nodes beyond the limits that each step of reading a proof back may take.
pub const SPARE_NODES: u64 = 5_000;

/// The time since any fixed moment.
type Clock = fn() -> Duration;

/// Limits on a search, which ends at the first one that it meets. The default is none.
///
/// ```
/// # use {rookfive::engine::Limits, std::time::Duration};
/// let limits = Limits::new().with_time(Duration::from_millis(100)).with_depth(20);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub(super) time: Option<Duration>,
    /// The time that an average position should take, where `time` leaves room for harder ones.
    pub(super) usual_time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u32>,
    /// Whether only the move is wanted, and not what the position is worth.
    pub(super) is_for_play: bool,
    /// Whether a search ends at a proof, rather than going on to its shortest line.
    pub(super) is_brief: bool,
    /// Varies the choice among moves of about equal worth.
    pub(super) seed: Option<u64>,
    stop: Option<Arc<AtomicBool>>,
    clock: Option<Clock>,
}

impl Limits {
    /// Limits that never stop a search.
    pub fn new() -> Self {
        Self::default()
    }

    /// No limits yet, for a search that plays a forced move at once.
    pub(super) fn for_play() -> Self {
        Self { is_for_play: true, is_brief: true, ..Self::default() }
    }

    /// Stops after this long.
    ///
    /// `wasm32-unknown-unknown` has no clock. Unless [`with_clock`](Self::with_clock) gives one, a
    /// millisecond there stands for 1,000 nodes.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), usual_time: None, ..self }
    }

    /// Stops after about this many positions. On one thread, the result is then deterministic.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops the engine after the iteration of this depth. The solver has no iterations, and ignores it.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Stops soon after another thread sets this flag.
    #[must_use]
    pub fn with_stop(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Lets a seed decide among moves of about equal value, by adding up to 31 to each root move's evaluation.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Measures time by this function, which gives the time since any fixed moment.
    #[must_use]
    pub fn with_clock(self, clock: fn() -> Duration) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// The same limits, for a search that ends at a proof.
    pub(crate) fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    /// This fraction or multiple of the time and of the nodes.
    pub(crate) fn scaled(self, numerator: u32, denominator: u32) -> Self {
        let scale = |time: Duration| (time / denominator).saturating_mul(numerator);
        Self {
            time: self.time.map(scale),
            usual_time: self.usual_time.map(scale),
            nodes: self
                .nodes
                .map(|nodes| (nodes / u64::from(denominator)).saturating_mul(numerator.into())),
            ..self
        }
    }

    /// The same limits, with no more time or nodes than the others have.
    pub(super) fn at_most(self, others: &Self) -> Self {
        let time = self.time.into_iter().chain(others.time).min();
        Self { time, nodes: self.nodes.into_iter().chain(others.nodes).min(), ..self }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    /// About the nodes that one thread searches within these limits.
    pub(super) fn expected_nodes(&self) -> u64 {
        let by_time =
            |time: Duration| (time.as_secs_f64() * 1e3 * NODES_PER_MILLISECOND as f64) as u64;
        // Two more plies double the nodes.
        let by_depth = |depth: u32| 1000 << (depth / 2).min(40);
        let bounds =
            [self.usual_time.or(self.time).map(by_time), self.depth.map(by_depth), self.nodes];
        bounds.into_iter().flatten().min().unwrap_or(u64::MAX)
    }
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
const SYSTEM_CLOCK: Option<Clock> = None;

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
const SYSTEM_CLOCK: Option<Clock> = Some(|| {
    static FIRST_CALL: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    FIRST_CALL.get_or_init(std::time::Instant::now).elapsed()
});

#[derive(Clone, Copy)]
struct Deadline {
    clock: Clock,
    start: Duration,
    at: Duration,
    usual: Option<Duration>,
}

/// Counts one thread's nodes against the limits.
#[derive(Clone)]
pub(super) struct Budget {
    pub nodes: u64,
    pub spent: bool,
    /// Whether a forced move ends the search. With no limit, nothing else would.
    pub stops_when_forced: bool,
    next_check: u64,
    max_nodes: u64,
    deadline: Option<Deadline>,
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// Starts the clock.
    pub fn new(limits: &Limits) -> Self {
        let mut max_nodes = limits.nodes.unwrap_or(u64::MAX);
        let mut deadline = None;
        match (limits.time, limits.clock.or(SYSTEM_CLOCK)) {
            (Some(time), Some(clock)) => {
                let start = clock();
                deadline = Some(Deadline {
                    clock,
                    start,
                    at: start.saturating_add(time),
                    usual: limits.usual_time,
                });
            }
            (Some(_), None) => {
                max_nodes = Limits { depth: None, ..limits.clone() }.expected_nodes()
            }
            (None, _) => {}
        }
        Self {
            nodes: 0,
            spent: false,
            stops_when_forced: limits.is_for_play
                || limits.time.is_none() && limits.nodes.is_none() && limits.depth.is_none(),
            next_check: 0,
            max_nodes,
            deadline,
            stop: limits.stop.clone(),
        }
    }

    /// The same budget, but for at most this many more nodes.
    pub fn at_most(&self, nodes: u64) -> Self {
        let max_nodes = self.max_nodes.min(self.nodes.saturating_add(nodes));
        Self { max_nodes, next_check: 0, ..self.clone() }
    }

    /// Does some work on at most this many of the nodes that are left.
    pub fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = self.at_most(nodes);
        let result = work(&mut share);
        self.nodes = share.nodes;
        result
    }

    /// The time up to the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.at.saturating_sub((deadline.clock)()))
    }

    /// A few nodes beyond any limits, for reading a proof's line back.
    pub fn spare() -> Self {
        Self::new(&Limits::new().with_nodes(SPARE_NODES))
    }

    /// Reads back the line of a proof, which is cheap unless the tables have dropped parts of it.
    /// `None` if that takes more than a few spare nodes, and more than is left.
    pub fn retrace<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Option<T> {
        let mut spare = Self::spare();
        let line = read(&mut spare);
        if !spare.spent {
            return Some(line);
        }
        let line = read(self);
        (!self.spent).then_some(line)
    }

    /// Whether neither time nor nodes bound it.
    pub fn is_endless(&self) -> bool {
        self.deadline.is_none() && self.max_nodes == u64::MAX
    }

    /// What is left, as the limits of another search.
    pub fn limits_left(&self) -> Limits {
        Limits {
            time: self.deadline.map(|Deadline { clock, at, .. }| at.saturating_sub(clock())),
            clock: self.deadline.map(|deadline| deadline.clock),
            nodes: Some(self.max_nodes.saturating_sub(self.nodes)),
            stop: self.stop.clone(),
            ..Limits::new()
        }
    }

    /// One thread's part of a budget that none has used yet.
    pub fn shared_among(&self, threads: usize) -> Self {
        self.at_most(self.max_nodes / threads as u64)
    }

    /// The same budget for a helper, which goes on until this flag is set.
    pub fn stopped_by(self, flag: Arc<AtomicBool>) -> Self {
        Self {
            stop: Some(flag),
            deadline: self.deadline.map(|own| Deadline { usual: None, ..own }),
            ..self
        }
    }

    /// Whether this many hundredths of the usual time have passed, if there is one.
    pub fn has_used(&self, hundredths: u32) -> bool {
        let Some(Deadline { clock, start, usual: Some(usual), .. }) = self.deadline else {
            return false;
        };
        clock().saturating_sub(start) >= (usual / 100).saturating_mul(hundredths)
    }

    /// Counts a node, and says whether the search must stop.
    #[inline(always)]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes > self.next_check {
            self.check();
        }
        self.spent
    }

    /// Whether a limit has been met, by this budget or by a share of it.
    pub fn is_spent(&mut self) -> bool {
        self.check();
        self.spent || self.nodes >= self.max_nodes
    }

    #[cold]
    fn check(&mut self) {
        self.next_check = (self.nodes + CHECK_INTERVAL).min(self.max_nodes);
        self.spent |= self.nodes > self.max_nodes
            || self.deadline.is_some_and(|deadline| (deadline.clock)() >= deadline.at)
            || self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retracing_takes_the_spare_nodes_and_then_no_more_than_is_left() {
        let retrace = |cost: u64, left: u64| {
            let mut budget = Budget::new(&Limits::new().with_nodes(left));
            let line = budget.retrace(|budget| (0..cost).take_while(|_| !budget.tick()).count());
            (line, budget.nodes)
        };
        assert_eq!(retrace(100, 0), (Some(100), 0));
        assert_eq!(retrace(9_000, 10_000), (Some(9_000), 9_000));
        assert_eq!(retrace(u64::MAX, 10_000), (None, 10_001));
    }
}
