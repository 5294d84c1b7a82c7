//! The squares between, and in line with, each pair of squares.

use super::table::{File, Number, Table};
use crate::geometry::rays;

const BETWEEN: &str = "The squares strictly between two squares, indexed by both from a1 = 0.
Zero unless they share a rank, file or diagonal.";

const LINE: &str =
    "The whole rank, file or diagonal through two squares, indexed by both from a1 = 0.
Zero if there is none, or if the squares are the same.";

pub fn file() -> File {
    let (mut between, mut line) = (vec![0; 64 * 64], vec![0; 64 * 64]);
    for from in 0..64 {
        for (files, ranks) in [rays::ROOK, rays::BISHOP].concat() {
            let ray = rays::slide(from, &[(files, ranks)], 0);
            for to in (0..64).filter(|to| ray >> to & 1 == 1) {
                between[from * 64 + to] = rays::slide(from, &[(files, ranks)], 1 << to) ^ 1 << to;
                line[from * 64 + to] = ray | 1 << from | rays::slide(from, &[(-files, -ranks)], 0);
            }
        }
    }
    for (there, back) in (0..64 * 64).map(|pair| (pair, pair % 64 * 64 + pair / 64)) {
        assert!(
            between[there] == between[back] && line[there] == line[back],
            "line {there} is one-way"
        );
    }
    let tables = vec![
        Table::new("between", BETWEEN, Number::Bits, &[64, 64], &between, &rays::name),
        Table::new("line", LINE, Number::Bits, &[64, 64], &line, &rays::name),
    ];
    File::new("lines.rs", "Lines through pairs of chess squares, for pins and checks.", tables)
}
