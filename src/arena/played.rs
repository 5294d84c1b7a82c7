//! A game of a match, as its record tells it. A game that has just ended and a resumed one are read alike.

use super::Side;
use crate::gomoku::record::origins::MATCH_TIMES;
use crate::gomoku::record::{GameResult, Record, WonBy};
use std::time::Duration;

/// A finished game of a match.
#[derive(Clone, Debug)]
pub struct Played {
    /// The game's moves, names and result.
    pub record: Record,
    /// The engine that won, or `None` for a draw.
    pub winner: Option<Side>,
    /// The engine that lost by hanging, crashing or an illegal move, if one did. The record's comment says which.
    pub forfeit: Option<Side>,
    /// The times of A's and of B's moves.
    pub(super) times: [Vec<Duration>; 2],
}

impl Played {
    /// The game of this index in its match; `None` if it has no result.
    pub(super) fn of(record: Record, index: usize) -> Option<Self> {
        let result = record.stated_result()?;
        let is_forfeit = matches!(result, GameResult::Win(_, WonBy::Forfeit));
        let times = MATCH_TIMES.map(|name| {
            let text = record.root_property(name).unwrap_or_default();
            text.split(' ').flat_map(str::parse).map(Duration::from_micros).collect()
        });
        let winner = result.winner().map(|stone| Side::with(stone, index));
        let loser = result.winner().map(|stone| Side::with(!stone, index));
        Some(Self { record, winner, forfeit: loser.filter(|_| is_forfeit), times })
    }
}
