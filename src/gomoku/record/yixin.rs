//! Yixin's `.sav`: the side twice, the number of moves, then `row column` from 0 at the top left.

use super::{ReadError, Record, text};

/// Whether a text starts with three lines of one number each.
pub fn is_saved(text: &str) -> bool {
    text::lines(text).take(3).filter_map(|(_, line)| text::integer(line)).count() == 3
}

pub fn read(text: &str) -> Result<Record, ReadError> {
    let mut fields = text::lines(text)
        .flat_map(|(line, text)| text::fields(text).map(move |field| (line, field)));
    let mut last_line = 1;
    let mut number = |expected| {
        let (line, field) = fields.next().unwrap_or((last_line, ""));
        last_line = line;
        let value: usize = field.parse().map_err(|_| ReadError::syntax(line, expected, field))?;
        Ok::<_, ReadError>((line, value))
    };
    let (line, rows) = number("the board's side")?;
    let (_, columns) = number("the board's side")?;
    let size = super::square(columns, rows, line)?;
    let mut record = Record::empty(size);
    for _ in 0..number("the number of moves")?.1 {
        let (line, row) = number("as many moves as the third number says, each as row and column")?;
        let (_, column) = number("a move's column")?;
        record.push_read(size.point_at_xy(column, row), line, &format!("{row} {column}"))?;
    }
    match fields.next() {
        Some((line, field)) => {
            Err(ReadError::syntax(line, "no more moves than the third number says", field))
        }
        None => Ok(record),
    }
}
