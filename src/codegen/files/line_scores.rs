//! The scoring passes, run in advance on every line pattern of one player.

use super::File;
use super::file::table;
use crate::codegen::{Number, Table};
use crate::geometry::line_score::{self, Cell, FIVE, FOUR, Line, OPEN_FOUR, THREE};

const ABOUT: &str = "The line patterns of five-square scoring.

In the labels, `*` is the square being scored, `x` an own stone, `-` an empty square,
and `o` an opponent's stone or the border.";

const SIDES: &str = "The state, 0 to 30, of the four squares on one side of a square.

Indexed by side (0 before the square, 1 after it), then by four two-bit cells in board order,
the first in the low bits: 0 is empty, 1 an own stone, 2 or 3 an opponent's stone or the border.";

const SCORES: &str = "`[grade, value]` of an empty square along one line after the four passes,
indexed by the `side-states` before and after it.

Grades 0 to 6 stand for the flags 0, demoted, keep, 100, 1000, 5000 and 30000.";

/// The states of one side.
pub const STATES: usize = 31;
/// The flag of each grade, when `demoted` is 1 and `keep` is 2.
const GRADES: [u16; 7] = [0, 1, 2, THREE, FOUR, OPEN_FOUR, FIVE];

pub fn file() -> File {
    let mut sides = Vec::new();
    for index in 0..2 * 256 {
        sides.push(state(nearest_first(index), 1) as u64);
    }
    let mut scores = Vec::new();
    for before in 0..STATES {
        for after in 0..STATES {
            let scored = score(&line(before, after));
            assert!(scored == score(&line(after, before)), "a mirrored line scores differently");
            scores.extend(scored);
        }
    }
    let label = |[before, after]: [usize; 2]| {
        let mut picture = String::new();
        for (at, cell) in line(before, after).into_iter().enumerate() {
            picture.push(match cell {
                _ if at == 4 => '*',
                Cell::Empty => '-',
                Cell::Own => 'x',
                Cell::Block => 'o',
            });
        }
        format!("{after}: {picture}")
    };
    let tables = vec![
        by_side("side-states", SIDES, Number::U8, &sides, ['-', 'x', 'o', 'o']),
        table("line-scores", SCORES, Number::U8, &[STATES, STATES, 2], &scores)
            .with_headings(|[before]| format!("state {before} before the square"))
            .with_labels(label),
    ];
    File::new("line_scores.rs", ABOUT, tables)
}

/// A table indexed by side and then by two-bit cells, which are drawn with these symbols.
pub fn by_side(
    name: &str,
    about: &str,
    number: Number,
    values: &[u64],
    symbols: [char; 4],
) -> Table {
    let keys = values.len() / 2;
    let label = |[side, first]: [usize; 2]| {
        let mut label = format!("{first}:");
        for key in first..first + 4 {
            label += if side == 0 { " " } else { " *" };
            for at in 0..keys.ilog(4) {
                label.push(symbols[key >> (2 * at) & 3]);
            }
            label += if side == 0 { "*" } else { "" };
        }
        label
    };
    table(name, about, number, &[2, keys], values)
        .with_headings(|[side]| ["before", "after"][side].into())
        .with_line_labels(4, label)
}

/// The cells at an index of a [`by_side`] table with four cells to a key.
pub fn nearest_first(index: usize) -> [usize; 4] {
    let order = if index < 256 { [3, 2, 1, 0] } else { [0, 1, 2, 3] };
    order.map(|at| index >> (2 * at) & 3)
}

/// The state of a side for the player whose cell is `own`.
///
/// Nothing past the first block matters, so a side is its own stones under a marker bit.
pub fn state(nearest_first: [usize; 4], own: usize) -> usize {
    let mut stones = 0;
    let mut reach = 0;
    while reach < 4 && (nearest_first[reach] == 0 || nearest_first[reach] == own) {
        stones |= usize::from(nearest_first[reach] == own) << reach;
        reach += 1;
    }
    stones + (1 << reach) - 1
}

/// The nine squares that two states stand for.
pub fn line(before: usize, after: usize) -> Line {
    let cell = |state: usize, distance: usize| match (state + 1) >> distance {
        0 | 1 => Cell::Block,
        rest if rest & 1 == 1 => Cell::Own,
        _ => Cell::Empty,
    };
    let mut line = [Cell::Empty; 9];
    for distance in 0..4 {
        line[3 - distance] = cell(before, distance);
        line[5 + distance] = cell(after, distance);
    }
    line
}

/// `[grade, value]`
pub fn score(line: &Line) -> [u64; 2] {
    let score = line_score::passes(&line_score::inputs(line), 2, 1);
    let grade = GRADES.iter().position(|&flag| flag == score.flag).expect("every flag has a grade");
    [grade as u64, u64::from(score.value)]
}
