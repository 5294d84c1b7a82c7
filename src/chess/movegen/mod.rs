//! Legal moves: as a list, through a visitor, as a count, or one at a time.

mod generate;
mod list;

use super::moves::Kind;
use super::{Bitboard, LegalMove, Move, Position, Square};
pub(super) use generate::{Sink, generate};
#[cfg(x86_vectors)]
pub(super) use list::CAPACITY;
pub use list::{IntoMoves, MoveIter, MoveList};

/// Which of the legal moves to generate.
///
/// ```
/// use rookfive::chess::{Filter, Piece, Position};
///
/// let position: Position = "4k3/8/8/8/p7/8/8/R3K3 w - -".parse()?;
/// let rooks = Filter::ALL.from(position.by_piece(Piece::Rook));
/// assert_eq!(position.moves_where(rooks).len(), 6);
/// assert_eq!(position.moves_where(Filter::CAPTURES).len(), 1);
/// # Ok::<(), rookfive::chess::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    from: Bitboard,
    to: Bitboard,
    captures: bool,
    /// Promotions that take nothing.
    promotions: bool,
    /// The other moves that take nothing.
    quiet: bool,
}

impl Filter {
    /// Every legal move.
    pub const ALL: Self = Self {
        from: Bitboard::FULL,
        to: Bitboard::FULL,
        captures: true,
        promotions: true,
        quiet: true,
    };
    /// Moves that take a piece, en passant included.
    pub const CAPTURES: Self = Self { promotions: false, quiet: false, ..Self::ALL };
    /// Captures and promotions, as a quiescence search wants them.
    pub const NOISY: Self = Self { quiet: false, ..Self::ALL };
    /// The moves that are neither captures nor promotions.
    pub const CALM: Self = Self { captures: false, promotions: false, ..Self::ALL };
    /// Moves that capture nothing, including castling and promotions without a capture.
    pub const QUIET: Self = Self { captures: false, ..Self::ALL };

    /// Keeps the moves of the pieces on these squares. Castling is the king's move.
    #[must_use]
    #[inline]
    pub const fn from(self, squares: Bitboard) -> Self {
        Self { from: Bitboard(self.from.0 & squares.0), ..self }
    }

    /// Keeps the moves whose [`Move::to`] is one of these squares.
    #[must_use]
    #[inline]
    pub const fn to(self, squares: Bitboard) -> Self {
        Self { to: Bitboard(self.to.0 & squares.0), ..self }
    }
}

struct Visitor<'a, F>(&'a Position, F);

impl<'a, F: FnMut(LegalMove<'a>)> Sink for Visitor<'a, F> {
    #[inline(always)]
    fn one(&mut self, kind: Kind, from: Square, to: Square) {
        (self.1)(LegalMove { position: self.0, mv: Move::new(kind, from, to) });
    }
}

struct Count(usize);

impl Sink for Count {
    #[inline(always)]
    fn one(&mut self, _: Kind, _: Square, _: Square) {
        self.0 += 1;
    }

    #[inline(always)]
    fn piece(&mut self, _: Kind, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: Kind, _: u32, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn promotions(&mut self, _: u32, targets: Bitboard) {
        self.0 += 4 * targets.len();
    }
}

impl Position {
    /// Every legal move.
    #[inline]
    pub fn moves(&self) -> MoveList<'_> {
        MoveList::new(self, || Filter::ALL)
    }

    /// The legal moves that pass a filter.
    #[inline]
    pub fn moves_where(&self, filter: Filter) -> MoveList<'_> {
        MoveList::new(self, move || filter)
    }

    /// Calls `visit` with each legal move that passes a filter, without making a list.
    #[inline]
    pub fn visit_moves<'a>(&'a self, filter: Filter, visit: impl FnMut(LegalMove<'a>)) {
        generate(self, filter, &mut Visitor(self, visit));
    }

    /// The number of legal moves. For many positions, a [`MoveCounter`](super::MoveCounter) is faster.
    #[inline]
    pub fn count_moves(&self) -> usize {
        let mut count = Count(0);
        generate(self, Filter::ALL, &mut count);
        count.0
    }

    /// Checks whether a stored move, such as one from a transposition table, is legal here.
    pub fn legal(&self, mv: Move) -> Option<LegalMove<'_>> {
        let mut found = false;
        let filter = Filter::ALL.from(mv.from().bitboard()).to(mv.to().bitboard());
        self.visit_moves(filter, |legal| found |= legal.mv == mv);
        found.then_some(LegalMove { position: self, mv })
    }
}
