//! Attacks of the pieces that no blocker stops.

use super::table::{File, Number, Table};
use crate::geometry::rays::{self, Step};

pub fn file() -> File {
    let (knight, king) = (leaps(&rays::KNIGHT), leaps(&[rays::ROOK, rays::BISHOP].concat()));
    let (white, black) = (leaps(&[(-1, 1), (1, 1)]), leaps(&[(-1, -1), (1, -1)]));
    for (there, back) in [(&knight, &knight), (&king, &king), (&white, &black)] {
        for (from, to) in (0..64 * 64).map(|pair| (pair / 64, pair % 64)) {
            assert_eq!(
                there[from] >> to & 1,
                back[to] >> from & 1,
                "no leap back from {to} to {from}"
            );
        }
    }
    let pawns: Vec<u64> = (0..64).flat_map(|square| [white[square], black[square]]).collect();
    let table = |name, about, shape: &[usize], values: &[u64]| {
        Table::new(name, about, Number::Bits, shape, values, &rays::name)
    };
    let tables = vec![
        table(
            "knight-attacks",
            "The squares that a knight attacks, indexed by its square from a1 = 0.",
            &[64],
            &knight,
        ),
        table(
            "king-attacks",
            "The squares that a king attacks, indexed by its square from a1 = 0.",
            &[64],
            &king,
        ),
        table(
            "pawn-attacks",
            "The squares that a pawn attacks, indexed by its square from a1 = 0, then white 0 or black 1.",
            &[64, 2],
            &pawns,
        ),
    ];
    File::new("leapers.rs", "Knight, king and pawn attacks.", tables)
}

fn leaps(steps: &[Step]) -> Vec<u64> {
    (0..64).map(|square| rays::leap(square, steps)).collect()
}
