//! `rookfive gomoku review`.

use super::best::Effort;
use super::collection::{self, Reporter, Ruled};
use super::input::{Input, Loaded};
use super::review_report as report;
use super::saving;
use super::source::Source;
use crate::output::{self, BOLD, Format};
use crate::{files, signals};
use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use rookfive::draw::printable;
use rookfive::engine::{Limits, Review};
use rookfive::gomoku::record::{self, Record};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    effort: Effort,
    /// Also write the games as SGF, with comments, marks, and the wins and the best try as variations
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file if it exists. If it is the input, its other games are kept
    #[arg(long, requires = "output")]
    force: bool,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        match self.input.single_file() {
            Some(input) => self.run_one(&input, format),
            None => self.run_many(format.is_json()?),
        }
    }

    fn run_one(&self, input: &Path, format: Format) -> Result<()> {
        self.check_output(&[])?;
        let Loaded { record, game, .. } = self.input.load()?;
        let replaced = self.output.as_deref().filter(|path| files::is_same(input, path));
        let others = replaced.map(|path| {
            self.games_around(path).with_context(|| format!("cannot write {}", path.display()))
        });
        let [before, after] = others.transpose()?.unwrap_or_default();
        let stop = signals::stop_flag()?;
        let bar = output::progress(0, "positions");
        let (review, record) = self.review(Ruled { record, rule: game.rule() }, &bar, &stop)?;
        drop(bar);
        // Neither a closed pipe nor a full disk may cost the other copy.
        let printed = match format {
            Format::Json => output::json(report::json(&review, !stop.load(Relaxed))),
            Format::Text => output::text(report::text(&review)),
            Format::Svg => output::raw(report::svg(&review)),
        };
        self.save(&(before + &record.write(record::Format::Sgf)? + &after))?;
        signals::exit_if_set(&stop);
        printed
    }

    fn run_many(&self, is_json: bool) -> Result<()> {
        let inputs = self.input.files()?;
        self.check_output(&inputs.paths)?;
        let stop = signals::stop_flag()?;
        let bar = output::progress(0, "positions");
        let mut reporter = Reporter::new(&inputs, &bar);
        let mut reviewed = String::new();
        let mut printed = Ok(());
        let files_read = ProgressBar::hidden();
        for (place, game) in collection::games(&inputs, &self.input.choice, &files_read) {
            let Some(game) = reporter.take(&place, game) else { continue };
            let done = self.review(game, &bar, &stop);
            let Ok((review, record)) = done.inspect_err(|error| reporter.fail(&place, error))
            else {
                continue;
            };
            reviewed += &record.write(record::Format::Sgf)?;
            let heading = printable(&place.to_string());
            printed = printed.and_then(|()| {
                bar.suspend(|| match is_json {
                    true => output::json(place.json(report::json(&review, !stop.load(Relaxed)))),
                    false => output::text(format!(
                        "{BOLD}{heading}{BOLD:#}\n{}\n",
                        report::text(&review)
                    )),
                })
            });
            if stop.load(Relaxed) || printed.is_err() && self.output.is_none() {
                break;
            }
        }
        bar.finish_and_clear();
        if !reviewed.is_empty() {
            self.save(&reviewed)?;
        }
        signals::exit_if_set(&stop);
        printed.and(reporter.finish("read"))
    }

    /// The review, and the game's record with the review in it.
    fn review(
        &self,
        game: Ruled,
        bar: &ProgressBar,
        stop: &Arc<AtomicBool>,
    ) -> Result<(Review, Record)> {
        let mut record = self.input.choice.turned(game.record);
        let moves = record.tree().main_line().filter_map(|node| node.played()?.point).count();
        bar.reset();
        bar.set_length(moves as u64 + 1);
        let progress = || {
            bar.inc(1);
            bar.set_message(if bar.position() > moves as u64 {
                "checking the best try"
            } else {
                ""
            });
        };
        let limits = self.effort.limits(Limits::new().with_nodes(Review::USUAL_NODES));
        let limits = limits.with_stop(stop.clone());
        let review =
            Review::of_record(&record, game.rule, &mut self.effort.engine(), &limits, progress);
        ensure!(
            !review.moves().is_empty(),
            "there are no moves to review; for a single position, use `gomoku best`"
        );
        if stop.load(Relaxed) {
            let searched = review.moves().len() - review.unsearched();
            let message = format!("interrupted: this is what the last {searched} moves have shown");
            bar.suspend(|| output::warn(message));
        }
        review.annotate(&mut record)?;
        self.input.choice.setting.rule.into_iter().for_each(|rule| record.set_rule(rule));
        Ok((review, record))
    }

    fn save(&self, sgf: &str) -> Result<()> {
        self.output.iter().try_for_each(|path| saving::write(path, sgf, self.force))
    }

    fn check_output(&self, inputs: &[PathBuf]) -> Result<()> {
        self.output
            .iter()
            .try_for_each(|path| saving::check_sgf(path, self.force, "a review", inputs))
    }

    /// The games before the reviewed one and after it, as SGF, in a file that the review replaces.
    fn games_around(&self, path: &Path) -> Result<[String; 2]> {
        let choice = &self.input.choice;
        ensure!(
            choice.ply.is_none() && !choice.set_up && choice.to_move.is_none(),
            "it is the input, and the moves that are not reviewed would be lost; choose another name"
        );
        let chosen = choice.game.map_or(1, NonZeroUsize::get);
        let mut around = [String::new(), String::new()];
        for (number, record) in Source(path).games(choice.setting, None) {
            let record =
                record.with_context(|| format!("it is the input, and game {number} is faulty"))?;
            record.check_replacing(&record.losses(record::Format::Sgf))?;
            if number != chosen {
                around[usize::from(number > chosen)] += &record.write(record::Format::Sgf)?;
            }
        }
        Ok(around)
    }
}
