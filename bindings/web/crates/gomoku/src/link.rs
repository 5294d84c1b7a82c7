//! A position as the address bar holds it.

use rookfive::gomoku::record::{Format, Node, Record, Turn};
use rookfive::gomoku::{Board, Point, Rule, Size, Stone};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const PASS: &str = "pass";

#[derive(Serialize, Deserialize, Tsify)]
pub struct Link {
    size: Size,
    rule: Rule,
    /// The set-up stones.
    x: Vec<Point>,
    o: Vec<Point>,
    first: Stone,
    /// Each is a point, or `pass`.
    pub moves: Vec<String>,
}

impl Link {
    /// The link to the end of these nodes, whose stones and last moves the record has.
    pub fn new<'a>(nodes: impl Iterator<Item = Node<'a>>, record: &Record) -> Self {
        let turns = last_turns(nodes);
        let mut start = record.board().clone();
        turns.iter().filter_map(|turn| turn.point).for_each(|point| _ = start.remove(point));
        let points = |wanted| {
            start.stones().filter(|&(_, stone)| stone == wanted).map(|(point, _)| point).collect()
        };
        Self {
            size: record.size(),
            rule: record.rule().unwrap_or_default(),
            x: points(Stone::X),
            o: points(Stone::O),
            first: turns.first().map_or(record.to_move(), |turn| turn.stone),
            moves: turns
                .iter()
                .map(|turn| turn.point.map_or(PASS.into(), |point| point.to_string()))
                .collect(),
        }
    }

    pub fn sgf(&self) -> Result<String, JsError> {
        let mut start = Board::new(self.size);
        for (stone, points) in [(Stone::X, &self.x), (Stone::O, &self.o)] {
            points.iter().try_for_each(|&point| start.place(point, stone))?;
        }
        let mut record = Record::new(start, self.first);
        record.set_rule(self.rule);
        for name in &self.moves {
            match name.as_str() {
                PASS => record.pass(),
                point => record.push(point.parse()?)?,
            }
        }
        Ok(record.write(Format::Sgf)?)
    }
}

/// The turns since the last set-up stones, as far back as the players alternate.
fn last_turns<'a>(nodes: impl Iterator<Item = Node<'a>>) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for node in nodes {
        let sets_up = node.properties().any(|(name, _)| ["AB", "AW", "AE"].contains(&name));
        let repeats =
            turns.last().zip(node.played()).is_some_and(|(last, turn)| last.stone == turn.stone);
        if sets_up || repeats {
            turns.clear();
        }
        turns.extend(node.played());
    }
    turns
}

#[wasm_bindgen(js_name = sgfOfLink)]
pub fn sgf_of_link(link: Ts<Link>) -> Result<String, JsError> {
    link.to_rust()?.sgf()
}
