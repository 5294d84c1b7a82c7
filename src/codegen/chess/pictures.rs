//! Sets of squares as text, for the comments beside a table's entries.

use crate::geometry::rays;

/// How [`line`] draws.
pub const LINE_LEGEND: &str =
    "A line is drawn from its lowest square: `*` is the slider, `x` an attacked square,
`B` an attacked blocker, `b` a blocker out of reach, and `.` any other square.";

/// The squares by name, or `none`.
pub fn names(squares: u64) -> String {
    let mut text = String::new();
    for square in rays::squares(squares) {
        text += " ";
        text += &rays::name(square);
    }
    if text.is_empty() { "none".into() } else { text.split_off(1) }
}

/// One line through a slider, such as `.bBx*xxB`.
pub fn line(square: usize, line: u64, blockers: u64, attacks: u64) -> String {
    let mut text = String::new();
    for at in rays::squares(line | 1 << square) {
        text.push(match (attacks >> at & 1, blockers >> at & 1) {
            _ if at == square => '*',
            (1, 0) => 'x',
            (1, _) => 'B',
            (_, 1) => 'b',
            _ => '.',
        });
    }
    text
}
