//! The first layer and the gates as tables, as the build makes them, and their gradients back to the weights.

use super::row::Row;
use super::samples::Sample;
use super::weights::{Features, Gates, Mapped, Weights};
use rookfive::geometry::line_shape::combinations;
use rookfive::geometry::network::{GATE_LIMIT, GATES, NEAR_STATES};
use rookfive::geometry::threat::{ALL_SHAPES, CODES, pair_rank, shape_pairs};
use std::array;
use std::iter::once;
use std::mem::replace;

const LINES: usize = NEAR_STATES * (NEAR_STATES + 1) / 2;
const ROLE_CODES: usize = 3 * CODES;
pub const SHAPES: usize = ALL_SHAPES.len();

/// Features, or their gradients.
pub struct Tables {
    pub lines: Vec<Features>,
    /// For the mover and for the opponent.
    pub codes: [Vec<Features>; 2],
    /// By the mover's shape on a line, and then by the opponent's.
    pub gates: Vec<[Gates; SHAPES]>,
}

impl Tables {
    pub fn zero() -> Self {
        Self {
            lines: vec![Row::ZERO; LINES],
            codes: [0; 2].map(|_| vec![Row::ZERO; ROLE_CODES]),
            gates: vec![[[Row::ZERO; GATES]; SHAPES]; SHAPES],
        }
    }
}

/// A line that some sample has, with the ranks of it and of its twin in the other colours.
struct Line {
    sides: [usize; 2],
    rank: usize,
    swapped_rank: usize,
}

/// A code that some sample has.
struct Code {
    index: usize,
    role: usize,
    pairs: [usize; 6],
}

impl Code {
    /// The sections of the weights that it draws on.
    fn sections(&self) -> impl Iterator<Item = usize> {
        once(0).chain((self.role > 0).then_some(self.role))
    }
}

pub struct Expansion {
    lines: Vec<Line>,
    codes: Vec<Code>,
}

impl Expansion {
    pub fn new<'a>(
        samples: impl Iterator<Item = &'a Sample>,
        swapped: [usize; NEAR_STATES],
    ) -> Self {
        let mut is_used = vec![false; ROLE_CODES];
        for point in samples.flat_map(|sample| &sample.points) {
            point.codes.iter().for_each(|&code| is_used[usize::from(code)] = true);
        }
        let all = combinations();
        let code =
            |index| Code { index, role: index / CODES, pairs: shape_pairs(all[index % CODES]) };
        let line = |a, b| Line {
            sides: [a, b],
            rank: pair_rank(a, b),
            swapped_rank: pair_rank(swapped[a], swapped[b]),
        };
        Self {
            lines: (0..NEAR_STATES).flat_map(|b| (0..=b).map(move |a| line(a, b))).collect(),
            codes: (0..ROLE_CODES).filter(|&index| is_used[index]).map(code).collect(),
        }
    }

    pub fn forward(&self, weights: &Weights, tables: &mut Tables) {
        let mapped = |line: &Line| hidden(weights, line).times(&weights.mapping);
        let channels: Vec<_> = self.lines.iter().map(mapped).collect();
        for line in &self.lines {
            tables.lines[line.rank] =
                Row::joined([channels[line.rank], channels[line.swapped_rank]]);
        }
        for code in &self.codes {
            let mut features = Features::ZERO;
            for section in code.sections() {
                code.pairs.iter().for_each(|&pair| features += weights.pairs[section][pair]);
            }
            tables.codes[0][code.index] = features;
            tables.codes[1][code.index] = features.with_halves_swapped();
        }
        for (row, mover) in tables.gates.iter_mut().zip(&weights.gates) {
            for (gates, opponent) in row.iter_mut().zip(&weights.gates) {
                let sum = |gate: usize| mover[gate] + opponent[gate].with_halves_swapped();
                *gates = array::from_fn(|gate| sum(gate).clamped(GATE_LIMIT));
            }
        }
    }

    /// Moves the gradients of the tables on to those of the weights.
    pub fn backward(&self, weights: &Weights, tables: &mut Tables, gradients: &mut Weights) {
        for line in &self.lines {
            let [own, _] = tables.lines[line.rank].halves();
            let [_, swapped] = tables.lines[line.swapped_rank].halves();
            let hidden = hidden(weights, line);
            let before = hidden.back(&weights.mapping, &mut gradients.mapping, own + swapped);
            line.sides.iter().for_each(|&side| gradients.sides[side] += before.through(hidden));
        }
        tables.lines.fill(Row::ZERO);
        for code in &self.codes {
            let [mover, opponent] =
                tables.codes.each_mut().map(|table| replace(&mut table[code.index], Row::ZERO));
            let gradient = mover + opponent.with_halves_swapped();
            for section in code.sections() {
                code.pairs.iter().for_each(|&pair| gradients.pairs[section][pair] += gradient);
            }
        }
        for (mover, row) in tables.gates.iter_mut().enumerate() {
            for (opponent, gates) in row.iter_mut().enumerate() {
                for (gate, gradient) in replace(gates, [Row::ZERO; _]).into_iter().enumerate() {
                    gradients.gates[mover][gate] += gradient;
                    gradients.gates[opponent][gate] += gradient.with_halves_swapped();
                }
            }
        }
    }
}

fn hidden(weights: &Weights, line: &Line) -> Mapped {
    let [before, after] = line.sides;
    (weights.sides[before] + weights.sides[after]).rectified()
}
