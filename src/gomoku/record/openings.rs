//! Opening lists: a game to a line, as `x,y` offsets from the centre with `y` downward.

use super::{Cursor, MOST_WARNINGS, ReadError, Record, Warning, text};
use crate::gomoku::Size;

/// Whether a line starts with two numbers, or is numbers but for one field. A fault in it is then an error.
pub fn is_opening(line: &str) -> bool {
    let numbers = |fields| text::fields(line).take(fields).filter_map(text::integer).count();
    numbers(2) == 2 || numbers(6) == 5
}

/// Refuses pairs that could as well be coordinates. Those have no signs, and no game starts in the corner `0,0`.
pub fn check_offsets(text: &str) -> Result<(), ReadError> {
    let mut lines = text::lines(text).filter(|(_, line)| is_opening(line));
    let Some((first, _)) = lines.clone().next() else { return Ok(()) };
    let shows_offsets = |(_, line): (usize, &str)| {
        text::fields(line).any(|field| field.starts_with(['-', '−', '+']))
            || text::fields(line).take(2).all(|field| text::integer(field) == Some(0))
    };
    if lines.any(shows_offsets) {
        return Ok(());
    }
    Err(ReadError::Ambiguous {
        line: first,
        doubt: "the pairs could be coordinates, or offsets from the centre",
        advice: "write points such as h8, or give an offset its sign, as in +2,0",
    })
}

pub struct Games {
    has_comments: bool,
    is_first: bool,
}

impl Games {
    pub fn new(text: &str) -> Self {
        Self { has_comments: text::has_comments(text), is_first: true }
    }

    pub fn next(
        &mut self,
        cursor: &mut Cursor<'_>,
        size: Size,
    ) -> Option<Result<Record, ReadError>> {
        let mut record = Record::empty(size);
        record.partial = self.has_comments;
        loop {
            let (number, line) = cursor.next_line()?;
            if !self.is_first || is_opening(line) || !text::is_wordy(line) {
                self.is_first = false;
                return Some(read(number, line, &mut record).map(|()| record));
            }
            if record.warnings.len() < MOST_WARNINGS {
                record.leave_out(Warning::Title(number));
            }
        }
    }
}

fn read(number: usize, line: &str, record: &mut Record) -> Result<(), ReadError> {
    let size = record.size();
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
    Ok(())
}
