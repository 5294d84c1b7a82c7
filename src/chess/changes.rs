//! What a move does to the board, for evaluations that follow it piece by piece.

use super::{Color, LegalMove, Piece, Square};

/// A piece on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    /// The piece's colour.
    pub color: Color,
    /// The kind of piece.
    pub piece: Piece,
    /// The square that the piece stands on.
    pub square: Square,
}

/// The pieces that a move takes off the board, and those that it then puts on.
///
/// In Chess960 a castling king or rook may be put back where it stood.
///
/// ```
/// use rookfive::chess::{Position, Square};
///
/// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
/// let changes = position.parse_move("exd6")?.changes();
/// assert!(changes.removed().map(|pawn| pawn.square).eq([Square::E5, Square::D5]));
/// assert!(changes.added().map(|pawn| pawn.square).eq([Square::D6]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changes {
    left: Placed,
    arrived: Placed,
    /// A captured piece, or the castling rook.
    also_left: Option<Placed>,
    also_arrived: Option<Placed>,
}

impl Changes {
    /// The piece that moves, and then any captured piece or castling rook.
    #[inline]
    pub fn removed(self) -> impl Iterator<Item = Placed> {
        core::iter::once(self.left).chain(self.also_left)
    }

    /// The piece that arrives, and then any castling rook.
    #[inline]
    pub fn added(self) -> impl Iterator<Item = Placed> {
        core::iter::once(self.arrived).chain(self.also_arrived)
    }
}

impl LegalMove<'_> {
    /// The pieces that the move removes and adds.
    #[inline]
    pub fn changes(self) -> Changes {
        let color = self.position.turn;
        let own = |piece, square| Placed { color, piece, square };
        let left = own(self.piece(), self.from());
        if self.is_castling() {
            return Changes {
                left,
                arrived: own(Piece::King, self.castled().king),
                also_left: Some(own(Piece::Rook, self.to())),
                also_arrived: Some(own(Piece::Rook, self.castled().rook)),
            };
        }
        Changes {
            left,
            arrived: own(self.placed(), self.to()),
            also_left: self.captured().map(|piece| Placed {
                color: !color,
                piece,
                square: self.captured_on(),
            }),
            also_arrived: None,
        }
    }

    /// Whether the move gives check.
    #[inline]
    pub fn gives_check(self) -> bool {
        !self.play().checkers().is_empty()
    }
}
