//! `serde` for the types that have a usual written form. Reading checks them as parsing does.

use crate::chess::{Bitboard, Square};
use crate::gomoku::{Board, Point, Size, Stone};
use core::{fmt, marker::PhantomData};
use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

/// Reads a string with a function, without allocating.
struct Text<T, F>(&'static str, F, PhantomData<T>);

impl<T, F: FnOnce(&str) -> Option<T>> Visitor<'_> for Text<T, F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.1)(text).ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self.0))
    }
}

macro_rules! as_text {
    ($type:ty, $form:literal, $format:literal, $read:expr) => {
        #[doc = concat!("As ", $form, ".")]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&format_args!($format, self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Text($form, $read, PhantomData))
            }
        }
    };
}

as_text!(Square, "a square such as `e4`", "{}", |text: &str| text.parse().ok());
as_text!(Point, "a point such as `h8`", "{}", |text: &str| text.parse().ok());
as_text!(Bitboard, "`0x` and 16 hex digits", "{:#018x}", read_bitboard);
as_text!(Board, "lines of `X`, `O` and `.`, top row first", "{}", read_board);

fn read_bitboard(text: &str) -> Option<Bitboard> {
    u64::from_str_radix(text.strip_prefix("0x")?, 16).ok().map(Bitboard)
}

fn read_board(text: &str) -> Option<Board> {
    let mut board = Board::new(Size::new(text.lines().count()).ok()?);
    for (points, line) in board.size().rows().zip(text.lines()) {
        (line.len() == board.size().side()).then_some(())?;
        for (point, square) in points.zip(line.bytes()).filter(|&(_, square)| square != b'.') {
            board
                .place(point, Stone::ALL[b"XO".iter().position(|&letter| letter == square)?])
                .ok()?;
        }
    }
    Some(board)
}

/// Writes the board's side as a number.
impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.side() as u8)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?.into()).map_err(de::Error::custom)
    }
}

#[cfg(feature = "movegen")]
mod positions {
    use super::*;
    use crate::chess::{Move, Position, Variant};

    /// Writes a FEN, with ` chess960` after it for that variant.
    impl Serialize for Position {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let suffix = if self.variant() == Variant::Chess960 { " chess960" } else { "" };
            serializer.collect_str(&format_args!("{self}{suffix}"))
        }
    }

    impl<'de> Deserialize<'de> for Position {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let read = |text: &str| {
                text.strip_suffix(" chess960")
                    .map_or_else(|| text.parse(), |fen| Self::from_fen(fen, Variant::Chess960))
                    .ok()
            };
            deserializer.deserialize_str(Text("a valid FEN", read, PhantomData))
        }
    }

    /// Writes the move's sixteen bits as a number.
    impl Serialize for Move {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_u16(self.to_bits())
        }
    }

    impl<'de> Deserialize<'de> for Move {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            u16::deserialize(deserializer).map(Self::from_bits)
        }
    }
}
