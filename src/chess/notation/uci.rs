//! Moves as UCI writes them, apart from any position.

use super::ParseMoveError;
use super::short::Short;
use crate::chess::{Color, LegalMove, Move, Piece, Position, Square, Variant};
use core::fmt;
use core::str::FromStr;

/// A move as UCI writes it, which needs no position to be read. It may be a null move.
///
/// ```
/// use rookfive::chess::{Position, UciMove};
///
/// let moves: [UciMove; 2] = ["e2e4".parse()?, "0000".parse()?];
/// let position = Position::default().play_uci(moves[0])?.play_uci(moves[1])?;
/// assert_eq!(position.fullmove_number(), 2);
/// assert_eq!(moves[1], UciMove::Null);
/// # Ok::<(), rookfive::chess::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UciMove {
    /// A move on the board.
    Normal {
        /// The square that the piece leaves.
        from: Square,
        /// The square that the piece reaches. For castling it is the king's target, or in Chess960 the rook's square.
        to: Square,
        /// What a pawn becomes.
        promotion: Option<Piece>,
    },
    /// A null move, which passes the turn.
    Null,
}

impl UciMove {
    pub(in crate::chess) fn of(mv: Move, variant: Variant) -> Self {
        let is_ordinary = variant == Variant::Standard
            && mv.from().file() == 4
            && matches!(mv.to().file(), 0 | 7);
        let to = if mv.is_castling() && is_ordinary { mv.castled().king } else { mv.to() };
        Self::Normal { from: mv.from(), to, promotion: mv.promotion() }
    }

    /// Finds this move among a position's legal moves. It is `None` if the move is illegal, or is a null move.
    pub fn legal(self, position: &Position) -> Option<LegalMove<'_>> {
        match self {
            Self::Normal { from, to, promotion } => position.find_move(from, to, promotion),
            Self::Null => None,
        }
    }
}

impl Position {
    /// The position after a move or a null move.
    ///
    /// # Errors
    /// If the move is not legal. A null move is not, in check.
    pub fn play_uci(&self, mv: UciMove) -> Result<Self, ParseMoveError> {
        let next = if mv == UciMove::Null {
            self.null_move()
        } else {
            mv.legal(self).map(LegalMove::play)
        };
        next.ok_or(ParseMoveError::Illegal)
    }
}

impl From<LegalMove<'_>> for UciMove {
    fn from(mv: LegalMove<'_>) -> Self {
        Self::of(*mv, mv.position.variant)
    }
}

/// Reads `e2e4` or `e7e8q` in either case, and a null move as `0000`, `--` or `Z0`.
impl FromStr for UciMove {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let normal = |squares: [u8; 4], promotion| {
            let from = Square::from_ascii(squares[0], squares[1])?;
            let to = Square::from_ascii(squares[2], squares[3])?;
            Some(Self::Normal { from, to, promotion })
        };
        let found = match *text.as_bytes() {
            _ if matches!(text, "0000" | "--" | "Z0" | "@@@@") => Some(Self::Null),
            [a, b, c, d] => normal([a, b, c, d], None),
            [a, b, c, d, letter] => Piece::from_letter(letter.into())
                .and_then(|piece| normal([a, b, c, d], Some(piece))),
            _ => None,
        };
        found.ok_or(ParseMoveError::Syntax)
    }
}

/// Writes a null move as `0000`.
impl fmt::Display for UciMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Normal { from, to, promotion } = *self else { return f.pad("0000") };
        let mut text = Short::default();
        text.push_square(from);
        text.push_square(to);
        if let Some(piece) = promotion {
            text.push(piece.letter(Color::Black) as u8);
        }
        text.fmt(f)
    }
}
