//! The network's weights as real numbers, and as the text of `network.txt`.

use super::row::{BLOCK, Row};
use anyhow::{Context, Result, ensure};
use bytemuck::{Pod, Zeroable};
use rookfive::geometry::network::*;
use rookfive::geometry::threat::{ALL_SHAPES, SHAPE_PAIRS};
use std::fmt;
use std::slice::from_mut;
use std::str::FromStr;

pub type Channels = Row<{ CHANNELS / BLOCK }>;
/// The mover's channels, and then the opponent's.
pub type Features = Row<{ LANES / BLOCK }>;
/// A point's first features, and then its second.
pub type MoveFeatures = Row<{ MOVE_FEATURES / BLOCK }>;
pub type Gates = [Features; GATES];
pub type Pools = [Features; POOLS];
pub type Hidden = Row<{ HIDDEN / BLOCK }>;
pub type Mapped = Row<{ MAPPING / BLOCK }>;

const FILE_SCALE: f32 = (1 << FILE_BITS) as f32;

const HEADING: &str = "# The engine's network, trained by `examples/training`. The build expands it into lookup tables.
#
# Each weight is in 4,096ths, and each row starts with its number. `docs/engine.md` describes the layers.
#
# sides, mapping: a line's features are the mapping of the positive part of its two sides' sum.
# pairs: what each pair of a player's shapes adds to its own features, and then to the opponent's.
#   In renju, the player's own section is added to the shared one.
# kernel, gates: the second layer. Each shape has three rows of gates, and both players' are added.
# The dense layers have a row for each input.";

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub sides: [Mapped; NEAR_STATES],
    pub mapping: [Channels; MAPPING],
    /// For every player, then what renju's black and white add.
    pub pairs: [[Features; SHAPE_PAIRS]; 3],
    /// The same for both players, so that swapping the colours only swaps the features.
    pub kernel: [Channels; KERNEL_ROWS],
    /// What each of a player's shapes adds to the gates of its line.
    pub gates: [Gates; ALL_SHAPES.len()],
    pub threat: [Features; LANES],
    pub threat_biases: Features,
    pub region: [Features; LANES],
    pub region_biases: Features,
    pub first: [[Hidden; LANES]; POOLS],
    pub first_biases: [Hidden; SETTINGS],
    pub second: [Hidden; HIDDEN],
    pub second_biases: Hidden,
    pub value: Hidden,
    pub policy: [MoveFeatures; HIDDEN],
    pub policy_biases: MoveFeatures,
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
        scatter(bytemuck::cast_slice_mut(&mut weights.gates), 0.05);
        scatter(bytemuck::cast_slice_mut(&mut weights.threat), 0.2);
        scatter(bytemuck::cast_slice_mut(&mut weights.region), 0.2);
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
        self.kernel = self.kernel.map(|row| row.clamped(GATE_LIMIT));
    }

    /// The rows of `network.txt`, under their headings.
    fn sections(&mut self) -> [(&'static str, Vec<&mut [f32]>); 18] {
        fn rows<const BLOCKS: usize>(rows: &mut [Row<BLOCKS>]) -> Vec<&mut [f32]> {
            rows.iter_mut().map(Row::numbers_mut).collect()
        }
        let [shared, renju_black, renju_white] = &mut self.pairs;
        [
            ("sides", rows(&mut self.sides)),
            ("mapping", rows(&mut self.mapping)),
            ("pairs shared", rows(shared)),
            ("pairs renju-black", rows(renju_black)),
            ("pairs renju-white", rows(renju_white)),
            ("kernel", rows(&mut self.kernel)),
            ("gates", rows(self.gates.as_flattened_mut())),
            ("threat-layer", rows(&mut self.threat)),
            ("threat-biases", vec![self.threat_biases.numbers_mut()]),
            ("region-layer", rows(&mut self.region)),
            ("region-biases", vec![self.region_biases.numbers_mut()]),
            ("head-first", rows(self.first.as_flattened_mut())),
            ("head-first-biases", rows(&mut self.first_biases)),
            ("head-second", rows(&mut self.second)),
            ("head-second-biases", vec![self.second_biases.numbers_mut()]),
            ("head-value", vec![self.value.numbers_mut(), from_mut(&mut self.value_bias)]),
            ("head-policy", rows(&mut self.policy)),
            (
                "head-policy-biases",
                vec![self.policy_biases.numbers_mut(), from_mut(&mut self.shapes_weight)],
            ),
        ]
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        let mut weights = *self;
        for (name, rows) in weights.sections() {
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
        let mut weights = Self::zero();
        for row in weights.sections().into_iter().flat_map(|(_, rows)| rows) {
            let (number, line) = lines.next().context("some rows are missing")?;
            let words: Vec<&str> = line.split_whitespace().skip(1).collect();
            ensure!(words.len() == row.len(), "line {number} should have {} weights", row.len());
            for (weight, word) in row.iter_mut().zip(words) {
                let whole: i32 = word.parse().with_context(|| format!("line {number}"))?;
                *weight = whole as f32 / FILE_SCALE;
            }
        }
        Ok(*weights)
    }
}
