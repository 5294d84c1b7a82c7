//! `rookfive gomoku`.

mod arena;
mod best;
mod collection;
mod convert;
mod explore;
mod input;
mod play;
mod prompt;
mod puzzles;
mod review;
mod review_report;
mod saver;
mod saving;
mod score;
mod score_json;
mod score_many;
mod seats;
mod seed;
mod self_play;
mod setting;
mod show;
mod solve;
mod source;

use crate::output::Format;
use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Score every empty point for both players
    #[command(
        after_help = "Examples:\n  rookfive gomoku score h8i9h9\n  rookfive gomoku score games/*.psq --all-plies > scores.jsonl"
    )]
    Score(score::Arguments),
    /// Draw a game, with its winner and forbidden points
    #[command(
        after_help = "Example:\n  rookfive gomoku show \"f8 a1 g8 a15 h9 o1 h10 o15\" --rule renju"
    )]
    Show(show::Arguments),
    /// Write a game in another format
    #[command(after_help = "Example:\n  rookfive gomoku convert h8i9h9 --to sgf")]
    Convert(convert::Arguments),
    /// Look for a forced win, or prove that there is none
    #[command(
        after_help = "Example:\n  rookfive gomoku solve \"h8 a1 i8 a15 j9 o1 j10 o15\" --threes"
    )]
    Solve(solve::Arguments),
    /// Find the best move
    #[command(after_help = "Example:\n  rookfive gomoku best h8i9h9 --time-ms 500")]
    Best(best::Arguments),
    /// Analyse every move of a game, and find the one that lost it
    #[command(
        after_help = "Examples:\n  rookfive gomoku review game.psq\n  rookfive gomoku review games --output reviews.sgf"
    )]
    Review(review::Arguments),
    /// Count what was played from a position, and with what results
    #[command(after_help = "Example:\n  rookfive gomoku explore games --at h8h9")]
    Explore(explore::Arguments),
    /// Make exercises from the forced wins in games
    #[command(
        after_help = "Examples:\n  rookfive gomoku puzzles games --missed --output workbook.sgf\n  rookfive gomoku puzzles games --plies 5..9 --unique --limit 12 --format svg > sheet.svg"
    )]
    Puzzles(puzzles::Arguments),
    /// Play against the engine in the terminal
    #[command(after_help = "Example:\n  rookfive gomoku play --level 3 --rule renju")]
    Play(play::Arguments),
    /// Play two Gomocup engines against each other
    #[command(
        after_help = "Example:\n  rookfive gomoku match pbrain-rookfive ./pbrain-other --games 20 --time-ms 100"
    )]
    Match(arena::Arguments),
    /// Play the engine against itself, and save each move's evaluation
    #[command(
        after_help = "Example:\n  rookfive gomoku selfplay --games 100 --nodes 5000 --output games.sgf"
    )]
    Selfplay(self_play::Arguments),
}

impl Command {
    pub fn run(self, chosen: Option<Format>) -> Result<()> {
        let format = chosen.unwrap_or_default();
        match self {
            Self::Score(arguments) => arguments.run(chosen),
            Self::Show(arguments) => arguments.run(format),
            Self::Convert(arguments) => format.is_json().and_then(|_| arguments.run()),
            Self::Solve(arguments) => arguments.run(format),
            Self::Best(arguments) => arguments.run(format),
            Self::Review(arguments) => arguments.run(format),
            Self::Explore(arguments) => arguments.run(format),
            Self::Puzzles(arguments) => arguments.run(format),
            Self::Play(arguments) => arguments.run(format),
            Self::Match(arguments) => arguments.run(format.is_json()?),
            Self::Selfplay(arguments) => arguments.run(format.is_json()?),
        }
    }
}
