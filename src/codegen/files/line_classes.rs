//! What a point's eight neighbours on one line mean to both players: its scores, and its windows.

use super::File;
use super::file::table;
use super::line_scores::{self, STATES};
use crate::codegen::board::Step;
use crate::codegen::{Number, Table};
use crate::geometry::line_score::{self, Cell};

const ABOUT: &str =
    "The tables of live scores and window counts: from a point's eight neighbours on a line
to their class, and from the class to both players' scores and windows.

In the labels, `*` is the point, `X` and `O` are stones, `.` is an empty point and `#` the border.";

const NEIGHBORS: &str =
    "The four points on one side of a point, as a term of its index in `line-classes`.
Add the terms of the two sides.

Indexed by side (0 before the point, 1 after it), then by four two-bit cells in board order,
the first in the low bits: 0 is empty, 1 X, 2 O and 3 the border.";

const CLASSES: &str =
    "The class of a line through a point, indexed by the sum of its two `neighbor-terms`.

Each heading draws the side before the point, and each label four sides after it. A side is drawn as
far as either player's window can reach.";

const SCORES: &str =
    "`[grade, value]` of an empty point along one line, indexed by class, then by player (X 0, O 1).

Grades 0 to 6 stand for the flags 0, demoted, keep, 100, 1000, 5000 and 30000.
Each label draws one line of the class.";

const WINDOWS: &str =
    "How many live windows run through an empty point along one line, indexed by class, then by
player (X 0, O 1), then by the player's stones in the window. A live window has no opposing stone.

Each label draws one line of the class.";

const EMPTY: &str =
    "The value of each point of an empty 9x9 board, indexed by direction, row and column. After the four
directions comes the best of them, which is the point's score.

No score depends on anything more than four points away. So a larger board is this one, with its
middle row and its middle column repeated.";

const SYMBOLS: [char; 4] = ['.', 'X', 'O', '#'];

/// Four points on one side, by what each player can reach of them.
struct Side {
    states: [usize; 2],
    /// Nearest point first.
    picture: String,
}

/// What a line means to one player.
#[derive(Clone, Copy, PartialEq)]
struct Meaning {
    score: [u64; 2],
    windows: [u64; 5],
}

pub fn file() -> File {
    let mut sides: Vec<Side> = Vec::new();
    let mut terms = Vec::new();
    for index in 0..2 * 256 {
        let side = side(line_scores::nearest_first(index));
        let known = sides.iter().position(|known| known.states == side.states);
        terms.push(known.unwrap_or(sides.len()) as u64);
        if known.is_none() {
            sides.push(side);
        }
    }
    // A row is padded to whole lines of source.
    let row = sides.len().next_multiple_of(4);
    for term in &mut terms[..256] {
        *term *= row as u64;
    }

    let (meanings, meaning_of_pair) = meanings();
    let mut class_of_meanings = vec![None; meanings.len() * meanings.len()];
    let mut classes = vec![0; sides.len() * row];
    let mut examples = Vec::new();
    let mut scores = Vec::new();
    let mut windows = Vec::new();
    for (number, before) in sides.iter().enumerate() {
        for (slot, after) in sides.iter().enumerate() {
            let x = meaning_of_pair[before.states[0] * STATES + after.states[0]];
            let o = meaning_of_pair[before.states[1] * STATES + after.states[1]];
            let class = class_of_meanings[x * meanings.len() + o].get_or_insert_with(|| {
                examples.push(format!("{}*{}", reversed(&before.picture), after.picture));
                for meaning in [meanings[x], meanings[o]] {
                    scores.extend(meaning.score);
                    windows.extend(meaning.windows);
                }
                examples.len() as u64 - 1
            });
            classes[number * row + slot] = *class;
        }
    }

    let heading = |[index]: [usize; 1]| match index % row {
        0 => format!("{}*", reversed(&sides[index / row].picture)),
        _ => String::new(),
    };
    let label = |[first]: [usize; 1]| {
        let mut label = format!("{first}:");
        for side in sides[first % row..].iter().take(4) {
            label += " *";
            label += &side.picture;
        }
        label
    };
    let example = |[class]: [usize; 1]| format!("{class}: {}", examples[class]);
    let tables = vec![
        line_scores::by_side("neighbor-terms", NEIGHBORS, Number::U16, &terms, SYMBOLS),
        table("line-classes", CLASSES, Number::U16, &[classes.len()], &classes)
            .with_headings(heading)
            .with_line_labels(4, label),
        table("class-scores", SCORES, Number::U8, &[examples.len(), 2, 2], &scores)
            .with_labels(example),
        table("class-windows", WINDOWS, Number::U8, &[examples.len(), 2, 5], &windows)
            .with_labels(example),
        empty_values(),
    ];
    File::new("line_classes.rs", ABOUT, tables)
}

fn empty_values() -> Table {
    let mut values = Vec::new();
    for Step { right: columns, up: rows } in Step::LINES {
        for point in 0..9 * 9 {
            let cell = |at: usize| {
                let steps = at as isize - 4;
                let column = point % 9 + steps * columns;
                let row = point / 9 + steps * rows;
                if column.min(row) >= 0 && column.max(row) < 9 { Cell::Empty } else { Cell::Block }
            };
            let [_, value] = line_scores::score(&std::array::from_fn(cell));
            values.push(value);
        }
    }
    for point in 0..9 * 9 {
        values.extend(values[point..].iter().step_by(9 * 9).copied().max());
    }
    table("empty-values", EMPTY, Number::U8, &[5, 9, 9], &values)
        .with_headings(|[at]| Step::LINES.get(at).map_or("best".into(), |step| step.name()))
        .with_labels(|[_, row]| format!("row {}", row + 1))
}

fn side(nearest_first: [usize; 4]) -> Side {
    let states = [1, 2].map(|own| line_scores::state(nearest_first, own));
    let reach = (states[0].max(states[1]) + 1).ilog2() as usize;
    let picture = nearest_first.iter().take(reach + 1).map(|&cell| SYMBOLS[cell]).collect();
    Side { states, picture }
}

/// The distinct meanings, and the number of the one that each pair of a player's states has.
fn meanings() -> (Vec<Meaning>, Vec<usize>) {
    let mut meanings = Vec::new();
    let mut numbers = Vec::new();
    for pair in 0..STATES * STATES {
        let line = line_scores::line(pair / STATES, pair % STATES);
        let mut meaning = Meaning { score: line_scores::score(&line), windows: [0; 5] };
        for stones in line_score::live_windows(&line).into_iter().flatten() {
            meaning.windows[usize::from(stones)] += 1;
        }
        let known = meanings.iter().position(|known| *known == meaning);
        numbers.push(known.unwrap_or(meanings.len()));
        if known.is_none() {
            meanings.push(meaning);
        }
    }
    (meanings, numbers)
}

pub fn reversed(picture: &str) -> String {
    picture.chars().rev().collect()
}
