//! The learned evaluation: what a position is worth, and how promising each move looks.
//!
//! A live point's first features are a sum of six table rows. Its second features mix those with its
//! neighbours', and a point with a threat has a third layer. The head reads what is pooled from the board,
//! and gives a value, and weights that rank the moves.
//! Nothing is computed until a position is asked about.

mod dense;
mod features;
mod head;
mod neighbours;
mod pools;
#[cfg(test)]
mod tests;

use super::position::Position;
use crate::Simd;
use crate::geometry::network::{HIDDEN, LANES};
use crate::gomoku::Point;
use crate::simd::lanes::Lanes;
use crate::simd::vector::{Columns, Kernel};
use features::Features;
use pools::Pools;

/// The positions whose values are remembered.
const REMEMBERED: usize = 1 << 13;

/// A move with its score: the logarithm of its odds of being best, times 128, plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub point: Point,
    pub score: i32,
}

/// The network's state in one search. It follows one position.
pub struct Network {
    simd: Simd,
    features: Features,
    pools: Pools,
    /// The hash of the position that the features and `hidden` belong to.
    current: Option<u64>,
    hidden: [i16; HIDDEN],
    /// The high bits of a hash, over its position's value.
    values: Box<[u64]>,
}

impl Network {
    pub fn new(position: &Position) -> Self {
        Self::on(Simd::best(), position)
    }

    fn on(simd: Simd, position: &Position) -> Self {
        Self {
            simd,
            features: Features::new(position),
            pools: Pools::new(),
            current: None,
            hidden: [0; _],
            values: vec![0; REMEMBERED].into(),
        }
    }

    /// The position's worth to the player to move.
    #[inline]
    pub fn value(&mut self, position: &mut Position) -> i32 {
        let tag = position.hash() & !0xffff;
        let slot = position.hash() as usize % REMEMBERED;
        if self.values[slot] & !0xffff != tag {
            let value = self.simd.run(Value { network: self, position });
            self.values[slot] = tag | u64::from(value as u16);
        }
        i32::from(self.values[slot] as i16)
    }

    /// Sets the score of each move.
    #[inline]
    pub fn rank(&mut self, position: &mut Position, moves: &mut [Candidate]) {
        self.simd.run(Ranks { network: self, position, moves });
    }

    /// Brings the features and the head's first layer up to date.
    #[inline(always)]
    fn refresh<R: Lanes>(&mut self, cpu: R::Cpu, position: &mut Position) {
        if self.current != Some(position.hash()) {
            self.current = Some(position.hash());
            self.features.follow::<R>(cpu, position);
            let pools = self.pools.of::<R>(cpu, position, &self.features);
            self.hidden = head::hidden::<R>(cpu, &pools, position.lines.rule, position.turn);
        }
    }
}

type Row = [i16; LANES];

struct Value<'a> {
    network: &'a mut Network,
    position: &'a mut Position,
}

impl Kernel for Value<'_> {
    type Output = i16;

    #[inline(always)]
    fn run<R: Columns>(self, cpu: R::Cpu) -> i16 {
        self.network.refresh::<R::Signed>(cpu, self.position);
        head::value::<R::Signed>(cpu, &self.network.hidden)
    }
}

struct Ranks<'a> {
    network: &'a mut Network,
    position: &'a mut Position,
    moves: &'a mut [Candidate],
}

impl Kernel for Ranks<'_> {
    type Output = ();

    #[inline(always)]
    fn run<R: Columns>(self, cpu: R::Cpu) {
        let Self { network, position, moves } = self;
        network.refresh::<R::Signed>(cpu, position);
        let weights = head::policy::<R::Signed>(cpu, &network.hidden, position.turn);
        for Candidate { point, score } in moves {
            let learned = if network.features.is_live(*point) {
                let around = network.features.around(*point);
                neighbours::weighed::<R::Signed>(cpu, around, position.shapes(*point), &weights)
            } else {
                0
            };
            *score = head::move_score(learned, position.move_score(*point));
        }
    }
}
