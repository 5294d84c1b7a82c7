//! Piskvork's `.psq`: a header, `x,y,milliseconds` from 1 at the top left, names and result codes.

use super::game::Frame;
use super::{Cursor, GameResult, MOST_WARNINGS, ReadError, Record, Warning, rule_named, text};
use crate::gomoku::Size;

const HEADER: &str = "piskvorky";
const NO_NAME: &str = "?";
/// What Piskvork writes before a person's name.
const PERSON: &str = "homo-";
const PLAIN_HEADER: &str = ", 11:11, 0";
const PLAIN_CODE: &str = "-1";

impl Frame {
    /// Whether it holds codes that no other format has a place for.
    pub fn has_codes(&self) -> bool {
        self.ending.last().is_some_and(|line| is_code(line) && !line.starts_with(PLAIN_CODE))
    }
}

fn after_header(line: &str) -> Option<&str> {
    line.split_at_checked(HEADER.len())
        .filter(|(word, _)| word.eq_ignore_ascii_case(HEADER))
        .map(|(_, rest)| rest.trim_start())
}

pub fn is_header(line: &str) -> bool {
    after_header(line).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

struct Move {
    x: i64,
    y: i64,
    time: Option<i64>,
}

fn as_move(line: &str) -> Option<Move> {
    match text::fields(line).take(4).map(text::integer).collect::<Option<Vec<i64>>>()?[..] {
        [x, y] => Some(Move { x, y, time: None }),
        [x, y, time] => Some(Move { x, y, time: Some(time) }),
        _ => None,
    }
}

/// Whether a line is such as `-1` or `2,Renju`.
fn is_code(line: &str) -> bool {
    text::fields(line).next().and_then(text::integer).is_some_and(|code| (-1..10).contains(&code))
}

/// Reads the next game. Files that were joined end to end hold several.
pub fn next(cursor: &mut Cursor<'_>) -> Option<Result<Record, ReadError>> {
    let start = cursor.rest;
    let mut titles = Vec::new();
    let (line, header) = loop {
        let (line, text) = cursor.next_line()?;
        if is_header(text) {
            break (line, after_header(text)?);
        }
        titles.extend((titles.len() < MOST_WARNINGS).then_some(line));
    };
    // A header that no move follows is a player's name.
    let starts_game = |cursor: Cursor<'_>| {
        let mut lines = cursor.lines().map(|(_, line)| line);
        lines.next().is_none_or(|line| is_header(line) && lines.next().and_then(as_move).is_some())
    };
    let body = *cursor;
    while !starts_game(*cursor) {
        cursor.next_line();
    }
    let body = Cursor { rest: &body.rest[..body.rest.len() - cursor.rest.len()], ..body };
    Some(read(line, header, body).map(|mut record| {
        record.partial |= text::has_comments(&start[..start.len() - cursor.rest.len()]);
        titles.into_iter().for_each(|line| record.leave_out(Warning::Title(line)));
        record
    }))
}

fn size(line: usize, header: &str) -> Result<Size, ReadError> {
    let sides = text::fields(header).next().and_then(text::sides);
    let (columns, rows) =
        sides.ok_or_else(|| ReadError::syntax(line, "a board size such as 15x15", header))?;
    super::square(columns, rows, line)
}

fn read(line: usize, header: &str, mut body: Cursor<'_>) -> Result<Record, ReadError> {
    let mut record = Record::empty(size(line, header)?);
    read_moves(&mut body, &mut record)?;
    let ending: Vec<(usize, &str)> = body.lines().take(MOST_WARNINGS).collect();
    check_ending(&ending, body)?;

    let names = ending.iter().take(2).take_while(|(_, line)| ending.len() > 2 || !is_code(line));
    let mut players = [None, None];
    for (name, (_, line)) in players.iter_mut().zip(names.clone()) {
        *name = (*line != NO_NAME).then(|| line.strip_prefix(PERSON).unwrap_or(line).into());
    }
    if text::fields(header).nth(2) == Some("1") {
        players.reverse();
    }
    record.set_names(players);
    for &(line, text) in &ending[names.count()..] {
        match text::fields(text).nth(1) {
            _ if !is_code(text) => record.leave_out(Warning::Skipped(line)),
            // Gomocup's last line has a code, which is 0 for a draw, and the league, which may name a rule.
            Some(league) if text::integer(league).is_none() => {
                rule_named(league).into_iter().for_each(|rule| record.set_rule(rule));
                let is_draw = text::fields(text).next() == Some("0");
                record.set_result(is_draw.then_some(GameResult::Draw));
            }
            _ => {}
        }
    }
    record.frame = Some(Box::new(Frame {
        after_size: header.trim_start_matches(|c| !text::is_separator(c)).into(),
        ending: ending.iter().map(|&(_, line)| line.into()).collect(),
    }));
    Ok(record)
}

