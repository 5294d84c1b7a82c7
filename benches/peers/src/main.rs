//! Prints the comparisons with peers in `docs/performance.md`: `cargo run --release [-- WORDS]`.
//!
//! The ways of doing a job take turns, each keeps its best time, and their results must be equal.
//! Native figures come from a second copy of this program, which the first builds and drives.

mod chess;
mod gomoku;
mod native;
mod pgn;
mod plan;
mod shogi;
mod variants;

use anyhow::Result;
use native::Native;
use plan::{Build, Entry, Pairing};
use work::{Job, timing};

/// One way of a job, in one build.
#[derive(Clone, Copy, PartialEq)]
struct Contestant {
    way: usize,
    build: Build,
}

/// A contestant's best time.
struct Timed {
    contestant: Contestant,
    seconds: f64,
}

fn measure(index: usize, entry: &Entry, job: &mut Job, native: &mut Native) -> Vec<Timed> {
    let mut contestants = Vec::new();
    for way in 0..job.ways.len() {
        for pairing in entry.pairings {
            let build = if way == 0 { pairing.ours } else { pairing.theirs };
            contestants.push(Contestant { way, build });
        }
    }
    let best = timing::best_in_turns(&job.name, contestants.len(), |at| match contestants[at] {
        Contestant { way, build: Build::Default } => job.ways[way].time(),
        Contestant { way, build: Build::Native } => {
            native.time(index, way).expect("the native build answers")
        }
    });
    contestants
        .into_iter()
        .zip(best)
        .map(|(contestant, seconds)| Timed { contestant, seconds })
        .collect()
}

fn print_rows(entry: &Entry, pairing: &Pairing, job: &Job, times: &[Timed]) {
    let is_ours = |timed: &&Timed| timed.contestant == Contestant { way: 0, build: pairing.ours };
    let is_theirs =
        |timed: &&Timed| timed.contestant.way > 0 && timed.contestant.build == pairing.theirs;
    let ours = times.iter().find(is_ours).expect("every pairing was timed");
    let mut others: Vec<&Timed> = times.iter().filter(is_theirs).collect();
    if entry.fastest_only {
        others.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        others.truncate(1);
    }
    let named = |timed: &Timed| {
        format!("{} {}", job.ways[timed.contestant.way].name, job.figure(timed.seconds))
    };
    let start = format!("| {}{} | {}", job.name, pairing.remark, named(ours).trim_start());
    if others.is_empty() {
        println!("{start} | | |");
    }
    for other in others {
        let ratio = other.seconds / ours.seconds;
        println!("{start} | {} | {ratio:.2}× |", named(other));
    }
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if words == [native::SERVE] {
        return native::serve();
    }
    let mut native = Native::default();
    println!("| work | ours | beside | ratio |\n|---|---|---|---|");
    for (index, entry) in plan::entries().iter().enumerate() {
        if words.is_empty() || words.iter().any(|word| word == entry.key) {
            let mut job = (entry.job)();
            let times = measure(index, entry, &mut job, &mut native);
            entry.pairings.iter().for_each(|pairing| print_rows(entry, pairing, &job, &times));
        }
    }
    if words.is_empty() || words.iter().any(|word| word == "shogi") {
        println!("\nAll shogi tables take {}.", shogi::TABLES);
    }
    Ok(())
}
