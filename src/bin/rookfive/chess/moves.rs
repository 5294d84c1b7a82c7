//! `rookfive chess moves`.

use super::Start;
use crate::output::{self, BOLD, Format};
use anyhow::{Context, Result};
use rookfive::chess::{EnPassant, Status};
use rookfive::draw::{ChessDiagram, Picture};
use serde_json::json;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    start: Start,
    /// Moves to play first, in UCI or SAN; move numbers are skipped
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    play: String,
    /// Write the en passant square even when the capture is not legal
    #[arg(long)]
    always_en_passant: bool,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let mut position = self.start.position()?;
        let words = self.play.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        for (number, text) in (1..).zip(words.filter_map(move_text)) {
            position = position
                .parse_move(text)
                .with_context(|| format!("--play, move {number}, {text:?}"))?
                .play();
        }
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
        match format {
            Format::Json => {
                let (uci, san): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
                output::json(
                    json!({"fen": fen, "moves": uci, "san": san, "status": position.status()}),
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
}

/// A word without its move number; `None` if nothing is left, or it is a result.
fn move_text(word: &str) -> Option<&str> {
    let numbered = word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('.');
    let text = numbered.map_or(word, |rest| rest.trim_start_matches('.'));
    Some(text).filter(|text| !["", "1-0", "0-1", "1/2-1/2", "*", "e.p."].contains(text))
}
