//! A position with a count on each move that was played from it.

use super::Picture;
use super::sheet::{Sheet, WOOD};
use super::svg::{BLUE, Canvas, PAPER, fill};
use super::terminal::{DIM, GREEN, grid, stone_style};
use crate::gomoku::{Board, Point};

/// A board with a number on some of its vacant points. Thousands are written as `12k`.
#[derive(Clone, Copy, Debug)]
pub struct MoveCounts<'a> {
    /// The position.
    pub board: &'a Board,
    /// How often each point was played from it.
    pub counts: &'a [(Point, u64)],
}

impl MoveCounts<'_> {
    fn label(&self, point: Point) -> Option<String> {
        let &(_, count) = self.counts.iter().find(|&&(counted, _)| counted == point)?;
        Some(match count {
            ..1_000 => count.to_string(),
            1_000..1_000_000 => format!("{}k", count / 1_000),
            _ => format!("{}M", count / 1_000_000),
        })
    }
}

impl Picture for MoveCounts<'_> {
    fn colored_text(&self) -> String {
        let labels = self.counts.iter().filter_map(|&(point, _)| self.label(point));
        let width = labels.map(|label| label.len()).fold(2, usize::max);
        grid(self.board.size(), width + 1, |point| {
            let (style, text) = match (self.board.get(point), self.label(point)) {
                (Some(stone), _) => (stone_style(stone), stone.to_string()),
                (None, Some(label)) => (GREEN, label),
                (None, None) => (DIM, ".".into()),
            };
            format!("{style}{text:>width$}{style:#} ")
        })
    }

    fn svg(&self, captions: &[&str]) -> String {
        let mut canvas = Canvas::default();
        let sheet = Sheet { size: self.board.size(), left: 0.0 };
        sheet.lines(&mut canvas, WOOD);
        sheet.stones(&mut canvas, self.board);
        for point in self.board.size().points() {
            if let Some(label) = self.label(point) {
                canvas.square(sheet.place(point), 32.0, &format!("{} rx=\"4\"", fill(BLUE)));
                canvas.label(
                    sheet.place(point),
                    if label.len() < 4 { 14.0 } else { 11.0 },
                    &fill(PAPER),
                    &label,
                );
            }
        }
        canvas.finish(sheet.extent(), sheet.extent(), captions)
    }
}
