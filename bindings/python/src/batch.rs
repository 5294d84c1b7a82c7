//! A batch of games for self-play.

use crate::{boards, refusal, work};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use rookfive::gomoku::arrays;
use rookfive::gomoku::{Outcome, Rule};

/// The games in one job.
const JOB: usize = 64;
const DRAWN: u8 = 3;

#[pyclass]
pub struct Batch(arrays::Batch);

#[pymethods]
impl Batch {
    #[new]
    fn new(games: usize, side: usize, rule: &str) -> PyResult<Self> {
        Ok(Self(arrays::Batch::new(games, boards::size(side)?, boards::rule(rule)?)))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        moves: PyReadonlyArray1<'_, i64>,
    ) -> PyResult<Bound<'py, PyArray1<u8>>> {
        // The library checks the moves and then trusts them, so no other thread may change them meanwhile.
        let moves = moves.as_slice()?.to_vec();
        py.detach(|| self.0.step(&moves)).map_err(refusal)?;
        Ok(self.outcomes(py))
    }

    fn reset(&mut self, chosen: PyReadonlyArray1<'_, bool>) -> PyResult<()> {
        for (game, _) in
            (0..self.0.games()).zip(chosen.as_slice()?).filter(|&(_, &is_chosen)| is_chosen)
        {
            self.0.reset(game);
        }
        Ok(())
    }

    fn outcomes<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let number = |outcome: Outcome| outcome.winner().map_or(DRAWN, arrays::cell);
        PyArray1::from_iter(
            py,
            (0..self.0.games()).map(|game| self.0.outcome(game).map_or(0, number)),
        )
    }

    fn movers<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_iter(py, (0..self.0.games()).map(|game| arrays::cell(self.0.to_move(game))))
    }

    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_slice(py, self.0.cells())
    }

    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let mut masks = self.0.vacancies();
        if self.0.rule() == Rule::Renju {
            let area = arrays::area(self.0.size());
            work::spread(py, masks.chunks_mut(JOB * area), |job, masks| {
                (job * JOB..)
                    .zip(masks.chunks_exact_mut(area))
                    .for_each(|(game, mask)| self.0.strike_fouls(game, mask));
                Ok(())
            })?;
        }
        Ok(PyArray1::from_vec(py, masks))
    }

    fn threats(&self, py: Python<'_>, mut planes: PyReadwriteArray1<'_, i8>) -> PyResult<()> {
        let length = 2 * arrays::area(self.0.size());
        work::spread(py, planes.as_slice_mut()?.chunks_mut(JOB * length), |job, planes| {
            for (game, planes) in (job * JOB..).zip(planes.chunks_exact_mut(length)) {
                self.0.write_threats(game, planes);
            }
            Ok(())
        })
    }
}
