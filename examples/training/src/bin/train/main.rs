//! Trains the engine on games from `rookfive gomoku selfplay`. `docs/engine.md` gives the whole recipe.
//!
//! ```sh
//! cargo run --release --manifest-path examples/training/Cargo.toml --bin train -- network games/*.sgf > network.txt
//! cargo run --release --manifest-path examples/training/Cargo.toml --bin train -- linear games/*.sgf > weights.txt
//! ```

mod games;
mod linear;
mod network;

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
    /// Fit the solver's weights to games of renju and of another rule, and print `weights.txt`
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
