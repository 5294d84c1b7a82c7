//! The small dense layers that read the whole board's features.

use super::Totals;
use crate::generated::Aligned;
use crate::generated::network::{
    HEAD_FIRST, HEAD_FIRST_BIASES, HEAD_POLICY, HEAD_POLICY_BIASES, HEAD_SECOND,
    HEAD_SECOND_BIASES, HEAD_VALUE,
};
use crate::geometry::network::{CHANNELS, EVAL_SCALE, HEAD_BITS, HIDDEN, SETTINGS, TOTALS};
use crate::gomoku::{Rule, Stone};
use crate::simd::lanes::Lanes;

/// No value is larger, so none is taken for a proof.
const MAX_VALUE: i64 = 4_000;

static FIRST: Aligned<[[i16; 2 * HIDDEN]; TOTALS / 2]> = Aligned(HEAD_FIRST);
static SECOND: Aligned<[[i16; 2 * HIDDEN]; HIDDEN / 2]> = Aligned(HEAD_SECOND);
static POLICY: Aligned<[[i16; 2 * TOTALS]; HIDDEN / 2]> = Aligned(HEAD_POLICY);

/// The first layer, which the value and the ranking share.
#[inline(always)]
pub fn hidden<R: Lanes>(cpu: R::Cpu, totals: Totals, rule: Rule, turn: Stone) -> [i16; HIDDEN] {
    let is_renju_white = rule == Rule::Renju && turn == Stone::O;
    let biases = &HEAD_FIRST_BIASES[if is_renju_white { SETTINGS - 1 } else { rule as usize }];
    layer::<R, HIDDEN>(cpu, &turned(totals, turn), FIRST.0.as_flattened(), biases, 0)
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
pub fn policy<R: Lanes>(cpu: R::Cpu, hidden: &[i16; HIDDEN], turn: Stone) -> Totals {
    let weights = POLICY.0.as_flattened();
    turned(layer::<R, TOTALS>(cpu, hidden, weights, &HEAD_POLICY_BIASES, i16::MIN), turn)
}

/// A move's score, from its weighted features and from its shapes alone.
#[inline(always)]
pub fn move_score(learned: i32, by_shapes: i32) -> i32 {
    learned.wrapping_add(by_shapes * i32::from(HEAD_POLICY_BIASES[TOTALS])) >> HEAD_BITS
}

/// Between X's channels first, as the features have them, and the mover's first.
#[inline(always)]
fn turned(totals: Totals, turn: Stone) -> Totals {
    let mut turned = [0; _];
    for (index, channels) in turned.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
        *channels = totals.as_chunks().0[index ^ turn as usize];
    }
    turned
}

/// A dense layer, whose outputs are raised to `least`.
#[inline(always)]
fn layer<R: Lanes, const OUTPUTS: usize>(
    cpu: R::Cpu,
    inputs: &[i16],
    weights: &[i16],
    biases: &[i16],
    least: i16,
) -> [i16; OUTPUTS] {
    let mut sums = [0; OUTPUTS];
    // Two registers of sums share each pair of inputs.
    for output in (0..OUTPUTS).step_by(R::LANES) {
        let mut low = R::repeat(cpu, [0; 2]);
        let mut high = low;
        for (&pair, row) in inputs.as_chunks().0.iter().zip(weights.chunks_exact(2 * OUTPUTS)) {
            let pair = R::repeat(cpu, pair);
            low = low.add_products(pair, R::load(cpu, &row[2 * output..]));
            high = high.add_products(pair, R::load(cpu, &row[2 * output + R::LANES..]));
        }
        low.store_wide(&mut sums[output..]);
        high.store_wide(&mut sums[output + R::LANES / 2..]);
    }
    let mut outputs = [0; OUTPUTS];
    for ((output, sum), &bias) in outputs.iter_mut().zip(sums).zip(biases) {
        *output =
            ((sum >> HEAD_BITS) + i32::from(bias)).clamp(least.into(), i16::MAX.into()) as i16;
    }
    outputs
}
