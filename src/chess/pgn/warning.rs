//! What can be odd about a game that is read all the same.

use super::GameResult;
use crate::Encoding;
use std::fmt;

/// An oddity, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line, from 1.
    pub line: usize,
    /// What is odd there.
    pub oddity: Oddity,
}

/// What is odd about a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Oddity {
    /// A move number is wrong, and was ignored. That happens if later numbers are right again, if it is in a variation,
    /// or if the game numbers its moves in its own way throughout.
    #[non_exhaustive]
    Number {
        /// The number that is written.
        found: u32,
        /// The number of the move that was due.
        expected: u32,
    },
    /// The `FEN` tag has these castling rights, which its position cannot have. They were dropped.
    Castling(String),
    /// The `Result` tag and the end of the moves disagree. If both are definite, the game has no result.
    #[non_exhaustive]
    Results {
        /// The result in the `Result` tag.
        tag: String,
        /// The result after the moves.
        after_moves: String,
        /// The result that the game was given.
        taken: GameResult,
    },
    /// A title, a comment or other text stands beside the game, and is no part of it.
    TextBetween,
    /// The game ends in mate or stalemate, but the file gives another result. The result on the board was used.
    Overruled(GameResult),
    /// The game is not UTF-8, so it was read in the encoding that the file's text suggests.
    GuessedEncoding(Encoding),
}

impl fmt::Display for Oddity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { found, expected } => {
                write!(f, "the number {found} stands before move {expected}, and is passed over")
            }
            Self::Castling(letters) => {
                write!(
                    f,
                    "the FEN's position cannot have the castling rights {letters}, which are dropped"
                )
            }
            Self::Results { tag, after_moves, taken } => {
                write!(
                    f,
                    "the Result tag says {tag}, but the moves end in {after_moves}; {taken} is taken"
                )
            }
            Self::Overruled(taken) => {
                write!(
                    f,
                    "the last position decides the game as {taken}, against the file's result"
                )
            }
            Self::GuessedEncoding(encoding) => write!(
                f,
                "the encoding is guessed to be {encoding}; name it if names or comments look wrong"
            ),
            Self::TextBetween => f.write_str("a comment or other text between games is left out"),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.oddity)
    }
}
