//! AVX-512: sixteen gomoku columns for both players, or eight chess positions.
//!
//! The compiler fuses chains of the bitwise operations into ternary logic.

use super::vector::{Columns, Register};
use super::x86::{self, Level};
use core::arch::x86_64::*;
#[cfg(feature = "engine")]
use core::mem::transmute;

/// The proof that this CPU has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cpu(());

impl Cpu {
    #[inline]
    pub fn detect() -> Option<Self> {
        x86::has(Level::Avx512).then_some(Self(()))
    }

    /// Does some work with the instructions enabled. The closure must be `#[inline(always)]`.
    #[inline]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(
            enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vpopcntdq"
        )]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` comes from `detect`, which has found these features.
        unsafe { enabled(work) }
    }
}

#[derive(Clone, Copy)]
pub struct Avx512(__m512i);

impl Register for Avx512 {
    type Cpu = Cpu;

    intrinsics! {
        fn cpu(self) -> Cpu { Cpu(()) }
        fn not(self) -> Self { Self(_mm512_xor_si512(self.0, _mm512_set1_epi8(-1))) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
    }
}

impl Columns for Avx512 {
    #[cfg(feature = "engine")]
    type Signed = Self;
    const COLUMNS: usize = 16;
    const PLAYERS: usize = 2;

    intrinsics! {
        fn load(_: Cpu, players: [&[u16]; 2]) -> Self {
            let first = _mm256_loadu_si256(players[0][..16].as_ptr().cast());
            let second = _mm256_loadu_si256(players[1][..16].as_ptr().cast());
            Self(_mm512_inserti64x4(_mm512_castsi256_si512(first), second, 1))
        }
        fn store(self, players: [&mut [u16]; 2]) {
            _mm256_storeu_si256(players[0][..16].as_mut_ptr().cast(), _mm512_castsi512_si256(self.0));
            _mm256_storeu_si256(players[1][..16].as_mut_ptr().cast(), _mm512_extracti64x4_epi64(self.0, 1));
        }
        fn splat(_: Cpu, lane: u16) -> Self { Self(_mm512_set1_epi16(lane as i16)) }
        fn shift_up(self, bits: i32) -> Self { Self(_mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits))) }
        fn shift_down(self, bits: i32) -> Self { Self(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits))) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi16(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(_mm512_adds_epu16(self.0, other.0)) }
        fn multiply(self, other: Self) -> Self { Self(_mm512_mullo_epi16(self.0, other.0)) }
        fn look_up(self, indices: Self) -> Self { Self(_mm512_shuffle_epi8(self.0, indices.0)) }
    }
}

#[cfg(feature = "movegen")]
impl super::vector::Boards for Avx512 {
    const LANES: usize = 8;

    intrinsics! {
        fn load(_: Cpu, lanes: &[u64]) -> Self { Self(_mm512_loadu_si512(lanes[..8].as_ptr().cast())) }
        fn store(self, lanes: &mut [u64]) { _mm512_storeu_si512(lanes[..8].as_mut_ptr().cast(), self.0) }
        fn splat(_: Cpu, lane: u64) -> Self { Self(_mm512_set1_epi64(lane as i64)) }
        fn shift_up(self, bits: i32) -> Self { Self(_mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits))) }
        fn shift_down(self, bits: i32) -> Self { Self(_mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits))) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) }
        fn subtract(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) }
        fn subtract_bytes(self, other: Self) -> Self { Self(_mm512_sub_epi8(self.0, other.0)) }
        fn zero_lanes(self) -> Self { Self(_mm512_maskz_set1_epi64(_mm512_testn_epi64_mask(self.0, self.0), -1)) }
        fn any(self) -> bool { _mm512_test_epi64_mask(self.0, self.0) != 0 }
        fn start_count(self) -> Self { Self(_mm512_popcnt_epi64(self.0)) }
        fn finish_count(self) -> Self { self }
    }
}

#[cfg(feature = "engine")]
impl super::lanes::Lanes for Avx512 {
    type Cpu = Cpu;
    const LANES: usize = 32;

    intrinsics! {
        /// A debug build checks the pointer of the load instruction, at several times the cost of the rest.
        fn load(_: Cpu, lanes: &[i16]) -> Self { Self(transmute::<[i16; 32], __m512i>(*lanes.first_chunk().expect("a register is there"))) }
        fn store(self, lanes: &mut [i16]) { _mm512_storeu_si512(lanes[..32].as_mut_ptr().cast(), self.0) }
        fn repeat(_: Cpu, pair: [i16; 2]) -> Self { Self(_mm512_set1_epi32(super::lanes::join(pair))) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi16(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(_mm512_adds_epi16(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm512_min_epi16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm512_max_epi16(self.0, other.0)) }
        fn scale(self, fractions: Self) -> Self { Self(_mm512_mulhrs_epi16(self.0, fractions.0)) }
        fn add_products(self, first: Self, second: Self) -> Self { Self(_mm512_add_epi32(self.0, _mm512_madd_epi16(first.0, second.0))) }
        fn store_wide(self, lanes: &mut [i32]) { _mm512_storeu_si512(lanes[..16].as_mut_ptr().cast(), self.0) }
        fn sum_wide(self) -> i32 { _mm512_reduce_add_epi32(self.0) }
    }
}
