//! When a search must stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Limits on a search, which ends at the first one that it meets. The default is none.
///
/// ```
/// # use {rookfive::engine::Limits, std::time::Duration};
/// let limits = Limits::new().with_time(Duration::from_millis(100)).with_depth(20);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u32>,
    pub(super) stop: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// No limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops after this long.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops after about this many positions. On one thread, the result is then deterministic.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops the engine after this iteration. The solver has no iterations, and ignores it.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Stops soon after another thread sets this flag.
    #[must_use]
    pub fn with_stop(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }
}

/// Counts one thread's nodes against the limits.
#[derive(Clone)]
pub(super) struct Budget {
    pub nodes: u64,
    pub spent: bool,
    next_check: u64,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        Self {
            nodes: 0,
            spent: false,
            next_check: 0,
            max_nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            stop: limits.stop.clone(),
        }
    }

    /// The same budget, but for at most this many more nodes.
    pub fn at_most(&self, nodes: u64) -> Self {
        Self {
            max_nodes: self.max_nodes.min(self.nodes.saturating_add(nodes)),
            next_check: 0,
            ..self.clone()
        }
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

    #[cold]
    fn check(&mut self) {
        self.next_check = (self.nodes + 128).min(self.max_nodes);
        self.spent |= self.nodes > self.max_nodes
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed));
    }
}
