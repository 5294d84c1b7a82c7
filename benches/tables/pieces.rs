//! Generated lookups for shogi and xiangqi, beside the fastest table-free code that we could write.
//!
//! Both boards have nine columns, and a square is `row * 9 + column`.

use crate::work::Job;
use crate::work::lookups::Mode;
use crate::work::wide::Queries;

use compiled::pieces as generated;

const RANK: u128 = (1 << 9) - 1;

const fn board(rows: usize) -> u128 {
    (1 << (9 * rows)) - 1
}

const fn a_file(rows: usize) -> u128 {
    board(rows) / RANK
}

/// The squares of a line from the nearest blocker below a square to the nearest above it.
#[inline(always)]
fn between_blockers(line: u128, below: u128, blockers: u128) -> u128 {
    let upper = blockers & !below;
    let lower = 1 << (blockers & below | 1).ilog2();
    line & (upper ^ upper.wrapping_sub(lower))
}

/// The same on one rank, which fits a narrow word.
#[inline(always)]
fn between_on_rank(below: u32, blockers: u32) -> u32 {
    let upper = blockers & !below;
    let lower = 1 << (blockers & below | 1).ilog2();
    RANK as u32 & (upper ^ upper.wrapping_sub(lower))
}

/// A rook's attacks, or with `HOPS` what it would attack behind its first blockers.
#[inline(always)]
fn ride<const ROWS: usize, const HOPS: bool>(square: usize, occupied: u128) -> u128 {
    let column = square % 9;
    let rank_start = square - column;
    let piece = 1 << square;
    let others = occupied & !piece;

    let file = a_file(ROWS) << column;
    let mut upright = between_blockers(file, piece - 1, others & file);
    let rank_blockers = (others >> rank_start & RANK) as u32;
    let mut across = between_on_rank((1 << column) - 1, rank_blockers);
    if HOPS {
        upright ^= between_blockers(file, piece - 1, others & file & !upright);
        across ^= between_on_rank((1 << column) - 1, rank_blockers & !across);
    }
    (upright | u128::from(across) << rank_start) & !piece
}

#[inline(always)]
fn lame_horse(square: usize, occupied: u128) -> u128 {
    const BOARD: u128 = board(10);
    const NOT_A: u128 = BOARD ^ a_file(10);
    const NOT_I: u128 = BOARD ^ a_file(10) << 8;
    let piece = 1 << square;
    let east = piece << 1 & NOT_A & !occupied;
    let west = piece >> 1 & NOT_I & !occupied;
    let north = piece << 9 & !occupied;
    let south = piece >> 9 & !occupied;
    let rightward = (north | east) << 10 | (south | east) >> 8;
    let leftward = (north | west) << 8 | (south | west) >> 10;
    rightward & NOT_A | leftward & NOT_I
}

pub fn jobs(mode: Mode) -> [Job; 3] {
    let shogi = Queries::<81>::random(mode);
    let xiangqi = Queries::<90>::random(mode);
    let rook = vec![
        shogi.way("table", generated::shogi_rook_attacks),
        shogi.way("computed", ride::<9, false>),
    ];
    let cannon = vec![
        xiangqi.way("table", generated::cannon_attacks),
        xiangqi.way("computed", ride::<10, true>),
    ];
    let horse =
        vec![xiangqi.way("table", generated::horse_attacks), xiangqi.way("computed", lame_horse)];
    [
        shogi.job("9x9 rook", rook),
        xiangqi.job("9x10 cannon", cannon),
        xiangqi.job("9x10 lame horse", horse),
    ]
}
