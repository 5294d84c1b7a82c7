//! The layers that each point computes, up to the pools that the head reads.

use super::row::Row;
use super::samples::{Live, Sample};
use super::tables::Tables;
use super::weights::{Features, Gates, MoveFeatures, Pools, Weights};
use rookfive::geometry::network::{GRID_CELLS, GRID_STEPS, POOL_DIVISORS, REGION_DIVISOR, REGIONS};
use std::array;

/// The gate of the neighbours at one step to four.
const GATE_AT: [usize; 4] = [0, 1, 2, 2];
const REGION_SCALE: f32 = 1.0 / REGION_DIVISOR as f32;

/// What a live point computes. A layer that nothing reads stays zero.
pub struct Layers {
    first: Features,
    second: Features,
    third: Features,
    /// The odds of a move here, and then the gradient of their logarithm.
    pub choice: f32,
}

impl Layers {
    pub fn of_move(&self) -> MoveFeatures {
        Row::joined([self.first, self.second])
    }
}

/// The third layer's sum over a region with threats, and what the regions' layer makes of it.
#[derive(Clone, Copy)]
struct Region {
    sum: Features,
    output: Features,
}

/// The numbers of the last position.
pub struct Trunk {
    pub points: Vec<Layers>,
    /// The first features, which are zero off the live points.
    grid: Vec<Features>,
    /// The cells that are not.
    cells: Vec<u16>,
    /// The gradients of the first features.
    at_grid: Vec<Features>,
    regions: [Option<Region>; REGIONS],
    peak: Features,
}

impl Trunk {
    pub fn new() -> Self {
        Self {
            points: Vec::new(),
            grid: vec![Row::ZERO; GRID_CELLS],
            cells: Vec::new(),
            at_grid: vec![Row::ZERO; GRID_CELLS],
            regions: [None; _],
            peak: Row::ZERO,
        }
    }

    pub fn forward(&mut self, weights: &Weights, tables: &Tables, sample: &Sample) -> Pools {
        let first_total = self.look_up(tables, sample);
        let [bias, own_weight] = weights.kernel.map(|row| Features::joined([row; 2]));
        self.points.clear();
        self.regions = [None; _];
        self.peak = Row::ZERO;
        for point in &sample.points {
            let first = self.grid[usize::from(point.cell)];
            let mut layers = Layers { first, second: Row::ZERO, third: Row::ZERO, choice: 0.0 };
            if point.region.is_some() || point.by_shapes().is_some() {
                layers.second =
                    (bias + first * own_weight + self.gather(tables, point)).rectified();
            }
            if let Some(region) = point.region {
                layers.third =
                    (layers.second.times(&weights.threat) + weights.threat_biases).rectified();
                self.peak = self.peak.max(layers.third);
                let empty = Region { sum: Row::ZERO, output: Row::ZERO };
                self.regions[usize::from(region)].get_or_insert(empty).sum += layers.third;
            }
            self.points.push(layers);
        }

        let mut third_total = Row::ZERO;
        let mut regional = Row::ZERO;
        for Region { sum, output } in self.regions.iter_mut().flatten() {
            *output =
                ((*sum * REGION_SCALE).times(&weights.region) + weights.region_biases).rectified();
            third_total += *sum;
            regional += *output;
        }
        scaled([first_total, third_total, self.peak, regional])
    }

    /// Puts the first features on the grid, and returns their total.
    fn look_up(&mut self, tables: &Tables, sample: &Sample) -> Features {
        self.cells.drain(..).for_each(|cell| self.grid[usize::from(cell)] = Row::ZERO);
        let mut total = Row::ZERO;
        for point in &sample.points {
            let [mover, opponent] = point.codes.map(usize::from);
            let mut sum = tables.codes[0][mover] + tables.codes[1][opponent];
            point.lines.iter().for_each(|&line| sum += tables.lines[usize::from(line)]);
            self.grid[usize::from(point.cell)] = sum.rectified();
            self.cells.push(point.cell);
            total += sum.rectified();
        }
        total
    }

