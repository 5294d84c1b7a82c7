//! Positions and moves as text: FEN and coordinates as Fairy-Stockfish has them, and shogi's SFEN and USI.

mod error;
mod moves;
mod read;
mod setup;
mod write;

pub use error::{FenError, FenField, MoveError};
#[cfg(feature = "codegen")]
pub(crate) use setup::{Dialect, Setup};

use super::Square;
use super::spec::Spec;
use core::fmt;

impl Spec {
    /// The square with a name such as `e4`.
    pub fn square_named(&self, name: &str) -> Option<Square> {
        self.split_square(name).filter(|(_, rest)| rest.is_empty()).map(|(square, _)| square)
    }

    /// A square's name, such as `e4`.
    pub fn name(&self, square: Square) -> impl fmt::Display + use<> {
        let (file, rank) = self.coordinates(square);
        fmt::from_fn(move |f| write!(f, "{}{}", char::from(b'a' + file as u8), rank + 1))
    }

    /// The square that a text starts with, and the rest of the text.
    fn split_square<'a>(&self, text: &'a str) -> Option<(Square, &'a str)> {
        let file = text
            .bytes()
            .next()?
            .to_ascii_lowercase()
            .checked_sub(b'a')
            .filter(|&file| file < 26)?;
        let (rank, rest) = split_number(&text[1..])?;
        Some((self.square(file.into(), rank.checked_sub(1)?)?, rest))
    }
}

/// The number that a text starts with, and the rest of the text.
fn split_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}
