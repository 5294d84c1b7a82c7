//! The boards of variants. A piece is its letter on a disc, so any piece can be drawn in any font.

use super::Picture;
use super::chess::{DARK, LIGHT};
use super::svg::{Canvas, FAINT, INK, Place, RED, UNIT, WHITE, fill, outline};
use crate::variant::{AnyGame, Color, Promotion, Role, Set};

/// The present position of a game of any variant, with white at the bottom.
#[derive(Clone, Copy, Debug)]
pub struct VariantDiagram<'a>(pub &'a AnyGame);

impl VariantDiagram<'_> {
    /// A side's hand as text, such as `White's hand: R 2P`.
    fn hand(&self, color: Color) -> String {
        let mut text = String::from(["White's hand:", "Black's hand:"][color as usize]);
        for (role, spec) in (0..).map(Role).zip(self.0.variant().roles()) {
            let letter = spec.letter.to_ascii_uppercase();
            match self.0.in_hand(color, role) {
                0 => {}
                1 => text += &format!(" {letter}"),
                count => text += &format!(" {count}{letter}"),
            }
        }
        if text.ends_with(':') { text + " empty" } else { text }
    }
}

impl Picture for VariantDiagram<'_> {
    fn colored_text(&self) -> String {
        self.0.diagram()
    }

    fn svg(&self, captions: &[&str]) -> String {
        let (spec, roles) = (self.0.variant().spec(), self.0.variant().roles());
        let (width, height) = (f32::from(spec.width), f32::from(spec.height));
        // The captions need room on a narrow board.
        let page = (width + 1.5).max(8.0) * UNIT;
        let left = (page - (width - 1.0) * UNIT) / 2.0;
        let mut canvas = Canvas::default();
        for square in (spec.board | spec.holes).squares() {
            let (file, rank) = spec.coordinates(square);
            let at = Place { x: left + file as f32 * UNIT, y: (height - rank as f32 - 0.1) * UNIT };
            let shade = if (file + rank).is_multiple_of(2) { DARK } else { LIGHT };
            canvas.square(at, UNIT, &fill(if spec.holes.has(square) { FAINT } else { shade }));
            if let Some(piece) = self.0.piece_at(square) {
                let [disc, ink] =
                    if piece.color() == Color::White { [WHITE, INK] } else { [INK, WHITE] };
                let rim = if piece.promotion() == Promotion::None { INK } else { RED };
                let text = piece.text(roles).to_string().to_uppercase();
                canvas.circle(at, 15.0, &outline(disc, rim, 1.5));
                canvas.label(at, if text.len() > 1 { 13.0 } else { 17.0 }, &fill(ink), &text);
            }
            if file == 0 {
                canvas.label(
                    at.moved(-0.85 * UNIT, 0.0),
                    12.0,
                    &fill(FAINT),
                    &(rank + 1).to_string(),
                );
            }
            if rank == 0 {
                let letter = char::from(b'a' + file as u8).to_string();
                canvas.label(at.moved(0.0, 0.75 * UNIT), 12.0, &fill(FAINT), &letter);
            }
        }
        let hands = Color::ALL.map(|color| self.hand(color));
        let hands = hands.iter().map(String::as_str).filter(|_| spec.has_hands());
        let captions = Vec::from_iter(captions.iter().copied().chain(hands));
        canvas.finish(page, (height + 1.1) * UNIT, &captions)
    }
}
