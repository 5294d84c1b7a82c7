//! Expands the engine's network into lookup tables, in integers alone, so every host gets the same bytes.

mod first_layer;
mod head;

use super::File;
use super::file::table;
use super::sections::Sections;
use crate::codegen::{Number, Table};
use crate::geometry::network::{CHANNELS, FILE_BITS, KERNEL_ROWS, LANES, SECOND_BITS};

const WEIGHTS: Sections = Sections { name: "network.txt", text: include_str!("network.txt") };
const SOURCE: &str = "src/codegen/files/network/network.txt";

const ABOUT: &str = "The engine's network, expanded from `src/codegen/files/network/network.txt`.

The first layer's two tables are too large to read, so the build writes them as bytes. A row of
features has X's channels and then O's; in the head's tables, the mover's and then the waiter's.";

const KERNEL: &str = "The second layer, with a column for each feature.

The first row is the bias, in 64ths. The others are weights in 16,384ths: of the point itself, then of its
neighbours at one step straight, one step diagonally, two steps straight and two steps diagonally.";

const KERNEL_NAMES: [&str; KERNEL_ROWS] = [
    "the bias",
    "the point itself",
    "one step straight",
    "one step diagonally",
    "two steps straight",
    "two steps diagonally",
];

/// A product keeps the high 17 of its 32 bits, which makes the first layer's unit the second's.
const KERNEL_BITS: u32 = 14;

pub fn file() -> File {
    let near = first_layer::NearStates::new();
    let tables = [vec![near.table(), kernel()], head::tables()].concat();
    let bulk = vec![first_layer::line_features(&near), first_layer::code_features()];
    File::new("network.rs", ABOUT, tables).with_bulk(SOURCE, bulk)
}

fn kernel() -> Table {
    let mut values = Vec::new();
    for (row, weights) in WEIGHTS.numbers("kernel", KERNEL_ROWS * LANES).chunks(LANES).enumerate() {
        let bits = if row == 0 { SECOND_BITS } else { KERNEL_BITS };
        values.extend(weights.iter().map(|&weight| rescale(weight, FILE_BITS, bits)));
    }
    table("feature-kernel", KERNEL, Number::I16, &[KERNEL_ROWS, LANES], &values)
        .with_headings(|[row]| KERNEL_NAMES[row].into())
        .with_line_labels(CHANNELS, |[_, lane]| {
            format!("{}'s channels", ["X", "O"][lane / CHANNELS])
        })
}

/// A table's entry for a number with `from` fractional bits, rounded to `to` of them.
fn rescale(number: i64, from: u32, to: u32) -> i64 {
    ((number << (to + 1) >> from) + 1) >> 1
}
