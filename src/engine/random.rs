//! Seeded chance, for openings and self-play.

use crate::gomoku::{Game, Point, Rule, Size};

/// A linear congruential generator.
pub struct Random(u64);

impl Random {
    /// One seed draws differently for each `purpose`.
    pub fn new(seed: u64, purpose: &[u8; 8]) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ u64::from_be_bytes(*purpose))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    /// Three to six moves in a square of five to seven points a side, anywhere on the board.
    pub fn scatter(&mut self, size: Size, rule: Rule) -> Game {
        let span = size.side().min(5 + self.below(3));
        let left = self.below(size.side() - span + 1);
        let bottom = self.below(size.side() - span + 1);
        let length = 3 + self.below(4);
        let mut game = Game::new(size, rule);
        while game.moves().len() < length && game.outcome().is_none() {
            let point = Point::new(left + self.below(span), bottom + self.below(span));
            // A point that is taken is simply drawn again.
            let _ = point.map(|point| game.play(point));
        }
        game
    }
}
