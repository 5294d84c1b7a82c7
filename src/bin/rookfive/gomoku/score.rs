//! `rookfive gomoku score`, for one position or for many games.

use super::input::{self, Input};
use super::{score_json, score_many};
use crate::output::{self, BOLD, Format};
use crate::threads;
use anyhow::{Context, Result};
use rookfive::draw::{HeatMap, Picture};
use rookfive::gomoku::Stone;
use rookfive::gomoku::scoring::{Scorer, Weights};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The flag for two stones in a window, 0 to 99; or X's and O's, as 10,20
    #[arg(long, value_name = "N", default_value = "10", value_parser = per_player)]
    keep: PerPlayer,
    /// What a cramped `keep` becomes, 0 to 99; or X's and O's, as 1,0
    #[arg(long, value_name = "N", default_value = "1", value_parser = per_player)]
    demoted: PerPlayer,
    /// Score every position of every game. This, several files or a folder makes JSON Lines the default format
    #[arg(long, conflicts_with = "to_move")]
    all_plies: bool,
    /// The threads for many games [default and most: one for each core]
    #[arg(long, value_name = "N", value_parser = threads::parser())]
    threads: Option<usize>,
}

#[derive(Clone, Copy)]
struct PerPlayer([u8; 2]);

fn per_player(text: &str) -> Result<PerPlayer> {
    let (x, o) = text.split_once(',').unwrap_or((text, text));
    let weight = |text: &str| text.trim().parse().ok().context("it must be from 0 to 99");
    Ok(PerPlayer([weight(x)?, weight(o)?]))
}

impl Arguments {
    pub fn run(self, format: Option<Format>) -> Result<()> {
        let mut scorer = Scorer::new();
        for stone in Stone::ALL {
            let weights =
                Weights::new(self.keep.0[stone as usize], self.demoted.0[stone as usize])?;
            scorer = scorer.with_weights(stone, weights);
        }
        if self.input.single_file().is_some() && !self.all_plies {
            return self.run_one(&scorer, format.unwrap_or_default());
        }
        let run = score_many::Run {
            scorer: &scorer,
            choice: &self.input.choice,
            all_plies: self.all_plies,
            json: format.unwrap_or(Format::Json).is_json()?,
        };
        run.print(&self.input.files()?, threads::for_cores(self.threads))
    }

    fn run_one(&self, scorer: &Scorer, format: Format) -> Result<()> {
        let game = self.input.load()?.game;
        let scores = scorer.score(game.board());
        let map = HeatMap { board: game.board(), scores: &scores, rule: game.rule() };
        let title = format!("{}. {} to move", input::setting(&game), game.to_move());
        match format {
            Format::Svg => output::raw(map.svg(&[&title])),
            Format::Text => output::text(format!("{BOLD}{title}{BOLD:#}\n{}", map.colored_text())),
            Format::Json => {
                let mut line = Vec::new();
                score_json::write(
                    &mut line,
                    None,
                    game.board(),
                    game.to_move(),
                    game.rule(),
                    &scores,
                );
                output::raw(line)
            }
        }
    }
}
