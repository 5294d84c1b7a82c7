//! Plays each of the engine's levels against the one below it, from both sides of seeded openings.
//!
//! `cargo run --release --manifest-path examples/training/Cargo.toml --bin levels -- OPENINGS [HIGHEST_LEVEL]`

use rookfive::engine::{Engine, Level, balanced_opening};
use rookfive::gomoku::{Game, Outcome, Rule, Size, Stone};
use std::error::Error;

/// The higher level's score in one game, in which it has the stones given.
fn play(seed: u64, higher: Level, lower: Level, stone: Stone) -> Result<f64, Box<dyn Error>> {
    let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
    for point in balanced_opening(Size::STANDARD, Rule::Freestyle, seed) {
        game.replay(point)?;
    }
    let mut strong = Engine::new();
    let mut weak = Engine::new();
    while game.outcome().is_none() {
        let point = if game.to_move() == stone {
            higher.choose(&mut strong, &game)
        } else {
            lower.choose(&mut weak, &game)
        };
        game.play(point.ok_or("the board is full")?)?;
    }
    let winner = game.outcome().and_then(Outcome::winner);
    Ok(winner.map_or(0.5, |winner| f64::from(winner == stone)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let openings: u64 =
        arguments.next().ok_or("usage: levels OPENINGS [HIGHEST_LEVEL]")?.parse()?;
    let highest: u8 = arguments.next().map_or(Ok(u8::MAX), |number| number.parse())?;
    let levels: Vec<Level> = (1..=highest).map_while(Level::new).collect();
    for (&lower, &higher) in levels.iter().zip(levels.iter().skip(1)) {
        let mut score = 0.0;
        for seed in 0..openings {
            score += play(seed, higher, lower, Stone::X)? + play(seed, higher, lower, Stone::O)?;
        }
        println!("level {higher} scores {score} of {} against level {lower}", 2 * openings);
    }
    Ok(())
}
