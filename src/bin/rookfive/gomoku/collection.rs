//! The games of many files, of which a bad one is reported and passed over.

use super::input::Setting;
use super::source::Source;
use crate::files;
use crate::output::{self, BAD};
use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use rookfive::gomoku::record::{Record, Warning};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// Where a game comes from.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub path: &'a Path,
    pub number: usize,
}

/// Every game of the files, or the wanted one of each. The bar counts the files.
pub fn games<'a>(
    paths: &'a [PathBuf],
    setting: Setting,
    wanted: Option<NonZeroUsize>,
    bar: &'a ProgressBar,
) -> impl Iterator<Item = (Place<'a>, Result<Record>)> {
    paths.iter().inspect(|_| bar.inc(1)).flat_map(move |path| {
        let games = Source(path).games(setting, wanted);
        games.map(move |(number, record)| (Place { path, number }, record))
    })
}

/// Prints what was odd about each game, and counts them.
pub struct Reporter<'a> {
    bar: &'a ProgressBar,
    /// The game of each file that comes with the warnings about the whole file.
    first: usize,
    pub read: usize,
    failed: usize,
    has_warned_of_rule: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(bar: &'a ProgressBar, wanted: Option<NonZeroUsize>) -> Self {
        Self {
            bar,
            first: wanted.map_or(1, NonZeroUsize::get),
            read: 0,
            failed: 0,
            has_warned_of_rule: false,
        }
    }

    pub fn warn(&mut self, place: Place<'_>, warnings: &[Warning]) {
        self.read += 1;
        if !warnings.is_empty() {
            self.bar.suspend(|| Source(place.path).warn(warnings, place.number == self.first));
        }
    }

    pub fn fail(&mut self, place: Place<'_>, error: &anyhow::Error) {
        self.failed += 1;
        let message = format!("{}, game {}: {error:#}", files::name(place.path), place.number);
        self.bar.suspend(|| output::remark(BAD, "error", &message));
    }

    /// Gives back a game that could be read.
    pub fn take(&mut self, place: Place<'_>, record: Result<Record>) -> Option<Record> {
        record
            .inspect(|record| self.warn(place, &record.warnings))
            .inspect_err(|error| self.fail(place, error))
            .ok()
    }

    /// Says once that files name another rule than the one in force.
    pub fn check_rule(&mut self, place: Place<'_>, record: &Record, setting: Setting) {
        if !self.has_warned_of_rule
            && let Some(warning) = setting.rule_warning(record)
        {
            self.has_warned_of_rule = true;
            self.bar.suspend(|| output::warn(format!("{}: {warning}", files::name(place.path))));
        }
    }

    /// Fails if any game did. `done` says what became of the others.
    pub fn finish(self, done: &str) -> Result<()> {
        let Self { read, failed, .. } = self;
        ensure!(
            failed == 0,
            "games or files that could not be read: {failed}; games {done}: {read}"
        );
        Ok(())
    }
}
