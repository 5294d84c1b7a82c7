//! Heat maps of five-square scores.

use super::Picture;
use super::sheet::Sheet;
use super::svg::{Canvas, INK, Place, fill, outline};
use super::terminal::{BOLD, DIM, grid, stone_style};
use crate::gomoku::scoring::Scores;
use crate::gomoku::{Board, Game, Point, Rule, Stone};
use anstyle::{Ansi256Color, AnsiColor, Style};
use std::cmp::Reverse;

const LEGEND: &str =
    "Flags: 30k five, 5k open four, 1k four, 100 three; under 100, twos. Lines add up.";
/// The least flag of each step of heat.
const STEPS: [u16; 5] = [10, 100, 1000, 5000, 30000];
/// One hue from light to dark, so that the order survives any colour blindness and a grey print.
const SHADES: [&str; 6] = ["#e4edf7", "#c3daf0", "#85b7e2", "#2f77bd", "#14498a", "#0a2550"];
const TERMINAL_SHADES: [u8; 5] = [230, 222, 215, 209, 203];
const BEST_LISTED: usize = 4;

/// Both players' flags on a board. The text also lists each player's best points.
#[derive(Clone, Copy, Debug)]
pub struct HeatMap<'a> {
    /// The stones.
    pub board: &'a Board,
    /// The scores of that board.
    pub scores: &'a Scores,
    /// The rule, which only keeps forbidden points out of the list of best points.
    pub rule: Rule,
}

/// A flag in three characters.
fn short(flag: u16) -> String {
    if flag < 1000 { flag.to_string() } else { format!("{}k", flag / 1000) }
}

/// How hot a flag is, from 0 to 5.
fn heat(flag: u16) -> usize {
    STEPS.iter().filter(|&&step| flag >= step).count()
}

impl HeatMap<'_> {
    fn best_points(&self, player: Stone) -> String {
        let flags = self.scores.flags(player);
        let values = self.scores.values(player);
        let game = Game::from_board(self.board, player, self.rule);
        let counts = |&point: &Point| flags[point] | values[point] != 0 && game.is_legal(point);
        let mut points: Vec<Point> = self.board.size().rows().flatten().filter(counts).collect();
        points.sort_by_key(|&point| Reverse((flags[point], values[point])));
        let describe = |&point: &Point| format!("{point} ({}/{})", flags[point], values[point]);
        let listed: Vec<String> = points.iter().take(BEST_LISTED).map(describe).collect();
        if listed.is_empty() { "none".into() } else { listed.join(", ") }
    }

    fn cell(&self, player: Stone, point: Point) -> String {
        if let Some(stone) = self.board.get(point) {
            return format!("  {0}{stone}{0:#} ", stone_style(stone));
        }
        let flag = self.scores.flags(player)[point];
        let style = match heat(flag) {
            _ if flag == 0 => return format!("  {DIM}.{DIM:#} "),
            0 => Style::new(),
            heat => Ansi256Color(TERMINAL_SHADES[heat - 1]).on(AnsiColor::Black).invert(),
        };
        format!("{style}{:>3}{style:#} ", short(flag))
    }

    fn draw(&self, canvas: &mut Canvas, sheet: Sheet, player: Stone) {
        sheet.lines(canvas, "#f3eee2");
        let flags = self.scores.flags(player);
        for point in self.board.size().points().filter(|&point| flags[point] > 0) {
            let heat = heat(flags[point]);
            let paint = format!("{} rx=\"4\"", outline(SHADES[heat], "none", 0.0));
            canvas.square(sheet.place(point), 32.0, &paint);
            let ink = if heat > 2 { "#ffffff" } else { INK };
            canvas.label(sheet.place(point), 13.0, &fill(ink), &short(flags[point]));
        }
        sheet.stones(canvas, self.board);
        let name = if player == Stone::X { "black (X)" } else { "white (O)" };
        let under = Place { x: sheet.left + sheet.extent() / 2.0 + 9.0, y: sheet.extent() + 4.0 };
        canvas.label(under, 15.0, &fill(INK), &format!("Flags for {name}"));
    }
}

impl Picture for HeatMap<'_> {
    fn colored_text(&self) -> String {
        let mut text = String::new();
        for player in Stone::ALL {
            text += &format!("\n{BOLD}Flags for {player}{BOLD:#}\n");
            text += &grid(self.board.size(), 4, |point| self.cell(player, point));
            text += &format!("Best for {player} (flag/value): {}\n", self.best_points(player));
        }
        text + &format!("\n{DIM}{LEGEND}{DIM:#}\n")
    }

    fn svg(&self, captions: &[&str]) -> String {
        let mut canvas = Canvas::default();
        let first = Sheet { size: self.board.size(), left: 0.0 };
        let extent = first.extent();
        self.draw(&mut canvas, first, Stone::X);
        self.draw(&mut canvas, Sheet { left: extent, ..first }, Stone::O);
        canvas.finish(2.0 * extent, extent + 28.0, &[captions, &[LEGEND]].concat())
    }
}
