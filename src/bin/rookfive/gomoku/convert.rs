//! `rookfive gomoku convert`.

use super::input::{Choice, Input, Loaded};
use super::saving;
use super::source::Source;
use crate::{files, output};
use anyhow::{Context, Result, ensure};
use rookfive::draw::printable;
use rookfive::gomoku::Size;
use rookfive::gomoku::record::{self, Format, Loss, Record, WriteError, Writer};
use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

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
    /// Write every game of a collection or a folder. A library merges them into one tree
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
    /// What making set-up stones of the moves has dropped.
    set_aside: BTreeSet<Loss>,
    /// Whether the input had text that its reader does not keep.
    has_unread: bool,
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
        ensure!(
            self.all_games || !input.is_dir(),
            "{} is a folder; pass --all-games to convert every game in it",
            input.display()
        );
        let inputs = files::with_folders_opened(vec![input.clone()], record::files_in)?;
        let mut report = Report::default();
        let target = self.output.as_ref().filter(|&path| path != "-");
        match target {
            Some(path) => files::write_with(path, self.force, |file| {
                self.convert(&inputs, file, &mut report)?;
                if inputs.iter().any(|input| files::is_same(input, path)) {
                    rookfive::gomoku::record::check_replacing(
                        report.losses.iter().copied(),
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
                self.convert(&inputs, &mut Terminal, &mut report)?;
            }
            None => {
                let mut out = io::BufWriter::new(io::stdout().lock());
                self.convert(&inputs, &mut out, &mut report)?;
                out.flush()?;
            }
        }
        self.warn(Source(&input), &report);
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

    /// The flags that choose what is read. Set-up stones are made later, when what they drop can be told.
    fn reading(&self) -> Choice {
        let mut choice = Choice { set_up: false, ..self.input.choice.clone() };
        choice.setting.encoding.take_if(|_| self.format() == Format::Lib);
        choice
    }

    fn convert(&self, inputs: &[PathBuf], out: &mut dyn Write, report: &mut Report) -> Result<()> {
        let mut writer = Writer::new(self.format());
        if let Some(encoding) = self.input.choice.setting.encoding {
            writer = writer.with_encoding(encoding);
        }
        if self.all_games {
            inputs
                .iter()
                .try_for_each(|input| self.convert_all(input, &mut writer, out, report))?;
            ensure!(report.written > 0, "no game could be converted");
            return Ok(out.write_all(&writer.finish())?);
        }
        let Loaded { record, has_more, .. } = self.reading().load(Source(&inputs[0]))?;
        let record = self.with_flags(record, report);
        out.write_all(&match self.format() {
            Format::Lib => [writer.add(&record)?, writer.finish()].concat(),
            format => record.to_bytes(format)?,
        })?;
        report.has_more_games = has_more;
        report.add(&record, record.losses(self.format()));
        Ok(())
    }

    fn convert_all(
        &self,
        input: &Path,
        writer: &mut Writer,
        out: &mut dyn Write,
        report: &mut Report,
    ) -> Result<()> {
        let (source, choice) = (Source(input), self.reading());
        for (number, record) in source.games(choice.setting, None) {
            let converted = record.and_then(|record| {
                let record = self.with_flags(choice.apply(record)?, report);
                source.warn(&record.warnings, number == 1);
                Ok((writer.add(&record)?, record))
            });
            match converted {
                Ok((bytes, record)) => {
                    out.write_all(&bytes)?;
                    report.add(&record, writer.losses(&record));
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
        Ok(())
    }

    fn with_flags(&self, mut record: Record, report: &mut Report) -> Record {
        let choice = &self.input.choice;
        report.has_unread |= record.losses(self.format()).contains(&Loss::Unread);
        let to_move = choice.to_move.unwrap_or(record.to_move());
        if choice.set_up || to_move != record.to_move() {
            let before = record.losses(Format::Board);
            record.set_up(to_move);
            let after = record.losses(Format::Board);
            report.set_aside.extend(before.into_iter().filter(|loss| !after.contains(loss)));
        }
        record.rule = choice.setting.named_rule().or(record.rule);
        record
    }

    fn warn(&self, source: Source<'_>, report: &Report) {
        if report.has_more_games {
            output::warn(format!(
                "{} has more games, and only the first is written; pass --all-games or --game N",
                source.name()
            ));
        }
        if report.has_unread {
            output::warn(format!(
                "{} has remarks, tags or codes that are not read, and so are left out",
                source.name()
            ));
        }
        if !report.set_aside.is_empty() {
            output::warn(format!(
                "making set-up stones of the position leaves out {}",
                Loss::listed(&Vec::from_iter(report.set_aside.iter().copied()))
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
    fn add(&mut self, record: &Record, losses: Vec<Loss>) {
        self.written += 1;
        self.losses.extend(losses);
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
