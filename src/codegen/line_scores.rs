//! The scoring passes, run in advance on every line pattern.

use super::table::{File, Number, Table};
use crate::geometry::line_score::{self, Cell, FIVE, FOUR, OPEN_FOUR, THREE};

const SIDES: &str = "The state, 0 to 30, of the four squares on one side of a square.

Indexed by side (0 before the square, 1 after it), then by four two-bit cells in board order,
the first in the low bits: 0 is empty, 1 an own stone, 2 or 3 a rival stone or the border.";

const SCORES: &str = "`[grade, value]` of an empty square along one line after the four passes,
indexed by the states before and after it.

Grades 0 to 6 stand for the flags 0, demoted, keep, 100, 1000, 5000 and 30000.";

/// The flag of each grade, when `demoted` is 1 and `keep` is 2.
const GRADES: [u16; 7] = [0, 1, 2, THREE, FOUR, OPEN_FOUR, FIVE];

pub fn file() -> File {
    let cells = |key: usize, order: [usize; 4]| order.map(|at| key >> (2 * at) & 3);
    let sides: Vec<u64> = [[3, 2, 1, 0], [0, 1, 2, 3]]
        .iter()
        .flat_map(|&order| (0..256).map(move |key| state(cells(key, order))))
        .collect();
    let score = |before: usize, after: usize| {
        let ([b1, b2, b3, b4], [a1, a2, a3, a4]) = (side(before), side(after));
        let inputs = line_score::inputs(&[b4, b3, b2, b1, Cell::Empty, a1, a2, a3, a4]);
        let (flag, value) = line_score::passes(&inputs, 2, 1);
        let grade = GRADES.iter().position(|&grade| grade == flag).expect("every flag has a grade");
        [grade as u64, u64::from(value)]
    };
    let mut scores = Vec::new();
    for (before, after) in (0..31 * 31).map(|pair| (pair / 31, pair % 31)) {
        assert_eq!(
            score(before, after),
            score(after, before),
            "a mirrored line scores differently"
        );
        scores.extend(score(before, after));
    }
    let picture = |before| {
        let squares: String =
            side(before).iter().rev().map(|&cell| ['-', 'x', 'o'][cell as usize]).collect();
        format!("{before}: {squares} before the square")
    };
    let tables = vec![
        Table::new("side-states", SIDES, Number::U8, &[2, 256], &sides, &|side| {
            ["before", "after"][side].into()
        }),
        Table::new("line-scores", SCORES, Number::U8, &[31, 31, 2], &scores, &picture),
    ];
    File::new("line_scores.rs", "The line patterns of five-square scoring.", tables)
}

/// Nothing past the first block matters, so a side is its own stones under a marker bit.
fn state(nearest_first: [usize; 4]) -> u64 {
    let reach = nearest_first.iter().take_while(|&&cell| cell < 2).count();
    (0..reach).map(|at| (nearest_first[at] as u64) << at).sum::<u64>() + (1 << reach) - 1
}

/// The squares that a state stands for, nearest first.
fn side(state: usize) -> [Cell; 4] {
    let bits = state + 1;
    [0, 1, 2, 3].map(|at| match bits >> at {
        0 | 1 => Cell::Block,
        rest if rest & 1 == 1 => Cell::Own,
        _ => Cell::Empty,
    })
}
