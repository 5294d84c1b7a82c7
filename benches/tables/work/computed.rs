//! Chess geometry with no table and no loop: what the lookups have to beat.

const A_FILE: u64 = 0x0101_0101_0101_0101;
const H_FILE: u64 = A_FILE << 7;
const RISING: u64 = 0x8040_2010_0804_0201;
const FALLING: u64 = 0x0102_0408_1020_4080;

#[inline(always)]
fn file(square: usize) -> u64 {
    A_FILE << (square % 8)
}

#[inline(always)]
fn rank(square: usize) -> u64 {
    0xff << (square & 56)
}

/// A long diagonal, moved up by this many ranks, or down.
#[inline(always)]
fn raised(diagonal: u64, ranks: isize) -> u64 {
    diagonal << (8 * ranks.max(0)) >> (8 * (-ranks).max(0))
}

#[inline(always)]
fn rising(square: usize) -> u64 {
    raised(RISING, (square / 8) as isize - (square % 8) as isize)
}

#[inline(always)]
fn falling(square: usize) -> u64 {
    raised(FALLING, (square / 8 + square % 8) as isize - 7)
}

/// The attacks along one line: the nearest blockers come from a subtraction and a bit scan.
#[inline(always)]
fn along(line: u64, square: usize, occupied: u64) -> u64 {
    let slider = 1u64 << square;
    let others = line ^ slider;
    let lower = occupied & others & (slider - 1);
    let upper = occupied & others & !(slider - 1);
    others & (upper ^ upper.wrapping_sub(1 << (lower | 1).ilog2()))
}

/// The attacks along a line with one square on each rank, where a byte swap turns the line round.
#[inline(always)]
fn across_ranks(line: u64, square: usize, occupied: u64) -> u64 {
    let slider = 1u64 << square;
    let others = line ^ slider;
    let up = (occupied & others).wrapping_sub(slider);
    let down = (occupied & others).swap_bytes().wrapping_sub(slider.swap_bytes());
    others & (up ^ down.swap_bytes())
}

#[inline(always)]
pub fn rook_mask(square: usize) -> u64 {
    file(square) ^ rank(square)
}

#[inline(always)]
pub fn rook(square: usize, occupied: u64) -> u64 {
    across_ranks(file(square), square, occupied) | along(rank(square), square, occupied)
}

#[inline(always)]
pub fn bishop(square: usize, occupied: u64) -> u64 {
    across_ranks(rising(square), square, occupied) | across_ranks(falling(square), square, occupied)
}

#[inline(always)]
pub fn queen(square: usize, occupied: u64) -> u64 {
    rook(square, occupied) | bishop(square, occupied)
}

/// The knight's jumps from c3, moved to its square, less those that wrap round the board.
#[inline(always)]
pub fn knight(square: usize) -> u64 {
    const FROM_C3: u128 = 0x0a_1100_110a;
    let near = if square % 8 < 4 { !(H_FILE | H_FILE >> 1) } else { !(A_FILE | A_FILE << 1) };
    (FROM_C3 << square >> 18) as u64 & near
}

#[inline(always)]
pub fn between(a: usize, b: usize) -> u64 {
    let span = (u64::MAX << a) ^ (u64::MAX << b);
    let through = |line: u64| if line >> b & 1 == 1 { line } else { 0 };
    let line = through(file(a)) | through(rank(a)) | through(rising(a)) | through(falling(a));
    line & span & span.wrapping_sub(1)
}
