//! The sequential probability ratio test.

use super::Tally;
use super::tally::Moments;
use std::fmt;

/// How much likelier one hypothesis must be than the other, for 5% error each way.
const ODDS: f64 = 19.0;

/// Tells which of two Elo differences the games support, with 5% error.
///
/// ```
/// use rookfive::arena::{Hypothesis, Side, Sprt, Tally};
///
/// let mut tally = Tally::new();
/// for _ in 0..50 {
///     [Side::A, Side::A, Side::A, Side::B].map(|winner| tally.add_result(Some(winner)));
/// }
/// assert_eq!(Sprt::new(0.0, 10.0).unwrap().decision(&tally), Some(Hypothesis::H1));
/// ```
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

impl fmt::Display for Hypothesis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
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
        let Moments { pairs, mean, variance } = tally.moments();
        let low = expected_score(self.low);
        let high = expected_score(self.high);
        pairs * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// The answer, once there is one.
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
        let mut tally = Tally::new();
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
    fn one_won_pair_decides_nothing() {
        let tally = tally(&[A, A]);
        assert_eq!(tally.elo(), None);
        assert_eq!(Sprt::new(0.0, 10.0).unwrap().decision(&tally), None);
    }
}
