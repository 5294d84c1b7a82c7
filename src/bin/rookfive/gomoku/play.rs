//! `rookfive gomoku play`.

use super::best::{level, worth};
use super::input::{self, Choice, Loaded};
use super::prompt::Prompt;
use super::saver::Saver;
use super::source::Source;
use super::{saving, seats, seed};
use crate::files;
use crate::output::{self, BOLD, Format, spaced};
use anyhow::{Context, Result, bail, ensure};
use rookfive::draw::{GomokuDiagram, Picture, printable};
use rookfive::engine::{Engine, Level, Limits};
use rookfive::gomoku::record::{self, GameResult, Loss, Record, SaveError, WonBy};
use rookfive::gomoku::{Board, Game, Point, Rule, Stone};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

const HELP: &str =
    "Type a point such as h8, or: hint, undo, redo, level N, save FILE, resign, help, quit.";
const DEFAULT_LEVEL: Level = Level::new(3).unwrap();
const HINT_TIME: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Arguments {
    /// A game to go on with, under the rule that it names
    input: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// The engine's strength, from 1 (scores alone, no search) to 6 (two seconds a move) [default: the saved game's, or 3]
    #[arg(long, value_parser = level)]
    level: Option<Level>,
    /// Decides among the engine's moves of about equal worth [default: another each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Your stones [default: yours in the saved game, or whoever is to move]
    #[arg(long = "as", value_name = "X|O", value_parser = input::stone)]
    side: Option<Stone>,
    /// Where the game is saved after every move [default: the first free game-N.sgf]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "save")]
    force: bool,
}

struct Table {
    /// The game so far, which always names its rule.
    record: Record,
    /// The records that `undo` has left, the latest last.
    undone: Vec<Record>,
    engine: Engine,
    level: Level,
    seed: u64,
    human: Stone,
    /// The players' names, as the input had them.
    earlier_names: [Option<String>; 2],
    saver: Saver,
    /// Whether this game is in the saver's file.
    saved: bool,
}

/// What follows from a command.
enum Effect {
    Say(String),
    Moved,
    Leave,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        ensure!(format == Format::Text, "`play` is a dialogue, and has only --format text");
        let path = self.save.clone().map_or_else(|| files::unused_name("game", "sgf"), Ok)?;
        let saved_as = record::Format::of_path(&path)?;
        let mut record = self.start(&path, saved_as)?;
        let saver = Saver::new(&path, self.force)?;
        let rule = self.choice.setting.rule_for(&record)?;
        record.set_rule(rule);
        let game = &record.game(rule);
        check_holds(&record, &path)?;

        let engine = seats::engine_in(&record.names());
        let human = self.side.or(engine.map(|(stone, _)| !stone)).unwrap_or(game.to_move());
        let level = self.level.or(engine.map(|(_, level)| level)).unwrap_or(DEFAULT_LEVEL);
        output::text(format!(
            "{BOLD}{}{BOLD:#}. You are {human}, against level {level}.\n{HELP}\n",
            input::setting(game)
        ))?;
        let table = Table {
            earlier_names: record.names(),
            record,
            undone: Vec::new(),
            engine: Engine::new(),
            level,
            seed: self.seed.unwrap_or_else(|| seed::draw().into()),
            human,
            saver,
            saved: false,
        };
        table.run()
    }

    /// The game to go on with, or an empty one.
    fn start(&self, path: &Path, saved_as: record::Format) -> Result<Record> {
        let setting = self.choice.setting;
        let Some(input) = &self.input else {
            return Ok(Record::new(
                Board::new(setting.size()),
                self.choice.to_move.unwrap_or(Stone::X),
            ));
        };
        let Loaded { record, has_more, .. } = self.choice.load(Source(input))?;
        let record = self.choice.turned(record);
        if files::is_same(input, path) {
            let check = || {
                ensure!(!Source(path).has_several(setting), SaveError::OtherGames);
                let mut losses = record.losses(saved_as);
                // New names would replace the codes at the end of a .psq.
                losses.extend(record.losses(record::Format::Sgf));
                losses.retain(|&loss| loss != Loss::Times || saved_as != record::Format::Psq);
                losses.retain(|&loss| loss != Loss::Names || saved_as == record::Format::Psq);
                losses.dedup();
                Ok(record.check_replacing(&losses)?)
            };
            check().with_context(|| format!("cannot write {}", path.display()))?;
        } else if has_more {
            output::warn("this is the first of several games; --game N takes another");
        }
        Ok(record)
    }
}

/// Refuses a name whose format would not give the same game back.
fn check_holds(record: &Record, path: &Path) -> Result<()> {
    let format = record::Format::of_path(path)?;
    let check = || {
        record.to_bytes(format)?;
        let mut lost = record.losses(format);
        // A file that names no rule is read as freestyle.
        let is_usual = record.rule() == Some(Rule::default());
        lost.retain(|&loss| loss == Loss::Size || loss == Loss::Rule && !is_usual);
        ensure!(lost.is_empty(), "it cannot hold {}; end the name in .sgf", Loss::listed(&lost));
        Ok(())
    };
    check().with_context(|| format!("cannot write {}", path.display()))
}

impl Table {
    fn game(&self) -> Game {
        self.record.game(self.record.rule().unwrap_or_default())
    }

