//! The small dense layers that read the pools.

use super::Row;
use super::dense::{layer, turned};
use crate::generated::Aligned;
use crate::generated::network::{
    HEAD_FIRST, HEAD_FIRST_BIASES, HEAD_POLICY, HEAD_POLICY_BIASES, HEAD_SECOND,
    HEAD_SECOND_BIASES, HEAD_VALUE,
};
use crate::geometry::network::{
    EVAL_SCALE, HEAD_BITS, HIDDEN, MOVE_FEATURES, POOLED, POOLS, SETTINGS,
};
use crate::gomoku::{Rule, Stone};
use crate::simd::lanes::Lanes;

/// No value is larger, so none is taken for a proof.
const MAX_VALUE: i64 = 4_000;

static FIRST: Aligned<[[i16; 2 * HIDDEN]; POOLED / 2]> = Aligned(HEAD_FIRST);
static SECOND: Aligned<[[i16; 2 * HIDDEN]; HIDDEN / 2]> = Aligned(HEAD_SECOND);
static POLICY: Aligned<[[i16; 2 * MOVE_FEATURES]; HIDDEN / 2]> = Aligned(HEAD_POLICY);

/// The first layer, which the value and the ranking share.
#[inline(always)]
pub fn hidden<R: Lanes>(
    cpu: R::Cpu,
    pools: &[Row; POOLS],
    rule: Rule,
    turn: Stone,
) -> [i16; HIDDEN] {
    let is_renju_white = rule == Rule::Renju && turn == Stone::O;
    let biases = &HEAD_FIRST_BIASES[if is_renju_white { SETTINGS - 1 } else { rule as usize }];
    layer::<R, HIDDEN>(cpu, pools.as_flattened(), FIRST.0.as_flattened(), biases, 0)
}

/// The position's worth to the player to move.
#[inline(always)]
pub fn value<R: Lanes>(cpu: R::Cpu, hidden: &[i16; HIDDEN]) -> i16 {
    let second = layer::<R, HIDDEN>(cpu, hidden, SECOND.0.as_flattened(), &HEAD_SECOND_BIASES, 0);
    let mut sum = R::repeat(cpu, [0; 2]);
    for lane in (0..HIDDEN).step_by(R::LANES) {
        sum = sum.add_products(R::load(cpu, &second[lane..]), R::load(cpu, &HEAD_VALUE[lane..]));
    }
    let log_odds = i64::from(sum.sum_wide()) + (i64::from(HEAD_VALUE[HIDDEN]) << HEAD_BITS);
    ((log_odds * i64::from(EVAL_SCALE)) >> (2 * HEAD_BITS)).clamp(-MAX_VALUE, MAX_VALUE) as i16
}

/// The weights of a point's features in its score.
#[inline(always)]
pub fn policy<R: Lanes>(cpu: R::Cpu, hidden: &[i16; HIDDEN], turn: Stone) -> [i16; MOVE_FEATURES] {
    let weights = POLICY.0.as_flattened();
    turned(layer::<R, MOVE_FEATURES>(cpu, hidden, weights, &HEAD_POLICY_BIASES, i16::MIN), turn)
}

/// A move's score, from its weighted features and from its shapes alone.
#[inline(always)]
pub fn move_score(learned: i32, by_shapes: i32) -> i32 {
    learned.wrapping_add(by_shapes * i32::from(HEAD_POLICY_BIASES[MOVE_FEATURES])) >> HEAD_BITS
}
