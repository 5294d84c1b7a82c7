//! One game, with the engine and the solver.

use crate::guarded::Guarded;
use crate::search::Effort;
use crate::{boards, refusal, work};
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rookfive::draw::{GomokuDiagram, Picture};
use rookfive::engine::{Engine, Solver, Verdict};
use rookfive::gomoku::record::{Format, Record};
use rookfive::gomoku::{self, Outcome, Point, Rule, arrays};

#[pyclass(frozen)]
pub struct Game {
    pub state: Guarded<State>,
}

/// The record follows the game, and keeps what a file said of it.
#[derive(Clone)]
pub struct State {
    game: gomoku::Game,
    pub record: Record,
}

impl Game {
    /// `rule` overrides the one that the record names.
    pub fn of(mut record: Record, rule: Option<Rule>) -> PyResult<Self> {
        let game = record.game(record.rule_in_force(rule).map_err(refusal)?);
        rule.into_iter().for_each(|rule| record.set_rule(rule));
        Ok(Self { state: Guarded::new(State { game, record }) })
    }

    fn names(points: &[Point]) -> Vec<String> {
        points.iter().map(Point::to_string).collect()
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(cells: PyReadonlyArray1<'_, u8>, side: usize, rule: &str, mover: u8) -> PyResult<Self> {
        let board = arrays::read_board(boards::size(side)?, cells.as_slice()?).map_err(refusal)?;
        let first = boards::mover(&board, mover);
        Self::of(Record::new(board, first), Some(boards::rule(rule)?))
    }

    fn copy(&self) -> PyResult<Self> {
        Ok(Self { state: Guarded::new(self.state.read()?.clone()) })
    }

    fn size(&self) -> PyResult<usize> {
        Ok(self.state.read()?.game.size().side())
    }

    fn rule(&self) -> PyResult<&'static str> {
        Ok(self.state.read()?.game.rule().name())
    }

    fn to_move(&self) -> PyResult<u8> {
        Ok(arrays::cell(self.state.read()?.game.to_move()))
    }

    fn is_over(&self) -> PyResult<bool> {
        Ok(self.state.read()?.game.outcome().is_some())
    }

    fn winner(&self) -> PyResult<Option<u8>> {
        Ok(self.state.read()?.game.outcome().and_then(Outcome::winner).map(arrays::cell))
    }

    fn key(&self) -> PyResult<u64> {
        Ok(self.state.read()?.game.zobrist())
    }

    fn players(&self) -> PyResult<(Option<String>, Option<String>)> {
        Ok(self.state.read()?.record.names().into())
    }

    fn result(&self) -> PyResult<Option<String>> {
        Ok(self.state.read()?.record.stated_result().map(|result| result.to_string()))
    }

    fn moves(&self) -> PyResult<Vec<String>> {
        Ok(Self::names(self.state.read()?.record.moves()))
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let game = &self.state.read()?.game;
        let mut cells = vec![0; arrays::area(game.size())];
        arrays::write_board(game.board(), &mut cells);
        Ok(PyArray1::from_vec(py, cells))
    }

    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let game = &self.state.read()?.game;
        let mask = PyArray2::zeros(py, [game.size().side(); 2], false);
        if game.outcome().is_none() {
            arrays::write_legal_moves(game, mask.readwrite().as_slice_mut()?);
        }
        Ok(mask)
    }

    fn index(&self, name: &str) -> PyResult<usize> {
        let point = name.trim().parse().map_err(|error| refusal(format!("{name:?}: {error}")))?;
        let size = self.state.read()?.game.size();
        arrays::index(size, point)
            .ok_or_else(|| refusal(format!("{point} is off the {size} board")))
    }

    fn play(&self, index: usize) -> PyResult<()> {
        let State { game, record } = &mut *self.state.write()?;
        let size = game.size();
        let point = arrays::point(size, index)
            .ok_or_else(|| refusal(format!("{index} is off the {size} board")))?;
        game.play(point).map_err(refusal)?;
        record.push(point).map_err(refusal)
    }

    fn undo(&self) -> PyResult<Option<String>> {
        let State { game, record } = &mut *self.state.write()?;
        let mover = record.moves().last().and_then(|&last| record.board().get(last));
        let Some(last) = mover.and_then(|mover| record.take_back(mover)) else { return Ok(None) };
        *game = record.game(game.rule());
        Ok(Some(last.to_string()))
    }

    fn best<'py>(&self, py: Python<'py>, effort: Effort) -> PyResult<Bound<'py, PyDict>> {
        let game = &self.state.read()?.game;
        let mut engine = Engine::new();
        engine.set_threads(if effort.is_repeatable() { 1 } else { work::threads() });
        let found = work::stoppable(py, |stop| effort.search(&mut engine, game, stop))?;
        let found = found.ok_or_else(|| refusal("the game is over"))?;
        let fields = PyDict::new(py);
        fields.set_item("move", found.best.to_string())?;
        fields.set_item("eval", found.eval)?;
        fields.set_item("win_rate", found.win_rate())?;
        fields.set_item("win_in", found.win_in)?;
        fields.set_item("depth", found.depth)?;
        fields.set_item("line", Self::names(&found.line))?;
        fields.set_item("nodes", found.nodes)?;
        Ok(fields)
    }

    fn solve(
        &self,
        py: Python<'_>,
        threes: bool,
        effort: Effort,
    ) -> PyResult<(&'static str, Vec<String>)> {
        let game = &self.state.read()?.game;
        let solve = if threes { Solver::by_threes } else { Solver::by_fours };
        let search = |stop| solve(&mut Solver::new(), game, &effort.limits(stop));
        Ok(match work::stoppable(py, search)?.verdict {
            Verdict::Win(line) => ("win", Self::names(&line)),
            Verdict::None => ("none", Vec::new()),
            Verdict::Unknown => ("unknown", Vec::new()),
        })
    }

    /// What was odd about its file. What concerns the whole file comes only if the game `is_first` there.
    fn warnings(&self, is_first: bool) -> PyResult<Vec<String>> {
        let record = &self.state.read()?.record;
        let own = record.warnings.iter().filter(|warning| is_first || !warning.is_about_the_file());
        Ok(own.map(ToString::to_string).collect())
    }

    fn sgf(&self) -> PyResult<String> {
        self.state.read()?.record.write(Format::Sgf).map_err(refusal)
    }

    fn text(&self) -> PyResult<String> {
        Ok(GomokuDiagram::new(&self.state.read()?.game).text())
    }

    fn svg(&self) -> PyResult<String> {
        Ok(GomokuDiagram::new(&self.state.read()?.game).svg(&[]))
    }
}
