//! Trains the engine on games from `rookfive gomoku selfplay`. `docs/engine.md` gives the whole recipe.
//!
//! ```sh
//! cargo run --release --example train -- network games/*.sgf > network.txt
//! cargo run --release --example train -- linear games/*.sgf > weights.txt
//! ```

mod games;
mod linear;
mod network;

#[allow(dead_code)]
#[path = "../../src/geometry"]
mod geometry {
    pub mod line_shape;
    pub mod network;
    pub mod threat;
}

use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
enum Command {
    /// Train the search's network, and print `network.txt`
    Network {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        schedule: network::Schedule,
    },
    /// Fit the proof search's weights to games of renju and of another rule, and print `weights.txt`
    Linear {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Network { files, schedule } => network::train(&games::read(&files)?, &schedule),
        Command::Linear { files } => linear::train(&games::read(&files)?),
    }
}
