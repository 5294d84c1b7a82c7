//! Playing moves, with the hash kept up to date.

use super::Position;
use crate::chess::moves::{Castled, Kind};
use crate::chess::{Bitboard, Color, IllegalMove, LegalMove, Move, Piece, Square, attacks};
use crate::generated::chess_keys::{PIECE_KEYS, STATE_KEYS};

/// For each piece, all ones for those of the pawn, knight, diagonal and straight boards it is on.
pub const BOARDS: [[u64; 4]; 6] =
    [[!0, 0, 0, 0], [0, !0, 0, 0], [0, 0, !0, 0], [0, 0, 0, !0], [0, 0, !0, !0], [0; 4]];

#[inline(always)]
fn piece_key(color: Color, piece: Piece, square: Square) -> u64 {
    PIECE_KEYS[color as usize][piece as usize][square.index()]
}

/// The key of these castling rooks, and of black being on move if `black` is set.
#[inline(always)]
pub fn state_key(rooks: Bitboard, black: bool) -> u64 {
    let turn = if black { STATE_KEYS[Square::A4.index()] } else { 0 };
    // There are never more than four, and the bound lets the compiler drop a hash that nobody reads.
    rooks.into_iter().take(4).fold(turn, |key, rook| key ^ STATE_KEYS[rook.index()])
}

