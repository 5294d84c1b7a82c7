//! Diagrams: a row to a line, or all rows run together, with or without labels and a title.

use super::{ReadError, Record, moves, text};
use crate::gomoku::{Board, Size, Stone};

/// More rows or squares than any diagram has, which bounds the work on a large file.
const MANY: usize = 1024;

type Row = Vec<Option<Stone>>;

/// The squares of a line, or the character that shows it to be no row.
fn row(line: &str) -> Result<Row, char> {
    let is_spacing = |c: char| text::is_separator(c) || "()[]│".contains(c);
    let after_label = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let squares = after_label
        .strip_prefix(':')
        .unwrap_or(after_label)
        .trim_end_matches(|c: char| c.is_ascii_digit());
    let square = |c: char| match c.to_ascii_uppercase() {
        'X' | '●' => Ok(Some(Stone::X)),
        'O' | '○' => Ok(Some(Stone::O)),
        'N' | '.' | '-' | '_' | '+' | '*' | '·' => Ok(None),
        _ => Err(c),
    };
    // Word processors turn three dots into one character.
    let dots =
        |c: char| std::iter::repeat_n(if c == '…' { '.' } else { c }, if c == '…' { 3 } else { 1 });
    squares.chars().filter(|&c| !is_spacing(c)).flat_map(dots).take(MANY).map(square).collect()
}

fn rows(text: &str) -> impl Iterator<Item = (usize, &str, Row)> {
    text::lines(text).take(MANY).filter_map(|(number, line)| {
        Some((number, line, row(line).ok().filter(|row| row.len() > 2)?))
    })
}

pub fn is_diagram(text: &str) -> bool {
    // A single line of dashes may only underline the title of a move list.
    let is_whole = |(_, line, row): (usize, &str, Row)| {
        row.len() >= 9
            && (line.contains(|c| c != '-' && c != '_') || text::lines(text).nth(1).is_none())
    };
    rows(text).nth(2).is_some() || rows(text).any(is_whole)
}

pub fn read(text: &str) -> Result<Record, ReadError> {
    let mut rows: Vec<(usize, &str, Row)> = rows(text).collect();
    let first = rows.first().ok_or(ReadError::Empty)?.0;
    let last = rows[rows.len() - 1].0;
    let width = common_width(&rows);
    let is_rule = |(_, line, _): &(usize, &str, Row)| line.chars().all(|c| "+-_".contains(c));
    // A frame or an underline is a line of dashes that the square has no room for.
    if rows.len() > 1 && rows.len() != width {
        let top =
            usize::from(is_rule(&rows[0]) && (rows.len() > width || rows[0].2.len() != width));
        rows.drain(..top);
        let spare = rows.len() > common_width(&rows);
        rows.pop_if(|row| spare && is_rule(row));
    }
    let line = rows.first().map_or(first, |row| row.0);
    let width = common_width(&rows);
    for (number, written) in text::lines(text)
        .take_while(|&(number, _)| number < last)
        .filter(|&(number, _)| number > line)
    {
        match row(written) {
            Err(found) => {
                return Err(ReadError::syntax(
                    number,
                    "X, O or one of N . - _ + for each square",
                    &found.to_string(),
                ));
            }
            Ok(short) if short.len() <= 2 => {
                return Err(ReadError::Ragged {
                    line: number,
                    squares: short.len(),
                    expected: width,
                });
            }
            Ok(_) => {}
        }
    }
    if let Some((line, _, row)) = rows.iter().find(|(_, _, row)| row.len() != width) {
        return Err(ReadError::Ragged { line: *line, squares: row.len(), expected: width });
    }
    let side = if rows.len() == 1 { width.isqrt() } else { width };
    if side * side != width * rows.len() {
        return Err(ReadError::NotSquare { line, columns: width, rows: rows.len() });
    }
    let size = Size::new(side).map_err(|error| ReadError::Size { line, error })?;
    let mut board = Board::new(size);
    for (point, square) in size.rows().flatten().zip(rows.into_iter().flat_map(|(_, _, row)| row)) {
        square.into_iter().for_each(|stone| board.toggle(point, stone));
    }
    Ok(with_captions(board, text))
}

fn common_width(rows: &[(usize, &str, Row)]) -> usize {
    let widths = rows.iter().map(|(_, _, row)| row.len());
    widths
        .clone()
        .max_by_key(|&width| widths.clone().filter(|&other| other == width).count())
        .unwrap_or(0)
}

/// Takes the turn from a line that starts `O to move`, and the move order from a `Moves:` line that fits the board.
fn with_captions(board: Board, text: &str) -> Record {
    let caption = |start: &str| {
        text::lines(text).take(MANY).find(|(_, line)| {
            line.get(..start.len()).is_some_and(|word| word.eq_ignore_ascii_case(start))
        })
    };
    let turn = Stone::ALL.into_iter().find(|stone| caption(&format!("{stone} to move")).is_some());
    let played = moves::read(caption("moves:").into_iter(), board.size()).ok();
    let fits =
        |record: &Record| record.end == board && turn.is_none_or(|turn| turn == record.to_move());
    played
        .filter(fits)
        .unwrap_or_else(|| Record::new(board.clone(), turn.unwrap_or(board.implied_turn())))
}

pub fn write(record: &Record) -> String {
    let board = record.board();
    let turn = record.to_move();
    if turn == board.implied_turn() {
        board.to_string()
    } else {
        format!("{board}{turn} to move\n")
    }
}
