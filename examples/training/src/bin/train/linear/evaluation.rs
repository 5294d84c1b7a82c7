//! Fits the evaluation by logistic regression, with Newton's method.

use super::features::{HELD, POINT, ROLES, role, vacant_points};
use crate::games::Played;
use rookfive::geometry::threat::{SHAPE_PAIRS, Threat};
use rookfive::gomoku::Game;

const SECTION: usize = POINT + HELD;
const WEIGHTS: usize = ROLES.len() * 2 * SECTION;
/// An evaluation of 200 is one unit of log odds, and weights are sixteenths of an evaluation.
const UNIT: f64 = 200.0 * 16.0;
/// Pulls rarely seen weights toward zero.
const RIDGE: f64 = 300.0;

struct Sample {
    /// How often each weight counts, in ascending order; negative for the opponent's.
    counts: Vec<(u16, i16)>,
    target: f64,
}

fn sigmoid(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn counts(game: &Game) -> Vec<(u16, i16)> {
    let points = vacant_points(game);
    let mut counts = [0; WEIGHTS];
    for (waiting, stone, sign) in [(0, game.to_move(), 1), (1, !game.to_move(), -1)] {
        let section = &mut counts[(2 * role(game.rule(), stone) + waiting) * SECTION..][..SECTION];
        section[POINT] = sign;
        for features in points.iter().map(|vacant| vacant.sides[waiting]) {
            features.weights.iter().for_each(|&weight| section[usize::from(weight)] += sign);
            if features.threat >= Threat::Three {
                section[POINT + 1 + features.threat as usize - Threat::Three as usize] = sign;
            }
        }
        // A point with four dead lines must be worth nothing, as an occupied one is.
        section[0] = 0;
        section[SHAPE_PAIRS + Threat::None as usize] = 0;
    }
    (0..).zip(counts).filter(|&(_, count)| count != 0).collect()
}

pub fn fit(games: &[Played]) -> Vec<f64> {
    let mut samples = Vec::new();
    for game in games {
        game.replay(|game, label| {
            samples.push(Sample { counts: counts(game), target: label.target.into() })
        });
    }
    let mut weights = vec![0.0; WEIGHTS];
    for _ in 0..6 {
        let mut gradient: Vec<f64> = weights.iter().map(|weight| RIDGE * weight).collect();
        let mut hessian = vec![[0.0; WEIGHTS]; WEIGHTS];
        (0..WEIGHTS).for_each(|i| hessian[i][i] = RIDGE);
        let mut error = 0.0;
        for Sample { counts, target } in &samples {
            let predicted = sigmoid(
                counts.iter().map(|&(i, count)| weights[usize::from(i)] * f64::from(count)).sum(),
            );
            error += (predicted - target).powi(2);
            for (at, &(i, count)) in counts.iter().enumerate() {
                gradient[usize::from(i)] += (predicted - target) * f64::from(count);
                let row = &mut hessian[usize::from(i)];
                let curvature = predicted * (1.0 - predicted) * f64::from(count);
                counts[at..]
                    .iter()
                    .for_each(|&(j, other)| row[usize::from(j)] += curvature * f64::from(other));
            }
        }
        eprintln!(
            "evaluation: {} positions, mean squared error {:.5}",
            samples.len(),
            error / samples.len() as f64
        );
        weights.iter_mut().zip(solve(hessian, gradient)).for_each(|(weight, step)| *weight -= step);
    }
    weights.into_iter().map(|weight| weight * UNIT).collect()
}

/// Solves a positive definite system, given its upper triangle, by elimination.
fn solve(mut matrix: Vec<[f64; WEIGHTS]>, mut vector: Vec<f64>) -> Vec<f64> {
    for pivot in 0..WEIGHTS {
        let above = matrix[pivot];
        for row in pivot + 1..WEIGHTS {
            let factor = above[row] / above[pivot];
            (row..WEIGHTS).for_each(|column| matrix[row][column] -= factor * above[column]);
            vector[row] -= factor * vector[pivot];
        }
    }
    for row in (0..WEIGHTS).rev() {
        let known: f64 =
            (row + 1..WEIGHTS).map(|column| matrix[row][column] * vector[column]).sum();
        vector[row] = (vector[row] - known) / matrix[row][row];
    }
    vector
}
