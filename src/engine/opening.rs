//! Balanced openings for matches.

use super::random::Random;
use super::{Engine, Limits};
use crate::gomoku::{Game, Point, Rule, Size};

/// The most openings that are tried for one seed.
const TRIES: usize = 40;
/// The nodes of a first look at an opening, and the evaluation under which it gets a second.
const GLANCE_NODES: u64 = 2_000;
const PROMISING: i32 = 120;
/// The nodes of that second look.
const STUDY_NODES: u64 = 20_000;
/// An opening is balanced if it leans less than this. Searches of one opening differ by about as much.
pub const BALANCED: i32 = 60;

/// How far a position leans to either side.
fn lean(engine: &mut Engine, game: &Game, limits: &Limits) -> i32 {
    engine.search(game, &limits.clone().brief()).map_or(i32::MAX, |found| found.eval.abs())
}

/// A few scattered moves after which the engine sees no great advantage for either side.
///
/// The same arguments give the same opening, for one version of this crate.
pub fn balanced_opening(size: Size, rule: Rule, seed: u64) -> Vec<Point> {
    let mut random = Random::new(seed, b"openings");
    let mut engine = Engine::new();
    let mut best = Vec::new();
    let mut least = i32::MAX;
    for _ in 0..TRIES {
        let game = random.scatter(size, rule);
        let mut found = lean(&mut engine, &game, &Limits::new().with_nodes(GLANCE_NODES));
        if found < PROMISING {
            found = lean(&mut engine, &game, &Limits::new().with_nodes(STUDY_NODES));
        }
        if found < least {
            least = found;
            best = game.moves().to_vec();
        }
        if least < BALANCED {
            break;
        }
    }
    best
}
