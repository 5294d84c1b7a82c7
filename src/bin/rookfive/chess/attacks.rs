//! `rookfive chess attacks`.

use crate::output::{self, Format};
use anyhow::{Context, Result};
use rookfive::chess::{Bitboard, Color, Piece, Square, attacks};
use rookfive::draw::{ChessDiagram, Picture};
use serde_json::json;

#[derive(Clone, Copy, clap::Args)]
pub struct Arguments {
    /// rook, bishop, queen, knight, king or pawn, or its letter
    #[arg(value_parser = piece)]
    piece: Piece,
    /// Where it stands, such as d4
    square: Square,
    /// The occupied squares, as d6,f4 or as a bitboard 0x…
    #[arg(long, value_parser = blockers, value_name = "SQUARES")]
    blockers: Option<Bitboard>,
    /// The piece's colour, which matters for a pawn
    #[arg(long, default_value = "white", value_parser = color)]
    color: Color,
}

fn piece(text: &str) -> Result<Piece> {
    let names = |piece: &Piece| {
        [piece.to_string(), piece.letter(Color::White).into()]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(text))
    };
    Piece::ALL
        .into_iter()
        .find(names)
        .context("the pieces are rook, bishop, queen, knight, king and pawn")
}

fn color(text: &str) -> Result<Color> {
    Color::ALL
        .into_iter()
        .find(|color| color.to_string().eq_ignore_ascii_case(text))
        .context("the colours are white and black")
}

fn blockers(text: &str) -> Result<Bitboard> {
    if let Some(digits) = text.trim().to_ascii_lowercase().strip_prefix("0x") {
        return u64::from_str_radix(&digits.replace('_', ""), 16)
            .map(Bitboard)
            .context("a bitboard is 0x and up to 16 hex digits");
    }
    let names = text.split([',', ';', ' ']).filter(|name| !name.is_empty());
    names
        .map(|name| name.parse::<Square>().map_err(|error| anyhow::anyhow!("{name:?}: {error}")))
        .collect()
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let Self { piece, square, color, .. } = self;
        let blockers = self.blockers.unwrap_or_default();
        let attacked = match piece {
            Piece::Pawn => attacks::pawn(square, color),
            Piece::Knight => attacks::knight(square),
            Piece::Bishop => attacks::bishop(square, blockers),
            Piece::Rook => attacks::rook(square, blockers),
            Piece::Queen => attacks::queen(square, blockers),
            Piece::King => attacks::king(square),
        };
        let diagram =
            ChessDiagram { pieces: [(square, (color, piece))].into(), blockers, marked: attacked };
        let title = format!("A {piece} on {square} attacks {} squares", attacked.len());
        match format {
            Format::Json => output::json(
                json!({"bitboard": attacked, "squares": attacked.into_iter().collect::<Vec<_>>()}),
            ),
            Format::Svg => output::raw(diagram.svg(&[&title, &format!("{attacked:#018x}")])),
            Format::Text => {
                let legend = if blockers.is_empty() {
                    ""
                } else {
                    "x attacked, o blocker, # attacked blocker\n"
                };
                output::text(format!(
                    "{}{legend}\n{title}: {}\n{attacked:#018x}\n",
                    diagram.colored_text(),
                    output::spaced(attacked)
                ))
            }
        }
    }
}
