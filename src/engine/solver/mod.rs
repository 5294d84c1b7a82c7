//! Finds forced wins, or proves that there are none of a kind.

pub(super) mod defense;
pub(super) mod fours;
pub(super) mod proofs;
pub(super) mod threes;

use super::field::Field;
use super::limits::{Budget, Limits};
use super::tactics::Few;
use crate::geometry::threat::Shape;
use crate::gomoku::{Game, Point, Stone, Threat};
use fours::{ANY_LENGTH, Fours, Quest};
use proofs::{Numbers, Proofs};
use threes::{Breadth, Prover};

/// What a solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The player to move wins. The line holds both players' moves, the winner's first.
    ///
    /// It ends with the five, or in renju with a four that X is forbidden to block.
    Win(Vec<Point>),
    /// It is proven that there is no win of the kind asked for, or the game is already over.
    None,
    /// A limit ended the search first.
    Unknown,
}

/// A verdict and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What was found.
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
    proofs: Proofs,
}

impl Solver {
    /// A solver whose tables may grow to 256 MB.
    pub fn new() -> Self {
        Self::with_memory(256 << 20)
    }

    /// A solver whose tables may grow to this many bytes. They start at 40 KB.
    pub fn with_memory(bytes: usize) -> Self {
        Self { fours: Fours::new(bytes / 4), proofs: Proofs::new(bytes / 4 * 3) }
    }

    /// Looks for a win in which every move of the winner makes a four.
    pub fn by_fours(&mut self, game: &Game, limits: &Limits) -> Solution {
        let mut budget = Budget::new(limits);
        let verdict = self.fours_verdict(game, &mut budget);
        Solution { verdict, nodes: budget.nodes }
    }

    /// Looks for a win in which every move of the winner makes a four or a three, or blocks a four.
    ///
    /// Twos and closed threes that threaten a win within three fours count as threes too.
    pub fn by_threes(&mut self, game: &Game, limits: &Limits) -> Solution {
        let mut budget = Budget::new(limits);
        // Cheaper searches go first, but only the widest one can prove that there is no win.
        for (breadth, nodes) in [
            (None, 500_000),
            (Some(Breadth::NARROW), 500_000),
            (Some(Breadth::MEDIUM), 60_000_000),
            (Some(Breadth::WIDE), u64::MAX),
        ] {
            let mut share = budget.at_most(nodes);
            let verdict = match breadth {
                Some(breadth) if game.outcome().is_none() => {
                    self.threes_verdict(game, breadth, &mut share)
                }
                _ => self.fours_verdict(game, &mut share),
            };
            budget.nodes = share.nodes;
            if matches!(verdict, Verdict::Win(_)) || nodes == u64::MAX {
                return Solution { verdict, nodes: budget.nodes };
            }
        }
        Solution { verdict: Verdict::Unknown, nodes: budget.nodes }
    }

    fn threes_verdict(&mut self, game: &Game, breadth: Breadth, budget: &mut Budget) -> Verdict {
        self.proofs.clear();
        let (field, attacker) = (&mut *Field::new(game), game.to_move());
        let mut prover = Prover {
            field,
            fours: &mut self.fours,
            proofs: &mut self.proofs,
            budget,
            attacker,
            breadth,
        };
        match prover.prove() {
            Numbers { mover: 0, .. } => Verdict::Win(finished(
                game,
                Prover { budget: &mut Budget::new(&Limits::new()), ..prover }.line(),
            )),
            Numbers { waiter: 0, .. } => Verdict::None,
            _ => Verdict::Unknown,
        }
    }

    fn fours_verdict(&mut self, game: &Game, budget: &mut Budget) -> Verdict {
        if game.outcome().is_some() {
            return Verdict::None;
        }
        let (attacker, mut lines, mut rival_fives) =
            (game.to_move(), game.lines.clone(), Few::NONE);
        self.fours.forget();
        self.fours.begin();
        for point in game.strong_points() {
            let shapes = game.shapes(point);
            if shapes.at_least(attacker, Shape::Five).exist() {
                return Verdict::Win(vec![point]);
            }
            if shapes.at_least(!attacker, Shape::Five).exist() {
                rival_fives.push(point);
            }
            if shapes.at_least(attacker, Shape::Foul).exist() {
                self.fours.list(&lines, point, attacker, shapes);
            }
        }
        let quest = Quest {
            attacker,
            hash: game.zobrist(),
            length: ANY_LENGTH,
            nodes: u64::MAX,
            chained: false,
        };
        // A short win, if there is one, is found before the search can wander into a long one.
        for (length, nodes) in [(2, 50), (4, 100), (ANY_LENGTH, u64::MAX)] {
            if self.fours.find(&mut lines, Quest { length, nodes, ..quest }, &rival_fives, budget) {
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
pub(super) fn finished(game: &Game, mut line: Vec<Point>) -> Vec<Point> {
    let (attacker, mut game) = (game.to_move(), game.clone());
    if line.iter().try_for_each(|&point| game.play(point)).is_ok() {
        while let Some(point) = {
            game.strong_points()
                .find(|&point| game.threat(point, attacker) == Threat::Five && game.is_legal(point))
        } && game.play(point).is_ok()
        {
            line.push(point);
        }
    }
    line
}
