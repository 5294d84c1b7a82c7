//! Fits the move order: a softmax over each position's candidates that predicts the search's choice.

use super::features::{Features, POINT, ROLES, role, vacant_points};
use crate::games::{Played, candidates};
use rookfive::gomoku::{Game, Point};

const WEIGHTS: usize = ROLES.len() * 2 * POINT;
const UNIT: f64 = 128.0;
const RATE: f64 = 0.05;

struct Sample {
    /// Where the mover's attack section and the opponent's defend section start.
    sections: [usize; 2],
    candidates: Vec<[Features; 2]>,
    best: usize,
}

impl Sample {
    fn new(game: &Game, best: Point) -> Option<Self> {
        let mut points = vacant_points(game);
        let is_candidate = candidates(game);
        points.retain(|vacant| is_candidate(vacant.point));
        Some(Self {
            sections: [
                2 * role(game.rule(), game.to_move()) * POINT,
                (2 * role(game.rule(), !game.to_move()) + 1) * POINT,
            ],
            best: points.iter().position(|vacant| vacant.point == best)?,
            candidates: points.into_iter().map(|vacant| vacant.sides).collect(),
        })
    }

    fn weights(&self, candidate: usize) -> impl Iterator<Item = usize> {
        let sides = self.candidates[candidate].into_iter().zip(self.sections);
        sides.flat_map(|(features, section)| {
            features.weights.map(|weight| section + usize::from(weight))
        })
    }
}

pub fn fit(games: &[Played]) -> Vec<f64> {
    let mut samples = Vec::new();
    for game in games {
        game.replay(|game, label| {
            let sample = label.best.and_then(|best| Sample::new(game, best));
            samples.extend(sample.map(|sample| (game.zobrist(), sample)));
        });
    }
    samples.sort_by_key(|(shuffle, _)| *shuffle);
    let mut weights = [0.0; WEIGHTS];
    let mut squares = [1.0; WEIGHTS];
    for _ in 0..4 {
        let mut loss = 0.0;
        for batch in samples.chunks(32) {
            let mut gradient = [0.0; WEIGHTS];
            for (_, sample) in batch {
                let odds: Vec<f64> = (0..sample.candidates.len())
                    .map(|at| sample.weights(at).map(|i| weights[i]).sum::<f64>().exp())
                    .collect();
                let total: f64 = odds.iter().sum();
                loss -= (odds[sample.best] / total).ln();
                for (at, odds) in odds.iter().enumerate() {
                    sample
                        .weights(at)
                        .for_each(|i| gradient[i] += odds / total - f64::from(at == sample.best));
                }
            }
            // AdaGrad: a weight's steps shrink as its gradients add up.
            for i in 0..WEIGHTS {
                squares[i] += gradient[i] * gradient[i];
                weights[i] -= RATE * gradient[i] / f64::sqrt(squares[i]);
            }
        }
        eprintln!(
            "move order: {} positions, loss {:.4}",
            samples.len(),
            loss / samples.len() as f64
        );
    }
    weights.iter().map(|weight| weight * UNIT).collect()
}
