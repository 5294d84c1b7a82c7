//! Counts the forced wins that the engine proves in 100 ms, and plays each out against ten times that.

use anyhow::{Context, Result, bail};
use clap::Parser;
use rookfive::engine::{Engine, Limits};
use rookfive::gomoku::record::{Reader, Record};
use rookfive::gomoku::{Game, Outcome, Rule, Size};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Counts the freestyle wins that are proven in 100 ms
#[derive(Parser)]
struct Arguments {
    /// A file of games, each of which ends where the player to move wins
    list: PathBuf,
    /// The list is a table instead: after a heading, each line has a file in this folder, a tab and a ply
    games: Option<PathBuf>,
    /// Leave the proven wins unplayed
    #[arg(long)]
    count_only: bool,
}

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

fn read(path: &Path) -> Result<Vec<Record>> {
    let read =
        || anyhow::Ok(Reader::new(File::open(path)?, Size::STANDARD)?.collect::<Result<_, _>>()?);
    read().with_context(|| path.display().to_string())
}

fn read_table(table: &Path, folder: &Path) -> Result<Vec<Record>> {
    let position = |line: &str| {
        let [file, ply, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("bad line: {line}");
        };
        let mut record = read(&folder.join(file))?.into_iter().next().context("no game")?;
        record.truncate(ply.parse()?);
        Ok(record)
    };
    fs::read_to_string(table)?.lines().skip(1).map(position).collect()
}

fn main() -> Result<()> {
    let Arguments { list, games, count_only } = Arguments::parse();
    let records = games.map_or_else(|| read(&list), |folder| read_table(&list, &folder))?;
    let mut proven = 0;
    let mut won = 0;
    for record in &records {
        let game = record.game(Rule::Freestyle);
        let mut engine = Engine::new();
        if engine.search(&game, &limits(100)).is_some_and(|found| found.win_in > Some(0)) {
            proven += 1;
            won += usize::from(!count_only && plays_out(game, engine));
        }
    }
    println!("{proven} of {} wins proven", records.len());
    if !count_only {
        println!("{won} of them won");
    }
    Ok(())
}
