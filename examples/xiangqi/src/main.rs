//! Counts xiangqi's legal games to a depth, on tables from `build.rs`.

mod position;
mod tables {
    include!(concat!(env!("OUT_DIR"), "/leapers.rs"));
    include!(concat!(env!("OUT_DIR"), "/riders.rs"));
}

use position::Position;
use std::process::ExitCode;

fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        _ => position.successors().iter().map(|next| perft(next, depth - 1)).sum(),
    }
}

fn main() -> ExitCode {
    let Some(depth @ 1..=7) = std::env::args().nth(1).and_then(|text| text.parse().ok()) else {
        eprintln!("Give a depth from 1 to 7.");
        return ExitCode::from(2);
    };
    for depth in 1..=depth {
        println!("perft {depth}: {}", perft(&Position::start(), depth));
    }
    ExitCode::SUCCESS
}
