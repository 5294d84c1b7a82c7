//! What both ends of the line must agree on: points and the parts of a line.

use crate::gomoku::{Point, Size};

/// A point as `x,y`, from 0 at the top left.
pub fn write_point(size: Size, point: Point) -> String {
    size.xy_of(point).map_or(String::new(), |(x, y)| format!("{x},{y}"))
}

pub fn write_points(size: Size, points: &[Point]) -> String {
    points.iter().map(|&point| write_point(size, point)).collect::<Vec<_>>().join(" ")
}

/// The whole numbers of a text, if it holds nothing else.
pub fn numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

/// A line's first word in upper case, and the rest.
pub struct Message<'a> {
    pub word: String,
    pub rest: &'a str,
}

impl<'a> Message<'a> {
    pub fn new(line: &'a str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Self { word: word.to_ascii_uppercase(), rest: rest.trim() }
    }
}
