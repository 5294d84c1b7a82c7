//! Finds forced wins, or proves that there are none of a kind.

mod bounded;
pub(super) mod defence;
pub(super) mod fours;
mod proofs;
mod puzzles;
mod question;
mod threes;

use super::limits::{Budget, Limits};
use super::position::Position;
use super::tactics::MoveList;
use crate::geometry::threat::Shape;
use crate::gomoku::{Game, Point, Stone, Threat};
use defence::VcfLimits;
use fours::{ANY_LENGTH, Fours, VcfQuery};
use proofs::{ProofNumbers, ProofTable};
pub use puzzles::{Answers, Kind, Shortest};
pub use question::{Findings, Listing, Question};
use threes::{Breadth, Prover};

/// What a solver's tables may take, unless it is told.
const DEFAULT_MEMORY: usize = 256 << 20;
/// The nodes of the look for a win by fours alone, before threes are tried.
const FOURS_NODES: u64 = 500_000;

/// One search for a win by threes.
struct Pass {
    breadth: Breadth,
    nodes: u64,
}

const PASSES: [Pass; 3] = [
    Pass { breadth: Breadth::NARROW, nodes: 500_000 },
    Pass { breadth: Breadth::MEDIUM, nodes: 60_000_000 },
    Pass { breadth: Breadth::FULL, nodes: u64::MAX },
];

/// A short win by fours, if there is one, is found before the search can wander into a long one.
const FOURS_PASSES: [VcfLimits; 3] = [
    VcfLimits { length: 2, nodes: 50, chained: false },
    VcfLimits { length: 4, nodes: 100, chained: false },
    VcfLimits { length: ANY_LENGTH, nodes: u64::MAX, chained: false },
];

/// What a solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The player to move wins. The line holds both players' moves, the winner's first.
    ///
    /// It ends with the five, or in renju with a four that X is forbidden to block.
    Win(Vec<Point>),
    /// There is provably no win of the kind asked for, or the game is already over.
    None,
    /// A limit ended the search before it had an answer.
    Unknown,
}

/// A solver's verdict, and the nodes that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether there is a win, and its line.
    pub verdict: Verdict,
    /// The positions searched.
    pub nodes: u64,
}

/// Searches for wins by continuous fours (VCF), and by fours and threes (VCT).
///
/// It respects the defender's counter-fours, renju's forbidden points and caro's enclosures. Each
/// call starts afresh, and reuses only the solver's memory.
#[doc(alias = "vcf", alias = "vct")]
pub struct Solver {
    fours: Fours,
    proofs: ProofTable,
    /// The bytes for the table of a search for the shortest win, which takes the place of the proofs.
    memory: usize,
}

impl Solver {
    /// A solver whose tables may grow to 256 MB.
    pub fn new() -> Self {
        Self::with_memory(DEFAULT_MEMORY)
    }

    /// A solver whose tables may grow to this many bytes. They start at 40 KB.
    pub fn with_memory(bytes: usize) -> Self {
        Self {
            fours: Fours::new(bytes / 4),
            proofs: ProofTable::new(bytes / 4 * 3),
            memory: bytes / 2,
        }
    }

    /// Looks for a VCF: a win in which every move of the winner makes a four.
    #[doc(alias = "vcf")]
    pub fn by_fours(&mut self, game: &Game, limits: &Limits) -> Solution {
        let mut budget = Budget::new(limits);
        let verdict = self.fours_verdict(game, &mut budget);
        Solution { verdict, nodes: budget.nodes }
    }

    /// Looks for a VCT: a win in which every move of the winner makes a four or a three, or blocks a four.
    ///
    /// Twos and closed threes that threaten a win within three fours count as threes too.
    #[doc(alias = "vct")]
    pub fn by_threes(&mut self, game: &Game, limits: &Limits) -> Solution {
        let mut budget = Budget::new(limits);
        let verdict = self.widening_verdict(game, &mut budget);
        Solution { verdict, nodes: budget.nodes }
    }

    /// Cheaper searches go first, but only the last can prove that there is no win.
    fn widening_verdict(&mut self, game: &Game, budget: &mut Budget) -> Verdict {
        if game.outcome().is_some() {
            return Verdict::None;
        }
        let mut verdict = budget.lend(FOURS_NODES, |share| self.fours_verdict(game, share));
        for Pass { breadth, nodes } in PASSES {
            if matches!(verdict, Verdict::Win(_)) {
                break;
            }
            verdict = budget.lend(nodes, |share| self.threes_verdict(game, breadth, share));
        }
        verdict
    }

    fn threes_verdict(&mut self, game: &Game, breadth: Breadth, budget: &mut Budget) -> Verdict {
        self.proofs.clear();
        let mut position = Position::new(game);
        let attacker = game.to_move();
        let Self { fours, proofs, .. } = self;
        let position = &mut *position;
        match (Prover { position, fours, proofs, budget, attacker, breadth }).prove() {
            ProofNumbers { mover: 0, .. } => budget
                .retrace(|budget| {
                    Prover { position, fours, proofs, budget, attacker, breadth }.line()
                })
                .map_or(Verdict::Unknown, |line| Verdict::Win(finished(game, line))),
            ProofNumbers { opponent: 0, .. } => Verdict::None,
            _ => Verdict::Unknown,
        }
    }

    fn fours_verdict(&mut self, game: &Game, budget: &mut Budget) -> Verdict {
        if game.outcome().is_some() {
            return Verdict::None;
        }
        let attacker = game.to_move();
        let mut lines = game.lines.clone();
        let mut opponent_fives = MoveList::EMPTY;
        self.fours.forget();
        self.fours.begin();
        for point in game.strong_points() {
            let shapes = game.shapes(point);
            if shapes.fives(attacker).exist() {
                return Verdict::Win(vec![point]);
            }
            if shapes.at_least(!attacker, Shape::Five).exist() {
                opponent_fives.push(point);
            }
            if shapes.at_least(attacker, Shape::Foul).exist() {
                self.fours.list(&lines, point, attacker, shapes);
            }
        }
        for VcfLimits { length, nodes, chained } in FOURS_PASSES {
            let query = VcfQuery { attacker, hash: game.zobrist(), length, nodes, chained };
            if self.fours.find(&mut lines, query, &opponent_fives, budget) {
                return Verdict::Win(finished(game, self.fours.line.clone()));
            }
            if !self.fours.cut {
                return Verdict::None;
            }
        }
        Verdict::Unknown
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Game {
    /// The vacant points where either player makes a four, a five or a foul.
    fn strong_points(&self) -> impl Iterator<Item = Point> + '_ {
        let strong = |point| {
            Stone::ALL.iter().any(|&stone| self.shapes(point).at_least(stone, Shape::Foul).exist())
        };
        self.size().points().filter(move |&point| strong(point) && self.board().is_vacant(point))
    }
}

/// Completes a line that ends in an unstoppable four, with a vain block and the five.
fn finished(game: &Game, mut line: Vec<Point>) -> Vec<Point> {
    let attacker = game.to_move();
    let mut game = game.clone();
    if line.iter().any(|&point| game.play(point).is_err()) {
        return line;
    }
    let five_point = |game: &Game| {
        let completes = |&point: &Point| game.threat(point, attacker) == Threat::Five;
        game.strong_points().filter(completes).find(|&point| game.is_legal(point))
    };
    while let Some(point) = five_point(&game)
        && game.play(point).is_ok()
    {
        line.push(point);
    }
    line
}
