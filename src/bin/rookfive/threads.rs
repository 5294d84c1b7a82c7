//! Flags that count threads.

use clap::builder::RangedU64ValueParser;

pub fn parser() -> RangedU64ValueParser<usize> {
    (1..=256).into()
}

/// The threads for work that only a core can speed up: as many as asked for, up to one for each core.
pub fn for_cores(asked: Option<usize>) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    asked.map_or(cores, |asked| asked.min(cores))
}
