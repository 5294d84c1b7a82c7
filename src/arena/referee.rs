//! One game between two engines.

use super::log::Log;
use super::running_engine::{Answer, RunningEngine};
use super::{Entrant, Interrupt};
use crate::gomoku::record::{GameResult, Record, WonBy};
use crate::gomoku::{Game, Stone};
use std::fmt;
use std::time::Duration;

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

/// A game lost by hanging, crashing or naming a point that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The engine that lost.
    pub side: Side,
    /// What the engine did wrong, with its exit code and the end of its standard error if there are any.
    pub cause: String,
}

/// A finished game of a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// The game's number in the match, from 1.
    pub number: usize,
    /// The game's moves, names and result.
    pub record: Record,
    /// The engine that won, or `None` for a draw.
    pub winner: Option<Side>,
    /// The forfeit that ended the game, if one did.
    pub forfeit: Option<Forfeit>,
    /// The times of A's and of B's moves.
    pub(super) times: [Vec<Duration>; 2],
}

pub(super) struct Referee<'a> {
    pub entrants: &'a [Entrant; 2],
    pub max_moves: usize,
    pub interrupt: &'a Interrupt,
    pub log: &'a Log,
}

impl<'a> Referee<'a> {
    /// Plays the game of this index on from its opening.
    pub fn play(&self, index: usize, mut game: Game) -> Played {
        let mut engines = [None, None];
        let mut times = [Vec::new(), Vec::new()];
        let mut forfeit = None;
        while game.outcome().is_none() && game.moves().len() < self.max_moves && forfeit.is_none() {
            let side = Side::with(game.to_move(), index);
            match self.ask(&mut engines[side as usize], side, index, &game) {
                Ok(Answer { point, time }) => {
                    game.play(point).expect("the point is vacant, and the game is not over");
                    times[side as usize].push(time);
                }
                Err(cause) => forfeit = Some(Forfeit { side, cause }),
            }
        }
        let winner = match forfeit {
            Some(_) => Some(!game.to_move()),
            None => game.outcome().and_then(|outcome| outcome.winner()),
        };
        let mut record = Record::from(&game);
        record.set_names(self.names(index));
        let how = if forfeit.is_some() { WonBy::Forfeit } else { WonBy::Play };
        record.set_result(Some(
            winner.map_or(GameResult::Draw, |winner| GameResult::Win(winner, how)),
        ));
        if let Some(Forfeit { cause, .. }) = &forfeit {
            record.set_comment(&format!("{} forfeits: {cause}", game.to_move()));
        }
        super::resume::save_times(&mut record, &times);
        let winner = winner.map(|stone| Side::with(stone, index));
        Played { number: index + 1, record, winner, forfeit, times }
    }

    /// An engine is started when its first move is due.
    fn ask(
        &self,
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
                    self.interrupt,
                    log,
                )?)
            }
        };
        engine.ask(game)
    }

    /// X's and O's names in the game of this index. Two engines of one name are told apart.
    pub fn names(&self, index: usize) -> [Option<String>; 2] {
        let [a, b] = self.entrants;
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
