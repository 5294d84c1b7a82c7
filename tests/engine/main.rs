//! The solver and the search. Limits are in nodes, so no result depends on the machine's speed.
#![cfg(all(feature = "engine", feature = "records"))]

mod exhaustive;
#[path = "../support/judge.rs"]
mod judge;
mod puzzles;
mod search;
mod solver;
#[path = "../support/mod.rs"]
mod support;

use rookfive::engine::Limits;
use rookfive::gomoku::{Game, Rule, Stone};

fn nodes(count: u64) -> Limits {
    Limits::new().with_nodes(count)
}

/// A random position in which the game is not over.
fn open_position(random: &mut support::Random, side: usize, density: usize, rule: Rule) -> Game {
    let mut games = std::iter::repeat_with(|| {
        Game::from_board(&random.board(side, [density; 2]), random.pick(&Stone::ALL), rule)
    });
    games.find(|game| game.outcome().is_none()).unwrap()
}
