//! The portable twin of the vector registers: eight gomoku columns in two machine words.

use super::vector::{Columns, Register};

/// A one in each 16-bit lane.
const LANES: u64 = 0x0001_0001_0001_0001;

#[derive(Clone, Copy)]
pub struct Portable([u64; 2]);

impl Portable {
    #[inline(always)]
    fn each(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self([operation(self.0[0], other.0[0]), operation(self.0[1], other.0[1])])
    }

    #[inline(always)]
    fn each_lane(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        self.each(other, |a, b| {
            let lane = |shift: u32| {
                u64::from(operation((a >> shift) as u16, (b >> shift) as u16)) << shift
            };
            lane(0) | lane(16) | lane(32) | lane(48)
        })
    }
}

impl Register for Portable {
    type Cpu = ();

    #[inline(always)]
    fn cpu(self) {}

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]])
    }
}

impl Columns for Portable {
    #[cfg(feature = "engine")]
    type Signed = super::lanes::PortableLanes;
    const COLUMNS: usize = 8;
    const PLAYERS: usize = 1;

    #[inline]
    fn load((): (), [lanes, _]: [&[u16]; 2]) -> Self {
        let word =
            |four: &[u16]| four.iter().rev().fold(0, |word, &lane| word << 16 | u64::from(lane));
        Self([word(&lanes[..4]), word(&lanes[4..8])])
    }

    #[inline]
    fn store(self, [lanes, _]: [&mut [u16]; 2]) {
        for (at, lane) in lanes[..8].iter_mut().enumerate() {
            *lane = (self.0[at / 4] >> (at % 4 * 16)) as u16;
        }
    }

    #[inline(always)]
    fn splat((): (), lane: u16) -> Self {
        Self([LANES * u64::from(lane); 2])
    }

    #[inline(always)]
    fn shift_up(self, bits: i32) -> Self {
        Self([self.0[0] << bits, self.0[1] << bits]).masked(u16::MAX << bits)
    }

    #[inline(always)]
    fn shift_down(self, bits: i32) -> Self {
        Self([self.0[0] >> bits, self.0[1] >> bits]).masked(u16::MAX >> bits)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.each(other, u64::wrapping_add)
    }

    #[inline]
    fn saturating_add(self, other: Self) -> Self {
        self.each_lane(other, u16::saturating_add)
    }

    #[inline]
    fn multiply(self, other: Self) -> Self {
        self.each_lane(other, u16::wrapping_mul)
    }

    #[inline]
    fn look_up(self, indices: Self) -> Self {
        let table = [self.0[0].to_le_bytes(), self.0[1].to_le_bytes()];
        let byte = |index: u8| table.as_flattened()[usize::from(index & 15)];
        Self(indices.0.map(|word| u64::from_le_bytes(word.to_le_bytes().map(byte))))
    }
}
