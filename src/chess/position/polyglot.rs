//! The hash of Polyglot opening books.

use super::Position;
use crate::chess::{Color, Piece, attacks};
use crate::generated::polyglot_keys::{POLYGLOT_PIECE_KEYS, POLYGLOT_STATE_KEYS};

/// Where the keys of the en passant files and of the turn stand, after the four castling rights.
const EN_PASSANT: usize = 4;
const WHITE_TO_MOVE: usize = 12;

impl Position {
    /// The position's key in a Polyglot opening book. It is computed on each call.
    ///
    /// As that format has it, en passant counts whenever a pawn stands ready, even if it is pinned.
    ///
    /// ```
    /// assert_eq!(rookfive::chess::Position::default().polyglot(), 0x463b_9618_1691_fc9c);
    /// ```
    pub fn polyglot(&self) -> u64 {
        let mut hash =
            if self.turn == Color::White { POLYGLOT_STATE_KEYS[WHITE_TO_MOVE] } else { 0 };
        for color in Color::ALL {
            for piece in Piece::ALL {
                for square in self.pieces(color, piece) {
                    hash ^= POLYGLOT_PIECE_KEYS[color as usize][piece as usize][square.index()];
                }
            }
            for rook in self.castling & self.by_color(color) {
                hash ^=
                    POLYGLOT_STATE_KEYS[2 * color as usize + usize::from(rook < self.king(color))];
            }
        }
        if let Some(passed) = self.passed
            && !attacks::pawn(passed, !self.turn).is_disjoint(self.pawns & self.us)
        {
            hash ^= POLYGLOT_STATE_KEYS[EN_PASSANT + passed.file()];
        }
        hash
    }
}
