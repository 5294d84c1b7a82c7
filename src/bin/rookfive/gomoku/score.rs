//! `rookfive gomoku score`, for one position or for many games.

use super::input::{self, Input, Source};
use super::score_json::{self, Origin};
use crate::draw::heat;
use crate::output::{self, BAD, BOLD, Format};
use crate::{files, parallel};
use anyhow::{Result, ensure};
use rookfive::gomoku::Stone;
use rookfive::gomoku::record::{Record, Warning};
use rookfive::gomoku::scoring::{Scorer, Weights};
use std::num::NonZeroUsize;
use std::sync::Mutex;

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
    /// Score every position of every game. This, or several files, makes JSON Lines the default format
    #[arg(long, conflicts_with = "to_move")]
    all_plies: bool,
    /// The threads for many games [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parallel::thread_count())]
    threads: Option<usize>,
}

#[derive(Clone, Copy)]
struct PerPlayer([u8; 2]);

fn per_player(text: &str) -> Result<PerPlayer> {
    let (x, o) = text.split_once(',').unwrap_or((text, text));
    let weights: [u32; 2] = [x.trim().parse()?, o.trim().parse()?];
    ensure!(weights.iter().all(|&weight| weight < 100), "it must be from 0 to 99");
    Ok(PerPlayer(weights.map(|weight| weight as u8)))
}

impl Arguments {
    pub fn run(self, format: Option<Format>) -> Result<()> {
        let mut scorer = Scorer::new();
        for stone in Stone::ALL {
            scorer = scorer.with_weights(
                stone,
                Weights::new(self.keep.0[stone as usize], self.demoted.0[stone as usize])?,
            );
        }
        if self.all_plies || self.input.single().is_none() {
            return self.run_many(&scorer, format.unwrap_or(Format::Json).is_json()?);
        }
        let game = self.input.load_quietly()?.game;
        let (scores, title) = (
            scorer.score(game.board()),
            format!("{}. {} to move", input::setting(&game), game.to_move()),
        );
        match format.unwrap_or_default() {
            Format::Svg => output::raw(heat::svg(game.board(), &scores, title)),
            Format::Text => output::text(format!(
                "{BOLD}{title}{BOLD:#}\n{}",
                heat::text(game.board(), game.rule(), &scores)
            )),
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

    fn run_many(&self, scorer: &Scorer, json: bool) -> Result<()> {
        let (choice, joined) = (self.input.choice, self.input.single().map(|path| vec![path]));
        let paths = joined.as_ref().unwrap_or(&self.input.words);
        let (bar, mut failed, spare) =
            (output::progress(paths.len(), "files"), 0, Mutex::new(Vec::new()));
        let mut games = paths.iter().flat_map(|path| {
            bar.inc(1);
            Source(path)
                .games(choice.setting.size, choice.game)
                .map(move |(number, record)| (path, number, record))
        });
        let score = |(path, number, record): (&std::path::PathBuf, usize, Result<Record>)| {
            // Buffers go round, since fresh pages of memory cost more than the scoring does.
            let (mut bytes, name) =
                (parallel::lock(&spare).pop().unwrap_or_default(), files::name(path));
            let record = record.and_then(|record| choice.cut(record));
            record.iter().for_each(|record| {
                self.write_game(&mut bytes, (&name, number), record, scorer, json)
            });
            (name, number, bytes, record.map(|record| record.warnings))
        };
        let threads = self
            .threads
            .unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
        // Games go to the threads several at a time, so that a thread seldom has to wake another.
        let batches = std::iter::from_fn(|| {
            Some(games.by_ref().take(8).collect::<Vec<_>>()).filter(|batch| !batch.is_empty())
        });
        let mut print = |(name, number, mut bytes, warnings): (
            String,
            usize,
            Vec<u8>,
            Result<Vec<Warning>>,
        )|
         -> Result<()> {
            match warnings {
                Ok(warnings) => warnings
                    .iter()
                    .filter(|_| number == 1)
                    .for_each(|warning| bar.suspend(|| output::warn(format!("{name}: {warning}")))),
                Err(error) => {
                    failed += 1;
                    bar.suspend(|| {
                        output::remark(BAD, "error", &format!("{name}, game {number}: {error:#}"))
                    });
                }
            }
            if json { output::raw(&bytes) } else { output::text(String::from_utf8_lossy(&bytes)) }?;
            bytes.clear();
            parallel::lock(&spare).push(bytes);
            Ok(())
        };
        let score_all = |batch: Vec<_>| batch.into_iter().map(score).collect::<Vec<_>>();
        parallel::in_order(threads, batches, score_all, |scored| {
            scored.into_iter().try_for_each(&mut print).map(|()| true)
        })?;
        ensure!(failed == 0, "inputs that could not be read: {failed}; the rest were scored");
        Ok(())
    }

    fn write_game(
        &self,
        bytes: &mut Vec<u8>,
        (file, game): (&str, usize),
        record: &Record,
        scorer: &Scorer,
        json: bool,
    ) {
        let mut board = record.start().clone();
        let mut turn = record.first();
        let mut live = scorer.live(&board);
        let (quoted, rule) = (
            serde_json::Value::from(file).to_string(),
            self.input.choice.setting.rule.unwrap_or_default(),
        );
        for ply in 0..=record.moves().len() {
            let next = record.moves().get(ply).copied();
            if self.all_plies || next.is_none() {
                let scores = live.scores();
                let turn = self.input.choice.to_move.unwrap_or(turn);
                if json {
                    score_json::write(
                        bytes,
                        Some(Origin { quoted_file: &quoted, game, ply, next }),
                        &board,
                        turn,
                        rule,
                        scores,
                    );
                } else {
                    let title = format!(
                        "{}, game {game}, ply {ply}: {}, {rule} rule. {turn} to move",
                        output::printable(file),
                        board.size()
                    );
                    bytes.extend(
                        format!("{BOLD}{title}{BOLD:#}\n{}\n", heat::text(&board, rule, scores))
                            .bytes(),
                    );
                }
            }
            if next
                .is_some_and(|point| board.place(point, turn).and(live.place(point, turn)).is_ok())
            {
                turn = !turn;
            }
        }
    }
}
