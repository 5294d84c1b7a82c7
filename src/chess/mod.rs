//! Chess: bitboards and attack lookups, and on top of them legal moves and perft.
//!
//! a1 is bit 0, b1 is bit 1, and h8 is bit 63.

pub mod attacks;
#[cfg(feature = "movegen")]
mod batch;
mod bitboard;
#[cfg(feature = "movegen")]
mod changes;
#[cfg(feature = "movegen")]
mod exchange;
#[cfg(feature = "movegen")]
mod movegen;
#[cfg(feature = "movegen")]
mod moves;
#[cfg(feature = "movegen")]
mod notation;
#[cfg(feature = "perft")]
pub mod perft;
#[cfg(feature = "pgn")]
pub mod pgn;
mod piece;
#[cfg(feature = "movegen")]
mod position;
mod square;

pub use crate::generated::rook_masks::ROOK_MASKS;
pub use bitboard::{Bitboard, Squares};
pub use piece::{Color, Piece};
pub use square::Square;
#[cfg(feature = "movegen")]
pub use {
    batch::MoveCounter,
    changes::{Changes, Placed},
    movegen::{Filter, IntoMoves, MoveIter, MoveList},
    moves::{IllegalMove, LegalMove, Move},
    notation::{EnPassant, Epd, Fen, FenError, Operation, ParseMoveError, San, UciMove},
    position::{Position, Setup, Status, Variant},
};
