//! Game files, and their positions as arrays.

use crate::game::Game;
use crate::{boards, refusal};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rookfive::gomoku::arrays::Examples;
use rookfive::gomoku::record::{self, Branch, Hints, Reader};
use rookfive::gomoku::{Rule, Size};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

/// The game files below a folder, or the file itself; a warning of the other files; and why some
/// subfolders could not be listed.
#[pyfunction]
pub fn files_in(path: PathBuf) -> PyResult<(Vec<PathBuf>, Option<String>, Vec<String>)> {
    let folder = record::files_in(&path).map_err(|error| match error.kind() {
        ErrorKind::InvalidInput => refusal(error),
        _ => error.into(),
    })?;
    let (warning, errors) =
        (folder.warning(), folder.errors.iter().map(ToString::to_string).collect());
    Ok((folder.files, warning, errors))
}

/// The rules' names, in the order of the numbers that a chunk has for them.
#[pyfunction]
pub fn rule_names() -> Vec<&'static str> {
    Rule::ALL.iter().map(|rule| rule.name()).collect()
}

/// The games of one input. A faulty one raises `ValueError`, and the next can still be asked for.
#[pyclass]
pub struct Games {
    reader: Mutex<Reader<'static>>,
    rule: Option<Rule>,
}

impl Games {
    fn of(
        py: Python<'_>,
        input: impl Read + Send + 'static,
        side: usize,
        rule: Option<&str>,
        encoding: Option<&str>,
    ) -> PyResult<Self> {
        let size = boards::size(side)?;
        let rule = rule.map(boards::rule).transpose()?;
        let encoding = encoding.map(str::parse).transpose().map_err(refusal)?;
        let open = || Reader::with_hints(input, size, Hints { encoding, ..Hints::default() });
        let reader = py.detach(open).map_err(refusal)?;
        Ok(Self { reader: Mutex::new(reader), rule })
    }
}

#[pymethods]
impl Games {
    #[staticmethod]
    fn open(
        py: Python<'_>,
        path: PathBuf,
        side: usize,
        rule: Option<&str>,
        encoding: Option<&str>,
    ) -> PyResult<Self> {
        Self::of(py, File::open(path)?, side, rule, encoding)
    }

    #[staticmethod]
    fn parse(py: Python<'_>, text: String, side: usize, rule: Option<&str>) -> PyResult<Self> {
        Self::of(py, Cursor::new(text), side, rule, None)
    }

    fn read(&self, py: Python<'_>) -> PyResult<Option<Game>> {
        let next = || self.reader.lock().unwrap_or_else(PoisonError::into_inner).next();
        py.detach(|| next().map(|record| Game::of(record.map_err(refusal)?, self.rule)).transpose())
    }
}

/// Positions that wait until there are enough of their size for a chunk. Only one generator uses it.
#[pyclass]
pub struct Pool {
    by_size: BTreeMap<Size, Examples>,
    symmetries: bool,
    /// The number of games that have been started.
    games: u64,
    /// What is left of the last of those.
    branches: Mutex<Box<dyn Iterator<Item = Branch> + Send>>,
}

#[pymethods]
impl Pool {
    #[new]
    fn new(symmetries: bool) -> Self {
        let branches = Mutex::new(Box::new(std::iter::empty()) as _);
        Self { by_size: BTreeMap::new(), symmetries, games: 0, branches }
    }

    /// Makes a game the one that `add_next` takes from.
    fn start(&mut self, game: &Game) -> PyResult<()> {
        self.branches = Mutex::new(Box::new(game.state.read()?.record.clone().into_branches()));
        self.games += 1;
        Ok(())
    }

    /// Adds the game, or the next branch of a library, and says whether there was one.
    fn add_next(&mut self, py: Python<'_>) -> PyResult<bool> {
        let branches = self.branches.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some(branch) = branches.next() else { return Ok(false) };
        let record = branch.record.map_err(refusal)?;
        let examples =
            self.by_size.entry(record.size()).or_insert_with(|| Examples::new(record.size()));
        examples.next_game = self.games - 1;
        py.detach(|| examples.add(&record, record.rule().unwrap_or_default(), self.symmetries));
        Ok(true)
    }

    /// At most `most` positions of one size, if any size has at least `least`.
    fn take<'py>(
        &mut self,
        py: Python<'py>,
        least: usize,
        most: usize,
    ) -> PyResult<Option<Bound<'py, PyDict>>> {
        let Some(ready) = self.by_size.values_mut().find(|examples| examples.labels.len() >= least)
        else {
            return Ok(None);
        };
        let Examples { size, boards, labels, .. } = ready.take_first(most);
        let fields = PyDict::new(py);
        let shaped =
            PyArray1::from_vec(py, boards).reshape([labels.len(), size.side(), size.side()])?;
        fields.set_item("boards", shaped)?;
        let columns = Columns { fields: &fields, labels: &labels };
        columns.add("to_move", |label| label.mover)?;
        columns.add("moves", |label| i64::from(label.played))?;
        columns.add("results", |label| label.result.unwrap_or(0))?;
        columns.add("has_result", |label| label.result.is_some())?;
        columns.add("endings", |label| label.ending as u8)?;
        columns.add("chosen", |label| label.is_chosen)?;
        columns.add("rules", |label| label.rule as u8)?;
        columns.add("evals", |label| label.eval.map_or(f32::NAN, |eval| eval as f32))?;
        columns.add("games", |label| label.game as i64)?;
        columns.add("plies", |label| label.ply as i32)?;
        columns.add("game_keys", |label| label.game_key)?;
        Ok(Some(fields))
    }
}

/// Makes an array of each part of the labels.
struct Columns<'a, 'py> {
    fields: &'a Bound<'py, PyDict>,
    labels: &'a [rookfive::gomoku::arrays::Label],
}

impl Columns<'_, '_> {
    fn add<T: numpy::Element>(
        &self,
        name: &str,
        part: fn(&rookfive::gomoku::arrays::Label) -> T,
    ) -> PyResult<()> {
        self.fields
            .set_item(name, PyArray1::from_iter(self.fields.py(), self.labels.iter().map(part)))
    }
}
