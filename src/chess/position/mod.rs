//! A chess position, and what can be read from it.

mod draws;
mod play;
mod polyglot;
mod safety;
mod setup;

use super::{Bitboard, Color, Piece, Square};
use core::hash::{Hash, Hasher};
#[cfg(x86_vectors)]
pub(super) use play::BOARDS;
use play::state_key;
pub(super) use safety::Pressure;
pub(super) use setup::Placement;
pub use setup::Setup;

pub(super) const FIRST_RANK: u64 = 0xff;

/// Which castling rules apply, and so how castling is written in UCI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Variant {
    /// The king castles from the e-file with a rook in the corner.
    #[default]
    Standard,
    /// King and rooks may start on any files.
    Chess960,
}

/// The state of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Status {
    /// Not in check, with a move to play.
    Ongoing,
    /// In check, with a way out.
    Check,
    /// In check, with no move.
    Checkmate,
    /// Not in check, with no move.
    Stalemate,
}

/// A position of standard chess or Chess960. It is small and `Copy`: playing a move gives a new one.
///
/// Two positions are equal when their FENs and variants are. [`repetitions`](Self::repetitions)
/// compares hashes, which leave the clocks out.
///
/// ```
/// use rookfive::chess::{Position, Status};
///
/// let mut position = Position::default();
/// for text in ["f3", "e5", "g2g4", "Qh4#"] {
///     position = position.parse_move(text)?.play();
/// }
/// assert_eq!(position.status(), Status::Checkmate);
/// assert_eq!(position.to_string(), "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    pub(super) pawns: Bitboard,
    pub(super) knights: Bitboard,
    /// Bishops and queens.
    pub(super) diagonal: Bitboard,
    /// Rooks and queens. A piece on none of these four boards is a king.
    pub(super) straight: Bitboard,
    /// The pieces of the side to move.
    pub(super) us: Bitboard,
    pub(super) them: Bitboard,
    /// The rooks that may still castle.
    pub(super) castling: Bitboard,
    pub(super) hash: u64,
    pub(super) halfmove: u32,
    pub(super) fullmove: u32,
    /// The square that a pawn has just passed over.
    pub(super) passed: Option<Square>,
    /// Whether taking that pawn en passant is legal.
    pub(super) can_take_passed: bool,
    pub(super) turn: Color,
    pub(super) variant: Variant,
}

impl Position {
    /// The side to move.
    #[inline(always)]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The castling rules that the position was read under.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The squares of all the pieces.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.us | self.them
    }

    /// One side's pieces.
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        if color == self.turn { self.us } else { self.them }
    }

    /// Both sides' pieces of one kind.
    #[inline(always)]
    pub fn by_piece(&self, piece: Piece) -> Bitboard {
        match piece {
            Piece::Pawn => self.pawns,
            Piece::Knight => self.knights,
            Piece::Bishop => self.diagonal & !self.straight,
            Piece::Rook => self.straight & !self.diagonal,
            Piece::Queen => self.diagonal & self.straight,
            Piece::King => {
                self.occupied() & !(self.pawns | self.knights | self.diagonal | self.straight)
            }
        }
    }

    /// One side's pieces of one kind.
    #[inline(always)]
    pub fn pieces(&self, color: Color, piece: Piece) -> Bitboard {
        self.by_color(color) & self.by_piece(piece)
    }

    /// The square of one side's king.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        Square::wrapping(self.pieces(color, Piece::King).0.trailing_zeros())
    }

    /// What stands on a square.
    #[inline]
    pub fn piece_on(&self, square: Square) -> Option<(Color, Piece)> {
        let color = if self.us.contains(square) { self.turn } else { !self.turn };
        self.occupied().contains(square).then(|| (color, self.kind_on(square)))
    }

    /// The rooks, of both sides, that may still castle.
    #[inline]
    pub const fn castling_rooks(&self) -> Bitboard {
        self.castling
    }

    /// The square that a pawn can legally capture on en passant.
    #[inline(always)]
    pub fn en_passant(&self) -> Option<Square> {
        self.passed.filter(|_| self.can_take_passed)
    }

    /// The plies since the last capture or pawn move. The fifty-move rule applies from 100.
    #[inline]
    pub const fn halfmove_clock(&self) -> u32 {
        self.halfmove
    }

    /// The number of the move, which rises after black's.
    #[inline]
    pub const fn fullmove_number(&self) -> u32 {
        self.fullmove
    }

    /// A hash of the pieces, the turn, the castling rights and any legal en passant capture.
    #[doc(alias = "hash")]
    #[inline(always)]
    pub const fn zobrist(&self) -> u64 {
        self.hash
    }

    /// Whether the side to move is in check, mated or stalemated. Draws by repetition, material or the fifty-move rule
    /// have their own methods.
    pub fn status(&self) -> Status {
        match (self.checkers().is_empty(), self.count_moves() > 0) {
            (true, true) => Status::Ongoing,
            (false, true) => Status::Check,
            (false, false) => Status::Checkmate,
            (true, false) => Status::Stalemate,
        }
    }

    /// The kind of the piece on an occupied square.
    #[inline(always)]
    pub(super) fn kind_on(&self, square: Square) -> Piece {
        use Piece::*;
        let bit = |board: Bitboard| (board.0 >> square.index() & 1) as usize;
        let code = bit(self.diagonal)
            + 2 * bit(self.straight)
            + 4 * bit(self.pawns)
            + 5 * bit(self.knights);
        const KINDS: &[Piece; 8] = &[King, Bishop, Rook, Queen, Pawn, Knight, King, King];
        KINDS[code & 7]
    }

    /// The back rank of the side to move.
    #[inline(always)]
    pub(super) fn home_rank(&self) -> Bitboard {
        Bitboard(FIRST_RANK << (56 * self.turn as u32))
    }

    /// How far a pawn of the side to move advances, as a left rotation of a bitboard.
    #[inline(always)]
    pub(super) fn forward(&self) -> u32 {
        const STEPS: [u32; 2] = [8, 64 - 8];
        STEPS[self.turn as usize]
    }

    fn identity(&self) -> impl Eq + Hash {
        let boards = [
            self.pawns,
            self.knights,
            self.diagonal,
            self.straight,
            self.us,
            self.them,
            self.castling,
        ];
        (boards, self.turn, self.en_passant(), self.halfmove, self.fullmove, self.variant)
    }
}

/// The starting position of standard chess.
impl Default for Position {
    fn default() -> Self {
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
            .parse()
            .expect("the starting position is valid")
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
