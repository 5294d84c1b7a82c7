//! A batch of games of one variant.

use super::Rules;
use crate::batch::{Bits, places};
use crate::guarded::{Guarded, in_use};
use crate::{refusal, work};
use numpy::{Element, PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use rookfive::variant::{
    self, AnyGame, Color, Episode, Loaded, Outcome, Plane, Position, Verdict, Wide,
};

/// The games in one job.
const JOB: usize = 64;

#[pyclass(frozen)]
pub struct VariantBatch(Guarded<AnyGames>);

#[allow(clippy::large_enum_variant, reason = "a batch has one")]
enum AnyGames {
    Small(Games<Loaded<u64>>),
    Medium(Games<Loaded<u128>>),
    Large(Games<Loaded<Wide<4>>>),
}

struct Games<R: variant::Rules> {
    /// The variant's starting position, to which a game is reset.
    fresh: Episode<R>,
    all: Vec<Episode<R>>,
}

/// Evaluates an expression on the games, whichever set their board has.
macro_rules! each {
    ($any:expr, $games:ident => $value:expr) => {
        match $any {
            AnyGames::Small($games) => $value,
            AnyGames::Medium($games) => $value,
            AnyGames::Large($games) => $value,
        }
    };
}

impl<R: variant::Rules> Games<R> {
    fn new(start: &Position<R>, rules: &Rules, count: usize) -> PyResult<Self> {
        let fresh = Episode::new(start.clone(), rules.actions.clone());
        Self::of(&fresh, (0..count).map(|_| &fresh))
    }

    fn of<'a>(
        fresh: &'a Episode<R>,
        games: impl ExactSizeIterator<Item = &'a Episode<R>>,
    ) -> PyResult<Self> {
        let (mut all, count) = (Vec::new(), games.len());
        let no_memory = |_| PyMemoryError::new_err(format!("there is no memory for {count} games"));
        all.try_reserve_exact(count).map_err(no_memory)?;
        all.extend(games.cloned());
        Ok(Self { fresh: fresh.clone(), all })
    }

    fn select(&self, games: &PyReadonlyArray1<'_, i64>) -> PyResult<Self> {
        Self::of(&self.fresh, places(games, self.all.len())?.into_iter().map(|at| &self.all[at]))
    }

    fn assign(&mut self, games: &PyReadonlyArray1<'_, i64>, other: &Self) -> PyResult<()> {
        for (at, game) in places(games, self.all.len())?.into_iter().zip(other.all.iter().cycle()) {
            self.all[at].clone_from(game);
        }
        Ok(())
    }

    fn replay(&mut self, py: Python<'_>, fens: &[String], played: &[Vec<u32>]) -> PyResult<()> {
        let fresh = &self.fresh;
        work::spread(py, self.all.iter_mut(), |at, game| {
            let start = Position::from_fen(fresh.position().rules().clone(), &fens[at]);
            let start = start.map_err(|error| format!("fens[{at}]: {error}"))?;
            *game = Episode::new(start, fresh.actions().clone());
            let is_legal = played.get(at).into_iter().flatten().all(|&action| game.step(action));
            is_legal.then_some(()).ok_or_else(|| format!("game {at} has an illegal move"))
        })
    }

    /// Plays nothing unless every move is legal.
    fn step(&mut self, actions: &[i64], chosen: Option<&[u8]>) -> PyResult<()> {
        let moves = |at: usize, game: &Episode<R>| {
            game.outcome().is_none() && chosen.is_none_or(|chosen| chosen[at] != 0)
        };
        for (at, (game, &action)) in self.all.iter().zip(actions).enumerate() {
            if moves(at, game)
                && u32::try_from(action).ok().and_then(|action| game.move_of(action)).is_none()
            {
                let fen = game.position();
                return Err(refusal(format!(
                    "moves[{at}] is {action}, which is not legal in {fen}"
                )));
            }
        }
        for (at, (game, &action)) in self.all.iter_mut().zip(actions).enumerate() {
            if moves(at, game) {
                assert!(game.step(action as u32), "it was checked above");
            }
        }
        Ok(())
    }

    fn write_legal(&self, py: Python<'_>, masks: &mut [bool]) -> PyResult<()> {
        let length = self.fresh.actions().count().max(1);
        work::spread(py, masks.chunks_mut(4 * JOB * length), |job, masks| {
            for (game, mask) in self.all[4 * JOB * job..].iter().zip(masks.chunks_exact_mut(length))
            {
                mask.fill(false);
                game.legal().for_each(|action| mask[action as usize] = true);
            }
            Ok(())
        })
    }

    /// `numbers` has each count from 0 to 255 in the array's own dtype.
    fn write_planes<T: Element + Copy + Sync>(
        &self,
        cells: &Bound<'_, PyArray1<T>>,
        numbers: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let numbers = numbers.cast::<PyArray1<T>>()?.to_vec()?;
        let planes = Plane::all(self.fresh.position().rules());
        let mut borrowed = cells.try_readwrite().map_err(|_| in_use("array"))?;
        let all_cells = borrowed.as_slice_mut()?;
        let length = all_cells.len().checked_div(self.all.len()).unwrap_or(1);
        work::spread(cells.py(), all_cells.chunks_mut(JOB * length), |job, cells| {
            for (game, cells) in self.all[JOB * job..].iter().zip(cells.chunks_exact_mut(length)) {
                game.write_planes(&planes, cells, |count| numbers[usize::from(count)]);
            }
            Ok(())
        })
    }

    fn action_of(&self, at: usize, text: &str) -> PyResult<Option<u32>> {
        let position = self.all[at].position();
        let named = |error| refusal(format!("moves[{at}], {text:?} in {position}: {error}"));
        let mv = position.parse_move(text).map_err(named)?;
        Ok(self.fresh.actions().number(position.turn(), mv.get()))
    }
}

