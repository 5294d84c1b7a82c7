//! The game on the page's board.

use crate::reasons::Reasons;
use crate::view::{Heading, View, step_name};
use rookfive::engine::Annotations;
use rookfive::gomoku::Stone;
use rookfive::gomoku::record::{self, Format, Record};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Study(record::Study);

/// The part of a review that saving needs.
#[derive(Deserialize, Tsify)]
pub struct Notes {
    annotations: Annotations,
}

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(sgf: &str) -> Result<Self, JsError> {
        Ok(Self(record::Study::new(sgf.parse::<Record>()?)))
    }

    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(View::new(&self.0)?.into_ts()?)
    }

    pub fn rule(&self) -> String {
        self.0.rule().to_string()
    }

    /// A study that goes its own way from here.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The branch to take at each step from the root, for as long as the game has steps of these names.
    #[wasm_bindgen(js_name = pathOf)]
    pub fn path_of(&self, names: Vec<String>) -> Vec<usize> {
        let mut node = self.0.line().next().expect("a line has the root");
        let step = |name: &String| {
            let (branch, child) =
                node.children().enumerate().find(|&(_, child)| step_name(child) == *name)?;
            node = child;
            Some(branch)
        };
        names.iter().map_while(step).collect()
    }

    /// Writes a review of the first `turns` turns along the present line.
    pub fn annotate(&mut self, notes: Ts<Notes>, turns: usize) -> Result<(), JsError> {
        Ok(notes.to_rust()?.annotations.write(&mut self.0, turns)?)
    }

    pub fn heading(&self) -> Result<Ts<Heading>, JsError> {
        Ok(Heading::from(self.0.record()).into_ts()?)
    }

    /// Why a vacant point has its scores for a player.
    pub fn reasons(
        &self,
        point: &str,
        #[wasm_bindgen(unchecked_param_type = "Stone")] stone: &str,
    ) -> Result<Ts<Reasons>, JsError> {
        let stone = if stone == "X" { Stone::X } else { Stone::O };
        Ok(Reasons::new(self.0.position().board(), point.parse()?, stone).into_ts()?)
    }

    pub fn sgf(&self) -> Result<String, JsError> {
        Ok(self.0.record().write(Format::Sgf)?)
    }

    pub fn go(&mut self, depth: usize) {
        self.0.go(depth);
    }

    pub fn choose(&mut self, branches: &[usize]) -> Result<(), JsError> {
        Ok(self.0.choose(branches)?)
    }

    pub fn enter(&mut self, branch: usize) -> Result<(), JsError> {
        Ok(self.0.enter(branch)?)
    }

    /// Passes if there is no point.
    pub fn play(&mut self, point: Option<String>) -> Result<(), JsError> {
        Ok(self.0.play(point.map(|point| point.parse()).transpose()?)?)
    }

    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) -> Result<(), JsError> {
        Ok(self.0.take_back()?)
    }

    #[wasm_bindgen(js_name = setRule)]
    pub fn set_rule(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &str,
    ) -> Result<(), JsError> {
        self.0.set_rule(rule.parse()?);
        Ok(())
    }
}
