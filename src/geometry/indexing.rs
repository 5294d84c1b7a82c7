//! Where an entry sits in its table. The generator and the lookups both call these.

/// The distance between rows of gomoku offsets, the same for every board size.
pub const STRIDE: usize = 32;
/// The largest side of a gomoku board.
pub const MAX_SIDE: usize = 26;
/// The chess board's a-file.
pub const A_FILE: u64 = 0x0101_0101_0101_0101;

/// The slot of a slider's attacks, given its square's `[mask, multiplier, shift, start]`.
#[inline(always)]
pub const fn magic_slot(magic: &[u64; 4], occupied: u64) -> usize {
    let [mask, multiplier, shift, start] = *magic;
    (((occupied & mask).wrapping_mul(multiplier) >> shift) + start) as usize
}

/// Gathers files b to g of a rank or diagonal into six bits.
#[inline(always)]
pub const fn across_slot(line: u64) -> usize {
    (line.wrapping_mul(A_FILE << 1) >> 58) as usize
}

/// Gathers ranks 2 to 7 of the a-file into six bits.
#[inline(always)]
pub const fn upright_slot(occupied: u64) -> usize {
    const C2_TO_H7: u64 = 0x0080_4020_1008_0400;
    ((occupied & A_FILE).wrapping_mul(C2_TO_H7) >> 58) as usize
}

/// How many five-square windows fit on a board of this side.
#[inline]
pub const fn window_count(side: usize) -> usize {
    2 * side * (side - 4) + 2 * (side - 4) * (side - 4)
}
