//! The text of some whole games. People join files, so each game that is valid UTF-8 is read as that.

use crate::Encoding;
use std::ops::Range;

/// Most texts are UTF-8 throughout, and are checked for that only once.
#[derive(Debug)]
pub enum Text {
    Utf8(String),
    /// With the encoding that the file is guessed to have.
    Mixed(Vec<u8>, Encoding),
}

impl Text {
    /// The first text of a file that is not UTF-8 makes the guess for all the later ones.
    pub fn new(bytes: Vec<u8>, guess: &mut Option<Encoding>) -> Self {
        String::from_utf8(bytes).map(Self::Utf8).unwrap_or_else(|error| {
            let bytes = error.into_bytes();
            let guess = *guess.get_or_insert_with(|| Encoding::of(&bytes, None, None).encoding);
            Self::Mixed(bytes, guess)
        })
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Utf8(text) => text.as_bytes(),
            Self::Mixed(bytes, _) => bytes,
        }
    }

    /// The text of one game, and the encoding that was guessed if it is not UTF-8.
    pub fn decode(&self, game: Range<usize>) -> (String, Option<Encoding>) {
        let bytes = &self.bytes()[game.clone()];
        match self {
            Self::Utf8(text) if text.get(game.clone()).is_some() => (text[game].into(), None),
            Self::Mixed(_, guess) if str::from_utf8(bytes).is_err() => {
                (guess.decode(bytes).into(), Some(*guess))
            }
            _ => (String::from_utf8_lossy(bytes).into(), None),
        }
    }
}
