//! Why a game could not be read or built.

use super::{MAX_GAME_BYTES, MAX_NESTING, MAX_PLIES};
use crate::chess::{Color, FenError, ParseMoveError};
use std::{error::Error, fmt, io};

/// The most characters of a file that a message repeats.
const EXCERPT: usize = 40;

/// A fault, and where it is.
#[derive(Debug)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with a game.
#[derive(Debug)]
#[non_exhaustive]
pub enum Fault {
    /// A word names no legal move.
    #[non_exhaustive]
    Move {
        /// The word as it is written.
        text: String,
        /// The number of the move.
        number: u32,
        /// Whose move it is.
        turn: Color,
        /// How many plies come before the move in its line.
        plies: usize,
        /// Why the word was refused.
        error: ParseMoveError,
    },
    /// This text is not a tag of the form `[Name "value"]`.
    Tag(String),
    /// The `FEN` tag is refused.
    Fen(FenError),
    /// The `Variant` tag names this game, which is neither chess nor Chess960.
    Variant(String),
    /// A comment has no closing brace.
    OpenComment,
    /// A variation has no closing bracket.
    OpenVariation,
    /// A closing bracket ends no variation.
    NoVariation,
    /// A variation has no move to replace.
    EarlyVariation,
    /// Variations nest deeper than [`MAX_NESTING`].
    TooDeep,
    /// The game is longer than [`MAX_GAME_BYTES`].
    TooLarge,
    /// The input failed, or its compression is damaged. Nothing more is read.
    Io(io::Error),
    /// A line of play is longer than [`MAX_PLIES`].
    TooManyPlies,
    /// The input holds no game at all, only this text.
    NoGame(String),
    /// The main line's move numbers go wrong and never recover, so moves are missing or repeated.
    #[non_exhaustive]
    Number {
        /// The last number that is written.
        found: u32,
        /// The number of the move that was due there.
        expected: u32,
    },
    /// A move castles, but in standard chess the `FEN` tag's position cannot have these castling rights.
    Castling(String),
    /// A [`TagTest`](super::TagTest) compares with `<` or `>`, but the tag's value is neither a number nor a date.
    #[non_exhaustive]
    NoOrder {
        /// The tag's name.
        name: String,
        /// The tag's value.
        value: String,
    },
}

pub fn excerpt(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(4 * EXCERPT)])
        .trim()
        .chars()
        .take(EXCERPT)
        .collect()
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { text, .. } | Self::Tag(text) | Self::NoGame(text)
                if text.contains('\0') =>
            {
                write!(
                    f,
                    "{text:?} has zero bytes; if the file is UTF-16 with no byte order mark, name its \
                     encoding, utf-16le or utf-16be"
                )
            }
            Self::Move { text, number, turn, error, .. } => {
                write!(f, "{turn}'s move {number}, {text:?}: {error}")
            }
            Self::Tag(text) => write!(f, "{text:?} is not a tag of the form [Name \"value\"]"),
            Self::Fen(error) => error.fmt(f),
            Self::Variant(name) => {
                write!(f, "the variant {name:?} is not played here; only chess and Chess960 are")
            }
            Self::OpenComment => f.write_str("a comment starts here and has no closing }"),
            Self::OpenVariation => {
                f.write_str("the game ends inside a variation, which has no closing )")
            }
            Self::NoVariation => f.write_str("a ) closes no variation"),
            Self::EarlyVariation => {
                f.write_str("a variation starts before there is a move to replace")
            }
            Self::TooDeep => write!(f, "variations nest more than {MAX_NESTING} deep"),
            Self::TooLarge => write!(f, "the game is longer than {} MB", MAX_GAME_BYTES >> 20),
            Self::TooManyPlies => write!(f, "the game is longer than {MAX_PLIES} plies"),
            Self::NoGame(text) => write!(f, "the input holds no game, only text such as {text:?}"),
            Self::Number { found, expected } => write!(
                f,
                "the number {found} stands before move {expected}, so moves may be missing or repeated; add them, or mend the numbers"
            ),
            Self::Castling(letters) => write!(
                f,
                "a move castles, but the FEN's position cannot have the castling rights {letters}; if the game is Chess960, add [Variant \"Chess960\"]"
            ),
            Self::NoOrder { name, value } => write!(
                f,
                "{name} is {value:?}, which is neither a number nor a date, so < and > cannot test it; use = or !="
            ),
            Self::Io(error) => write!(f, "cannot read on: {error}"),
        }
    }
}

impl Error for Fault {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault)
    }
}

impl Error for ReadError {}
