//! Positions and moves as text: FEN, UCI and SAN.

mod fen_error;
mod read_fen;
mod read_move;
mod write;

pub use fen_error::FenError;
pub use read_move::ParseMoveError;
pub use write::{EnPassant, Fen, San};
