//! One position through the network, and its error back.

use super::row::Row;
use super::samples::Sample;
use super::tables::Tables;
use super::trunk::Trunk;
use super::weights::{Hidden, MoveFeatures, Pools, Weights};
use crate::games::sigmoid;
use std::array;

/// How much the choice of move counts beside the value.
const POLICY_SHARE: f32 = 0.1;

/// The errors of one position.
pub struct Errors {
    /// The square of the expected score's error.
    pub value: f32,
    /// Less the logarithm of the chance given to the search's move.
    pub policy: Option<f32>,
}

/// The numbers of the last position.
pub struct Pass {
    trunk: Trunk,
    pools: Pools,
    hidden: [Hidden; 2],
    policy: MoveFeatures,
    score: f32,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            trunk: Trunk::new(),
            pools: [Row::ZERO; _],
            hidden: [Row::ZERO; 2],
            policy: Row::ZERO,
            score: 0.0,
        }
    }

    pub fn forward(&mut self, weights: &Weights, tables: &Tables, sample: &Sample) -> Errors {
        self.pools = self.trunk.forward(weights, tables, sample);
        let mut first = weights.first_biases[sample.setting];
        for (pool, weights) in self.pools.iter().zip(&weights.first) {
            first += pool.times(weights);
        }
        let first = first.rectified();
        let second = (first.times(&weights.second) + weights.second_biases).rectified();
        self.hidden = [first, second];
        self.score = sigmoid(second.dot(weights.value) + weights.value_bias);
        let policy = sample.best.map(|best| self.choose(weights, sample, best));
        Errors { value: (self.score - sample.target).powi(2), policy }
    }

    /// A softmax over the candidates.
    fn choose(&mut self, weights: &Weights, sample: &Sample, best: usize) -> f32 {
        self.policy = self.hidden[0].times(&weights.policy) + weights.policy_biases;
        let mut total = 0.0;
        for (layers, point) in self.trunk.points.iter_mut().zip(&sample.points) {
            if let Some(by_shapes) = point.by_shapes() {
                let log_odds =
                    by_shapes * weights.shapes_weight + layers.of_move().dot(self.policy);
                layers.choice = log_odds.clamp(-60.0, 60.0).exp();
                total += layers.choice;
            }
        }
        let error = -(self.trunk.points[best].choice / total).max(f32::EPSILON).ln();
        self.trunk.points.iter_mut().for_each(|layers| layers.choice *= POLICY_SHARE / total);
        self.trunk.points[best].choice -= POLICY_SHARE;
        error
    }

    /// Adds the last position's gradients.
    pub fn backward(
        &mut self,
        (weights, tables): (&Weights, &Tables),
        (gradients, table_gradients): (&mut Weights, &mut Tables),
        sample: &Sample,
    ) {
        let at_pools = self.back_through_head(weights, sample, gradients);
        self.trunk.backward(
            (weights, tables),
            (gradients, table_gradients),
            sample,
            at_pools,
            self.policy,
        );
    }

    /// Returns the gradients of the pools.
    fn back_through_head(
        &self,
        weights: &Weights,
        sample: &Sample,
        gradients: &mut Weights,
    ) -> Pools {
        let [first, second] = self.hidden;
        let error = self.score - sample.target;
        gradients.value_bias += error;
        gradients.value += second * error;
        let at_second = (weights.value * error).through(second);
        gradients.second_biases += at_second;
        let mut at_first = first.back(&weights.second, &mut gradients.second, at_second);
        if sample.best.is_some() {
            let mut at_policy = MoveFeatures::ZERO;
            for (layers, point) in self.trunk.points.iter().zip(&sample.points) {
                at_policy += layers.of_move() * layers.choice;
                gradients.shapes_weight += layers.choice * point.by_shapes().unwrap_or(0.0);
            }
            gradients.policy_biases += at_policy;
            at_first += first.back(&weights.policy, &mut gradients.policy, at_policy);
        }
        let at_first = at_first.through(first);
        gradients.first_biases[sample.setting] += at_first;
        array::from_fn(|pool| {
            self.pools[pool].back(&weights.first[pool], &mut gradients.first[pool], at_first)
        })
    }
}
