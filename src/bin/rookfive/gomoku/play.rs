//! `rookfive gomoku play`.

use super::best::worth;
use super::convert::format_of;
use super::input::{self, Choice, Source};
use crate::files;
use crate::output::{self, BOLD, Format, spaced};
use anyhow::{Context, Result, bail, ensure};
use rookfive::draw::{GomokuDiagram, Picture, printable};
use rookfive::engine::{Engine, Level, Limits};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Board, Game, Point, Stone};
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

const HELP: &str = "Type a point such as h8, or: hint, undo, level N, save FILE, help, quit.";
const HINT_TIME: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Arguments {
    /// A game to go on with, under the rule that it names
    input: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// The engine's strength, from 1 (scores alone, no search) to 6 (two seconds a move)
    #[arg(long, default_value = "3", value_parser = level)]
    level: Level,
    /// Your stones [default: whoever is to move]
    #[arg(long = "as", value_name = "X|O", value_parser = input::stone)]
    side: Option<Stone>,
    /// Where the game is saved after every move [default: the first free game-N.sgf]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "save")]
    force: bool,
}

fn level(text: &str) -> Result<Level> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .with_context(|| format!("the levels are 1 to {}", Level::MAX))
}

struct Table {
    game: Game,
    engine: Engine,
    level: Level,
    human: Stone,
    path: PathBuf,
    /// Whether the file at `path` may be replaced, and whether this game is in it.
    replace: bool,
    saved: bool,
}

impl Arguments {
    pub fn run(mut self, format: Format) -> Result<()> {
        ensure!(format == Format::Text, "`play` is a dialogue, and has only --format text");
        let record = match &self.input {
            Some(path) => self.choice.load(Source(path))?.record,
            None => Record::new(Board::new(self.choice.setting.size), Stone::X),
        };
        self.choice.setting.rule = self.choice.setting.rule.or(record.rule);
        let game = self.choice.position(record).game;
        let path = self.save.map_or_else(|| files::unused_name("game"), Ok)?;
        ensure!(
            self.force || !path.exists(),
            "{} exists; choose another name, or pass --force",
            path.display()
        );
        let human = self.side.unwrap_or(game.to_move());
        output::text(format!(
            "{BOLD}{}{BOLD:#}. You are {human}, against level {}.\n{HELP}\n",
            input::setting(&game),
            self.level
        ))?;
        Table {
            game,
            engine: Engine::new(),
            level: self.level,
            human,
            path,
            replace: self.force,
            saved: false,
        }
        .run()
    }
}

impl Table {
    fn run(mut self) -> Result<()> {
        self.answer()?;
        loop {
            output::text("> ")?;
            let mut line = Vec::new();
            let ended = io::stdin().lock().take(4096).read_until(b'\n', &mut line)? == 0;
            let line = String::from_utf8_lossy(&line);
            let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
            if ended
                || ["quit", "exit", "q", "resign"].contains(&word.to_ascii_lowercase().as_str())
            {
                let path = printable(&self.path.display().to_string());
                return output::text(if self.saved {
                    format!("\nThe game is saved. To go on: rookfive gomoku play {path}\n")
                } else {
                    "\n".into()
                });
            }
            match self.obey(&word.to_ascii_lowercase(), rest.trim()) {
                Ok(Some(message)) => output::text(printable(&message) + "\n")?,
                Ok(None) => self.answer()?,
                Err(error) => output::text(printable(&format!("{error:#}")) + "\n")?,
            }
        }
    }

    /// Carries out a command. It either has something to say, or has changed the position.
    fn obey(&mut self, word: &str, rest: &str) -> Result<Option<String>> {
        match word {
            "" | "help" | "?" => return Ok(Some(HELP.into())),
            "hint" => {
                ensure!(self.game.outcome().is_none(), "the game is over");
                let found = self
                    .engine
                    .search(&self.game, &Limits::new().with_time(HINT_TIME))
                    .context("the board is full")?;
                return Ok(Some(format!("Hint: {} ({})", found.best, worth(&found))));
            }
            "level" => {
                self.level = level(rest)?;
                return Ok(Some(format!("Level {}.", self.level)));
            }
            "save" => {
                let path = if rest.is_empty() { self.path.clone() } else { rest.into() };
                ensure!(path == self.path || !path.exists(), "{rest} exists; choose another name");
                self.save(&path)?;
                return Ok(Some(format!("Saved to {}.", path.display())));
            }
            "undo" => {
                let own_last = self
                    .game
                    .moves()
                    .iter()
                    .rposition(|&point| self.game.board().get(point) == Some(self.human));
                let kept = own_last.context("you have no move to take back")?;
                while self.game.moves().len() > kept && self.game.undo().is_some() {}
            }
            _ => {
                let Ok(point) = format!("{word}{rest}").parse::<Point>() else {
                    bail!("{word:?} is no point and no command. {HELP}")
                };
                if let Some(foul) = self.game.foul(point).filter(|_| self.human == Stone::X) {
                    bail!("{point} is forbidden: {foul}");
                }
                self.game.play(point)?;
            }
        }
        self.keep();
        Ok(None)
    }

    /// Lets the engine move if it is its turn, and draws the board.
    fn answer(&mut self) -> Result<()> {
        let mut news = String::new();
        if self.game.outcome().is_none() && self.game.to_move() != self.human {
            let point =
                self.level.choose(&mut self.engine, &self.game).context("the board is full")?;
            self.game.play(point)?;
            self.keep();
            news = format!("The engine plays {point}. ");
        }
        let next = if self.game.outcome().is_some() { ". You can undo, save or quit" } else { "" };
        output::text(format!(
            "\n{}{news}{BOLD}{}{BOLD:#}{next}.\n",
            GomokuDiagram::new(&self.game).colored_text(),
            input::state(&self.game)
        ))
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        let mut record = Record::from(&self.game);
        record.names = Stone::ALL.map(|stone| {
            Some(if stone == self.human {
                "Player".into()
            } else {
                format!("rookfive level {}", self.level)
            })
        });
        let own = path == self.path;
        files::write(path, &record.write(format_of(path))?, own && self.replace)?;
        self.replace |= own;
        self.saved |= own;
        Ok(())
    }

    /// Saves after every change, so that no interruption loses the game.
    fn keep(&mut self) {
        let first = !self.saved;
        match self.save(&self.path.clone()) {
            Ok(()) if first => output::remark(
                output::GOOD,
                "saving",
                &format!("every move goes to {}", self.path.display()),
            ),
            Ok(()) => {}
            Err(error) => {
                output::warn(format!("{error:#}. The moves so far: {}", spaced(self.game.moves())))
            }
        }
    }
}
