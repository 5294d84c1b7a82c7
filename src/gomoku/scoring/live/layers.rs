//! Every point's score along each direction, and the merging of the four into its final score.

use crate::geometry::indexing::{MAX_SIDE, STRIDE};
use crate::gomoku::scoring::Scores;
use crate::gomoku::{Direction, Plane};
#[cfg(x86_vectors)]
use crate::simd::{avx2, avx2::Avx2, vector::Columns, vector::Register};
use core::array;

/// How far along a line a stone changes scores.
pub const REACH: usize = 4;
/// The rows, and the columns, that a stone changes.
pub const SPAN: usize = 2 * REACH + 1;
/// The columns that are merged at once.
pub const LANES: usize = 16;
/// Where `a1` is in a layer, which leaves room to write past every edge of the board.
pub const ORIGIN: usize = (REACH + 1) * STRIDE;
const AREA: usize = ORIGIN + (MAX_SIDE + REACH + 1) * STRIDE;

/// One point's score along one line, for X and for O.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Entry {
    pub flags: [u16; 2],
    pub values: [u8; 2],
}

/// Every point's score along one direction, as if that point were vacant.
#[derive(Clone)]
#[repr(align(64))]
struct Layer {
    flags: [[u16; 2]; AREA],
    values: [[u8; 2]; AREA],
}

#[derive(Clone)]
pub struct Layers([Layer; 4]);

impl Layers {
    pub const BLANK: Self =
        Self([const { Layer { flags: [[0; 2]; AREA], values: [[0; 2]; AREA] } }; 4]);

    /// Gives blank layers the values of an empty board.
    #[inline(always)]
    pub fn start_empty(&mut self, directions: &[[[u8; SPAN]; SPAN]; 4], side: usize) {
        for (layer, values) in self.0.iter_mut().zip(directions) {
            stretch(values, side, &mut layer.values[ORIGIN..], |value| [value; 2]);
        }
    }

    /// Writes the entry at `first + further`. A constant `further` becomes part of the address.
    #[inline(always)]
    pub fn set(&mut self, direction: Direction, first: usize, further: usize, entry: Entry) {
        let layer = &mut self.0[direction as usize];
        layer.flags[first..][further] = entry.flags;
        layer.values[first..][further] = entry.values;
    }

    /// Merges sixteen points, in loops that compilers vectorise.
    #[inline(always)]
    pub fn merge(&self, offset: usize, vacant: &Plane<u16>, scores: &mut Scores) {
        let mut flags = [0u16; 2 * LANES];
        let mut values = [0u8; 2 * LANES];
        for layer in &self.0 {
            let layer_flags = layer.flags[ORIGIN + offset..][..LANES].as_flattened();
            let layer_values = layer.values[ORIGIN + offset..][..LANES].as_flattened();
            for lane in 0..2 * LANES {
                flags[lane] = flags[lane].saturating_add(layer_flags[lane]);
                values[lane] = values[lane].max(layer_values[lane]);
            }
        }
        let vacant: [u16; LANES] = array::from_fn(|lane| vacant.as_slice()[offset + lane]);
        for player in 0..2 {
            let row: [u16; LANES] = array::from_fn(|lane| flags[2 * lane + player] & vacant[lane]);
            scores.flags[player].as_mut_slice()[offset..][..LANES].copy_from_slice(&row);
            let row: [u16; LANES] =
                array::from_fn(|lane| u16::from(values[2 * lane + player]) & vacant[lane]);
            scores.values[player].as_mut_slice()[offset..][..LANES].copy_from_slice(&row);
        }
    }

    /// The twin of [`merge`](Self::merge), in two thirds of the instructions that the compiler finds.
    #[cfg(x86_vectors)]
    #[inline(always)]
    pub fn merge_with_avx2(
        &self,
        cpu: avx2::Cpu,
        offset: usize,
        vacant: &Plane<u16>,
        scores: &mut Scores,
    ) {
        let at = ORIGIN + offset;
        let [mut left, mut right, mut values] = [Avx2::splat(cpu, 0); 3];
        for layer in &self.0 {
            let flags = layer.flags[at..].as_flattened();
            left = left.saturating_add(Avx2::read(cpu, flags));
            right = right.saturating_add(Avx2::read(cpu, &flags[LANES..]));
            values = values.max_bytes(Avx2::read_bytes(cpu, layer.values[at..].as_flattened()));
        }
        let vacant = Avx2::read(cpu, &vacant.as_slice()[offset..]);
        let flags = left.unzip(right);
        let values = values.and(vacant);
        let values = [values.masked(0xff), values.shift_down(8)];
        for player in 0..2 {
            flags[player].and(vacant).write(&mut scores.flags[player].as_mut_slice()[offset..]);
            values[player].write(&mut scores.values[player].as_mut_slice()[offset..]);
        }
    }
}

/// Spreads a 9×9 board over a larger one, by repeating its middle row and its middle column.
/// What lies beyond the last column is overwritten too.
#[inline(always)]
pub fn stretch<T: Copy>(
    small: &[[u8; SPAN]; SPAN],
    side: usize,
    points: &mut [T],
    widen: impl Fn(u8) -> T,
) {
    for (number, row) in points.as_chunks_mut::<STRIDE>().0[..side].iter_mut().enumerate() {
        let small = &small[number.min(REACH).max((number + SPAN).saturating_sub(side))];
        let edge = |from: usize| -> [T; REACH] { array::from_fn(|at| widen(small[from + at])) };
        *row = [widen(small[REACH]); STRIDE];
        row[..REACH].copy_from_slice(&edge(0));
        row[side - REACH..side].copy_from_slice(&edge(REACH + 1));
    }
}
