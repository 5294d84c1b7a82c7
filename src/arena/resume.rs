//! What a saved game must hold for its match to go on from it.

use super::{Forfeit, Played, Side};
use crate::gomoku::record::origins::MATCH_TIMES;
use crate::gomoku::record::{GameResult, Record, WonBy};
use std::time::Duration;

pub fn save_times(record: &mut Record, times: &[Vec<Duration>; 2]) {
    for (name, times) in MATCH_TIMES.into_iter().zip(times) {
        let numbers: Vec<String> = times.iter().map(|time| time.as_micros().to_string()).collect();
        record.add_property(0, name, &numbers.join(" "));
    }
}

pub fn root_property(record: &Record, wanted: &str) -> Option<String> {
    record.tree().root().properties().find(|(name, _)| *name == wanted).map(|(_, text)| text)
}

/// A game's moves that no engine was timed for.
pub fn opening_length(played: &Played) -> usize {
    played.record.moves().len().saturating_sub(played.times.iter().map(Vec::len).sum())
}

/// The game of this index as it was played; `None` if it has no result.
pub fn recall(record: Record, index: usize) -> Option<Played> {
    let result = record.stated_result()?;
    let winner = result.winner();
    let is_forfeit = matches!(result, GameResult::Win(_, WonBy::Forfeit));
    let forfeit = winner.filter(|_| is_forfeit).map(|winner| Forfeit {
        side: Side::with(!winner, index),
        cause: record.comment().unwrap_or_default(),
    });
    let times = MATCH_TIMES.map(|wanted| {
        let text = root_property(&record, wanted).unwrap_or_default();
        text.split(' ').flat_map(str::parse).map(Duration::from_micros).collect()
    });
    let winner = winner.map(|stone| Side::with(stone, index));
    Some(Played { number: index + 1, record, winner, forfeit, times })
}
