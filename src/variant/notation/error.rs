//! Why a position's or a move's text cannot be used.

use core::{error::Error, fmt};

/// A field of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenField {
    /// The pieces on the board.
    Board,
    /// The pieces in hand.
    Hand,
    /// The side to move.
    Turn,
    /// The rights to castle.
    Castling,
    /// The squares for a capture en passant.
    EnPassant,
    /// The checks that each side still has to give.
    Checks,
    /// The halfmove clock and the move number.
    Counters,
}

/// A FEN or an SFEN that cannot be used. The message names the field and the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FenError {
    /// The field at fault.
    pub field: FenField,
    pub(super) fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Ranks {
        found: usize,
        wanted: u8,
    },
    Files {
        rank: usize,
        found: usize,
        wanted: u8,
    },
    /// A character, and what is wrong with it.
    Sign(char, &'static str),
    Other(&'static str),
}

impl FenField {
    pub(super) fn has(self, sign: char, fault: &'static str) -> FenError {
        FenError { field: self, fault: Fault::Sign(sign, fault) }
    }

    pub(super) fn error(self, fault: &'static str) -> FenError {
        FenError { field: self, fault: Fault::Other(fault) }
    }
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let field = match self.field {
            FenField::Board => "board",
            FenField::Hand => "hand",
            FenField::Turn => "side to move",
            FenField::Castling => "castling field",
            FenField::EnPassant => "en passant field",
            FenField::Checks => "count of checks",
            FenField::Counters => "move count",
        };
        write!(f, "the FEN's {field} ")?;
        match self.fault {
            Fault::Ranks { found, wanted } => {
                write!(f, "has {found} ranks, and the variant has {wanted}")
            }
            Fault::Files { rank, found, wanted } => {
                write!(f, "has {found} squares on rank {rank}, and the variant has {wanted}")
            }
            Fault::Sign(sign, fault) => write!(f, "has {sign:?}, {fault}"),
            Fault::Other(fault) => f.write_str(fault),
        }
    }
}

impl Error for FenError {}

/// A move that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is no move on this board.
    Unreadable,
    /// The position does not allow the move.
    Illegal,
    /// The move is legal only with a promotion, and the text names none, or one that is not allowed.
    NeedsPromotion,
    /// The game is over, so no move is legal.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => {
                "a move is written such as e2e4, e7e8q, c7b9+ or P@e4, or in USI as 7g7f or P*5e"
            }
            Self::Illegal => "the move is not legal here",
            Self::NeedsPromotion => {
                "the move needs a promotion that is allowed, as in e7e8q or c7b9+"
            }
            Self::GameOver => "the game is over",
        })
    }
}

impl Error for MoveError {}
