//! `rookfive gomoku best`.

use super::input::{self, Input};
use crate::output::{self, BOLD, Format, spaced};
use crate::threads;
use anyhow::{Context, Result};
use rookfive::draw::{GomokuDiagram, Picture};
use rookfive::engine::{Analysis, Engine, Level, Limits, Ranking};
use serde_json::json;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

/// The time for a position, if no limit is given.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// How hard the engine thinks.
#[derive(clap::Args)]
pub struct Effort {
    /// Milliseconds for each position [default for best: 1000, if there is no other limit]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Nodes for each position; on one thread the result is then always the same [default for review: 100000, if there is no other limit]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// The deepest iteration
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// The number of threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads::parser())]
    threads: usize,
    /// The most megabytes for the engine's tables
    #[arg(long, value_name = "MB", default_value_t = 256)]
    hash: u16,
}

impl Effort {
    pub fn engine(&self) -> Engine {
        let mut engine = Engine::with_memory(usize::from(self.hash).saturating_mul(1 << 20));
        engine.set_threads(self.threads);
        engine
    }

    /// The limits that the flags give, or the default if they give none.
    pub fn limits(&self, default: Limits) -> Limits {
        if (self.time_ms, self.nodes, self.depth) == (None, None, None) {
            return default;
        }
        let limits = self.nodes.into_iter().fold(Limits::new(), Limits::with_nodes);
        let limits = self.depth.into_iter().fold(limits, Limits::with_depth);
        self.time_ms.map(Duration::from_millis).into_iter().fold(limits, Limits::with_time)
    }
}

pub fn level(text: &str) -> Result<Level> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .with_context(|| format!("the levels are 1 to {}", Level::MAX))
}

/// An evaluation in words or as a signed number.
pub fn worth(analysis: &Analysis) -> String {
    match analysis.win_in {
        Some(plies @ 1..) => format!("win in {plies}"),
        Some(plies) => format!("loss in {}", -plies),
        None if analysis.draw => "draw".into(),
        None => format!("{:+}", analysis.eval),
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    effort: Effort,
    /// Give this many of the best moves, each with its line; twins on a symmetric board come once
    #[arg(long, value_name = "N")]
    lines: Option<NonZeroUsize>,
    /// Give the move of this level of `play`, from 1 to 6
    #[arg(long, value_name = "N", value_parser = level, conflicts_with_all = ["lines", "time_ms", "nodes", "depth"])]
    level: Option<Level>,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let game = self.input.load()?.game;
        input::ensure_open(&game)?;
        let mut engine = self.effort.engine();
        let spinner = output::spinner("thinking");
        let report = |found: &Analysis| {
            spinner.set_message(format!(
                "depth {}, {}: {}",
                found.depth,
                worth(found),
                spaced(&found.line)
            ));
        };
        let started = Instant::now();
        let limits = self.effort.limits(Limits::new().with_time(DEFAULT_TIME));
        let mut lines = match self.lines.filter(|count| count.get() > 1) {
            Some(count) => {
                engine.rank(&game, &Ranking::best(count.get()).without_twins(), &limits, |lines| {
                    lines.iter().take(1).for_each(report)
                })
            }
            None => Vec::new(),
        };
        if lines.is_empty() {
            lines.extend(match self.level {
                Some(level) => level.search(&mut engine, &game),
                None => engine.search_with(&game, &limits, report),
            });
        }
        let found = lines.first().context("the board is full")?;
        let seconds = started.elapsed().as_secs_f64();
        drop(spinner);

        let diagram = GomokuDiagram { line: &found.line, ..GomokuDiagram::new(&game) };
        let setting = input::setting(&game);
        let summary = format!("Best for {}: {} ({})", game.to_move(), found.best, worth(found));
        match format {
            Format::Json => output::json(json!({
                "move": found.best,
                "eval": found.eval,
                "win_rate": found.win_rate(),
                "win_in": found.win_in,
                "draw": found.draw,
                "lines": lines.iter().map(line_json).collect::<Vec<_>>(),
                "depth": found.depth,
                "line": found.line,
                "nodes": found.nodes,
                "seconds": seconds,
                "rule": game.rule(),
                "to_move": game.to_move(),
            })),
            Format::Svg => output::raw(diagram.svg(&[&summary, &setting])),
            Format::Text => {
                let mut text = format!("{BOLD}{setting}{BOLD:#}\n{}", diagram.colored_text());
                text += &format!("{BOLD}{summary}{BOLD:#}\n");
                match self.lines {
                    Some(_) => text.extend((1..).zip(&lines).map(line_text)),
                    None => text += &format!("Line: {}\n", spaced(&found.line)),
                }
                let nodes = output::count(found.nodes);
                output::text(
                    text + &format!("depth {}, {nodes} nodes in {seconds:.3} s\n", found.depth),
                )
            }
        }
    }
}

fn line_json(found: &Analysis) -> serde_json::Value {
    json!({"move": found.best, "eval": found.eval, "win_rate": found.win_rate(), "win_in": found.win_in, "line": found.line})
}

fn line_text((place, found): (usize, &Analysis)) -> String {
    let rate = 100.0 * found.win_rate();
    format!(
        "{place:>2}. {:4} {rate:3.0}%  {:11} {}\n",
        found.best,
        worth(found),
        spaced(&found.line)
    )
}
