//! The squares that each piece attacks, as lookups that also work in `const` contexts.
//!
//! A slider's attacks include the first occupied square on each ray, whoever stands there.
//! The rook and bishop tables take 120 KB; [`compact`] gives the same answers from 9 KB.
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
use crate::generated::bishop_slots::{BISHOP_SLOT_KEYS, BISHOP_SLOTS};
use crate::generated::leapers::{KING_ATTACKS, KNIGHT_ATTACKS, PAWN_ATTACKS};
use crate::generated::lines::{BETWEEN, LINE};
use crate::generated::rook_lines::{ROOK_LINE_MULTIPLIERS, ROOK_LINES};
use crate::geometry::indexing::{A_FILE, FILE_GATHER, PACKED_SLOTS, line_slot, packed_slot};

/// Each square's part of the bishop table. Holding its address saves a lookup one addition.
static BISHOP_PARTS: [&[u64; PACKED_SLOTS]; 64] = {
    const fn part(square: usize) -> &'static [u64; PACKED_SLOTS] {
        let [_, _, starts] = &BISHOP_SLOT_KEYS;
        let (_, from_start) = BISHOP_SLOTS.split_at(starts[square] as usize);
        from_start.first_chunk().expect("the table runs on past its last start")
    }
    let mut parts = [part(0); 64];
    let mut square = 1;
    while square < 64 {
        parts[square] = part(square);
        square += 1;
    }
    parts
};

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
    // The rank's multiplier is a shift that leaves only that rank, so it needs no mask. The file is
    // moved to the a-file instead, since waiting for its mask would hold a chain of lookups up.
    let rank = line_slot(occupied.0, ROOK_LINE_MULTIPLIERS[0][square.index()]);
    let file = line_slot(occupied.0 >> square.file() & A_FILE, FILE_GATHER);
    let [along_rank, along_file] = &ROOK_LINES[square.index()];
    Bitboard(along_rank[rank] | along_file[file])
}

/// Where a rook can move: up to and onto a rival piece, and up to but not onto its own.
///
/// ```text
/// 3  r . .      r  a rival piece, which the rook can take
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
pub const fn rook_moves(square: Square, own: Bitboard, rival: Bitboard) -> Bitboard {
    Bitboard(rook(square, Bitboard(own.0 | rival.0)).0 & !own.0)
}

/// A bishop's attacks, stopping at the occupied squares.
#[inline(always)]
pub const fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let square = square.index();
    let [masks, multipliers, _] = &BISHOP_SLOT_KEYS;
    Bitboard(BISHOP_PARTS[square][packed_slot(occupied.0 & masks[square], multipliers[square])])
}

/// A queen's attacks, stopping at the occupied squares.
#[inline(always)]
pub const fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(rook(square, occupied).0 | bishop(square, occupied).0)
}

/// A knight's attacks.
#[inline(always)]
pub const fn knight(square: Square) -> Bitboard {
    Bitboard(KNIGHT_ATTACKS[square.index()])
}

/// A king's attacks.
#[inline(always)]
pub const fn king(square: Square) -> Bitboard {
    Bitboard(KING_ATTACKS[square.index()])
}

/// The squares that a pawn of this colour captures on.
#[inline(always)]
pub const fn pawn(square: Square, color: Color) -> Bitboard {
    Bitboard(PAWN_ATTACKS[square.index()][color as usize])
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
