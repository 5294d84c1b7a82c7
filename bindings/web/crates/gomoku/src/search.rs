//! The engine's jobs, which the page runs in a worker. Each takes a game as SGF.

use js_sys::Function;
use rookfive::engine::{
    self, Analysis, Annotations, Engine, Kind, Level, Limits, Ranking, Solver, Verdict,
};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Game, Point, Stone};
use serde::Serialize;
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a phone can spare for the tables of a search.
const MEMORY: usize = 32 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[derive(Serialize, Tsify)]
pub struct Lines {
    lines: Vec<Line>,
    seconds: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Line {
    best: Point,
    moves: Vec<Point>,
    /// For the player to move.
    win_rate: f64,
    win_in: Option<i32>,
    depth: u32,
    nodes: f64,
}

#[derive(Serialize, Tsify)]
pub struct Solution {
    /// Empty if no win was found.
    moves: Vec<Point>,
    plies: Option<usize>,
    /// Whether it is proven that no win is shorter, or that there is none.
    complete: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// X's, before the first turn and after each.
    win_rates: Vec<f64>,
    moves: Vec<Reviewed>,
    losing_number: Option<usize>,
    /// What saving writes into the game.
    annotations: Annotations,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reviewed {
    number: usize,
    player: Stone,
    point: Point,
    best: Point,
    mark: Option<String>,
    defence: Option<Point>,
    /// A sentence on how far that move was checked.
    best_try: Option<String>,
    missed_win: Option<Vec<Point>>,
    allowed_win: Option<Vec<Point>>,
}

#[wasm_bindgen]
pub struct Searcher(Engine);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(Engine::with_memory(MEMORY))
    }

    /// The move of a level from 1 to 6.
    pub fn choose(&mut self, sgf: &str, level: u8, seed: u32) -> Result<Option<String>, JsError> {
        let game = game(sgf)?;
        let level = Level::new(level).ok_or(JsError::new("the levels run from 1 to 6"))?;
        // What an analysis has left in the tables would make a weak level strong.
        self.0.clear();
        let point = match level.limits() {
            Some(limits) => self
                .0
                .search(&game, &limits.with_clock(clock).with_seed(seed.into()))
                .map(|found| found.best),
            None => level.choose_by_seed(&mut self.0, &game, seed.into()),
        };
        Ok(point.map(|point| point.to_string()))
    }

    pub fn analyse(
        &mut self,
        sgf: &str,
        count: usize,
        seconds: u32,
        #[wasm_bindgen(unchecked_param_type = "(lines: Lines) => void")] report: &Function,
    ) -> Result<Ts<Lines>, JsError> {
        let start = clock();
        let report = |found: &[Analysis]| {
            if let Ok(lines) = lines(found, start).into_ts() {
                let _ = report.call1(&JsValue::NULL, &lines.into());
            }
        };
        let found = self.0.rank(
            &game(sgf)?,
            &Ranking::best(count).without_twins(),
            &within(seconds),
            report,
        );
        Ok(lines(&found, start).into_ts()?)
    }

    /// Calls `report` after each position.
    pub fn review(
        &mut self,
        sgf: &str,
        nodes: u32,
        #[wasm_bindgen(unchecked_param_type = "() => void")] report: &Function,
    ) -> Result<Ts<Review>, JsError> {
        let limits = Limits::new().with_nodes(nodes.into());
        let report = || drop(report.call0(&JsValue::NULL));
        // With nothing left in the tables, it is the review that the command line gives.
        self.0.clear();
        let record: Record = sgf.parse()?;
        let review = engine::Review::of_record(
            &record,
            record.rule().unwrap_or_default(),
            &mut self.0,
            &limits,
            report,
        );
        let summary = Review {
            annotations: review.annotations(),
            win_rates: review.win_rates().into(),
            moves: review.moves().iter().map(Reviewed::from).collect(),
            losing_number: review.losing_move().map(|reviewed| reviewed.ply),
        };
        Ok(summary.into_ts()?)
    }
}

/// The shortest win by fours, or by fours and threes.
#[wasm_bindgen]
pub fn solve(sgf: &str, threes: bool, seconds: u32) -> Result<Ts<Solution>, JsError> {
    let kind = if threes { Kind::Threes } else { Kind::Fours };
    let found = Solver::with_memory(MEMORY).shortest(&game(sgf)?, kind, &within(seconds));
    let moves = if let Verdict::Win(line) = found.verdict { line } else { Vec::new() };
    Ok(Solution { moves, plies: found.plies, complete: found.complete }.into_ts()?)
}

pub fn game(sgf: &str) -> Result<Game, JsError> {
    let record: Record = sgf.parse()?;
    Ok(record.game(record.rule().unwrap_or_default()))
}

fn clock() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}

fn within(seconds: u32) -> Limits {
    Limits::new().with_time(Duration::from_secs(seconds.into())).with_clock(clock)
}

fn lines(found: &[Analysis], start: Duration) -> Lines {
    let line = |found: &Analysis| Line {
        best: found.best,
        moves: found.line.clone(),
        win_rate: found.win_rate(),
        win_in: found.win_in,
        depth: found.depth,
        nodes: found.nodes as f64,
    };
    Lines { lines: found.iter().map(line).collect(), seconds: (clock() - start).as_secs_f64() }
}

impl From<&engine::ReviewedMove> for Reviewed {
    fn from(reviewed: &engine::ReviewedMove) -> Self {
        Self {
            number: reviewed.ply,
            mark: reviewed.mark.map(|mark| mark.to_string()),
            defence: reviewed.defence.map(|best| best.point),
            best_try: reviewed.defence.map(|best| best.to_string()),
            player: reviewed.player,
            point: reviewed.point,
            best: reviewed.analysis.best,
            missed_win: reviewed.missed_win.clone(),
            allowed_win: reviewed.allowed_win.clone(),
        }
    }
}
