//! How a game ended, as a file states it.

use crate::ParseError;
use crate::gomoku::Stone;
use std::{fmt, str::FromStr};

/// The ways to write a result as a score, with X's part first.
pub(super) const SCORES: [(&str, GameResult); 13] = [
    ("1-0", GameResult::win(Stone::X)),
    ("1:0", GameResult::win(Stone::X)),
    ("1–0", GameResult::win(Stone::X)),
    ("0-1", GameResult::win(Stone::O)),
    ("0:1", GameResult::win(Stone::O)),
    ("0–1", GameResult::win(Stone::O)),
    ("1/2-1/2", GameResult::Draw),
    ("1/2", GameResult::Draw),
    ("0.5-0.5", GameResult::Draw),
    ("0.5:0.5", GameResult::Draw),
    ("½-½", GameResult::Draw),
    ("½–½", GameResult::Draw),
    ("½", GameResult::Draw),
];

/// A game's winner, and how it was won.
///
/// `Display` writes SGF's form. `FromStr` reads that in either case, and scores such as `1-0`.
///
/// ```
/// use rookfive::gomoku::Stone;
/// use rookfive::gomoku::record::{GameResult, WonBy};
///
/// assert_eq!("b+R".parse(), Ok(GameResult::Win(Stone::X, WonBy::Resignation)));
/// assert_eq!("Draw".parse::<GameResult>()?.to_string(), "0");
/// assert!("?".parse::<GameResult>().is_err());
/// # Ok::<(), rookfive::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// This player won.
    Win(Stone, WonBy),
    /// The game was drawn.
    Draw,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WonBy {
    /// The game was won on the board, or the file does not say how.
    Play,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited.
    Forfeit,
}

impl GameResult {
    const fn win(winner: Stone) -> Self {
        Self::Win(winner, WonBy::Play)
    }

    /// The result in which a player wins by play, or a draw if there is no winner.
    pub fn of(winner: Option<Stone>) -> Self {
        winner.map_or(Self::Draw, Self::win)
    }

    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<Stone> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw => None,
        }
    }

    /// Such as `1-0`.
    pub(super) fn score(self) -> &'static str {
        match self.winner() {
            Some(Stone::X) => "1-0",
            Some(Stone::O) => "0-1",
            None => "1/2-1/2",
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Win(winner, how) = *self else { return f.write_str("0") };
        let how = match how {
            WonBy::Play => "",
            WonBy::Resignation => "Resign",
            WonBy::Time => "Time",
            WonBy::Forfeit => "F",
        };
        write!(f, "{}+{how}", super::property::color(winner))
    }
}

impl FromStr for GameResult {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const FORM: &str = "a result is such as B+, W+Resign, 0 or 1-0";
        let text = text.trim().to_lowercase();
        if let Some(&(_, result)) = SCORES.iter().find(|(score, _)| *score == text) {
            return Ok(result);
        }
        let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
        let winner = match winner.trim_end() {
            "0" | "draw" | "jigo" | "和" | "和棋" => return Ok(Self::Draw),
            "b" | "black" | "black wins" | "黑胜" | "黑勝" => Stone::X,
            "w" | "white" | "white wins" | "白胜" | "白勝" => Stone::O,
            _ => return Err(ParseError(FORM)),
        };
        let how = match how.trim_start() {
            "r" | "resign" | "resignation" => WonBy::Resignation,
            "t" | "time" => WonBy::Time,
            "f" | "forfeit" => WonBy::Forfeit,
            _ => WonBy::Play,
        };
        Ok(Self::Win(winner, how))
    }
}
