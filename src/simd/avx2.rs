//! AVX2: sixteen gomoku columns, or four chess positions.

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
        x86::has(Level::Avx2).then_some(Self(()))
    }

    /// The instructions that come with AVX-512.
    #[inline]
    pub(super) fn within(_: super::avx512::Cpu) -> Self {
        Self(())
    }

    /// Does some work with the instructions enabled. The closure must be `#[inline(always)]`.
    #[inline]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` comes from `detect`, which has found these features.
        unsafe { enabled(work) }
    }
}

#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

impl Avx2 {
    intrinsics! {
        pub fn read(_: Cpu, lanes: &[u16]) -> Self { Self(_mm256_loadu_si256(lanes[..16].as_ptr().cast())) }
        pub fn read_bytes(_: Cpu, bytes: &[u8]) -> Self { Self(_mm256_loadu_si256(bytes[..32].as_ptr().cast())) }
        pub fn write(self, lanes: &mut [u16]) { _mm256_storeu_si256(lanes[..16].as_mut_ptr().cast(), self.0) }
        pub fn max_bytes(self, other: Self) -> Self { Self(_mm256_max_epu8(self.0, other.0)) }
        /// The even lanes of this register and then the other, and the odd ones.
        pub fn unzip(self, other: Self) -> [Self; 2] {
            let low = _mm256_set1_epi32(0xffff);
            let evens = _mm256_packus_epi32(_mm256_and_si256(self.0, low), _mm256_and_si256(other.0, low));
            let odds = _mm256_packus_epi32(_mm256_srli_epi32(self.0, 16), _mm256_srli_epi32(other.0, 16));
            [Self(_mm256_permute4x64_epi64(evens, 0b11_01_10_00)), Self(_mm256_permute4x64_epi64(odds, 0b11_01_10_00))]
        }
    }
}

impl Register for Avx2 {
    type Cpu = Cpu;

    intrinsics! {
        fn cpu(self) -> Cpu { Cpu(()) }
        fn not(self) -> Self { Self(_mm256_xor_si256(self.0, _mm256_set1_epi8(-1))) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
    }
}

impl Columns for Avx2 {
    #[cfg(feature = "engine")]
    type Signed = Self;
    const COLUMNS: usize = 16;
    const PLAYERS: usize = 1;

    intrinsics! {
        fn load(cpu: Cpu, players: [&[u16]; 2]) -> Self { Self::read(cpu, players[0]) }
        fn store(self, players: [&mut [u16]; 2]) { self.write(players[0]) }
        fn splat(_: Cpu, lane: u16) -> Self { Self(_mm256_set1_epi16(lane as i16)) }
        fn shift_up(self, bits: i32) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits))) }
        fn shift_down(self, bits: i32) -> Self { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits))) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi16(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(_mm256_adds_epu16(self.0, other.0)) }
        fn multiply(self, other: Self) -> Self { Self(_mm256_mullo_epi16(self.0, other.0)) }
        fn look_up(self, indices: Self) -> Self { Self(_mm256_shuffle_epi8(self.0, indices.0)) }
    }
}

#[cfg(feature = "movegen")]
impl super::vector::Boards for Avx2 {
    const LANES: usize = 4;

    intrinsics! {
        fn load(_: Cpu, lanes: &[u64]) -> Self { Self(_mm256_loadu_si256(lanes[..4].as_ptr().cast())) }
        fn store(self, lanes: &mut [u64]) { _mm256_storeu_si256(lanes[..4].as_mut_ptr().cast(), self.0) }
        fn splat(_: Cpu, lane: u64) -> Self { Self(_mm256_set1_epi64x(lane as i64)) }
        fn shift_up(self, bits: i32) -> Self { Self(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits))) }
        fn shift_down(self, bits: i32) -> Self { Self(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits))) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi64(self.0, other.0)) }
        fn subtract(self, other: Self) -> Self { Self(_mm256_sub_epi64(self.0, other.0)) }
        fn subtract_bytes(self, other: Self) -> Self { Self(_mm256_sub_epi8(self.0, other.0)) }
        fn zero_lanes(self) -> Self { Self(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())) }
        fn any(self) -> bool { _mm256_testz_si256(self.0, self.0) == 0 }
        fn start_count(self) -> Self {
            let bits_in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_and_si256(self.0, _mm256_set1_epi8(15));
            let high = _mm256_and_si256(_mm256_srli_epi16(self.0, 4), _mm256_set1_epi8(15));
            Self(_mm256_add_epi8(_mm256_shuffle_epi8(bits_in_nibble, low), _mm256_shuffle_epi8(bits_in_nibble, high)))
        }
        fn finish_count(self) -> Self { Self(_mm256_sad_epu8(self.0, _mm256_setzero_si256())) }
    }
}

#[cfg(feature = "engine")]
impl super::lanes::Lanes for Avx2 {
    type Cpu = Cpu;
    const LANES: usize = 16;

    intrinsics! {
        /// A debug build checks the pointer of the load instruction, at several times the cost of the rest.
        fn load(_: Cpu, lanes: &[i16]) -> Self { Self(transmute::<[i16; 16], __m256i>(*lanes.first_chunk().expect("a register is there"))) }
        fn store(self, lanes: &mut [i16]) { _mm256_storeu_si256(lanes[..16].as_mut_ptr().cast(), self.0) }
        fn repeat(_: Cpu, pair: [i16; 2]) -> Self { Self(_mm256_set1_epi32(super::lanes::join(pair))) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi16(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(_mm256_adds_epi16(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epi16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm256_max_epi16(self.0, other.0)) }
        fn scale(self, fractions: Self) -> Self { Self(_mm256_mulhrs_epi16(self.0, fractions.0)) }
        fn add_products(self, first: Self, second: Self) -> Self { Self(_mm256_add_epi32(self.0, _mm256_madd_epi16(first.0, second.0))) }
        fn store_wide(self, lanes: &mut [i32]) { _mm256_storeu_si256(lanes[..8].as_mut_ptr().cast(), self.0) }
        fn sum_wide(self) -> i32 {
            let four = _mm_add_epi32(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256(self.0, 1));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)))
        }
    }
}
