//! The sequential probability ratio test.

use super::Tally;
use super::tally::PAIR_SCORES;
use std::fmt;

/// How much likelier one hypothesis must be than the other, for 5% error each way.
const ODDS: f64 = 19.0;
/// The count of a result that has not occurred, so that every result stays possible.
const UNSEEN: f64 = 1e-3;
const HALVINGS: usize = 80;

/// A sequential probability ratio test. It tells which of two Elo differences the games support, with 5% error.
///
/// It is the generalised test on pairs of games, in logistic Elo, and gives the same ratio as fishtest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    low: f64,
    high: f64,
}

/// Writes the two differences, as `0,10`.
impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.low, self.high)
    }
}

/// The answer of an [`Sprt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// A is stronger by the lower difference.
    H0,
    /// A is stronger by the higher difference.
    H1,
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// How likely the counts are under the likeliest distribution that has this mean, up to a constant.
///
/// That distribution divides each result's frequency by `1 + tilt * (score - mean)`, where the tilt is
/// found by bisection.
fn log_likelihood(counts: [f64; 5], mean: f64) -> f64 {
    let mean = mean.clamp(1e-9, 1.0 - 1e-9);
    let total = |term: &dyn Fn(f64) -> f64| -> f64 {
        counts.iter().zip(PAIR_SCORES).map(|(count, score)| count * term(score - mean)).sum()
    };
    let mut low = -1.0 / (1.0 - mean);
    let mut high = 1.0 / mean;
    for _ in 0..HALVINGS {
        let tilt = f64::midpoint(low, high);
        if total(&|excess| excess / (1.0 + tilt * excess)) > 0.0 {
            low = tilt;
        } else {
            high = tilt;
        }
    }
    -total(&|excess| (f64::midpoint(low, high) * excess).ln_1p())
}

impl Sprt {
    /// A test between two Elo differences, if the first is the lower.
    pub fn new(low: f64, high: f64) -> Option<Self> {
        let tellable =
            low.is_finite() && high.is_finite() && expected_score(low) < expected_score(high);
        tellable.then_some(Self { low, high })
    }

    /// The logarithm of how much likelier the higher difference is than the lower.
    pub fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        let counts = tally.pairs.map(|count| f64::from(count).max(UNSEEN));
        log_likelihood(counts, expected_score(self.high))
            - log_likelihood(counts, expected_score(self.low))
    }

    /// The hypothesis that the test accepts, or `None` while it needs more games.
    pub fn decision(self, tally: &Tally) -> Option<Hypothesis> {
        let ratio = self.log_likelihood_ratio(tally);
        (ratio.abs() >= ODDS.ln()).then_some(if ratio > 0.0 {
            Hypothesis::H1
        } else {
            Hypothesis::H0
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::Side::{self, A, B};

    fn tally(winners: &[Side]) -> Tally {
        let mut tally = Tally::default();
        winners.iter().for_each(|&winner| tally.add_result(Some(winner)));
        tally
    }

    #[test]
    fn three_wins_in_four_is_191_elo() {
        let tally = tally(&[A, A, A, B].repeat(500));
        assert!((tally.elo().unwrap() - 190.85).abs() < 0.01);
        // Pair scores of 1 and ½ deviate by ¼, and the curve rises 926.5 Elo per unit at ¾.
        assert!((tally.elo_error().unwrap() - 1.96 * 0.25 / 1000f64.sqrt() * 926.5).abs() < 0.05);
        assert_eq!(Sprt::new(0.0, 10.0).unwrap().decision(&tally), Some(Hypothesis::H1));
        assert_eq!(Sprt::new(300.0, 310.0).unwrap().decision(&tally), Some(Hypothesis::H0));
    }

    #[test]
    fn the_ratio_is_fishtests() {
        let ratio = |lost: usize, split: usize, won: usize| {
            let winners = [[B, B].repeat(lost), [A, B].repeat(split), [A, A].repeat(won)].concat();
            Sprt::new(0.0, 10.0).unwrap().log_likelihood_ratio(&tally(&winners))
        };
        assert!((ratio(5, 35, 50) - 2.07).abs() < 0.005, "{}", ratio(5, 35, 50));
        assert!((ratio(0, 0, 13) - 0.37).abs() < 0.005, "{}", ratio(0, 0, 13));
        assert!(ratio(0, 0, 0).abs() < 0.001);
    }

    #[test]
    fn one_won_pair_decides_nothing() {
        let tally = tally(&[A, A]);
        assert_eq!(tally.elo(), None);
        assert_eq!(Sprt::new(0.0, 10.0).unwrap().decision(&tally), None);
    }
}
