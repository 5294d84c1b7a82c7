//! Self-play games, and what each position should be worth.

use anyhow::{Context, Result};
use rayon::prelude::*;
use rookfive::engine::{Limits, Solver, Verdict};
use rookfive::geometry::network::EVAL_SCALE;
use rookfive::gomoku::record::{Reader, Record};
use rookfive::gomoku::{Game, Point, Rule, Size, Stone, Threat};
use std::fs::File;
use std::path::{Path, PathBuf};

/// The share of a target that comes from the rest of the game, rather than from the position's own search.
const HINDSIGHT: f32 = 0.7;
/// An evaluation beyond this is a proof, and one beyond the other is a win within five plies.
const PROVEN: i32 = 29_000;
const IMMINENT: i32 = 29_994;
/// About the nodes with which the search looks for a win by fours instead of evaluating.
const FOURS_NODES: u64 = 30;

pub struct Played {
    pub rule: Rule,
    size: Size,
    turns: Vec<Turn>,
}

struct Turn {
    point: Point,
    /// `None` unless the move was searched.
    label: Option<Label>,
}

/// What to learn from a position.
#[derive(Clone, Copy)]
pub struct Label {
    /// The mover's expected score.
    pub target: f32,
    /// `None` in a lost position, which has no best move.
    pub best: Option<Point>,
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn read(files: &[PathBuf]) -> Result<Vec<Played>> {
    let read_file = |file: &Path| -> Result<Vec<Played>> {
        Reader::new(File::open(file)?, Size::STANDARD)?
            .map(|record| Played::new(&record?))
            .collect()
    };
    let named = |file: &PathBuf| read_file(file).with_context(|| file.display().to_string());
    let games: Vec<Vec<Played>> = files.par_iter().map(named).collect::<Result<_>>()?;
    Ok(games.into_iter().flatten().collect())
}

impl Played {
    fn new(record: &Record) -> Result<Self> {
        let tree = record.tree();
        let nodes: Vec<_> = tree.main_line().skip(1).collect();
        // X's expected score after the move in hand. A move by chance tells nothing of those before it.
        let mut later = record.stated_result().map(|result| match result.winner() {
            Some(Stone::X) => 1.0,
            Some(Stone::O) => 0.0,
            None => 0.5,
        });
        let mut turns = Vec::new();
        for (ply, (node, &point)) in nodes.iter().zip(record.moves()).enumerate().rev() {
            let value = node.properties().find(|(name, _)| *name == "V");
            let eval: Option<i32> = value.map(|(_, text)| text.parse()).transpose()?;
            later = eval.map(|eval| {
                let searched = sigmoid(eval as f32 / EVAL_SCALE as f32);
                let later = later.filter(|_| eval.abs() < PROVEN).unwrap_or(searched);
                HINDSIGHT * later + (1.0 - HINDSIGHT) * searched
            });
            let is_x = ply % 2 == 0;
            let label =
                eval.filter(|eval| eval.abs() <= IMMINENT).zip(later).map(|(eval, score)| Label {
                    target: if is_x { score } else { 1.0 - score },
                    best: (if is_x { eval } else { -eval } > -PROVEN).then_some(point),
                });
            turns.push(Turn { point, label });
        }
        turns.reverse();
        Ok(Self {
            rule: record.rule().context("a game names no rule")?,
            size: record.size(),
            turns,
        })
    }

    /// Visits each position that the search would evaluate, rather than settle by fours.
    pub fn replay(&self, mut visit: impl FnMut(&Game, Label)) {
        let mut game = Game::new(self.size, self.rule);
        let mut solver = Solver::new();
        let limits = Limits::new().with_nodes(FOURS_NODES);
        for turn in &self.turns {
            if let Some(label) = turn.label
                && strongest(&game, !game.to_move()) < Threat::Five
                && !matches!(solver.by_fours(&game, &limits).verdict, Verdict::Win(_))
            {
                visit(&game, label);
            }
            if game.play(turn.point).is_err() {
                break;
            }
        }
    }
}

fn strongest(game: &Game, stone: Stone) -> Threat {
    game.size().points().map(|point| game.threat(point, stone)).max().unwrap_or(Threat::None)
}

/// Tells about which moves the search would try.
pub fn candidates(game: &Game) -> impl Fn(Point) -> bool {
    let is_urgent = strongest(game, !game.to_move()) >= Threat::OpenFour;
    let least = if is_urgent { Threat::Four } else { Threat::Two };
    move |point| {
        Stone::ALL.iter().any(|&stone| game.threat(point, stone) >= least) && game.is_legal(point)
    }
}
