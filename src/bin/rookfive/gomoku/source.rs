//! The games of an `INPUT`, be it a file or the moves themselves.

use super::setting::Setting;
use crate::{files, output};
use anyhow::{Result, bail};
use rookfive::gomoku::record::{Hints, ReadError, Reader, Record, Warning};
use std::io::Cursor;
use std::num::NonZeroUsize;
use std::path::Path;

/// Where games come from.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a Path);

impl Source<'_> {
    /// The argument itself, unless it is a file or looks like the name of one.
    pub fn inline(self) -> Option<String> {
        let text = self.0.to_str()?;
        let extension = self.0.extension().and_then(|extension| extension.to_str());
        let has_extension = extension.is_some_and(|word| {
            word.chars().all(|c| c.is_ascii_alphabetic())
                && word.chars().any(|c| !"xonXON".contains(c))
        });
        let is_name = !text.contains(['\n', '[', '<'])
            && (has_extension
                || text.contains(['/', '\\']) && !text.contains("1/2") && !text.contains(','));
        (text != "-" && !is_name && !self.0.exists())
            .then(|| if text.trim().is_empty() { "-".into() } else { text.into() })
    }

    pub fn name(self) -> String {
        if self.inline().is_some() {
            "INPUT (no such file, so read as text)".into()
        } else {
            files::name(self.0)
        }
    }

    /// Prints a game's warnings. Those about the whole file come only with the `first` game that is used.
    pub fn warn(self, warnings: &[Warning], first: bool) {
        for warning in warnings.iter().filter(|warning| first || !warning.is_about_the_file()) {
            output::warn(format!("{}: {warning}", self.name()));
        }
    }

    /// Whether it holds more than one game.
    pub fn has_several(self, setting: Setting) -> bool {
        self.games(setting, None).nth(1).is_some()
    }

    pub fn open(self, setting: Setting, lists_openings: bool) -> Result<Reader<'static>> {
        let (input, encoding) = match self.inline() {
            Some(text) => (Box::new(Cursor::new(text)) as _, None),
            None => (files::open(self.0)?, setting.encoding),
        };
        Ok(Reader::with_hints(input, setting.size(), Hints { encoding, lists_openings })?)
    }

    /// The games with their numbers, or only the wanted one.
    pub fn games(
        self,
        setting: Setting,
        wanted: Option<NonZeroUsize>,
    ) -> Box<dyn Iterator<Item = (usize, Result<Record>)> + Send> {
        match (self.open(setting, false), wanted) {
            (Ok(reader), None) => Box::new((1..).zip(reader.map(|game| Ok(game?)))),
            (reader, wanted) => {
                let number = wanted.map_or(1, NonZeroUsize::get);
                Box::new(std::iter::once((number, reader.and_then(|reader| nth(reader, number)))))
            }
        }
    }
}

fn nth(reader: Reader<'_>, number: usize) -> Result<Record> {
    match (1..).zip(reader).take(number).last() {
        Some((count, game)) if count == number => Ok(game?),
        Some((count, Err(error))) => {
            bail!("there is no game {number}, and game {count}, the last, is faulty: {error}")
        }
        Some((count, _)) => bail!("there is no game {number}; the last is game {count}"),
        None => Err(ReadError::Empty.into()),
    }
}
