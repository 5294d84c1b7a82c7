//! The integer types of tables.

use std::fmt;

/// The type of a table's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Number {
    U8,
    I16,
    U16,
    U32,
    U64,
    /// An unsigned 128-bit number. A language with no such type gets each number as words, the lowest first.
    U128,
    I8,
    I32,
    I64,
    I128,
}

impl Number {
    /// The smallest unsigned type that holds this value.
    pub(super) fn holding(value: u128) -> Self {
        match value {
            0..=0xff => Self::U8,
            0x100..=0xffff => Self::U16,
            0x1_0000..=0xffff_ffff => Self::U32,
            0x1_0000_0000..=0xffff_ffff_ffff_ffff => Self::U64,
            _ => Self::U128,
        }
    }

    /// The size of one number.
    pub fn bytes(self) -> usize {
        match self {
            Self::U8 | Self::I8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::U32 | Self::I32 => 4,
            Self::U64 | Self::I64 => 8,
            Self::U128 | Self::I128 => 16,
        }
    }

    pub(super) fn bits(self) -> usize {
        8 * self.bytes()
    }

    pub(super) fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64 | Self::I128)
    }

    pub(super) fn max(self) -> u128 {
        u128::MAX >> (128 - self.bits()) >> u8::from(self.is_signed())
    }

    pub(super) fn holds(self, value: Value) -> bool {
        if value.negative {
            self.is_signed() && !value.bits <= self.max()
        } else {
            value.bits <= self.max()
        }
    }

    /// A stored value as a literal. Signed numbers are always decimal.
    pub(super) fn literal(self, bits: u128, hex: bool) -> String {
        if self.is_signed() {
            bits.cast_signed().to_string()
        } else if hex {
            format!("0x{bits:00$x}", 2 * self.bytes())
        } else {
            bits.to_string()
        }
    }
}

/// Writes the type's name in Rust.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_signed() { 'i' } else { 'u' };
        write!(f, "{sign}{}", self.bits())
    }
}

/// Any integer from `i128::MIN` to `u128::MAX`. No other crate can name it, which seals [`Integer`].
#[derive(Clone, Copy)]
pub struct Value {
    /// In two's complement.
    pub(super) bits: u128,
    negative: bool,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.negative { self.bits.cast_signed().fmt(f) } else { self.bits.fmt(f) }
    }
}

/// What a table can be made of: any primitive integer, a `bool`, or a reference to one.
pub trait Integer: Copy {
    #[doc(hidden)]
    fn value(self) -> Value;
}

macro_rules! integers {
    (unsigned: $($unsigned:ty),*; signed: $($signed:ty),*) => {
        $(impl Integer for $unsigned {
            fn value(self) -> Value {
                Value { bits: self as u128, negative: false }
            }
        })*
        $(impl Integer for $signed {
            fn value(self) -> Value {
                Value { bits: self as u128, negative: self < 0 }
            }
        })*
    };
}

integers!(unsigned: bool, u8, u16, u32, u64, u128, usize; signed: i8, i16, i32, i64, i128, isize);

impl<T: Integer> Integer for &T {
    fn value(self) -> Value {
        (*self).value()
    }
}
