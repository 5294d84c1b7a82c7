//! The network's head, laid out for vector instructions that multiply two inputs at once.

use super::super::file::table;
use super::{WEIGHTS, rescale};
use crate::codegen::{Number, Table};
use crate::geometry::network::{
    FILE_BITS, FIRST_BITS, HEAD_BITS, HIDDEN, LANES, SECOND_BITS, SETTINGS, TOTAL_DIVISOR, TOTALS,
};

const FIRST: &str = "The head's first layer, which reads the board's totals of the first and then the second features.

A row serves two inputs, and holds their weights side by side for each output.";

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

pub fn tables() -> Vec<Table> {
    // The totals come with their layers' own fractional bits, and the sums must have the same.
    let feature_bits = |index: usize| if index < LANES { FIRST_BITS } else { SECOND_BITS };
    let first_bits = |input, _| 2 * HEAD_BITS - feature_bits(input) - TOTAL_DIVISOR.ilog2();
    let policy_bits = |output| {
        if output < TOTALS { HEAD_BITS + FIRST_BITS - feature_bits(output) } else { HEAD_BITS }
    };
    vec![
        paired("head-first", FIRST, [TOTALS, HIDDEN], &first_bits),
        plain("head-first-biases", FIRST_BIASES, &[SETTINGS, HIDDEN], &|_| HEAD_BITS)
            .with_headings(|[setting]| SETTING_NAMES[setting].into())
            .with_line_labels(PER_LINE, |[_, first]| span("outputs", first, PER_LINE)),
        paired("head-second", SECOND, [HIDDEN, HIDDEN], &|_, _| HEAD_BITS),
        plain("head-second-biases", SECOND_BIASES, &[HIDDEN], &|_| HEAD_BITS)
            .with_line_labels(PER_LINE, |[first]| span("outputs", first, PER_LINE)),
        plain("head-value", VALUE, &[HIDDEN + 1], &|_| HEAD_BITS).with_line_labels(
            PER_LINE,
            |[first]| match first {
                HIDDEN => "the bias".into(),
                _ => span("inputs", first, PER_LINE),
            },
        ),
        paired("head-policy", POLICY, [HIDDEN, TOTALS], &|_, output| policy_bits(output)),
        plain("head-policy-biases", POLICY_BIASES, &[TOTALS + 1], &policy_bits).with_line_labels(
            PER_LINE,
            |[first]| match first {
                TOTALS => "the weight of the rank".into(),
                _ => span("outputs", first, PER_LINE),
            },
        ),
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
