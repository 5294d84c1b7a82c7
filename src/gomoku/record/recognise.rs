//! Tells the text formats apart by how a file begins, after any title or junk.

use super::{diagram, moves, openings, psq, sgf, text, yixin};

/// The lines of titles and junk that may come before a format without a signature.
const MOST_TITLES: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Psq,
    Sgf,
    Diagram,
    Yixin,
    Openings,
    Moves,
}

pub fn kind(text: &str) -> Kind {
    signature(text).unwrap_or_else(|| {
        let lines = text::lines(text).take(MOST_TITLES).map(|(_, line)| line);
        let is_moves = |line: &str| moves::count(line).is_some_and(|moves| moves > 0);
        let has_moves = lines.clone().any(is_moves);
        let first = lines.clone().find(|line| is_moves(line) || openings::is_opening(line));
        // Above a list of moves, a date such as `2024 5 1` is a title.
        let is_offsets = |line: &str| !has_moves || text::fields(line).count().is_multiple_of(2);
        if diagram::is_diagram(text, has_moves) {
            Kind::Diagram
        } else if yixin::is_saved(text) {
            Kind::Yixin
        } else if first.is_some_and(|line| !is_moves(line) && is_offsets(line)) {
            Kind::Openings
        } else if !has_moves && sgf::game_start(text).is_some() {
            // The game starts on a `#` line.
            Kind::Sgf
        } else {
            Kind::Moves
        }
    })
}

/// A `.psq` header or the start of an SGF, whichever comes first, unless a list of moves comes before both.
fn signature(text: &str) -> Option<Kind> {
    let sgf = sgf::game_start(text);
    let sgf_line = sgf.map(|start| 1 + text::line_ends(&text[..start]));
    for (number, line) in text::lines(text).take(MOST_TITLES) {
        if psq::is_header(line) && sgf_line.is_none_or(|start| number < start) {
            return Some(Kind::Psq);
        }
        if moves::count(line).is_some_and(|moves| moves > 1) {
            return None;
        }
        if Some(number) == sgf_line {
            return Some(Kind::Sgf);
        }
    }
    None
}
