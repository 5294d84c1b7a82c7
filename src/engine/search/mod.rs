//! The playing engine: iterative deepening over a shared table, beside a proof search.

mod branches;
mod correction;
mod history;
mod moves;
mod multi_pv;
mod node;
mod proof;
mod root;
mod searcher;
mod table;
mod time_manager;
mod winning_line;
mod zone;

use super::limits::{Budget, Limits};
use super::position::Position;
use crate::gomoku::{Game, Point};
pub use multi_pv::Ranking;
pub(super) use proof::Refuted;
use proof::{ProofGraph, ProofSearch};
use searcher::Searcher;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use table::TranspositionTable;
use winning_line::FirstMove;

/// Depth is counted in eighths of a ply, so that reductions can be fine.
const PLY: i32 = 8;
const MAX_PLY: usize = 120;
/// The value of a five on the board. A win in `n` plies is worth `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Values beyond this are proven wins and losses.
const PROVEN: i32 = WIN - 1000;
/// What an engine's tables may take, unless it is told.
const DEFAULT_MEMORY: usize = 256 << 20;
/// The table's bytes for each node that the limits allow, and the least in all.
const BYTES_PER_NODE: u64 = 16;
const LEAST_TABLE: u64 = 1 << 16;
/// The evaluation that multiplies the odds of winning by e, as `win_rate` in `examples/training` fits it to results.
const WIN_RATE_SCALE: f64 = 250.0;

/// The engine's view of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play. It is always vacant, and forbidden only if every vacant point is.
    pub best: Point,
    /// The evaluation, from the side of the player to move. A forced win is 30,000 less its plies.
    pub eval: i32,
    /// The plies to a forced win, negative for a loss, if one was proven.
    pub win_in: Option<i32>,
    /// The depth of the last iteration that was completed.
    pub depth: u32,
    /// The expected moves of both players, starting with [`best`](Self::best).
    pub line: Vec<Point>,
    /// The positions searched, on all threads.
    pub nodes: u64,
    /// Whether neither player can make a five any more. The evaluation is then zero.
    pub draw: bool,
}

impl Analysis {
    /// The expected score of the player to move, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        match self.win_in {
            Some(plies) => f64::from(plies > 0),
            None => 1.0 / (1.0 + (-f64::from(self.eval) / WIN_RATE_SCALE).exp()),
        }
    }
}

/// A gomoku engine. It keeps its tables between searches, so use one engine for a whole game.
///
/// ```
/// use rookfive::engine::{Engine, Limits};
/// use rookfive::gomoku::{Game, Rule, Size};
///
/// let mut game = Game::new(Size::STANDARD, Rule::Renju);
/// let mut engine = Engine::new();
/// for _ in 0..6 {
///     let analysis = engine.search(&game, &Limits::new().with_nodes(5_000)).unwrap();
///     game.play(analysis.best)?;
/// }
/// # Ok::<(), rookfive::gomoku::MoveError>(())
/// ```
pub struct Engine {
    memory: usize,
    threads: usize,
    table: TranspositionTable,
    proofs: ProofGraph,
}

impl Engine {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

    /// An engine with one thread, whose tables may grow to 256 MB.
    pub fn new() -> Self {
        Self::with_memory(DEFAULT_MEMORY)
    }

    /// An engine whose tables may grow to this many bytes. They take only what a search's limits can fill.
    pub fn with_memory(bytes: usize) -> Self {
        Self {
            memory: bytes,
            threads: 1,
            table: TranspositionTable::default(),
            proofs: ProofGraph::new(bytes / 4),
        }
    }

    /// Sets the number of threads, which is kept between 1 and [`MAX_THREADS`](Self::MAX_THREADS).
    ///
    /// No more are used than the machine runs at once, since the rest would only delay the answer.
    pub fn set_threads(&mut self, threads: usize) {
        let cores = || thread::available_parallelism().map_or(threads, usize::from);
        self.threads = if threads > 1 { threads.min(cores()).min(Self::MAX_THREADS) } else { 1 };
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table = TranspositionTable::default();
        self.proofs.clear();
    }

