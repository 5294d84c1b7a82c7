//! Dense layers on 16-bit lanes.

use crate::geometry::network::{CHANNELS, HEAD_BITS};
use crate::gomoku::Stone;
use crate::simd::lanes::Lanes;

/// Between X's channels first, as the features have them, and the mover's first.
#[inline(always)]
pub fn turned<const N: usize>(rows: [i16; N], turn: Stone) -> [i16; N] {
    let mut turned = [0; _];
    for (index, channels) in turned.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
        *channels = rows.as_chunks().0[index ^ turn as usize];
    }
    turned
}

/// A dense layer, whose outputs are raised to `least`.
#[inline(always)]
pub fn layer<R: Lanes, const OUTPUTS: usize>(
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
