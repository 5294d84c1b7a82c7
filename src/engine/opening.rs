//! Balanced openings: for matches and self-play, and for swap2.

use super::dice::Dice;
use super::{Engine, Limits};
use crate::gomoku::{Game, Point, Rule, Size};
use std::time::Duration;

/// The most openings that are tried for one seed.
const TRIES: usize = 40;
/// The nodes of a first look at an opening, and the evaluation under which it gets a second.
const GLANCE_NODES: u64 = 2_000;
const PROMISING: i32 = 120;
/// The nodes of that second look, and the evaluation under which it is taken.
const STUDY_NODES: u64 = 20_000;
const BALANCED: i32 = 60;
/// The longest that the choice of a swap2 opening takes, of which half is spent on searches.
const SWAP2_TIME: Duration = Duration::from_secs(10);
const SWAP2_MEMORY: usize = 4 << 20;

/// How far a position leans to either side.
fn lean(engine: &mut Engine, game: &Game, limits: &Limits) -> i32 {
    engine.search(game, limits).map_or(i32::MAX, |found| found.eval.abs())
}

/// A few scattered moves after which the engine sees no great advantage for either side.
///
/// The same arguments give the same opening, for one version of this crate.
pub fn balanced_opening(size: Size, rule: Rule, seed: u64) -> Vec<Point> {
    let mut dice = Dice::new(seed, b"openings");
    let mut engine = Engine::new();
    let mut best = Vec::new();
    let mut least = i32::MAX;
    for _ in 0..TRIES {
        let game = dice.scatter(size, rule);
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

/// The first three stones of a swap2 game, which leave the rival as little to choose between as
/// the limits can find. The time is for all of them, and any other limit for each candidate.
pub fn swap2_opening(size: Size, rule: Rule, limits: &Limits) -> [Point; 3] {
    // Black's first move is worth less near the border, which is where a balance can be found.
    let corner = (size.side() / 5).min(size.side() - 5);
    let at = |column, row| Point::new(corner + column, corner + row).expect("it is on the board");
    let first = at(0, 0);
    let second = at(1, 2);
    let is_third = |&point: &Point| {
        point.row() < corner + 5
            && point.column() <= point.row()
            && point != first
            && point != second
    };
    let thirds: Vec<Point> = size.points().filter(is_third).collect();

    let time = limits.time.map_or(SWAP2_TIME, |time| time.min(SWAP2_TIME));
    let limits = limits.clone().with_time(time / (2 * thirds.len() as u32));
    let mut engine = Engine::with_memory(SWAP2_MEMORY);
    let lean_after = |stones: &[Point; 3]| {
        let mut game = Game::new(size, rule);
        stones.iter().for_each(|&point| game.play(point).expect("the three points differ"));
        lean(&mut engine, &game, &limits)
    };
    let openings = thirds.into_iter().map(|third| [first, second, third]);
    openings.min_by_key(lean_after).expect("every board has a third point")
}
