//! Steps and rays on the chess board. Squares are numbered from a1 = 0 to h8 = 63.

#[derive(Clone, Copy)]
pub struct Step {
    files: i32,
    ranks: i32,
}

impl Step {
    fn from(self, square: usize) -> Option<usize> {
        let file = square as i32 % 8 + self.files;
        let rank = square as i32 / 8 + self.ranks;
        if file < 0 || rank < 0 || file > 7 || rank > 7 {
            return None;
        }
        Some((rank * 8 + file) as usize)
    }
}

const fn step(files: i32, ranks: i32) -> Step {
    Step { files, ranks }
}

pub const ROOK: [Step; 4] = [step(1, 0), step(-1, 0), step(0, 1), step(0, -1)];
pub const BISHOP: [Step; 4] = [step(1, 1), step(-1, -1), step(-1, 1), step(1, -1)];
pub const KING: [Step; 8] =
    [ROOK[0], ROOK[1], ROOK[2], ROOK[3], BISHOP[0], BISHOP[1], BISHOP[2], BISHOP[3]];
#[rustfmt::skip]
pub const KNIGHT: [Step; 8] = [
    step(1, 2), step(2, 1), step(2, -1), step(1, -2),
    step(-1, -2), step(-2, -1), step(-2, 1), step(-1, 2),
];
pub const WHITE_PAWN: [Step; 2] = [step(-1, 1), step(1, 1)];
pub const BLACK_PAWN: [Step; 2] = [step(-1, -1), step(1, -1)];

/// The square's name, such as `e4`.
pub fn name(square: usize) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 8), square / 8 + 1)
}

/// The squares of a set, from a1 upward.
pub fn squares(mut set: u64) -> Vec<usize> {
    let mut squares = Vec::new();
    while set != 0 {
        squares.push(set.trailing_zeros() as usize);
        set &= set - 1;
    }
    squares
}

/// The squares one step away.
pub fn leap(square: usize, steps: &[Step]) -> u64 {
    slide(square, steps, u64::MAX)
}

/// The squares along each ray, up to and including the first occupied one.
pub fn slide(square: usize, steps: &[Step], occupied: u64) -> u64 {
    let mut reached = 0;
    for &step in steps {
        let mut at = square;
        while let Some(next) = step.from(at) {
            reached |= 1 << next;
            if occupied >> next & 1 == 1 {
                break;
            }
            at = next;
        }
    }
    reached
}

/// The squares where a piece can shorten these rays: all but the last of each.
pub fn blocking_squares(square: usize, steps: &[Step]) -> u64 {
    let mut squares = 0;
    for &step in steps {
        let mut at = step.from(square);
        while let Some(here) = at {
            at = step.from(here);
            squares |= u64::from(at.is_some()) << here;
        }
    }
    squares
}

/// Every subset of the mask, in ascending order.
pub fn subsets(mask: u64) -> Vec<u64> {
    let mut all = vec![0];
    let mut subset = mask & mask.wrapping_neg();
    while subset != 0 {
        all.push(subset);
        subset = subset.wrapping_sub(mask) & mask;
    }
    all
}

/// Some blockers around a slider, and what it then attacks.
#[derive(Clone, Copy)]
pub struct Arrangement {
    pub blockers: u64,
    pub attacks: u64,
}

/// Every arrangement of blockers around a slider.
///
/// The rays are independent, so each is walked alone and the results are combined.
pub fn arrangements(square: usize, steps: &[Step]) -> Vec<Arrangement> {
    let mut all = vec![Arrangement { blockers: 0, attacks: 0 }];
    for &step in steps {
        let mut combined = Vec::new();
        for blockers in subsets(blocking_squares(square, &[step])) {
            let attacks = slide(square, &[step], blockers);
            for others in &all {
                combined.push(Arrangement {
                    blockers: others.blockers | blockers,
                    attacks: others.attacks | attacks,
                });
            }
        }
        all = combined;
    }
    all
}
