//! Attacks of the pieces that no blocker stops.

use super::{bitboards, pictures};
use crate::codegen::Table;
use crate::geometry::rays::{self, Step};

const KNIGHT: &str = "The squares that a knight attacks, indexed by its square from a1 = 0.";
const KING: &str = "The squares that a king attacks, indexed by its square from a1 = 0.";
const PAWN: &str =
    "The squares that a pawn attacks, indexed by its square from a1 = 0, then white 0 or black 1.";

pub fn tables() -> Vec<Table> {
    let knight = leaps(&rays::KNIGHT);
    let king = leaps(&rays::KING);
    let white = leaps(&rays::WHITE_PAWN);
    let black = leaps(&rays::BLACK_PAWN);
    check_way_back(&knight, &knight);
    check_way_back(&king, &king);
    check_way_back(&white, &black);

    let mut pawns = Vec::new();
    for square in 0..64 {
        pawns.extend([white[square], black[square]]);
    }
    let pawn_label = |[square]: [usize; 1]| {
        let [white, black] = [white[square], black[square]].map(pictures::names);
        format!("{}: white {white}, black {black}", rays::name(square))
    };
    vec![
        by_square("knight-attacks", KNIGHT, &knight),
        by_square("king-attacks", KING, &king),
        bitboards("pawn-attacks", PAWN, &[64, 2], &pawns).with_labels(pawn_label),
    ]
}

fn leaps(steps: &[Step]) -> Vec<u64> {
    (0..64).map(|square| rays::leap(square, steps)).collect()
}

fn check_way_back(there: &[u64], back: &[u64]) {
    for (from, &targets) in there.iter().enumerate() {
        for to in rays::squares(targets) {
            assert!(back[to] >> from & 1 == 1, "no leap back from {to} to {from}");
        }
    }
}

fn by_square(name: &str, about: &str, sets: &[u64]) -> Table {
    let label =
        |[square]: [usize; 1]| format!("{}: {}", rays::name(square), pictures::names(sets[square]));
    bitboards(name, about, &[64], sets).with_labels(label)
}
