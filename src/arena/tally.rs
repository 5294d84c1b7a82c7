//! A match's score and its Elo.
//!
//! The two games of an opening are not independent, so errors come from the scores of pairs.

use super::{Played, Side};
use std::fmt;
use std::time::Duration;

/// The standard deviations that hold 95% of a normal distribution.
const CONFIDENCE: f64 = 1.96;
/// The score of a pair of games, for each number of half points.
pub const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// How long one engine's moves took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveTimes {
    moves: u32,
    total: Duration,
    /// The time of the longest move.
    pub longest: Duration,
}

impl MoveTimes {
    /// The mean time of a move, which is zero before the first move.
    pub fn mean(&self) -> Duration {
        self.total / self.moves.max(1)
    }
}

/// The games of a match so far, from A's side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games that A won.
    pub wins: usize,
    /// The drawn games.
    pub draws: usize,
    /// The games that A lost.
    pub losses: usize,
    /// The games that A and that B forfeited.
    pub forfeits: [usize; 2],
    /// How long A's and B's moves took.
    pub times: [MoveTimes; 2],
    /// The pairs in which A scored 0, ½, 1, 1½ and 2.
    pub(super) pairs: [u32; 5],
    /// The half points of a pair's first game.
    first: Option<usize>,
}

impl Tally {
    pub(super) fn add(&mut self, played: &Played) {
        self.add_result(played.winner);
        if let Some(side) = played.forfeit {
            self.forfeits[side as usize] += 1;
        }
        for (sum, times) in self.times.iter_mut().zip(&played.times) {
            for &time in times {
                sum.moves = sum.moves.saturating_add(1);
                sum.total = sum.total.saturating_add(time);
                sum.longest = sum.longest.max(time);
            }
        }
    }

    /// Adds a game by its winner, or a draw for `None`. Each two games in a row are taken to share an opening.
    pub(super) fn add_result(&mut self, winner: Option<Side>) {
        let (halves, count) = match winner {
            Some(Side::B) => (0, &mut self.losses),
            None => (1, &mut self.draws),
            Some(Side::A) => (2, &mut self.wins),
        };
        *count += 1;
        match self.first.take() {
            Some(first) => self.pairs[first + halves] += 1,
            None => self.first = Some(halves),
        }
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// A's share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        (self.wins as f64 + self.draws as f64 / 2.0) / self.games().max(1) as f64
    }

    /// How much stronger A is, in Elo. It is `None` if one engine has won every game, which sets no bound.
    pub fn elo(&self) -> Option<f64> {
        let score = self.score();
        Some(400.0 * (score / (1.0 - score)).log10()).filter(|elo| elo.is_finite())
    }

    /// Half the width of the Elo's 95% interval.
    pub fn elo_error(&self) -> Option<f64> {
        // One imagined pair, spread over all results, keeps a short or one-sided match from looking certain.
        let weights = self.pairs.map(|pairs| f64::from(pairs) + 0.2);
        let count: f64 = weights.iter().sum();
        let average = |term: &dyn Fn(f64) -> f64| {
            let terms = weights.iter().zip(PAIR_SCORES).map(|(weight, score)| weight * term(score));
            terms.sum::<f64>() / count
        };
        let mean = average(&|score| score);
        let variance = average(&|score| (score - mean).powi(2));
        let slope = 400.0 / (10f64.ln() * self.score() * (1.0 - self.score()));
        let error = CONFIDENCE * (variance / (count - 1.0)).sqrt() * slope;
        (count > 1.5 && error.is_finite()).then_some(error)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost, ", self.wins, self.draws, self.losses)?;
        write!(f, "{:.1}%", 100.0 * self.score())?;
        match self.elo().zip(self.elo_error()) {
            Some((elo, error)) => write!(f, ", Elo {elo:+.0} ± {error:.0}"),
            None => f.write_str(", Elo unbounded"),
        }
    }
}
