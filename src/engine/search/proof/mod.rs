//! The search for long forced wins, which takes turns with the first thread's iterations.
//!
//! It is a best-first search of an AND/OR graph (AO*). The network says what each position should cost
//! to prove, and the search always works on the proof that looks cheapest. The attacker may play quiet
//! moves. What it proves goes into the transposition table, and it takes the main search's proofs from there.

mod cost;
mod descent;
mod expansion;
mod graph;

use super::history::History;
use super::searcher::Searcher;
use super::{Analysis, WIN};
use crate::engine::limits::Budget;
use crate::engine::solver::defence::VcfLimits;
use crate::engine::solver::fours::ANY_LENGTH;
use crate::gomoku::{Point, Threat};
use cost::Cost;
use expansion::Attack;
pub use graph::ProofGraph;
use graph::{Status, Win};
use std::mem::swap;

/// A player's win is worked on while its proof should cost less than the main search's nodes over this.
/// So a won position gets most of the time, and an even one under a tenth.
const OWN_DIVISOR: u64 = 32;
const OPPONENT_DIVISOR: u64 = 128;
/// The search for a long win by fours may take the main search's nodes over this. It seldom needs them.
const FOURS_DIVISOR: u64 = 16;
/// The main search counts as having had this many nodes more.
const HEAD_START: u64 = 500;
/// A player's win never takes more than this many nodes for each of the main search's.
const MOST_SHARE: u64 = 5;

pub struct ProofSearch<'a> {
    graph: &'a mut ProofGraph,
    /// Kept apart from the main search's history, which the moves that win proofs would mislead.
    history: Box<History>,
    /// The nodes spent on each player's win.
    nodes: [u64; 2],
}

/// A move that loses within this many plies, itself included.
#[derive(Clone, Copy)]
pub struct Refuted {
    pub point: Point,
    pub plies: i32,
}

impl<'a> ProofSearch<'a> {
    pub fn new(graph: &'a mut ProofGraph) -> Self {
        graph.make_room();
        Self { graph, history: History::new(), nodes: [0; 2] }
    }

    fn main_nodes(&self, budget: &Budget) -> u64 {
        HEAD_START + budget.nodes - self.nodes.iter().sum::<u64>()
    }
}

impl Searcher<'_> {
    /// Continues the search for the mover's win.
    pub fn prove(&mut self, search: &mut ProofSearch<'_>) -> Option<Analysis> {
        if let Some(Win { plies, best: Some(best) }) = self.attack(search, OWN_DIVISOR) {
            return Some(self.analysis(best, WIN - i32::from(plies), 0));
        }
        let (plies, line) = self.plain_win(search)?;
        let found = self.analysis(*line.first()?, WIN - i32::from(plies), 0);
        Some(Analysis { line, ..found })
    }

    /// Continues the search for the opponent's win after a move.
    pub fn refute(&mut self, search: &mut ProofSearch<'_>, point: Point) -> Option<Refuted> {
        self.position.play_unweighed(point);
        let plies = match self.attack(search, OPPONENT_DIVISOR) {
            Some(win) => Some(win.plies),
            None => self.plain_win(search).map(|(plies, _)| plies),
        };
        self.position.undo();
        Some(Refuted { point, plies: i32::from(plies?) + 1 })
    }

    /// Searches for the win of whoever is to move, while it looks cheap enough.
    fn attack(&mut self, search: &mut ProofSearch<'_>, divisor: u64) -> Option<Win> {
        let attacker = self.position.turn;
        let start = self.budget.nodes;
        let main_nodes = search.main_nodes(&self.budget);
        let limit = Cost::of_nodes(main_nodes / divisor);
        let earned = main_nodes * MOST_SHARE;
        let last_node = start + earned.saturating_sub(search.nodes[attacker as usize]);

        swap(&mut self.history, &mut search.history);
        let mut attack = Attack { searcher: self, graph: search.graph, attacker, last_node };
        let root = attack.vertex();
        if !attack.graph[root].costs_more_than(limit) {
            attack.descend(root, limit);
        }
        swap(&mut self.history, &mut search.history);
        search.nodes[attacker as usize] += self.budget.nodes - start;
        match search.graph[root].status {
            Status::Won(win) => Some(win),
            Status::Open(_) | Status::Failed => None,
        }
    }

    /// The plies and the line of the shorter win, by two threes or by fours. The graph keeps no move for
    /// either, and overlooks a long line of fours that starts from a poor position.
    fn plain_win(&mut self, search: &ProofSearch<'_>) -> Option<(u16, Vec<Point>)> {
        let position = &mut *self.position;
        if position.holds(!position.turn, Threat::Five) {
            return None;
        }
        let nodes = search.main_nodes(&self.budget) / FOURS_DIVISOR;
        let effort = VcfLimits { length: ANY_LENGTH, nodes, chained: false };
        let plies = position.win_by_fours(&mut self.fours, effort, &mut self.budget);
        let by_fours = plies.map(|plies| (plies, self.fours.line.clone()));
        let threes = position.double_three().filter(|_| position.wins_by_two_threes());
        by_fours.into_iter().chain(threes.map(|point| (5, vec![point]))).min()
    }
}
