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
    /// C and C# have no such type, and get each number as a low and a high 64-bit half.
    U128,
}

impl Number {
    /// The smallest unsigned type that holds this value.
    pub(crate) fn holding(value: u128) -> Self {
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
            Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 => 4,
            Self::U64 => 8,
            Self::U128 => 16,
        }
    }

    pub(crate) fn max(self) -> u128 {
        match self {
            Self::I16 => 0x7fff,
            _ => u128::MAX >> (128 - 8 * self.bytes()),
        }
    }

    /// A value as a literal. An `I16` is held in the low 16 bits.
    pub(crate) fn literal(self, value: u128, hex: bool) -> String {
        match self {
            Self::I16 => (value as i16).to_string(),
            _ if hex => format!("0x{value:00$x}", 2 * self.bytes()),
            _ => value.to_string(),
        }
    }
}

/// Writes the type's name in Rust.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if *self == Self::I16 { 'i' } else { 'u' };
        write!(f, "{sign}{}", 8 * self.bytes())
    }
}