fn color_number(color: Color) -> u8 {
    1 + color as u8
}

fn outcome_number(outcome: Option<Outcome>) -> u8 {
    outcome.map_or(0, |outcome| match outcome.verdict {
        Verdict::Winner(color) => color_number(color),
        Verdict::Draw => 3,
        Verdict::Unjudged => 4,
    })
}

#[pymethods]
impl VariantBatch {
    #[new]
    fn new(rules: &Rules, count: usize) -> PyResult<Self> {
        Ok(Self(Guarded::new(match &rules.start {
            AnyGame::Small(game) => AnyGames::Small(Games::new(game.position(), rules, count)?),
            AnyGame::Medium(game) => AnyGames::Medium(Games::new(game.position(), rules, count)?),
            AnyGame::Large(game) => AnyGames::Large(Games::new(game.position(), rules, count)?),
        })))
    }

    fn select(&self, games: PyReadonlyArray1<'_, i64>) -> PyResult<Self> {
        Ok(Self(Guarded::new(match &*self.0.read()? {
            AnyGames::Small(all) => AnyGames::Small(all.select(&games)?),
            AnyGames::Medium(all) => AnyGames::Medium(all.select(&games)?),
            AnyGames::Large(all) => AnyGames::Large(all.select(&games)?),
        })))
    }

    /// The other batch has a game for each place, or one for all.
    fn assign(&self, games: PyReadonlyArray1<'_, i64>, other: &Self) -> PyResult<()> {
        match (&mut *self.0.write()?, &*other.0.read()?) {
            (AnyGames::Small(all), AnyGames::Small(other)) => all.assign(&games, other),
            (AnyGames::Medium(all), AnyGames::Medium(other)) => all.assign(&games, other),
            (AnyGames::Large(all), AnyGames::Large(other)) => all.assign(&games, other),
            _ => Err(refusal("the batches have different boards")),
        }
    }

    /// Starts each game from its FEN, and plays its actions, if it has any.
    fn replay(&self, py: Python<'_>, fens: Vec<String>, played: Vec<Vec<u32>>) -> PyResult<()> {
        each!(&mut *self.0.write()?, games => games.replay(py, &fens, &played))
    }

    /// What `replay` needs to make the same games.
    fn histories(&self) -> PyResult<(Vec<String>, Vec<Vec<u32>>)> {
        each!(&*self.0.read()?, games => {
            Ok(games.all.iter().map(|game| (game.start().to_string(), game.played().collect())).unzip())
        })
    }

    fn step<'py>(
        &self,
        py: Python<'py>,
        moves: PyReadonlyArray1<'_, i64>,
        chosen: Option<PyReadonlyArray1<'_, u8>>,
    ) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let (moves, chosen) = (moves.to_vec()?, chosen.map(|chosen| chosen.to_vec()).transpose()?);
        each!(&mut *self.0.write()?, games => py.detach(|| games.step(&moves, chosen.as_deref()))?);
        self.outcomes(py)
    }

    fn reset(&self, indices: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        each!(&mut *self.0.write()?, games => for at in places(&indices, games.all.len())? {
            games.all[at].clone_from(&games.fresh);
        });
        Ok(())
    }

    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        each!(&*self.0.read()?, games => {
            Ok(PyArray1::from_iter(py, games.all.iter().map(|game| outcome_number(game.outcome()))))
        })
    }

    fn movers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        each!(&*self.0.read()?, games => {
            Ok(PyArray1::from_iter(py, games.all.iter().map(|game| color_number(game.position().turn()))))
        })
    }

    fn keys<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u64>>> {
        each!(&*self.0.read()?, games => {
            Ok(PyArray1::from_iter(py, games.all.iter().map(|game| game.position().key())))
        })
    }

    fn fens(&self) -> PyResult<Vec<String>> {
        each!(&*self.0.read()?, games => Ok(games.all.iter().map(|game| game.position().to_string()).collect()))
    }

    fn legal(&self, py: Python<'_>, mut masks: PyReadwriteArray1<'_, bool>) -> PyResult<()> {
        each!(&*self.0.read()?, games => games.write_legal(py, masks.as_slice_mut()?))
    }

    fn plane_names(&self) -> PyResult<Vec<String>> {
        each!(&*self.0.read()?, games => {
            let rules = games.fresh.position().rules();
            Ok(Plane::all(rules).into_iter().map(|plane| plane.name(rules)).collect())
        })
    }

    fn planes(&self, cells: Bits<'_>, numbers: &Bound<'_, PyAny>) -> PyResult<()> {
        each!(&*self.0.read()?, games => match cells {
            Bits::One(cells) => games.write_planes(&cells, numbers),
            Bits::Two(cells) => games.write_planes(&cells, numbers),
            Bits::Four(cells) => games.write_planes(&cells, numbers),
            Bits::Eight(cells) => games.write_planes(&cells, numbers),
        })
    }

    fn action_of(&self, at: usize, text: &str) -> PyResult<Option<u32>> {
        each!(&*self.0.read()?, games => games.action_of(at, text))
    }

    fn move_of(&self, at: usize, action: u32) -> PyResult<Option<String>> {
        each!(&*self.0.read()?, games => Ok(games.all[at].move_of(action).map(|mv| mv.to_string())))
    }
}
