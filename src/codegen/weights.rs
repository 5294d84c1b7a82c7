//! Expands the engine's weights, given for pairs of shapes, to every code.

use super::table::{File, Number, Table};
use crate::geometry::line_shape::{combinations, threat};
use crate::geometry::threat::{CODES, SHAPE_PAIRS, Threat, pair_rank};

const SOURCE: &str = include_str!("../engine/weights.txt");
const ROLES: [&str; 3] = ["free", "renju-black", "renju-white"];
const USES: [&str; 4] = ["mover", "waiter", "attack", "defend"];

const POINTS: &str =
    "`[mover, waiter, attack, defend]` of an empty point, indexed by the player's role
(0 outside renju, 1 black in renju, 2 white in renju), then by the point's code for that player.

The first two are the point's worth to the player when on move and when not. The others rank
moves: a move scores its own `attack` plus the rival's `defend`.";

const HELD: &str = "The worth of holding a set of threats anywhere on the board, indexed by role, then by
0 on move or 1 waiting, then by a mask with a bit for each threat from three (bit 0) to five (bit 5).";

pub fn file() -> File {
    let (mut points, mut held, all) = (Vec::new(), Vec::new(), combinations());
    for role in ROLES {
        let sections =
            USES.map(|used| section(&format!("[{role} {used}]"), SHAPE_PAIRS + Threat::ALL.len()));
        for &shapes in &all {
            let [a, b, c, d] = shapes.map(|shape| shape as usize);
            let pairs =
                [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(a, b)| pair_rank(a, b));
            let threat = SHAPE_PAIRS + threat(shapes, role == ROLES[1]) as usize;
            for weights in &sections {
                points.push(narrow(
                    pairs.iter().map(|&pair| weights[pair]).sum::<i64>() + weights[threat],
                ));
            }
        }
        // Each row is a constant, then a weight for each of the six threats.
        for weights in section(&format!("[{role} held]"), 2 * 7).chunks(7) {
            let sum = |mask: usize| {
                (0..6).filter(|bit| mask >> bit & 1 == 1).map(|bit| weights[bit + 1]).sum::<i64>()
            };
            held.extend((0..64).map(|mask| narrow(weights[0] + sum(mask))));
        }
    }
    let label = |role: usize| ROLES[role].into();
    let tables = vec![
        Table::new("point-weights", POINTS, Number::I16, &[3, CODES, 4], &points, &label),
        Table::new("held-weights", HELD, Number::I16, &[3, 2, 64], &held, &label),
    ];
    File::new(
        "weights.rs",
        "The engine's evaluation and move order, expanded from `src/engine/weights.txt`.",
        tables,
    )
}

/// The numbers under a heading. Each row starts with a label, and `#` starts a comment line.
fn section(heading: &str, count: usize) -> Vec<i64> {
    let rows = SOURCE
        .lines()
        .skip_while(|&line| line != heading)
        .skip(1)
        .take_while(|line| !line.starts_with('['));
    let numbers: Vec<i64> = rows
        .filter(|row| !row.starts_with('#'))
        .flat_map(|row| row.split_whitespace().skip(1))
        .map(|word| {
            word.parse()
                .unwrap_or_else(|_| panic!("weights.txt, {heading}: `{word}` is no whole number"))
        })
        .collect();
    assert_eq!(numbers.len(), count, "weights.txt, {heading}: wrong number of weights");
    numbers
}

fn narrow(weight: i64) -> u64 {
    i16::try_from(weight).expect("weights.txt: a sum of weights exceeds 16 bits") as u64
}
