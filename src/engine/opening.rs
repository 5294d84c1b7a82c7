//! Openings for matches and self-play.

use super::{Engine, Limits};
use crate::gomoku::{Game, Point, Rule, Size};

/// A few scattered moves after which the engine sees no great advantage for either side.
///
/// The same arguments give the same opening, for one version of this crate.
pub fn balanced_opening(size: Size, rule: Rule, seed: u64) -> Vec<Point> {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ 0x6f70_656e_696e_6773;
    let mut below = |bound: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let (mut engine, side, mut best) = (Engine::new(), size.side(), (i32::MAX, Vec::new()));
    for _ in 0..40 {
        let span = side.min(5 + below(3));
        let (left, bottom) = (below(side - span + 1), below(side - span + 1));
        let mut game = Game::new(size, rule);
        let length = 3 + below(4);
        while game.moves().len() < length {
            // A point that is taken is simply drawn again.
            let _ =
                Point::new(left + below(span), bottom + below(span)).map(|point| game.play(point));
        }
        let mut lean = |nodes| {
            engine
                .search(&game, &Limits::new().with_nodes(nodes))
                .map_or(i32::MAX, |found| found.eval.abs())
        };
        let rough = lean(2_000);
        best = best.min((if rough < 120 { lean(20_000) } else { rough }, game.moves().to_vec()));
        if best.0 < 60 {
            break;
        }
    }
    best.1
}
