//! One game of a variant.

use super::Rules;
use crate::guarded::Guarded;
use crate::{refusal, work};
use pyo3::prelude::*;
use rookfive::draw::{Picture, VariantDiagram};
use rookfive::variant::{Actions, AnyGame, Move};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

#[pyclass(frozen)]
pub struct VariantGame {
    game: Guarded<AnyGame>,
    actions: Arc<Actions>,
}

fn parse(game: &AnyGame, text: &str) -> PyResult<Move> {
    game.parse_move(text).map_err(|error| refusal(format!("{text:?} in {}: {error}", game.fen())))
}

#[pymethods]
impl VariantGame {
    #[new]
    #[pyo3(signature = (rules, fen, is_sfen))]
    fn new(rules: &Rules, fen: Option<&str>, is_sfen: bool) -> PyResult<Self> {
        let mut game = rules.start.clone();
        match fen {
            Some(sfen) if is_sfen => game.set_sfen(sfen).map_err(refusal)?,
            Some(fen) => game.set_fen(fen).map_err(refusal)?,
            None => {}
        }
        Ok(Self { game: Guarded::new(game), actions: rules.actions.clone() })
    }

    fn copy(&self) -> PyResult<Self> {
        Ok(Self { game: Guarded::new(self.game.read()?.clone()), actions: self.actions.clone() })
    }

    fn legal_moves(&self) -> PyResult<Vec<String>> {
        Ok(self.game.read()?.move_texts())
    }

    fn push(&self, text: &str) -> PyResult<()> {
        let mut game = self.game.write()?;
        let mv = parse(&game, text)?;
        game.play(mv).map_err(refusal)
    }

    fn pop(&self) -> PyResult<Option<String>> {
        let mut game = self.game.write()?;
        Ok(game.undo().and_then(|mv| game.texts_of(mv)).map(|[coordinates, _]| coordinates))
    }

    fn played(&self) -> PyResult<Vec<String>> {
        Ok(self.game.read()?.played())
    }

    fn usi(&self, text: &str) -> PyResult<Option<String>> {
        let game = self.game.read()?;
        Ok(game.texts_of(parse(&game, text)?).map(|[_, usi]| usi))
    }

    fn action_of(&self, text: &str) -> PyResult<Option<u32>> {
        let game = self.game.read()?;
        Ok(self.actions.number(game.turn(), parse(&game, text)?))
    }

    fn move_of(&self, action: u32) -> PyResult<Option<String>> {
        let game = self.game.read()?;
        let texts =
            self.actions.find(game.turn(), action, &game.moves()).and_then(|mv| game.texts_of(mv));
        Ok(texts.map(|[coordinates, _]| coordinates))
    }

    fn fen(&self) -> PyResult<String> {
        Ok(self.game.read()?.fen())
    }

    fn sfen(&self) -> PyResult<String> {
        Ok(self.game.read()?.sfen())
    }

    fn start_fen(&self) -> PyResult<String> {
        Ok(self.game.read()?.start_fen())
    }

    fn turn(&self) -> PyResult<String> {
        Ok(self.game.read()?.turn().to_string())
    }

    fn key(&self) -> PyResult<u64> {
        Ok(self.game.read()?.key())
    }

    fn is_check(&self) -> PyResult<bool> {
        Ok(self.game.read()?.is_check())
    }

    /// The verdict, and the ending.
    fn outcome(&self) -> PyResult<Option<(String, String)>> {
        let outcome = self.game.read()?.outcome();
        Ok(outcome.map(|outcome| (outcome.verdict.to_string(), outcome.ending.to_string())))
    }

    fn piece_at(&self, name: &str) -> PyResult<Option<String>> {
        let game = self.game.read()?;
        let variant = game.variant();
        let square = variant.spec().square_named(name);
        let square =
            square.ok_or_else(|| refusal(format!("{name:?} is no square of the board")))?;
        Ok(game.piece_at(square).map(|piece| piece.text(variant.roles()).to_string()))
    }

    fn perft(&self, py: Python<'_>, depth: u32) -> PyResult<Option<u64>> {
        let game = &*self.game.read()?;
        work::stoppable(py, |stop| game.perft_while(depth, &mut || !stop.load(Relaxed)))
    }

    fn text(&self) -> PyResult<String> {
        Ok(self.game.read()?.diagram())
    }

    fn svg(&self) -> PyResult<String> {
        let game = self.game.read()?;
        Ok(VariantDiagram(&game).svg(&[game.variant().name(), &game.status()]))
    }
}
