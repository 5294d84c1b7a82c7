//! The flags of `rookfive tables export pieces`.

use super::board::Board;
use anyhow::{Context, Result, ensure};
use rookfive::codegen::{self, Module, Piece};

/// The export's name.
pub const NAME: &str = "pieces";

#[derive(clap::Args)]
#[command(next_help_heading = "Pieces")]
pub struct Pieces {
    /// A piece in Betza's notation, such as cannon=pR or gold=WfF. Repeat it for more
    #[arg(long = "piece", value_name = "NAME=BETZA")]
    described: Vec<String>,
    /// Number the squares as column * S + row, where S is the height unless --stride is given
    #[arg(long)]
    pub by_columns: bool,
}

impl Pieces {
    pub fn module(&self, flags: Board) -> Result<Module> {
        ensure!(!self.described.is_empty(), "pieces needs a --piece, such as --piece cannon=pR");
        let (width, height) =
            flags.sides().context("pieces needs --width and --height, or --size")?;
        let board = match self.by_columns {
            true => codegen::Board::by_columns(width, height)?,
            false => codegen::Board::new(width, height)?,
        };
        let board = flags.stride.map_or(Ok(board), |stride| board.with_stride(stride))?;
        let piece = |text: &String| {
            let parts = text.split_once('=');
            let (name, betza) = parts
                .with_context(|| format!("--piece {text:?} is not NAME=BETZA, as cannon=pR is"))?;
            Piece::new(name, betza).with_context(|| format!("--piece {text}"))
        };
        Ok(board.pieces(&self.described.iter().map(piece).collect::<Result<Vec<Piece>>>()?)?)
    }

    /// The flags that were given, each after a space.
    pub fn flags(&self) -> String {
        let order = if self.by_columns { " --by-columns" } else { "" };
        self.described.iter().fold(order.into(), |flags, piece| {
            format!("{flags} --piece {}", piece.split_whitespace().collect::<Vec<_>>().join("-"))
        })
    }
}
