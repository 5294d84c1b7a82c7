//! The games of many files, of which a bad one is reported and passed over.

use super::input::Choice;
use super::source::Source;
use crate::files::{self, Inputs};
use crate::output::{self, BAD};
use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use rookfive::gomoku::Rule;
use rookfive::gomoku::record::{Record, Warning};
use serde_json::{Map, Value};
use std::path::Path;
use std::{fmt, iter};

/// Where a game comes from.
#[derive(Clone)]
pub struct Place<'a> {
    pub path: &'a Path,
    pub number: usize,
    /// The branches that lead to it in a library, from 1, as `--variation` takes them.
    pub variation: Vec<usize>,
}

impl Place<'_> {
    /// An object with the place's keys, and then those of `rest`.
    pub fn json(&self, rest: Value) -> Value {
        let mut object = Map::new();
        object.insert("file".into(), files::name(self.path).into());
        object.insert("game".into(), self.number.into());
        if !self.variation.is_empty() {
            object.insert("variation".into(), self.variation.clone().into());
        }
        if let Value::Object(rest) = rest {
            object.extend(rest);
        }
        object.into()
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, game {}", files::name(self.path), self.number)?;
        let branches: Vec<String> = self.variation.iter().map(usize::to_string).collect();
        if branches.is_empty() { Ok(()) } else { write!(f, ", variation {}", branches.join(",")) }
    }
}

/// A game, and the rule in force for it.
pub struct Ruled {
    pub record: Record,
    pub rule: Rule,
}

/// Every game of the files, or the chosen one of each. Each branch of a library is a game, unless a
/// variation is chosen. The bar counts the files.
pub fn games<'a>(
    inputs: &'a Inputs,
    choice: &'a Choice,
    bar: &'a ProgressBar,
) -> impl Iterator<Item = (Place<'a>, Result<Ruled>)> {
    let records = inputs.paths.iter().inspect(|_| bar.inc(1)).flat_map(|path| {
        let games = Source(path).games(choice.setting, choice.game);
        games.map(move |(number, record)| (path, number, record))
    });
    records.flat_map(move |(path, number, record)| {
        let branches: Box<dyn Iterator<Item = (Vec<usize>, Result<Record>)> + Send> = match record {
            Ok(record) if choice.variation.is_empty() => Box::new(
                record
                    .into_branches()
                    .map(|branch| (branch.variation, branch.record.map_err(Into::into))),
            ),
            record => Box::new(iter::once((Vec::new(), record))),
        };
        branches.map(move |(variation, record)| {
            let variation = variation.iter().map(|branch| branch + 1).collect();
            let ruled = |record| Ok(Ruled { rule: choice.setting.rule_for(&record)?, record });
            let game = record.and_then(|record| choice.apply(record)).and_then(ruled);
            (Place { path, number, variation }, game)
        })
    })
}

/// Prints what was odd about each game, and counts them.
pub struct Reporter<'a> {
    bar: &'a ProgressBar,
    /// The file of the last game with a warning. Those about the whole file come only once.
    warned_of: Option<&'a Path>,
    pub read: usize,
    failed: usize,
}

impl<'a> Reporter<'a> {
    pub fn new(inputs: &Inputs, bar: &'a ProgressBar) -> Self {
        Self { bar, warned_of: None, read: 0, failed: inputs.failed }
    }

    pub fn warn(&mut self, place: &Place<'a>, warnings: &[Warning]) {
        self.read += 1;
        if !warnings.is_empty() {
            let is_first = self.warned_of.replace(place.path) != Some(place.path);
            self.bar.suspend(|| Source(place.path).warn(warnings, is_first));
        }
    }

    pub fn fail(&mut self, place: &Place<'_>, error: &anyhow::Error) {
        self.failed += 1;
        self.bar.suspend(|| output::remark(BAD, "error", &format!("{place}: {error:#}")));
    }

    /// Gives back a game that could be read.
    pub fn take(&mut self, place: &Place<'a>, game: Result<Ruled>) -> Option<Ruled> {
        game.inspect(|game| self.warn(place, &game.record.warnings))
            .inspect_err(|error| self.fail(place, error))
            .ok()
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
