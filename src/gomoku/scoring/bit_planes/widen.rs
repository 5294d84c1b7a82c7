//! Turns a tile's bit planes into rows of 16-bit numbers.
//!
//! Four planes transpose into a nibble for each point, and a byte shuffle maps nibbles to flags.
//! Register `n` of eight then holds row `n` in its low bytes and row `n + 8` in its high bytes.

use super::sheet::{Part, Place, Sheet};
use super::{ByteTable, byte_table, logic::Line};
use crate::generated::bit_planes::{HEAVY_FLAGS, TRANSPOSE_MASKS};
use crate::simd::vector::{Bits, Columns};

// Constants rather than statics, so that they fold into the code in any crate that inlines it.
const HEAVY: ByteTable = byte_table(&HEAVY_FLAGS);
const MASKS: [u16; 4] = TRANSPOSE_MASKS;

#[inline(always)]
pub fn store_values<R: Columns>(value: [Bits<R>; 5], place: Place, sheet: &mut impl Sheet) {
    let low = nibbles([value[0], value[1]], [value[2], value[3]]);
    for (row, low) in low.into_iter().enumerate() {
        let sixteens = value[4].0.shift_down(row as i32).masked(0x0101).shift_up(4);
        let [lower, upper] = split(low.or(sixteens));
        sheet.store(Part::Values, place, row, lower);
        sheet.store(Part::Values, place, row + 8, upper);
    }
}

#[inline(always)]
pub fn store_flags<R: Columns>(
    lines: &[Line<R>; 4],
    light: R,
    place: Place,
    sheet: &mut impl Sheet,
) {
    let heavy = R::load(light.cpu(), [&HEAVY, &HEAVY]);
    let light_codes =
        [nibbles(lines[0].light, lines[1].light), nibbles(lines[2].light, lines[3].light)];
    let heavy_codes =
        [nibbles(lines[0].heavy, lines[1].heavy), nibbles(lines[2].heavy, lines[3].heavy)];
    for row in 0..8 {
        let thousands =
            split(heavy.look_up(heavy_codes[0][row]).add(heavy.look_up(heavy_codes[1][row])));
        let first = split(light.look_up(light_codes[0][row]));
        let second = split(light.look_up(light_codes[1][row]));
        for half in 0..2 {
            // Half of the heavy flags always fits, so only the last addition can saturate.
            let halved = thousands[half].multiply(R::splat(light.cpu(), 500));
            let flags = halved.add(first[half]).add(second[half]).saturating_add(halved);
            sheet.store(Part::Flags, place, row + 8 * half, flags);
        }
    }
}

/// Transposes two two-bit numbers into a byte for each point, the second in bits 2 and 3.
#[inline(always)]
fn nibbles<R: Columns>(first: [Bits<R>; 2], second: [Bits<R>; 2]) -> [R; 8] {
    let [a, b] = exchange(first[0].0, first[1].0, 0);
    let [c, d] = exchange(second[0].0, second[1].0, 0);
    let [a, c] = exchange(a, c, 1);
    let [b, d] = exchange(b, d, 1);
    let mut rows = [a, b, c, d, a.shift_down(4), b.shift_down(4), c.shift_down(4), d.shift_down(4)];
    for row in &mut rows {
        *row = row.masked(MASKS[2]);
    }
    rows
}

/// Swaps the high halves of `low`'s bit groups with the low halves of `high`'s.
#[inline(always)]
fn exchange<R: Columns>(low: R, high: R, stage: usize) -> [R; 2] {
    let difference = low.shift_down(1 << stage).xor(high).masked(MASKS[stage]);
    [low.xor(difference.shift_up(1 << stage)), high.xor(difference)]
}

/// The low and the high byte of each lane.
#[inline(always)]
fn split<R: Columns>(bytes: R) -> [R; 2] {
    [bytes.masked(MASKS[3]), bytes.shift_down(8)]
}
