//! A gomoku board's lines and stones, in SVG.

use super::svg::{Canvas, FAINT, INK, PAPER, Place, UNIT, WHITE, fill, outline};
use crate::gomoku::{Board, Point, Size, Stone};

pub const WOOD: &str = "#ecd9ae";
/// The smallest board that has star points.
const STARRED_SIDE: usize = 13;

/// Where a board lies on a canvas.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub size: Size,
    pub left: f32,
}

impl Sheet {
    pub fn extent(self) -> f32 {
        (self.size.side() as f32 + 1.5) * UNIT
    }

    fn at(self, column: f32, row: f32) -> Place {
        Place { x: self.left + (column + 1.5) * UNIT, y: (self.size.side() as f32 - row) * UNIT }
    }

    pub fn place(self, point: Point) -> Place {
        self.at(point.column() as f32, point.row() as f32)
    }

    pub fn lines(self, canvas: &mut Canvas, background: &str) {
        let last = self.size.side() as f32 - 1.0;
        let middle = self.at(last / 2.0, last / 2.0);
        canvas.square(middle, (last + 1.0) * UNIT + 4.0, &format!("{} rx=\"4\"", fill(background)));
        for index in 0..self.size.side() {
            let at = index as f32;
            canvas.line(self.at(at, 0.0), self.at(at, last), FAINT, 0.8);
            canvas.line(self.at(0.0, at), self.at(last, at), FAINT, 0.8);
            let letter = char::from(b'a' + index as u8).to_string();
            canvas.label(self.at(at, -0.9), 13.0, &fill(FAINT), &letter);
            canvas.label(self.at(-0.98, at), 13.0, &fill(FAINT), &(index + 1).to_string());
        }
        canvas.square(middle, last * UNIT, &outline("none", INK, 1.4));
        if self.size.side() >= STARRED_SIDE {
            for column in [3.0, last - 3.0] {
                for row in [3.0, last - 3.0] {
                    canvas.circle(self.at(column, row), 3.0, &fill(INK));
                }
            }
            if self.size.side() % 2 == 1 {
                canvas.circle(middle, 3.0, &fill(INK));
            }
        }
    }

    pub fn stone(self, canvas: &mut Canvas, point: Point, stone: Stone) {
        let color = if stone == Stone::X { INK } else { WHITE };
        canvas.circle(self.place(point), 16.0, &outline(color, INK, 1.3));
    }

    pub fn stones(self, canvas: &mut Canvas, board: &Board) {
        board.stones().for_each(|(point, stone)| self.stone(canvas, point, stone));
    }

    pub fn number(self, canvas: &mut Canvas, point: Point, stone: Stone, number: usize) {
        let size = if number < 100 { 16.0 } else { 13.0 };
        let color = if stone == Stone::X { PAPER } else { INK };
        canvas.label(self.place(point), size, &fill(color), &number.to_string());
    }
}
