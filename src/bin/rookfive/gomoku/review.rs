//! `rookfive gomoku review`.

use super::best::Effort;
use super::input::{self, Input, Loaded};
use crate::output::{self, BAD, BOLD, Format, NOTICE, spaced};
use crate::{files, signals};
use anyhow::{Context, Result, ensure};
use rookfive::draw::{GomokuDiagram, Picture, WinRateGraph};
use rookfive::engine::{Mark, Review, ReviewedMove};
use rookfive::gomoku::{Game, Outcome, Point, Stone, record};
use serde_json::{Value, json};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

/// The milliseconds for each position, if no limit is given.
const DEFAULT_MS: u64 = 200;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    effort: Effort,
    /// Also write the game as SGF, with comments, marks, and the wins and the defence as variations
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
        let Loaded { record, game, .. } = loaded;
        let mut record = self.input.choice.turned(record);
        let moves = record.tree().main_line().filter_map(|node| node.played()?.point).count();
        let stop = signals::stop_flag()?;
        let bar = output::progress(moves + 1, "positions");
        let progress = || {
            bar.inc(1);
            if bar.position() > moves as u64 {
                bar.set_message("checking the defence");
            }
        };
        let limits = self.effort.limits(DEFAULT_MS).with_stop(stop.clone());
        let review =
            Review::of_record(&record, game.rule(), &mut self.effort.engine(), &limits, progress);
        drop(bar);
        ensure!(
            !review.moves().is_empty(),
            "there are no moves to review; for a single position, use `gomoku best`"
        );
        let is_complete = !stop.load(Relaxed);
        if !is_complete {
            let searched = review.moves().len() - review.unsearched();
            output::warn(format!("interrupted: this is what the last {searched} moves have shown"));
        }
        // Neither a closed pipe nor a full disk may cost the other copy.
        let printed = match format {
            Format::Json => output::json(json(&review, is_complete)),
            Format::Text => output::text(text(&review)),
            Format::Svg => output::raw(svg(&review)),
        };
        if let Some(path) = &self.output {
            review.annotate(&mut record)?;
            record.rule = self.input.choice.setting.named_rule().or(record.rule);
            files::write(path, record.write(record::Format::Sgf)?, self.force)?;
            output::remark(output::GOOD, "wrote", &path.display().to_string());
        }
        signals::exit_if_set(&stop);
        printed
    }

    /// Refuses a file before the work is done.
    fn check_output(&self, path: &Path, loaded: &Loaded) -> Result<()> {
        ensure!(
            record::Format::of_path(path)? == record::Format::Sgf,
            "a review is SGF; end the name in .sgf"
        );
        files::check_writable(path, self.force)?;
        if self.input.words.iter().any(|input| files::is_same(input, path)) {
            record::check_replacing(loaded.record.losses(record::Format::Sgf), loaded.has_more)?;
        }
        Ok(())
    }
}

fn verdict(losing: &ReviewedMove) -> String {
    format!("Move {}, {} at {}, lost the game", losing.number, losing.player, losing.point)
}

fn allowed(reviewed: &ReviewedMove) -> &[Point] {
    reviewed.allowed_win.as_deref().unwrap_or_default()
}

fn defence(losing: &ReviewedMove) -> String {
    losing.defence.map_or("No defence was found within the limits".into(), |point| {
        format!("The defence was {point}")
    })
}

fn position_after(review: &Review, reviewed: &ReviewedMove) -> Game {
    let mut game = review.position_before(reviewed);
    game.play(reviewed.point).expect("the move was played here");
    game
}

fn searched(review: &Review) -> &[ReviewedMove] {
    &review.moves()[review.unsearched()..]
}

fn json(review: &Review, is_complete: bool) -> Value {
    let row = |reviewed: &ReviewedMove| {
        json!({
            "ply": NonZeroUsize::new(reviewed.ply),
            "number": reviewed.number,
            "player": reviewed.player,
            "move": reviewed.point,
            "best": reviewed.analysis.best,
            "eval": reviewed.analysis.eval,
            "win_rate": reviewed.analysis.win_rate(),
            "win_in": reviewed.analysis.win_in,
            "mark": reviewed.mark.map(|mark| mark.to_string()),
            "missed_win": reviewed.missed_win,
            "allowed_win": reviewed.allowed_win,
        })
    };
    let losing = |losing: &ReviewedMove| {
        json!({
            "ply": NonZeroUsize::new(losing.ply),
            "number": losing.number,
            "move": losing.point,
            "line": allowed(losing),
            "defence": losing.defence,
        })
    };
    let game = review.game();
    json!({
        "size": game.size(),
        "rule": game.rule(),
        "winner": game.outcome().and_then(Outcome::winner),
        "moves": searched(review).iter().map(row).collect::<Vec<_>>(),
        "losing_move": review.losing_move().map(losing),
        "complete": is_complete,
    })
}

fn svg(review: &Review) -> String {
    let setting = input::setting(review.game());
    let graph = WinRateGraph::new(review.win_rates());
    match review.losing_move() {
        Some(losing) => {
            let position = position_after(review, losing);
            let diagram = GomokuDiagram::new(&position)
                .with_line(allowed(losing))
                .with_mistake(losing.point)
                .with_graph(graph.with_mark(losing.number));
            let title = format!("{}. {}", verdict(losing), defence(losing));
            losing
                .defence
                .into_iter()
                .fold(diagram, GomokuDiagram::with_defence)
                .svg(&[&title, &setting])
        }
        None => GomokuDiagram::new(review.game())
            .with_graph(graph)
            .svg(&["No losing move was found", &setting]),
    }
}

fn text(review: &Review) -> String {
    let setting = input::setting(review.game());
    let mut text = format!("{BOLD}{setting}\nmove  played  best  for X, before the move{BOLD:#}\n");
    for reviewed in searched(review) {
        text += row(reviewed, review.losing_move() == Some(reviewed)).trim_end();
        text.push('\n');
    }
    text += &format!("X's win rate: {}", WinRateGraph::new(review.win_rates()).colored_text());
    text += &format!("{}\n", input::state(review.game()));
    let Some(losing) = review.losing_move() else { return text + "No losing move was found.\n" };
    text += &format!("\n{BOLD}{}. {}.{BOLD:#}\n", verdict(losing), defence(losing));
    match allowed(losing) {
        [] => text,
        line => {
            let position = position_after(review, losing);
            let diagram = GomokuDiagram::new(&position).with_line(line).with_mistake(losing.point);
            text + &format!("The win: {}\n{}", spaced(line), diagram.colored_text())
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
    let ReviewedMove { number, player, point, analysis, .. } = reviewed;
    let mut row =
        format!("{number:>4}  {player} {point:5} {:5} {:13}", analysis.best, for_x(reviewed));
    match reviewed.mark {
        Some(Mark::Inaccuracy) => row += " ?! inaccuracy",
        Some(Mark::Mistake) => row += &format!(" {NOTICE}? mistake{NOTICE:#}"),
        Some(Mark::Blunder) => row += &format!(" {BAD}?? blunder{BAD:#}"),
        None => {}
    }
    if let Some(line) = &reviewed.missed_win {
        row += &format!(" {NOTICE}missed a win:{NOTICE:#} {}", spaced(line));
    }
    if lost {
        row += &format!(" {BAD}lost the game{BAD:#}");
    } else if let Some(line) = &reviewed.allowed_win {
        row += &format!(" {NOTICE}allowed a win:{NOTICE:#} {}", spaced(line));
    }
    row
}
