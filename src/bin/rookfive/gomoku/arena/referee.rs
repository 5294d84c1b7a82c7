//! One game between two engines.

use super::process::Process;
use anyhow::{Context, Result, ensure};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Game, Outcome, Point, Rule, Stone};
use std::path::Path;
use std::time::Duration;

/// The time to start up and answer `START`, on top of the tolerance.
const START_UP: Duration = Duration::from_secs(4);
/// Gomocup's memory limit.
const MEMORY: u32 = 367_001_600;

pub struct Entrant {
    name: String,
    words: Vec<String>,
    time: Duration,
    tolerance: Duration,
}

impl Entrant {
    pub fn new(command: &str, time: Duration, tolerance: Duration) -> Result<Self> {
        let words = if Path::new(command).is_file() {
            Some(vec![std::path::absolute(command)?.to_string_lossy().into()])
        } else {
            shlex::split(command)
        };
        let words = words
            .filter(|words| !words.is_empty())
            .with_context(|| format!("{command:?} is not a command"))?;
        Ok(Self { name: command.into(), words, time, tolerance })
    }

    /// A command that cannot run at all is a mistake in the arguments, not a lost game.
    pub fn try_out(&self) -> Result<()> {
        Process::start(&self.words).map(drop)
    }

    fn start(&self, game: &Game) -> Result<Process> {
        let process = Process::start(&self.words)?;
        process.send(&format!("START {}", game.size().side()));
        let reply = process.reply(START_UP + self.tolerance).context("after START")?;
        ensure!(reply.eq_ignore_ascii_case("OK"), "it answered START with {reply:?}");
        let rule = match game.rule() {
            Rule::Standard => 1,
            Rule::Renju => 4,
            Rule::CaroLoose => 8,
            Rule::Caro => 9,
            _ => 0,
        };
        let time = self.time.as_millis();
        process.send(&format!("INFO timeout_turn {time}\nINFO timeout_match 0\nINFO max_memory {MEMORY}\nINFO game_type 1\nINFO rule {rule}"));
        Ok(process)
    }

    /// Asks for a move: first with the whole board, and from then on with the rival's last move.
    fn ask(&self, seat: &mut Option<Process>, game: &Game) -> Result<Point> {
        let xy =
            |point| game.size().xy_of(point).map_or(String::new(), |(x, y)| format!("{x},{y}"));
        let (process, request) = match (seat.take(), game.moves().last()) {
            (Some(process), Some(&last)) => (process, format!("TURN {}", xy(last))),
            _ => {
                let mut set_up: Vec<(Point, Stone)> = Record::from(game).start().stones().collect();
                set_up.sort_by_key(|&(_, stone)| stone);
                let stones =
                    set_up.into_iter().map(|(point, _)| point).chain(game.moves().iter().copied());
                let field =
                    |point| if game.board().get(point) == Some(game.to_move()) { 1 } else { 2 };
                (
                    self.start(game)?,
                    format!(
                        "BOARD\n{}DONE",
                        stones
                            .map(|point| format!("{},{}\n", xy(point), field(point)))
                            .collect::<String>()
                    ),
                )
            }
        };
        process.send(&format!("INFO time_left {}\n{request}", i32::MAX));
        let reply = seat.insert(process).reply(self.time + self.tolerance)?;
        let coordinates = reply
            .split_once(',')
            .and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
        let point = coordinates
            .and_then(|(x, y)| game.size().point_at_xy(x, y))
            .filter(|&point| game.board().is_vacant(point));
        point.with_context(|| format!("{reply:?} is not an empty point"))
    }
}

pub enum Ending {
    /// By the rules, or drawn at the move limit.
    Played(Outcome),
    /// This player hung, crashed or played an illegal move.
    Forfeit(Stone, String),
}

impl Ending {
    pub fn winner(&self) -> Option<Stone> {
        match self {
            Self::Played(outcome) => outcome.winner(),
            Self::Forfeit(loser, _) => Some(!*loser),
        }
    }
}

pub struct Played {
    pub record: Record,
    pub ending: Ending,
}

/// Plays a game on from its opening. The players are X's and O's.
pub fn play(players: [&Entrant; 2], mut game: Game, max_moves: usize) -> Played {
    let mut seats = [None, None];
    let ending = loop {
        if let Some(outcome) =
            game.outcome().or((game.moves().len() >= max_moves).then_some(Outcome::Draw))
        {
            break Ending::Played(outcome);
        }
        let turn = game.to_move();
        if let Err(error) = players[turn as usize]
            .ask(&mut seats[turn as usize], &game)
            .and_then(|point| Ok(game.play(point)?))
        {
            break Ending::Forfeit(turn, format!("{error:#}"));
        }
    };
    let mut record = Record::from(&game);
    record.names = players.map(|player| Some(player.name.clone()));
    record.result =
        Some(ending.winner().map_or("0", |winner| ["B+", "W+"][winner as usize]).into());
    if let Ending::Forfeit(loser, reason) = &ending {
        record.result = record.result.map(|result| result + "F");
        record.comment = Some(format!("{loser} forfeits: {reason}"));
    }
    Played { record, ending }
}
