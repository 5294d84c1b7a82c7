//! `rookfive gomoku review`.

use super::best::Effort;
use super::input::{self, Input, Loaded};
use super::saving;
use crate::files;
use crate::output::{self, BAD, BOLD, Format, NOTICE, spaced};
use anyhow::{Context, Result, ensure};
use rookfive::draw::{GomokuDiagram, Picture, WinRateGraph};
use rookfive::engine::{Review, ReviewedMove};
use rookfive::gomoku::{Outcome, Point, Stone, record};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The milliseconds for each position, if no limit is given.
const DEFAULT_MS: u64 = 200;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    effort: Effort,
    /// Also write the game as SGF, with a comment on each move and the wins as variations
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let loaded = self.input.load()?;
        if let Some(path) = &self.output {
            self.check_output(path, &loaded)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let Loaded { mut record, game, .. } = loaded;
        let plies = game.ended_at().unwrap_or(game.moves().len());
        ensure!(
            plies > 0,
            "there are no moves to review; for a single position, use `gomoku best`"
        );
        let bar = output::progress(plies + 1, "positions");
        let limits = self.effort.limits(DEFAULT_MS);
        let review = Review::new(&game, &mut self.effort.engine(), &limits, || bar.inc(1));
        drop(bar);
        if let Some(path) = &self.output {
            review.annotate(&mut record)?;
            record.rule = self.input.choice.setting.named_rule().or(record.rule);
            files::write(path, record.write(record::Format::Sgf)?, self.force)?;
            output::remark(output::GOOD, "wrote", &path.display().to_string());
        }
        match format {
            Format::Json => output::json(json(&review)),
            Format::Text => output::text(text(&review)),
            Format::Svg => output::raw(svg(&review)),
        }
    }

    /// Refuses a file before the work is done.
    fn check_output(&self, path: &Path, loaded: &Loaded) -> Result<()> {
        ensure!(
            saving::format_of(path)? == record::Format::Sgf,
            "a review is SGF; end the name in .sgf"
        );
        ensure!(
            self.force || !path.exists(),
            "the file exists; choose another name, or pass --force"
        );
        if self.input.words.iter().any(|input| files::is_same(input, path)) {
            saving::ensure_whole(
                &BTreeSet::from_iter(loaded.record.losses(record::Format::Sgf)),
                loaded.has_more,
            )?;
        }
        Ok(())
    }
}

fn verdict(losing: &ReviewedMove) -> String {
    format!("Move {}, {} at {}, lost the game", losing.ply, losing.player, losing.point)
}

fn allowed(reviewed: &ReviewedMove) -> &[Point] {
    reviewed.allowed_win.as_deref().unwrap_or_default()
}

fn json(review: &Review) -> Value {
    let row = |reviewed: &ReviewedMove| {
        json!({
            "ply": reviewed.ply,
            "player": reviewed.player,
            "move": reviewed.point,
            "best": reviewed.analysis.best,
            "eval": reviewed.analysis.eval,
            "win_rate": reviewed.analysis.win_rate(),
            "win_in": reviewed.analysis.win_in,
            "missed_win": reviewed.missed_win,
            "allowed_win": reviewed.allowed_win,
        })
    };
    let losing = |losing: &ReviewedMove| json!({"ply": losing.ply, "move": losing.point, "line": allowed(losing)});
    let game = review.game();
    json!({
        "size": game.size(),
        "rule": game.rule(),
        "winner": game.outcome().and_then(Outcome::winner),
        "moves": review.moves().iter().map(row).collect::<Vec<_>>(),
        "losing_move": review.losing_move().map(losing),
    })
}

fn svg(review: &Review) -> String {
    let setting = input::setting(review.game());
    let graph = WinRateGraph::new(review.win_rates());
    match review.losing_move() {
        Some(losing) => GomokuDiagram::new(&review.position_after(losing.ply))
            .with_line(allowed(losing))
            .with_mistake(losing.point)
            .with_graph(graph.with_mark(losing.ply))
            .svg(&[&verdict(losing), &setting]),
        None => GomokuDiagram::new(review.game())
            .with_graph(graph)
            .svg(&["No losing move was found", &setting]),
    }
}

fn text(review: &Review) -> String {
    let setting = input::setting(review.game());
    let mut text = format!("{BOLD}{setting}\nmove  played  best  for X, before the move{BOLD:#}\n");
    for reviewed in review.moves() {
        text += row(reviewed, review.losing_move() == Some(reviewed)).trim_end();
        text.push('\n');
    }
    text += &format!("X's win rate: {}", WinRateGraph::new(review.win_rates()).colored_text());
    text += &format!("{}\n", input::state(review.game()));
    let Some(losing) = review.losing_move() else { return text + "No losing move was found.\n" };
    match allowed(losing) {
        [] => text + &format!("{BOLD}{}.{BOLD:#}\n", verdict(losing)),
        line => {
            text += &format!("\n{BOLD}{}.{BOLD:#} The win: {}\n", verdict(losing), spaced(line));
            text + &GomokuDiagram::new(&review.position_after(losing.ply))
                .with_line(line)
                .with_mistake(losing.point)
                .colored_text()
        }
    }
}

/// The position before a move, from X's side.
fn for_x(ReviewedMove { player, analysis, .. }: &ReviewedMove) -> String {
    match (analysis.win_in, *player) {
        (Some(plies @ 1..), winner) => format!("{winner} wins in {plies}"),
        (Some(plies), loser) => format!("{} wins in {}", !loser, -plies),
        (None, Stone::X) => format!("{:3.0}% {:+}", 100.0 * analysis.win_rate(), analysis.eval),
        (None, Stone::O) => {
            format!("{:3.0}% {:+}", 100.0 * (1.0 - analysis.win_rate()), -analysis.eval)
        }
    }
}

fn row(reviewed: &ReviewedMove, lost: bool) -> String {
    let ReviewedMove { ply, player, point, analysis, .. } = reviewed;
    let mut row =
        format!("{ply:>4}  {player} {point:5} {:5} {:13}", analysis.best, for_x(reviewed));
    if let Some(line) = &reviewed.missed_win {
        row += &format!(" {NOTICE}? missed a win:{NOTICE:#} {}", spaced(line));
    }
    if lost {
        row += &format!(" {BAD}?? lost the game{BAD:#}");
    } else if let Some(line) = &reviewed.allowed_win {
        row += &format!(" {NOTICE}? allowed a win:{NOTICE:#} {}", spaced(line));
    }
    row
}
