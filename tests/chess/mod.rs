//! Legal moves, notation and perft.

mod games;
mod library;
mod notation;
#[cfg(feature = "perft")]
mod perft;
#[cfg(feature = "pgn")]
mod pgn;
#[cfg(feature = "pgn")]
mod pgn_as_found;
#[cfg(feature = "pgn")]
mod pgn_data;

use rookfive::chess::{Position, Variant};

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|_| Position::from_fen(fen, Variant::Chess960).unwrap())
}
