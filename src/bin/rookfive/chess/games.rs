//! `rookfive chess games`.

use super::listing::{Form, Listed};
use super::plies::Choice;
use crate::output::{self, BAD, Format};
use crate::{files, threads};
use anyhow::{Result, bail, ensure};
use rookfive::Encoding;
use rookfive::chess::pgn::{self, Batch, Batches, Fault, Oddity, ReadError, TagTest};
use rookfive::in_order;
use serde_json::json;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

const OUTPUT_BUFFER: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// PGN files, plain or compressed by gzip or zstd, or folders of them; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write a line for each position of the main line, instead of one for each game
    #[arg(long, conflicts_with_all = ["count", "to"])]
    all_plies: bool,
    #[command(flatten)]
    choice: Choice,
    /// Only games whose tag passes, such as 'WhiteElo>=2000', with = != < <= > or >=; may be repeated
    #[arg(long = "tag", value_name = "TEST")]
    tests: Vec<TagTest>,
    /// Only count the games and their main-line plies, after playing them
    #[arg(long, conflicts_with = "to")]
    count: bool,
    /// Write the games again as PGN, with the standard's tags first, and their comments and variations
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// The files' encoding, such as windows-1250 [default: as their text shows]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
    /// How many threads play the moves
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads::parser())]
    threads: usize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Pgn,
}

#[derive(Default)]
struct Counts {
    games: u64,
    plies: u64,
    errors: u64,
}

impl Arguments {
    pub fn run(self, format: Option<Format>) -> Result<()> {
        let form = match format.map(Format::is_json).transpose()? {
            _ if self.count => Form::Count,
            _ if self.to.is_some() => Form::Pgn,
            Some(false) if self.all_plies => Form::Fens(&self.choice),
            Some(false) => Form::Summary,
            _ if self.all_plies => Form::PlyJson(&self.choice),
            _ => Form::GameJson,
        };
        let started = Instant::now();
        let inputs = files::Inputs::find(&self.files, pgn::files_in)?;
        let mut counts = Counts { errors: inputs.failed as u64, ..Counts::default() };
        let named = self.choice.with_tags.iter().map(|name| name.trim());
        let mut unseen_tags: Vec<&str> =
            self.tests.iter().map(TagTest::name).chain(named).collect();
        for path in &inputs.paths {
            self.read(path, form, &mut counts, &mut unseen_tags)?;
        }
        for name in unseen_tags {
            output::warn(format!("no game has the tag {name}"));
        }
        let Counts { games, plies, errors } = counts;
        let seconds = started.elapsed().as_secs_f64();
        if self.count && format == Some(Format::Json) {
            output::json(
                json!({"games": games, "plies": plies, "errors": errors, "seconds": seconds}),
            )?;
        } else if self.count {
            let [games, plies, errors] = [games, plies, errors].map(output::count);
            output::text(format!(
                "games: {games}, plies: {plies}, errors: {errors}, in {seconds:.3} s\n"
            ))?;
        }
        ensure!(
            errors == 0,
            "games or files that could not be read: {errors}; games read: {games}"
        );
        Ok(())
    }

    /// Lists a file's games, and takes the tags that they have out of `unseen_tags`.
    fn read(
        &self,
        path: &Path,
        form: Form<'_>,
        counts: &mut Counts,
        unseen_tags: &mut Vec<&str>,
    ) -> Result<()> {
        let file = files::name(path);
        let batches = match files::open(path) {
            Ok(input) => match self.encoding {
                Some(encoding) => Batches::with_encoding(input, encoding),
                None => Batches::new(input),
            },
            Err(error) => {
                counts.errors += 1;
                output::remark(BAD, "error", &format!("cannot read {file}: {error}"));
                return Ok(());
            }
        };
        let batches = batches.inspect(|batch| unseen_tags.retain(|name| !batch.has_tag(name)));
        let list = |batch: Batch| {
            batch.passing(&self.tests).map(|game| Some(game?.map(|game| form.list(&game))))
        };
        let mut number = 0;
        let mut guesses = Vec::new();
        let mut print = |games: &mut dyn Iterator<Item = Option<Result<Listed, ReadError>>>| {
            let mut out = io::BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock());
            for game in games {
                number += 1;
                match game {
                    None => {}
                    Some(Ok(listed)) => {
                        counts.games += 1;
                        counts.plies += listed.plies as u64;
                        form.print(&mut out, &file, number, &listed)?;
                        for warning in &listed.warnings {
                            if let Oddity::GuessedEncoding(encoding) = warning.oddity {
                                if guesses.contains(&encoding) {
                                    continue;
                                }
                                guesses.push(encoding);
                            }
                            out.flush()?;
                            output::warn(format!("{file}, game {number}, {warning}"));
                        }
                    }
                    // If not even the first value has an order, it is the test that is wrong.
                    Some(Err(ReadError { fault: fault @ Fault::NoOrder { .. }, .. }))
                        if counts.games == 0 && number == 1 =>
                    {
                        bail!("{file}, game {number}: {fault}");
                    }
                    Some(Err(error)) => {
                        counts.errors += 1;
                        out.flush()?;
                        output::remark(BAD, "error", &format!("{file}, game {number}, {error}"));
                    }
                }
            }
            Ok(out.flush()?)
        };
        match threads::for_cores(Some(self.threads)) {
            1 => batches.map(list).try_for_each(|mut games| print(&mut games))?,
            threads => std::thread::scope(|scope| {
                in_order(scope, threads, batches, |batch| Vec::from_iter(list(batch)))?
                    .try_for_each(|games| print(&mut games.into_iter()))
            })?,
        }
        Ok(())
    }
}
