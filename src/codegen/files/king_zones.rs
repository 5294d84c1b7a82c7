//! The lines from which a slider could reach a king or a square beside it.

use super::File;
use super::file::table;
use crate::codegen::{Board, Number};

const ABOUT: &str = "The lines that pass through a king's square or one beside it, indexed by that square from a1 = 0,
then by files, ranks, rising diagonals and falling diagonals. A slider off these lines cannot trouble the king.

The fifth entry holds the ranks up to the king's, from which alone a slider can reach those squares going up the board.
The sixth holds the squares from which a knight can.";

/// For each axis, the steps in files and ranks across its lines, and the most by which a neighbour's line differs.
const AXES: [([i32; 2], i32); 4] = [([1, 0], 1), ([0, 1], 1), ([1, -1], 2), ([1, 1], 2)];

pub fn file() -> File {
    let mut zones = Vec::new();
    for king in 0..64 {
        for ([files, ranks], width) in AXES {
            let line = |square: i32| files * (square % 8) + ranks * (square / 8);
            let near = (0..64).filter(|&square| (line(square) - line(king)).abs() <= width);
            zones.push(near.fold(0, |squares, square| squares | 1 << square));
        }
        zones.push(u64::MAX >> (56 - king / 8 * 8));
        let is_near =
            |square: i32| (square % 8 - king % 8).abs().max((square / 8 - king / 8).abs()) <= 1;
        let is_leap = |from: i32, to: i32| ((from % 8 - to % 8) * (from / 8 - to / 8)).abs() == 2;
        let knights = (0..64).filter(|&from| (0..64).any(|to| is_near(to) && is_leap(from, to)));
        zones.push(knights.fold(0, |squares, square| squares | 1 << square));
    }
    let table = table("king-zones", ABOUT, Number::U64, &[64, 6], &zones)
        .with_labels(|[king]| Board::CHESS.name(king));
    File::new(
        "king_zones.rs",
        "What perft needs to pass over pieces that are far from the king.",
        vec![table],
    )
}
