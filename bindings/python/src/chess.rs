//! Attack lookups over arrays.

use crate::{refusal, work};
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use rookfive::chess::{Bitboard, Color, ROOK_MASKS, Square, attacks as lookup};

/// The lookups in one job.
const JOB: usize = 1 << 16;

#[pyfunction]
pub fn rook_masks() -> [u64; 64] {
    ROOK_MASKS
}

#[pyfunction]
pub fn attacks(
    py: Python<'_>,
    piece: &str,
    squares: PyReadonlyArray1<'_, u8>,
    occupied: PyReadonlyArray1<'_, u64>,
    mut attacked: PyReadwriteArray1<'_, u64>,
) -> PyResult<()> {
    let attacks: fn(Square, Bitboard) -> Bitboard = match piece {
        "rook" => lookup::rook,
        "bishop" => lookup::bishop,
        "queen" => lookup::queen,
        "knight" => |square, _| lookup::knight(square),
        "king" => |square, _| lookup::king(square),
        "white pawn" => |square, _| lookup::pawn(square, Color::White),
        "black pawn" => |square, _| lookup::pawn(square, Color::Black),
        _ => return Err(refusal(format!("{piece:?} is no piece"))),
    };
    let inputs = squares.as_slice()?.chunks(JOB).zip(occupied.as_slice()?.chunks(JOB));
    work::spread(
        py,
        inputs.zip(attacked.as_slice_mut()?.chunks_mut(JOB)),
        |_, ((squares, occupied), attacked)| {
            for ((&square, &occupied), attacked) in squares.iter().zip(occupied).zip(attacked) {
                let square = Square::from_index(square.into()).ok_or("a square is from 0 to 63")?;
                *attacked = attacks(square, Bitboard(occupied)).0;
            }
            Ok(())
        },
    )
}
