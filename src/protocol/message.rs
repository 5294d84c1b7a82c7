//! What both ends of the line must agree on: points and the parts of a line.

use crate::gomoku::{Point, Size};
use std::io::{BufReader, Read};

/// The bytes that are kept of a line. Yixin-Board's comments are the longest, at up to 64 KB.
const MAX_LINE: usize = 66_000;

/// The lines that hold anything, each as soon as its CR or LF has come.
pub fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let is_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let mut bytes = BufReader::new(pipe).bytes().map_while(Result::ok).fuse();
    let next_line = move || {
        let mut line = vec![bytes.find(|byte| !is_end(byte))?];
        for byte in bytes.by_ref().take_while(|byte| !is_end(byte)) {
            line.extend((line.len() < MAX_LINE).then_some(byte));
        }
        Some(String::from_utf8_lossy(&line).trim().to_owned())
    };
    std::iter::from_fn(next_line).filter(|line| !line.is_empty())
}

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
