//! What the engine's network asks of a register, and the portable twin.

use core::array;

/// A register as signed 16-bit lanes, or as half as many of 32 bits. Sums wrap unless they say otherwise.
pub trait Lanes: Copy {
    /// The proof that this CPU has the register.
    type Cpu: Copy;
    const LANES: usize;

    fn load(cpu: Self::Cpu, lanes: &[i16]) -> Self;
    fn store(self, lanes: &mut [i16]);
    /// These two lanes, over and over.
    fn repeat(cpu: Self::Cpu, pair: [i16; 2]) -> Self;
    fn add(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Multiplies by fractions of 32,768, and rounds. Two lanes of `i16::MIN` must not meet.
    fn scale(self, fractions: Self) -> Self;
    /// Multiplies two registers, and adds each two neighbouring products to a wide lane of this one.
    fn add_products(self, first: Self, second: Self) -> Self;
    fn store_wide(self, lanes: &mut [i32]);
    fn sum_wide(self) -> i32;
}

/// Two lanes as the bits of a wide one.
#[inline(always)]
pub fn join([low, high]: [i16; 2]) -> i32 {
    i32::from(high) << 16 | i32::from(low as u16)
}

#[derive(Clone, Copy)]
pub struct PortableLanes([i16; 8]);

impl PortableLanes {
    #[inline(always)]
    fn each(self, other: Self, operation: impl Fn(i16, i16) -> i16) -> Self {
        Self(array::from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn wide(self) -> [i32; 4] {
        array::from_fn(|lane| join([self.0[2 * lane], self.0[2 * lane + 1]]))
    }
}

impl Lanes for PortableLanes {
    type Cpu = ();
    const LANES: usize = 8;

    #[inline(always)]
    fn load((): (), lanes: &[i16]) -> Self {
        let lanes = &lanes[..8];
        Self(array::from_fn(|lane| lanes[lane]))
    }

    #[inline(always)]
    fn store(self, lanes: &mut [i16]) {
        lanes[..8].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn repeat((): (), pair: [i16; 2]) -> Self {
        Self(array::from_fn(|lane| pair[lane % 2]))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.each(other, i16::wrapping_add)
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        self.each(other, i16::saturating_add)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.each(other, i16::min)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.each(other, i16::max)
    }

    #[inline(always)]
    fn scale(self, fractions: Self) -> Self {
        self.each(fractions, |a, b| ((i32::from(a) * i32::from(b) + (1 << 14)) >> 15) as i16)
    }

    #[inline(always)]
    fn add_products(self, first: Self, second: Self) -> Self {
        let product = |lane: usize| i32::from(first.0[lane]) * i32::from(second.0[lane]);
        let mut sums = self.wide();
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(product(2 * lane)).wrapping_add(product(2 * lane + 1));
        }
        Self(array::from_fn(|lane| (sums[lane / 2] >> (lane % 2 * 16)) as i16))
    }

    #[inline(always)]
    fn store_wide(self, lanes: &mut [i32]) {
        lanes[..4].copy_from_slice(&self.wide());
    }

    #[inline(always)]
    fn sum_wide(self) -> i32 {
        self.wide().into_iter().fold(0, i32::wrapping_add)
    }
}
