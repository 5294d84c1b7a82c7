//! SGF: the main line of each game in a collection, with `aa` at the top left.

mod syntax;

use super::{ReadError, Record, Warning, text};
use crate::gomoku::{Board, Point, Size, Stone};
pub use syntax::{MAX_NESTING, is_sgf};
use syntax::{Property, Scanner};

pub struct Games {
    text: String,
    /// The byte and the line where the next game may start.
    next: (usize, usize),
    size: Size,
}

impl Games {
    pub fn new(text: String, size: Size) -> Self {
        Self { text, next: (0, 1), size }
    }
}

impl Iterator for Games {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut scanner = Scanner::at_next_game(&self.text[self.next.0..], self.next.1)?;
        let properties = scanner.main_line();
        // After broken syntax there is no telling where the next game starts.
        self.next = (
            self.text.len() - if properties.is_ok() { scanner.rest.len() } else { 0 },
            scanner.line,
        );
        Some(properties.and_then(|properties| interpret(&properties, self.size)))
    }
}

fn interpret(properties: &[Property<'_>], default: Size) -> Result<Record, ReadError> {
    let size = properties.iter().find(|property| property.is("SZ")).map_or(Ok(default), size)?;
    let mut record = Record::empty(size);
    let mut turn = None;
    for property in properties {
        let Property { line, value, .. } = *property;
        let words = || Some(property.text()).filter(|text| !text.trim().is_empty());
        match property.name().as_str() {
            "B" | "W" if value.trim().is_empty() || value == "tt" && size.side() < 20 => {}
            name @ ("B" | "W") => {
                let stone = if name == "B" { Stone::X } else { Stone::O };
                if stone != record.to_move() {
                    restart(&mut record, stone, line);
                }
                record.push_read(point(property, value, size)?, line, value)?;
                turn = Some(!stone);
            }
            name @ ("AB" | "AW" | "AE") => {
                restart(&mut record, Stone::X, line);
                set_up(
                    &mut record,
                    property,
                    [("AB", Stone::X), ("AW", Stone::O)]
                        .iter()
                        .find(|kind| kind.0 == name)
                        .map(|kind| kind.1),
                )?;
            }
            "PL" if record.moves.is_empty() => {
                turn =
                    Some(if matches!(value.trim(), "W" | "w" | "2") { Stone::O } else { Stone::X })
            }
            "PB" => record.names[0] = words(),
            "PW" => record.names[1] = words(),
            "RU" => record.rule = text::named_rule(value),
            "RE" => record.result = words(),
            "GC" => record.comment = words().or(record.comment),
            "C" if property.in_root && record.comment.is_none() => record.comment = words(),
            _ => {}
        }
    }
    if record.moves.is_empty() {
        record.first = turn.unwrap_or(record.start.implied_turn());
    }
    Ok(record)
}

/// Turns the moves so far into set-up stones, since a record's moves alternate.
fn restart(record: &mut Record, first: Stone, line: usize) {
    if !record.moves.is_empty() {
        record.warnings.retain(|warning| !matches!(warning, Warning::OrderLost(_)));
        record.warnings.push(Warning::OrderLost(line));
        record.start = record.end.clone();
        record.moves.clear();
    }
    record.first = first;
}

/// Places or clears one point, or a rectangle such as `aa:cc`.
fn set_up(
    record: &mut Record,
    property: &Property<'_>,
    stone: Option<Stone>,
) -> Result<(), ReadError> {
    let Property { line, value, .. } = *property;
    let size = record.size();
    if value.trim().is_empty() {
        return Ok(());
    }
    let number = record.end.count(Stone::X) + record.end.count(Stone::O) + 1;
    let corner = |written| {
        point(property, written, size)?.ok_or_else(|| ReadError::OffBoard {
            line,
            number,
            written: text::excerpt(written),
            size,
        })
    };
    let (a, b) = value.split_once(':').unwrap_or((value, value));
    let a = corner(a)?;
    let b = corner(b)?;
    for row in a.row().min(b.row())..=a.row().max(b.row()) {
        for point in (a.column().min(b.column())..=a.column().max(b.column()))
            .filter_map(|column| Point::new(column, row))
        {
            match stone {
                Some(stone) => record.end.place(point, stone).map_err(|_| ReadError::Occupied {
                    line,
                    number,
                    point,
                })?,
                None => drop(record.end.remove(point)),
            }
        }
    }
    record.start = record.end.clone();
    Ok(())
}

fn size(property: &Property<'_>) -> Result<Size, ReadError> {
    let Property { line, value, .. } = *property;
    let side = |text: &str| {
        text.trim().parse().map_err(|_| ReadError::syntax(line, "a board side in SZ", value))
    };
    let (columns, rows) = value.split_once(':').unwrap_or((value, value));
    match (side(columns)?, side(rows)?) {
        (columns, rows) if columns != rows => Err(ReadError::NotSquare { line, columns, rows }),
        (side, _) => Size::new(side).map_err(|error| ReadError::Size { line, error }),
    }
}

/// The point that two letters name; `None` if it is off the board.
fn point(property: &Property<'_>, written: &str, size: Size) -> Result<Option<Point>, ReadError> {
    let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
    match *written.trim().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            Ok(size.point_at_xy(index(x), index(y)))
        }
        _ => Err(ReadError::syntax(property.line, "a point of two letters, such as hh", written)),
    }
}

pub fn write(record: &Record) -> String {
    let size = record.size();
    let letters = |point| {
        size.xy_of(point).map_or(String::new(), |(x, y)| {
            format!("[{}{}]", char::from(b'a' + x as u8), char::from(b'a' + y as u8))
        })
    };
    let color = |stone: Stone| ["B", "W"][stone as usize];
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]", size.side());
    let rule = record.rule.map(|rule| rule.to_string());
    for (name, value) in [
        ("RU", &rule),
        ("PB", &record.names[0]),
        ("PW", &record.names[1]),
        ("RE", &record.result),
        ("GC", &record.comment),
    ] {
        text.extend(
            value.as_ref().map(|value| {
                format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"))
            }),
        );
    }
    for stone in Stone::ALL {
        let points: String = record
            .start
            .stones()
            .filter(|placed| placed.1 == stone)
            .map(|(point, _)| letters(point))
            .collect();
        text.extend((!points.is_empty()).then(|| format!("A{}{points}", color(stone))));
    }
    if record.first == Stone::O || record.start != Board::new(size) {
        text += &format!("PL[{}]", color(record.first));
    }
    for (number, &point) in record.moves.iter().enumerate() {
        let stone = if number % 2 == 0 { record.first } else { !record.first };
        text += &format!(
            "{};{}{}",
            if number % 12 == 0 { "\n" } else { "" },
            color(stone),
            letters(point)
        );
    }
    text + ")\n"
}
