//! One game, with the engine and the solver.

use crate::{boards, refusal, work};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rookfive::draw::{GomokuDiagram, Picture};
use rookfive::engine::{Engine, Limits, Solver, Verdict};
use rookfive::gomoku::record::{Format, Record};
use rookfive::gomoku::{self, Outcome, Point, Rule, arrays};
use std::time::Duration;

/// The record follows the game, and keeps what a file said of it.
#[pyclass]
pub struct Game {
    game: gomoku::Game,
    pub record: Record,
}

impl Game {
    /// `rule` overrides the one that the record names.
    pub fn of(mut record: Record, rule: Option<Rule>) -> Self {
        record.rule = rule.or(record.rule);
        Self { game: record.game(record.rule.unwrap_or_default()), record }
    }

    fn names(points: &[Point]) -> Vec<String> {
        points.iter().map(Point::to_string).collect()
    }
}

fn limits(milliseconds: Option<u64>, nodes: Option<u64>) -> Limits {
    let timed = milliseconds
        .map_or(Limits::new(), |count| Limits::new().with_time(Duration::from_millis(count)));
    timed.with_nodes(nodes.unwrap_or(u64::MAX))
}

#[pymethods]
impl Game {
    #[new]
    fn new(cells: PyReadonlyArray1<'_, u8>, side: usize, rule: &str, mover: u8) -> PyResult<Self> {
        let board = arrays::read_board(boards::size(side)?, cells.as_slice()?).map_err(refusal)?;
        let first = boards::mover(&board, mover);
        Ok(Self::of(Record::new(board, first), Some(boards::rule(rule)?)))
    }

    /// Everything but the board, by name.
    fn facts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let facts = PyDict::new(py);
        facts.set_item("size", self.game.size().side())?;
        facts.set_item("rule", self.game.rule().name())?;
        facts.set_item("to_move", arrays::cell(self.game.to_move()))?;
        facts.set_item("is_over", self.game.outcome().is_some())?;
        facts
            .set_item("winner", self.game.outcome().and_then(Outcome::winner).map(arrays::cell))?;
        facts.set_item("names", (&self.record.names[0], &self.record.names[1]))?;
        facts.set_item("result", &self.record.result)?;
        Ok(facts)
    }

    fn moves(&self) -> Vec<String> {
        Self::names(self.record.moves())
    }

    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let mut cells = vec![0; arrays::area(self.game.size())];
        arrays::write_board(self.game.board(), &mut cells);
        PyArray1::from_vec(py, cells)
    }

    fn index(&self, name: &str) -> PyResult<usize> {
        let point = name.trim().parse().map_err(|error| refusal(format!("{name:?}: {error}")))?;
        let size = self.game.size();
        arrays::index(size, point)
            .ok_or_else(|| refusal(format!("{point} is off the {size} board")))
    }

    fn play(&mut self, index: usize) -> PyResult<()> {
        let size = self.game.size();
        let point = arrays::point(size, index)
            .ok_or_else(|| refusal(format!("{index} is off the {size} board")))?;
        self.game.play(point).map_err(refusal)?;
        self.record.push(point).map_err(refusal)
    }

    fn undo(&mut self) -> Option<String> {
        let last = *self.record.moves().last()?;
        self.record.truncate(self.record.moves().len() - 1);
        self.record.result = None;
        self.game = self.record.game(self.game.rule());
        Some(last.to_string())
    }

    fn best<'py>(
        &self,
        py: Python<'py>,
        milliseconds: Option<u64>,
        nodes: Option<u64>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let mut engine = Engine::new();
        // Only one thread gives the same answer for the same nodes.
        engine.set_threads(if nodes.is_some() { 1 } else { work::threads() });
        let search = |stop| engine.search(&self.game, &limits(milliseconds, nodes).with_stop(stop));
        let found = if self.game.outcome().is_none() { work::stoppable(py, search)? } else { None };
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
        milliseconds: Option<u64>,
        nodes: Option<u64>,
    ) -> PyResult<(&'static str, Vec<String>)> {
        let solve = if threes { Solver::by_threes } else { Solver::by_fours };
        let search = |stop| {
            solve(&mut Solver::new(), &self.game, &limits(milliseconds, nodes).with_stop(stop))
        };
        Ok(match work::stoppable(py, search)?.verdict {
            Verdict::Win(line) => ("win", Self::names(&line)),
            Verdict::None => ("none", Vec::new()),
            Verdict::Unknown => ("unknown", Vec::new()),
        })
    }

    fn sgf(&self) -> PyResult<String> {
        self.record.write(Format::Sgf).map_err(refusal)
    }

    fn text(&self) -> String {
        GomokuDiagram::new(&self.game).text()
    }

    fn svg(&self) -> String {
        GomokuDiagram::new(&self.game).svg(&[])
    }
}