    /// Plays a move, which takes a resignation back and leaves nothing to redo.
    fn play(&mut self, point: Point) -> Result<()> {
        self.game().play(point)?;
        if matches!(self.record.stated_result(), Some(GameResult::Win(_, WonBy::Resignation))) {
            self.record.set_result(None);
        }
        self.undone.clear();
        Ok(self.record.push(point)?)
    }

    fn run(mut self) -> Result<()> {
        let mut prompt = Prompt::new()?;
        self.answer()?;
        while let Some(line) = prompt.read()? {
            let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
            match self.obey(&word.to_ascii_lowercase(), rest.trim()) {
                Ok(Effect::Say(message)) => output::text(printable(&message) + "\n")?,
                Ok(Effect::Moved) => {
                    self.keep();
                    self.answer()?;
                }
                Ok(Effect::Leave) => break,
                Err(error) => output::text(printable(&format!("{error:#}")) + "\n")?,
            }
        }
        output::text("\n")?;
        if self.saved {
            output::text(format!(
                "The game is saved. To go on: rookfive gomoku play {}\n",
                printable(&shlex::try_quote(&self.saver.path().to_string_lossy())?)
            ))?;
        }
        Ok(())
    }

    fn obey(&mut self, word: &str, rest: &str) -> Result<Effect> {
        match word {
            "" | "help" | "?" => return Ok(Effect::Say(HELP.into())),
            "quit" | "exit" | "q" => return Ok(Effect::Leave),
            "resign" => return self.resign(),
            "hint" => {
                ensure!(self.game().outcome().is_none(), "the game is over");
                let found = self.engine.search(&self.game(), &Limits::new().with_time(HINT_TIME));
                let found = found.context("the board is full")?;
                return Ok(Effect::Say(format!("Hint: {} ({})", found.best, worth(&found))));
            }
            "level" => {
                self.level = level(rest)?;
                return Ok(Effect::Say(format!("Level {}.", self.level)));
            }
            "save" => {
                let path = if rest.is_empty() { self.saver.path().to_owned() } else { rest.into() };
                ensure!(
                    path == self.saver.path() || !path.exists(),
                    "{rest} exists; choose another name"
                );
                self.save(&path)?;
                self.warn_of_losses(&path)?;
                return Ok(Effect::Say(format!("Saved to {}.", path.display())));
            }
            "undo" => {
                let before = self.record.clone();
                self.record.take_back(self.human).context("you have no move to take back")?;
                self.undone.push(before);
            }
            "redo" => self.record = self.undone.pop().context("there is no move to play again")?,
            _ => {
                let Ok(point) = format!("{word}{rest}").parse::<Point>() else {
                    bail!("{word:?} is no point and no command. {HELP}")
                };
                if let Some(foul) = self.game().foul(point).filter(|_| self.human == Stone::X) {
                    bail!("{point} is forbidden: {foul}");
                }
                self.play(point)?;
            }
        }
        Ok(Effect::Moved)
    }

    fn resign(&mut self) -> Result<Effect> {
        if self.game().outcome().is_none() {
            self.record.set_result(Some(GameResult::Win(!self.human, WonBy::Resignation)));
            self.keep();
            output::text(format!("You resign, and {} wins.\n", !self.human))?;
        }
        Ok(Effect::Leave)
    }

    /// Lets the engine move if it is its turn, and draws the board.
    fn answer(&mut self) -> Result<()> {
        let mut news = String::new();
        if self.game().outcome().is_none() && self.game().to_move() != self.human {
            let game = self.game();
            let point = self.level.choose_by_seed(&mut self.engine, &game, self.seed);
            let point = point.context("the board is full")?;
            self.play(point)?;
            self.keep();
            news = format!("The engine plays {point}. ");
        }
        let next =
            if self.game().outcome().is_some() { ". You can undo, save or quit" } else { "" };
        output::text(format!(
            "\n{}{news}{BOLD}{}{BOLD:#}{next}.\n",
            GomokuDiagram::new(&self.game()).colored_text(),
            input::state(&self.game())
        ))
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        check_holds(&self.record, path)?;
        self.record.set_names(seats::names(&self.earlier_names, self.human, self.level));
        let bytes = self.record.to_bytes_with_names(record::Format::of_path(path)?)?;
        if path != self.saver.path() {
            return files::write(path, bytes, false);
        }
        self.saver.replace(&bytes)?;
        self.saved = true;
        Ok(())
    }

    /// Warns of what a file lacks, other than what reading it assumes or playing on makes up.
    fn warn_of_losses(&self, path: &Path) -> Result<()> {
        let format = record::Format::of_path(path)?;
        let mut losses = BTreeSet::from_iter(self.record.losses(format));
        losses.retain(|loss| match loss {
            Loss::Rule => false,
            Loss::Names => format == record::Format::Psq && self.earlier_names != [None, None],
            _ => true,
        });
        saving::describe(&losses, format).into_iter().for_each(output::warn);
        Ok(())
    }

    /// Saves after every change, so that no interruption loses the game.
    fn keep(&mut self) {
        let path = self.saver.path().to_owned();
        let is_first = !self.saved;
        let kept = self.save(&path).and_then(|()| {
            if is_first {
                output::remark(
                    output::GOOD,
                    "saving",
                    &format!("every move goes to {}", path.display()),
                );
                self.warn_of_losses(&path)?;
            }
            Ok(())
        });
        if let Err(error) = kept {
            output::warn(format!("{error:#}. The moves so far: {}", spaced(self.record.moves())));
        }
    }
}
