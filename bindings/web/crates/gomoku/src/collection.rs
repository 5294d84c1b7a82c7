//! The games of one file. It lives in a worker, and gives the page a game or a few rows at a time.

use crate::search::game;
use crate::view::Heading;
use js_sys::Function;
use rookfive::gomoku::record::{self, Explorer, Format, ReadError, Reader, Record, Study};
use rookfive::gomoku::{Point, Rule, Size};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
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
    no_result: u32,
    opening: Option<&'static str>,
}

/// The rules that the user has chosen.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// For every game.
    #[tsify(optional)]
    rule: Option<Rule>,
    /// For a game that names none.
    #[tsify(optional)]
    usual_rule: Option<Rule>,
}

#[derive(Serialize, Tsify)]
pub struct Explored {
    games: u32,
    opening: Option<&'static str>,
    next: Vec<Played>,
}

impl Collection {
    /// The game of this index, or each branch of a library.
    fn lines(&self, index: usize) -> Box<dyn Iterator<Item = Cow<'_, Record>> + '_> {
        match &self.games[index] {
            Ok(library) if library.is_merged() => Box::new(
                library.clone().into_branches().flat_map(|branch| branch.record).map(Cow::Owned),
            ),
            game => Box::new(game.iter().map(Cow::Borrowed)),
        }
    }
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

    /// Whether it has several games to explore, which a library may have in one tree.
    #[wasm_bindgen(js_name = hasSeveral)]
    pub fn has_several(&self) -> bool {
        self.count() > 1 || self.games.iter().flatten().any(Record::is_merged)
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
                let [black, white] = record.names();
                let [black, white] = [black.as_deref(), white.as_deref()];
                let result =
                    record.stated_result().map_or(String::new(), |result| format!("{result}, "));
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

    /// The games whose titles have each of these words, and that reach the last position of this SGF if there is one.
    pub fn find(&self, words: &str, sgf: Option<String>) -> Result<Vec<usize>, JsError> {
        let explorer =
            sgf.map(|sgf| game(&sgf)).transpose()?.map(|position| Explorer::new(&position));
        let reaches = |&index: &usize| {
            let mut lines = self.lines(index);
            explorer.as_ref().is_none_or(|explorer| lines.any(|line| explorer.is_reached_by(&line)))
        };
        let words = words.to_lowercase();
        let titles = || (0..self.count()).map(|index| self.title(index).to_lowercase()).collect();
        let has_all = |&index: &usize| {
            words
                .split_whitespace()
                .all(|word| self.searchable.get_or_init(titles)[index].contains(word))
        };
        Ok((0..self.count()).filter(has_all).filter(reaches).collect())
    }

    /// What was played from the last position of this SGF.
    pub fn explore(&self, sgf: &str, rules: Ts<Rules>) -> Result<Ts<Explored>, JsError> {
        let Rules { rule, usual_rule } = rules.to_rust()?;
        let mut explorer = Explorer::new(&game(sgf)?);
        for record in (0..self.count()).flat_map(|index| self.lines(index)) {
            // A game whose rule is not known has no result that could be counted.
            if record.rule_in_force(rule).is_ok() {
                explorer.add(&record, rule.or(record.rule()).or(usual_rule).unwrap_or_default());
            }
        }
        let played = |next: &record::NextMove| Played {
            point: next.point,
            games: next.results.games as u32,
            x_wins: next.results.x_wins as u32,
            draws: next.results.draws as u32,
            o_wins: next.results.o_wins as u32,
            no_result: next.results.no_result() as u32,
            opening: next.opening,
        };
        let next = explorer.next_moves().iter().map(played).collect();
        Ok(Explored { games: explorer.results().games as u32, opening: explorer.opening(), next }
            .into_ts()?)
    }
}
