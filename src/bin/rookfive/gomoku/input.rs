//! From `INPUT` and its flags to a position.

use super::setting::Setting;
use super::source::Source;
use crate::files::Inputs;
use crate::output;
use anyhow::{Context, Result, bail, ensure};
use rookfive::gomoku::record::{self, Record};
use rookfive::gomoku::{Game, Outcome, Point, Stone};
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// Which position of an input is meant.
#[derive(Clone, Default, clap::Args)]
pub struct Choice {
    #[command(flatten)]
    pub setting: Setting,
    /// Take the position after this many moves, passes included
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    /// Take this game of a collection or an opening list, from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,
    /// At each branching in turn, take this branch, from 1, as in 2,1
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    pub variation: Vec<NonZeroUsize>,
    /// Take the moves as set-up stones, so that their order cannot end the game
    #[arg(long)]
    pub set_up: bool,
    /// Whose turn it is, X or O, if not as the input implies
    #[arg(long, value_name = "X|O", value_parser = stone)]
    pub to_move: Option<Stone>,
}

#[derive(clap::Args)]
pub struct Input {
    /// A file (SGF, .lib, .psq, .rif, .sav, moves, openings or a diagram), - for standard input, or the moves themselves
    #[arg(value_name = "INPUT", required = true)]
    pub words: Vec<PathBuf>,
    #[command(flatten)]
    pub choice: Choice,
}

pub fn stone(text: &str) -> Result<Stone> {
    Ok(match text.to_ascii_lowercase().as_str() {
        "x" | "black" => Stone::X,
        "o" | "white" => Stone::O,
        _ => bail!("the players are X and O"),
    })
}

impl Choice {
    /// Takes a record to the chosen variation and ply.
    pub fn apply(&self, record: Record) -> Result<Record> {
        let branches: Vec<usize> = self.variation.iter().map(|branch| branch.get() - 1).collect();
        let mut record = record.with_variation(&branches)?;
        if let Some(ply) = self.ply {
            let moves = record.plies_before()[record.moves().len()];
            ensure!(ply <= moves, "--ply {ply} is past the end; the game has {moves} moves");
            record.truncate(ply);
        }
        if self.set_up {
            record.set_up(self.to_move.unwrap_or(record.to_move()));
        }
        Ok(record)
    }

    /// The record with the chosen player to move, at the cost of its move order if that is the other player.
    pub fn turned(&self, mut record: Record) -> Record {
        if let Some(turn) = self.to_move.filter(|&turn| turn != record.to_move()) {
            record.set_up(turn);
        }
        record
    }

    /// Reads the chosen game, and prints its warnings.
    pub fn load(&self, source: Source<'_>) -> Result<Loaded> {
        let mut games = source.games(self.setting, self.game);
        let (_, record) =
            games.next().with_context(|| format!("{}: the input holds no game", source.name()))?;
        let record = record.and_then(|record| self.apply(record)).with_context(|| source.name())?;
        source.warn(&record.warnings, true);
        let has_more = games.next().is_some();
        let rule = self.setting.rule_for(&record).with_context(|| source.name())?;
        let game = match self.to_move.filter(|&turn| turn != record.to_move()) {
            Some(turn) => Game::from_board(record.board(), turn, rule),
            None => record.game(rule),
        };
        Ok(Loaded { record, game, has_more })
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

    /// The input, if it is one file or one game's moves.
    pub fn single_file(&self) -> Option<PathBuf> {
        self.single().filter(|path| !path.is_dir())
    }

    /// The files that the input stands for.
    pub fn files(&self) -> Result<Inputs> {
        let single = self.single().map(|path| vec![path]);
        Inputs::find(single.as_ref().unwrap_or(&self.words), record::files_in)
    }

    pub fn load(&self) -> Result<Loaded> {
        let path = self.single().context("this command takes one INPUT")?;
        let loaded = self.choice.load(Source(&path))?;
        if loaded.has_more {
            output::warn(format!(
                "{}: this is the first of several games; --game N takes another",
                Source(&path).name()
            ));
        }
        Ok(loaded)
    }
}

pub struct Loaded {
    pub record: Record,
    pub game: Game,
    /// Whether the input has further games, and no flag chose among them.
    pub has_more: bool,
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
    let hint = game.ended_at().filter(|&played| played > 0).map_or(String::new(), |played| {
        format!("; pass --ply {} or less, or --set-up if the stones are in no order", played - 1)
    });
    ensure!(
        game.outcome().is_none(),
        "the game is over under the {} rule ({}){hint}",
        game.rule(),
        state(game)
    );
    Ok(())
}
