//! What can be odd about a file that is read all the same.

use crate::Encoding;
use std::fmt;

/// Something odd in a file that was read all the same. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The last move of a `.psq`, on this line, is illegal and was left out. Such a move forfeits the game.
    IllegalLastMove(usize),
    /// This line was taken for a title and skipped.
    Title(usize),
    /// The text was read as this many games, one to a line.
    GamePerLine(usize),
    /// A player passes or sets stones up on this line, so the moves before it became set-up stones.
    OrderLost(usize),
    /// The text was read as this many games, one to a block of lines.
    GamePerBlock(usize),
    /// Some text on this line is no part of the game, and was skipped.
    Skipped(usize),
    /// The moves in brackets on this line were taken for a variation.
    Variation(usize),
    /// The game ends in a pass on this line, so the player of the last move is to move again.
    EndsInPass(usize),
    /// A diagram has `O` and `*` but no `X`, so `*` was taken for a black stone.
    StarsAreBlack,
    /// A RenLib library's tree ends at this byte, and the rest was skipped.
    BytesAfter(usize),
    /// A RenLib library ends in the middle of its tree, so some variations are missing.
    CutShort,
    /// The file is not UTF-8 and names no encoding, so it was read in the one that its text suggests.
    GuessedEncoding(Encoding),
    /// The points on this line were read as black's and white's set-up stones, rather than as moves or comments.
    ByColour(usize),
}

impl Warning {
    /// Whether the warning is about the whole file. Such a warning is repeated on each of the file's games.
    pub fn is_about_the_file(&self) -> bool {
        matches!(self, Self::GamePerLine(_) | Self::GamePerBlock(_) | Self::GuessedEncoding(_))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const JOIN: &str = "put the moves on one line if they are one game";
        match self {
            Self::IllegalLastMove(line) => {
                write!(f, "line {line}: the game ends in an illegal move, which is left out")
            }
            Self::Title(line) => write!(f, "line {line}: skipped as a title"),
            Self::GamePerLine(games) => write!(f, "read as {games} games, one to a line; {JOIN}"),
            Self::OrderLost(line) => write!(
                f,
                "line {line}: turns do not alternate here, so earlier moves count as set-up stones"
            ),
            Self::GamePerBlock(games) => {
                write!(f, "read as {games} games, parted by headings or blank lines; {JOIN}")
            }
            Self::Skipped(line) => write!(f, "line {line}: skipped text that is no part of the game"),
            Self::Variation(line) => write!(
                f,
                "line {line}: the moves in brackets are read as a variation; remove the brackets if they were played"
            ),
            Self::EndsInPass(line) => {
                write!(f, "line {line}: the game ends in a pass, so the last player moves again")
            }
            Self::CutShort => f.write_str("the library promises more variations than it holds; it is a saved position, or is cut short"),
            Self::GuessedEncoding(encoding) => write!(
                f,
                "the encoding is guessed to be {encoding}; name it if names or comments look wrong"
            ),
            Self::ByColour(line) => {
                write!(f, "line {line}: the points are read as set-up stones, first one colour's and then the other's")
            }
            Self::StarsAreBlack => {
                f.write_str("the diagram's * is read as a black stone; write . if it is an empty point")
            }
            Self::BytesAfter(byte) => write!(f, "byte {byte}: skipped what follows the library's tree"),
        }
    }
}
