//! Window tables for any board: gomoku's, Connect Four's or another game's.

use super::{Board, SetType, Sets, Step};
use crate::codegen::error::check_range;
use crate::codegen::table::count;
use crate::codegen::{Error, Number, Table};

const MAX_LENGTH: usize = 16;

/// The windows of a board: every run of squares of one length along a row, column or diagonal.
///
/// A square's offset is its number on the [`Board`]. Windows are ordered by their largest coordinate,
/// so with one stride, the windows of a smaller square board are a prefix of a larger one's.
///
/// ```
/// use rookfive::codegen::{Board, Number, Windows};
///
/// let connect_four = Windows::new(7, 6).with_length(4);
/// assert_eq!(connect_four.offsets()?.shape(), [69, 4]);
/// assert_eq!(connect_four.through()?.shape(), [42, 13]);
///
/// let by_columns = Board::by_columns(7, 6)?.with_stride(7)?.windows().with_length(4);
/// assert_eq!(by_columns.masks()?.values()[0], 1 | 1 << 7 | 1 << 14 | 1 << 21);
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Windows {
    /// The board's sides are checked only when a table is asked for.
    board: Board,
    length: usize,
    number: Option<Number>,
}

/// A run of squares in a line.
#[derive(Clone)]
pub struct Window {
    /// Its squares in ascending order.
    pub squares: Vec<usize>,
    /// Its bottom square, or the left one of a row.
    pub start: usize,
    /// An index into [`Step::LINES`].
    pub direction: usize,
    /// The side of the smallest square board that holds the window.
    pub side: usize,
}

impl Board {
    /// The board's windows of five squares.
    pub fn windows(&self) -> Windows {
        Windows { board: *self, length: 5, number: None }
    }
}

impl Windows {
    /// The windows of five squares on [`Board::new`] of this width and height.
    pub fn new(width: usize, height: usize) -> Self {
        Board::unchecked(width, height).windows()
    }

    /// Sets the number of squares in a window, from 2 to 16.
    #[must_use]
    pub fn with_length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// Sets the board's stride, as [`Board::with_stride`] does.
    #[must_use]
    pub fn with_stride(self, stride: usize) -> Self {
        Self { board: Board { stride, ..self.board }, ..self }
    }

    /// Sets the type of the numbers, which is otherwise the smallest that holds them.
    #[must_use]
    pub fn with_number(self, number: Number) -> Self {
        Self { number: Some(number), ..self }
    }

    /// The table `windows`: each window as its ascending offsets.
    ///
    /// # Errors
    /// If a parameter is out of its range, no window fits, or the chosen type is too small.
    pub fn offsets(&self) -> Result<Table, Error> {
        let all = self.all()?;
        let number = self.number_for(self.board.span() as u128 - 1)?;
        let offsets = all.iter().flat_map(|window| &window.squares);
        let table = Table::from_values("windows", number, &[all.len(), self.length], offsets)?;
        Ok(self.by_window(table, &all, "its offsets in ascending order"))
    }

    /// The table `window-masks`: each window as a bit for each of its offsets. Past 128 bits, a mask
    /// is an array of `u64`, the lowest word first.
    ///
    /// # Errors
    /// As for [`offsets`](Self::offsets), and if the table would be over [`Table::MAX_NUMBERS`].
    pub fn masks(&self) -> Result<Table, Error> {
        let all = self.all()?;
        let table = self.mask_table("window-masks", &[all.len()], &|index| all.get(index))?;
        Ok(self.by_window(table, &all, "a mask with a bit for each offset"))
    }

    /// The table `windows-through`: for each offset, the indices of its windows, padded with the
    /// type's largest value.
    ///
    /// # Errors
    /// As for [`masks`](Self::masks).
    pub fn through(&self) -> Result<Table, Error> {
        let all = self.all()?;
        let (lists, shape) = self.lists(&all)?;
        let number = self.number_for(all.len() as u128)?;
        let padding = number.max();
        let index = |[offset, slot]: [usize; 2]| {
            lists[offset].get(slot).map_or(padding, |&index| index as u128)
        };
        let table = Table::from_fn("windows-through", number, shape, index)?;
        let what = format!(
            "ascending indices into the `windows` table of the same size, padded with {padding}"
        );
        Ok(self.by_offset(table, &what).with_relatives(vec!["windows"]))
    }

