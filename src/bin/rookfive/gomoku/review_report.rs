//! A review as text, JSON or a picture.

use super::input;
use crate::output::{BAD, BOLD, NOTICE, spaced};
use rookfive::draw::{GomokuDiagram, Picture, WinRateGraph};
use rookfive::engine::{Mark, Review, ReviewedMove};
use rookfive::gomoku::{Game, Outcome, Point, Stone};
use serde_json::{Value, json};

fn verdict(losing: &ReviewedMove) -> String {
    format!("Move {}, {} at {}, lost the game", losing.ply, losing.player, losing.point)
}

fn allowed(reviewed: &ReviewedMove) -> &[Point] {
    reviewed.allowed_win.as_deref().unwrap_or_default()
}

fn defence(losing: &ReviewedMove) -> String {
    losing.defence.map_or(
        "No defence was found within the limits, so it may have been lost earlier".into(),
        |best| best.to_string(),
    )
}

/// The position after the losing move, or else the last one.
fn position(review: &Review) -> Game {
    let Some(losing) = review.losing_move() else { return review.game().clone() };
    let mut game = review.position_before(losing);
    game.play(losing.point).expect("the move was played here");
    game
}

fn diagram<'a>(review: &'a Review, game: &'a Game) -> GomokuDiagram<'a> {
    let losing = review.losing_move();
    GomokuDiagram {
        game,
        line: losing.map_or(&[], allowed),
        mistake: losing.map(|losing| losing.point),
        defence: losing.and_then(|losing| Some(losing.defence?.point)),
        graph: Some(graph(review)),
    }
}

fn graph(review: &Review) -> WinRateGraph<'_> {
    WinRateGraph {
        rates: review.win_rates(),
        marked: review.losing_move().map(|losing| losing.ply),
    }
}

fn searched(review: &Review) -> &[ReviewedMove] {
    &review.moves()[review.unsearched()..]
}

pub fn json(review: &Review, is_complete: bool) -> Value {
    let row = |reviewed: &ReviewedMove| {
        json!({
            "ply": reviewed.ply,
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
            "ply": losing.ply,
            "move": losing.point,
            "line": allowed(losing),
            "defence": losing.defence.map(|best| best.point),
            "best_try": losing.defence.map(|best| {
                json!({"move": best.point, "win_in": best.win_in, "nodes": best.nodes, "depth": best.depth})
            }),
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

pub fn svg(review: &Review) -> String {
    let setting = input::setting(review.game());
    let position = position(review);
    let diagram = diagram(review, &position);
    match review.losing_move() {
        Some(losing) => diagram.svg(&[&verdict(losing), &defence(losing), &setting]),
        None => diagram.svg(&["No losing move was found", &setting]),
    }
}

pub fn text(review: &Review) -> String {
    let setting = input::setting(review.game());
    let mut text = format!("{BOLD}{setting}\nmove  played  best  for X, before the move{BOLD:#}\n");
    for reviewed in searched(review) {
        text += row(reviewed, review.losing_move() == Some(reviewed)).trim_end();
        text.push('\n');
    }
    text += &format!("X's win rate: {}", graph(review).text());
    text += &format!("{}\n", input::state(review.game()));
    let Some(losing) = review.losing_move() else { return text + "No losing move was found.\n" };
    text += &format!("\n{BOLD}{}. {}.{BOLD:#}\n", verdict(losing), defence(losing));
    match allowed(losing) {
        [] => text,
        line => {
            let diagram = diagram(review, &position(review)).colored_text();
            text + &format!("The win: {}\n{diagram}", spaced(line))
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
    let ReviewedMove { ply: number, player, point, analysis, .. } = reviewed;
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
