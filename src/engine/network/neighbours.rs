//! The second layer: a point's features mixed with those of its neighbours on its four lines.
//!
//! What a line passes on is multiplied by gates, which both players' shapes on that line choose.
//! So a point that makes a three can tell which threats that stone would feed.

use super::Row;
use super::features::{MIDDLE, Surroundings};
use crate::generated::Aligned;
use crate::generated::network::{FEATURE_GATES, FEATURE_KERNEL};
use crate::geometry::network::{GRID_STEPS, KERNEL_ROWS, LANES, MOVE_FEATURES};
use crate::gomoku::game::lines::Shapes;
use crate::simd::lanes::Lanes;

static KERNEL: Aligned<[Row; KERNEL_ROWS]> = Aligned(FEATURE_KERNEL);

/// A point's second features.
#[inline(always)]
pub fn mixed<R: Lanes>(cpu: R::Cpu, around: &Surroundings, shapes: Shapes) -> Row {
    let mut row = [0; LANES];
    for lane in (0..LANES).step_by(R::LANES) {
        mix::<R>(cpu, around, shapes, lane).store(&mut row[lane..]);
    }
    row
}

/// The weighted sum of a point's first and second features.
#[inline(always)]
pub fn weighed<R: Lanes>(
    cpu: R::Cpu,
    around: &Surroundings,
    shapes: Shapes,
    weights: &[i16; MOVE_FEATURES],
) -> i32 {
    let mut sum = R::repeat(cpu, [0; 2]);
    for lane in (0..LANES).step_by(R::LANES) {
        let first = R::load(cpu, &around[MIDDLE].0[lane..]);
        let second = mix::<R>(cpu, around, shapes, lane);
        sum = sum.add_products(first, R::load(cpu, &weights[lane..]));
        sum = sum.add_products(second, R::load(cpu, &weights[LANES + lane..]));
    }
    sum.sum_wide()
}

/// One register of a point's second features.
#[inline(always)]
fn mix<R: Lanes>(cpu: R::Cpu, around: &Surroundings, shapes: Shapes, lane: usize) -> R {
    let [bias, own_weight] = &KERNEL.0;
    let own = R::load(cpu, &around[MIDDLE].0[lane..]).scale(R::load(cpu, &own_weight[lane..]));
    // As a loop, the lines would cost WebAssembly an addition for every load.
    R::load(cpu, &bias[lane..])
        .add(own)
        .add(along::<R>(cpu, around, GRID_STEPS[0], shapes.0[0], lane))
        .add(along::<R>(cpu, around, GRID_STEPS[1], shapes.0[1], lane))
        .add(along::<R>(cpu, around, GRID_STEPS[2], shapes.0[2], lane))
        .add(along::<R>(cpu, around, GRID_STEPS[3], shapes.0[3], lane))
        .max(R::repeat(cpu, [0; 2]))
}

/// What one line passes on, given its pair of shapes.
#[inline(always)]
fn along<R: Lanes>(cpu: R::Cpu, around: &Surroundings, step: usize, pair: u8, lane: usize) -> R {
    let [near_gate, middle_gate, far_gate] = &FEATURE_GATES[usize::from(pair)];
    let near = both_ways::<R>(cpu, around, step, lane);
    let middle = both_ways::<R>(cpu, around, 2 * step, lane);
    let far =
        both_ways::<R>(cpu, around, 3 * step, lane).add(both_ways(cpu, around, 4 * step, lane));
    near.scale(R::load(cpu, &near_gate[lane..]))
        .add(middle.scale(R::load(cpu, &middle_gate[lane..])))
        .add(far.scale(R::load(cpu, &far_gate[lane..])))
}

#[inline(always)]
fn both_ways<R: Lanes>(cpu: R::Cpu, around: &Surroundings, distance: usize, lane: usize) -> R {
    let before = R::load(cpu, &around[MIDDLE - distance].0[lane..]);
    before.add(R::load(cpu, &around[MIDDLE + distance].0[lane..]))
}
