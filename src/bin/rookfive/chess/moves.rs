//! `rookfive chess moves`.

use super::Start;
use crate::output::{self, BOLD, Format};
use anyhow::{Result, anyhow};
use rookfive::chess::pgn::{Fault, Game};
use rookfive::chess::{EnPassant, Status};
use rookfive::draw::{ChessDiagram, Picture};
use serde_json::json;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    start: Start,
    /// Moves to play first, in UCI or SAN; move numbers, comments and variations are skipped
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    play: String,
    /// Write the en passant square even when the capture is not legal
    #[arg(long)]
    always_en_passant: bool,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let game = self.played()?;
        let position = *game.end();
        let draws: Vec<String> = game.draws().iter().map(ToString::to_string).collect();
        let mut moves: Vec<(String, String)> =
            position.moves().iter().map(|mv| (mv.to_string(), mv.san().to_string())).collect();
        moves.sort();
        let fen = position
            .fen(if self.always_en_passant { EnPassant::Always } else { EnPassant::Legal })
            .to_string();
        let diagram = ChessDiagram::from(&position);
        let summary = match (position.status(), position.turn()) {
            (Status::Ongoing, turn) => format!("Legal moves for {turn}: {}", moves.len()),
            (Status::Check, turn) => format!("Check. Legal moves for {turn}: {}", moves.len()),
            (Status::Checkmate, turn) => format!("Checkmate: {} wins", !turn),
            (Status::Stalemate, _) => "Stalemate".into(),
        };
        let summary = if draws.is_empty() {
            summary
        } else {
            format!("{summary}. A draw by: {}", draws.join(", "))
        };
        match format {
            Format::Json => {
                let (uci, san): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
                output::json(
                    json!({"fen": fen, "moves": uci, "san": san, "status": position.status(), "polyglot": format!("{:#018x}", position.polyglot()), "draws": draws}),
                )
            }
            Format::Svg => output::raw(diagram.svg(&[&summary, &fen])),
            Format::Text => {
                let row = |row: &[(String, String)]| {
                    row.iter()
                        .map(|(uci, san)| format!("{uci:5} {san:9}"))
                        .collect::<String>()
                        .trim_end()
                        .to_owned()
                        + "\n"
                };
                output::text(format!(
                    "{}\n{fen}\n{BOLD}{summary}{BOLD:#}\n{}",
                    diagram.colored_text(),
                    moves.chunks(5).map(row).collect::<String>()
                ))
            }
        }
    }

    fn played(&self) -> Result<Game> {
        // Here a semicolon parts moves, and starts no comment.
        Game::from_moves(self.start.position()?, &self.play.replace(';', " ")).map_err(|error| {
            match error.fault {
                Fault::Move { text, plies, error, .. } => {
                    anyhow!("--play, move {}, {text:?}: {error}", plies + 1)
                }
                fault => anyhow!("--play: {fault}"),
            }
        })
    }
}
