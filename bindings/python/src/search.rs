//! The engine, for one position or for many.

use crate::{boards, refusal, work};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use rookfive::engine::{Analysis, Engine, Level, Limits};
use rookfive::gomoku::{Game, Outcome, arrays};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// How hard to search: a level, or else the limits.
#[derive(Clone, Copy, FromPyObject)]
pub struct Effort {
    time_ms: Option<u64>,
    nodes: Option<u64>,
    level: Option<u8>,
}

impl Effort {
    pub fn limits(self, stop: Arc<AtomicBool>) -> Limits {
        let timed = self
            .time_ms
            .map_or(Limits::new(), |count| Limits::new().with_time(Duration::from_millis(count)));
        timed.with_nodes(self.nodes.unwrap_or(u64::MAX)).with_stop(stop)
    }

    /// Whether it is to give the same answer every time, which takes one thread.
    pub fn is_repeatable(self) -> bool {
        self.nodes.is_some() || self.level.is_some()
    }

    pub fn search(
        self,
        engine: &mut Engine,
        game: &Game,
        stop: Arc<AtomicBool>,
    ) -> Option<Analysis> {
        match self.level.and_then(Level::new).map(|level| (level, level.limits())) {
            _ if game.outcome().is_some() => None,
            Some((level, None)) => level.search(engine, game),
            Some((_, Some(limits))) => engine.search(game, &limits.with_stop(stop)),
            None => engine.search(game, &self.limits(stop)),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Label {
    best: i64,
    win_rate: f32,
    is_proven: bool,
}

impl Label {
    fn of(game: &Game, found: Option<Analysis>) -> Self {
        let Some(found) = found else {
            let winner = game.outcome().and_then(Outcome::winner);
            let win_rate = winner.map_or(0.5, |winner| f32::from(winner == game.to_move()));
            return Self { best: -1, win_rate, is_proven: true };
        };
        Self {
            best: arrays::index(game.size(), found.best).map_or(-1, |index| index as i64),
            win_rate: found.win_rate() as f32,
            is_proven: found.win_in.is_some() || found.draw,
        }
    }
}

type Labels<'py> =
    (Bound<'py, PyArray1<i64>>, Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

#[pyfunction]
pub fn best<'py>(
    py: Python<'py>,
    cells: PyReadonlyArray1<'_, u8>,
    side: usize,
    rule_name: &str,
    movers: PyReadonlyArray1<'_, u8>,
    effort: Effort,
) -> PyResult<Labels<'py>> {
    let size = boards::size(side)?;
    let rule = boards::rule(rule_name)?;
    let read = |cells| arrays::read_board(size, cells).map_err(refusal);
    let positions: Vec<_> =
        cells.as_slice()?.chunks_exact(arrays::area(size)).map(read).collect::<PyResult<_>>()?;
    let mut labels = vec![Label::default(); positions.len()];
    let jobs = positions.iter().zip(movers.to_vec()?).zip(&mut labels);
    work::stoppable(py, |stop| {
        work::on_all_cores(
            jobs,
            || Ok(!stop.load(Relaxed)),
            |_, ((board, mover), label)| {
                let game = Game::from_board(board, boards::mover(board, mover), rule);
                *label = Label::of(&game, effort.search(&mut Engine::new(), &game, stop.clone()));
                Ok(())
            },
        )
    })??;
    Ok((
        PyArray1::from_iter(py, labels.iter().map(|label| label.best)),
        PyArray1::from_iter(py, labels.iter().map(|label| label.win_rate)),
        PyArray1::from_iter(py, labels.iter().map(|label| label.is_proven)),
    ))
}
