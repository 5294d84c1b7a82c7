//! A batch of games for self-play and tree search.

use crate::guarded::{Guarded, in_use};
use crate::{boards, refusal, work};
use numpy::{Element, PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::exceptions::{PyIndexError, PyMemoryError};
use pyo3::prelude::*;
use rookfive::gomoku::arrays;
use rookfive::gomoku::{Outcome, Rule, Stone};
use std::collections::TryReserveError;

/// The games in one job.
const JOB: usize = 64;
const DRAWN: u8 = 3;

#[pyclass(frozen)]
pub struct Batch(Guarded<arrays::Batch>);

/// An array of any dtype, seen as its bits.
#[derive(FromPyObject)]
pub enum Bits<'py> {
    One(Bound<'py, PyArray1<u8>>),
    Two(Bound<'py, PyArray1<u16>>),
    Four(Bound<'py, PyArray1<u32>>),
    Eight(Bound<'py, PyArray1<u64>>),
}

/// The games at these indices, of which the negative ones count from the end.
pub fn places(games: &PyReadonlyArray1<'_, i64>, count: usize) -> PyResult<Vec<usize>> {
    let count = count as i64;
    let games = games.to_vec()?;
    if let Some(at) = games.iter().position(|game| !(-count..count).contains(game)) {
        return Err(PyIndexError::new_err(format!(
            "games[{at}] is {}, but the batch has {count}",
            games[at]
        )));
    }
    Ok(games
        .into_iter()
        .map(|game| (if game < 0 { game + count } else { game }) as usize)
        .collect())
}

impl Batch {
    fn of(games: usize, made: Result<arrays::Batch, TryReserveError>) -> PyResult<Self> {
        let no_memory = |_| PyMemoryError::new_err(format!("there is no memory for {games} games"));
        Ok(Self(Guarded::new(made.map_err(no_memory)?)))
    }

    fn each<'py, T: Element>(
        &self,
        py: Python<'py>,
        fact: impl Fn(&arrays::Batch, usize) -> T,
    ) -> PyResult<Bound<'py, PyArray1<T>>> {
        let batch = self.0.read()?;
        Ok(PyArray1::from_iter(py, (0..batch.games()).map(|game| fact(&batch, game))))
    }

    fn write_planes<T: Element + Copy + Default>(
        &self,
        planes: &Bound<'_, PyArray1<T>>,
        one: T,
    ) -> PyResult<()> {
        let batch = &*self.0.read()?;
        let mut borrowed = planes.try_readwrite().map_err(|_| in_use("array"))?;
        let cells = borrowed.as_slice_mut()?;
        planes.py().detach(|| batch.write_planes(cells, one));
        Ok(())
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(games: usize, side: usize, rule: &str) -> PyResult<Self> {
        Self::of(games, arrays::Batch::new(games, boards::size(side)?, boards::rule(rule)?))
    }

    fn rule(&self) -> PyResult<&'static str> {
        Ok(self.0.read()?.rule().name())
    }

    fn set_boards(
        &self,
        cells: PyReadonlyArray1<'_, u8>,
        movers: PyReadonlyArray1<'_, u8>,
    ) -> PyResult<()> {
        let mut batch = self.0.write()?;
        let size = batch.size();
        for (game, (cells, &mover)) in
            cells.as_slice()?.chunks_exact(arrays::area(size)).zip(movers.as_slice()?).enumerate()
        {
            let board = arrays::read_board(size, cells).map_err(refusal)?;
            batch.set(game, &board, boards::mover(&board, mover));
        }
        Ok(())
    }

    /// Python shows only who won, so any win is kept as a five.
    fn set_outcomes(&self, numbers: PyReadonlyArray1<'_, u8>) -> PyResult<()> {
        let mut batch = self.0.write()?;
        for (game, &number) in (0..batch.games()).zip(numbers.as_slice()?) {
            let winner = Stone::ALL.into_iter().find(|&stone| arrays::cell(stone) == number);
            batch.set_outcome(
                game,
                winner.map(Outcome::Five).or((number == DRAWN).then_some(Outcome::Draw)),
            );
        }
        Ok(())
    }

    fn select(&self, games: PyReadonlyArray1<'_, i64>) -> PyResult<Self> {
        let batch = self.0.read()?;
        let places = places(&games, batch.games())?;
        Self::of(places.len(), batch.select(places.into_iter()))
    }

    /// The other batch has a game for each place, or one for all.
    fn assign(&self, games: PyReadonlyArray1<'_, i64>, other: &Self) -> PyResult<()> {
        let other = other.0.read()?;
        let mut batch = self.0.write()?;
        for (game, other_game) in
            places(&games, batch.games())?.into_iter().zip((0..other.games()).cycle())
        {
            batch.copy_from(game, &other, other_game);
        }
        Ok(())
    }

    fn step<'py>(
        &self,
        py: Python<'py>,
        moves: PyReadonlyArray1<'_, i64>,
        chosen: Option<PyReadonlyArray1<'_, u8>>,
    ) -> PyResult<Bound<'py, PyArray1<u8>>> {
        // The library checks the moves and then trusts them, so no other thread may change them meanwhile.
        let moves = moves.to_vec()?;
        let chosen = chosen.map(|chosen| chosen.to_vec()).transpose()?;
        let is_chosen = |game: usize| chosen.as_ref().is_none_or(|chosen| chosen[game] != 0);
        {
            let batch = &mut *self.0.write()?;
            py.detach(|| batch.step(&moves, is_chosen)).map_err(refusal)?;
        }
        self.outcomes(py)
    }

    fn reset(&self, games: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        let mut batch = self.0.write()?;
        places(&games, batch.games())?.into_iter().for_each(|game| batch.reset(game));
        Ok(())
    }

    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let number = |outcome: Outcome| outcome.winner().map_or(DRAWN, arrays::cell);
        self.each(py, |batch, game| batch.outcome(game).map_or(0, number))
    }

    fn movers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        self.each(py, |batch, game| arrays::cell(batch.to_move(game)))
    }

    fn keys<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u64>>> {
        self.each(py, arrays::Batch::key)
    }

    fn cells(&self, mut cells: PyReadwriteArray1<'_, u8>) -> PyResult<()> {
        cells.as_slice_mut()?.copy_from_slice(self.0.read()?.cells());
        Ok(())
    }

    /// `one` is the bits of that number in the array's own dtype.
    fn planes(&self, planes: Bits<'_>, one: u64) -> PyResult<()> {
        match planes {
            Bits::One(planes) => self.write_planes(&planes, one as u8),
            Bits::Two(planes) => self.write_planes(&planes, one as u16),
            Bits::Four(planes) => self.write_planes(&planes, one as u32),
            Bits::Eight(planes) => self.write_planes(&planes, one),
        }
    }

    fn legal(&self, py: Python<'_>, mut masks: PyReadwriteArray1<'_, bool>) -> PyResult<()> {
        let batch = &*self.0.read()?;
        let masks = masks.as_slice_mut()?;
        batch.write_vacancies(masks);
        if batch.rule() == Rule::Renju {
            let area = arrays::area(batch.size());
            work::spread(py, masks.chunks_mut(JOB * area), |job, masks| {
                (job * JOB..)
                    .zip(masks.chunks_exact_mut(area))
                    .for_each(|(game, mask)| batch.strike_fouls(game, mask));
                Ok(())
            })?;
        }
        Ok(())
    }

    fn threats(&self, py: Python<'_>, mut planes: PyReadwriteArray1<'_, i8>) -> PyResult<()> {
        let batch = &*self.0.read()?;
        let length = 2 * arrays::area(batch.size());
        work::spread(py, planes.as_slice_mut()?.chunks_mut(JOB * length), |job, planes| {
            for (game, planes) in (job * JOB..).zip(planes.chunks_exact_mut(length)) {
                batch.write_threats(game, planes);
            }
            Ok(())
        })
    }
}
