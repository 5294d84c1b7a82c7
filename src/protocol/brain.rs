//! The engine's end of the line: each command, and its answer.

use super::message::{Message, numbers, write_point, write_points};
use super::position::{Position, Refusal};
use super::settings::Settings;
use super::yixin::{self, CommentBox};
use crate::engine::{Analysis, Engine, Limits, Ranking, move_by_scores};
use crate::gomoku::{Game, Point, Size, Stone};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Instant;

const ABOUT: &str = concat!(
    "name=\"rookfive\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\", author=\"The rookfive developers\", country=\"-\""
);
const BLOCKS: [&str; 5] = ["BOARD", "YXBOARD", "SWAP2BOARD", "YXBLOCK", "YXBLOCKUNDO"];
const SOOSYRV: &str = "YXSOOSORVSTEP";
/// The `show_detail` from which Yixin-Board gets the move being considered, and every line.
const DETAIL_OF_MOVE: u64 = 2;
const DETAIL_OF_LINES: u64 = 3;
const NOT_STARTED: &str = "START must come first";
/// More rows than any board has points are already an error.
const MOST_ROWS: usize = 1000;

pub(super) type Done = Result<(), Refusal>;
pub(super) type Say<'a> = &'a mut dyn FnMut(&str);

/// A command whose lines run up to `DONE`.
struct Block {
    command: String,
    rows: Vec<String>,
}

/// A Gomocup engine as a state machine: it takes one line of the protocol at a time, and answers it.
pub struct Brain {
    pub(super) settings: Settings,
    engine: Engine,
    /// The memory that the engine was given.
    memory: usize,
    /// `None` before `START`.
    pub(super) position: Option<Position>,
    block: Option<Block>,
    comment_box: CommentBox,
    /// The points that `YXBLOCK` has barred.
    pub(super) barred: Vec<Point>,
    /// Set when the present line's search must stop.
    stop: Arc<AtomicBool>,
}

impl Brain {
    /// An engine that waits for `START`.
    pub fn new() -> Self {
        Self {
            settings: Settings::default(),
            engine: Engine::with_memory(0),
            memory: 0,
            position: None,
            block: None,
            comment_box: CommentBox::default(),
            barred: Vec::new(),
            stop: Arc::default(),
        }
    }

    /// Makes searches stop soon after this flag is set, as `YXSTOP` asks.
    pub fn set_stop(&mut self, flag: Arc<AtomicBool>) {
        self.stop = flag;
    }

    /// Carries out one line, and calls `say` with each line of the answer.
    ///
    /// A line that is refused gets `ERROR`, and leaves the position as it was.
    pub fn obey(&mut self, line: &str, mut say: impl FnMut(&str)) {
        if self.comment_box.takes(line) {
            return;
        }
        let before = self.position.clone();
        if let Err(refusal) = self.guarded(|this| this.take(line, &mut say)).and_then(|done| done) {
            self.position = before;
            say(&format!("ERROR {refusal}"));
        }
    }

