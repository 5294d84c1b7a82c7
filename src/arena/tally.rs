//! A match's score and its Elo.
//!
//! The two games of an opening are not independent, so errors come from the scores of pairs.

use super::{Played, Side};
use std::fmt;
use std::time::Duration;

/// The standard deviations that hold 95% of a normal distribution.
const CONFIDENCE: f64 = 1.96;

/// How long one engine's moves took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveTimes {
    moves: u32,
    total: Duration,
    longest: Duration,
}

impl MoveTimes {
    /// The mean time of a move, which is zero before the first move.
    pub fn mean(&self) -> Duration {
        self.total / self.moves.max(1)
    }

    /// The time of the longest move.
    pub fn longest(&self) -> Duration {
        self.longest
    }
}

/// The games of a match so far, from A's side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games in which A scored 0, ½ and 1.
    results: [usize; 3],
    /// The pairs in which A scored 0, ½, 1, 1½ and 2.
    pairs: [u32; 5],
    /// The half points of a pair's first game.
    first: Option<usize>,
    forfeits: [usize; 2],
    times: [MoveTimes; 2],
}

/// The scores of the pairs so far.
struct Moments {
    pairs: f64,
    variance: f64,
}

impl Tally {
    /// A tally with no games.
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) fn add(&mut self, played: &Played) {
        self.add_result(played.winner);
        if let Some(forfeit) = &played.forfeit {
            self.forfeits[forfeit.side as usize] += 1;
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
    pub fn add_result(&mut self, winner: Option<Side>) {
        let halves = match winner {
            Some(Side::B) => 0,
            None => 1,
            Some(Side::A) => 2,
        };
        self.results[halves] += 1;
        match self.first.take() {
            Some(first) => self.pairs[first + halves] += 1,
            None => self.first = Some(halves),
        }
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        self.results.iter().sum()
    }

    /// The games that A won.
    pub fn wins(&self) -> usize {
        self.results[2]
    }

    /// The drawn games.
    pub fn draws(&self) -> usize {
        self.results[1]
    }

    /// The games that A lost.
    pub fn losses(&self) -> usize {
        self.results[0]
    }

    /// The games that one engine forfeited.
    pub fn forfeits(&self, side: Side) -> usize {
        self.forfeits[side as usize]
    }

    /// How long one engine's moves took.
    pub fn move_times(&self, side: Side) -> MoveTimes {
        self.times[side as usize]
    }

    /// A's share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        (self.wins() as f64 + self.draws() as f64 / 2.0) / self.games().max(1) as f64
    }

    /// How much stronger A is, in Elo. It is `None` if one engine has won every game, which sets no bound.
    pub fn elo(&self) -> Option<f64> {
        let score = self.score();
        Some(400.0 * (score / (1.0 - score)).log10()).filter(|elo| elo.is_finite())
    }

    /// Half the width of the Elo's 95% interval.
    pub fn elo_error(&self) -> Option<f64> {
        let Moments { pairs, variance, .. } = self.moments();
        let slope = 400.0 / (10f64.ln() * self.score() * (1.0 - self.score()));
        let error = CONFIDENCE * (variance / pairs).sqrt() * slope;
        (pairs > 0.5 && error.is_finite()).then_some(error)
    }

    /// The pairs in which A scored 0, ½, 1, 1½ and 2.
    pub(super) fn pairs(&self) -> [u32; 5] {
        self.pairs
    }

    /// One imagined pair, spread over all results, keeps a short or one-sided match from looking certain.
    fn moments(&self) -> Moments {
        let weights = self.pairs.map(|pairs| f64::from(pairs) + 0.2);
        let count: f64 = weights.iter().sum();
        let average = |term: &dyn Fn(f64) -> f64| {
            let terms = weights
                .iter()
                .enumerate()
                .map(|(halves, weight)| weight * term(halves as f64 / 4.0));
            terms.sum::<f64>() / count
        };
        let mean = average(&|score| score);
        Moments { pairs: count - 1.0, variance: average(&|score| (score - mean).powi(2)) }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost, ", self.wins(), self.draws(), self.losses())?;
        write!(f, "{:.1}%", 100.0 * self.score())?;
        match self.elo().zip(self.elo_error()) {
            Some((elo, error)) => write!(f, ", Elo {elo:+.0} ± {error:.0}"),
            None => f.write_str(", Elo unbounded"),
        }
    }
}
