//! The file that `selfplay`, `match` or `play` keeps its games in.
//!
//! It is locked for the whole run, and whatever stops the run, it holds only whole games when it is next used.

use crate::{files, output};
use anyhow::{Context, Result, ensure};
use rookfive::gomoku::Size;
use rookfive::gomoku::record::{Format, Reader, Record, torn_end};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub struct Saver {
    path: PathBuf,
    /// The locked file, once there is one.
    file: Option<File>,
    may_replace: bool,
}

impl Saver {
    /// Takes a file for a new run. Nothing is written yet.
    pub fn new(path: &Path, force: bool) -> Result<Self> {
        let take = || {
            let file = files::lock(path)?;
            ensure!(
                force || !path.exists(),
                "the file exists; choose another name, or pass --force"
            );
            Ok(Self { path: path.into(), file, may_replace: force })
        };
        take().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Takes an empty file to add games to.
    pub fn empty(path: &Path, force: bool) -> Result<Self> {
        let mut saver = Self::new(path, force)?;
        saver.replace(&[])?;
        Ok(saver)
    }

    /// Takes the file of an earlier run, and hands each of its games to `recall`. Only once they have
    /// all passed is a torn end set aside.
    pub fn resume(path: &Path, recall: impl FnMut(Record) -> Result<()>) -> Result<Self> {
        let file = Self::reopen(path, recall)
            .with_context(|| format!("cannot resume {}", path.display()))?;
        Ok(Self { path: path.into(), file: Some(file), may_replace: true })
    }

    fn reopen(path: &Path, mut recall: impl FnMut(Record) -> Result<()>) -> Result<File> {
        let mut file = files::lock(path)?.context("there is no such file")?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let torn = torn_end(&bytes);
        let whole = &bytes[..bytes.len() - torn.len()];
        if !whole.trim_ascii().is_empty() {
            for (number, record) in (1..).zip(Reader::new(whole, Size::STANDARD)?) {
                recall(record.with_context(|| format!("game {number}"))?)?;
            }
        }
        if !torn.is_empty() {
            let aside = files::unused_name(&path.to_string_lossy(), "torn")?;
            files::write(&aside, torn, false)?;
            file.set_len(whole.len() as u64)?;
            output::warn(format!(
                "the last game of {} is cut short, so it is set aside in {} and played again",
                path.display(),
                aside.display()
            ));
        }
        Ok(file)
    }

    /// The first game of an earlier run, which holds the run's settings.
    pub fn first_game(path: &Path) -> Option<Record> {
        let file = File::open(path.is_file().then_some(path)?).ok()?;
        Reader::new(file, Size::STANDARD).ok()?.next()?.ok()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds a game as SGF. A write that fails half way is taken back.
    pub fn append(&mut self, record: &Record) -> Result<()> {
        let text = record.write(Format::Sgf)?;
        let file = self.file.as_mut().context("there is no file to add to")?;
        let length = file.seek(SeekFrom::End(0))?;
        let written = file.write_all(text.as_bytes()).inspect_err(|_| drop(file.set_len(length)));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Replaces the whole file at one stroke.
    pub fn replace(&mut self, bytes: &[u8]) -> Result<()> {
        let fill = |file: &mut dyn Write| Ok(file.write_all(bytes)?);
        files::put(&self.path, self.may_replace, &mut self.file, fill)?;
        self.may_replace = true;
        Ok(())
    }
}
