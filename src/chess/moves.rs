//! Moves: sixteen bits on their own, or tied to the position where they are legal.

use super::Piece::{Bishop, King, Knight, Pawn, Queen, Rook};
use super::{Piece, Position, San, Square, UciMove, Variant};
use core::{error::Error, fmt, ops::Deref};

/// What a move does. The first six are a piece's ordinary moves, in the order of [`Piece`], and the
/// last three do more than put a piece on the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    PromoteKnight,
    PromoteBishop,
    PromoteRook,
    PromoteQueen,
    DoublePush,
    EnPassant,
    Castle,
}

impl Kind {
    pub(super) const PROMOTIONS: [Self; 4] =
        [Self::PromoteQueen, Self::PromoteKnight, Self::PromoteRook, Self::PromoteBishop];

    /// A piece's ordinary move.
    #[cfg(feature = "pgn")]
    #[inline(always)]
    pub(super) const fn of(piece: Piece) -> Self {
        match piece {
            Pawn => Self::Pawn,
            Knight => Self::Knight,
            Bishop => Self::Bishop,
            Rook => Self::Rook,
            Queen => Self::Queen,
            King => Self::King,
        }
    }
}

/// For each kind, the piece that leaves, and the piece that arrives. Unused bits stand for a pawn.
#[rustfmt::skip]
const LEAVES: [Piece; 16] = [
    Pawn, Knight, Bishop, Rook, Queen, King,
    Pawn, Pawn, Pawn, Pawn,
    Pawn, Pawn, King,
    Pawn, Pawn, Pawn,
];
#[rustfmt::skip]
const ARRIVES: [Piece; 16] = [
    Pawn, Knight, Bishop, Rook, Queen, King,
    Knight, Bishop, Rook, Queen,
    Pawn, Pawn, King,
    Pawn, Pawn, Pawn,
];

/// Where castling puts the two pieces.
#[derive(Clone, Copy)]
pub(super) struct Castled {
    pub king: Square,
    pub rook: Square,
}

/// A move in sixteen bits, to store in tables and lists.
///
/// It records which piece moves, and writes castling as the king taking its own rook. To play one,
/// ask a position with [`Position::legal`] or [`Position::play`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u16);

impl Move {
    #[inline(always)]
    pub(super) const fn new(kind: Kind, from: Square, to: Square) -> Self {
        Self((kind as u16) << 12 | (from as u16) << 6 | to as u16)
    }

    /// The move's bits, which are never zero for a legal move.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The move with these bits. Any bits are safe, as a position checks a move before playing it.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The square that the piece leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::wrapping(self.0 as u32 >> 6)
    }

    /// The square that the piece reaches, or for castling the rook's square.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::wrapping(self.0 as u32)
    }

    /// The piece that moves.
    #[inline(always)]
    pub const fn piece(self) -> Piece {
        LEAVES[self.kind()]
    }

    /// What a pawn becomes, if the move promotes it.
    #[inline]
    pub fn promotion(self) -> Option<Piece> {
        Some(self.placed()).filter(|&placed| placed != self.piece())
    }

    /// Whether the move castles.
    #[inline(always)]
    pub const fn is_castling(self) -> bool {
        self.kind() == Kind::Castle as usize
    }

    /// Whether the move takes a pawn en passant.
    #[inline(always)]
    pub const fn is_en_passant(self) -> bool {
        self.kind() == Kind::EnPassant as usize
    }

    #[inline(always)]
    pub(super) const fn kind(self) -> usize {
        (self.0 >> 12) as usize
    }

    #[inline(always)]
    pub(super) const fn placed(self) -> Piece {
        ARRIVES[self.kind()]
    }

    /// Where a piece that the move takes stands.
    #[inline(always)]
    pub(super) const fn captured_on(self) -> Square {
        Square::wrapping(self.to() as u32 ^ if self.is_en_passant() { 8 } else { 0 })
    }

    #[inline(always)]
    pub(super) const fn castled(self) -> Castled {
        let rank = self.from() as u32 & 56;
        let [king, rook] = if self.to().index() > self.from().index() { [6, 5] } else { [2, 3] };
        Castled { king: Square::wrapping(rank + king), rook: Square::wrapping(rank + rook) }
    }
}

/// Writes UCI, with castling from the usual squares as `e1g1`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        UciMove::of(*self, Variant::Standard).fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.piece())
    }
}

/// A move that is legal in the position it borrows, so that playing it needs no check.
///
/// It dereferences to its [`Move`].
#[derive(Clone, Copy)]
pub struct LegalMove<'a> {
    pub(super) position: &'a Position,
    pub(super) mv: Move,
}

impl<'a> LegalMove<'a> {
    /// The position after the move.
    #[must_use]
    #[inline(always)]
    pub fn play(self) -> Position {
        self.position.after(self.mv)
    }

    /// The piece that the move takes.
    #[inline]
    pub fn captured(self) -> Option<Piece> {
        if self.is_en_passant() {
            return Some(Pawn);
        }
        self.position.them.contains(self.to()).then(|| self.position.kind_on(self.to()))
    }

    /// The move in standard algebraic notation, for display.
    pub fn san(self) -> San<'a> {
        San(self)
    }
}

impl Deref for LegalMove<'_> {
    type Target = Move;

    #[inline(always)]
    fn deref(&self) -> &Move {
        &self.mv
    }
}

/// Writes UCI. Castling is `e1g1` in standard chess, and the king taking its rook in Chess960.
impl fmt::Display for LegalMove<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        UciMove::from(*self).fmt(f)
    }
}

impl fmt::Debug for LegalMove<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.mv, f)
    }
}

/// A move that is not legal in the position where it was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove(pub(super) Move);

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} move {} is not legal in this position", self.0.piece(), self.0)
    }
}

impl Error for IllegalMove {}
