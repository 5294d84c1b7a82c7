//! AVX2: sixteen gomoku columns, or four chess positions.

use super::vector::{Columns, Register};
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

impl Register for Avx2 {
    intrinsics! {
        fn ones() -> Self { Self(_mm256_set1_epi8(-1)) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
    }
}

impl Columns for Avx2 {
    const COLUMNS: usize = 16;
    const PLAYERS: usize = 1;

    intrinsics! {
        fn load(players: [&[u16]; 2]) -> Self { Self(_mm256_loadu_si256(players[0][..16].as_ptr().cast())) }
        fn store(self, players: [&mut [u16]; 2]) { _mm256_storeu_si256(players[0][..16].as_mut_ptr().cast(), self.0) }
        fn splat(lane: u16) -> Self { Self(_mm256_set1_epi16(lane as i16)) }
        fn shift_up(self, bits: i32) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits))) }
        fn shift_down(self, bits: i32) -> Self { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits))) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi16(self.0, other.0)) }
        fn saturating_add(self, other: Self) -> Self { Self(_mm256_adds_epu16(self.0, other.0)) }
        fn multiply(self, other: Self) -> Self { Self(_mm256_mullo_epi16(self.0, other.0)) }
        fn look_up(self, indices: Self) -> Self { Self(_mm256_shuffle_epi8(self.0, indices.0)) }
    }
}

#[cfg(feature = "movegen")]
impl From<[u64; 4]> for Avx2 {
    intrinsics! {
        fn from(lanes: [u64; 4]) -> Self { Self(_mm256_loadu_si256(lanes.as_ptr().cast())) }
    }
}

#[cfg(feature = "movegen")]
impl super::vector::Boards for Avx2 {
    const LANES: usize = 4;

    intrinsics! {
        fn load(lanes: &[u64]) -> Self { Self(_mm256_loadu_si256(lanes[..4].as_ptr().cast())) }
        fn store(self, lanes: &mut [u64]) { _mm256_storeu_si256(lanes[..4].as_mut_ptr().cast(), self.0) }
        fn splat(lane: u64) -> Self { Self(_mm256_set1_epi64x(lane as i64)) }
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
