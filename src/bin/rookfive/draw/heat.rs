//! Heat maps of five-square scores.

use super::gomoku::{Sheet, grid, stone_style};
use super::svg::{Canvas, INK, fill, outline};
use crate::output::{BOLD, DIM};
use anstyle::{Ansi256Color, AnsiColor, Style};
use rookfive::gomoku::scoring::Scores;
use rookfive::gomoku::{Board, Game, Point, Rule, Stone};
use std::cmp::Reverse;

const LEGEND: &str =
    "Flags: 30k five, 5k open four, 1k four, 100 three; under 100, twos. Lines add up.";

/// A flag in three characters.
fn short(flag: u16) -> String {
    if flag < 1000 { flag.to_string() } else { format!("{}k", flag / 1000) }
}

/// How hot a flag is, from 0 to 5.
fn heat(flag: u16) -> usize {
    [10, 100, 1000, 5000, 30000].iter().filter(|&&step| flag >= step).count()
}

fn best_points(scores: &Scores, stone: Stone, count: usize, fouls: &[Point]) -> String {
    let rank = |point: Point| (scores.flags(stone)[point], scores.values(stone)[point]);
    let mut points: Vec<Point> =
        scores.size().rows().flatten().filter(|&point| rank(point) != (0, 0)).collect();
    points.retain(|point| stone == Stone::O || !fouls.contains(point));
    points.sort_by_key(|&point| Reverse(rank(point)));
    let listed: Vec<String> = points
        .iter()
        .take(count)
        .map(|&point| format!("{point} ({}/{})", rank(point).0, rank(point).1))
        .collect();
    if listed.is_empty() { "none".into() } else { listed.join(", ") }
}

pub fn text(board: &Board, rule: Rule, scores: &Scores) -> String {
    let fouls: Vec<Point> =
        Game::from_board(board, Stone::X, rule).fouls().map(|(point, _)| point).collect();
    let mut text = String::new();
    for player in Stone::ALL {
        let cell = |point| match (board.get(point), scores.flags(player)[point]) {
            (Some(stone), _) => format!("  {0}{stone}{0:#} ", stone_style(stone)),
            (None, 0) => format!("  {DIM}.{DIM:#} "),
            (None, flag) => {
                let shade = Ansi256Color([250, 230, 222, 215, 209, 203][heat(flag)]);
                let style = if heat(flag) == 0 {
                    Style::new()
                } else {
                    shade.on_default().invert().bg_color(Some(AnsiColor::Black.into()))
                };
                format!("{style}{:>3}{style:#} ", short(flag))
            }
        };
        text += &format!("\n{BOLD}Flags for {player}{BOLD:#}\n");
        text.extend(grid(board.size(), 4, cell).iter().map(|row| format!("{}\n", row.trim_end())));
        text += &format!(
            "Best for {player} (flag/value): {}\n",
            best_points(scores, player, 4, &fouls)
        );
    }
    text + &format!("\n{DIM}{LEGEND}{DIM:#}\n")
}

pub fn svg(board: &Board, scores: &Scores, title: String) -> String {
    // One hue from light to dark, so that the order survives any colour blindness and a grey print.
    const SHADES: [&str; 6] = ["#e4edf7", "#c3daf0", "#85b7e2", "#2f77bd", "#14498a", "#0a2550"];
    let (mut canvas, extent) =
        (Canvas::default(), Sheet { size: board.size(), left: 0.0 }.extent());
    for player in Stone::ALL {
        let sheet = Sheet { size: board.size(), left: extent * player as usize as f32 };
        sheet.lines(&mut canvas, "#f3eee2");
        for point in board.size().points().filter(|&point| scores.flags(player)[point] > 0) {
            let flag = scores.flags(player)[point];
            canvas.square(
                sheet.place(point),
                32.0,
                &format!("{} rx=\"4\"", outline(SHADES[heat(flag)], "none", 0.0)),
            );
            canvas.label(
                sheet.place(point),
                13.0,
                &fill(if heat(flag) > 2 { "#ffffff" } else { INK }),
                &short(flag),
            );
        }
        sheet.stones(&mut canvas, board);
        let caption = format!("Flags for {}", ["black (X)", "white (O)"][player as usize]);
        canvas.label((sheet.left + extent / 2.0 + 9.0, extent + 4.0), 15.0, &fill(INK), &caption);
    }
    canvas.finish((2.0 * extent, extent + 28.0), &[title, LEGEND.into()])
}
