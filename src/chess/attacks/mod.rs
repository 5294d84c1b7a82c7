//! The squares that each piece attacks, as lookups that also work in `const` contexts.
//!
//! A slider's attacks include the first occupied square on each ray, whoever stands there.
//! The rook and bishop tables take 84 KB; [`compact`] gives the same answers from 9 KB.
//!
//! ```
//! use rookfive::chess::{Bitboard, Square, attacks};
//!
//! const BLOCKERS: Bitboard = Bitboard(Square::D6.bitboard().0 | Square::F4.bitboard().0);
//! const ROOK: Bitboard = attacks::rook(Square::D4, BLOCKERS);
//! assert_eq!(ROOK.to_string(), "\
//! . . . . . . . .
//! . . . . . . . .
//! . . . x . . . .
//! . . . x . . . .
//! x x x . x x . .
//! . . . x . . . .
//! . . . x . . . .
//! . . . x . . . .
//! ");
//! ```

pub mod compact;

use super::{Bitboard, Color, ROOK_MASKS, Square};
use crate::generated::bishop_slots::bishop_attacks;
use crate::generated::leapers::{king_attacks, knight_attacks, pawn_attacks};
use crate::generated::lines::{BETWEEN, LINE};
use crate::generated::rook_lines::rook_attacks;

/// A rook's attacks on an empty board: the square's entry in [`ROOK_MASKS`].
#[inline(always)]
pub const fn rook_mask(square: Square) -> Bitboard {
    // Indexing the `const` itself would copy the whole array in a debug build.
    static MASKS: [u64; 64] = ROOK_MASKS;
    Bitboard(MASKS[square.index()])
}

/// A rook's attacks, stopping at the occupied squares.
#[inline(always)]
pub const fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(rook_attacks(square.index(), occupied.0))
}

/// Where a rook can move: up to and onto an opponent's piece, and up to but not onto its own.
///
/// ```text
/// 3  r . .      r  an opponent's piece, which the rook can take
/// 2  x . .
/// 1  R x N      N  its own knight
///    a b c
/// ```
/// ```
/// use rookfive::chess::{Square::*, attacks};
///
/// let moves = attacks::rook_moves(A1, C1.bitboard(), A3.bitboard());
/// assert!(moves.into_iter().eq([B1, A2, A3]));
/// ```
#[inline(always)]
pub const fn rook_moves(square: Square, own: Bitboard, opponent: Bitboard) -> Bitboard {
    Bitboard(rook(square, Bitboard(own.0 | opponent.0)).0 & !own.0)
}

/// A bishop's attacks, stopping at the occupied squares.
#[inline(always)]
pub const fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(bishop_attacks(square.index(), occupied.0))
}

/// A queen's attacks, stopping at the occupied squares.
#[inline(always)]
pub const fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(rook(square, occupied).0 | bishop(square, occupied).0)
}

/// A knight's attacks.
#[inline(always)]
pub const fn knight(square: Square) -> Bitboard {
    Bitboard(knight_attacks(square.index()))
}

/// A king's attacks.
#[inline(always)]
pub const fn king(square: Square) -> Bitboard {
    Bitboard(king_attacks(square.index()))
}

/// The squares that a pawn of this colour captures on.
#[inline(always)]
pub const fn pawn(square: Square, color: Color) -> Bitboard {
    Bitboard(pawn_attacks(square.index(), color as usize))
}

/// The squares strictly between two that share a rank, file or diagonal; otherwise none.
///
/// ```text
/// 4  . . . B
/// 3  . . x .
/// 2  . x . .
/// 1  A . . .
///    a b c d
/// ```
/// ```
/// use rookfive::chess::{Square::*, attacks};
///
/// assert!(attacks::between(A1, D4).into_iter().eq([B2, C3]));
/// ```
#[inline(always)]
pub const fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// The whole rank, file or diagonal through two different squares; otherwise no squares.
#[inline(always)]
pub const fn line(a: Square, b: Square) -> Bitboard {
    Bitboard(LINE[a.index()][b.index()])
}
