//! The network's dense layers, laid out for vector instructions that multiply two inputs at once.

use super::super::file::table;
use super::{WEIGHTS, rescale};
use crate::codegen::{Number, Table};
use crate::geometry::network::{
    FILE_BITS, FIRST_BITS, HEAD_BITS, HIDDEN, LANES, LATER_BITS, MOVE_FEATURES, POOL_DIVISORS,
    POOLED, REGION_DIVISOR, SETTINGS,
};

const THREAT: &str =
    "The third layer, in 1,024ths, for the points where someone can make a three or a four.

A row serves two inputs, and holds their weights side by side for each output.";

const REGION: &str = "The layer that reads the third one's sum over each region of 5 by 5 points, laid out as `threat-layer`.";
const FEATURE_BIASES: &str = "The biases of that layer, in 64ths.";

const FIRST: &str = "The head's first layer, laid out as `threat-layer`.

It reads the first features' total, the third's total and peak, and the regions' total.";

const FIRST_BIASES: &str =
    "The biases of that layer in 1,024ths, for freestyle, standard, renju with X to move, caro,
loose caro, and renju with O to move.";

const SECOND: &str = "The head's second layer, in 1,024ths, laid out as the first.";
const SECOND_BIASES: &str = "The biases of that layer, in 1,024ths.";
const VALUE: &str = "The weights that turn that layer into the mover's log odds of winning, then a bias, in 1,024ths.";

const POLICY: &str =
    "Turns the head's first layer into weights for a point's features, which rank the moves.
It is laid out as `head-first`.";

const POLICY_BIASES: &str =
    "The biases of `head-policy`, then the weight in 1,024ths of a move's rank by `point-weights`.";

const SETTING_NAMES: [&str; SETTINGS] =
    ["freestyle", "standard", "renju, X to move", "caro", "loose caro", "renju, O to move"];

const PER_LINE: usize = 16;

pub fn pooling() -> Vec<Table> {
    let region_bits = HEAD_BITS - REGION_DIVISOR.ilog2();
    vec![
        paired("threat-layer", THREAT, [LANES, LANES], &|_, _| HEAD_BITS),
        biases("threat-biases", FEATURE_BIASES, LANES, LATER_BITS),
        paired("region-layer", REGION, [LANES, LANES], &|_, _| region_bits),
        biases("region-biases", FEATURE_BIASES, LANES, LATER_BITS),
    ]
}

pub fn head() -> Vec<Table> {
    // The features come with their layers' own fractional bits, and the sums must have the same.
    let feature_bits = |index: usize| if index < LANES { FIRST_BITS } else { LATER_BITS };
    let first_bits =
        |input, _| 2 * HEAD_BITS - feature_bits(input) - POOL_DIVISORS[input / LANES].ilog2();
    let policy_bits = |output| {
        if output < MOVE_FEATURES {
            HEAD_BITS + FIRST_BITS - feature_bits(output)
        } else {
            HEAD_BITS
        }
    };
    vec![
        paired("head-first", FIRST, [POOLED, HIDDEN], &first_bits),
        plain("head-first-biases", FIRST_BIASES, &[SETTINGS, HIDDEN], &|_| HEAD_BITS)
            .with_headings(|[setting]| SETTING_NAMES[setting].into())
            .with_line_labels(PER_LINE, |[_, first]| span("outputs", first, PER_LINE)),
        paired("head-second", SECOND, [HIDDEN, HIDDEN], &|_, _| HEAD_BITS),
        biases("head-second-biases", SECOND_BIASES, HIDDEN, HEAD_BITS),
        plain("head-value", VALUE, &[HIDDEN + 1], &|_| HEAD_BITS).with_line_labels(
            PER_LINE,
            |[first]| match first {
                HIDDEN => "the bias".into(),
                _ => span("inputs", first, PER_LINE),
            },
        ),
        paired("head-policy", POLICY, [HIDDEN, MOVE_FEATURES], &|_, output| policy_bits(output)),
        plain("head-policy-biases", POLICY_BIASES, &[MOVE_FEATURES + 1], &policy_bits)
            .with_line_labels(PER_LINE, |[first]| match first {
                MOVE_FEATURES => "the weight of the rank".into(),
                _ => span("outputs", first, PER_LINE),
            }),
    ]
}

/// Such as `outputs 16 to 31`.
fn span(what: &str, first: usize, count: usize) -> String {
    format!("{what} {first} to {}", first + count - 1)
}

/// The section of this name, with the given fractional bits at each index.
fn plain(name: &str, about: &str, shape: &[usize], bits: &dyn Fn(usize) -> u32) -> Table {
    let weights = WEIGHTS.numbers(name, shape.iter().product());
    let scaled = |(index, weight)| rescale(weight, FILE_BITS, bits(index));
    let values: Vec<i64> = weights.into_iter().enumerate().map(scaled).collect();
    table(name, about, Number::I16, shape, &values)
}

fn biases(name: &str, about: &str, outputs: usize, bits: u32) -> Table {
    plain(name, about, &[outputs], &|_| bits)
        .with_line_labels(PER_LINE, |[first]| span("outputs", first, PER_LINE))
}

fn paired(
    name: &str,
    about: &str,
    [inputs, outputs]: [usize; 2],
    bits: &dyn Fn(usize, usize) -> u32,
) -> Table {
    let weights = WEIGHTS.numbers(name, inputs * outputs);
    let mut values = Vec::new();
    for first in (0..inputs).step_by(2) {
        for output in 0..outputs {
            for input in [first, first + 1] {
                values.push(rescale(
                    weights[input * outputs + output],
                    FILE_BITS,
                    bits(input, output),
                ));
            }
        }
    }
    table(name, about, Number::I16, &[inputs / 2, 2 * outputs], &values)
        .with_headings(|[row]| format!("inputs {} and {}", 2 * row, 2 * row + 1))
        .with_line_labels(PER_LINE, |[_, first]| span("outputs", first / 2, PER_LINE / 2))
}
