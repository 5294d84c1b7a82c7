//! Attackers, checks and pins. Nothing here is stored, so a move that is never expanded costs none.

use super::Position;
use crate::chess::{Bitboard, Color, Piece, Square, attacks};
use crate::geometry::indexing::A_FILE;

/// What bears on the king of the side to move.
pub struct Pressure {
    pub checkers: Bitboard,
    pub pinned: Bitboard,
}

impl Position {
    /// One side's pieces that attack a square, if the board were occupied as given.
    ///
    /// Pass [`occupied`](Self::occupied), or less of it to see through pieces in an exchange.
    #[inline(always)]
    pub fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let attackers = attacks::pawn(square, !by) & self.pawns
            | attacks::knight(square) & self.knights
            | attacks::bishop(square, occupied) & self.diagonal
            | attacks::rook(square, occupied) & self.straight
            | attacks::king(square) & self.by_piece(Piece::King);
        attackers & self.by_color(by) & occupied
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.attackers(self.king(self.turn), !self.turn, self.occupied())
    }

    /// The pieces of the side to move that shield their king from a slider.
    #[inline]
    pub fn pinned(&self) -> Bitboard {
        self.pressure(self.king(self.turn)).pinned
    }

    #[inline(always)]
    pub(in crate::chess) fn pressure(&self, king: Square) -> Pressure {
        let leapers =
            attacks::pawn(king, self.turn) & self.pawns | attacks::knight(king) & self.knights;
        let sliders = attacks::bishop(king, self.them) & self.diagonal
            | attacks::rook(king, self.them) & self.straight;
        let mut checkers = leapers & self.them;
        let mut pinned = Bitboard::EMPTY;
        for slider in sliders & self.them {
            let shields = attacks::between(king, slider) & self.us;
            if shields.is_empty() {
                checkers |= slider.bitboard();
            } else if shields.0 & (shields.0 - 1) == 0 {
                pinned |= shields;
            }
        }
        Pressure { checkers, pinned }
    }

    /// The squares that the waiting side attacks, looking through the king of the side to move.
    #[inline(always)]
    pub(in crate::chess) fn danger(&self, king: Square) -> Bitboard {
        let occupied = self.occupied() ^ king.bitboard();
        let ahead = (self.pawns & self.them).0.rotate_right(self.forward());
        let mut danger = Bitboard((ahead & !A_FILE) >> 1 | ahead << 1 & !A_FILE)
            | attacks::king(self.king(!self.turn));
        for square in self.knights & self.them {
            danger |= attacks::knight(square);
        }
        for square in self.diagonal & self.them {
            danger |= attacks::bishop(square, occupied);
        }
        for square in self.straight & self.them {
            danger |= attacks::rook(square, occupied);
        }
        danger
    }

    /// The pawns that can legally capture on the square that a pawn has just passed.
    ///
    /// Two pawns leave one rank at once, which pins cannot express, so the capture is tried out.
    #[inline]
    pub(in crate::chess) fn en_passant_takers(&self, passed: Square) -> Bitboard {
        let victim = Bitboard(passed.bitboard().0.rotate_right(self.forward()));
        let safe = |pawn: &Square| {
            let occupied = self.occupied() ^ victim ^ pawn.bitboard() | passed.bitboard();
            self.attackers(self.king(self.turn), !self.turn, occupied).is_empty()
        };
        (attacks::pawn(passed, !self.turn) & self.pawns & self.us)
            .into_iter()
            .filter(safe)
            .collect()
    }
}
