//! The protocol's commands.

use crate::input::Line;
use crate::settings::Settings;
use crate::swap2;
use anyhow::{Context, Result, bail, ensure};
use rookfive::engine::{Analysis, Engine};
use rookfive::gomoku::{Board, Game, Point, Size, Stone};
use std::sync::mpsc::Receiver;
use std::time::Instant;

const ABOUT: &str = concat!(
    "name=\"rookfive\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\", author=\"The rookfive developers\", country=\"-\""
);

/// What a command answers, if anything.
type Reply = Result<Option<String>>;

pub struct Brain {
    input: Receiver<Line>,
    settings: Settings,
    /// The engine, and the memory that it was given.
    engine: (Engine, usize),
    /// `None` before `START`.
    board: Option<Board>,
    turn: Stone,
}

impl Brain {
    pub fn new(input: Receiver<Line>) -> Self {
        Self {
            input,
            settings: Settings::default(),
            engine: (Engine::with_memory(0), 0),
            board: None,
            turn: Stone::X,
        }
    }

    /// Carries out the next command; `None` when there are no more.
    pub fn next_reply(&mut self) -> Option<Reply> {
        let line = self.input.recv().ok()?;
        let arguments = line.arguments.as_str();
        Some(match line.command.as_str() {
            "START" | "RECTSTART" => side(arguments).and_then(|size| self.start(size)),
            "RESTART" => self.size().and_then(|size| self.start(size)),
            "BEGIN" | "YXNBEST" => self.think(&line),
            "TURN" => self
                .settings
                .check()
                .and_then(|()| self.settings.rule())
                .and_then(|_| self.place(arguments))
                .and_then(|_| self.think(&line)),
            "PLAY" => self.place(arguments).map(|point| Some(self.name(point))),
            "TAKEBACK" => self.take_back(arguments),
            "BOARD" => self
                .block()
                .map(|(rows, done)| self.set_board(&rows, true).and_then(|_| self.think(&done)))?,
            "YXBOARD" => self.block().map(|(rows, _)| self.set_board(&rows, false))?,
            "SWAP2BOARD" => self.block().map(|(rows, done)| self.swap2(&rows, &done))?,
            "YXSHOWFORBID" => self.forbidden(),
            "ABOUT" => Ok(Some(ABOUT.into())),
            other => Ok(self.configure(other, arguments)),
        })
    }

    /// The commands that answer nothing, and any that is unknown.
    fn configure(&mut self, command: &str, arguments: &str) -> Option<String> {
        match command {
            "INFO" => self.settings.set(arguments),
            "YXHASHCLEAR" => self.engine.0.clear(),
            "YXSHOWINFO" => self.settings.verbose = true,
            _ => {
                return Some(format!(
                    "UNKNOWN command {:?}",
                    command.chars().take(40).collect::<String>()
                ));
            }
        }
        None
    }

    /// The lines up to `DONE`, and that line.
    fn block(&self) -> Option<(Vec<String>, Line)> {
        let mut rows = Vec::new();
        loop {
            let line = self.input.recv().ok()?;
            if line.command == "DONE" {
                return Some((rows, line));
            }
            // More rows than any board has points are already an error.
            rows.extend(
                (rows.len() < 1000).then(|| format!("{} {}", line.command, line.arguments)),
            );
        }
    }

    fn size(&self) -> Result<Size> {
        self.board.as_ref().map(Board::size).context("START must come first")
    }

    fn start(&mut self, size: Size) -> Reply {
        if self.board.replace(Board::new(size)).is_some() {
            self.settings.new_game();
        }
        self.turn = Stone::X;
        Ok(Some("OK".into()))
    }

    /// Reads `x,y` and `extra` more numbers.
    fn point(&self, text: &str, extra: usize) -> Result<(Point, Vec<usize>)> {
        let (size, text) = (self.size()?, text.trim());
        let numbers = numbers(text).filter(|numbers| numbers.len() == 2 + extra);
        let numbers = numbers
            .with_context(|| format!("expected {}, found {text:?}", ["x,y", "x,y,field"][extra]))?;
        let point = size
            .point_at_xy(numbers[0], numbers[1])
            .with_context(|| format!("{text} is off the {size} board"))?;
        Ok((point, numbers[2..].to_vec()))
    }

    fn name(&self, point: Point) -> String {
        self.size()
            .ok()
            .and_then(|size| size.xy_of(point))
            .map_or(String::new(), |(x, y)| format!("{x},{y}"))
    }

    fn put(&mut self, point: Point) -> Result<()> {
        let name = self.name(point);
        let board = self.board.as_mut().context("START must come first")?;
        board
            .place(point, self.turn)
            .ok()
            .with_context(|| format!("{name} is already occupied"))?;
        self.turn = !self.turn;
        Ok(())
    }

    fn place(&mut self, text: &str) -> Result<Point> {
        let (point, _) = self.point(text, 0)?;
        self.put(point).map(|()| point)
    }

