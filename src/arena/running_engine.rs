//! The manager's end of the line: one engine in one game.

use super::log::Log;
use super::process::{Process, Silence};
use super::{Entrant, Interrupt};
use crate::gomoku::record::Record;
use crate::gomoku::{Game, Point, Stone};
use crate::protocol::message::{Message, numbers, write_point};
use std::time::{Duration, Instant};

/// The time to start up and answer `START`, on top of the tolerance.
const START_UP: Duration = Duration::from_secs(4);
/// Gomocup's memory limit.
const MEMORY: u32 = 367_001_600;
/// Some engines drop a command that arrives within a moment of their own move.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(5);
/// How much of a wrong answer is quoted.
const QUOTED: usize = 200;

/// Why an engine loses.
type Cause = String;

pub struct Answer {
    pub point: Point,
    pub time: Duration,
}

pub struct RunningEngine<'a> {
    entrant: &'a Entrant,
    process: Process,
    /// When it last moved.
    moved: Option<Instant>,
    /// The time on its clock plus the tolerance, so that overruns add up.
    credit: Option<Duration>,
}

impl<'a> RunningEngine<'a> {
    /// Starts the engine and gives it its settings.
    pub fn launch(
        entrant: &'a Entrant,
        game: &Game,
        interrupt: &Interrupt,
        log: Log,
    ) -> Result<Self, Cause> {
        let process = Process::start(entrant, interrupt, log).map_err(|error| error.to_string())?;
        let credit = entrant.clock.map(|clock| clock.saturating_add(entrant.tolerance));
        let engine = Self { entrant, process, moved: None, credit };
        engine.start(game).map_err(|cause| engine.explained(format!("after START: {cause}")))?;
        Ok(engine)
    }

    fn start(&self, game: &Game) -> Result<(), Cause> {
        self.process.send(&format!("START {}", game.size().side()));
        let wait = Wait::new(START_UP + self.entrant.tolerance);
        loop {
            let line = self.reply(wait)?;
            match Message::new(&line).word.as_str() {
                "OK" => break,
                "ERROR" | "UNKNOWN" => return Err(format!("it answered {line:?}")),
                _ => {} // A banner.
            }
        }
        let &Entrant { clock, increment, .. } = self.entrant;
        let mut settings = vec![
            format!("timeout_turn {}", self.entrant.turn(self.left()).as_millis()),
            format!("timeout_match {}", clock.map_or(0, |clock| clock.as_millis())),
            format!("max_memory {MEMORY}"),
            "game_type 1".into(),
            format!("rule {}", game.rule().code()),
        ];
        let increment = clock.and(Some(increment)).filter(|time| !time.is_zero());
        settings.extend(increment.map(|time| format!("time_increment {}", time.as_millis())));
        settings.extend(self.entrant.nodes.map(|nodes| format!("max_node {nodes}")));
        for setting in settings.iter().chain(&self.entrant.options) {
            self.process.send(&format!("INFO {}", setting.replace(['\r', '\n'], " ")));
        }
        Ok(())
    }

    fn left(&self) -> Option<Duration> {
        self.credit.map(|credit| credit.saturating_sub(self.entrant.tolerance))
    }

    /// Asks for a move: first with the whole board, and from then on with the opponent's last move.
    pub fn ask(&mut self, game: &Game) -> Result<Answer, Cause> {
        let request = match self.moved.zip(game.moves().last()) {
            Some((moved, &last)) => {
                std::thread::sleep(PAUSE_AFTER_MOVE.saturating_sub(moved.elapsed()));
                format!("TURN {}", write_point(game.size(), last))
            }
            None => board_request(game),
        };
        let left = self.left().map_or(i32::MAX as u128, |left| left.as_millis());
        let turn = self.entrant.turn(self.left()).saturating_add(self.entrant.tolerance);
        let wait = Wait::new(self.credit.map_or(turn, |credit| credit.min(turn)));
        self.process.send(&format!("INFO time_left {left}\n{request}"));
        let point = self.read_move(game, wait).map_err(|cause| self.explained(cause))?;

        let time = wait.started.elapsed();
        self.moved = Some(Instant::now());
        if let Some(credit) = &mut self.credit {
            *credit = credit.saturating_sub(time).saturating_add(self.entrant.increment);
        }
        Ok(Answer { point, time })
    }

    fn read_move(&self, game: &Game, wait: Wait) -> Result<Point, Cause> {
        let mut last_words = String::new();
        loop {
            let line = self.reply(wait).map_err(|cause| cause + &last_words)?;
            let message = Message::new(&line);
            match (message.word.as_str(), numbers(&line).as_deref()) {
                ("SUGGEST", _) => self.process.send(&format!("PLAY {}", message.rest)),
                // Rapfi can lose a line's first word, and then complains of an unknown command.
                ("ERROR", _) if !message.rest.to_ascii_lowercase().starts_with("unknown") => {
                    return Err(format!("it answered {line:?}"));
                }
                (_, Some(&[x, y])) => {
                    let point = game.size().point_at_xy(x, y);
                    let vacant = point.filter(|&point| game.board().is_vacant(point));
                    return vacant.ok_or_else(|| format!("{line:?} is not an empty point"));
                }
                // Such as an answer to an unknown setting, or a message that ran over a line's end.
                _ => last_words = format!(", after the line {line:?}"),
            }
        }
    }

    /// The next line that is not a comment.
    fn reply(&self, wait: Wait) -> Result<String, Cause> {
        loop {
            let line =
                self.process.next_line(wait.started + wait.limit).map_err(
                    |silence| match silence {
                        Silence::Late => format!("no answer within {} ms", wait.limit.as_millis()),
                        Silence::Gone => match self.process.exit_status() {
                            Some(status) => format!("it crashed or exited ({status})"),
                            None => "it closed its output".into(),
                        },
                    },
                )?;
            if !matches!(Message::new(&line).word.as_str(), "MESSAGE" | "DEBUG") {
                return Ok(line.chars().take(QUOTED).collect());
            }
        }
    }

    fn explained(&self, cause: Cause) -> Cause {
        match self.process.last_errors().join(" | ") {
            errors if errors.is_empty() => cause,
            errors => format!("{cause}; its standard error ends: {errors}"),
        }
    }
}

#[derive(Clone, Copy)]
struct Wait {
    started: Instant,
    limit: Duration,
}

impl Wait {
    fn new(limit: Duration) -> Self {
        // A year is as good as for ever, and cannot overflow an `Instant`.
        Self { started: Instant::now(), limit: limit.min(Duration::from_secs(365 * 24 * 3600)) }
    }
}

/// `BOARD`, with the stones in playing order: many engines work out their colour from it.
fn board_request(game: &Game) -> String {
    let record = Record::from(game);
    let of = |player: Stone| record.start().stones().filter(move |&(_, stone)| stone == player);
    // The set-up stones alternate, backward from the one before the first move.
    let mut latest = of(!record.first());
    let mut earlier = of(record.first());
    let mut points = Vec::new();
    while let pair @ ([Some(_), _] | [_, Some(_)]) = [latest.next(), earlier.next()] {
        points.extend(pair.into_iter().flatten().map(|(point, _)| point));
    }
    points.reverse();
    points.extend(game.moves());

    let row = |&point: &Point| {
        let field = if game.board().get(point) == Some(game.to_move()) { 1 } else { 2 };
        format!("{},{field}\n", write_point(game.size(), point))
    };
    format!("BOARD\n{}DONE", points.iter().map(row).collect::<String>())
}
