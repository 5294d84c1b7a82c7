//! Steps and rays on the chess board. Squares are numbered from a1 = 0 to h8 = 63.

/// A step as (files, ranks).
pub type Step = (i32, i32);

pub const ROOK: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
pub const BISHOP: [Step; 4] = [(1, 1), (-1, -1), (-1, 1), (1, -1)];
pub const KNIGHT: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The square's name, such as `e4`.
pub fn name(square: usize) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 8), square / 8 + 1)
}

fn step(square: usize, (files, ranks): Step) -> Option<usize> {
    let (file, rank) = (square as i32 % 8 + files, square as i32 / 8 + ranks);
    (file >= 0 && rank >= 0 && file < 8 && rank < 8).then_some((rank * 8 + file) as usize)
}

/// The squares one step away.
pub fn leap(square: usize, steps: &[Step]) -> u64 {
    slide(square, steps, u64::MAX)
}

/// The squares along each ray, up to and including the first occupied one.
pub fn slide(square: usize, steps: &[Step], occupied: u64) -> u64 {
    let mut reached = 0;
    for &direction in steps {
        let mut at = square;
        while let Some(next) = step(at, direction) {
            reached |= 1 << next;
            if occupied >> next & 1 == 1 {
                break;
            }
            at = next;
        }
    }
    reached
}

/// The squares where a piece can shorten this ray: all but its last.
pub fn blocking_squares(square: usize, direction: Step) -> u64 {
    let mut squares = 0;
    let mut at = step(square, direction);
    while let Some(here) = at {
        at = step(here, direction);
        squares |= u64::from(at.is_some()) << here;
    }
    squares
}

/// Every subset of the mask, the empty one first.
pub fn subsets(mask: u64) -> Vec<u64> {
    let mut all = vec![0];
    let mut subset = mask & mask.wrapping_neg();
    while subset != 0 {
        all.push(subset);
        subset = subset.wrapping_sub(mask) & mask;
    }
    all
}

/// Every arrangement of blockers around a slider, as (blockers, attacks).
///
/// The rays are independent, so each is walked alone and the results are combined.
pub fn arrangements(square: usize, steps: &[Step]) -> Vec<(u64, u64)> {
    let mut all = vec![(0, 0)];
    for &direction in steps {
        let mut combined = Vec::new();
        for blockers in subsets(blocking_squares(square, direction)) {
            let attacks = slide(square, &[direction], blockers);
            for &(others, reached) in &all {
                combined.push((others | blockers, reached | attacks));
            }
        }
        all = combined;
    }
    all
}
