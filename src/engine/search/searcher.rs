//! What one thread's search holds, and the arguments that it passes down.

use super::correction::Corrections;
use super::history::History;
use super::table::TranspositionTable;
use super::{MAX_PLY, PROVEN, WIN};
use crate::engine::limits::Budget;
use crate::engine::network::{Candidate, Network};
use crate::engine::position::Position;
use crate::engine::solver::fours::Fours;
use crate::gomoku::Point;

/// The bytes of each thread's table of failed searches for fours.
const FOURS_MEMORY: usize = 1 << 18;

/// One thread's search.
pub struct Searcher<'a> {
    pub position: Box<Position>,
    pub network: Network,
    pub history: Box<History>,
    pub corrections: Box<Corrections>,
    pub table: &'a TranspositionTable,
    pub budget: Budget,
    pub fours: Fours,
    /// The untried moves of every position on the current path.
    pub moves: Vec<ScoredMove>,
    /// Scratch space for the move generator.
    pub points: Vec<Point>,
    pub candidates: Vec<Candidate>,
    /// The static evaluation at each ply of the current path.
    pub evals: [i32; MAX_PLY + 1],
    /// Varies the choice at the root.
    pub seed: Option<u64>,
}

/// The result of searching a position's moves.
pub struct Searched {
    pub value: i32,
    /// The last move that beat alpha.
    pub best: Option<Point>,
}

/// The arguments of a search.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether some move is expected to reach beta.
    pub is_cut: bool,
}

impl Node {
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn win_in(self, plies: u16) -> i32 {
        WIN - self.ply as i32 - i32::from(plies)
    }

    /// The search of a reply with this node's whole window.
    pub fn child(self, depth: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, is_cut: false }
    }

    /// The search of a reply that only asks whether the move beats alpha.
    pub fn scout(self, depth: i32) -> Self {
        Self { alpha: -self.alpha - 1, is_cut: !self.is_cut, ..self.child(depth) }
    }

    /// Proven values count plies from the root, but from their own position in the table.
    pub fn shift(self, value: i32, sign: i32) -> i32 {
        if value.abs() > PROVEN { value + sign * value.signum() * self.ply as i32 } else { value }
    }
}

impl<'a> Searcher<'a> {
    pub fn new(position: Box<Position>, table: &'a TranspositionTable, budget: Budget) -> Self {
        Self {
            network: Network::new(&position),
            history: History::new(),
            corrections: Corrections::new(),
            position,
            table,
            budget,
            fours: Fours::new(FOURS_MEMORY),
            moves: Vec::new(),
            points: Vec::new(),
            candidates: Vec::new(),
            evals: [0; _],
            seed: None,
        }
    }
}

/// A move and its score in one number, so that finding the best is a plain maximum.
///
/// ```text
/// [ score, signed : 22 ][ offset : 10 ]
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoredMove(pub i32);

impl ScoredMove {
    const OFFSET_BITS: u32 = 10;

    #[inline(always)]
    pub fn new(point: Point, score: i32) -> Self {
        Self(score << Self::OFFSET_BITS | point.offset() as i32)
    }

    #[inline(always)]
    pub fn point(self) -> Point {
        Point::at(self.0 as usize % (1 << Self::OFFSET_BITS))
    }

    #[inline(always)]
    pub fn score(self) -> i32 {
        self.0 >> Self::OFFSET_BITS
    }
}
