//! The flags that choose a board.

use super::pieces;
use crate::output::flag;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rookfive::codegen::{self, Number};
use rookfive::tables::{Options, Scope};

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Board")]
pub struct Board {
    /// The board's width and height [default: 15 for windows, and otherwise 8]
    #[arg(long, value_name = "N", conflicts_with_all = ["width", "height"])]
    size: Option<usize>,
    /// The board's columns, up to 64
    #[arg(long, value_name = "W", requires = "height")]
    width: Option<usize>,
    /// The board's rows, up to 64
    #[arg(long, value_name = "H", requires = "width")]
    height: Option<usize>,
    /// A square's number is row * S + column [default: the width]
    #[arg(long, value_name = "S")]
    stride: Option<usize>,
    /// Number the squares as column * S + row, where S is the height unless --stride is given
    #[arg(long)]
    by_columns: bool,
    /// The squares in a window, from 2 to 16 [default: 5]
    #[arg(long, value_name = "K")]
    length: Option<usize>,
    /// The type of a window table's numbers [default: the smallest]
    #[arg(long = "type", value_name = "TYPE", ignore_case = true, value_parser = number())]
    number: Option<Number>,
    /// The kinds of piece in zobrist-keys [default: 12]
    #[arg(long, value_name = "N")]
    kinds: Option<usize>,
    /// The seed of zobrist-keys [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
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

impl Board {
    /// The same flags, with the sides of a variant's board.
    pub fn like(self, board: &codegen::Board) -> Self {
        Self { width: Some(board.width()), height: Some(board.height()), ..self }
    }

    /// The choices for the tables of these names, unless a flag would go unused, or would be untrue of a table.
    pub fn options(self, names: &[String]) -> Result<Options> {
        let Self { stride, by_columns, length, number, kinds, seed, .. } = self;
        let sides = self.width.or(self.size).zip(self.height.or(self.size));
        let options = Options {
            sides,
            stride,
            by_columns,
            length,
            number,
            kinds,
            seed,
            ..Options::default()
        };
        let scope =
            |name: &String| if name == pieces::NAME { Scope::Board } else { Scope::of(name) };
        let has = |wanted: Scope| names.iter().any(|name| scope(name) == wanted);
        let [shape, windows, keys] = self.groups();
        for (flags, is_used, users) in [
            (
                &shape,
                has(Scope::Windows) || has(Scope::Board),
                "tables that are made for any board",
            ),
            (&windows, has(Scope::Windows), "the window tables"),
            (&keys, names.iter().any(|name| name == "zobrist-keys"), "zobrist-keys"),
        ] {
            let first = flags.split(' ').nth(1).unwrap_or_default();
            ensure!(flags.is_empty() || is_used, "{first} applies only to {users}");
        }
        let is_other_board = (sides.is_some() || has(Scope::Board))
            && options.board(Scope::Board)? != codegen::Board::new(8, 8)?;
        if let Some(name) = names.iter().find(|name| scope(name) == Scope::Chessboard) {
            ensure!(
                !is_other_board,
                "{name} is not made for this board, and one export has one board; export it apart"
            );
        }
        Ok(options)
    }

    /// The flags that were given for the board, its windows and its keys, each flag after a space.
    fn groups(self) -> [String; 3] {
        let order = if self.by_columns { " --by-columns" } else { "" };
        let sides =
            [flag("size", self.size), flag("width", self.width), flag("height", self.height)];
        [
            sides.concat() + &flag("stride", self.stride) + order,
            flag("length", self.length) + &flag("type", self.number),
            flag("kinds", self.kinds) + &flag("seed", self.seed),
        ]
    }

    pub fn flags(self) -> String {
        self.groups().concat()
    }
}
