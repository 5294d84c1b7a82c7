//! From `INPUT` and its flags to a position.

use crate::{files, output};
use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rookfive::gomoku::record::{ReadError, Reader, Record};
use rookfive::gomoku::{Game, Outcome, Point, Rule, Size, Stone};
use std::io::{Cursor, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// The board and the rule.
#[derive(Clone, Copy, clap::Args)]
pub struct Setting {
    /// The board's side, where the input has none
    #[arg(long, value_name = "N", default_value = "15", value_parser = size)]
    pub size: Size,
    /// The rule in force [default: freestyle]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name())).try_map(|name| name.parse::<Rule>()))]
    pub rule: Option<Rule>,
}

/// Which position of an input is meant.
#[derive(Clone, Copy, clap::Args)]
pub struct Choice {
    #[command(flatten)]
    pub setting: Setting,
    /// Take the position after this many moves
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    /// Take this game of a collection or an opening list, from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,
    /// Whose turn it is, X or O, if not as the input implies
    #[arg(long, value_name = "X|O", value_parser = stone)]
    pub to_move: Option<Stone>,
}

#[derive(clap::Args)]
pub struct Input {
    /// A file (.psq, SGF, .rif, moves, openings or a diagram), - for standard input, or the moves themselves
    #[arg(value_name = "INPUT", required = true)]
    pub words: Vec<PathBuf>,
    #[command(flatten)]
    pub choice: Choice,
}

fn size(text: &str) -> Result<Size> {
    Ok(Size::new(text.parse()?)?)
}

pub fn stone(text: &str) -> Result<Stone> {
    Ok(match text.to_ascii_lowercase().as_str() {
        "x" | "black" => Stone::X,
        "o" | "white" => Stone::O,
        _ => bail!("the players are X and O"),
    })
}

/// Where games come from.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a Path);

impl Source<'_> {
    /// The argument itself, unless it is a file or looks like the name of one.
    fn inline(self) -> Option<String> {
        let text = self.0.to_str()?;
        let extension = self.0.extension().and_then(|extension| extension.to_str());
        let has_extension = extension.is_some_and(|word| {
            word.chars().all(|c| c.is_ascii_alphabetic())
                && word.chars().any(|c| !"xonXON".contains(c))
        });
        let is_name = !text.contains(['\n', '[', '<'])
            && (has_extension || text.contains(['/', '\\']) && !text.contains("1/2"));
        (text != "-" && !is_name && !self.0.exists())
            .then(|| if text.trim().is_empty() { "-".into() } else { text.into() })
    }

    pub fn name(self) -> String {
        if self.inline().is_some() {
            "INPUT (no such file, so read as text)".into()
        } else {
            files::name(self.0)
        }
    }

    /// The games with their numbers, or only the wanted one.
    pub fn games(
        self,
        size: Size,
        wanted: Option<NonZeroUsize>,
    ) -> Box<dyn Iterator<Item = (usize, Result<Record>)> + Send> {
        let open = || -> Result<Reader<'static>> {
            let input: Box<dyn Read + Send> = match self.inline() {
                Some(text) => Box::new(Cursor::new(text)),
                None => files::open(self.0)?,
            };
            Ok(Reader::new(input, size)?)
        };
        match (open(), wanted) {
            (Ok(reader), None) => Box::new((1..).zip(reader.map(|game| Ok(game?)))),
            (reader, wanted) => {
                let number = wanted.map_or(1, NonZeroUsize::get);
                Box::new(std::iter::once((number, reader.and_then(|reader| nth(reader, number)))))
            }
        }
    }
}

fn nth(reader: Reader<'_>, number: usize) -> Result<Record> {
    match (1..).zip(reader).take(number).last() {
        Some((count, game)) if count == number => Ok(game?),
        Some((count, Err(error))) => {
            bail!("there is no game {number}, and game {count}, the last, is faulty: {error}")
        }
        Some((count, _)) => bail!("there is no game {number}; the last is game {count}"),
        None => Err(ReadError::Empty.into()),
    }
}

