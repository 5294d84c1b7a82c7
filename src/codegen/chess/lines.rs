//! The squares between, and in line with, each pair of squares.

use crate::codegen::{Number, Table};
use crate::geometry::rays;

const BETWEEN: &str =
    "The squares strictly between two squares, indexed by one and then the other, from a1 = 0.
Zero unless they share a rank, file or diagonal.";

const LINE: &str =
    "The whole rank, file or diagonal through two squares, indexed by one and then the other,
from a1 = 0. Zero if there is none, or if the squares are the same.";

pub fn tables() -> Vec<Table> {
    let mut between = vec![0; 64 * 64];
    let mut line = vec![0; 64 * 64];
    for from in 0..64 {
        for step in rays::KING {
            let ray = rays::slide(from, &[step], 0);
            let whole = ray | 1 << from | rays::slide(from, &[step.reversed()], 0);
            for to in rays::squares(ray) {
                between[from * 64 + to] = rays::slide(from, &[step], 1 << to) ^ 1 << to;
                line[from * 64 + to] = whole;
            }
        }
    }
    vec![by_pair("between", BETWEEN, &between), by_pair("line", LINE, &line)]
}

fn by_pair(name: &str, about: &str, sets: &[u64]) -> Table {
    for pair in 0..64 * 64 {
        assert!(sets[pair] == sets[pair % 64 * 64 + pair / 64], "{name} {pair} is one-way");
    }
    let label = |first: usize| {
        let to = first % 64;
        format!(
            "to {} {} {} {}",
            rays::name(to),
            rays::name(to + 1),
            rays::name(to + 2),
            rays::name(to + 3)
        )
    };
    Table::new(name, about, Number::U64, &[64, 64], sets)
        .headed(0, &|from| format!("from {}", rays::name(from)))
        .labelled(4, &label)
}