    fn take_back(&mut self, text: &str) -> Reply {
        let (point, _) = self.point(text, 0)?;
        let board = self.board.as_mut().context("START must come first")?;
        let stone = board.remove(point).with_context(|| format!("there is no stone at {text}"))?;
        let lead = board.count(Stone::X).wrapping_sub(board.count(Stone::O));
        self.turn = if lead <= 1 { board.implied_turn() } else { stone };
        Ok(Some("OK".into()))
    }

    /// Replaces the position. Fields say whose a stone is, not its colour, which the counts or the order give.
    fn set_board(&mut self, rows: &[String], on_move: bool) -> Reply {
        let (mut board, mut stones) = (Board::new(self.size()?), Vec::new());
        for row in rows {
            let (point, field) = self.point(row, 1)?;
            ensure!(
                matches!(field[0], 1 | 2),
                "the field in {} must be 1 or 2; continuous games are not supported",
                row.trim()
            );
            stones.push((point, field[0] == 1));
        }
        let own = stones.iter().filter(|stone| stone.1).count();
        let own_is_black = match (stones.len() - own).checked_sub(own) {
            Some(lead @ (0 | 1)) if on_move => lead == 0,
            _ => stones.first().is_none_or(|stone| stone.1),
        };
        let color = |is_own: bool| if is_own == own_is_black { Stone::X } else { Stone::O };
        for (point, is_own) in stones {
            board
                .place(point, color(is_own))
                .ok()
                .with_context(|| format!("{} is given twice", self.name(point)))?;
        }
        self.turn = if on_move { color(true) } else { board.implied_turn() };
        self.board = Some(board);
        Ok(None)
    }

    fn game(&self) -> Result<Game> {
        Ok(Game::from_board(
            self.board.as_ref().context("START must come first")?,
            self.turn,
            self.settings.rule()?,
        ))
    }

    fn search(&mut self, line: &Line) -> Result<Analysis> {
        self.settings.check()?;
        let (started, game, size) = (Instant::now(), self.game()?, self.size()?);
        if self.engine.1 != self.settings.memory() {
            self.engine = (Engine::with_memory(self.settings.memory()), self.settings.memory());
        }
        self.engine.0.set_threads(self.settings.threads);
        let report = |found: &Analysis| {
            if self.settings.verbose {
                let line: String = found
                    .line
                    .iter()
                    .filter_map(|&point| size.xy_of(point))
                    .map(|(x, y)| format!(" {x},{y}"))
                    .collect();
                crate::say(&format!(
                    "MESSAGE depth {} eval {} nodes {} line{line}",
                    found.depth, found.eval, found.nodes
                ));
            }
        };
        let found = self.engine.0.search_with(
            &game,
            &self.settings.limits().with_stop(line.stop.clone()),
            report,
        );
        self.settings.spend(started.elapsed());
        found.context("the board is full")
    }

    fn think(&mut self, line: &Line) -> Reply {
        let best = self.search(line)?.best;
        self.put(best).map(|()| Some(self.name(best)))
    }

    fn swap2(&mut self, rows: &[String], done: &Line) -> Reply {
        ensure!(
            matches!(rows.len(), 0 | 3 | 5),
            "SWAP2BOARD takes 0, 3 or 5 stones, not {}",
            rows.len()
        );
        let mut game = Game::new(self.size()?, self.settings.rule()?);
        for row in rows {
            game.replay(self.point(row, 0)?.0)
                .ok()
                .with_context(|| format!("{} is given twice", row.trim()))?;
        }
        (self.board, self.turn) = (Some(game.board().clone()), game.to_move());
        let points = if rows.is_empty() {
            swap2::opening(&game, self.settings.time(), &done.stop)
        } else {
            match self.search(done)? {
                found if found.eval < 0 => return Ok(Some("SWAP".into())),
                found => vec![found.best],
            }
        };
        points.iter().try_for_each(|&point| self.put(point))?;
        Ok(Some(points.iter().map(|&point| self.name(point)).collect::<Vec<_>>().join(" ")))
    }

    fn forbidden(&self) -> Reply {
        let game = self.game()?;
        let points = game
            .fouls()
            .filter(|_| game.to_move() == Stone::X)
            .filter_map(|(point, _)| game.size().xy_of(point));
        Ok(Some(format!(
            "FORBID {}.",
            points.map(|(x, y)| format!("{x:02}{y:02}")).collect::<String>()
        )))
    }
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split([',', ' ', '\t'])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

fn side(text: &str) -> Result<Size> {
    match numbers(text).as_deref() {
        Some(&[side]) => Ok(Size::new(side)?),
        Some(&[width, height]) if width == height => Ok(Size::new(width)?),
        Some(&[_, _]) => bail!("only square boards are supported"),
        _ => bail!("expected a board side, found {text:?}"),
    }
}
