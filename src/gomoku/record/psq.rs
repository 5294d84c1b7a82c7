//! Piskvork's `.psq`: a header, `x,y,milliseconds` from 1 at the top left, names and result codes.

use super::{ReadError, Record, Warning, text};
use crate::gomoku::Size;

const HEADER: &str = "piskvorky";
const NO_NAME: &str = "?";

fn after_header(line: &str) -> Option<&str> {
    line.split_at_checked(HEADER.len())
        .filter(|(word, _)| word.eq_ignore_ascii_case(HEADER))
        .map(|(_, rest)| rest)
}

pub fn is_psq(text: &str) -> bool {
    text::lines(text).take(8).any(|(_, line)| after_header(line).is_some())
}

fn size(line: usize, header: &str) -> Result<Size, ReadError> {
    let sides = text::fields(header).next().and_then(|field| field.split_once(['x', 'X', '×']));
    match sides.and_then(|(columns, rows)| columns.parse().ok().zip(rows.parse().ok())) {
        Some((columns, rows)) if columns == rows => {
            Size::new(rows).map_err(|error| ReadError::Size { line, error })
        }
        Some((columns, rows)) => Err(ReadError::NotSquare { line, columns, rows }),
        None => Err(ReadError::syntax(line, "a board size such as 15x15", header)),
    }
}

/// `x, y` and perhaps a time.
fn as_move(line: &str) -> Option<(i64, i64, Option<i64>)> {
    let mut numbers = text::fields(line).map(text::integer);
    let x = numbers.next()??;
    let y = numbers.next()??;
    let time = numbers.next().map_or(Some(None), |time| time.map(Some))?;
    numbers.next().is_none().then_some((x, y, time))
}

fn is_code(line: &str) -> bool {
    text::fields(line).next().and_then(text::integer).is_some()
}

pub fn read(text: &str) -> Result<Record, ReadError> {
    let mut lines =
        text::lines(text).skip_while(|(_, line)| after_header(line).is_none()).peekable();
    let (line, header) = lines.next().ok_or(ReadError::Empty)?;
    let mut record = Record::empty(size(line, after_header(header).unwrap_or_default())?);
    let mut illegal = None;
    while let Some(&(line, written)) = lines.peek()
        && let Some((x, y, time)) = as_move(written)
    {
        // A closing code such as `2,1` has no time, unlike the moves before it.
        if time.is_none() && !record.times.is_empty() && x <= 2 && lines.clone().nth(1).is_none() {
            break;
        }
        if let Some((_, error)) = illegal {
            return Err(error);
        }
        let from_zero = |coordinate: i64| usize::try_from(coordinate).ok()?.checked_sub(1);
        let point =
            from_zero(x).zip(from_zero(y)).and_then(|(x, y)| record.size().point_at_xy(x, y));
        match record.push_read(point, line, written) {
            Err(error) => illegal = Some((line, error)),
            Ok(()) if time.is_some() => {
                record.times.resize(record.moves.len() - 1, 0);
                record.times.extend(time.map(|time| time.max(0).unsigned_abs()));
            }
            Ok(()) => {}
        }
        lines.next();
    }
    record.warnings.extend(illegal.map(|(line, _)| Warning::IllegalLastMove(line)));
    read_ending(&lines.take(8).collect::<Vec<_>>(), &mut record)?;
    Ok(record)
}

/// Reads the names and the codes, and makes sure that no damaged move is taken for one.
fn read_ending(ending: &[(usize, &str)], record: &mut Record) -> Result<(), ReadError> {
    let Some(&(line, first)) = ending.first() else { return Ok(()) };
    let timed_move = |line: &str| matches!(as_move(line), Some((_, _, Some(_))));
    let damaged = first.matches(',').count() >= 2
        && text::fields(first).filter_map(text::integer).count() >= 2;
    let more_moves = ending.iter().rev().skip(1).any(|(_, line)| as_move(line).is_some())
        || ending.iter().any(|(_, line)| timed_move(line));
    if damaged || more_moves {
        return Err(ReadError::syntax(line, "a move such as 8,9,0", first));
    }
    let names = ending.iter().take(2).take_while(|(_, line)| ending.len() > 2 || !is_code(line));
    for (name, (_, line)) in record.names.iter_mut().zip(names) {
        *name = Some(line.to_string()).filter(|name| name != NO_NAME);
    }
    let code = ending.last().filter(|(_, line)| is_code(line));
    record.rule = code.and_then(|(_, line)| text::named_rule(text::fields(line).nth(1)?));
    Ok(())
}

pub fn write(record: &Record) -> String {
    let mut text = format!("Piskvorky {}, 11:11, 0\n", record.size());
    for (number, (x, y)) in
        record.moves.iter().filter_map(|&point| record.size().xy_of(point)).enumerate()
    {
        text += &format!("{},{},{}\n", x + 1, y + 1, record.times.get(number).unwrap_or(&0));
    }
    if record.names != [None, None] {
        record
            .names
            .iter()
            .for_each(|name| text += &name_line(name.as_deref().unwrap_or_default()));
    }
    text + "-1\n"
}

/// The format has no escapes, so a name loses whatever would make it read as something else.
fn name_line(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let name = name.trim_matches(text::is_separator);
    match text::fields(name).filter_map(text::integer).count() {
        _ if name.is_empty() => format!("{NO_NAME}\n"),
        2.. => format!("{}\n", name.replace(text::is_separator, "_")),
        _ if name.starts_with(['#', '`']) => format!("_{name}\n"),
        _ => format!("{name}\n"),
    }
}
