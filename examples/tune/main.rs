//! Fits the engine's weights to its own games. `docs/engine.md` gives the whole cycle.
//!
//! ```sh
//! cargo run --release --example tune -- play freestyle 1000 > games.txt
//! cargo run --release --example tune -- fit games.txt > weights.txt
//! ```

mod evaluation;
mod features;
mod games;
mod ordering;

#[allow(dead_code)]
#[path = "../../src/geometry"]
mod geometry {
    pub mod line_shape;
    pub mod threat;
}

use anyhow::{Context, Result, ensure};
use clap::Parser;
use features::{HELD, POINT, ROLES};
use games::Played;
use geometry::threat::{SHAPE_PAIRS, Shape, pair_rank};
use rayon::prelude::*;
use rookfive::gomoku::Rule;
use std::path::PathBuf;

#[derive(Parser)]
enum Command {
    /// Play games and print one to a line
    Play {
        rule: Rule,
        games: u64,
        /// The nodes searched for each move
        #[arg(long, default_value_t = 20_000)]
        nodes: u64,
        /// The first game's seed
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Fit the weights to games of renju and of another rule, and print `weights.txt`
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play { rule, games, nodes, seed } => {
            (seed..seed + games)
                .into_par_iter()
                .for_each(|seed| println!("{}", Played::play(rule, nodes, seed)));
        }
        Command::Fit { files } => {
            let mut games = Vec::new();
            for file in files {
                let text =
                    std::fs::read_to_string(&file).with_context(|| file.display().to_string())?;
                for (number, line) in (1..).zip(text.lines()) {
                    games.push(
                        Played::parse(line)
                            .with_context(|| format!("{}, line {number}", file.display()))?,
                    );
                }
            }
            let renju = games.iter().filter(|game| game.rule == Rule::Renju).count();
            ensure!(
                0 < renju && renju < games.len(),
                "games of renju and of another rule are both needed"
            );
            let (worth, order) = rayon::join(|| evaluation::fit(&games), || ordering::fit(&games));
            print_weights(&worth, &order);
        }
    }
    Ok(())
}

fn print_weights(worth: &[f64], order: &[f64]) {
    println!(
        "# The engine's weights, fitted by `examples/tune`. The build expands them to every code.
#
# A point's weight is the sum, over the six pairs of its four lines' shapes, of the triangle's
# entries, plus the entry for its threat (forbidden, none, two, closed three, three, double three,
# four, four-three, open four, five). A triangle's columns are in the order of its rows.
#
# mover, waiter: the point's worth to a player on move or not, in sixteenths of an evaluation.
# attack, defend: the log odds, times 128, of a move here by this player or by the rival.
# held: a constant, then the worth of holding each threat from three to five anywhere."
    );
    for (role, name) in ROLES.iter().enumerate() {
        let worth = |waiting: usize| &worth[(2 * role + waiting) * (POINT + HELD)..];
        let order = |defending: usize| &order[(2 * role + defending) * POINT..];
        for (used, weights) in
            [("mover", worth(0)), ("waiter", worth(1)), ("attack", order(0)), ("defend", order(1))]
        {
            println!("\n[{name} {used}]");
            for (row, shape) in Shape::ALL.iter().enumerate() {
                print_row(&format!("{shape:?}"), &weights[pair_rank(0, row)..=pair_rank(row, row)]);
            }
            print_row("threat", &weights[SHAPE_PAIRS..POINT]);
        }
        println!("\n[{name} held]");
        print_row("mover", &worth(0)[POINT..][..HELD]);
        print_row("waiter", &worth(1)[POINT..][..HELD]);
    }
}

fn print_row(label: &str, weights: &[f64]) {
    let numbers: String =
        weights.iter().map(|weight| format!(" {:5}", weight.round() as i32)).collect();
    println!("{label:11}{numbers}");
}
