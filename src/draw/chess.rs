//! Chess boards.

use super::Picture;
use super::svg::{self, BLUE, Canvas, FAINT, INK, PAPER, Place, fill, outline};
use super::terminal::{BOLD, DIM, GREEN, YELLOW};
use crate::chess::{Bitboard, Color, Piece, Square};
use std::collections::BTreeMap;

const UNIT: f32 = svg::UNIT * 1.5;
pub const DARK: &str = "#cbb896";
pub const LIGHT: &str = "#f1e7d3";

/// Pieces on a chess board, with some squares marked.
///
/// As text, `x` is a marked square, `o` a blocker and `#` both.
#[derive(Clone, Debug, Default)]
pub struct ChessDiagram {
    /// The pieces, by their squares.
    pub pieces: BTreeMap<Square, (Color, Piece)>,
    /// The occupied squares whose piece does not matter.
    pub blockers: Bitboard,
    /// The marked squares, such as a piece's attacks.
    pub marked: Bitboard,
}

impl ChessDiagram {
    fn sign(&self, square: Square) -> String {
        let marked = self.marked.contains(square);
        let blocker = self.blockers.contains(square);
        let (style, sign) = match self.pieces.get(&square) {
            Some((Color::White, piece)) => (BOLD, piece.letter(Color::White)),
            Some((Color::Black, piece)) => (YELLOW, piece.letter(Color::Black)),
            None if marked && blocker => (YELLOW, '#'),
            None if marked => (GREEN, 'x'),
            None if blocker => (BOLD, 'o'),
            None => (DIM, '.'),
        };
        format!(" {style}{sign}{style:#}")
    }

    fn draw_square(&self, canvas: &mut Canvas, square: Square) {
        let at = place(square.file(), square.rank());
        let dark = (square.file() + square.rank()).is_multiple_of(2);
        canvas.square(at, UNIT, &fill(if dark { DARK } else { LIGHT }));
        let piece = self.pieces.get(&square).copied();
        if let Some((color, piece)) = piece {
            draw_piece(canvas, at, color, piece);
        } else if self.blockers.contains(square) {
            canvas.square(at, 24.0, &format!("{} rx=\"3\"", fill(INK)));
        }
        if self.marked.contains(square) {
            if piece.is_some() || self.blockers.contains(square) {
                canvas.circle(at, 23.0, &outline("none", BLUE, 4.0));
            } else {
                canvas.circle(at, 9.0, &fill(BLUE));
            }
        }
    }
}

#[cfg(feature = "movegen")]
impl From<&crate::chess::Position> for ChessDiagram {
    fn from(position: &crate::chess::Position) -> Self {
        let piece = |square| Some((square, position.piece_on(square)?));
        Self { pieces: Square::all().filter_map(piece).collect(), ..Self::default() }
    }
}

impl Picture for ChessDiagram {
    fn colored_text(&self) -> String {
        let mut text = String::new();
        for rank in (0..8).rev() {
            let squares = (0..8).filter_map(|file| Square::new(file, rank));
            let signs: String = squares.map(|square| self.sign(square)).collect();
            text += &format!("{DIM}{}{DIM:#} {signs}\n", rank + 1);
        }
        text + &format!("{DIM}   a b c d e f g h{DIM:#}\n")
    }

    fn svg(&self, captions: &[&str]) -> String {
        let mut canvas = Canvas::default();
        Square::all().for_each(|square| self.draw_square(&mut canvas, square));
        let middle = Place { x: 4.6 * UNIT, y: 4.4 * UNIT };
        canvas.square(middle, 8.0 * UNIT, &outline("none", INK, 1.5));
        for index in 0..8 {
            let at = place(index, index);
            let file = char::from(b'a' + index as u8).to_string();
            canvas.label(Place { y: 8.68 * UNIT, ..at }, 14.0, &fill(FAINT), &file);
            canvas.label(
                Place { x: 0.32 * UNIT, ..at },
                14.0,
                &fill(FAINT),
                &(index + 1).to_string(),
            );
        }
        canvas.finish(9.0 * UNIT, 9.1 * UNIT, captions)
    }
}

fn place(file: usize, rank: usize) -> Place {
    Place { x: (file as f32 + 1.1) * UNIT, y: (7.9 - rank as f32) * UNIT }
}

/// The solid glyph is the piece's body, and a white piece has the hollow one drawn over it.
fn draw_piece(canvas: &mut Canvas, at: Place, color: Color, piece: Piece) {
    let mut glyph = |glyphs: [char; 6], color: &str| {
        canvas.label(at, 48.0, &fill(color), &format!("{}\u{fe0e}", glyphs[piece as usize]));
    };
    let solid = ['♟', '♞', '♝', '♜', '♛', '♚'];
    match color {
        Color::Black => glyph(solid, INK),
        Color::White => {
            glyph(solid, PAPER);
            glyph(['♙', '♘', '♗', '♖', '♕', '♔'], INK);
        }
    }
}
