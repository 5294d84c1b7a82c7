//! `rookfive gomoku convert`.

use super::input::{Input, Loaded};
use super::saving;
use super::source::Source;
use crate::{files, output};
use anyhow::{Context, Result, ensure};
use rookfive::draw::printable;
use rookfive::gomoku::Size;
use rookfive::gomoku::record::{Format, Loss, Record, WriteError, Writer};
use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Psq,
    Sgf,
    Moves,
    Board,
    /// A RenLib library
    Lib,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, ignore_case = true)]
    to: Target,
    /// Write every game of a collection. A library merges them into one tree
    #[arg(long, conflicts_with = "game")]
    all_games: bool,
    /// Write this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists, unless it is the input and something in it would be lost
    #[arg(long, requires = "output")]
    force: bool,
}

/// What a conversion wrote, and what it left out.
#[derive(Default)]
struct Report {
    written: usize,
    faulty: usize,
    has_more_games: bool,
    losses: BTreeSet<Loss>,
    /// The last size other than the standard one.
    size: Option<Size>,
}

impl Arguments {
    fn format(&self) -> Format {
        match self.to {
            Target::Psq => Format::Psq,
            Target::Sgf => Format::Sgf,
            Target::Moves => Format::Moves,
            Target::Board => Format::Board,
            Target::Lib => Format::Lib,
        }
    }

    /// The result is the file itself, whatever `--format` says.
    pub fn run(self) -> Result<()> {
        let input = self.input.single().context("this command takes one INPUT")?;
        let source = Source(&input);
        let mut report = Report::default();
        let target = self.output.as_ref().filter(|&path| path != "-");
        match target {
            Some(path) => files::write_with(path, self.force, |file| {
                self.convert(source, file, &mut report)?;
                if files::is_same(&input, path) {
                    saving::ensure_whole(
                        &report.losses,
                        report.has_more_games || report.faulty > 0,
                    )?;
                }
                Ok(())
            })?,
            None if io::stdout().is_terminal() => {
                ensure!(
                    self.format() != Format::Lib,
                    "a RenLib library is not text; name a file with --output"
                );
                self.convert(source, &mut Terminal, &mut report)?;
            }
            None => {
                let mut out = io::BufWriter::new(io::stdout().lock());
                self.convert(source, &mut out, &mut report)?;
                out.flush()?;
            }
        }
        self.warn(source, &report);
        if let Some(path) = target {
            let games = if report.written == 1 { "game" } else { "games" };
            output::remark(
                output::GOOD,
                "wrote",
                &format!("{} ({} {games})", path.display(), report.written),
            );
        }
        ensure!(report.faulty == 0, "games that could not be converted: {}", report.faulty);
        Ok(())
    }

    fn convert(&self, source: Source<'_>, out: &mut dyn Write, report: &mut Report) -> Result<()> {
        let choice = &self.input.choice;
        if !self.all_games {
            let Loaded { record, has_more, .. } = choice.load(source)?;
            let record = self.with_flags(record);
            out.write_all(&record.to_bytes(self.format())?)?;
            report.has_more_games = has_more;
            report.add(&record, self.format());
            return Ok(());
        }
        let mut writer = Writer::new(self.format());
        for (number, record) in source.games(choice.setting.size, None) {
            let converted = record.and_then(|record| {
                let record = self.with_flags(choice.apply(record)?);
                source.warn(&record.warnings, number == 1);
                Ok((writer.add(&record)?, record))
            });
            match converted {
                Ok((bytes, record)) => {
                    out.write_all(&bytes)?;
                    report.add(&record, self.format());
                }
                Err(error) if error.downcast_ref() == Some(&WriteError::OneGame) => {
                    return Err(error);
                }
                Err(error) => {
                    report.faulty += 1;
                    output::remark(
                        output::BAD,
                        "error",
                        &format!("{}, game {number}: {error:#}", source.name()),
                    );
                }
            }
        }
        ensure!(report.written > 0, "no game could be converted");
        Ok(out.write_all(&writer.finish())?)
    }

    fn with_flags(&self, record: Record) -> Record {
        let mut record = self.input.choice.turned(record);
        record.rule = self.input.choice.setting.named_rule().or(record.rule);
        record
    }

    fn warn(&self, source: Source<'_>, report: &Report) {
        if report.has_more_games {
            output::warn(format!(
                "{} has more games, and only the first is written; pass --all-games or --game N",
                source.name()
            ));
        }
        if let Some(mut message) = saving::describe(&report.losses, self.format()) {
            if let Some(size) = report.size.filter(|_| report.losses.contains(&Loss::Size)) {
                message += &format!("; read it back with --size {}", size.side());
            }
            output::warn(message);
        }
    }
}

impl Report {
    fn add(&mut self, record: &Record, format: Format) {
        self.written += 1;
        self.losses.extend(record.losses(format));
        self.size = Some(record.size()).filter(|&size| size != Size::STANDARD).or(self.size);
    }
}

/// Standard output for whole games of text, with nothing in them that could steer a terminal.
struct Terminal;

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for line in String::from_utf8_lossy(bytes).lines() {
            writeln!(io::stdout(), "{}", printable(line))?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
