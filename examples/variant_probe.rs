//! Plays seeded random games of a variant, and prints each position as a line of JSON.
//!
//! `scripts/check_variants.py` compares them with pyffish. The arguments are the variant's name, the number of games,
//! the most plies in each, and perhaps a `variants.ini`.

use rookfive::codegen::Variant;
use rookfive::variant::AnyGame;
use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [name, games, plies, file @ ..] = &arguments[..] else {
        return Err("give NAME GAMES PLIES [FILE]".into());
    };
    let ini = file.first().map_or(Ok(String::new()), std::fs::read_to_string)?;
    let start = AnyGame::new(&Variant::read(&ini, name)?)?;
    for seed in 0..games.parse()? {
        let (mut game, mut random) = (start.clone(), fastrand::Rng::with_seed(seed));
        for ply in 0..plies.parse::<usize>()? {
            let (moves, played, outcome) = (game.move_texts(), game.played(), game.outcome());
            let verdict = outcome.map(|outcome| outcome.verdict.to_string());
            let ending = outcome.map(|outcome| format!("{:?}", outcome.ending));
            let (fen, check) = (game.fen(), game.is_check());
            println!(
                "{}",
                json!({"ply": ply, "last": played.last(), "fen": fen, "moves": moves, "check": check, "verdict": verdict, "ending": ending})
            );
            // Every other game likes to repeat its moves, so that some end that way.
            let repeated = played
                .iter()
                .nth_back(3)
                .filter(|old| seed % 2 == 1 && ply > 30 && moves.contains(old));
            let Some(next) = repeated.or(random.choice(&moves)).filter(|_| outcome.is_none())
            else {
                break;
            };
            game.play(game.parse_move(next)?)?;
        }
    }
    Ok(())
}
