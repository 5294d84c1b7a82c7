//! The rules under which a game's last position is a draw.

use super::Game;
use crate::chess::Status;
use std::fmt;

/// A rule that draws a game, or lets a player claim a draw. Stalemate is a [`Status`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// Fifty moves have passed with no capture and no pawn move.
    FiftyMoves,
    /// The position stands for the third time.
    Threefold,
}

/// Writes `insufficient-material`, `fifty-moves` or `threefold`.
impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::InsufficientMaterial => "insufficient-material",
            Self::FiftyMoves => "fifty-moves",
            Self::Threefold => "threefold",
        })
    }
}

impl Game {
    /// The rules under which the last position is drawn, or may be claimed so.
    pub fn draws(&self) -> Vec<Draw> {
        let position = self.end();
        let earlier: Vec<u64> = self.main_line().map(|ply| ply.before().zobrist()).collect();
        let rules = [
            (Draw::InsufficientMaterial, position.is_insufficient_material()),
            (
                Draw::FiftyMoves,
                position.halfmove_clock() >= 100 && position.status() != Status::Checkmate,
            ),
            (Draw::Threefold, position.repetitions(&earlier) >= 2),
        ];
        rules.into_iter().filter_map(|(draw, holds)| holds.then_some(draw)).collect()
    }
}
