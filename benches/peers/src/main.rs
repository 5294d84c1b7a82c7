//! Prints the table of `docs/performance.md`: `cargo run --release [-- WORDS]`.
//!
//! The ways of doing a job take turns, each keeps its best time, and their results must be equal.
//! Native figures come from a second copy of this program, which the first builds and drives.

mod chess;
mod gomoku;
mod native;
mod plan;
#[path = "../../work/mod.rs"]
mod work;

use anyhow::{Result, ensure};
use native::Native;
use plan::{Build, Entry};
use std::time::Instant;
use work::{Job, Way};

const ROUNDS: usize = 9;

/// The seconds and the checksum of one run, after another that warms the caches.
fn time(way: &mut Way) -> (f64, u64) {
    let mut run = || {
        let started = Instant::now();
        let checksum = (way.run)();
        (started.elapsed().as_secs_f64(), checksum)
    };
    let first = run();
    if first.0 < 0.05 { run() } else { first }
}

/// The best nanoseconds for one operation, for each way, in the default and then the native build.
fn measure(
    index: usize,
    entry: &Entry,
    job: &mut Job,
    native: &mut Native,
) -> Result<Vec<[f64; 2]>> {
    let (mut best, mut expected) = (vec![[f64::INFINITY; 2]; job.ways.len()], None);
    for _ in 0..ROUNDS {
        for (number, way) in job.ways.iter_mut().enumerate() {
            for &build in entry.builds(number) {
                let (seconds, checksum) =
                    if build == Build::Native { native.time(index, number)? } else { time(way) };
                ensure!(
                    checksum == *expected.get_or_insert(checksum),
                    "{}: {} gives another result",
                    job.name,
                    way.name
                );
                best[number][build as usize] =
                    best[number][build as usize].min(seconds * 1e9 / job.count as f64);
            }
        }
    }
    Ok(best)
}

fn figure(nanoseconds: f64) -> String {
    match nanoseconds {
        ..10.0 => format!("{nanoseconds:.2} ns"),
        ..100.0 => format!("{nanoseconds:.1} ns"),
        ..1000.0 => format!("{nanoseconds:.0} ns"),
        _ => format!("{:.1} µs", nanoseconds / 1000.0),
    }
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if words == [native::SERVE] {
        return native::serve();
    }
    let mut native = Native::default();
    println!(
        "| work | ours | beside | theirs | ratio | limit | command |\n|---|---|---|---|---|---|---|"
    );
    for (index, entry) in plan::entries()
        .iter()
        .enumerate()
        .filter(|(_, entry)| words.is_empty() || words.iter().any(|word| word == entry.key))
    {
        let mut job = (entry.job)();
        let best = measure(index, entry, &mut job, &mut native)?;
        let row = |flags: &str, ours: f64, others: Option<(&str, f64)>| {
            let (name, theirs, ratio) = others.map_or(Default::default(), |(name, theirs)| {
                (name, figure(theirs), format!("{:.2}×", theirs / ours))
            });
            println!(
                "| {}{flags} | {} {} | {name} | {theirs} | {ratio} | {} | `{}` |",
                job.name,
                job.ways[0].name,
                figure(ours),
                entry.limit,
                entry.key
            );
        };
        for &(ours, theirs, flags) in entry.pairings {
            let mut others: Vec<(&str, f64)> = job
                .ways
                .iter()
                .zip(&best)
                .skip(1)
                .map(|(way, best)| (way.name.as_str(), best[theirs as usize]))
                .collect();
            if entry.fastest_only {
                others.sort_by(|a, b| a.1.total_cmp(&b.1));
                others.truncate(1);
            }
            if others.is_empty() {
                row(flags, best[0][ours as usize], None);
            }
            others.into_iter().for_each(|other| row(flags, best[0][ours as usize], Some(other)));
        }
    }
    Ok(())
}
