//! Making a position from its parts, with the checks that FEN shares.

use super::{FIRST_RANK, Position, Variant, state_key};
use crate::chess::{Bitboard, Color, FenError, Piece, Square};
use crate::generated::chess_keys::PIECE_KEYS;

/// A position that is being built or edited. It may be invalid until [`build`](Self::build) checks it.
///
/// ```
/// use rookfive::chess::{Color, Piece, Position, Setup, Square};
///
/// let mut odds = Setup::from(&Position::default());
/// odds.remove(Square::B1);
/// odds.put(Square::F3, Color::White, Piece::Knight);
/// odds.turn = Color::Black;
/// assert_eq!(odds.build()?.to_string(), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/R1BQKBNR b KQkq - 0 1");
/// # Ok::<(), rookfive::chess::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    squares: [Option<(Color, Piece)>; 64],
    /// The side to move.
    pub turn: Color,
    /// The rooks, of both sides, that may still castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed over, whether or not it can be taken.
    pub en_passant: Option<Square>,
    /// The plies since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the move.
    pub fullmove_number: u32,
    /// The castling rules.
    pub variant: Variant,
}

impl Setup {
    /// An empty board of standard chess, at white's first move.
    pub const EMPTY: Self = Self {
        squares: [None; 64],
        turn: Color::White,
        castling_rooks: Bitboard::EMPTY,
        en_passant: None,
        halfmove_clock: 0,
        fullmove_number: 1,
        variant: Variant::Standard,
    };

    /// What stands on a square.
    pub const fn piece_on(&self, square: Square) -> Option<(Color, Piece)> {
        self.squares[square.index()]
    }

    /// Puts a piece on a square, and returns what stood there.
    pub const fn put(
        &mut self,
        square: Square,
        color: Color,
        piece: Piece,
    ) -> Option<(Color, Piece)> {
        self.squares[square.index()].replace((color, piece))
    }

    /// Empties a square, and returns what stood there.
    pub const fn remove(&mut self, square: Square) -> Option<(Color, Piece)> {
        self.squares[square.index()].take()
    }

    /// Checks the set-up, and makes a position of it.
    ///
    /// # Errors
    /// As [`Position::from_fen`] would give for the same parts. A castling rook is named by its file.
    pub fn build(&self) -> Result<Position, FenError> {
        let mut placement = Placement { boards: [0; _], hash: 0 };
        for square in Square::all() {
            if let Some((color, piece)) = self.piece_on(square) {
                placement.boards[6 * color as usize + piece as usize] |= square.bitboard().0;
                placement.hash ^= PIECE_KEYS[color as usize][piece as usize][square.index()];
            }
        }
        let mut position = Position::from_placement(&placement, self.turn, self.variant)?;
        for rook in self.castling_rooks {
            let (color, first_letter) =
                if rook.rank() < 4 { (Color::White, b'A') } else { (Color::Black, b'a') };
            position.allow_castling(color, rook, char::from(first_letter + rook.file() as u8))?;
        }
        self.en_passant.map_or(Ok(()), |square| position.allow_en_passant(square))?;
        Ok(Position { halfmove: self.halfmove_clock, fullmove: self.fullmove_number, ..position })
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        Self {
            squares: core::array::from_fn(|index| {
                position.piece_on(Square::wrapping(index as u32))
            }),
            turn: position.turn,
            castling_rooks: position.castling,
            en_passant: position.passed,
            halfmove_clock: position.halfmove,
            fullmove_number: position.fullmove,
            variant: position.variant,
        }
    }
}

/// The pieces on a board, with their part of the hash.
pub struct Placement {
    /// White's pawns to king, then black's. The rest is a reader's scratch space.
    pub boards: [u64; 16],
    pub hash: u64,
}