    /// The table `window-masks-through`: for each offset, its windows as masks, padded with all ones.
    ///
    /// # Errors
    /// As for [`masks`](Self::masks).
    pub fn masks_through(&self) -> Result<Table, Error> {
        let all = self.all()?;
        let (lists, shape @ [_, slots]) = self.lists(&all)?;
        let window = |item: usize| lists[item / slots].get(item % slots).map(|&index| &all[index]);
        let table = self.mask_table("window-masks-through", &shape, &window)?;
        let what = "the windows as masks with a bit for each offset, padded with all ones";
        Ok(self.by_offset(table, what))
    }

    pub(crate) fn board(&self) -> Board {
        self.board
    }

    /// Checks the parameters, and lists the windows.
    pub(crate) fn all(&self) -> Result<Vec<Window>, Error> {
        let (board, length) = (self.board.checked()?, self.length);
        check_range("length", length, 2..=MAX_LENGTH)?;
        let mut all = Vec::new();
        for (direction, step) in Step::LINES.into_iter().enumerate() {
            for (column, row) in board.points() {
                let start = board.number(column, row);
                let last = board.after(start, step.times(length as isize - 1));
                let Some(end) = last.and_then(|last| board.coordinates(last)) else { continue };
                let mut squares = [&[start], &board.ray(start, step)[..length - 1]].concat();
                squares.sort_unstable();
                let side = 1 + column.max(end.0).max(end.1);
                all.push(Window { squares, start, direction, side });
            }
        }
        if all.is_empty() {
            let fault =
                format_args!("{length} is over both the width and the height: no window fits");
            return Err(Error::parameter("length", fault));
        }
        all.sort_by_key(|window| window.side);
        Ok(all)
    }

    /// The indices of each offset's windows, and the shape of a table that holds them.
    fn lists(&self, all: &[Window]) -> Result<(Vec<Vec<usize>>, [usize; 2]), Error> {
        let offsets = count(&[self.board.span().next_multiple_of(self.board.stride)])?;
        let mut lists = vec![Vec::new(); offsets];
        for (index, window) in all.iter().enumerate() {
            window.squares.iter().for_each(|&square| lists[square].push(index));
        }
        let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
        Ok((lists, [offsets, longest]))
    }

    /// A mask for each item of a shape, which is all ones where there is no window.
    fn mask_table<'a>(
        &self,
        name: &str,
        shape: &[usize],
        window: &dyn Fn(usize) -> Option<&'a Window>,
    ) -> Result<Table, Error> {
        let mut sets = Sets::new(&self.board, shape)?;
        for item in 0..count(shape)? {
            match window(item) {
                Some(window) => sets.extend(item, &window.squares),
                None => sets.fill(item),
            }
        }
        let bits = self.board.span();
        let table = match (self.board.set_type(), self.number) {
            (SetType::Words(_), None | Some(Number::U64)) => sets.table(name, shape),
            (SetType::Words(_), Some(number)) => Err(Error::parameter(
                "type",
                format_args!("{number} does not suit masks of {bits} bits, which are words of u64"),
            )),
            _ => sets.table_of(name, shape, self.number_for(1 << (bits - 1))?),
        };
        Ok(table?.in_hex())
    }

    fn number_for(&self, largest: u128) -> Result<Number, Error> {
        let least = Number::holding(largest);
        match self.number {
            Some(chosen) if chosen.max() < largest => Err(Error::parameter(
                "type",
                format_args!("{chosen} is too small: it takes {least}"),
            )),
            chosen => Ok(chosen.unwrap_or(least)),
        }
    }

    fn by_window(&self, table: Table, all: &[Window], form: &str) -> Table {
        let (length, numbering) = (self.length, self.board.numbering());
        let about =
            format!("Every window of {length} squares, as {form}.\nAn offset is {numbering}.");
        table.with_about(&about).with_labels(|[index]| {
            let Window { start, direction, .. } = all[index];
            let (start, way) = (self.board.name(start), Step::LINES[direction].name());
            format!("{index}: from {start} going {way}")
        })
    }

    fn by_offset(&self, table: Table, what: &str) -> Table {
        let (length, numbering) = (self.length, self.board.numbering());
        let table = table.with_about(&format!(
            "The windows of {length} squares through each square, indexed by {numbering}.\n\
             An entry lists {what}."
        ));
        let label = |[offset]: [usize; 1]| self.board.label(offset);
        if table.in_words { table.with_headings(label) } else { table.with_labels(label) }
    }
}
