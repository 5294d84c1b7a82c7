//! All that the page shows of a game.

use crate::link::Link;
use rookfive::gomoku::record::{Format, Node, Record, Study};
use rookfive::gomoku::{Foul, Game, Outcome, Point, Rule, Stone};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

/// No game has so many moves, so the rest of a line could only be passes and empty nodes.
const MOST_STEPS: usize = 5_000;
/// More than any board has points.
const MOST_CHOICES: usize = 700;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Heading {
    names: [Option<String>; 2],
    rule: Option<Rule>,
    /// Why the file's rule cannot be played, if it cannot.
    unknown_rule: Option<String>,
    result: Option<String>,
    comment: Option<String>,
    warnings: Vec<String>,
    /// What the file had that SGF will not.
    losses: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    link: Link,
    to_move: Stone,
    stones: Vec<(Point, Stone)>,
    scores: Vec<Score>,
    fouls: Vec<(Point, Foul)>,
    five: Vec<Point>,
    end: Option<End>,
    /// The line, from its root.
    steps: Vec<Step>,
    depth: usize,
    branches: Vec<usize>,
    /// What may follow the present step.
    choices: Vec<Step>,
    comment: Option<String>,
    labels: Vec<(Point, String)>,
    marks: Vec<Point>,
    /// The moves to the present step and to the end of the line, as SGF for a search.
    position: String,
    ending: String,
    ending_turns: usize,
}

/// X's number, and then O's.
#[derive(Serialize, Tsify)]
pub struct Score {
    point: Point,
    flags: [u16; 2],
    values: [u16; 2],
}

#[derive(Serialize, Tsify)]
pub struct End {
    winner: Option<Stone>,
    foul: Option<Foul>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    name: String,
    /// A step with a stone and no point is a pass.
    stone: Option<Stone>,
    point: Option<Point>,
    has_comment: bool,
    /// Its place among its parent's children.
    branch: usize,
    /// The other nodes that could take its place.
    siblings: usize,
}

impl From<Record> for Heading {
    fn from(record: Record) -> Self {
        Self {
            unknown_rule: record.rule_in_force(None).err().map(|error| error.to_string()),
            warnings: record.warnings.iter().map(ToString::to_string).collect(),
            losses: record.losses(Format::Sgf).iter().map(ToString::to_string).collect(),
            names: record.names(),
            rule: record.rule(),
            result: record.stated_result().map(|result| result.to_string()),
            comment: record.comment(),
        }
    }
}

impl View {
    pub fn new(study: &Study) -> Result<Self, JsError> {
        let game = study.game();
        let node = study.node();
        let position = study.position();
        let ending = Link::new(study.line(), &study.ending());
        Ok(Self {
            link: Link::new(study.line().take(study.depth() + 1), &position),
            to_move: game.to_move(),
            stones: game.board().stones().collect(),
            scores: scores(&game),
            fouls: game.fouls().collect(),
            five: game.winning_line().collect(),
            end: game.outcome().map(End::from),
            steps: study.line().take(MOST_STEPS).map(Step::from).collect(),
            depth: study.depth(),
            branches: study.branches(),
            choices: node.children().take(MOST_CHOICES).map(Step::from).collect(),
            comment: node.comment(),
            labels: node.labels().collect(),
            marks: node.marks().collect(),
            position: position.write(Format::Sgf)?,
            ending: ending.sgf()?,
            ending_turns: ending.moves.len(),
        })
    }
}

fn scores(game: &Game) -> Vec<Score> {
    let scores = game.scores();
    let score = |point| Score {
        point,
        flags: Stone::ALL.map(|stone| scores.flags(stone)[point]),
        values: Stone::ALL.map(|stone| scores.values(stone)[point]),
    };
    game.size().points().filter(|&point| game.board().is_vacant(point)).map(score).collect()
}

impl From<Outcome> for End {
    fn from(outcome: Outcome) -> Self {
        let foul = if let Outcome::Foul(foul) = outcome { Some(foul) } else { None };
        Self { winner: outcome.winner(), foul }
    }
}

/// A point, `pass`, or `note` for a node with no turn.
pub fn step_name(node: Node<'_>) -> String {
    match node.played().map(|turn| turn.point) {
        Some(Some(point)) => point.to_string(),
        Some(None) => "pass".into(),
        None => "note".into(),
    }
}

impl From<Node<'_>> for Step {
    fn from(node: Node<'_>) -> Self {
        let turn = node.played();
        Self {
            name: step_name(node),
            stone: turn.map(|turn| turn.stone),
            point: turn.and_then(|turn| turn.point),
            has_comment: node.comment().is_some(),
            branch: node.branch(),
            siblings: node
                .parent()
                .map_or(0, |parent| parent.children().take(MOST_CHOICES).count() - 1),
        }
    }
}
