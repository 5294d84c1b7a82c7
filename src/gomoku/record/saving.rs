//! Which format a file's name asks for, and the refusal to replace a file with less than it held.

use super::{Format, Loss, Record, Warning};
use crate::{Encoding, folder};
use std::path::Path;
use std::{error::Error, fmt};

/// Why a game may not be saved to a path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// The path's extension belongs to a format that can only be read.
    Extension(String),
    /// Saving would replace the game's own file, which holds other games too.
    OtherGames,
    /// Saving would replace the game's own file, and lose these parts of it.
    Losses(Vec<Loss>),
    /// Saving would replace the game's own file, whose encoding was only guessed to be this one.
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
    /// Checks that the record can safely replace the file that it was read from, given the [`losses`](Self::losses) of
    /// writing it.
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