    /// Finds the best move; `None` if the board is full. Any five already on the board is ignored.
    ///
    /// Once a win is proven, what is left of the limits goes to finding a shorter one, and its line runs to
    /// the five. With no limit of time or nodes, that gets 200,000 nodes.
    ///
    /// Under the limits of a [`Clock`](super::Clock) or a [`Level`](super::Level) a proof ends the search
    /// at once. So does a forced move, as it does under no limits.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Option<Analysis> {
        self.search_with(game, limits, |_| {})
    }

    /// Finds the best move as [`search`](Self::search) does, and calls `report` after each iteration.
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let search = |searcher: &mut Searcher<'_>, depth, proof: ProofSearch<'_>| {
            Vec::from_iter(searcher.deepen(depth, Some(proof), &[], &mut report))
        };
        self.run_and_explain(game, limits, FirstMove::Free, search).pop()
    }

    /// As [`search`](Self::search), where some moves are already known to lose.
    pub(super) fn search_without(
        &mut self,
        game: &Game,
        refuted: &[Refuted],
        limits: &Limits,
    ) -> Option<Analysis> {
        let search = |searcher: &mut Searcher<'_>, depth, proof: ProofSearch<'_>| {
            Vec::from_iter(searcher.deepen(depth, Some(proof), refuted, &mut |_| {}))
        };
        self.run(game, limits, search).pop()
    }

    /// A multi-PV search: finds several moves, best first, and calls `report` after each iteration.
    ///
    /// There are fewer if no more are allowed, or if the limits end the first iteration. Each gives the
    /// nodes of the whole search.
    ///
    /// ```
    /// use rookfive::engine::{Engine, Limits, Ranking};
    /// use rookfive::gomoku::{Game, Rule, Size};
    ///
    /// let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
    /// game.play("h8".parse()?)?;
    /// let lines = Engine::new().rank(&game, &Ranking::best(3), &Limits::new().with_depth(4), |_| {});
    /// assert!(lines.len() == 3 && lines[0].win_rate() >= lines[2].win_rate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "multipv", alias = "multi_pv")]
    pub fn rank(
        &mut self,
        game: &Game,
        ranking: &Ranking,
        limits: &Limits,
        mut report: impl FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        if game.size().points().all(|point| !game.board().is_vacant(point)) {
            return Vec::new();
        }
        self.run_and_explain(game, limits, FirstMove::Kept, |searcher, depth, proof| {
            searcher.rank(&ranking.on(game.board()), depth, Some(proof), &mut report)
        })
    }

    fn run_and_explain(
        &mut self,
        game: &Game,
        limits: &Limits,
        first: FirstMove,
        search: impl FnOnce(&mut Searcher<'_>, u32, ProofSearch<'_>) -> Vec<Analysis>,
    ) -> Vec<Analysis> {
        let budget = Budget::new(limits);
        let mut lines = self.run(game, limits, search);
        if !limits.is_brief && game.outcome().is_none() {
            self.explain(game, &mut lines, first, budget);
        }
        lines
    }

    /// Runs the first thread's search, with the helpers beside it.
    fn run(
        &mut self,
        game: &Game,
        limits: &Limits,
        search: impl FnOnce(&mut Searcher<'_>, u32, ProofSearch<'_>) -> Vec<Analysis>,
    ) -> Vec<Analysis> {
        let budget = Budget::new(limits);
        self.table.prepare(self.table_bytes(limits));
        let table = &self.table;
        let position = Position::new(game);
        let depth = limits.depth.unwrap_or(u32::MAX);
        let done = Arc::new(AtomicBool::new(false));
        // Each thread's share of the nodes is known only once all that can start have started.
        let share = OnceLock::<Budget>::new();
        // Helpers search the same position, and speed the first thread up through the table.
        let help = || {
            let budget = share.wait().clone().stopped_by(done.clone());
            let mut helper = Searcher::new(position.clone(), table, budget);
            helper.deepen(depth, None, &[], &mut |_| {}).map_or(0, |found| found.nodes)
        };
        thread::scope(|scope| {
            let ending = SetOnDrop(&done);
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
            let helpers: Vec<_> = (1..self.threads).map_while(spawn).collect();
            let budget = share.get_or_init(|| budget.shared_among(1 + helpers.len())).clone();
            let proof = ProofSearch::new(&mut self.proofs);
            let mut searcher =
                Searcher { seed: limits.seed, ..Searcher::new(position.clone(), table, budget) };
            let found = search(&mut searcher, depth, proof);
            drop(ending);
            let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
            let nodes = searcher.budget.nodes + helped;
            found.into_iter().map(|found| Analysis { nodes, ..found }).collect()
        })
    }

    /// Room for about the positions that the limits allow, as clearing more would waste their time.
    fn table_bytes(&self, limits: &Limits) -> usize {
        let bytes = limits.expected_nodes().saturating_mul(BYTES_PER_NODE * self.threads as u64);
        bytes.max(LEAST_TABLE).min(self.memory as u64 / 8 * 5) as usize
    }
}

/// Ends the helpers however the first thread's search ends, even by a panic.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine")
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
