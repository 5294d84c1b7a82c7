//! One position through the network, and its error back.

use super::row::Row;
use super::samples::{Live, Sample};
use super::tables::Tables;
use super::weights::{Features, Hidden, Totals, Weights};
use crate::games::sigmoid;
use rookfive::geometry::network::{GRID_CELLS, KERNEL_ROWS, NEIGHBOURS, TOTAL_DIVISOR};
use std::array;

/// How much the choice of move counts beside the value.
const POLICY_SHARE: f32 = 0.15;
const TOTAL_SCALE: f32 = 1.0 / TOTAL_DIVISOR as f32;

type Groups = [Features; NEIGHBOURS.len()];

/// What a live point computes.
struct Layers {
    first: Features,
    second: Features,
    /// The odds of a move here, and then the gradient of their logarithm.
    choice: f32,
}

impl Layers {
    fn both(&self) -> Totals {
        Row::joined([self.first, self.second])
    }
}

/// The errors of one position.
pub struct Errors {
    /// The square of the expected score's error.
    pub value: f32,
    /// Less the logarithm of the chance given to the search's move.
    pub policy: Option<f32>,
}

/// The numbers of the last position.
pub struct Pass {
    /// All zero between uses.
    grid: Vec<Features>,
    points: Vec<Layers>,
    totals: Totals,
    hidden: [Hidden; 2],
    policy: Totals,
    score: f32,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            grid: vec![Row::ZERO; GRID_CELLS],
            points: Vec::new(),
            totals: Row::ZERO,
            hidden: [Row::ZERO; 2],
            policy: Row::ZERO,
            score: 0.0,
        }
    }

    pub fn forward(&mut self, weights: &Weights, tables: &Tables, sample: &Sample) -> Errors {
        for point in &sample.points {
            let [mover, waiter] = point.codes.map(usize::from);
            let mut sum = tables.codes[0][mover] + tables.codes[1][waiter];
            point.lines.iter().for_each(|&line| sum += tables.lines[usize::from(line)]);
            self.grid[usize::from(point.cell)] = sum.rectified();
        }
        let [bias, own_weight, group_weights @ ..] = weights.full_kernel();
        let mut totals = Totals::ZERO;
        self.points.clear();
        for point in &sample.points {
            let first = self.grid[usize::from(point.cell)];
            let mixed = bias + first * own_weight + weighted(self.around(point), &group_weights);
            let layers = Layers { first, second: mixed.rectified(), choice: 0.0 };
            totals += layers.both();
            self.points.push(layers);
        }
        self.clear_grid(sample);

        self.totals = totals * TOTAL_SCALE;
        let first =
            (self.totals.times(&weights.first) + weights.first_biases[sample.setting]).rectified();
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
        for (layers, point) in self.points.iter_mut().zip(&sample.points) {
            if let Some(by_shapes) = point.by_shapes() {
                let log_odds = by_shapes * weights.shapes_weight + layers.both().dot(self.policy);
                layers.choice = log_odds.clamp(-60.0, 60.0).exp();
                total += layers.choice;
            }
        }
        let error = -(self.points[best].choice / total).max(f32::EPSILON).ln();
        self.points.iter_mut().for_each(|layers| layers.choice *= POLICY_SHARE / total);
        self.points[best].choice -= POLICY_SHARE;
        error
    }

    /// Adds the last position's gradients.
    pub fn backward(
        &mut self,
        weights: &Weights,
        sample: &Sample,
        gradients: &mut Weights,
        tables: &mut Tables,
    ) {
        let totals = self.back_through_head(weights, sample, gradients);
        for (layers, point) in self.points.iter().zip(&sample.points) {
            let [_, second] = (totals + self.policy * layers.choice).halves();
            self.grid[usize::from(point.cell)] = second.through(layers.second);
        }
        // Neighbourhood is mutual, so the gradients spread as the features did.
        let [_, own_weight, group_weights @ ..] = weights.full_kernel();
        let mut kernel = [Features::ZERO; KERNEL_ROWS];
        for (layers, point) in self.points.iter().zip(&sample.points) {
            let own = self.grid[usize::from(point.cell)];
            let groups = self.around(point);
            let [bias_gradient, own_gradient, group_gradients @ ..] = &mut kernel;
            *bias_gradient += own;
            *own_gradient += own * layers.first;
            for (gradient, group) in group_gradients.iter_mut().zip(groups) {
                *gradient += group * layers.first;
            }
            let [direct, _] = (totals + self.policy * layers.choice).halves();
            let first = (direct + own * own_weight + weighted(groups, &group_weights))
                .through(layers.first);
            tables.codes[0][usize::from(point.codes[0])] += first;
            tables.codes[1][usize::from(point.codes[1])] += first;
            point.lines.iter().for_each(|&line| tables.lines[usize::from(line)] += first);
        }
        self.clear_grid(sample);
        gradients.add_kernel(kernel);
    }

    /// Returns the gradient of any one point's features through the totals.
    fn back_through_head(
        &self,
        weights: &Weights,
        sample: &Sample,
        gradients: &mut Weights,
    ) -> Totals {
        let [first, second] = self.hidden;
        let error = self.score - sample.target;
        gradients.value_bias += error;
        gradients.value += second * error;
        let at_second = (weights.value * error).through(second);
        gradients.second_biases += at_second;
        let mut at_first = first.back(&weights.second, &mut gradients.second, at_second);
        if sample.best.is_some() {
            let mut at_policy = Totals::ZERO;
            for (layers, point) in self.points.iter().zip(&sample.points) {
                at_policy += layers.both() * layers.choice;
                gradients.shapes_weight += layers.choice * point.by_shapes().unwrap_or(0.0);
            }
            gradients.policy_biases += at_policy;
            at_first += first.back(&weights.policy, &mut gradients.policy, at_policy);
        }
        let at_first = at_first.through(first);
        gradients.first_biases[sample.setting] += at_first;
        self.totals.back(&weights.first, &mut gradients.first, at_first) * TOTAL_SCALE
    }

    /// The grid's sum over each group of a point's neighbours.
    #[inline(always)]
    fn around(&self, point: &Live) -> Groups {
        let cell = usize::from(point.cell);
        let both_ways = |distance: usize| self.grid[cell - distance] + self.grid[cell + distance];
        array::from_fn(|group| both_ways(NEIGHBOURS[group][0]) + both_ways(NEIGHBOURS[group][1]))
    }

    fn clear_grid(&mut self, sample: &Sample) {
        sample.points.iter().for_each(|point| self.grid[usize::from(point.cell)] = Row::ZERO);
    }
}

#[inline(always)]
fn weighted(groups: Groups, weights: &Groups) -> Features {
    groups.into_iter().zip(weights).fold(Row::ZERO, |sum, (group, &weight)| sum + group * weight)
}
