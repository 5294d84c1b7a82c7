//! NEON: eight gomoku columns.

use super::vector::{Columns, Register};
use core::arch::aarch64::*;

/// This module is compiled only for targets that have the instructions, so the proof is empty.
type Cpu = ();

#[derive(Clone, Copy)]
pub struct Neon(uint16x8_t);

impl Register for Neon {
    type Cpu = Cpu;

    intrinsics! {
        fn cpu(self) -> Cpu {}
        fn not(self) -> Self { Self(vmvnq_u16(self.0)) }
        fn and(self, other: Self) -> Self { Self(vandq_u16(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(vorrq_u16(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(veorq_u16(self.0, other.0)) }
    }
}

impl Columns for Neon {
    #[cfg(feature = "engine")]
    type Signed = NeonLanes;
    const COLUMNS: usize = 8;
    const PLAYERS: usize = 1;

    intrinsics! {
        fn load(_: Cpu, players: [&[u16]; 2]) -> Self { Self(vld1q_u16(players[0][..8].as_ptr())) }
        fn store(self, players: [&mut [u16]; 2]) { vst1q_u16(players[0][..8].as_mut_ptr(), self.0) }
        fn splat(_: Cpu, lane: u16) -> Self { Self(vdupq_n_u16(lane)) }
        fn shift_up(self, bits: i32) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(bits as i16))) }
        fn shift_down(self, bits: i32) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(-bits as i16))) }
        fn add(self, other: Self) -> Self { Self(vaddq_u16(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(vqaddq_u16(self.0, other.0)) }
        fn multiply(self, other: Self) -> Self { Self(vmulq_u16(self.0, other.0)) }
        fn look_up(self, indices: Self) -> Self {
            Self(vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(self.0), vreinterpretq_u8_u16(indices.0))))
        }
    }
}

#[cfg(feature = "engine")]
#[derive(Clone, Copy)]
pub struct NeonLanes(int16x8_t);

#[cfg(feature = "engine")]
impl super::lanes::Lanes for NeonLanes {
    type Cpu = Cpu;
    const LANES: usize = 8;

    intrinsics! {
        fn load(_: Cpu, lanes: &[i16]) -> Self { Self(vld1q_s16(lanes[..8].as_ptr())) }
        fn store(self, lanes: &mut [i16]) { vst1q_s16(lanes[..8].as_mut_ptr(), self.0) }
        fn repeat(_: Cpu, pair: [i16; 2]) -> Self { Self(vreinterpretq_s16_s32(vdupq_n_s32(super::lanes::join(pair)))) }
        fn add(self, other: Self) -> Self { Self(vaddq_s16(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(vqaddq_s16(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(vminq_s16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(vmaxq_s16(self.0, other.0)) }
        fn scale(self, fractions: Self) -> Self { Self(vqrdmulhq_s16(self.0, fractions.0)) }
        fn add_products(self, first: Self, second: Self) -> Self {
            let low = vmull_s16(vget_low_s16(first.0), vget_low_s16(second.0));
            let pairs = vpaddq_s32(low, vmull_high_s16(first.0, second.0));
            Self(vreinterpretq_s16_s32(vaddq_s32(vreinterpretq_s32_s16(self.0), pairs)))
        }
        fn store_wide(self, lanes: &mut [i32]) { vst1q_s32(lanes[..4].as_mut_ptr(), vreinterpretq_s32_s16(self.0)) }
        fn sum_wide(self) -> i32 { vaddvq_s32(vreinterpretq_s32_s16(self.0)) }
    }
}
