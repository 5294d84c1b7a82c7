//! Squares, and sets of them in as few words as a board needs.

use core::fmt::Debug;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// A square, numbered `rank * width + file` from a1 = 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub u8);

impl Square {
    /// The square's number, for indexing a table.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A constant set of squares, wide enough for any board. [`Set::of_mask`] narrows it.
pub type Mask = Wide<4>;

/// A set of squares, in which a square's number is its bit: a `u64`, a `u128` or a [`Wide`].
pub trait Set:
    Copy
    + Eq
    + Debug
    + Send
    + Sync
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + 'static
{
    /// No squares.
    const EMPTY: Self;
    /// How many 64-bit words the set has.
    const WORDS: usize;

    /// The squares of a mask that fit this type.
    fn of_mask(mask: &Mask) -> Self;

    /// The set of one square.
    fn of(square: Square) -> Self;

    /// One of the set's 64-bit words, counted from the lowest.
    fn word(self, index: usize) -> u64;

    /// The number of squares.
    fn len(self) -> usize;

    /// The square with the lowest number. The set must not be empty.
    fn lowest(self) -> Square;

    /// The square with the highest number. The set must not be empty.
    fn highest(self) -> Square;

    /// The set without its lowest square.
    fn without_lowest(self) -> Self;

    /// The set with an offset added to each square's number. The offset is less than the type's bits.
    fn shifted(self, offset: i32) -> Self;

    /// Whether the set has no squares.
    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether the set has a square.
    #[inline(always)]
    fn has(self, square: Square) -> bool {
        self.word(square.index() / 64 % Self::WORDS) >> (square.index() % 64) & 1 == 1
    }

    /// Whether the set has more than one square.
    #[inline(always)]
    fn has_several(self) -> bool {
        !self.without_lowest().is_empty()
    }

    /// The squares, in ascending order.
    #[inline(always)]
    fn squares(self) -> Squares<Self> {
        Squares(self)
    }
}

/// The squares of a [`Set`], in ascending order.
#[derive(Clone, Debug)]
pub struct Squares<S>(S);

impl<S: Set> Iterator for Squares<S> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0.is_empty() {
            return None;
        }
        let square = self.0.lowest();
        self.0 = self.0.without_lowest();
        Some(square)
    }
}

macro_rules! integer_set {
    ($integer:ty) => {
        impl Set for $integer {
            const EMPTY: Self = 0;
            const WORDS: usize = size_of::<Self>() / 8;

            #[inline(always)]
            fn of_mask(mask: &Mask) -> Self {
                (u128::from(mask.0[1]) << 64 | u128::from(mask.0[0])) as Self
            }

            #[inline(always)]
            fn of(square: Square) -> Self {
                Self::wrapping_shl(1, square.0.into())
            }

            #[inline(always)]
            fn word(self, index: usize) -> u64 {
                self.wrapping_shr(64 * index as u32) as u64
            }

            #[inline(always)]
            fn len(self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn lowest(self) -> Square {
                Square(self.trailing_zeros() as u8)
            }

            #[inline(always)]
            fn highest(self) -> Square {
                Square((self | 1).ilog2() as u8)
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn shifted(self, offset: i32) -> Self {
                let distance = offset.unsigned_abs();
                if offset < 0 { self.wrapping_shr(distance) } else { self.wrapping_shl(distance) }
            }
        }
    };
}

integer_set!(u64);
integer_set!(u128);

/// A set for a board of over 128 squares, as `N` words with the lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wide<const N: usize>(pub [u64; N]);

impl Mask {
    /// No squares.
    pub const NONE: Self = Self([0; 4]);

    /// The mask of a board that needs fewer words.
    pub const fn of_words<const N: usize>(words: [u64; N]) -> Self {
        let mut mask = Self::NONE;
        mask.0.split_at_mut(N).0.copy_from_slice(&words);
        mask
    }
}

impl<const N: usize> Set for Wide<N> {
    const EMPTY: Self = Self([0; N]);
    const WORDS: usize = N;

    #[inline(always)]
    fn of_mask(mask: &Mask) -> Self {
        Self(core::array::from_fn(|at| mask.0[at]))
    }

    #[inline(always)]
    fn of(square: Square) -> Self {
        let index = square.index();
        Self(core::array::from_fn(|at| u64::from(index / 64 == at) << (index % 64)))
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn len(self) -> usize {
        self.0.iter().map(|word| word.len()).sum()
    }

    #[inline(always)]
    fn lowest(self) -> Square {
        let at = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        Square((64 * at + self.0[at].lowest().index()) as u8)
    }

    #[inline(always)]
    fn highest(self) -> Square {
        let at = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        Square((64 * at + self.0[at].highest().index()) as u8)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        let mut borrow = 1;
        Self(self.0.map(|word| {
            let rest = word & word.wrapping_sub(borrow);
            borrow &= u64::from(word == 0);
            rest
        }))
    }

    #[inline(always)]
    fn shifted(self, offset: i32) -> Self {
        let (words, bits) = (offset.div_euclid(64) as isize, offset.rem_euclid(64));
        let word = |at: usize, back: isize| self.word(at.wrapping_add_signed(-back));
        Self(core::array::from_fn(|at| {
            word(at, words) << bits | word(at, words + 1) >> 1 >> (63 - bits)
        }))
    }
}

impl<const N: usize> Not for Wide<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

macro_rules! wide_operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl<const N: usize> $operator for Wide<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(core::array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }

        impl<const N: usize> $assigning for Wide<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

wide_operator!(BitAnd bitand, BitAndAssign bitand_assign);
wide_operator!(BitOr bitor, BitOrAssign bitor_assign);
wide_operator!(BitXor bitxor, BitXorAssign bitxor_assign);
