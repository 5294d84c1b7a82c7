//! The flags that choose a board for the window tables and for pieces.

use super::pieces;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rookfive::codegen::{Number, Windows};

/// The tables that are made for a board.
const TABLES: [&str; 4] = ["windows", "windows-through", "window-masks", "window-masks-through"];
const DEFAULT_SIDE: usize = 15;

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
#[command(next_help_heading = "Board, for window tables and pieces")]
pub struct Board {
    /// The board's width and height [default for window tables: 15]
    #[arg(long, value_name = "N", conflicts_with_all = ["width", "height"])]
    size: Option<usize>,
    /// The board's columns, up to 64, or 26 for pieces
    #[arg(long, value_name = "W", requires = "height")]
    width: Option<usize>,
    /// The board's rows, up to 64, or 26 for pieces
    #[arg(long, value_name = "H", requires = "width")]
    height: Option<usize>,
    /// The squares in a window, from 2 to 16 [default: 5]
    #[arg(long, value_name = "K")]
    length: Option<usize>,
    /// A square's offset is row * S + column [default: the width]
    #[arg(long, value_name = "S")]
    pub stride: Option<usize>,
    /// The type of the numbers [default: the smallest, but u16 on a gomoku board]
    #[arg(long = "type", value_name = "TYPE", ignore_case = true, value_parser = number())]
    number: Option<Number>,
}

fn number() -> impl TypedValueParser<Value = Number> {
    PossibleValuesParser::new(["u8", "u16", "u32", "u64", "u128"]).map(|name| match &name[1..] {
        "8" => Number::U8,
        "16" => Number::U16,
        "32" => Number::U32,
        "64" => Number::U64,
        _ => Number::U128,
    })
}

pub fn applies_to(name: &str) -> bool {
    TABLES.contains(&name)
}

impl Board {
    pub fn width(self) -> usize {
        self.width.or(self.size).unwrap_or(DEFAULT_SIDE)
    }

    pub fn height(self) -> usize {
        self.height.or(self.size).unwrap_or(DEFAULT_SIDE)
    }

    /// The width and the height, if they were given.
    pub fn sides(self) -> Option<(usize, usize)> {
        self.width.or(self.size).zip(self.height.or(self.size))
    }

    pub fn stride(self) -> usize {
        self.stride.unwrap_or(self.width())
    }

    /// The windows for the tables of these names, unless the flags would go unused.
    pub fn windows(self, names: &[String]) -> Result<Windows> {
        let has_pieces = names.iter().any(|name| name == pieces::NAME);
        let unused = if has_pieces {
            Self { length: self.length, number: self.number, ..Self::default() }
        } else {
            self
        };
        ensure!(
            unused == Self::default() || names.iter().any(|name| applies_to(name)),
            "{} applies only to the window tables",
            unused.flags().split(' ').nth(1).unwrap_or_default()
        );
        let mut windows = Windows::new(self.width(), self.height()).with_stride(self.stride());
        if let Some(length) = self.length {
            windows = windows.with_length(length);
        }
        if let Some(number) = self.number {
            windows = windows.with_number(number);
        }
        Ok(windows)
    }

    /// The flags that were given, each after a space.
    pub fn flags(self) -> String {
        [
            flag("size", self.size),
            flag("width", self.width),
            flag("height", self.height),
            flag("length", self.length),
            flag("stride", self.stride),
            flag("type", self.number),
        ]
        .concat()
    }
}

/// A flag with its value after a space, or nothing if it was not given.
pub fn flag(name: &str, value: Option<impl std::fmt::Display>) -> String {
    value.map_or(String::new(), |value| format!(" --{name} {value}"))
}
