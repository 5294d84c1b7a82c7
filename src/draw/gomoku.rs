//! Gomoku boards with numbered moves and forbidden points.

use super::sheet::{Sheet, WOOD};
use super::svg::{self, BLUE, Canvas, fill, outline};
use super::terminal::{DIM, RED, grid, stone_style};
use super::{Picture, WinRateGraph};
use crate::gomoku::{Foul, Game, Point, Stone};

const GOLD: &str = "#c98a1b";

/// A game's position, and perhaps a line of play from it.
///
/// As text, the last move is in brackets, `*` is forbidden, and the line is numbered. In SVG the
/// game's own moves are numbered, unless there is a line. Both mark a winning five.
#[derive(Clone, Copy, Debug)]
pub struct GomokuDiagram<'a> {
    /// The position.
    pub game: &'a Game,
    /// The moves of both players from here, the mover's first.
    pub line: &'a [Point],
    /// The stone to mark as the move that lost.
    pub mistake: Option<Point>,
    /// The point that should have been played instead. Only SVG marks it.
    pub defence: Option<Point>,
    /// A graph to put under the board, in SVG.
    pub graph: Option<WinRateGraph<'a>>,
}

/// A move of the line.
struct Planned {
    number: usize,
    stone: Stone,
}

impl<'a> GomokuDiagram<'a> {
    /// A diagram of a game's present position.
    pub fn new(game: &'a Game) -> Self {
        Self { game, line: &[], mistake: None, defence: None, graph: None }
    }

    /// The stones that won the game, or that win at the end of the line, in their order on the board.
    fn five(&self) -> Vec<Point> {
        let mut end = self.game.clone();
        let _ = self.line.iter().try_for_each(|&point| end.play(point));
        end.winning_line().collect()
    }

    fn planned(&self, point: Point) -> Option<Planned> {
        let index = self.line.iter().position(|&planned| planned == point)?;
        let stone = if index % 2 == 0 { self.game.to_move() } else { !self.game.to_move() };
        Some(Planned { number: index + 1, stone })
    }

    fn cell(&self, point: Point, five: &[Point]) -> String {
        if let Some(stone) = self.game.board().get(point) {
            let style = if self.mistake == Some(point) { RED } else { stone_style(stone) };
            let [open, close] = match self.game.moves().last() {
                Some(&last) if last == point => ['[', ']'],
                _ if five.contains(&point) => ['(', ')'],
                _ => [' '; 2],
            };
            format!("{open}{style}{stone}{style:#}{close}")
        } else if let Some(Planned { number, stone }) = self.planned(point) {
            let style = stone_style(stone);
            format!("{style}{number:>2}{style:#}{}", if number < 100 { " " } else { "" })
        } else if self.game.foul(point).is_some() {
            format!(" {RED}*{RED:#} ")
        } else {
            format!(" {DIM}.{DIM:#} ")
        }
    }

    /// Draws the board, its stones and the line, and returns the picture's side.
    pub(super) fn draw_plain(&self, canvas: &mut Canvas, background: &str) -> f32 {
        let sheet = Sheet { size: self.game.size(), left: 0.0 };
        sheet.lines(canvas, background);
        if let [first, .., last] = self.five()[..] {
            canvas.line(sheet.place(first), sheet.place(last), GOLD, 42.0);
        }
        sheet.stones(canvas, self.game.board());
        if self.line.is_empty() {
            self.number_moves(canvas, sheet);
        }
        for &point in self.line.iter().filter(|&&point| self.game.board().is_vacant(point)) {
            if let Some(Planned { number, stone }) = self.planned(point) {
                sheet.stone(canvas, point, stone);
                sheet.number(canvas, point, stone, number);
            }
        }
        sheet.extent()
    }

    fn number_moves(&self, canvas: &mut Canvas, sheet: Sheet) {
        for (number, &point) in (1..).zip(self.game.moves()) {
            sheet.number(canvas, point, self.game.board().get(point).unwrap_or(Stone::X), number);
        }
        if let Some(&last) = self.game.moves().last() {
            canvas.circle(sheet.place(last), 17.0, &outline("none", BLUE, 3.0));
        }
    }

    /// Returns whether there were any.
    fn label_fouls(&self, canvas: &mut Canvas, sheet: Sheet) -> bool {
        let mut any = false;
        for (point, foul) in self.game.fouls().filter(|&(point, _)| self.planned(point).is_none()) {
            let at = sheet.place(point);
            let label = match foul {
                Foul::Overline => "6+",
                Foul::DoubleFour => "4×4",
                Foul::DoubleThree => "3×3",
            };
            canvas.square(at, 26.0, &fill(WOOD));
            canvas.label(at, 14.0, &format!("{} font-weight=\"bold\"", fill(svg::RED)), label);
            any = true;
        }
        any
    }
}

impl Picture for GomokuDiagram<'_> {
    fn colored_text(&self) -> String {
        let five = if self.line.is_empty() { self.five() } else { Vec::new() };
        grid(self.game.size(), 3, |point| self.cell(point, &five))
    }

    fn svg(&self, captions: &[&str]) -> String {
        let mut canvas = Canvas::default();
        let sheet = Sheet { size: self.game.size(), left: 0.0 };
        self.draw_plain(&mut canvas, WOOD);
        let mut captions = captions.to_vec();
        if self.label_fouls(&mut canvas, sheet) {
            captions.push("Forbidden to black: 3×3 two threes, 4×4 two fours, 6+ an overline");
        }
        if let Some(point) = self.mistake {
            canvas.square(sheet.place(point), 36.0, &outline("none", svg::RED, 3.5));
            captions.push("The square marks the losing move");
        }
        if let Some(point) = self.defence {
            canvas.circle(sheet.place(point), 19.0, &outline("none", BLUE, 3.5));
            captions.push("The ring marks the best try");
        }
        let below =
            self.graph.map_or(0.0, |graph| graph.draw(&mut canvas, sheet.extent(), sheet.extent()));
        canvas.finish(sheet.extent(), sheet.extent() + below, &captions)
    }
}
