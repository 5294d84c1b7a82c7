//! The games of one file.

use crate::study::Study;
use rookfive::gomoku::Size;
use rookfive::gomoku::record::{self, ReadError, Reader, Record};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// All of a file's games are held in memory.
const MOST_GAMES: usize = 250_000;

#[wasm_bindgen]
pub struct Collection(Vec<Result<Record, ReadError>>);

#[derive(Serialize, Tsify)]
pub struct Summary {
    names: [Option<String>; 2],
    result: Option<String>,
    moves: usize,
    /// Why the game cannot be read.
    fault: Option<String>,
}

#[wasm_bindgen]
impl Collection {
    /// `side` applies where the file gives none.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], side: usize) -> Result<Self, JsError> {
        let games: Vec<_> = Reader::new(bytes, Size::new(side)?)?.take(MOST_GAMES + 1).collect();
        if games.len() > MOST_GAMES {
            return Err(JsError::new("the file has more than 250,000 games"));
        }
        Ok(Self(games))
    }

    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes() -> usize {
        record::MAX_BYTES
    }

    pub fn summaries(&self) -> Result<Vec<Ts<Summary>>, JsError> {
        let summary = |game: &Result<Record, ReadError>| {
            let record = game.as_ref().ok();
            Summary {
                names: record.map(|record| record.names.clone()).unwrap_or_default(),
                result: record.and_then(|record| record.result.clone()),
                moves: record.map_or(0, |record| record.moves().len()),
                fault: game.as_ref().err().map(ReadError::to_string),
            }
        };
        self.0.iter().map(|game| Ok(summary(game).into_ts()?)).collect()
    }

    pub fn study(&self, index: usize) -> Result<Study, JsError> {
        let game = self.0.get(index).ok_or(ReadError::Empty)?;
        Ok(game.as_ref()?.clone().into())
    }
}
