//! The solver and the search. Limits are in nodes, so no result depends on the machine's speed.

mod coaching;
mod exhaustive;
mod long_wins;
mod puzzles;
mod search;
mod solver;
mod verdicts;

use crate::support;
use rookfive::engine::Limits;
use rookfive::gomoku::record::Record;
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

/// One of the public sets of renju puzzles.
fn public_puzzles(name: &str) -> Vec<Game> {
    let file = support::public(&format!("gomoku/puzzles/lfz084_{name}.json"));
    let set: serde_json::Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let game = |puzzle: &serde_json::Value| {
        let record: Record = puzzle["stones"].as_str().unwrap().parse().unwrap();
        let attacker = if puzzle["side"] == 1 { Stone::X } else { Stone::O };
        Game::from_board(record.board(), attacker, Rule::Renju)
    };
    set["puzzles"].as_array().unwrap().iter().map(game).collect()
}

fn public_wins_by_fours() -> Vec<Game> {
    let games = [public_puzzles("black_vcf"), public_puzzles("white_vcf")].concat();
    assert_eq!(games.len(), 1052);
    games
}
