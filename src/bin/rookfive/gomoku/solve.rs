//! `rookfive gomoku solve`.

use super::input::{self, Input};
use crate::output::{self, BOLD, Format};
use anyhow::Result;
use rookfive::draw::{GomokuDiagram, Picture};
use rookfive::engine::{
    Answers, Findings, Kind, Limits, Listing, Question, Shortest, Solver, Verdict,
};
use rookfive::gomoku::{Game, Point};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Look for wins by fours and threes, not by fours alone
    #[arg(long)]
    threes: bool,
    /// Find the shortest win, against the longest defence
    #[arg(long)]
    shortest: bool,
    /// List every first move that wins; with --shortest, every one that wins that fast
    #[arg(long)]
    all: bool,
    /// List every move after which the opponent has no such win
    #[arg(long, conflicts_with_all = ["all", "shortest"])]
    defend: bool,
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
        let attacked = &self.question().attacked(&game);
        let started = Instant::now();
        let found = self.solve(&game);
        let seconds = started.elapsed().as_secs_f64();
        let line = if let Verdict::Win(line) = &found.verdict { line.as_slice() } else { &[] };
        let diagram = GomokuDiagram { line, ..GomokuDiagram::new(attacked) };
        let summary = self.summary(attacked, &found);
        let listed = found.answers.as_ref().map(|answers| self.listed(answers));
        let setting = input::setting(&game);
        match format {
            Format::Json => output::json(self.json(&game, line, &found, seconds)),
            Format::Svg => {
                let captions = [Some(&summary), listed.as_ref(), Some(&setting)];
                output::raw(
                    diagram
                        .svg(&Vec::from_iter(captions.into_iter().flatten().map(String::as_str))),
                )
            }
            Format::Text => {
                let mut text = format!(
                    "{BOLD}{setting}{BOLD:#}\n{}{BOLD}{summary}{BOLD:#}",
                    diagram.colored_text()
                );
                text.extend((!line.is_empty()).then(|| format!(": {}", output::spaced(line))));
                text.extend(listed.map(|listed| format!("\n{listed}")));
                output::text(format!(
                    "{text}\n{} nodes in {:.3} s\n",
                    output::count(found.nodes),
                    seconds
                ))
            }
        }
    }

    fn question(&self) -> Question {
        let mut question = Question::new(if self.threes { Kind::Threes } else { Kind::Fours });
        question.shortest = self.shortest;
        question.listing = if self.defend {
            Some(Listing::Defences)
        } else {
            self.all.then_some(Listing::FirstMoves)
        };
        question
    }

    fn solve(&self, game: &Game) -> Findings {
        let _spinner = output::spinner("solving");
        let limits = Limits::new()
            .with_time(Duration::from_millis(self.time_ms))
            .with_nodes(self.nodes.unwrap_or(u64::MAX));
        Solver::with_memory(usize::from(self.hash).saturating_mul(1 << 20)).answer(
            game,
            self.question(),
            &limits,
        )
    }

    fn summary(&self, attacked: &Game, found: &Findings) -> String {
        let turn = attacked.to_move();
        let kind = if self.threes { "fours and threes" } else { "continuous fours" };
        match (&found.verdict, &found.shortest) {
            (Verdict::Win(_), _) if self.defend => format!("{turn} threatens to win by {kind}"),
            (Verdict::None, _) if self.defend => format!("{turn} threatens no win by {kind}"),
            (Verdict::Win(_), Some(Shortest { plies: Some(plies), complete, .. })) => {
                let proof = if *complete { "and no faster" } else { "and perhaps faster" };
                format!("{turn} wins by {kind} in {plies} plies, {proof}")
            }
            (Verdict::Win(_), _) => format!("{turn} wins by {kind}"),
            (Verdict::None, _) => format!("{turn} has no win by {kind}"),
            (Verdict::Unknown, _) => {
                format!("Unknown: the limit came before a win by {kind} was found or ruled out")
            }
        }
    }

    fn listed(&self, answers: &Answers) -> String {
        let names = |points: &[Point]| {
            if points.is_empty() { "none".into() } else { output::spaced(points) }
        };
        let text = format!(
            "{}: {}",
            if self.defend { "Defences" } else { "Winning first moves" },
            names(&answers.points)
        );
        if answers.is_complete() {
            text
        } else {
            format!("{text}. Undecided at the limit: {}", names(&answers.undecided))
        }
    }

    fn json(&self, game: &Game, line: &[Point], found: &Findings, seconds: f64) -> Value {
        let result = match found.verdict {
            Verdict::Win(_) => "win",
            Verdict::None => "none",
            Verdict::Unknown => "unknown",
        };
        let mut value = json!({
            "result": result,
            "line": line,
            "nodes": found.nodes,
            "seconds": seconds,
            "rule": game.rule(),
            "to_move": game.to_move(),
        });
        if let Some(shortest) = &found.shortest {
            value["plies"] = json!(shortest.plies);
            value["shortest"] = json!(shortest.complete && shortest.plies.is_some());
        }
        if let Some(answers) = &found.answers {
            value[if self.defend { "defences" } else { "first_moves" }] = json!(answers.points);
            value["undecided"] = json!(answers.undecided);
            value["complete"] = json!(answers.is_complete());
        }
        value
    }
}
