//! The search for long forced wins, which takes turns with the first thread's iterations.

use super::searcher::Searcher;
use super::{Analysis, WIN};
use crate::engine::limits::Budget;
use crate::engine::solver::finished;
use crate::engine::solver::proofs::{ProofNumbers, ProofTable};
use crate::engine::solver::threes::{Breadth, Prover};
use crate::gomoku::{Game, Point};

/// The search for the mover's win gets this many nodes, and so many for each hundred of the main
/// search's: more once the attacker's evaluation is above `WINNING_EVAL`.
const FIRST_NODES: u64 = 200;
const OWN_SHARES: Shares = Shares { even: 30, winning: 60 };
/// The same for the rival's win after the best move.
const RIVAL_SHARES: Shares = Shares { even: 10, winning: 60 };
const WINNING_EVAL: i32 = 250;

struct Shares {
    even: u64,
    winning: u64,
}

pub struct ProofSearch<'a> {
    game: &'a Game,
    proofs: &'a mut ProofTable,
    /// The nodes spent on each player's win.
    nodes: [u64; 2],
    /// Whether the mover's win has been found or ruled out.
    is_settled: bool,
}

/// A move that loses within this many plies, itself included.
#[derive(Clone, Copy)]
pub struct Refuted {
    pub point: Point,
    pub plies: i32,
}

impl<'a> ProofSearch<'a> {
    pub fn new(game: &'a Game, proofs: &'a mut ProofTable) -> Self {
        Self { game, proofs, nodes: [0; 2], is_settled: false }
    }
}

impl Searcher<'_> {
    /// Continues the search for the mover's win.
    pub fn prove(&mut self, search: &mut ProofSearch<'_>, eval: i32) -> Option<Analysis> {
        if search.is_settled {
            return None;
        }
        let numbers = self.attack(search, OWN_SHARES, eval);
        search.is_settled = numbers.is_settled();
        if numbers.mover != 0 {
            return None;
        }
        let line = finished(search.game, self.prover(search.proofs, &mut Budget::spare()).line());
        let best = *line.first()?;
        Some(Analysis { line, ..self.analysis(best, WIN - i32::from(numbers.plies), 0) })
    }

    /// Continues the search for the rival's win after a move.
    pub fn refute(
        &mut self,
        search: &mut ProofSearch<'_>,
        point: Point,
        eval: i32,
    ) -> Option<Refuted> {
        self.position.play(point);
        let numbers = self.attack(search, RIVAL_SHARES, -eval);
        self.position.undo();
        (numbers.mover == 0).then(|| Refuted { point, plies: i32::from(numbers.plies) + 1 })
    }

    /// Searches for the win of whoever is to move, up to that player's share of the nodes so far.
    fn attack(&mut self, search: &mut ProofSearch<'_>, shares: Shares, eval: i32) -> ProofNumbers {
        let attacker = self.position.turn;
        let rate = if eval > WINNING_EVAL { shares.winning } else { shares.even };
        let main_nodes = self.budget.nodes - search.nodes.iter().sum::<u64>();
        let share = FIRST_NODES + main_nodes * rate / 100;
        let mut budget = self.budget.at_most(share.saturating_sub(search.nodes[attacker as usize]));
        let numbers = self.prover(search.proofs, &mut budget).prove();
        search.nodes[attacker as usize] += budget.nodes - self.budget.nodes;
        self.budget.nodes = budget.nodes;
        numbers
    }

    fn prover<'p>(&'p mut self, proofs: &'p mut ProofTable, budget: &'p mut Budget) -> Prover<'p> {
        let attacker = self.position.turn;
        Prover {
            attacker,
            position: &mut self.position,
            fours: &mut self.fours,
            proofs,
            budget,
            breadth: Breadth::NARROW,
        }
    }
}