impl Position {
    /// The position after a move, which is checked first.
    ///
    /// The moves that a position generates are [`LegalMove`]s, which play without the check.
    ///
    /// # Errors
    /// If the move is not legal here.
    #[inline]
    pub fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        self.legal(mv).map(LegalMove::play).ok_or(IllegalMove(mv))
    }

    /// The position after passing the turn; `None` in check.
    #[inline]
    pub fn null_move(&self) -> Option<Self> {
        self.checkers().is_empty().then(|| self.passed_turn())
    }

    #[inline(always)]
    pub(in crate::chess) fn passed_turn(&self) -> Self {
        let en_passant = self.en_passant().map_or(0, |square| STATE_KEYS[square.index()]);
        Self {
            us: self.them,
            them: self.us,
            hash: self.hash ^ state_key(Bitboard::EMPTY, true) ^ en_passant,
            halfmove: self.halfmove.saturating_add(1),
            fullmove: self.fullmove.saturating_add(self.turn as u32),
            passed: None,
            can_take_passed: false,
            turn: !self.turn,
            ..*self
        }
    }

    /// The position after a legal move.
    #[inline(always)]
    pub(in crate::chess) fn after(&self, mv: Move) -> Self {
        let touched = mv.from().bitboard() | mv.to().bitboard();
        let may_castle = !self.castling.is_disjoint(self.us);
        let is_ordinary = mv.kind() <= Kind::King as usize - usize::from(may_castle);
        if is_ordinary && touched.is_disjoint(self.them | self.castling) {
            self.after_quiet(Piece::ALL[mv.kind()], mv)
        } else {
            self.after_any(mv)
        }
    }

    /// Most moves only shift a piece: they take nothing, and change no right.
    #[inline(always)]
    fn after_quiet(&self, piece: Piece, mv: Move) -> Self {
        let touched = (mv.from().bitboard() | mv.to().bitboard()).0;
        let [pawn, knight, diagonal, straight] = BOARDS[piece as usize];
        let mut next = self.passed_turn();
        next.pawns.0 ^= touched & pawn;
        next.knights.0 ^= touched & knight;
        next.diagonal.0 ^= touched & diagonal;
        next.straight.0 ^= touched & straight;
        next.them.0 ^= touched;
        next.hash ^= piece_key(self.turn, piece, mv.from()) ^ piece_key(self.turn, piece, mv.to());
        next.halfmove &= !pawn as u32;
        next
    }

    #[inline(always)]
    fn after_any(&self, mv: Move) -> Self {
        let color = self.turn;
        let from = mv.from();
        let to = mv.to();
        let mut next = self.passed_turn();
        let touched = from.bitboard() | to.bitboard();
        next.clear(touched);
        next.hash ^= piece_key(color, mv.piece(), from);
        if self.them.contains(to) {
            next.hash ^= piece_key(!color, self.kind_on(to), to);
            next.halfmove = 0;
        }
        if mv.piece() == Piece::Pawn {
            next.halfmove = 0;
        }
        let lost = self.castling
            & if mv.piece() == Piece::King { touched | self.home_rank() } else { touched };
        if !lost.is_empty() {
            next.castling ^= lost;
            next.hash ^= state_key(lost, false);
        }

        let behind = Square::wrapping(to as u32 ^ 8);
        if mv.kind() < Kind::DoublePush as usize {
            next.put(mv.placed(), to);
        } else if mv.is_castling() {
            let Castled { king, rook } = mv.castled();
            next.hash ^= piece_key(color, Piece::Rook, to);
            next.put(Piece::Rook, rook);
            next.put(Piece::King, king);
        } else if mv.is_en_passant() {
            next.put(Piece::Pawn, to);
            next.clear(behind.bitboard());
            next.hash ^= piece_key(!color, Piece::Pawn, behind);
        } else {
            next.put(Piece::Pawn, to);
            next.mark_passed(behind);
        }
        next
    }

    /// As [`after`](Self::after), for a legal move that is no castling, promotion or en passant, and with
    /// hardly a branch. The hash is left wrong, until [`rehashed`](Self::rehashed).
    #[cfg(feature = "pgn")]
    #[inline(always)]
    pub(in crate::chess) fn after_plain(&self, mv: Move) -> Self {
        use core::hint::select_unpredictable;
        let to = mv.to();
        let touched = mv.from().bitboard() | to.bitboard();
        let mut next = self.passed_turn();
        next.clear(touched);
        next.put(mv.piece(), to);
        next.castling -=
            touched | select_unpredictable(mv.piece() == Piece::King, self.home_rank(), touched);
        let is_irreversible = (mv.piece() == Piece::Pawn) | self.them.contains(to);
        next.halfmove = select_unpredictable(is_irreversible, 0, next.halfmove);
        let behind = Square::wrapping(to as u32 ^ 8);
        let is_double_push = mv.kind() == Kind::DoublePush as usize;
        next.passed = select_unpredictable(is_double_push, Some(behind), None);
        let takers = attacks::pawn(behind, self.turn) & self.pawns & self.them;
        if select_unpredictable(is_double_push, takers, Bitboard::EMPTY) != Bitboard::EMPTY {
            next.mark_passed(behind);
        }
        Self { hash: 0, ..next }
    }

    /// The position with its hash computed afresh.
    #[cfg(feature = "pgn")]
    pub(in crate::chess) fn rehashed(&self) -> Self {
        let mut hash = state_key(self.castling, self.turn == Color::Black);
        hash ^= self.en_passant().map_or(0, |square| STATE_KEYS[square.index()]);
        for color in Color::ALL {
            for square in self.by_color(color) {
                hash ^= piece_key(color, self.kind_on(square), square);
            }
        }
        Self { hash, ..*self }
    }

    /// Records the square that the waiting side's pawn has just passed over.
    #[inline(always)]
    pub(in crate::chess) fn mark_passed(&mut self, square: Square) {
        self.passed = Some(square);
        // Asking a copy keeps this position in registers on the common path.
        if !(attacks::pawn(square, !self.turn) & self.pawns & self.us).is_empty()
            && !{ *self }.en_passant_takers(square).is_empty()
        {
            self.can_take_passed = true;
            self.hash ^= STATE_KEYS[square.index()];
        }
    }

    #[inline(always)]
    fn clear(&mut self, squares: Bitboard) {
        self.pawns &= !squares;
        self.knights &= !squares;
        self.diagonal &= !squares;
        self.straight &= !squares;
        self.us &= !squares;
        self.them &= !squares;
    }

    /// Puts a piece of the side that has just moved on an empty square.
    #[inline(always)]
    fn put(&mut self, piece: Piece, square: Square) {
        let boards = &BOARDS[piece as usize];
        let bit = square.bitboard().0;
        self.pawns.0 |= bit & boards[0];
        self.knights.0 |= bit & boards[1];
        self.diagonal.0 |= bit & boards[2];
        self.straight.0 |= bit & boards[3];
        self.them.0 |= bit;
        self.hash ^= piece_key(!self.turn, piece, square);
    }
}
