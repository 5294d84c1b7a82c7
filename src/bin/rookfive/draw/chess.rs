//! Chess boards.

use super::svg::{self, BLUE, Canvas, FAINT, INK, fill, outline};
use crate::output::{BOLD, DIM, GOOD, NOTICE};
use rookfive::chess::{Bitboard, Color, Piece, Square};

#[derive(Default)]
pub struct Diagram {
    pub pieces: Vec<(Square, Color, Piece)>,
    /// Occupied squares whose piece does not matter.
    pub blockers: Bitboard,
    pub marked: Bitboard,
}

impl Diagram {
    fn piece(&self, square: Square) -> Option<(Color, Piece)> {
        self.pieces.iter().find(|piece| piece.0 == square).map(|&(_, color, piece)| (color, piece))
    }

    /// `x` is a marked square, `o` a blocker and `#` both.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for rank in (0..8).rev() {
            text += &format!("{DIM}{}{DIM:#} ", rank + 1);
            for square in (0..8).filter_map(|file| Square::new(file, rank)) {
                let (style, sign) = match (
                    self.piece(square),
                    self.marked.contains(square),
                    self.blockers.contains(square),
                ) {
                    (Some((color, piece)), ..) => {
                        ([BOLD, NOTICE][color as usize], piece.letter(color))
                    }
                    (None, true, true) => (NOTICE, '#'),
                    (None, true, false) => (GOOD, 'x'),
                    (None, false, true) => (BOLD, 'o'),
                    (None, false, false) => (DIM, '.'),
                };
                text += &format!(" {style}{sign}{style:#}");
            }
            text += "\n";
        }
        text + &format!("{DIM}   a b c d e f g h{DIM:#}\n")
    }

    pub fn svg(&self, captions: &[String]) -> String {
        const UNIT: f32 = svg::UNIT * 1.5;
        let mut canvas = Canvas::default();
        let place =
            |file: usize, rank: usize| ((file as f32 + 1.1) * UNIT, (7.9 - rank as f32) * UNIT);
        for square in Square::all() {
            let at = place(square.file(), square.rank());
            canvas.square(
                at,
                UNIT,
                &fill(["#cbb896", "#f1e7d3"][(square.file() + square.rank()) % 2]),
            );
            if let Some((color, piece)) = self.piece(square) {
                // The solid glyph is the piece's body, and a white piece has the hollow one drawn over it.
                let glyph = |set: &str| {
                    format!("{}\u{fe0e}", set.chars().nth(piece as usize).unwrap_or('?'))
                };
                canvas.label(at, 48.0, &fill([svg::PAPER, INK][color as usize]), &glyph("♟♞♝♜♛♚"));
                if color == Color::White {
                    canvas.label(at, 48.0, &fill(INK), &glyph("♙♘♗♖♕♔"));
                }
            } else if self.blockers.contains(square) {
                canvas.square(at, 24.0, &format!("{} rx=\"3\"", fill(INK)));
            }
            match (
                self.marked.contains(square),
                self.blockers.contains(square) || self.piece(square).is_some(),
            ) {
                (true, true) => canvas.circle(at, 23.0, &outline("none", BLUE, 4.0)),
                (true, false) => canvas.circle(at, 9.0, &fill(BLUE)),
                (false, _) => {}
            }
        }
        canvas.square((4.6 * UNIT, 4.4 * UNIT), 8.0 * UNIT, &outline("none", INK, 1.5));
        for index in 0..8 {
            let (x, y) = place(index, index);
            canvas.label(
                (x, 8.68 * UNIT),
                14.0,
                &fill(FAINT),
                &char::from(b'a' + index as u8).to_string(),
            );
            canvas.label((0.32 * UNIT, y), 14.0, &fill(FAINT), &(index + 1).to_string());
        }
        canvas.finish((9.0 * UNIT, 9.1 * UNIT), captions)
    }
}
