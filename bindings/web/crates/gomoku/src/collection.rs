//! The games of one file. It lives in a worker, and gives the page a game or a few rows at a time.

use crate::search::game;
use crate::view::Heading;
use js_sys::Function;
use rookfive::gomoku::record::{self, Explorer, Format, ReadError, Reader, Record, Study};
use rookfive::gomoku::{Point, Size};
use serde::Serialize;
use std::cell::OnceCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// All of a file's games are held in memory.
const MOST_GAMES: usize = 250_000;
const GAMES_PER_REPORT: usize = 2_000;

#[wasm_bindgen]
pub struct Collection {
    games: Vec<Result<Record, ReadError>>,
    /// Each game's title in small letters, once a search needs them.
    searchable: OnceCell<Vec<String>>,
}

#[derive(Serialize, Tsify)]
pub struct Original {
    sgf: String,
    heading: Heading,
}

/// A move that was played, and its games' results.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Played {
    point: Point,
    games: u32,
    x_wins: u32,
    draws: u32,
    o_wins: u32,
    opening: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
pub struct Explored {
    games: u32,
    opening: Option<&'static str>,
    next: Vec<Played>,
}

#[wasm_bindgen]
impl Collection {
    /// `side` applies where the file gives none. `report` gets the number of games so far.
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: &[u8],
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "(games: number) => void")] report: &Function,
    ) -> Result<Self, JsError> {
        let mut games = Vec::new();
        for game in Reader::new(bytes, Size::new(side)?)? {
            if games.len() == MOST_GAMES {
                return Err(JsError::new("the file has more than 250,000 games"));
            }
            games.push(game);
            if games.len().is_multiple_of(GAMES_PER_REPORT) {
                let _ = report.call1(&JsValue::NULL, &games.len().into());
            }
        }
        Ok(Self { games, searchable: OnceCell::new() })
    }

    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes() -> usize {
        record::MAX_BYTES
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    #[wasm_bindgen(js_name = isSound)]
    pub fn is_sound(&self, index: usize) -> bool {
        self.games.get(index).is_some_and(Result::is_ok)
    }

    pub fn original(&self, index: usize) -> Result<Ts<Original>, JsError> {
        let record = self.games.get(index).ok_or(ReadError::Empty)?.as_ref()?;
        let record = Study::new(record.clone()).record();
        Ok(Original { sgf: record.write(Format::Sgf)?, heading: record.into() }.into_ts()?)
    }

    pub fn title(&self, index: usize) -> String {
        let facts = match &self.games[index] {
            Ok(record) => {
                let [black, white] = record.names.each_ref().map(Option::as_deref);
                let result =
                    record.result.as_ref().map_or(String::new(), |result| format!("{result}, "));
                let moves =
                    record.tree().main_line().filter(|node| node.played().is_some()).count();
                let plural = if moves == 1 { "" } else { "s" };
                format!(
                    "{} – {}, {result}{moves} move{plural}",
                    black.unwrap_or("Black"),
                    white.unwrap_or("White")
                )
            }
            Err(error) => format!("faulty: {error}"),
        };
        format!("{}. {facts}", index + 1)
    }

    /// The games whose titles have each of these words.
    pub fn find(&self, words: &str) -> Vec<usize> {
        let words = words.to_lowercase();
        let titles = || (0..self.count()).map(|index| self.title(index).to_lowercase()).collect();
        let has_all = |&index: &usize| {
            words
                .split_whitespace()
                .all(|word| self.searchable.get_or_init(titles)[index].contains(word))
        };
        (0..self.count()).filter(has_all).collect()
    }

    /// What was played from the last position of this SGF.
    pub fn explore(&self, sgf: &str) -> Result<Ts<Explored>, JsError> {
        let position = game(sgf)?;
        let mut explorer = Explorer::new(&position);
        for record in self.games.iter().flatten() {
            explorer.add(record, record.rule.unwrap_or(position.rule()));
        }
        let played = |next: &record::NextMove| Played {
            point: next.point,
            games: next.results.games as u32,
            x_wins: next.results.x_wins as u32,
            draws: next.results.draws as u32,
            o_wins: next.results.o_wins as u32,
            opening: next.opening,
        };
        let next = explorer.next_moves().iter().map(played).collect();
        Ok(Explored { games: explorer.results().games as u32, opening: explorer.opening(), next }
            .into_ts()?)
    }
}
