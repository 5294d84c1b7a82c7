//! One game between two engines.

use super::Match;
use super::running_engine::{Answer, RunningEngine};
use crate::gomoku::record::origins::MATCH_TIMES;
use crate::gomoku::record::{GameResult, Record, WonBy};
use crate::gomoku::{Game, Stone};
use std::fmt;

/// One of a match's two engines. Results are given from A's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first engine, which has X in the first game of each opening.
    A,
    /// The second engine.
    B,
}

impl Side {
    /// Both, A first.
    pub const ALL: [Self; 2] = [Self::A, Self::B];

    /// Who has these stones in the game of this index, from 0.
    pub(super) fn with(stone: Stone, index: usize) -> Self {
        Self::ALL[(index + stone as usize) % 2]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Match {
    /// Plays the game of this index on from its opening.
    pub(super) fn play(&self, index: usize, mut game: Game) -> Record {
        let mut engines = [None, None];
        let mut times = [Vec::new(), Vec::new()];
        let mut forfeit = None;
        let max_moves = self.max_moves.unwrap_or(usize::MAX);
        while game.outcome().is_none() && game.moves().len() < max_moves && forfeit.is_none() {
            let side = Side::with(game.to_move(), index);
            match self.ask(&mut engines[side as usize], side, index, &game) {
                Ok(Answer { point, time }) => {
                    game.play(point).expect("the point is vacant, and the game is not over");
                    times[side as usize].push(time.as_micros().to_string());
                }
                Err(cause) => forfeit = Some(cause),
            }
        }
        let mut record = Record::from(&game);
        record.set_names(self.names(index));
        record.set_result(Some(match forfeit {
            Some(_) => GameResult::Win(!game.to_move(), WonBy::Forfeit),
            None => GameResult::of(game.outcome().and_then(|outcome| outcome.winner())),
        }));
        if let Some(cause) = forfeit {
            record.set_comment(&format!("{} forfeits: {cause}", game.to_move()));
        }
        for (name, times) in MATCH_TIMES.into_iter().zip(times) {
            record.add_property(0, name, &times.join(" "));
        }
        record
    }

    /// An engine is started when its first move is due.
    fn ask<'a>(
        &'a self,
        engine: &mut Option<RunningEngine<'a>>,
        side: Side,
        index: usize,
        game: &Game,
    ) -> Result<Answer, String> {
        let engine = match engine {
            Some(engine) => engine,
            None => {
                let log = self.log.labelled(format!("game {} {side}", index + 1));
                engine.insert(RunningEngine::launch(
                    &self.entrants[side as usize],
                    game,
                    &self.interrupt,
                    log,
                )?)
            }
        };
        engine.ask(game)
    }

    /// X's and O's names in the game of this index. Two engines of one name are told apart.
    pub(super) fn names(&self, index: usize) -> [Option<String>; 2] {
        let [a, b] = &self.entrants;
        Stone::ALL.map(|stone| {
            let side = Side::with(stone, index);
            let command = &self.entrants[side as usize].command;
            Some(if a.command == b.command {
                format!("{command} ({side})")
            } else {
                command.clone()
            })
        })
    }
}
