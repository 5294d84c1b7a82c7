//! Runs the network's first layer on every line and on every code.

use super::super::file::table;
use super::super::line_scores::{by_side, nearest_first};
use super::{WEIGHTS, rescale};
use crate::codegen::{Number, Table};
use crate::geometry::line_shape::{Side, combinations};
use crate::geometry::network::{
    CHANNELS, FILE_BITS, FIRST_BITS, FIRST_LIVE_CODE, LANES, MAPPING, NEAR_STATES,
};
use crate::geometry::threat::{CODES, SHAPE_PAIRS, Shape, shape_pairs};

const BORDER: usize = 3;

const NEAR: &str = "The state of the four points on one side of a point, as the network sees them.

Indexed by side (0 before the point, 1 after it), then by four two-bit cells in board order,
the first in the low bits: 0 is empty, 1 X, 2 O and 3 the border.";

const LINES: &str =
    "What a line adds to the features of its middle point, in 128ths, indexed by the `near-states`
before and after the point.";

const BY_CODE: &str = "What a player's four shapes add to a point's features, in 128ths.

Indexed by rule (0 outside renju, 1 in it), then by player, then by the number from `codes`.";

/// The distinct sides of a point, each as X and as O sees it.
pub struct NearStates {
    states: Vec<[Side; 2]>,
    /// The state at each index of the table.
    numbers: Vec<u64>,
}

impl NearStates {
    pub fn new() -> Self {
        let mut states = Vec::new();
        let mut numbers = Vec::new();
        for index in 0..2 * 256 {
            let [a, b, c, d] = nearest_first(index);
            // What ends a side matters only in caro, where the codes tell it.
            let side = |own| Side { opponent: false, ..Side::read([a, b, c, d, BORDER], own) };
            let state = [1, 2].map(side);
            if !states.contains(&state) {
                states.push(state);
            }
            numbers.extend(states.iter().position(|&known| known == state).map(|at| at as u64));
        }
        assert_eq!(states.len(), NEAR_STATES);
        Self { states, numbers }
    }

    pub fn table(&self) -> Table {
        by_side("near-states", NEAR, Number::U8, &self.numbers, ['.', 'X', 'O', '#'])
    }

    /// For each state, the one with the colours swapped.
    fn swapped(&self) -> Vec<usize> {
        let find = |&[x, o]: &[Side; 2]| self.states.iter().position(|&state| state == [o, x]);
        self.states.iter().filter_map(find).collect()
    }
}

pub fn line_features(near: &NearStates) -> Table {
    let sides = WEIGHTS.numbers("sides", NEAR_STATES * MAPPING);
    let mapping = WEIGHTS.numbers("mapping", MAPPING * CHANNELS);
    let as_x_sees = |before: usize, after: usize| {
        let mut features = [0; CHANNELS];
        for (unit, weights) in mapping.chunks(CHANNELS).enumerate() {
            let hidden = (sides[before * MAPPING + unit] + sides[after * MAPPING + unit]).max(0);
            for channel in 0..CHANNELS {
                features[channel] += hidden * weights[channel];
            }
        }
        features.map(|feature| rescale(feature, 2 * FILE_BITS, FIRST_BITS))
    };
    let swapped = near.swapped();
    let mut values = Vec::new();
    for before in 0..NEAR_STATES {
        for after in 0..NEAR_STATES {
            values.extend(as_x_sees(before, after));
            values.extend(as_x_sees(swapped[before], swapped[after]));
        }
    }
    table("line-features", LINES, Number::I16, &[NEAR_STATES, NEAR_STATES, LANES], &values)
}

pub fn code_features() -> Table {
    let all = combinations();
    let first_live = all.iter().position(|shapes| shapes.contains(&Shape::Two));
    assert_eq!(first_live, Some(FIRST_LIVE_CODE.into()));

    let section = |role: &str| WEIGHTS.numbers(&format!("pairs {role}"), SHAPE_PAIRS * LANES);
    let shared = section("shared");
    let no_extra = vec![0; shared.len()];
    let mut values = Vec::new();
    for extras in [[&no_extra, &no_extra], [&section("renju-black"), &section("renju-white")]] {
        for (player, extra) in extras.into_iter().enumerate() {
            for &shapes in &all {
                let mut features = [0; LANES];
                for pair in shape_pairs(shapes) {
                    for lane in 0..LANES {
                        features[lane] += shared[pair * LANES + lane] + extra[pair * LANES + lane];
                    }
                }
                // The weights have the player's own channels first.
                features.rotate_left(player * CHANNELS);
                values.extend(features.map(|feature| rescale(feature, FILE_BITS, FIRST_BITS)));
            }
        }
    }
    table("code-features", BY_CODE, Number::I16, &[2, 2, CODES, LANES], &values)
}
