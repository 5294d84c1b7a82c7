//! The shape that a move makes on a line, for both players under each rule.

use super::table::{File, Number, Table};
use crate::geometry::line_shape::{Classifier, Goal, Side};

const HALVES: &str =
    "The state of the five squares on one side of a point, as both players see them.

Indexed by side (0 before the point, 1 after it), then by five two-bit cells in board order,
the first in the low bits: 0 is empty, 1 X, 2 O and 3 the border.";

const SHAPES: &str = "The shapes that a stone on a point makes along one line: X's in the low hex digit, O's in the high.

Indexed by rule (freestyle, standard, renju, caro, loose caro), then by the states before and after
the point. 0 is dead; 1 and 2 are a closed and an open one; 3 is a closed two; 4 to 6 are open twos;
7 is a closed three; 8 and 9 are open threes; a is a renju foul; b a four; c an open four; d a five.";

const RULES: [(&str, [Goal; 2]); 5] = [
    ("freestyle", [Goal::FiveOrMore; 2]),
    ("standard", [Goal::ExactlyFive; 2]),
    ("renju", [Goal::RenjuBlack, Goal::FiveOrMore]),
    ("caro", [Goal::Caro; 2]),
    ("loose caro", [Goal::CaroLoose; 2]),
];

pub fn file() -> File {
    let (mut states, mut halves) = (Vec::<[Side; 2]>::new(), Vec::new());
    for nearest_first in [[4, 3, 2, 1, 0], [0, 1, 2, 3, 4]] {
        for key in 0..1024 {
            let cells = nearest_first.map(|at| key >> (2 * at) & 3);
            let state = [Side::read(cells, 1), Side::read(cells, 2)];
            let number = states.iter().position(|&known| known == state).unwrap_or_else(|| {
                states.push(state);
                states.len() - 1
            });
            halves.push(number as u64);
        }
    }
    let count = states.len();
    let mut shapes = Vec::new();
    for (_, goals) in RULES {
        let mut players = goals.map(Classifier::new);
        for before in &states {
            for after in &states {
                let [x, o] = [0, 1]
                    .map(|player| players[player].shape([before[player], after[player]]) as u64);
                shapes.push(x | o << 4);
            }
        }
    }
    for rule in shapes.chunks(count * count) {
        let mirrored =
            (0..rule.len()).all(|pair| rule[pair] == rule[pair % count * count + pair / count]);
        assert!(mirrored, "a mirrored line has a different shape");
    }
    let tables = vec![
        Table::new("half-lines", HALVES, Number::U8, &[2, 1024], &halves, &|side| {
            ["before", "after"][side].into()
        }),
        Table::new(
            "shapes",
            SHAPES,
            Number::Nibbles,
            &[RULES.len(), count, count],
            &shapes,
            &|rule| RULES[rule].0.into(),
        ),
    ];
    File::new(
        "shapes.rs",
        "Gomoku line shapes: twos, threes, fours and fives under each rule.",
        tables,
    )
}
