//! The network's weights as real numbers, and as the text of `network.txt`.

use super::row::{BLOCK, Row};
use anyhow::{Context, Result, ensure};
use bytemuck::{Pod, Zeroable};
use rookfive::geometry::network::*;
use rookfive::geometry::threat::SHAPE_PAIRS;
use std::fmt;
use std::slice::from_mut;
use std::str::FromStr;

pub type Channels = Row<{ CHANNELS / BLOCK }>;
/// The mover's channels, and then the waiter's.
pub type Features = Row<{ LANES / BLOCK }>;
pub type Totals = Row<{ TOTALS / BLOCK }>;
pub type Hidden = Row<{ HIDDEN / BLOCK }>;
pub type Mapped = Row<{ MAPPING / BLOCK }>;

/// The engine holds the kernel in fractions of two.
const KERNEL_LIMIT: f32 = 1.99;
const FILE_SCALE: f32 = (1 << FILE_BITS) as f32;

const HEADING: &str = "# The engine's network, trained by `examples/training`. The build expands it into lookup tables.
#
# Each weight is in 4,096ths, and each row starts with its number. `docs/engine.md` describes the layers.
#
# sides, mapping: a line's features are the mapping of the positive part of its two sides' sum.
# pairs: what each pair of a player's shapes adds to its own features, and then to the rival's.
#   In renju, the player's own section is added to the shared one.
# kernel: the second layer. The head's sections have a row for each input.";

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub sides: [Mapped; NEAR_STATES],
    pub mapping: [Channels; MAPPING],
    /// For every player, then what renju's black and white add.
    pub pairs: [[Features; SHAPE_PAIRS]; 3],
    /// The same for both players, so that swapping the colours only swaps the features.
    pub kernel: [Channels; KERNEL_ROWS],
    pub first: [Hidden; TOTALS],
    pub first_biases: [Hidden; SETTINGS],
    pub second: [Hidden; HIDDEN],
    pub second_biases: Hidden,
    pub value: Hidden,
    pub policy: [Totals; HIDDEN],
    pub policy_biases: Totals,
    pub value_bias: f32,
    /// The weight of a move's rank by its shapes alone.
    pub shapes_weight: f32,
    padding: [f32; BLOCK - 2],
}

impl Weights {
    pub fn zero() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub fn random(random: &mut fastrand::Rng) -> Box<Self> {
        let mut weights = Self::zero();
        let mut scatter = |numbers: &mut [f32], width: f32| {
            numbers.fill_with(|| width * (2.0 * random.f32() - 1.0));
        };
        scatter(bytemuck::cast_slice_mut(&mut weights.sides), 0.4);
        scatter(bytemuck::cast_slice_mut(&mut weights.mapping), 0.1);
        scatter(bytemuck::cast_slice_mut(&mut weights.pairs[0]), 0.1);
        scatter(bytemuck::cast_slice_mut(&mut weights.kernel), 0.1);
        scatter(bytemuck::cast_slice_mut(&mut weights.first), 0.1);
        scatter(bytemuck::cast_slice_mut(&mut weights.second), 0.3);
        scatter(weights.value.numbers_mut(), 0.1);
        weights.kernel[1].numbers_mut().fill(0.5);
        weights.shapes_weight = 1.0;
        weights
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(from_mut(self))
    }

    pub fn keep_in_range(&mut self) {
        for weight in bytemuck::cast_slice_mut::<_, f32>(&mut self.kernel) {
            *weight = weight.clamp(-KERNEL_LIMIT, KERNEL_LIMIT);
        }
    }

    pub fn add_kernel(&mut self, full: [Features; KERNEL_ROWS]) {
        for (row, full) in self.kernel.iter_mut().zip(full) {
            let [mover, waiter] = full.halves();
            *row += mover + waiter;
        }
    }

    pub fn full_kernel(&self) -> [Features; KERNEL_ROWS] {
        self.kernel.map(|row| Row::joined([row; 2]))
    }
}

/// The weights as `network.txt` has them, where the kernel has a column for each player's channels.
struct Stored {
    weights: Weights,
    kernel: [Features; KERNEL_ROWS],
}

impl Stored {
    fn new(weights: &Weights) -> Self {
        Self { weights: *weights, kernel: weights.full_kernel() }
    }

    fn sections(&mut self) -> [(&'static str, Vec<&mut [f32]>); 13] {
        fn rows<const BLOCKS: usize>(rows: &mut [Row<BLOCKS>]) -> Vec<&mut [f32]> {
            rows.iter_mut().map(Row::numbers_mut).collect()
        }
        let weights = &mut self.weights;
        let [shared, renju_black, renju_white] = &mut weights.pairs;
        [
            ("sides", rows(&mut weights.sides)),
            ("mapping", rows(&mut weights.mapping)),
            ("pairs shared", rows(shared)),
            ("pairs renju-black", rows(renju_black)),
            ("pairs renju-white", rows(renju_white)),
            ("kernel", rows(&mut self.kernel)),
            ("head-first", rows(&mut weights.first)),
            ("head-first-biases", rows(&mut weights.first_biases)),
            ("head-second", rows(&mut weights.second)),
            ("head-second-biases", vec![weights.second_biases.numbers_mut()]),
            ("head-value", vec![weights.value.numbers_mut(), from_mut(&mut weights.value_bias)]),
            ("head-policy", rows(&mut weights.policy)),
            (
                "head-policy-biases",
                vec![weights.policy_biases.numbers_mut(), from_mut(&mut weights.shapes_weight)],
            ),
        ]
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for (name, rows) in Stored::new(self).sections() {
            writeln!(f, "\n[{name}]")?;
            for (label, row) in rows.into_iter().enumerate() {
                write!(f, "{label:<3}")?;
                for weight in row {
                    write!(f, " {:5}", (*weight * FILE_SCALE).round() as i32)?;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

impl FromStr for Weights {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_row =
            |(_, line): &(usize, &str)| line.starts_with(|first: char| first.is_ascii_digit());
        let mut lines = (1..).zip(text.lines()).filter(is_row);
        let mut stored = Stored::new(&Self::zero());
        for row in stored.sections().into_iter().flat_map(|(_, rows)| rows) {
            let (number, line) = lines.next().context("some rows are missing")?;
            let words: Vec<&str> = line.split_whitespace().skip(1).collect();
            ensure!(words.len() == row.len(), "line {number} should have {} weights", row.len());
            for (weight, word) in row.iter_mut().zip(words) {
                let whole: i32 = word.parse().with_context(|| format!("line {number}"))?;
                *weight = whole as f32 / FILE_SCALE;
            }
        }
        Ok(Self { kernel: stored.kernel.map(|row| row.halves()[0]), ..stored.weights })
    }
}
