//! Positions and moves as text: FEN, EPD, UCI and SAN.

mod epd;
mod fen_error;
mod read_fen;
mod read_move;
mod san_pattern;
mod short;
mod uci;
mod write;

pub use epd::{Epd, Operation};
pub use fen_error::FenError;
pub use read_move::ParseMoveError;
pub use uci::UciMove;
pub use write::{EnPassant, Fen, San};
