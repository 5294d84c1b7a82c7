//! Generates xiangqi's attack tables. Red starts on rows 1 to 5, and black on rows 6 to 10.

use rookfive::codegen::{Board, Error, Piece};

fn main() -> Result<(), Error> {
    let board = Board::new(9, 10)?;
    let palaces = [board.zone("d1", "f3")?, board.zone("d8", "f10")?];
    let halves = [board.zone("a1", "i5")?, board.zone("a6", "i10")?];
    let [red_half, black_half] = &halves;

    let leapers = board.pieces(&[
        Piece::new("general", "W")?.within(&palaces),
        Piece::new("adviser", "F")?.within(&palaces),
        Piece::new("elephant", "nA")?.within(&halves),
        Piece::new("horse", "nN")?,
        Piece::new("red-soldier", "fW")?.with_moves_in(black_half, "sW")?,
        Piece::new("black-soldier", "bW")?.with_moves_in(red_half, "sW")?,
    ])?;
    // A cannon moves as a chariot does, and takes by passing one piece.
    let riders = board.pieces(&[Piece::new("chariot", "R")?, Piece::new("cannon", "pR")?])?;

    rookfive::mirror!("generated").write(&[("leapers.rs", leapers), ("riders.rs", riders)])
}
