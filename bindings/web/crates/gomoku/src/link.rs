//! A position as the address bar holds it.

use rookfive::gomoku::record::{Format, Record};
use rookfive::gomoku::{Board, Game, Point, Rule, Size, Stone};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Link {
    size: Size,
    rule: Rule,
    /// The set-up stones.
    x: Vec<Point>,
    o: Vec<Point>,
    first: Stone,
    moves: Vec<Point>,
}

impl From<&Game> for Link {
    fn from(game: &Game) -> Self {
        let record = Record::from(game);
        let points = |wanted| {
            let stones = record.start().stones();
            stones.filter(|&(_, stone)| stone == wanted).map(|(point, _)| point).collect()
        };
        Self {
            size: game.size(),
            rule: game.rule(),
            x: points(Stone::X),
            o: points(Stone::O),
            first: record.first(),
            moves: record.moves().into(),
        }
    }
}

#[wasm_bindgen(js_name = sgfOfLink)]
pub fn sgf_of_link(link: Ts<Link>) -> Result<String, JsError> {
    let link = link.to_rust()?;
    let mut start = Board::new(link.size);
    for (stone, points) in [(Stone::X, link.x), (Stone::O, link.o)] {
        points.into_iter().try_for_each(|point| start.place(point, stone))?;
    }
    let mut record = Record::new(start, link.first);
    record.rule = Some(link.rule);
    link.moves.into_iter().try_for_each(|point| record.push(point))?;
    Ok(record.write(Format::Sgf)?)
}
