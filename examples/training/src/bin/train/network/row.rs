//! Rows of numbers in vector registers.

use bytemuck::{Pod, Zeroable};
use std::array;
use std::ops::{Add, AddAssign, BitAnd, Mul};
use wide::f32x16;

/// The numbers in a block.
pub const BLOCK: usize = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Row<const BLOCKS: usize>(pub [f32x16; BLOCKS]);

impl<const BLOCKS: usize> Row<BLOCKS> {
    pub const ZERO: Self = Self([f32x16::ZERO; BLOCKS]);

    pub fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(f32x16, f32x16) -> f32x16) -> Self {
        Self(array::from_fn(|block| operation(self.0[block], other.0[block])))
    }

    /// Keeps what is positive.
    #[inline(always)]
    pub fn rectified(self) -> Self {
        self.max(Self::ZERO)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, f32x16::fast_max)
    }

    /// Keeps each number's size within a limit.
    #[inline(always)]
    pub fn clamped(self, limit: f32) -> Self {
        Self(self.0.map(|block| block.fast_max((-limit).into()).fast_min(limit.into())))
    }

    /// A gradient before a maximum, from the one after it, from one of its inputs and from its output.
    #[inline(always)]
    pub fn through_max(self, input: Self, output: Self) -> Self {
        self.zip(input.zip(output, |input, output| input.simd_eq(output)), BitAnd::bitand)
    }

    /// A gradient before a rectifier, from the one after it and from its output.
    #[inline(always)]
    pub fn through(self, output: Self) -> Self {
        self.zip(output, |gradient, output| gradient & output.simd_gt(f32x16::ZERO))
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        (self * other).0.into_iter().fold(f32x16::ZERO, Add::add).reduce_add()
    }

    /// The row of two halves.
    #[inline(always)]
    pub fn joined<const HALF: usize>(halves: [Row<HALF>; 2]) -> Self {
        Self(array::from_fn(|block| halves[block / HALF].0[block % HALF]))
    }

    #[inline(always)]
    pub fn halves<const HALF: usize>(self) -> [Row<HALF>; 2] {
        [0, HALF].map(|start| Row(array::from_fn(|block| self.0[start + block])))
    }

    #[inline(always)]
    pub fn with_halves_swapped(self) -> Self {
        Self(array::from_fn(|block| self.0[(block + BLOCKS / 2) % BLOCKS]))
    }

    /// A dense layer, with a row of weights for each number of this row.
    #[inline(always)]
    pub fn times<const OUT: usize>(&self, weights: &[Row<OUT>]) -> Row<OUT> {
        self.numbers().iter().zip(weights).fold(Row::ZERO, |sum, (&input, &row)| sum + row * input)
    }

    /// Adds to that layer's `gradients` for the one at its `output`, and returns the one at this row.
    #[inline(always)]
    pub fn back<const OUT: usize>(
        &self,
        weights: &[Row<OUT>],
        gradients: &mut [Row<OUT>],
        output: Row<OUT>,
    ) -> Self {
        let mut before = Self::ZERO;
        for (index, &input) in self.numbers().iter().enumerate() {
            gradients[index] += output * input;
            before.numbers_mut()[index] = weights[index].dot(output);
        }
        before
    }
}

impl<const BLOCKS: usize> Add for Row<BLOCKS> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, Add::add)
    }
}

impl<const BLOCKS: usize> AddAssign for Row<BLOCKS> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const BLOCKS: usize> Mul for Row<BLOCKS> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, Mul::mul)
    }
}

impl<const BLOCKS: usize> Mul<f32> for Row<BLOCKS> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self([f32x16::splat(factor); BLOCKS])
    }
}
