//! Why a FEN was refused.

use crate::chess::{Color, Square};
use core::{error::Error, fmt};

/// Why a FEN or a [`Setup`](crate::chess::Setup) was refused. The message names the field and the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// The named field is missing. Only the placement must be there.
    Missing(&'static str),
    /// The placement holds a character that is no piece, digit or slash.
    Character(char),
    /// This rank, from 1 to 8, does not have eight squares.
    RankLength(u8),
    /// The placement does not have eight ranks.
    RankCount,
    /// A side has this many kings instead of one.
    Kings(Color, usize),
    /// A pawn stands on the first or the last rank.
    PawnOnBackRank(Square),
    /// The side to move is neither `w` nor `b`.
    Turn,
    /// This side is in check, but is not to move.
    WaitingSideInCheck(Color),
    /// This castling letter is unknown, contradicts another, or lacks its king or rook.
    Castling(char),
    /// This castling letter is valid only in Chess960.
    NeedsChess960(char),
    /// The en passant field is not `-` or a square that a pawn has just passed.
    EnPassant,
    /// The named clock is not a whole number that fits 32 bits.
    Clock(&'static str),
    /// Text follows the sixth field, and is not an operation of EPD.
    Trailing,
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("FEN ")?;
        match *self {
            Self::Missing(field) => write!(f, "{field}: the field is missing"),
            Self::Character(found) => write!(f, "placement: {found:?} is not a piece, a digit from 1 to 8 or a slash"),
            Self::RankLength(rank) => write!(f, "placement: rank {rank} does not have 8 squares"),
            Self::RankCount => f.write_str("placement: there must be 8 ranks"),
            Self::Kings(color, 0) => write!(f, "placement: {color} has no king"),
            Self::Kings(color, count) => write!(f, "placement: {color} has {count} kings"),
            Self::PawnOnBackRank(square) => write!(f, "placement: the pawn on {square} is on a back rank"),
            Self::Turn => f.write_str("side to move: it must be w or b"),
            Self::WaitingSideInCheck(color) => write!(f, "side to move: {color} is in check, but it is {}'s move", !color),
            Self::Castling(letter) => write!(f, "castling: {letter:?} does not name one rook beside a king on its home rank"),
            Self::NeedsChess960(letter) => write!(f, "castling: {letter:?} has its king or rook where only Chess960 can castle"),
            Self::EnPassant => f.write_str("en passant: it must be - or the empty square behind a pawn that has just advanced two"),
            Self::Clock(field) => write!(f, "{field}: it must be a whole number up to {}", u32::MAX),
            Self::Trailing => f.write_str("fullmove number: more text follows this last field"),
        }
    }
}

impl Error for FenError {}