    /// What a point's neighbours pass through the gates of its lines.
    #[inline(always)]
    fn gather(&self, tables: &Tables, point: &Live) -> Features {
        let cell = usize::from(point.cell);
        let mut sum = Row::ZERO;
        for (step, [mover, opponent]) in GRID_STEPS.into_iter().zip(point.shapes) {
            let gates: &Gates = &tables.gates[usize::from(mover)][usize::from(opponent)];
            for (steps, gate) in (1..).zip(GATE_AT) {
                sum +=
                    (self.grid[cell - steps * step] + self.grid[cell + steps * step]) * gates[gate];
            }
        }
        sum
    }

    /// Takes a gradient back through [`gather`](Self::gather).
    #[inline(always)]
    fn scatter(&mut self, tables: &Tables, point: &Live, at_sum: Features, gradients: &mut Tables) {
        let cell = usize::from(point.cell);
        for (step, [mover, opponent]) in GRID_STEPS.into_iter().zip(point.shapes) {
            let gates = &tables.gates[usize::from(mover)][usize::from(opponent)];
            let at_gates = &mut gradients.gates[usize::from(mover)][usize::from(opponent)];
            for (steps, gate) in (1..).zip(GATE_AT) {
                let [before, after] = [cell - steps * step, cell + steps * step];
                at_gates[gate] += at_sum * (self.grid[before] + self.grid[after]);
                let passed = at_sum * gates[gate];
                self.at_grid[before] += passed;
                self.at_grid[after] += passed;
            }
        }
    }

    /// Adds the last position's gradients, given those of its pools and the weights that ranked its moves.
    pub fn backward(
        &mut self,
        (weights, tables): (&Weights, &Tables),
        (gradients, table_gradients): (&mut Weights, &mut Tables),
        sample: &Sample,
        at_pools: Pools,
        policy: MoveFeatures,
    ) {
        let [at_first_total, at_third_total, at_peak, at_regional] = scaled(at_pools);
        let mut at_sums = [at_third_total; REGIONS];
        for (at_sum, region) in at_sums.iter_mut().zip(&self.regions) {
            let Some(Region { sum, output }) = *region else { continue };
            let at_output = at_regional.through(output);
            gradients.region_biases += at_output;
            *at_sum += (sum * REGION_SCALE).back(&weights.region, &mut gradients.region, at_output)
                * REGION_SCALE;
        }

        let [first_policy, second_policy] = policy.halves();
        for (layers, point) in self.points.iter().zip(&sample.points) {
            self.at_grid[usize::from(point.cell)] = at_first_total + first_policy * layers.choice;
        }
        let own_weight = Features::joined([weights.kernel[1]; 2]);
        let mut at_kernel = [Features::ZERO; 2];
        for (index, point) in sample.points.iter().enumerate() {
            let Layers { first, second, third, choice } = self.points[index];
            let mut at_second = second_policy * choice;
            if let Some(region) = point.region {
                let at_third = at_sums[usize::from(region)] + at_peak.through_max(third, self.peak);
                let at_third = at_third.through(third);
                gradients.threat_biases += at_third;
                at_second += second.back(&weights.threat, &mut gradients.threat, at_third);
            } else if choice == 0.0 {
                continue;
            }
            let at_second = at_second.through(second);
            at_kernel[0] += at_second;
            at_kernel[1] += at_second * first;
            self.at_grid[usize::from(point.cell)] += at_second * own_weight;
            self.scatter(tables, point, at_second, table_gradients);
        }
        for (gradient, [mover, opponent]) in
            gradients.kernel.iter_mut().zip(at_kernel.map(Row::halves))
        {
            *gradient += mover + opponent;
        }

        for (layers, point) in self.points.iter().zip(&sample.points) {
            let at_first = self.at_grid[usize::from(point.cell)].through(layers.first);
            table_gradients.codes[0][usize::from(point.codes[0])] += at_first;
            table_gradients.codes[1][usize::from(point.codes[1])] += at_first;
            point
                .lines
                .iter()
                .for_each(|&line| table_gradients.lines[usize::from(line)] += at_first);
        }
    }
}

fn scaled(pools: Pools) -> Pools {
    array::from_fn(|pool| pools[pool] * (1.0 / POOL_DIVISORS[pool] as f32))
}
