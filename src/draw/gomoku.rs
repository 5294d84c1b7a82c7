//! Gomoku boards with numbered moves and forbidden points.

use super::Picture;
use super::sheet::Sheet;
use super::svg::{self, BLUE, Canvas, outline};
use super::terminal::{DIM, RED, grid, stone_style};
use crate::gomoku::{Game, Point, Stone};

const WOOD: &str = "#ecd9ae";

/// A game's position, and perhaps a line of play from it.
///
/// As text, the last move is in brackets, `*` is forbidden, and the line is numbered. In SVG the
/// game's own moves are numbered, unless there is a line.
#[derive(Clone, Copy, Debug)]
pub struct GomokuDiagram<'a> {
    game: &'a Game,
    line: &'a [Point],
}

/// A move of the line.
struct Planned {
    number: usize,
    stone: Stone,
}

impl<'a> GomokuDiagram<'a> {
    /// The game's position.
    pub fn new(game: &'a Game) -> Self {
        Self { game, line: &[] }
    }

    /// Adds the moves of both players from here, the mover's first.
    #[must_use]
    pub fn with_line(self, line: &'a [Point]) -> Self {
        Self { line, ..self }
    }

    fn planned(&self, point: Point) -> Option<Planned> {
        let index = self.line.iter().position(|&planned| planned == point)?;
        let stone = if index % 2 == 0 { self.game.to_move() } else { !self.game.to_move() };
        Some(Planned { number: index + 1, stone })
    }

    fn cell(&self, point: Point) -> String {
        if let Some(stone) = self.game.board().get(point) {
            let style = stone_style(stone);
            let [open, close] =
                if self.game.moves().last() == Some(&point) { ['[', ']'] } else { [' '; 2] };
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

    fn number_moves(&self, canvas: &mut Canvas, sheet: Sheet) {
        for (number, &point) in (1..).zip(self.game.moves()) {
            sheet.number(canvas, point, self.game.board().get(point).unwrap_or(Stone::X), number);
        }
        if let Some(&last) = self.game.moves().last() {
            canvas.circle(sheet.place(last), 17.0, &outline("none", BLUE, 3.0));
        }
    }

    /// Returns whether there were any.
    fn cross_fouls(&self, canvas: &mut Canvas, sheet: Sheet) -> bool {
        let mut any = false;
        for (point, _) in self.game.fouls().filter(|&(point, _)| self.planned(point).is_none()) {
            let at = sheet.place(point);
            for side in [-7.0, 7.0] {
                canvas.line(at.moved(-side, -7.0), at.moved(side, 7.0), svg::RED, 3.5);
            }
            any = true;
        }
        any
    }
}

impl Picture for GomokuDiagram<'_> {
    fn colored_text(&self) -> String {
        grid(self.game.size(), 3, |point| self.cell(point))
    }

    fn svg(&self, captions: &[&str]) -> String {
        let mut canvas = Canvas::default();
        let sheet = Sheet { size: self.game.size(), left: 0.0 };
        sheet.lines(&mut canvas, WOOD);
        sheet.stones(&mut canvas, self.game.board());
        if self.line.is_empty() {
            self.number_moves(&mut canvas, sheet);
        }
        for &point in self.line.iter().filter(|&&point| self.game.board().is_vacant(point)) {
            if let Some(Planned { number, stone }) = self.planned(point) {
                sheet.stone(&mut canvas, point, stone);
                sheet.number(&mut canvas, point, stone, number);
            }
        }
        let mut captions = captions.to_vec();
        if self.cross_fouls(&mut canvas, sheet) {
            captions.push("× is forbidden to black");
        }
        canvas.finish(sheet.extent(), sheet.extent(), &captions)
    }
}
