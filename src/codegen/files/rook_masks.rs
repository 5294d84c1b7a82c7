//! The 64 rook masks, each as a named constant under a picture of its board.

use super::File;
use crate::codegen::{Board, Edges, rook_masks};

const ABOUT: &str =
    "The 64 rook masks: a constant for each square, then `ROOK_MASKS`, indexed from a1 = 0.";

pub fn file() -> File {
    let board = Board::CHESS;
    let table = rook_masks(Edges::Included)
        .with_headings(|[square]| format!("The rook on {}, index {square}.", board.name(square)))
        .with_pictures(&board, |[square]| Some((square, 'R')))
        .with_entry_names(|[square]| board.name(square))
        .expect("squares have different names");
    File::new("rook_masks.rs", ABOUT, vec![table.into_constant()])
}
