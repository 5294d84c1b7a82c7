//! Attacks of the pieces that no blocker stops.

use super::pictures;
use crate::codegen::{Number, Table};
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
    let pawn_label = |first: usize| {
        let white = pictures::names(pawns[first]);
        let black = pictures::names(pawns[first + 1]);
        format!("{}: white {white}, black {black}", rays::name(first / 2))
    };
    vec![
        by_square("knight-attacks", KNIGHT, &knight),
        by_square("king-attacks", KING, &king),
        Table::new("pawn-attacks", PAWN, Number::U64, &[64, 2], &pawns).labelled(2, &pawn_label),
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
    let label = |square| format!("{}: {}", rays::name(square), pictures::names(sets[square]));
    Table::new(name, about, Number::U64, &[64], sets).labelled(1, &label)
}
