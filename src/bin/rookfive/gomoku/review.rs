//! `rookfive gomoku review`.

use super::best::{Effort, worth};
use super::input::{self, Input};
use crate::output::{self, BAD, BOLD, Format, NOTICE, spaced};
use anyhow::{Result, ensure};
use rookfive::draw::{GomokuDiagram, Picture};
use rookfive::engine::{Review, ReviewedMove};
use rookfive::gomoku::{Outcome, Point};
use serde_json::{Value, json};

/// The milliseconds for each position, if no limit is given.
const DEFAULT_MS: u64 = 200;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    effort: Effort,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let game = self.input.load()?.game;
        let plies = game.ended_at().unwrap_or(game.moves().len());
        ensure!(
            plies > 0,
            "there are no moves to review; for a single position, use `gomoku best`"
        );
        let bar = output::progress(plies + 1, "positions");
        let limits = self.effort.limits(DEFAULT_MS);
        let review = Review::new(&game, &mut self.effort.engine(), &limits, || bar.inc(1));
        drop(bar);
        match format {
            Format::Json => output::json(json(&review)),
            Format::Text => output::text(text(&review)),
            Format::Svg => output::raw(svg(&review)),
        }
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
    match review.losing_move() {
        Some(losing) => GomokuDiagram::new(&review.position_after(losing.ply))
            .with_line(allowed(losing))
            .svg(&[&verdict(losing), &setting]),
        None => GomokuDiagram::new(review.game()).svg(&["No losing move was found", &setting]),
    }
}

fn text(review: &Review) -> String {
    let setting = input::setting(review.game());
    let mut text = format!("{BOLD}{setting}\nmove  played  best  before the move{BOLD:#}\n");
    for reviewed in review.moves() {
        text += row(reviewed, review.losing_move() == Some(reviewed)).trim_end();
        text.push('\n');
    }
    text += &format!("{}\n", input::state(review.game()));
    let Some(losing) = review.losing_move() else { return text + "No losing move was found.\n" };
    match allowed(losing) {
        [] => text + &format!("{BOLD}{}.{BOLD:#}\n", verdict(losing)),
        line => {
            text += &format!("\n{BOLD}{}.{BOLD:#} The win: {}\n", verdict(losing), spaced(line));
            text + &GomokuDiagram::new(&review.position_after(losing.ply))
                .with_line(line)
                .colored_text()
        }
    }
}

fn row(reviewed: &ReviewedMove, lost: bool) -> String {
    let ReviewedMove { ply, player, point, analysis, .. } = reviewed;
    let mut row =
        format!("{ply:>4}  {player} {point:5} {:5} {:11}", analysis.best, worth(analysis));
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
