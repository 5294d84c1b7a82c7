//! Move generation by threat class, best first.

use super::node::Searcher;
use crate::engine::network::Candidate;
use crate::engine::solver::defense::Effort;
use crate::gomoku::{Point, Threat};

/// The look for the rival's win by fours, which narrows the moves to its defences.
const THREAT: Effort = Effort { length: 10, nodes: 24, chained: true };

/// Why a position has the moves that it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    /// The rival has a four.
    Block,
    /// The rival threatens to win by fours in this many plies. No move left out can stop that.
    Defend(u16),
    /// The points where either side makes at least a two. The rest wait until all of these lose.
    Open,
}

/// A move and its promise in one number, so that finding the best is a plain maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    fn new(point: Point, promise: i32) -> Self {
        Self(promise << 10 | point.offset() as i32)
    }

    #[inline(always)]
    pub fn point(self) -> Point {
        Point::at(self.0 as usize & 1023)
    }

    #[inline(always)]
    pub fn promise(self) -> i32 {
        self.0 >> 10
    }
}

impl Searcher<'_> {
    /// Pushes the position's moves on the stack. Some may be forbidden.
    pub fn generate(&mut self, thorough: bool) -> Situation {
        let field = &mut *self.field;
        let rival = !field.turn;
        self.points.clear();
        let situation = if field.holds(rival, Threat::Five) {
            let fives = field.fives(rival);
            self.points.extend_from_slice(&field.lines.stops(&fives, rival));
            Situation::Block
        } else if (thorough || field.holds(rival, Threat::FourThree))
            && let Some(plies) =
                field.defenses(&mut self.fours, THREAT, &mut self.budget, &mut self.points)
        {
            Situation::Defend(plies)
        } else {
            field.scan([rival, !rival], Threat::Two, |point| self.points.push(point));
            Situation::Open
        };
        self.push_ranked();
        situation
    }

    /// Pushes the moves in `points`, each with its promise.
    #[inline]
    fn push_ranked(&mut self) {
        self.candidates.clear();
        self.candidates.extend(self.points.iter().map(|&point| Candidate { point, promise: 0 }));
        if self.candidates.len() > 1 {
            self.network.rank(&mut self.field, &mut self.candidates);
        }
        let bonus = self.history.bonus(&self.field);
        self.moves.extend(
            self.candidates
                .iter()
                .map(|&Candidate { point, promise }| Ranked::new(point, promise + bonus(point))),
        );
    }

    /// Pushes the vacant points that [`Situation::Open`] leaves out.
    pub fn generate_rest(&mut self) {
        let field = &*self.field;
        let idle = |&point: &Point| {
            field.threat(point, field.turn).max(field.threat(point, !field.turn)) < Threat::Two
        };
        self.points.clear();
        self.points.extend(field.vacant_points().filter(idle));
        self.push_ranked();
    }

    /// Takes the most promising move above `start` off the stack.
    #[inline]
    pub fn pick(&mut self, start: usize) -> Option<Ranked> {
        let best = Ranked(self.moves[start..].iter().map(|ranked| ranked.0).max()?);
        let at = self.moves[start..].iter().position(|&ranked| ranked == best)?;
        Some(self.moves.swap_remove(start + at))
    }
}
