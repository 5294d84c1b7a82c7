//! SGF's properties, in which a tree keeps what any format says. `aa` is the top left point.

use super::{ReadError, Turn, text};
use crate::gomoku::{Point, Size, Stone};
use std::borrow::Cow;

pub const MARKS: [&str; 4] = ["MA", "CR", "SQ", "TR"];
pub const SET_UP: [&str; 3] = ["AB", "AW", "AE"];
/// What describes a file rather than its game. A writer makes these afresh.
pub const FILE: [&str; 4] = ["GM", "FF", "CA", "SZ"];

/// One value of a property.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub name: &'a str,
    /// The value, with its escapes.
    pub value: &'a str,
    /// Whether the name is left out, as in the second value of `AB[aa][bb]`.
    pub continues: bool,
    pub line: usize,
}

/// The properties in the text of a node that starts on `line`. Line ends may stand before names.
pub fn all(mut rest: &str, mut line: usize) -> impl Iterator<Item = Property<'_>> {
    let mut name = "";
    std::iter::from_fn(move || {
        let open = rest.bytes().position(|byte| byte == b'[')?;
        let close = open + value_end(&rest[open..])?;
        let own_name = rest[..open].trim_ascii_start();
        let continues = own_name.is_empty();
        if !continues {
            name = own_name;
        }
        line += open - own_name.len();
        let property = Property { name, value: &rest[open + 1..close], continues, line };
        line += text::line_ends(property.value);
        rest = &rest[close + 1..];
        Some(property)
    })
}

/// Where the `]` that closes a value is.
pub fn value_end(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}

pub fn escape(text: &str) -> Cow<'_, str> {
    if text.contains(['\\', ']']) {
        text.replace('\\', "\\\\").replace(']', "\\]").into()
    } else {
        text.into()
    }
}

pub fn write(output: &mut String, name: &str, text: &str) {
    output.extend([name, "[", &escape(text), "]"]);
}

pub fn color(stone: Stone) -> &'static str {
    match stone {
        Stone::X => "B",
        Stone::O => "W",
    }
}

pub fn set_up(stone: Stone) -> &'static str {
    SET_UP[stone as usize]
}

/// Such as `B[hh]`. Every move is written once in advance, so that a tree of moves allocates no text.
pub fn of_turn(turn: Turn, size: Size) -> &'static str {
    const SIDE: usize = 26;
    const LENGTH: usize = "B[hh]".len();
    static MOVES: [[u8; LENGTH]; 2 * SIDE * SIDE] = {
        let mut moves = [[0; LENGTH]; 2 * SIDE * SIDE];
        let mut at = 0;
        while at < moves.len() {
            moves[at] = [
                b"BW"[at % 2],
                b'[',
                b'a' + (at / 2 % SIDE) as u8,
                b'a' + (at / 2 / SIDE) as u8,
                b']',
            ];
            at += 1;
        }
        moves
    };
    let Some((x, y)) = turn.point.and_then(|point| size.xy_of(point)) else {
        return ["B[]", "W[]"][turn.stone as usize];
    };
    str::from_utf8(&MOVES[2 * (y * SIDE + x) + turn.stone as usize]).expect("it is ASCII")
}

pub fn letters(point: Point, size: Size) -> String {
    let (x, y) = size.xy_of(point).expect("a record's points are on its board");
    [x, y].map(|index| char::from(b'a' + index as u8)).iter().collect()
}

/// The point that two letters name.
pub fn point(letters: &str, size: Size) -> Result<Point, BadPoint> {
    let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
    match *letters.trim().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            size.point_at_xy(index(x), index(y)).ok_or(BadPoint::OffBoard)
        }
        _ => Err(BadPoint::Malformed),
    }
}

/// A value that should name a point, and does not.
#[derive(Clone, Copy)]
pub enum BadPoint {
    Malformed,
    OffBoard,
}

impl Property<'_> {
    pub fn is_blank(self) -> bool {
        self.value.trim().is_empty()
    }

    /// The value without its escapes.
    pub fn text(self) -> String {
        let mut characters = self.value.chars();
        let mut text = String::new();
        while let Some(character) = characters.next() {
            match character {
                '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
                _ => text.push(character),
            }
        }
        text
    }

    /// The move or the pass, if this is a `B` or a `W`.
    pub fn turn(self, size: Size) -> Option<Result<Turn, BadPoint>> {
        let stone = Stone::ALL.into_iter().find(|&stone| color(stone) == self.name)?;
        if self.is_blank() || self.value == "tt" && size.side() < 20 {
            return Some(Ok(Turn { stone, point: None }));
        }
        Some(point(self.value, size).map(|point| Turn { stone, point: Some(point) }))
    }

    /// One point, or a rectangle such as `aa:cc`.
    pub fn points(self, size: Size) -> Result<impl Iterator<Item = Point> + use<>, BadPoint> {
        let (a, b) = self.value.split_once(':').unwrap_or((self.value, self.value));
        let a = point(a, size)?;
        let b = point(b, size)?;
        let rows = a.row().min(b.row())..=a.row().max(b.row());
        let columns = a.column().min(b.column())..=a.column().max(b.column());
        Ok(rows
            .flat_map(move |row| columns.clone().filter_map(move |column| Point::new(column, row))))
    }

    /// The error for the stone of this `number`.
    pub fn error(self, bad: BadPoint, number: usize, size: Size) -> ReadError {
        let Self { line, value, .. } = self;
        match bad {
            BadPoint::Malformed => {
                ReadError::syntax(line, "a point of two letters, such as hh", value)
            }
            BadPoint::OffBoard => {
                ReadError::OffBoard { line, number, written: text::excerpt(value), size }
            }
        }
    }
}
