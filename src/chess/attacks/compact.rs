//! Slider attacks from 9 KB of tables, for WebAssembly and embedded targets.
//!
//! Each function equals its namesake in [`attacks`](super), at the cost of one lookup for each
//! line. A program that calls only these does not link the large tables.
//!
//! ```
//! use rookfive::chess::{Square, attacks};
//!
//! let blockers = Square::D6.bitboard();
//! assert_eq!(attacks::compact::rook(Square::D4, blockers), attacks::rook(Square::D4, blockers));
//! ```

use crate::chess::{Bitboard, Square};
use crate::generated::compact::{ACROSS_ATTACKS, DIAGONALS, UPRIGHT_ATTACKS};
use crate::geometry::indexing::{A_FILE, FILE_GATHER, RANK_GATHER, line_slot};

#[inline(always)]
const fn across(square: Square, occupied: Bitboard, line: u64) -> u64 {
    ACROSS_ATTACKS[square.file()][line_slot(occupied.0 & line, RANK_GATHER)] & line
}

/// A rook's attacks, stopping at the occupied squares.
#[inline]
pub const fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let slot = line_slot(occupied.0 >> square.file() & A_FILE, FILE_GATHER);
    let upright = UPRIGHT_ATTACKS[square.rank()][slot] << square.file();
    Bitboard(upright | across(square, occupied, 0xff << (square.rank() * 8)))
}

/// Where a rook can move: up to and onto an opponent's piece, and up to but not onto its own.
#[inline]
pub const fn rook_moves(square: Square, own: Bitboard, opponent: Bitboard) -> Bitboard {
    Bitboard(rook(square, Bitboard(own.0 | opponent.0)).0 & !own.0)
}

/// A bishop's attacks, stopping at the occupied squares.
#[inline]
pub const fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let [rising, falling] = DIAGONALS[square.index()];
    Bitboard(across(square, occupied, rising) | across(square, occupied, falling))
}

/// A queen's attacks, stopping at the occupied squares.
#[inline]
pub const fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(rook(square, occupied).0 | bishop(square, occupied).0)
}
