//! Where an entry sits in its table. The generator and the lookups both call these.

/// The distance between the offsets of two rows, on a gomoku board of any size.
///
/// A point's offset is `row * STRIDE + column`. The window tables hold such offsets.
pub const STRIDE: usize = 32;
/// The largest side of a gomoku board.
pub const MAX_SIDE: usize = 26;
/// The chess board's a-file.
pub const A_FILE: u64 = 0x0101_0101_0101_0101;

/// Multiplying by this gathers files b to g of a rank or diagonal into the top six bits.
pub const RANK_GATHER: u64 = A_FILE << 1;
/// Multiplying by this gathers ranks 2 to 7 of the a-file into the top six bits.
pub const FILE_GATHER: u64 = 0x0080_4020_1008_0400;

/// The slot, of 64, for the blockers on one line.
#[inline(always)]
pub const fn line_slot(blockers: u64, multiplier: u64) -> usize {
    (blockers.wrapping_mul(multiplier) >> 58) as usize
}

/// How many five-square windows fit on a board of this side.
#[inline]
pub const fn window_count(side: usize) -> usize {
    2 * side * (side - 4) + 2 * (side - 4) * (side - 4)
}
