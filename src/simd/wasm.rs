//! WebAssembly SIMD: eight gomoku columns.

use super::vector::{Columns, Register};
use core::arch::wasm32::*;

/// This module is compiled only for targets that have the instructions, so the proof is empty.
type Cpu = ();

#[derive(Clone, Copy)]
pub struct Wasm(v128);

impl Register for Wasm {
    type Cpu = Cpu;

    intrinsics! {
        fn cpu(self) -> Cpu {}
        fn not(self) -> Self { Self(v128_not(self.0)) }
        fn and(self, other: Self) -> Self { Self(v128_and(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(v128_xor(self.0, other.0)) }
    }
}

impl Columns for Wasm {
    #[cfg(feature = "engine")]
    type Signed = Self;
    const COLUMNS: usize = 8;
    const PLAYERS: usize = 1;

    intrinsics! {
        fn load(_: Cpu, players: [&[u16]; 2]) -> Self { Self(v128_load(players[0][..8].as_ptr().cast())) }
        fn store(self, players: [&mut [u16]; 2]) { v128_store(players[0][..8].as_mut_ptr().cast(), self.0) }
        fn splat(_: Cpu, lane: u16) -> Self { Self(u16x8_splat(lane)) }
        fn shift_up(self, bits: i32) -> Self { Self(u16x8_shl(self.0, bits as u32)) }
        fn shift_down(self, bits: i32) -> Self { Self(u16x8_shr(self.0, bits as u32)) }
        fn add(self, other: Self) -> Self { Self(u16x8_add(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(u16x8_add_sat(self.0, other.0)) }
        fn multiply(self, other: Self) -> Self { Self(u16x8_mul(self.0, other.0)) }
        fn look_up(self, indices: Self) -> Self { Self(u8x16_swizzle(self.0, indices.0)) }
    }
}

#[cfg(feature = "engine")]
impl super::lanes::Lanes for Wasm {
    type Cpu = Cpu;
    const LANES: usize = 8;

    intrinsics! {
        fn load(_: Cpu, lanes: &[i16]) -> Self { Self(v128_load(lanes[..8].as_ptr().cast())) }
        fn store(self, lanes: &mut [i16]) { v128_store(lanes[..8].as_mut_ptr().cast(), self.0) }
        fn repeat(_: Cpu, pair: [i16; 2]) -> Self { Self(i32x4_splat(super::lanes::join(pair))) }
        fn add(self, other: Self) -> Self { Self(i16x8_add(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(i16x8_add_sat(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(i16x8_min(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(i16x8_max(self.0, other.0)) }
        fn scale(self, fractions: Self) -> Self { Self(i16x8_q15mulr_sat(self.0, fractions.0)) }
        fn add_products(self, first: Self, second: Self) -> Self { Self(i32x4_add(self.0, i32x4_dot_i16x8(first.0, second.0))) }
        fn store_wide(self, lanes: &mut [i32]) { v128_store(lanes[..4].as_mut_ptr().cast(), self.0) }
        fn sum_wide(self) -> i32 {
            let two = i32x4_add(self.0, i32x4_shuffle::<2, 3, 0, 1>(self.0, self.0));
            i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
        }
    }
}
