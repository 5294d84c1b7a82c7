//! Move generation by threat class, best first.

use super::searcher::{ScoredMove, Searcher};
use crate::engine::network::Candidate;
use crate::engine::solver::defence::VcfLimits;
use crate::gomoku::Threat;

/// The limits of the VCF search at the leaves.
pub const LEAF: VcfLimits = VcfLimits { length: 12, nodes: 32, chained: true };
/// The limits of the search for the opponent's VCF. If it finds one, only the defences are generated.
pub const THREAT: VcfLimits = VcfLimits { length: 10, nodes: 24, chained: true };

/// Why a position has the moves that it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    /// The opponent has a four.
    Block,
    /// The opponent threatens to win by fours in this many plies. No move left out can stop that.
    Defend(u16),
    /// The points where either side makes at least a two. The rest wait until all of these lose.
    Open,
}

impl Searcher<'_> {
    /// Pushes the position's moves on the stack. Some may be forbidden.
    pub fn generate(&mut self, thorough: bool) -> Situation {
        let position = &mut *self.position;
        let opponent = !position.turn;
        self.points.clear();
        let situation = if position.holds(opponent, Threat::Five) {
            let fives = position.fives(opponent);
            self.points.extend_from_slice(&position.lines.stops(&fives, opponent));
            Situation::Block
        } else if (thorough || position.holds(opponent, Threat::FourThree))
            && let Some(plies) =
                position.defences(&mut self.fours, THREAT, &mut self.budget, &mut self.points)
        {
            Situation::Defend(plies)
        } else {
            position.scan([opponent, !opponent], Threat::Two, |point| self.points.push(point));
            Situation::Open
        };
        self.push_scored();
        situation
    }

    /// Pushes the moves in `points`, each with its score.
    #[inline]
    fn push_scored(&mut self) {
        self.candidates.clear();
        self.candidates.extend(self.points.iter().map(|&point| Candidate { point, score: 0 }));
        if self.candidates.len() > 1 {
            self.network.rank(&mut self.position, &mut self.candidates);
        }
        let bonus = self.history.bonus(&self.position);
        self.moves.extend(
            self.candidates
                .iter()
                .map(|&Candidate { point, score }| ScoredMove::new(point, score + bonus(point))),
        );
    }

    /// Pushes the vacant points that [`Situation::Open`] leaves out.
    pub fn generate_rest(&mut self) {
        self.points.clear();
        self.points.extend(self.position.idle_points());
        self.push_scored();
    }

    /// Takes the most promising move above `start` off the stack.
    #[inline]
    pub fn pick(&mut self, start: usize) -> Option<ScoredMove> {
        let best = ScoredMove(self.moves[start..].iter().map(|scored| scored.0).max()?);
        let at = self.moves[start..].iter().position(|&scored| scored == best)?;
        Some(self.moves.swap_remove(start + at))
    }
}
