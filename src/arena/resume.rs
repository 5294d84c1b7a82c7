//! What a saved game must hold for its match to go on from it.

use super::{Forfeit, Played, Side};
use crate::gomoku::Stone;
use crate::gomoku::record::Record;
use std::time::Duration;

/// Our own SGF properties, for the microseconds of A's and of B's moves.
const TIMES: [&str; 2] = ["XA", "XB"];

pub fn save_times(record: &mut Record, times: &[Vec<Duration>; 2]) {
    for (name, times) in TIMES.into_iter().zip(times) {
        let numbers: Vec<String> = times.iter().map(|time| time.as_micros().to_string()).collect();
        record.add_property(0, name, &numbers.join(" "));
    }
}

/// The game of this index as it was played; `None` if it has no result.
pub fn recall(record: Record, index: usize) -> Option<Played> {
    let result = record.result.as_deref()?;
    let winner = match result.split('+').next()? {
        "B" => Some(Stone::X),
        "W" => Some(Stone::O),
        "0" => None,
        _ => return None,
    };
    let forfeit = winner.filter(|_| result.contains("+F")).map(|winner| Forfeit {
        side: Side::with(!winner, index),
        cause: record.comment.clone().unwrap_or_default(),
    });
    let times = TIMES.map(|wanted| {
        let tree = record.tree();
        let text: String = tree
            .root()
            .properties()
            .filter(|(name, _)| *name == wanted)
            .map(|(_, text)| text)
            .collect();
        text.split(' ').flat_map(str::parse).map(Duration::from_micros).collect()
    });
    let winner = winner.map(|stone| Side::with(stone, index));
    Some(Played { number: index + 1, record, winner, forfeit, times })
}
