//! Moves: alone, proven legal in a position, and in sets.

use super::{Piece, Position, Role, Rules, Set, Square};
use core::fmt;

/// What a move does. A plain move, a flip and a promotion are in the order of their action numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// A piece goes to another square, and captures whatever is there.
    Plain,
    /// A piece moves or captures, and is then turned over, as in shogi.
    Flip,
    /// A pawn moves or captures, and then becomes this role.
    Promote(Role),
    /// A piece of this role comes from the hand.
    Drop(Role),
    /// The king castles with the rook on the move's [`to`](Move::to) square.
    Castle,
    /// A piece captures en passant.
    EnPassant,
    /// The turn passes to the other side.
    Pass,
}

/// A move in four bytes, for storing. [`Position::legal`] checks it for playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u32);

impl Move {
    /// A move. A drop has its square at both ends, and a pass has the square of the side's king or lowest piece.
    #[inline(always)]
    pub const fn new(from: Square, to: Square, action: Action) -> Self {
        let (kind, Role(role)) = match action {
            Action::Plain => (0, Role(0)),
            Action::Promote(role) => (1, role),
            Action::Flip => (2, Role(0)),
            Action::Drop(role) => (3, role),
            Action::Castle => (4, Role(0)),
            Action::EnPassant => (5, Role(0)),
            Action::Pass => (6, Role(0)),
        };
        Self(u32::from_le_bytes([from.0, to.0, kind, role]))
    }

    /// The square that the piece leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square(self.0 as u8)
    }

    /// The square that the piece goes to. In castling it is the rook's square.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square((self.0 >> 8) as u8)
    }

    /// What the move does.
    #[inline(always)]
    pub const fn action(self) -> Action {
        let [_, _, kind, role] = self.0.to_le_bytes();
        match kind {
            0 => Action::Plain,
            1 => Action::Promote(Role(role)),
            2 => Action::Flip,
            3 => Action::Drop(Role(role)),
            4 => Action::Castle,
            5 => Action::EnPassant,
            _ => Action::Pass,
        }
    }

    /// The move as a number, such as for a hash table.
    #[inline(always)]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The move with this number. Any number will do, since a move is checked before it is played.
    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

/// Moves that differ only in their targets. Each is `base + stride * target` as a number.
#[derive(Clone, Copy)]
pub(super) struct Batch<S> {
    base: u32,
    stride: u32,
    pub targets: S,
}

impl<S: Set> Batch<S> {
    /// The moves of one piece.
    #[inline(always)]
    pub fn from_square(from: Square, targets: S) -> Self {
        Self { base: from.0.into(), stride: 0x100, targets }
    }

    /// Moves that each add an offset to their piece's square.
    #[inline(always)]
    pub fn by_offset(offset: i32, targets: S) -> Self {
        Self { base: offset.wrapping_neg() as u32, stride: 0x101, targets }
    }

    /// The same pieces, going to these targets with this action. The batch must not have an action yet.
    #[inline(always)]
    pub fn with(self, action: Action, targets: S) -> Self {
        let base = self.base.wrapping_add(Move::new(Square(0), Square(0), action).0);
        Self { base, targets, ..self }
    }

    #[inline(always)]
    pub fn with_targets(self, targets: S) -> Self {
        Self { targets, ..self }
    }

    /// The moves whose targets are in one word of the set, with the targets counted from that word's start.
    #[inline(always)]
    pub fn in_word(self, word: usize) -> Batch<u64> {
        let base = self.base.wrapping_add(self.stride * 64 * word as u32);
        Batch { base, stride: self.stride, targets: self.targets.word(word) }
    }

    #[inline(always)]
    pub fn move_to(self, target: Square) -> Move {
        Move(self.base.wrapping_add(self.stride * u32::from(target.0)))
    }
}

/// A move that is known to be legal in the position that it borrows, so that playing it needs no check.
///
/// `Display` writes it as Fairy-Stockfish does: `e2e4`, `e7e8q`, `c7b9+` or `P@e4`.
pub struct LegalMove<'a, R: Rules> {
    pub(super) position: &'a Position<R>,
    pub(super) mv: Move,
}

impl<R: Rules> LegalMove<'_, R> {
    /// The move alone, for storing.
    #[inline(always)]
    pub fn get(self) -> Move {
        self.mv
    }

    /// The position after the move.
    #[inline(always)]
    pub fn play(self) -> Position<R> {
        self.position.after(self.mv)
    }

    /// The piece that the move captures.
    #[inline(always)]
    pub fn captured(self) -> Option<Piece> {
        match self.mv.action() {
            Action::Castle | Action::Pass => None,
            Action::EnPassant => self.position.piece_at(self.position.passer),
            _ => self.position.piece_at(self.mv.to()),
        }
    }
}

impl<R: Rules> Clone for LegalMove<'_, R> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Rules> Copy for LegalMove<'_, R> {}

impl<R: Rules> fmt::Debug for LegalMove<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Legal moves with one [`Action`]: those of one piece, one step of several pieces, or the drops of a role.
/// It is never empty.
pub struct MoveSet<'a, R: Rules> {
    pub(super) position: &'a Position<R>,
    pub(super) batch: Batch<R::Set>,
}

impl<'a, R: Rules> MoveSet<'a, R> {
    /// The squares that the moves go to.
    #[inline(always)]
    pub fn targets(&self) -> R::Set {
        self.batch.targets
    }

    /// What each of the moves does.
    #[inline(always)]
    pub fn action(&self) -> Action {
        self.batch.move_to(self.batch.targets.lowest()).action()
    }

    /// The moves.
    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = LegalMove<'a, R>> + use<'a, R> {
        self.moves_to(self.batch.targets)
    }

    /// The moves that go to some squares.
    #[inline(always)]
    pub fn moves_to(&self, squares: R::Set) -> impl Iterator<Item = LegalMove<'a, R>> + use<'a, R> {
        let Self { position, batch } = *self;
        (batch.targets & squares)
            .squares()
            .map(move |to| LegalMove { position, mv: batch.move_to(to) })
    }
}
