//! The shape that a move makes on a line, for both players under each rule.

use super::file::table;
use super::line_classes::reversed;
use super::{File, line_scores, threats};
use crate::codegen::Number;
use crate::geometry::line_shape::{Classifier, Goal, Side};

const HALVES: &str =
    "The state of the five squares on one side of a point, as both players see them.

Indexed by side (0 before the point, 1 after it), then by five two-bit cells in board order,
the first in the low bits: 0 is empty, 1 X, 2 O and 3 the border.";

const SHAPES: &str = "The shapes that a stone on a point makes along one line: X's in the low hex digit, O's in the high.

Indexed by rule (freestyle, standard, renju, caro, loose caro), then by the `half-lines` states before
and after the point. 0 is dead; 1 and 2 are a closed and an open one; 3 is a closed two; 4 to 6 are open
twos; 7 is a closed three; 8 and 9 are open threes; a is a renju foul; b a four; c an open four; d a five.";

const LEGEND: &str = "Gomoku line shapes: twos, threes, fours and fives under each rule.

In the pictures, `*` is the point, `X` and `O` are stones, `.` is an empty point and `#` the border.
A side is drawn as far as either player's line can reach.

To check an entry of `SHAPES`, find the row whose heading draws the side before the point. The side
after it gives the column: each line of a row holds the states that its label names, as drawn here.";

const SYMBOLS: [char; 4] = ['.', 'X', 'O', '#'];
const PER_LINE: usize = 12;

struct Rule {
    name: &'static str,
    goals: [Goal; 2],
}

const RULES: [Rule; 5] = [
    Rule { name: "freestyle", goals: [Goal::FiveOrMore; 2] },
    Rule { name: "standard", goals: [Goal::ExactlyFive; 2] },
    Rule { name: "renju", goals: [Goal::RenjuBlack, Goal::FiveOrMore] },
    Rule { name: "caro", goals: [Goal::Caro; 2] },
    Rule { name: "loose caro", goals: [Goal::CaroLoose; 2] },
];

/// One side of a point, as X and O see it.
struct State {
    sides: [Side; 2],
    /// Nearest point first.
    picture: String,
}

pub fn file() -> File {
    let (states, halves) = states();
    let count = states.len();
    let mut shapes = Vec::new();
    for rule in &RULES {
        shapes.extend(shapes_under(rule, &states));
    }
    let heading = |[rule, before]: [usize; 2]| {
        format!("{}, {before}: {}*", RULES[rule].name, reversed(&states[before].picture))
    };
    let tables = vec![
        line_scores::by_side("half-lines", HALVES, Number::U8, &halves, SYMBOLS),
        table("shapes", SHAPES, Number::U8, &[RULES.len(), count, count], &shapes)
            .in_hex()
            .with_headings(heading)
            .with_line_labels(PER_LINE, |[_, _, first]| columns(first, count)),
    ];
    File::new("shapes.rs", &legend(&states), tables)
}

/// The distinct states, and the number of the one at each index of `half-lines`.
fn states() -> (Vec<State>, Vec<u64>) {
    let mut states: Vec<State> = Vec::new();
    let mut halves = Vec::new();
    for nearest_first in [[4, 3, 2, 1, 0], [0, 1, 2, 3, 4]] {
        for key in 0..1024 {
            let cells = nearest_first.map(|at| key >> (2 * at) & 3);
            let sides = [Side::read(cells, 1), Side::read(cells, 2)];
            let known = states.iter().position(|known| known.sides == sides);
            halves.push(known.unwrap_or(states.len()) as u64);
            if known.is_none() {
                let reach = usize::from(sides[0].reach.max(sides[1].reach));
                let picture = cells.iter().take(reach + 1).map(|&cell| SYMBOLS[cell]).collect();
                states.push(State { sides, picture });
            }
        }
    }
    (states, halves)
}

fn shapes_under(rule: &Rule, states: &[State]) -> Vec<u64> {
    let [mut x, mut o] = rule.goals.map(Classifier::new);
    let mut shapes = Vec::new();
    for before in states {
        for after in states {
            let x = x.shape([before.sides[0], after.sides[0]]);
            let o = o.shape([before.sides[1], after.sides[1]]);
            shapes.push(x as u64 | (o as u64) << 4);
        }
    }
    let count = states.len();
    for pair in 0..shapes.len() {
        let mirrored = pair % count * count + pair / count;
        assert!(shapes[pair] == shapes[mirrored], "a mirrored line has a different shape");
    }
    shapes
}

fn columns(first: usize, count: usize) -> String {
    format!("{first} to {}", count.min(first + PER_LINE) - 1)
}

fn legend(states: &[State]) -> String {
    let mut legend = format!("{LEGEND}\n");
    for (line, states_of_line) in states.chunks(PER_LINE).enumerate() {
        legend += &format!("\n{:>10}:", columns(line * PER_LINE, states.len()));
        for state in states_of_line {
            legend += &format!(" *{:5}", state.picture);
        }
    }
    legend + "\n\nEach hex digit is a shape, O's first and then X's:\n" + &threats::shape_digits()
}
