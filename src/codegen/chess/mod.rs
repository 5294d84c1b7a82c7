//! The chess tables. Squares are numbered from a1 = 0 to h8 = 63.

pub mod leapers;
#[cfg(feature = "codegen")]
mod lookups;
pub mod magic;
#[allow(dead_code, reason = "the packed bishops serve only the crate's own lookups")]
pub mod multipliers;
#[cfg(feature = "codegen")]
mod pext;
pub mod pictures;
mod rook_masks;
pub mod split;

use super::{Number, Table};
use crate::geometry::rays::{self, Step};
#[cfg(feature = "codegen")]
pub use lookups::{Sliders, attacks, sliders};
pub use rook_masks::{Edges, rook_masks};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slider {
    Rook,
    Bishop,
}

impl Slider {
    pub fn name(self) -> &'static str {
        match self {
            Self::Rook => "rook",
            Self::Bishop => "bishop",
        }
    }

    /// Its four steps, with opposite ones side by side.
    pub fn steps(self) -> &'static [Step; 4] {
        match self {
            Self::Rook => &rays::ROOK,
            Self::Bishop => &rays::BISHOP,
        }
    }

    /// The name of one of its tables, such as `rook-magics`.
    pub fn table(self, kind: &str) -> String {
        format!("{}-{kind}", self.name())
    }
}

/// The tables `between` and `line`.
pub fn lines() -> Vec<Table> {
    let board = super::Board::new(8, 8).expect("a chess board is small");
    [board.between(), board.line()].map(|table| table.expect("a chess board is small")).into()
}

fn bitboards(name: &str, about: &str, shape: &[usize], values: &[u64]) -> Table {
    let table = Table::from_values(name, Number::U64, shape, values);
    table.expect("the values fill the shape").with_about(about)
}
