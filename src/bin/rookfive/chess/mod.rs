//! `rookfive chess`.

mod attacks;
mod games;
mod listing;
mod moves;
mod perft;
mod plies;
mod suite;

use crate::output::Format;
use anyhow::{Result, anyhow};
use rookfive::chess::{FenError, Position, Variant};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draw the squares that a piece attacks
    #[command(after_help = "Example:\n  rookfive chess attacks rook d4 --blockers d6,f4")]
    Attacks(attacks::Arguments),
    /// List the legal moves
    #[command(after_help = "Example:\n  rookfive chess moves --play \"e2e4 e7e5\"")]
    Moves(moves::Arguments),
    /// Read PGN files, and write their games as JSON lines or as clean PGN
    #[command(
        after_help = "Examples:\n  rookfive chess games games.pgn.zst --all-plies > positions.jsonl\n  rookfive chess games games.pgn --count"
    )]
    Games(games::Arguments),
    /// Count the move sequences of a length
    #[command(after_help = "Example:\n  rookfive chess perft 6 --divide")]
    Perft(perft::Arguments),
    /// Check a file of perft counts; exit 1 on a mismatch
    #[command(after_help = "Example:\n  rookfive chess suite standard.epd --max-nodes 5000000")]
    Suite(suite::Arguments),
}

impl Command {
    pub fn run(self, chosen: Option<Format>) -> Result<()> {
        let format = chosen.unwrap_or_default();
        match self {
            Self::Attacks(arguments) => arguments.run(format),
            Self::Moves(arguments) => arguments.run(format),
            Self::Games(arguments) => arguments.run(chosen),
            Self::Perft(arguments) => arguments.run(format.is_json()?),
            Self::Suite(arguments) => arguments.run(format.is_json()?),
        }
    }
}

fn hinted(error: FenError) -> anyhow::Error {
    let hint = if matches!(error, FenError::NeedsChess960(_)) { "; pass --chess960" } else { "" };
    anyhow!("{error}{hint}")
}

#[derive(clap::Args)]
struct Castling {
    /// Allow Chess960 castling, and write it as the king taking its rook
    #[arg(long)]
    chess960: bool,
}

impl Castling {
    fn variant(&self) -> Variant {
        if self.chess960 { Variant::Chess960 } else { Variant::Standard }
    }
}

#[derive(clap::Args)]
struct Start {
    /// The position, or - to read it from standard input [default: the starting position]
    #[arg(long)]
    fen: Option<String>,
    #[command(flatten)]
    castling: Castling,
}

impl Start {
    fn position(&self) -> Result<Position> {
        let fen = match self.fen.as_deref() {
            None | Some("startpos") => Position::default().to_string(),
            Some("-") => crate::files::read_text("-".as_ref())?,
            Some(fen) => fen.into(),
        };
        // Text copied from a web page or a spreadsheet brings its own spaces and quotes.
        let fen = fen.replace(char::is_whitespace, " ");
        Position::from_fen(fen.trim_matches([' ', '"', '\u{feff}']), self.castling.variant())
            .map_err(hinted)
    }
}