impl Position {
    /// The same position for the other side: upside down, with the colours and the turn swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let setup = Setup::from(self);
        let mirrored = Setup {
            squares: core::array::from_fn(|index| {
                setup.squares[index ^ 56].map(|(color, piece)| (!color, piece))
            }),
            turn: !self.turn,
            castling_rooks: self.castling.flip_ranks(),
            en_passant: self.passed.map(Square::flip_rank),
            ..setup
        };
        mirrored.build().expect("the rules are the same for both sides")
    }

    /// A position with no castling or en passant yet.
    #[inline]
    pub(in crate::chess) fn from_placement(
        &Placement { ref boards, hash }: &Placement,
        turn: Color,
        variant: Variant,
    ) -> Result<Self, FenError> {
        let both = |piece: Piece| Bitboard(boards[piece as usize] | boards[6 + piece as usize]);
        let side = |color: Color| {
            Bitboard(boards[6 * color as usize..][..6].iter().fold(0, |all, board| all | board))
        };
        let position = Self {
            pawns: both(Piece::Pawn),
            knights: both(Piece::Knight),
            diagonal: both(Piece::Bishop) | both(Piece::Queen),
            straight: both(Piece::Rook) | both(Piece::Queen),
            us: side(turn),
            them: side(!turn),
            castling: Bitboard::EMPTY,
            hash: hash ^ state_key(Bitboard::EMPTY, turn == Color::Black),
            halfmove: 0,
            fullmove: 1,
            passed: None,
            can_take_passed: false,
            turn,
            variant,
        };
        position.check_pieces().map(|()| position)
    }

    #[inline]
    fn check_pieces(&self) -> Result<(), FenError> {
        for color in Color::ALL {
            let kings = self.pieces(color, Piece::King);
            if !kings.0.is_power_of_two() {
                return Err(FenError::Kings(color, kings.len()));
            }
        }
        if let Some(pawn) = (self.pawns & Bitboard(FIRST_RANK | FIRST_RANK << 56)).first() {
            return Err(FenError::PawnOnBackRank(pawn));
        }
        match self.attackers(self.king(!self.turn), self.turn, self.occupied()).is_empty() {
            true => Ok(()),
            false => Err(FenError::WaitingSideInCheck(!self.turn)),
        }
    }

    /// Lets a rook castle. An error names it by `letter`.
    #[inline]
    pub(in crate::chess) fn allow_castling(
        &mut self,
        color: Color,
        rook: Square,
        letter: char,
    ) -> Result<(), FenError> {
        let king = self.king(color);
        let [long, short] = self.castling_wings(color);
        let wing = if rook > king { short } else { long };
        if !wing.contains(rook) || !(self.castling & wing).without(rook).is_empty() {
            return Err(FenError::Castling(letter));
        }
        if self.variant == Variant::Standard && !(king.file() == 4 && matches!(rook.file(), 0 | 7))
        {
            return Err(FenError::NeedsChess960(letter));
        }
        self.hash ^= state_key(rook.bitboard() - self.castling, false);
        self.castling |= rook.bitboard();
        Ok(())
    }

    /// A side's rooks on its home rank, to the west and to the east of its king there.
    #[inline]
    pub(in crate::chess) fn castling_wings(&self, color: Color) -> [Bitboard; 2] {
        let king = self.king(color);
        let home = Bitboard(FIRST_RANK << (56 * color as u32));
        let rooks = if home.contains(king) {
            self.pieces(color, Piece::Rook) & home
        } else {
            Bitboard::EMPTY
        };
        let west = Bitboard(king.bitboard().0 - 1);
        [rooks & west, rooks & !west]
    }

    #[inline]
    pub(in crate::chess) fn allow_en_passant(&mut self, square: Square) -> Result<(), FenError> {
        let pawn = Square::wrapping(square as u32 ^ 8);
        let is_behind_pawn =
            square.relative_to(self.turn).rank() == 5 && (self.pawns & self.them).contains(pawn);
        if !is_behind_pawn || self.occupied().contains(square) {
            return Err(FenError::EnPassant);
        }
        self.mark_passed(square);
        Ok(())
    }
}
