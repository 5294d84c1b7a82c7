//! The forms in which `chess games` writes a game.

use super::plies::Choice;
use crate::output;
use rookfive::chess::pgn::{Game, Oddity, Warning};
use rookfive::draw::printable;
use serde_json::{Map, Value, json};
use std::io::{self, IsTerminal, Write};

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Count,
    Pgn,
    Summary,
    Fens(&'a Choice),
    GameJson,
    PlyJson(&'a Choice),
}

/// A game's output, but for its file and number, which only the printing thread knows.
pub struct Listed {
    pub plies: usize,
    pub warnings: Vec<Warning>,
    text: Vec<u8>,
}

impl Form<'_> {
    pub fn list(self, game: &Game) -> Listed {
        let result = game.result();
        let text = match self {
            Self::Count => Vec::new(),
            Self::Pgn => game.in_export_form().to_string().into(),
            Self::Summary => {
                let [white, black] =
                    ["White", "Black"].map(|name| game.tag(name).unwrap_or("?".into()));
                printable(&format!(
                    "{} - {}, {result}, {} plies",
                    white.trim(),
                    black.trim(),
                    game.plies()
                ))
                .into()
            }
            Self::Fens(choice) => choice.fens(game),
            Self::GameJson => {
                let tags: Map<String, Value> =
                    game.tags().map(|(name, value)| (name.into(), value.into())).collect();
                let moves: Vec<String> =
                    game.main_line().map(|ply| ply.uci().to_string()).collect();
                let object = json!({"tags": tags, "moves": moves, "fen": game.end().to_string(), "result": result.to_string()});
                format!("{object}\n")[1..].into()
            }
            Self::PlyJson(choice) => choice.json(game),
        };
        let matters = |warning: &&Warning| match warning.oddity {
            // No other form is expected to hold the text between games.
            Oddity::TextBetween => matches!(self, Self::Pgn),
            Oddity::GuessedEncoding(_) => !matches!(self, Self::Count | Self::Fens(_)),
            _ => true,
        };
        Listed {
            plies: game.plies(),
            warnings: game.warnings().iter().filter(matters).cloned().collect(),
            text,
        }
    }

    pub fn print(
        self,
        out: &mut impl Write,
        file: &str,
        number: usize,
        listed: &Listed,
    ) -> io::Result<()> {
        match self {
            Self::Pgn if io::stdout().is_terminal() => output::write_printable(out, &listed.text),
            Self::Count | Self::Pgn | Self::Fens(_) => out.write_all(&listed.text),
            Self::Summary => writeln!(
                out,
                "{}, game {number}: {}",
                printable(file),
                String::from_utf8_lossy(&listed.text)
            ),
            Self::GameJson | Self::PlyJson(_) => {
                let opening = format!("{{\"file\":{},\"game\":{number},", Value::from(file));
                let mut start = 0;
                for end in memchr::memchr_iter(b'\n', &listed.text) {
                    out.write_all(opening.as_bytes())?;
                    out.write_all(&listed.text[start..=end])?;
                    start = end + 1;
                }
                Ok(())
            }
        }
    }
}
