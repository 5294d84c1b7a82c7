//! Opening lists: a game to a line, as `x,y` offsets from the centre with `y` downward.

use super::{ReadError, Record, text};
use crate::gomoku::Size;

pub fn is_list(text: &str) -> bool {
    let first = text::lines(text).map(|(_, line)| line).take(20).find(|line| !text::is_wordy(line));
    first.is_some_and(|line| {
        text::fields(line).nth(1).is_some()
            && text::fields(line).take(2).all(|field| text::integer(field).is_some())
    })
}

/// The number of lines, if each has one stone. Such a list may well be one game's coordinates.
pub fn single_stones(text: &str) -> Option<usize> {
    let lines = text::lines(text).skip_while(|(_, line)| text::is_wordy(line));
    lines
        .clone()
        .all(|(_, line)| text::fields(line).nth(2).is_none())
        .then(|| lines.count())
        .filter(|&count| count > 1)
}

pub fn read(number: usize, line: &str, size: Size) -> Result<Record, ReadError> {
    let mut record = Record::empty(size);
    let mut fields = text::fields(line);
    let offset = |field: &str| {
        text::integer(field).ok_or_else(|| {
            ReadError::syntax(number, "pairs of offsets from the centre, such as 2,0, 1,-1", field)
        })
    };
    while let Some(x) = fields.next() {
        let x = offset(x)?;
        let y = offset(fields.next().unwrap_or_default())?;
        let coordinate =
            |offset: i64| (size.side() / 2).checked_add_signed(offset.try_into().ok()?);
        let point = coordinate(x).zip(coordinate(y)).and_then(|(x, y)| size.point_at_xy(x, y));
        record.push_read(point, number, &format!("{x},{y}"))?;
    }
    Ok(record)
}
