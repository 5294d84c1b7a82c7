//! `rookfive gomoku selfplay`.

use super::input::Setting;
use crate::in_order::in_order;
use crate::{files, output, threads};
use anyhow::{Context, Result, ensure};
use rookfive::draw::printable;
use rookfive::engine::SelfPlay;
use rookfive::gomoku::record::{Format, MAX_BYTES, ReadError, Reader, Record};
use serde_json::json;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::thread;

#[derive(clap::Args)]
pub struct Arguments {
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,
    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// The SGF file for the games
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    setting: Setting,
    /// Chooses the games; no two seeds share one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// How many games are played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads::parser())]
    threads: Option<usize>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Keep the games that the file has, and play the rest
    #[arg(long, conflicts_with = "force")]
    resume: bool,
}

impl Arguments {
    pub fn run(self, json: bool) -> Result<()> {
        let path = self.output.display();
        ensure!(
            super::saving::format_of(&self.output)? == Format::Sgf,
            "only SGF holds the evaluations; end the name in .sgf"
        );
        let rule = self.setting.named_rule().unwrap_or_default();
        let player = SelfPlay::new(self.setting.size, rule, self.nodes);
        let kept = if self.resume && self.output.exists() {
            self.count_played(&player).with_context(|| format!("cannot resume {path}"))?
        } else {
            files::write(&self.output, "", self.force)?;
            0
        };

        let threads = threads::for_cores(self.threads);
        let play = |index| player.game(game_seed(self.seed, index));
        thread::scope(|scope| self.append(kept, in_order(scope, threads, kept..self.games, play)))?;

        let games = self.games.max(kept);
        if json {
            let file = self.output.to_string_lossy();
            return output::json(json!({"games": games, "played": games - kept, "file": file}));
        }
        output::text(format!("{games} games are in {}\n", printable(&path.to_string())))
    }

    /// Adds each game to the file, after the `kept` that it has.
    fn append(&self, kept: u32, games: impl Iterator<Item = Record>) -> Result<()> {
        let path = self.output.display();
        let mut file = files::append(&self.output)?;
        let mut bytes = file.metadata()?.len() as usize;
        let bar = output::progress(self.games as usize, "games");
        bar.set_position(kept.into());
        for game in games {
            let text = game.write(Format::Sgf)?;
            bytes += text.len();
            ensure!(
                bytes <= MAX_BYTES,
                "{path} is full at {} games; play the rest into another file, with another --seed",
                bar.position()
            );
            file.write_all(text.as_bytes()).with_context(|| format!("cannot write {path}"))?;
            bar.inc(1);
        }
        Ok(())
    }

    /// The games that the file has, which must be the first of this run.
    fn count_played(&self, player: &SelfPlay) -> Result<u32> {
        let games = match Reader::new(File::open(&self.output)?, self.setting.size) {
            Err(ReadError::Empty) => return Ok(0),
            games => games?,
        };
        let mut count = 0;
        for record in games {
            ensure!(
                player.seed_of(&record?) == Some(game_seed(self.seed, count)),
                "game {} was not played with this seed, rule, size and number of nodes",
                count + 1
            );
            count += 1;
        }
        Ok(count)
    }
}

fn game_seed(seed: u32, index: u32) -> u64 {
    u64::from(seed) << 32 | u64::from(index)
}
