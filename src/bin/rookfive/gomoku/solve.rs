//! `rookfive gomoku solve`.

use super::input::{self, Input};
use crate::output::{self, BOLD, Format};
use anyhow::Result;
use rookfive::draw::{GomokuDiagram, Picture};
use rookfive::engine::{Limits, Solver, Verdict};
use serde_json::json;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Look for wins by fours and threes, not by fours alone
    #[arg(long)]
    threes: bool,
    /// Give up after this many milliseconds
    #[arg(long, value_name = "N", default_value_t = 60_000)]
    time_ms: u64,
    /// Give up after this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// The most megabytes for the solver's tables
    #[arg(long, value_name = "MB", default_value_t = 256)]
    hash: u16,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let game = self.input.load()?.game;
        if let Err(over) = input::ensure_open(&game) {
            output::warn(over.to_string());
        }
        let limits = Limits::new()
            .with_time(Duration::from_millis(self.time_ms))
            .with_nodes(self.nodes.unwrap_or(u64::MAX));
        let mut solver = Solver::with_memory(usize::from(self.hash).saturating_mul(1 << 20));
        let spinner = output::spinner("solving");
        let started = Instant::now();
        let solution = if self.threes {
            solver.by_threes(&game, &limits)
        } else {
            solver.by_fours(&game, &limits)
        };
        let seconds = started.elapsed().as_secs_f64();
        drop(spinner);
        let turn = game.to_move();
        let kind = if self.threes { "fours and threes" } else { "continuous fours" };
        let (result, summary) = match &solution.verdict {
            Verdict::Win(_) => ("win", format!("{turn} wins by {kind}")),
            Verdict::None => ("none", format!("{turn} has no win by {kind}")),
            Verdict::Unknown => (
                "unknown",
                format!("Unknown: the limit came before a win by {kind} was found or ruled out"),
            ),
        };
        let line = if let Verdict::Win(line) = &solution.verdict { line.as_slice() } else { &[] };
        let diagram = GomokuDiagram::new(&game).with_line(line);
        match format {
            Format::Json => output::json(
                json!({"result": result, "line": line, "nodes": solution.nodes, "seconds": seconds, "rule": game.rule(), "to_move": turn}),
            ),
            Format::Svg => output::raw(diagram.svg(&[&summary, &input::setting(&game)])),
            Format::Text => {
                let moves = if line.is_empty() {
                    String::new()
                } else {
                    format!(": {}", output::spaced(line))
                };
                let cost = format!("{} nodes in {seconds:.3} s", output::count(solution.nodes));
                output::text(format!(
                    "{BOLD}{}{BOLD:#}\n{}{BOLD}{summary}{BOLD:#}{moves}\n{cost}\n",
                    input::setting(&game),
                    diagram.colored_text()
                ))
            }
        }
    }
}
