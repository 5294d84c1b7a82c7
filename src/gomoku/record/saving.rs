//! Which format a file's name asks for, and the refusal to replace a file with less than it held.

use super::{Format, Loss, Record, Warning};
use crate::{Encoding, folder};
use std::path::Path;
use std::{error::Error, fmt};

/// Why a game is not saved under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// This extension belongs to a format that games are not written in.
    Extension(String),
    /// The file that the game came from has other games.
    OtherGames,
    /// The file that the game came from would lose these.
    Losses(Vec<Loss>),
    /// The file that the game came from was only guessed to be in this encoding.
    GuessedEncoding(Encoding),
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lost = match self {
            Self::Extension(extension) => {
                return write!(
                    f,
                    "a game cannot be saved as .{extension}; end the name in .sgf, .psq, .lib or .txt"
                );
            }
            Self::GuessedEncoding(encoding) => {
                return write!(
                    f,
                    "it is the input, and its encoding is only guessed to be {encoding}; name the encoding, or choose another name"
                );
            }
            Self::OtherGames => "its other games".into(),
            Self::Losses(losses) => Loss::listed(losses),
        };
        write!(f, "it is the input, and {lost} would be lost; choose another name")
    }
}

impl Error for SaveError {}

impl Format {
    /// The format that a file's extension asks for; SGF unless it says otherwise.
    ///
    /// # Errors
    /// If the extension is that of a picture, an archive or a format that is only read.
    pub fn of_path(path: &Path) -> Result<Self, SaveError> {
        match folder::extension(path).as_str() {
            "psq" => Ok(Self::Psq),
            "txt" => Ok(Self::Moves),
            "lib" => Ok(Self::Lib),
            other @ ("svg" | "png" | "jpg" | "jpeg" | "gif" | "pdf" | "html" | "json" | "xml"
            | "csv" | "rif" | "sav" | "pgn" | "gz" | "zip") => {
                Err(SaveError::Extension(other.into()))
            }
            _ => Ok(Self::Sgf),
        }
    }
}

impl Loss {
    /// The losses as words, such as `the comments, the rule and the result`.
    pub fn listed(losses: &[Self]) -> String {
        let mut names: Vec<String> = losses.iter().map(Self::to_string).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }
}

impl Record {
    /// Checks that the record may replace the file that it came from, if writing it has these
    /// [`losses`](Self::losses).
    ///
    /// # Errors
    /// If there are any, or the file's encoding was guessed.
    pub fn check_replacing(&self, losses: &[Loss]) -> Result<(), SaveError> {
        for warning in &self.warnings {
            if let Warning::GuessedEncoding(encoding) = warning {
                return Err(SaveError::GuessedEncoding(*encoding));
            }
        }
        if losses.is_empty() { Ok(()) } else { Err(SaveError::Losses(losses.into())) }
    }
}
