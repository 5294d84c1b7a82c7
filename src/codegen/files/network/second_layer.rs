//! The weights with which a point takes in its neighbours.

use super::super::file::table;
use super::{WEIGHTS, rescale};
use crate::codegen::{Number, Table};
use crate::geometry::network::{
    CHANNELS, FILE_BITS, GATE_LIMIT, GATES, KERNEL_ROWS, LANES, LATER_BITS,
};
use crate::geometry::threat::ALL_SHAPES;

const KERNEL: &str =
    "The second layer's bias in 64ths, and the weight of the point itself in 16,384ths.";

const GATE: &str = "The weights in 16,384ths of a point's neighbours on one line.

Indexed by the shapes that a stone on the point would make on that line, X's in the low four bits and O's in the high,
then by the neighbours' distance: one step, two steps, and three or four.";

/// A product keeps the high 17 of its 32 bits, which makes the first layer's unit the second's.
const WEIGHT_BITS: u32 = 14;
/// The values of four bits, of which the shapes take the first.
const NIBBLES: usize = 16;

pub fn kernel() -> Table {
    let rows = WEIGHTS.numbers("kernel", KERNEL_ROWS * CHANNELS);
    let mut values = Vec::new();
    for (weights, bits) in rows.chunks(CHANNELS).zip([LATER_BITS, WEIGHT_BITS]) {
        values.extend(weights.repeat(2).into_iter().map(|weight| rescale(weight, FILE_BITS, bits)));
    }
    table("feature-kernel", KERNEL, Number::I16, &[KERNEL_ROWS, LANES], &values)
        .with_headings(|[row]| ["the bias", "the point itself"][row].into())
        .with_line_labels(CHANNELS, |[_, lane]| {
            format!("{}'s channels", ["X", "O"][lane / CHANNELS])
        })
}

pub fn gates() -> Table {
    let mut by_shape = WEIGHTS.numbers("gates", ALL_SHAPES.len() * GATES * LANES);
    by_shape.resize(NIBBLES * GATES * LANES, 0);
    let limit = (GATE_LIMIT * (1 << FILE_BITS) as f32) as i64;
    let mut values = Vec::new();
    for for_o in by_shape.chunks(GATES * LANES) {
        for for_x in by_shape.chunks(GATES * LANES) {
            // The weights have the player's own channels first.
            let gate = |index: usize| (for_x[index] + for_o[index ^ CHANNELS]).clamp(-limit, limit);
            values.extend(
                (0..GATES * LANES).map(|index| rescale(gate(index), FILE_BITS, WEIGHT_BITS)),
            );
        }
    }
    table("feature-gates", GATE, Number::I16, &[NIBBLES * NIBBLES, GATES, LANES], &values)
}
