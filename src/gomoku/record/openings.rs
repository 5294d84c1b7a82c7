//! Opening lists: a game to a line, as `x,y` offsets from the centre with `y` downward.

use super::{Cursor, MOST_WARNINGS, ReadError, Record, Warning, text};
use crate::gomoku::Size;

/// Whether a line starts with two numbers, or is numbers but for one field. A fault in it is then an error.
pub fn is_opening(line: &str) -> bool {
    let numbers = |fields| text::fields(line).take(fields).filter_map(text::integer).count();
    numbers(2) == 2 || numbers(6) == 5
}

pub struct Games {
    /// What to tell the reader if each line has one stone, since that may well be one game's coordinates.
    doubt: Option<Warning>,
    has_comments: bool,
    /// Whether a minus sign shows that the numbers are no coordinates.
    has_negatives: bool,
    is_first: bool,
}

impl Games {
    pub fn new(text: &str) -> Self {
        let lines = text::lines(text).skip_while(|(_, line)| !is_opening(line));
        let are_single = lines.clone().all(|(_, line)| text::fields(line).nth(2).is_none());
        let has_negatives = lines.clone().any(|(_, line)| line.contains(['-', '−']));
        let count = if are_single { lines.count() } else { 0 };
        let doubt = (count > 1).then_some(Warning::GamePerLine(count));
        Self { doubt, has_negatives, has_comments: text::has_comments(text), is_first: true }
    }

    pub fn next(
        &mut self,
        cursor: &mut Cursor<'_>,
        size: Size,
    ) -> Option<Result<Record, ReadError>> {
        let mut record = Record::empty(size);
        record.partial = self.has_comments;
        record.warnings.extend(self.doubt.clone());
        loop {
            let (number, line) = cursor.next_line()?;
            if !self.is_first || is_opening(line) || !text::is_wordy(line) {
                self.is_first = false;
                if self.doubt.is_none() && !self.has_negatives && looks_like_coordinates(line, size)
                {
                    record.warnings.push(Warning::LooksLikeCoordinates(number));
                }
                return Some(read(number, line, &mut record).map(|()| record));
            }
            if record.warnings.len() < MOST_WARNINGS {
                record.leave_out(Warning::Title(number));
            }
        }
    }
}

/// Whether the stones would be far nearer the centre as coordinates than they are as offsets.
fn looks_like_coordinates(line: &str, size: Size) -> bool {
    let centre = size.side() as u64 / 2;
    let numbers =
        text::fields(line).filter_map(text::integer).map(|number| number.unsigned_abs().min(100));
    2 * numbers.clone().map(|number| number.abs_diff(centre)).sum::<u64>() < numbers.sum()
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