impl Choice {
    /// Cuts a record to the chosen ply.
    pub fn cut(&self, mut record: Record) -> Result<Record> {
        if let Some(ply) = self.ply {
            ensure!(
                ply <= record.moves().len(),
                "--ply {ply} is past the end; the game has {} moves",
                record.moves().len()
            );
            record.truncate(ply);
        }
        Ok(record)
    }

    pub fn load(&self, source: Source<'_>) -> Result<Loaded> {
        let (_, record) = source
            .games(self.setting.size, self.game.or(Some(NonZeroUsize::MIN)))
            .next()
            .context("the input holds no game")?;
        let record = record.and_then(|record| self.cut(record)).with_context(|| source.name())?;
        record
            .warnings
            .iter()
            .for_each(|warning| output::warn(format!("{}: {warning}", source.name())));
        Ok(self.position(record))
    }

    pub fn position(&self, record: Record) -> Loaded {
        let rule = self.setting.rule.unwrap_or_default();
        let game = match self.to_move.filter(|&turn| turn != record.to_move()) {
            Some(turn) => Game::from_board(record.board(), turn, rule),
            None => record.game(rule),
        };
        Loaded { record, game }
    }
}

impl Input {
    /// The one input, with moves that were typed as separate arguments joined up.
    pub fn single(&self) -> Option<PathBuf> {
        let is_move = |word: &PathBuf| Source(word).inline().is_some_and(|text| text.len() <= 5);
        match &self.words[..] {
            [word] => Some(word.clone()),
            words => words
                .iter()
                .all(is_move)
                .then(|| output::spaced(words.iter().map(|word| word.display())).into()),
        }
    }

    /// For commands that no rule affects.
    pub fn load_quietly(&self) -> Result<Loaded> {
        self.choice.load(Source(&self.single().context("this command takes one INPUT")?))
    }

    pub fn load(&self) -> Result<Loaded> {
        let loaded = self.load_quietly()?;
        if let Some(named) = loaded
            .record
            .rule
            .filter(|&named| self.choice.setting.rule.is_none() && named != loaded.game.rule())
        {
            output::warn(format!(
                "the file names {named}, but the rule in force is {}; pass --rule {named} to use it",
                loaded.game.rule()
            ));
        }
        Ok(loaded)
    }
}

pub struct Loaded {
    pub record: Record,
    pub game: Game,
}

/// Such as `15x15, renju rule`.
pub fn setting(game: &Game) -> String {
    format!("{}, {} rule", game.size(), game.rule())
}

/// Whose turn it is, or how the game ended.
pub fn state(game: &Game) -> String {
    let at = game
        .ended_at()
        .and_then(|played| Some((played, game.moves().get(played.checked_sub(1)?)?)));
    let when = at.map_or(String::new(), |(played, point): (usize, &Point)| {
        format!(" at move {played}, {point}")
    });
    match game.outcome() {
        None => format!("{} to move", game.to_move()),
        Some(Outcome::Five(stone)) => format!("{stone} wins{when}"),
        Some(Outcome::Foul(foul)) => format!("O wins by X's forbidden {foul}{when}"),
        Some(_) => "Draw: the board is full".into(),
    }
}

/// Refuses a position where there is nothing left to search.
pub fn ensure_open(game: &Game) -> Result<()> {
    let hint = game
        .ended_at()
        .filter(|&played| played > 0)
        .map_or(String::new(), |played| format!("; pass --ply {} or less", played - 1));
    ensure!(
        game.outcome().is_none(),
        "the game is over under the {} rule ({}){hint}",
        game.rule(),
        state(game)
    );
    Ok(())
}

/// The board's rows, top row first.
pub fn rows(game: &Game) -> Vec<String> {
    game.board().to_string().lines().map(String::from).collect()
}
