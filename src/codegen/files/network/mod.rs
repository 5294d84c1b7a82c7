//! Expands the engine's network into lookup tables, in integers alone, so every host gets the same bytes.

mod dense;
mod first_layer;
mod second_layer;

use super::File;
use super::sections::Sections;

const WEIGHTS: Sections = Sections { name: "network.txt", text: include_str!("network.txt") };
const SOURCE: &str = "src/codegen/files/network/network.txt";

const ABOUT: &str = "The engine's network, expanded from `src/codegen/files/network/network.txt`.

The first layer's two tables and the gates are too large to read, so the build writes them as bytes. A row of
features has X's channels and then O's; in the dense layers, the mover's and then the opponent's.";

pub fn file() -> File {
    let near = first_layer::NearStates::new();
    let tables =
        [vec![near.table(), second_layer::kernel()], dense::pooling(), dense::head()].concat();
    let bulk = vec![
        first_layer::line_features(&near),
        first_layer::code_features(),
        second_layer::gates(),
    ];
    File::new("network.rs", ABOUT, tables).with_bulk(SOURCE, bulk)
}

/// A table's entry for a number with `from` fractional bits, rounded to `to` of them.
fn rescale(number: i64, from: u32, to: u32) -> i64 {
    ((number << (to + 1) >> from) + 1) >> 1
}
