//! Counts the forced wins that the engine proves in 100 ms, and plays each out against ten times that.
//!
//! `cargo run --release --manifest-path examples/training/Cargo.toml --bin long_wins -- LIST GAMES`. After a heading, each line of the list
//! has a file in the games folder, a tab and a ply.

use rookfive::engine::{Engine, Limits};
use rookfive::gomoku::record::Reader;
use rookfive::gomoku::{Game, Outcome, Rule, Size};
use std::{error::Error, fs, path::Path, time::Duration};

fn limits(milliseconds: u64) -> Limits {
    Limits::new().with_time(Duration::from_millis(milliseconds))
}

/// Whether the player to move wins, with the engine that has made the claim.
fn plays_out(mut game: Game, mut attacker: Engine) -> bool {
    let claimant = game.to_move();
    let mut defender = Engine::new();
    loop {
        let found = if game.to_move() == claimant {
            attacker.search(&game, &limits(100))
        } else {
            defender.search(&game, &limits(1000))
        };
        if found.is_none_or(|found| game.play(found.best).is_err()) {
            return game.outcome().and_then(Outcome::winner) == Some(claimant);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [list, folder] = &arguments[..] else { return Err("usage: long_wins LIST GAMES".into()) };
    let list = fs::read_to_string(list)?;
    let mut claims = Vec::new();
    for line in list.lines().skip(1) {
        let [file, ply, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("bad line: {line}").into());
        };
        let mut record =
            Reader::new(fs::File::open(Path::new(folder).join(file))?, Size::STANDARD)?
                .next()
                .ok_or("no game")??;
        record.truncate(ply.parse()?);
        let game = record.game(Rule::Freestyle);
        let mut engine = Engine::new();
        if engine.search(&game, &limits(100)).is_some_and(|found| found.win_in > Some(0)) {
            claims.push((game, engine));
        }
    }
    println!("{} of {} wins proven", claims.len(), list.lines().count() - 1);
    println!(
        "{} of them won",
        claims
            .into_iter()
            .filter_map(|(game, engine)| plays_out(game, engine).then_some(()))
            .count()
    );
    Ok(())
}
