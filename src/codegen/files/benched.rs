//! The pieces that `cargo bench` times. They go to `OUT_DIR` alone, and are no part of the library.

use crate::codegen::{Board, Error, Piece};

pub fn write() -> Result<(), Error> {
    let shogi = Board::new(9, 9)?.pieces(&[Piece::new("rook", "R")?])?;
    let xiangqi =
        Board::new(9, 10)?.pieces(&[Piece::new("cannon", "pR")?, Piece::new("horse", "nN")?])?;
    shogi.with_prefix("shogi")?.join(xiangqi)?.write("benched.rs")
}
