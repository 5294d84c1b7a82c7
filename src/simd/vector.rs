//! What the vector algorithms ask of a register.
//!
//! A register can be made only from its `Cpu`, the proof that this CPU has its instructions, or from
//! another register. So holding one is that proof too, and every operation on it is safe.
//!
//! Everything here and in the algorithms is `#[inline(always)]`, and free of closures: an
//! intrinsic only becomes one instruction inside the function that enables its instruction set.

use core::ops::{BitAnd, BitOr, BitXor, Not};

/// A register as a row of bits.
pub trait Register: Copy {
    /// The proof that this CPU has the register.
    type Cpu: Copy;

    fn cpu(self) -> Self::Cpu;
    fn not(self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
}

/// A register as 16-bit lanes, one for each column of a gomoku board.
pub trait Columns: Register {
    /// The same instructions on signed lanes.
    #[cfg(feature = "engine")]
    type Signed: super::lanes::Lanes<Cpu = Self::Cpu>;
    /// How many columns a register holds for a player.
    const COLUMNS: usize;
    /// Whether it holds those columns for one player or for both.
    const PLAYERS: usize;

    /// Loads from the first slice, and from the second if the register holds both players.
    fn load(cpu: Self::Cpu, players: [&[u16]; 2]) -> Self;
    /// Stores to the first slice, and to the second if the register holds both players.
    fn store(self, players: [&mut [u16]; 2]);
    fn splat(cpu: Self::Cpu, lane: u16) -> Self;
    fn shift_up(self, bits: i32) -> Self;
    fn shift_down(self, bits: i32) -> Self;
    /// Adds lanes whose sums fit 16 bits.
    fn add(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn multiply(self, other: Self) -> Self;
    /// Replaces each byte of `indices`, which is below 16, by that byte of this table.
    /// The table repeats every 16 bytes.
    fn look_up(self, indices: Self) -> Self;

    /// Keeps these bits of each lane.
    #[inline(always)]
    fn masked(self, bits: u16) -> Self {
        self.and(Self::splat(self.cpu(), bits))
    }
}

/// Work on gomoku columns that is written once for every kind of register.
pub trait Kernel {
    type Output;

    fn run<R: Columns>(self, cpu: R::Cpu) -> Self::Output;
}

/// A register as 64-bit lanes, one for each chess position.
#[cfg(all(x86_vectors, feature = "movegen"))]
pub trait Boards: Register {
    const LANES: usize;

    fn load(cpu: Self::Cpu, lanes: &[u64]) -> Self;
    fn store(self, lanes: &mut [u64]);
    fn splat(cpu: Self::Cpu, lane: u64) -> Self;
    fn shift_up(self, bits: i32) -> Self;
    fn shift_down(self, bits: i32) -> Self;
    fn add(self, other: Self) -> Self;
    fn subtract(self, other: Self) -> Self;
    /// Subtracts each byte apart, so that no borrow leaves its rank.
    fn subtract_bytes(self, other: Self) -> Self;
    /// All ones in the lanes that are zero.
    fn zero_lanes(self) -> Self;
    fn any(self) -> bool;
    /// Counts bits, in a form that `add` sums up to 31 times and `finish_count` completes.
    fn start_count(self) -> Self;
    fn finish_count(self) -> Self;
}

/// Aligns the caller's stack frame. Otherwise half of its spilled registers straddle a cache line.
#[inline(always)]
pub fn align_frame() {
    #[repr(align(64))]
    struct Aligned(#[allow(dead_code)] u8);
    core::hint::black_box(&mut Aligned(0));
}

/// Gives a register the bitwise operators.
#[derive(Clone, Copy)]
pub struct Bits<R>(pub R);

impl<R: Register> Bits<R> {
    /// Adds three bit planes, giving (sum, carry).
    #[inline(always)]
    pub fn add3(self, b: Self, c: Self) -> (Self, Self) {
        let odd = self ^ b;
        (odd ^ c, (self & b) | (odd & c))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $operation:ident) => {
        impl<R: Register> $trait for Bits<R> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$operation(other.0))
            }
        }

        /// With the same squares in every lane.
        #[cfg(all(x86_vectors, feature = "movegen"))]
        impl<R: Boards> $trait<u64> for Bits<R> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, squares: u64) -> Self {
                Self(self.0.$operation(R::splat(self.0.cpu(), squares)))
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);

impl<R: Register> Not for Bits<R> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.not())
    }
}
