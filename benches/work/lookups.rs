//! Chess lookups: as throughput, as a dependent chain, and with the cache under pressure.

use super::{Job, Random, Way};
use rookfive::chess::{Bitboard, Square, attacks};
use std::hint::black_box;

const QUERIES: usize = 1 << 16;
/// Words of other data, as an engine's hash table and weights are: 16 MB.
const OTHER_DATA: usize = 1 << 21;

#[derive(Clone, Copy)]
pub enum Mode {
    Throughput,
    /// Each query depends on the last answer.
    Chain,
    /// A chain, with four scattered reads of other data beside each query.
    Pressure,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Throughput, Self::Chain, Self::Pressure];

    fn name(self) -> &'static str {
        ["throughput", "chain", "cache pressure"][self as usize]
    }

    /// Runs a lookup, which takes a square's index and the occupied squares, over random queries.
    pub fn way(self, name: &str, lookup: impl Fn(usize, u64) -> u64 + 'static) -> Way {
        let mut random = Random(1);
        let queries: Vec<(u8, u64)> =
            (0..QUERIES).map(|_| (random.bits() as u8, random.bits() & random.bits())).collect();
        let other: Vec<u64> = (0..if let Self::Pressure = self { OTHER_DATA } else { 0 })
            .map(|_| random.bits())
            .collect();
        let linked = move |last: u64, square: u8| {
            (usize::from(square) ^ (last.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize) & 63
        };
        Way::new(name, move || {
            let queries = black_box(&queries).iter();
            match self {
                Self::Throughput => queries.fold(0, |sum: u64, &(square, occupied)| {
                    sum.wrapping_add(black_box(lookup(usize::from(square & 63), occupied)))
                }),
                Self::Chain => queries
                    .fold(0, |last, &(square, occupied)| lookup(linked(last, square), occupied)),
                Self::Pressure => queries.fold(0, |last, &(square, occupied)| {
                    let scattered = occupied.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
                    black_box((1..5).fold(0, |sum, step| {
                        sum ^ other[(scattered * (2 * step + 1)) as usize % OTHER_DATA]
                    }));
                    lookup(linked(last, square), occupied)
                }),
            }
        })
    }
}

#[inline(always)]
fn square(index: usize) -> Square {
    Square::from_index(index & 63).unwrap_or(Square::A1)
}

const A_FILE: u64 = 0x0101_0101_0101_0101;

#[inline(always)]
fn computed_mask(square: usize) -> u64 {
    A_FILE << (square % 8) ^ 0xff << (square & 56)
}

/// Rook attacks with no table and no loop: the nearest blockers come from a subtraction and a bit scan.
#[inline(always)]
fn computed_attacks(square: usize, occupied: u64) -> u64 {
    let (below, rook) = ((1 << square) - 1, 1u64 << square);
    let along = |line: u64| {
        let (lower, upper) = (occupied & line & below, occupied & line & !below);
        line & (upper ^ upper.wrapping_sub(1 << (lower | 1).ilog2()))
    };
    along(A_FILE << (square % 8) ^ rook) | along(0xff << (square & 56) ^ rook)
}

pub fn rook_mask(mode: Mode) -> Job {
    let ways = vec![
        mode.way("table", |index, _| attacks::rook_mask(square(index)).0),
        mode.way("computed", |index, _| computed_mask(index)),
    ];
    Job { name: format!("rook mask, {}", mode.name()), count: QUERIES, ways }
}

pub fn rook_attacks(mode: Mode) -> Job {
    let ways = vec![
        mode.way("table", |index, occupied| attacks::rook(square(index), Bitboard(occupied)).0),
        mode.way("compact", |index, occupied| {
            attacks::compact::rook(square(index), Bitboard(occupied)).0
        }),
        mode.way("computed", computed_attacks),
    ];
    Job { name: format!("rook attacks, {}", mode.name()), count: QUERIES, ways }
}
