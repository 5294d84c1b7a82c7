//! Move lists: `h8i9h9`, `H8, I9, H9`, `1. h8 i9 2. h9`, or one to a line.

use super::{ReadError, Record, Warning, text};
use crate::gomoku::Size;

/// A list with no moves.
const NOTHING: &str = "-";

/// The moves of a line, as written, or the text where something else starts.
fn tokens(line: &str) -> impl Iterator<Item = Result<&str, &str>> {
    let labelled =
        line.split_once(':').filter(|(label, _)| label.trim_end().eq_ignore_ascii_case("moves"));
    let mut rest = labelled.map_or(line, |(_, moves)| moves).split('#').next().unwrap_or_default();
    std::iter::from_fn(move || {
        // Digits that follow no letter are move numbers or a result.
        rest = rest.trim_start_matches(|c: char| {
            text::is_separator(c) || c.is_ascii_digit() || ".:-–/*()[]…½".contains(c)
        });
        let letter = rest.chars().next()?;
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        if !letter.is_ascii_alphabetic() || digits == 0 {
            return Some(Err(text::fields(std::mem::take(&mut rest)).next().unwrap_or_default()));
        }
        let (token, after) = rest.split_at(1 + digits);
        rest = after;
        Some(Ok(token))
    })
}

/// Whether a line is words, and does not start as moves do.
fn is_title(line: &str) -> bool {
    text::is_wordy(line) && !matches!(tokens(line).next(), Some(Ok(_)))
}

pub fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    size: Size,
) -> Result<Record, ReadError> {
    let mut record = Record::empty(size);
    let mut first = None;
    let mut nothing = false;
    for (number, line) in lines {
        first.get_or_insert((number, line));
        nothing |= line == NOTHING;
        if record.moves.is_empty()
            && line != NOTHING
            && is_title(line)
            && record.warnings.len() < 20
        {
            record.warnings.push(Warning::Title(number));
            continue;
        }
        for token in tokens(line) {
            let written =
                token.map_err(|found| ReadError::syntax(number, "a move such as h8", found))?;
            record.push_read(written.parse().ok(), number, written)?;
        }
    }
    match first {
        Some((number, line)) if record.moves.is_empty() && !nothing => Err(ReadError::syntax(
            number,
            "moves such as h8 i9, a diagram, or a .psq, SGF or .rif file",
            line,
        )),
        _ => Ok(record),
    }
}

/// The number of lines, if each is a game of its own.
///
/// That is so when each has its moves run together, as in an opening list, or all start alike.
pub fn games_per_line(text: &str) -> Option<usize> {
    let lines = text::lines(text).map(|(_, line)| line).skip_while(|line| is_title(line));
    let start = tokens(lines.clone().next()?).next()?.ok()?;
    let run_together = |line: &str| line.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let several = |line| tokens(line).nth(1).is_some();
    let separate = lines.clone().all(|line| several(line) && run_together(line))
        || lines.clone().all(|line| several(line) && tokens(line).next() == Some(Ok(start)));
    separate.then(|| lines.count()).filter(|&count| count > 1)
}

pub fn write(record: &Record) -> String {
    let moves: Vec<String> = record.moves.iter().map(ToString::to_string).collect();
    if moves.is_empty() { format!("{NOTHING}\n") } else { moves.join(" ") + "\n" }
}
