//! The 64 squares.

use super::{Bitboard, Color};
use crate::ParseError;
use core::{fmt, str::FromStr};

/// A square, numbered from a1 = 0 along each rank to h8 = 63.
///
/// ```
/// use rookfive::chess::Square;
///
/// assert_eq!("b2".parse(), Ok(Square::B2));
/// assert_eq!((Square::B2.index(), Square::B2.file(), Square::B2.rank()), (9, 1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Square {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
}

impl Square {
    /// The square with this index, if it is below 64.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self::wrapping(index as u32)) } else { None }
    }

    /// The square on this file and rank, both from 0 to 7.
    #[inline]
    pub const fn new(file: usize, rank: usize) -> Option<Self> {
        if file < 8 && rank < 8 { Self::from_index(rank * 8 + file) } else { None }
    }

    /// The square with this index modulo 64.
    #[inline(always)]
    pub(crate) const fn wrapping(index: u32) -> Self {
        // SAFETY: the variants are exactly the bytes 0 to 63. Being an enum is what lets every
        // lookup by square go without a bounds check.
        unsafe { core::mem::transmute(index as u8 & 63) }
    }

    /// Every square, from a1 to h8.
    #[inline]
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..64).map(Self::wrapping)
    }

    /// The square's number, which is also its bit in a bitboard.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The file, from 0 for the a-file.
    #[inline(always)]
    pub const fn file(self) -> usize {
        self.index() % 8
    }

    /// The rank, from 0 for the first.
    #[inline(always)]
    pub const fn rank(self) -> usize {
        self.index() / 8
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn bitboard(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    /// The square this many files toward h and ranks toward 8 from this one, if it is on the board.
    #[inline]
    pub const fn offset(self, files: i32, ranks: i32) -> Option<Self> {
        Self::new(
            self.file().wrapping_add_signed(files as isize),
            self.rank().wrapping_add_signed(ranks as isize),
        )
    }

    /// The number of moves that a king needs to reach another square.
    #[inline]
    pub const fn distance(self, other: Self) -> usize {
        let files = self.file().abs_diff(other.file());
        let ranks = self.rank().abs_diff(other.rank());
        if files > ranks { files } else { ranks }
    }

    /// The square with the board upside down: a1 becomes a8.
    #[must_use]
    #[inline]
    pub const fn flip_rank(self) -> Self {
        Self::wrapping(self as u32 ^ 56)
    }

    /// The square with left and right swapped: a1 becomes h1.
    #[must_use]
    #[inline]
    pub const fn flip_file(self) -> Self {
        Self::wrapping(self as u32 ^ 7)
    }

    /// The square as a side sees it, with its own back rank as the first.
    #[must_use]
    #[inline]
    pub const fn relative_to(self, color: Color) -> Self {
        Self::wrapping(self as u32 ^ (56 * color as u32))
    }

    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        Self::new(
            file.to_ascii_lowercase().wrapping_sub(b'a') as usize,
            rank.wrapping_sub(b'1') as usize,
        )
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' + self.file() as u8, b'1' + self.rank() as u8];
        f.pad(core::str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

/// Reads `e4` or `E4`.
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "a square is a file from a to h and a rank from 1 to 8, such as e4";
        match *text.as_bytes() {
            [file, rank] => Self::from_ascii(file, rank).ok_or(ParseError(FORM)),
            _ => Err(ParseError(FORM)),
        }
    }
}
