//! Tables for languages with narrower numbers, or with no room for nested literals.

use super::about_words;
use crate::codegen::comments::Comments;
use crate::codegen::layout;
use crate::codegen::section::Described;
use crate::codegen::{Number, Table};

/// Keeps a line of a flat table within the limits of any compiler.
const MAX_PER_LINE: usize = 256;

/// The table for a language with no 128-bit type, where each such number becomes two.
pub fn in_halves(described: &Described) -> Table {
    let table = described.table.clone().with_about(&about_words(described));
    if table.number.bits() <= 64 {
        return table;
    }
    let pair = "Each number is a pair: its low 64 bits, then its high.";
    let about = format!("{}\n\n{pair}", table.about);
    split(table, Number::U64).with_about(about.trim_start())
}

/// Each number as an array of words, the lowest first.
pub fn split(table: Table, word: Number) -> Table {
    let count = table.number.bits() / word.bits();
    let words = |&value: &u128| (0..count).map(move |at| value >> (at * word.bits()) & word.max());
    Table {
        number: word,
        shape: [&table.shape[..], &[count]].concat(),
        values: table.values.iter().flat_map(words).collect(),
        per_line: count * table.per_line,
        ..table
    }
}

/// One line of a table that is written without its brackets.
#[derive(Default)]
pub struct Line {
    /// Whole lines of comments.
    pub above: String,
    pub numbers: Vec<String>,
    /// Comments for the line's end, each after a space.
    pub label: String,
}

pub fn flat_lines(table: &Table, comments: Comments) -> Vec<Line> {
    let sizes: Vec<usize> = (0..=table.shape.len()).map(|depth| table.size(depth)).collect();
    let per_line = table.per_line.min(MAX_PER_LINE);
    let item = sizes.iter().copied().find(|&size| size <= per_line).unwrap_or(1);
    let row = sizes.iter().copied().rfind(|&size| size > per_line).unwrap_or(sizes[0]);
    let mut lines: Vec<Line> = Vec::new();
    for (index, &value) in table.values.iter().enumerate() {
        let mut line = Line::default();
        for depth in (1..=table.notes.depth()).filter(|&depth| index % sizes[depth] == 0) {
            let item = index / sizes[depth];
            line.above.extend(
                layout::above(table, comments, depth, item).into_iter().map(|line| line + "\n"),
            );
            match table.notes.labels.get(depth, item) {
                "" => {}
                label => line.label += &format!(" {}", comments.line(label)),
            }
        }
        let has_comment = !line.above.is_empty() || !line.label.is_empty();
        let is_full = |last: &Line| last.numbers.len() == per_line / item * item;
        if has_comment || index % row == 0 || lines.last().is_none_or(is_full) {
            lines.push(line);
        }
        if let Some(line) = lines.last_mut() {
            line.numbers.push(layout::plain_number(table, value));
        }
    }
    lines
}
