//! `rookfive gomoku convert`.

use super::input::{Choice, Input};
use super::saving;
use super::source::Source;
use crate::files::{self, Inputs};
use crate::named::{Named, one_of};
use crate::output;
use anyhow::{Context, Result, ensure};
use rookfive::gomoku::Size;
use rookfive::gomoku::record::{self, Format, Loss, Record, SaveError, WriteError, Writer};
use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

const FORMATS: [Named<Format>; 5] = [
    ("psq", Format::Psq),
    ("sgf", Format::Sgf),
    ("moves", Format::Moves),
    ("board", Format::Board),
    ("lib", Format::Lib),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The format to write. A RenLib library, lib, merges the games into one tree
    #[arg(long, ignore_case = true, value_parser = one_of(&FORMATS))]
    to: Named<Format>,
    /// Write even one game as a collection, so that a move list ends with its result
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
        self.to.1
    }

    /// The result is the file itself, whatever `--format` says.
    pub fn run(self) -> Result<()> {
        let input = self.input.single().context("this command takes one INPUT")?;
        let inputs = Inputs::find(std::slice::from_ref(&input), record::files_in)?;
        let mut report = Report { faulty: inputs.failed, ..Report::default() };
        let target = self.output.as_ref().filter(|&path| path != "-");
        match target {
            Some(path) => files::write_with(path, self.force, |file| {
                self.convert(&inputs.paths, file, &mut report)
            })?,
            None if io::stdout().is_terminal() => {
                ensure!(
                    self.format() != Format::Lib,
                    "a RenLib library is not text; name a file with --output"
                );
                let mut text = Vec::new();
                self.convert(&inputs.paths, &mut text, &mut report)?;
                output::write_printable(&mut io::stdout(), &text)?;
            }
            None => {
                let mut out = io::BufWriter::new(io::stdout().lock());
                self.convert(&inputs.paths, &mut out, &mut report)?;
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
        let choice = self.reading();
        let games = inputs.iter().flat_map(|path| {
            let games = Source(path).games(choice.setting, choice.game);
            games.map(move |(number, record)| (Source(path), number, record))
        });
        let mut games = games.peekable();
        let first = games.next().context("the input holds no game")?;
        let is_alone = games.peek().is_none();
        ensure!(
            is_alone || !matches!(self.format(), Format::Psq | Format::Board),
            "{}; --game N chooses one",
            WriteError::OneGame
        );
        let new = if is_alone && !self.all_games { Writer::of_one_game } else { Writer::new };
        let encoding = self.input.choice.setting.encoding;
        let mut writer = encoding.into_iter().fold(new(self.format()), Writer::with_encoding);
        let replaced = self.output.as_deref().filter(|&path| path != "-");
        let mut is_replaced = false;
        for (source, number, record) in std::iter::once(first).chain(games) {
            let is_new_file = number == 1 || choice.game.is_some();
            if is_new_file {
                is_replaced = replaced.is_some_and(|path| files::is_same(source.0, path));
            }
            let converted = record.and_then(|record| {
                let record = self.with_flags(choice.apply(record)?, report);
                source.warn(&record.warnings, is_new_file);
                Ok((writer.add(&record)?, writer.losses(&record), record))
            });
            match converted {
                Ok((bytes, losses, record)) => {
                    if let Some(path) = replaced.filter(|_| is_replaced) {
                        let has_others = || Source(path).has_several(choice.setting);
                        ensure!(choice.game.is_none() || !has_others(), SaveError::OtherGames);
                        record.check_replacing(&losses)?;
                    }
                    out.write_all(&bytes)?;
                    report.add(&record, losses);
                }
                Err(error) if is_alone => return Err(error.context(source.name())),
                Err(error) => {
                    report.faulty += 1;
                    let message = format!("{}, game {number}: {error:#}", source.name());
                    output::remark(output::BAD, "error", &message);
                    ensure!(!is_replaced, SaveError::OtherGames);
                }
            }
        }
        ensure!(report.written > 0, "no game could be converted");
        Ok(out.write_all(&writer.finish())?)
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
        choice.setting.rule.into_iter().for_each(|rule| record.set_rule(rule));
        record
    }

    fn warn(&self, source: Source<'_>, report: &Report) {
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
