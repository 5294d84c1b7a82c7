//! The forms in which `chess games` writes a game.

use rookfive::chess::pgn::{Game, Oddity, Ply, Warning};
use rookfive::draw::printable;
use serde_json::{Map, Value, json};
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub enum Form {
    Count,
    Pgn,
    Summary,
    Fens,
    GameJson,
    PlyJson,
}

/// A game's output, but for its file and number, which only the printing thread knows.
pub struct Listed {
    pub plies: usize,
    pub warnings: Vec<Warning>,
    text: String,
}

impl Form {
    pub fn list(self, game: &Game) -> Listed {
        let result = game.result();
        let text = match self {
            Self::Count => String::new(),
            Self::Pgn => game.in_export_form().to_string(),
            Self::Summary => {
                let [white, black] =
                    ["White", "Black"].map(|name| game.tag(name).unwrap_or("?".into()));
                printable(&format!(
                    "{} - {}, {result}, {} plies",
                    white.trim(),
                    black.trim(),
                    game.plies()
                ))
                .to_string()
            }
            Self::Fens => game
                .main_line()
                .map(|ply| *ply.before())
                .chain([*game.end()])
                .map(|position| format!("{position}\n"))
                .collect(),
            Self::GameJson => {
                let tags: Map<String, Value> =
                    game.tags().map(|(name, value)| (name.into(), value.into())).collect();
                let moves: Vec<String> =
                    game.main_line().map(|ply| ply.uci().to_string()).collect();
                json!({"tags": tags, "moves": moves, "fen": game.end().to_string(), "result": result.to_string()}).to_string()
            }
            Self::PlyJson => {
                // No FEN, move or result needs escaping.
                let line = |(index, ply): (usize, Option<Ply>)| {
                    let fen = ply.as_ref().map_or(game.end(), Ply::before);
                    let next = ply.map_or("null".into(), |ply| format!("\"{}\"", ply.uci()));
                    format!(
                        "{{\"ply\":{index},\"fen\":\"{fen}\",\"next\":{next},\"result\":\"{result}\"}}\n"
                    )
                };
                game.main_line().map(Some).chain([None]).enumerate().map(line).collect()
            }
        };
        // No other form is expected to hold the text between games.
        let matters =
            |warning: &&Warning| warning.oddity != Oddity::TextBetween || matches!(self, Self::Pgn);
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
            Self::Count | Self::Pgn | Self::Fens => out.write_all(listed.text.as_bytes()),
            Self::Summary => writeln!(out, "{}, game {number}: {}", printable(file), listed.text),
            Self::GameJson | Self::PlyJson => {
                let file = Value::from(file).to_string();
                listed.text.lines().try_for_each(|object| {
                    writeln!(out, "{{\"file\":{file},\"game\":{number},{}", &object[1..])
                })
            }
        }
    }
}