fn read_moves(body: &mut Cursor<'_>, record: &mut Record) -> Result<(), ReadError> {
    let mut illegal = None;
    loop {
        let mut after = *body;
        let Some((line, written)) = after.next_line() else { break };
        let Some(Move { x, y, time }) = as_move(written) else { break };
        // A closing code such as `2,1` has no time, unlike the moves before it.
        if time.is_none() && !record.times.is_empty() && x <= 2 && after.lines().next().is_none() {
            break;
        }
        if let Some((_, error)) = illegal {
            return Err(error);
        }
        let from_zero = |coordinate: i64| usize::try_from(coordinate).ok()?.checked_sub(1);
        let point =
            from_zero(x).zip(from_zero(y)).and_then(|(x, y)| record.size().point_at_xy(x, y));
        match (record.push_read(point, line, written), time) {
            (Err(error), _) => illegal = Some((line, error)),
            (Ok(()), Some(time)) => {
                record.times.resize(record.moves().len() - 1, 0);
                record.times.push(time.max(0).unsigned_abs());
            }
            (Ok(()), None) => {}
        }
        *body = after;
    }
    if let Some((line, _)) = illegal {
        record.leave_out(Warning::IllegalLastMove(line));
    }
    Ok(())
}

/// The parts of a line that has the look of a mistyped move; 0 for a likely name.
fn move_like_parts(line: &str) -> usize {
    let parts = line.split([',', '.', ';', ':', ' ', '/']).filter(|part| !part.is_empty()).count();
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    let is_digit = |c: char| c.is_ascii_digit();
    let is_move_like =
        letters <= 2 && (line.starts_with(is_digit) || parts > 1 && line.contains(is_digit));
    if is_move_like { parts } else { 0 }
}

/// Makes sure that no mistyped move is taken for a name or a code, with the moves after it.
fn check_ending(ending: &[(usize, &str)], body: Cursor<'_>) -> Result<(), ReadError> {
    let Some(&(line, first)) = ending.first() else { return Ok(()) };
    let texts: Vec<&str> = ending.iter().map(|&(_, text)| text).collect();
    let is_closing_code = |at: usize, text: &str| {
        at + 1 == texts.len() && is_code(text) && (at != 1 || is_code(first))
    };
    let more_moves = body.lines().enumerate().any(|(at, (_, text))| {
        as_move(text).is_some_and(|found| found.time.is_some() || !is_closing_code(at, text))
    });
    let is_mistyped = match texts[..] {
        _ if first.matches(',').count() >= 2 && move_like_parts(first) > 0 => true,
        // Where two names are due, either may be a version or a number.
        [_, second, code, ..] if is_code(code) => {
            move_like_parts(first) > 2 && move_like_parts(second) > 2
        }
        _ if is_code(first) && (move_like_parts(first) < 2 || as_move(first).is_some()) => false,
        _ => move_like_parts(first) > 0,
    };
    if more_moves || is_mistyped {
        return Err(ReadError::syntax(line, "a move such as 8,9,0", first));
    }
    Ok(())
}

pub fn write(record: &Record) -> String {
    let frame = record.frame.as_deref();
    let after_size = frame.map_or(PLAIN_HEADER, |frame| &frame.after_size);
    let after_size = if after_size.is_empty() { PLAIN_HEADER } else { after_size };
    let mut text = format!("Piskvorky {}{after_size}\n", record.size());
    let points = record.moves().iter().filter_map(|&point| record.size().xy_of(point));
    for (number, (x, y)) in points.enumerate() {
        text += &format!("{},{},{}\n", x + 1, y + 1, record.times.get(number).unwrap_or(&0));
    }
    // A lone code such as `2,1` would read as a move once the moves before it are gone.
    if let Some(frame) = frame.filter(|frame| {
        frame
            .ending
            .first()
            .is_some_and(|line| as_move(line).is_none() || !record.moves().is_empty())
    }) {
        return text + &frame.ending.join("\n") + "\n";
    }
    if record.names() != [None, None] {
        text.extend(
            record.names().iter().map(|name| name_line(name.as_deref().unwrap_or_default())),
        );
    }
    let league = record.rule().map_or(String::new(), |rule| format!("{PLAIN_CODE},{rule}\n"));
    format!("{text}{PLAIN_CODE}\n{league}")
}

/// Whether a name reads back as it is.
pub fn holds_name(name: &str) -> bool {
    name != NO_NAME && !name.starts_with(PERSON) && name_line(name).trim_end() == name
}

/// The format has no escapes, so a name loses whatever would make it read as something else.
fn name_line(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let name = name.trim_matches(text::is_separator);
    match text::fields(name).filter_map(text::integer).count() {
        _ if name.is_empty() => format!("{NO_NAME}\n"),
        numbers if numbers > 1 || move_like_parts(name) > 2 => {
            format!("{}\n", name.replace(|c| text::is_separator(c) || ".:/".contains(c), "_"))
        }
        _ if text::is_comment(name) => format!("_{name}\n"),
        _ => format!("{name}\n"),
    }
}
