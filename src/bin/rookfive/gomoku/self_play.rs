//! `rookfive gomoku selfplay`.

use super::saver::Saver;
use super::seed;
use super::setting::Setting;
use crate::{output, threads};
use anyhow::{Result, bail, ensure};
use rookfive::draw::printable;
use rookfive::engine::SelfPlay;
use rookfive::gomoku::record::{Format, Record};
use rookfive::in_order;
use serde_json::json;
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
    /// Chooses the games; no two seeds share one [default: a new one, or with --resume the file's]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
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
            Format::of_path(&self.output)? == Format::Sgf,
            "only SGF holds the evaluations; end the name in .sgf"
        );
        let first = self.resume.then(|| Saver::first_game(&self.output)).flatten();
        let rule = self.setting.rule.or(first.as_ref().and_then(Record::rule));
        let player = SelfPlay::new(self.setting.size(), rule.unwrap_or_default(), self.nodes);
        let seed =
            self.seed.or_else(|| Some(player.place_of(&first?).ok()?.0)).unwrap_or_else(seed::draw);
        let mut kept = 0;
        let mut saver = if self.resume && self.output.exists() {
            Saver::resume(&self.output, |record| {
                check(&player, &record, seed, kept).map(|()| kept += 1)
            })?
        } else {
            Saver::empty(&self.output, self.force)?
        };

        let threads = threads::for_cores(self.threads);
        let play = |index| player.game(seed, index);
        thread::scope(|scope| {
            let bar = output::progress(self.games as usize, "games").with_position(kept.into());
            for game in in_order(scope, threads, kept..self.games, play)? {
                saver.append(&game)?;
                bar.inc(1);
            }
            anyhow::Ok(())
        })?;

        let games = self.games.max(kept);
        if json {
            let file = self.output.to_string_lossy();
            return output::json(
                json!({"games": games, "played": games - kept, "seed": seed, "file": file}),
            );
        }
        output::text(format!(
            "{games} games, from --seed {seed}, are in {}\n",
            printable(&path.to_string())
        ))
    }
}

/// Refuses a saved game that is not the one of this index in this run.
fn check(player: &SelfPlay, record: &Record, seed: u32, index: u32) -> Result<()> {
    let flag = match player.place_of(record) {
        Ok(place) if place == (seed, index) => return Ok(()),
        Ok(_) => "seed",
        Err(setting) => setting,
    };
    bail!("game {} was not played with this --{flag}", index + 1)
}