    /// Turns a panic into a refusal, and forgets the tables that it may have left half written.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<T, Refusal> {
        panic::catch_unwind(AssertUnwindSafe(|| work(self))).map_err(|_| {
            self.engine.clear();
            "the engine failed, and its standard error says where".into()
        })
    }

    fn take(&mut self, line: &str, say: Say<'_>) -> Done {
        let message = Message::new(line);
        match self.block.take() {
            Some(block) if message.word == "DONE" => self.finish(&block, say),
            // Not every such command has points, so the next command ends it too.
            Some(block)
                if !BLOCKS.contains(&block.command.as_str()) && is_command(&message.word) =>
            {
                self.command(message, say)
            }
            Some(mut block) => {
                if !message.word.is_empty() && block.rows.len() < MOST_ROWS {
                    block.rows.push(line.trim().into());
                }
                self.block = Some(block);
                Ok(())
            }
            None => self.command(message, say),
        }
    }

    fn command(&mut self, Message { word, rest }: Message<'_>, say: Say<'_>) -> Done {
        match word.as_str() {
            "" | "YXSTOP" | "STOP" | "END" => {}
            "ABOUT" => say(ABOUT),
            "INFO" => self.settings.set(rest),
            "START" | "RECTSTART" => self.start(side(rest)?, say),
            "RESTART" => self.start(self.size()?, say),
            "BEGIN" => self.think(say)?,
            "YXNBEST" => {
                let count = numbers(rest).and_then(|numbers| numbers.first().copied());
                self.think_of(count.filter(|&count| count > 1).map(Ranking::best), say)?;
            }
            "YXSEARCHDEFEND" => self.think_of(Some(Ranking::defences()), say)?,
            "YXSWAP2STEP1" => self.yixin_opening(say)?,
            "YXSWAP2STEP2" => self.yixin_choice(1, say)?,
            "YXSWAP2STEP3" => self.yixin_choice(2, say)?,
            "YXBALANCEONE" => self.balance_by(1, rest, say)?,
            "YXBALANCETWO" => self.balance_by(2, rest, say)?,
            // Only a move lets the board go on. The later steps come with their stones.
            "YXSOOSORVSTEP1" => {
                say(yixin::NO_SOOSYRV);
                self.think_after(&[], say)?;
            }
            _ if word.starts_with(SOOSYRV) => {
                say(yixin::NO_SOOSYRV);
                self.block = Some(Block { command: SOOSYRV.into(), rows: Vec::new() });
            }
            "YXBLOCKRESET" => self.barred.clear(),
            "YXBLOCKPATHRESET" => {}
            "TURN" => {
                self.play(rest)?;
                self.think(say)?;
            }
            "PLAY" => {
                let point = self.play(rest)?;
                say(&write_point(self.size()?, point));
            }
            "TAKEBACK" => {
                self.position()?.take_back(rest)?;
                say("OK");
            }
            _ if BLOCKS.contains(&word.as_str()) || yixin::is_unused_block(&word) => {
                self.block = Some(Block { command: word, rows: Vec::new() });
            }
            "YXSHOWFORBID" => say(&self.forbidden()?),
            "YXHASHCLEAR" => self.engine.clear(),
            "YXSHOWINFO" => {
                self.settings.detail = self.settings.detail.max(1);
                say(&yixin::limits());
            }
            _ => say(&format!("UNKNOWN command {:?}", word.chars().take(40).collect::<String>())),
        }
        Ok(())
    }

    fn finish(&mut self, Block { command, rows }: &Block, say: Say<'_>) -> Done {
        match command.as_str() {
            "SWAP2BOARD" => self.swap2(rows, say),
            SOOSYRV => self.think_after(rows, say),
            "BOARD" => {
                self.position = Some(Position::of_stones(self.size()?, rows, true)?);
                self.think(say)
            }
            "YXBOARD" => {
                self.position = Some(Position::of_stones(self.size()?, rows, false)?);
                Ok(())
            }
            "YXBLOCK" | "YXBLOCKUNDO" => {
                let position = self.position()?;
                let points: Vec<Point> =
                    rows.iter().map(|row| position.point(row)).collect::<Result<_, _>>()?;
                self.barred.retain(|point| !points.contains(point));
                self.barred.extend(points.iter().filter(|_| command == "YXBLOCK"));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn position(&mut self) -> Result<&mut Position, Refusal> {
        self.position.as_mut().ok_or(NOT_STARTED.into())
    }

    pub(super) fn size(&self) -> Result<Size, Refusal> {
        self.position.as_ref().map(Position::size).ok_or(NOT_STARTED.into())
    }

    fn start(&mut self, size: Size, say: Say<'_>) {
        if self.size() != Ok(size) {
            self.barred.clear();
        }
        self.position = Some(Position::new(size));
        self.settings.new_game();
        say("OK");
    }

    fn play(&mut self, text: &str) -> Result<Point, Refusal> {
        let position = self.position()?;
        let point = position.point(text)?;
        position.play(point).map(|()| point)
    }

    pub(super) fn limits(&self) -> Limits {
        self.settings.limits().with_stop(self.stop.clone())
    }

    /// The game that a move is asked for.
    pub(super) fn game(&mut self) -> Result<Game, Refusal> {
        let rule = self.settings.check()?;
        Ok(self.position()?.game(rule))
    }

    pub(super) fn search(
        &mut self,
        ranking: Option<Ranking>,
        limits: &Limits,
        say: Say<'_>,
    ) -> Result<Analysis, Refusal> {
        let started = Instant::now();
        let game = self.game()?;
        if self.memory != self.settings.memory() {
            self.memory = self.settings.memory();
            self.engine = Engine::with_memory(self.memory);
        }
        self.engine.set_threads(self.settings.threads);
        let detail = self.settings.detail;
        let mut report = |lines: &[Analysis]| report(detail, game.size(), lines, say);
        let ranking = ranking.or((!self.barred.is_empty()).then(|| Ranking::best(1)));
        let lines = match &ranking {
            Some(ranking) => {
                self.engine.rank(&game, &ranking.clone().without(&self.barred), limits, &mut report)
            }
            None => Vec::from_iter(
                self.engine.search_with(&game, limits, |found| report(std::slice::from_ref(found))),
            ),
        };
        // A proof can end the search between two iterations.
        if detail >= DETAIL_OF_MOVE {
            report(&lines);
        }
        self.settings.spend(started.elapsed());
        let cause = if ranking.is_some() {
            "every point is taken, forbidden or blocked"
        } else {
            "the board is full"
        };
        lines.into_iter().next().ok_or(cause.into())
    }

    fn think(&mut self, say: Say<'_>) -> Done {
        self.think_of(None, say)
    }

    fn think_after(&mut self, moves: &[String], say: Say<'_>) -> Done {
        self.position = Some(Position::of_moves(self.size()?, moves)?);
        self.think(say)
    }

    fn think_of(&mut self, ranking: Option<Ranking>, say: Say<'_>) -> Done {
        let best = match self.guarded(|this| this.search(ranking, &this.limits(), say)) {
            Ok(found) => found?.best,
            // Most managers take an `ERROR` for a loss, so any move is better.
            Err(failure) => {
                say(&format!("MESSAGE {failure}"));
                move_by_scores(&self.game()?)
                    .filter(|point| !self.barred.contains(point))
                    .ok_or(failure)?
            }
        };
        self.answer(&[best], say)
    }

    /// Plays these points, and names them.
    pub(super) fn answer(&mut self, points: &[Point], say: Say<'_>) -> Done {
        let position = self.position()?;
        points.iter().try_for_each(|&point| position.play(point))?;
        say(&write_points(position.size(), points));
        Ok(())
    }

    fn forbidden(&mut self) -> Result<String, Refusal> {
        let rule = self.settings.rule()?;
        let game = self.position()?.game(rule);
        let fouls = game.fouls().filter(|_| game.to_move() == Stone::X);
        let places = fouls.filter_map(|(point, _)| game.size().xy_of(point));
        Ok(format!("FORBID {}.", places.map(|(x, y)| format!("{x:02}{y:02}")).collect::<String>()))
    }
}

impl Default for Brain {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Brain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Brain").field("engine", &self.engine).finish_non_exhaustive()
    }
}

/// Tells the manager how a search stands.
fn report(detail: u64, size: Size, lines: &[Analysis], say: Say<'_>) {
    let Some(Analysis { best, depth, eval, nodes, line, .. }) = lines.first() else { return };
    if detail > 0 {
        say(&format!(
            "MESSAGE depth {depth} eval {eval} nodes {nodes} line {}",
            write_points(size, line)
        ));
    }
    if detail >= DETAIL_OF_MOVE {
        say(&yixin::considered(size, *best));
    }
    if detail >= DETAIL_OF_LINES {
        yixin::lines(size, lines, say);
    }
}

/// Whether a word starts a command, rather than a point or a file's name.
fn is_command(word: &str) -> bool {
    const PLAIN: [&str; 9] =
        ["ABOUT", "BEGIN", "INFO", "PLAY", "RECTSTART", "RESTART", "START", "TAKEBACK", "TURN"];
    word.starts_with("YX") && !word.contains('.') || PLAIN.contains(&word) || BLOCKS.contains(&word)
}

fn side(text: &str) -> Result<Size, Refusal> {
    let side = match numbers(text).as_deref() {
        Some(&[side]) => side,
        Some(&[width, height]) if width == height => width,
        Some(&[_, _]) => return Err("only square boards are supported".into()),
        _ => return Err(format!("expected a board side, found {text:?}")),
    };
    Size::new(side).map_err(|error| error.to_string())
}
