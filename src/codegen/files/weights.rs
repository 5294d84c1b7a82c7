//! Expands the engine's weights, given for pairs of shapes, to every code.

use super::File;
use super::file::table;
use super::sections::Sections;
use crate::codegen::Number;
use crate::geometry::line_shape::{combinations, threat};
use crate::geometry::threat::{CODES, SHAPE_PAIRS, Shape, Threat, shape_pairs};

const WEIGHTS: Sections = Sections { name: "weights.txt", text: include_str!("weights.txt") };
const ROLES: [&str; 3] = ["free", "renju-black", "renju-white"];
const USES: [&str; 4] = ["mover", "opponent", "attack", "defend"];
/// The threats that count when held: those from a three upward.
const HELD_THREATS: &[Threat] = Threat::ALL.split_at(Threat::Three as usize).1;

const ABOUT: &str =
    "The quick evaluation and move order of the solver, expanded from `src/codegen/files/weights.txt`.

A label names the shapes on the point's lines, leaving out the dead ones. Each of the point's four
weights is a sum over a section of that file: an entry for each of the six pairs of its lines,
and one for the threat that they make together.";

const POINTS: &str =
    "`[mover, opponent, attack, defend]` of an empty point, indexed by the player's role (0 outside renju,
1 black in renju, 2 white in renju), then by the number from `codes` of that player's shapes there.

The first two are the point's worth to the player when on move and when not. The others rank
moves: a move scores its own `attack` plus the opponent's `defend`.";

const HELD: &str =
    "The worth of holding a set of threats anywhere on the board, indexed by role as in
`point-weights`, then by 0 on move or 1 waiting, then by a mask with a bit for each threat:
from bit 0, three, double three, four, four-three, open four and five.";

pub fn file() -> File {
    let all = combinations();
    let mut points = Vec::new();
    let mut held = Vec::new();
    for role in ROLES {
        points.extend(point_weights(role, &all));
        held.extend(held_weights(role));
    }
    let point_label = |[_, code]: [usize; 2]| {
        let live = all[code].iter().rev().filter(|&&shape| shape != Shape::Dead);
        format!("{code}:{}", live.map(|shape| format!(" {shape:?}")).collect::<String>())
    };
    let held_label = |[_, _, mask]: [usize; 3]| {
        let names: String = bits(mask).map(|bit| format!(" {:?}", HELD_THREATS[bit])).collect();
        format!("{mask}:{names}")
    };
    let tables = vec![
        table("point-weights", POINTS, Number::I16, &[3, CODES, 4], &points)
            .with_headings(|[role]| format!("{}: [{}]", ROLES[role], USES.join(", ")))
            .with_labels(point_label),
        table("held-weights", HELD, Number::I16, &[3, 2, 64], &held)
            .with_headings(|[role, turn]| format!("{}, {}", ROLES[role], USES[turn]))
            .with_labels(held_label),
    ];
    File::new("weights.rs", ABOUT, tables)
}

fn point_weights(role: &str, all: &[[Shape; 4]]) -> Vec<i64> {
    let count = SHAPE_PAIRS + Threat::ALL.len();
    let sections = USES.map(|used| WEIGHTS.numbers(&format!("{role} {used}"), count));
    let mut points = Vec::new();
    for &shapes in all {
        let pairs = shape_pairs(shapes);
        let threat = SHAPE_PAIRS + threat(shapes, role == "renju-black") as usize;
        for weights in &sections {
            let of_pairs: i64 = pairs.iter().map(|&pair| weights[pair]).sum();
            points.push(of_pairs + weights[threat]);
        }
    }
    points
}

fn held_weights(role: &str) -> Vec<i64> {
    // Each row is a constant, then a weight for each threat.
    let row = 1 + HELD_THREATS.len();
    let mut held = Vec::new();
    for weights in WEIGHTS.numbers(&format!("{role} held"), 2 * row).chunks(row) {
        for mask in 0..1 << HELD_THREATS.len() {
            let of_threats: i64 = bits(mask).map(|bit| weights[1 + bit]).sum();
            held.push(weights[0] + of_threats);
        }
    }
    held
}

fn bits(mask: usize) -> impl Iterator<Item = usize> {
    (0..HELD_THREATS.len()).filter(move |bit| mask >> bit & 1 == 1)
}
