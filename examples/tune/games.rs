//! Self-play, and its games as lines of text.

use anyhow::{Context, Result};
use rookfive::engine::{Engine, Limits, balanced_opening};
use rookfive::gomoku::{Game, Outcome, Point, Rule, Size, Stone, Threat};
use std::fmt;

/// Games this long are drawn, as little is learnt from filling the board.
const LONGEST: usize = 110;

/// A move, with the search's best move and evaluation unless it belongs to the opening.
#[derive(Clone, Copy)]
pub struct Turn {
    pub played: Point,
    pub searched: Option<Searched>,
}

#[derive(Clone, Copy)]
pub struct Searched {
    best: Point,
    eval: i32,
}

pub struct Played {
    pub rule: Rule,
    /// X's score: 1, 0.5 or 0.
    score: f64,
    turns: Vec<Turn>,
}

impl Played {
    pub fn play(rule: Rule, nodes: u64, seed: u64) -> Self {
        let mut game = Game::new(Size::STANDARD, rule);
        let mut engine = Engine::new();
        let limits = Limits::new().with_nodes(nodes);
        let mut opening = balanced_opening(game.size(), rule, seed).into_iter();
        let mut turns = Vec::new();
        while game.outcome().is_none() && turns.len() < LONGEST {
            let turn = opening.next().map(|played| Turn { played, searched: None }).or_else(|| {
                let found = engine.search(&game, &limits)?;
                Some(Turn {
                    played: stray(&game).unwrap_or(found.best),
                    searched: Some(Searched { best: found.best, eval: found.eval }),
                })
            });
            let Some(turn) = turn.filter(|turn| game.play(turn.played).is_ok()) else { break };
            turns.push(turn);
        }
        let score = game
            .outcome()
            .and_then(Outcome::winner)
            .map_or(0.5, |winner| f64::from(winner == Stone::X));
        Self { rule, score, turns }
    }

    pub fn parse(line: &str) -> Result<Self> {
        let mut words = line.split(' ');
        let rule = words.next().context("no rule")?.parse()?;
        let score = words.next().context("no score")?.parse()?;
        let turn = |word: &str| {
            let parts: Vec<&str> = word.split(':').collect();
            let searched = if let [_, best, eval] = parts[..] {
                Some(Searched { best: best.parse()?, eval: eval.parse()? })
            } else {
                None
            };
            Ok(Turn { played: parts[0].parse()?, searched })
        };
        Ok(Self { rule, score, turns: words.map(turn).collect::<Result<_>>()? })
    }

    /// Visits each searched position with its best move, its evaluation and the mover's final score.
    pub fn replay(&self, mut visit: impl FnMut(&Game, Point, i32, f64)) {
        let mut game = Game::new(Size::STANDARD, self.rule);
        for turn in &self.turns {
            if let Some(Searched { best, eval }) = turn.searched {
                visit(
                    &game,
                    best,
                    eval,
                    if game.to_move() == Stone::X { self.score } else { 1.0 - self.score },
                );
            }
            if game.play(turn.played).is_err() {
                break;
            }
        }
    }
}

/// Now and then a plausible move at random, since a search also meets positions that good play avoids.
fn stray(game: &Game) -> Option<Point> {
    let strongest = |point| Stone::ALL.map(|stone| game.threat(point, stone)).into_iter().max();
    let calm = game.size().points().all(|point| strongest(point) < Some(Threat::FourThree));
    let choices: Vec<Point> = game
        .size()
        .points()
        .filter(|&point| game.is_legal(point) && strongest(point) >= Some(Threat::ClosedThree))
        .collect();
    let dice = game.zobrist() as usize;
    (calm && dice.is_multiple_of(20) && !choices.is_empty())
        .then(|| choices[dice / 20 % choices.len()])
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rule, self.score)?;
        self.turns.iter().try_for_each(|turn| match turn.searched {
            Some(Searched { best, eval }) => write!(f, " {}:{best}:{eval}", turn.played),
            None => write!(f, " {}", turn.played),
        })
    }
}
