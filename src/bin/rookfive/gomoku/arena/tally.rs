//! A match's score, its Elo and the sequential test.
//!
//! The two games of an opening are not independent, so errors come from the scores of pairs.

use anyhow::{Context, ensure};
use std::{fmt, str::FromStr};

#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many pairs scored 0, ½, 1, 1½ and 2.
    pairs: [u32; 5],
    /// The half points of a pair's first game.
    first: Option<usize>,
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Tally {
    /// Adds a win, a loss, or with `None` a draw.
    pub fn add(&mut self, won: Option<bool>) {
        let halves = won.map_or(1, |won| 2 * usize::from(won));
        *[&mut self.losses, &mut self.draws, &mut self.wins][halves] += 1;
        match self.first.take() {
            Some(first) => self.pairs[first + halves] += 1,
            None => self.first = Some(halves),
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games().max(1))
    }

    /// `None` after a clean sweep, which sets no bound.
    pub fn elo(&self) -> Option<f64> {
        Some(elo(self.score())).filter(|elo| elo.is_finite())
    }

    /// The number of pairs, their mean score and its variance. One imagined pair, spread over all
    /// results, keeps a short or one-sided match from looking certain.
    fn moments(&self) -> (f64, f64, f64) {
        let weighted =
            || (0..5).map(|halves| (halves as f64 / 4.0, f64::from(self.pairs[halves]) + 0.2));
        let count: f64 = weighted().map(|(_, weight)| weight).sum();
        let mean = weighted().map(|(score, weight)| score * weight).sum::<f64>() / count;
        (
            count - 1.0,
            mean,
            weighted().map(|(score, weight)| (score - mean).powi(2) * weight).sum::<f64>() / count,
        )
    }

    /// Half the width of the 95% interval.
    pub fn elo_error(&self) -> Option<f64> {
        let ((pairs, _, variance), score) = (self.moments(), self.score());
        let slope = 400.0 / (10f64.ln() * score * (1.0 - score));
        Some(1.96 * (variance / pairs).sqrt() * slope)
            .filter(|error| pairs > 0.5 && error.is_finite())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} won, {} drawn, {} lost, {:.1}%",
            self.wins,
            self.draws,
            self.losses,
            100.0 * self.score()
        )?;
        match self.elo().zip(self.elo_error()) {
            Some((elo, error)) => write!(f, ", Elo {elo:+.0} ± {error:.0}"),
            None => f.write_str(", Elo unbounded"),
        }
    }
}

/// The two Elo differences to tell between.
#[derive(Clone, Copy)]
pub struct Sprt(f64, f64);

impl Sprt {
    pub fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        let ((pairs, mean, variance), low, high) =
            (tally.moments(), expected_score(self.0), expected_score(self.1));
        pairs * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// `H0` for the lower difference or `H1` for the higher, once either is 19 times likelier.
    pub fn decision(self, tally: &Tally) -> Option<&'static str> {
        let ratio = self.log_likelihood_ratio(tally);
        (ratio.abs() >= 19f64.ln()).then_some(if ratio > 0.0 { "H1" } else { "H0" })
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (low, high) = text.split_once(',').context("give two Elo differences, such as 0,10")?;
        let (low, high): (f64, f64) = (low.trim().parse()?, high.trim().parse()?);
        ensure!(
            low.is_finite() && high.is_finite() && low < high,
            "the first difference must be the lower"
        );
        Ok(Self(low, high))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([Option<bool>; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        pairs.iter().flat_map(|&(pair, count)| pair.repeat(count)).for_each(|game| tally.add(game));
        tally
    }

    #[test]
    fn three_wins_in_four_is_191_elo() {
        let tally = tally(&[([Some(true); 2], 500), ([Some(true), Some(false)], 500)]);
        assert!((tally.elo().unwrap() - 190.85).abs() < 0.01);
        // Pair scores of 1 and ½ deviate by ¼, and the curve rises 926.5 Elo per unit at ¾.
        assert!((tally.elo_error().unwrap() - 1.96 * 0.25 / 1000f64.sqrt() * 926.5).abs() < 0.05);
        assert_eq!(Sprt(0.0, 10.0).decision(&tally), Some("H1"));
        assert_eq!(Sprt(300.0, 310.0).decision(&tally), Some("H0"));
    }

    #[test]
    fn one_won_pair_decides_nothing() {
        let tally = tally(&[([Some(true); 2], 1)]);
        assert_eq!((tally.elo(), Sprt(0.0, 10.0).decision(&tally)), (None, None));
    }
}
