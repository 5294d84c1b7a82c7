//! Window tables for any board: gomoku's, Connect Four's or another game's.

use super::{Error, Number, Table};
use crate::geometry::windows::{self, DIRECTIONS, Window};

const MAX_SIDE: usize = 64;
const MAX_LENGTH: usize = 16;
/// Keeps every offset within 32 bits.
const MAX_STRIDE: usize = 1 << 24;
/// A table indexed by offset has an entry for each, whether or not it is on the board.
const MAX_OFFSETS: usize = 1 << 16;

/// The windows of a board: every run of squares of one length along a row, column or diagonal.
///
/// A square's offset is `row * stride + column`. Windows are ordered by their largest coordinate,
/// so with one stride, the windows of a smaller square board are a prefix of a larger one's.
///
/// ```
/// use rookfive::codegen::{Number, Windows};
///
/// let connect_four = Windows::new(7, 6).with_length(4);
/// assert_eq!(connect_four.offsets()?.shape(), [69, 4]);
/// assert_eq!(connect_four.through()?.shape(), [42, 13]);
/// assert_eq!(connect_four.masks()?.number(), Number::U64);
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Windows {
    width: usize,
    height: usize,
    length: usize,
    stride: usize,
    number: Option<Number>,
    slots: Option<usize>,
}

impl Windows {
    /// The windows of five squares on a board whose width and height are each from 1 to 64.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, length: 5, stride: width, number: None, slots: None }
    }

    /// Sets the squares in a window, from 2 to 16.
    #[must_use]
    pub fn with_length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// Sets the distance between the offsets of two rows, which is otherwise the width.
    #[must_use]
    pub fn with_stride(self, stride: usize) -> Self {
        Self { stride, ..self }
    }

    /// Sets the type of the numbers, which is otherwise the smallest that holds them.
    #[must_use]
    pub fn with_number(self, number: Number) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Sets the length of each square's list of windows, which is otherwise the longest list's.
    #[must_use]
    pub fn with_slots(self, slots: usize) -> Self {
        Self { slots: Some(slots), ..self }
    }

    /// The table `windows`: each window as its ascending offsets.
    ///
    /// # Errors
    /// If a parameter is out of its range, no window fits, or the chosen type is too small.
    pub fn offsets(&self) -> Result<Table, Error> {
        let all = self.all(MAX_STRIDE)?;
        let mut values = Vec::new();
        for window in &all {
            for steps in 0..self.length {
                values.push(window.offset(steps, self.stride) as u128);
            }
        }
        let number = self.number_for(self.span() as u128 - 1)?;
        let about = format!(
            "Every window of {} on the {} board, as ascending offsets `{}`.",
            self.squares(),
            self.board(),
            self.formula()
        );
        let table = self.table("windows", &about, number, &[all.len(), self.length], values);
        Ok(table.labelled(self.length, &|first| label(&all, first / self.length)))
    }

    /// The table `window-masks`: each window as a bit for each of its offsets.
    ///
    /// # Errors
    /// As for [`offsets`](Self::offsets), and if the board does not fit 128 bits.
    pub fn masks(&self) -> Result<Table, Error> {
        let all = self.all(MAX_STRIDE)?;
        let number = self.mask_number()?;
        let values = all.iter().map(|window| self.mask(window)).collect();
        let about = format!(
            "Every window of {} on the {} board, as a mask with bit `{}` for each.",
            self.squares(),
            self.board(),
            self.formula()
        );
        let table = self.table("window-masks", &about, number, &[all.len()], values);
        Ok(table.in_hex().labelled(1, &|index| label(&all, index)))
    }

    /// The table `windows-through`: for each offset, the indices of its windows, padded with the
    /// type's largest value.
    ///
    /// # Errors
    /// As for [`offsets`](Self::offsets), and if the height times the stride is over 65,536.
    pub fn through(&self) -> Result<Table, Error> {
        let all = self.all(MAX_OFFSETS / self.height.max(1))?;
        // The largest value is kept for the padding.
        let number = self.number_for(all.len() as u128)?;
        let what = format!(
            "ascending indices into the `windows` table of the same size, padded with {}",
            number.max()
        );
        self.lists("windows-through", &what, number, &all, &|index| index as u128)
    }

    /// The table `window-masks-through`: for each offset, its windows as masks, padded with all ones.
    ///
    /// # Errors
    /// As for [`masks`](Self::masks).
    pub fn masks_through(&self) -> Result<Table, Error> {
        let all = self.all(MAX_OFFSETS / self.height.max(1))?;
        let number = self.mask_number()?;
        let what = "the windows as masks with a bit for each offset, padded with all ones";
        let mask = |index: usize| self.mask(&all[index]);
        Ok(self.lists("window-masks-through", what, number, &all, &mask)?.in_hex())
    }

    /// These windows as `rookfive tables export` writes them: a gomoku board's keep the type and the
    /// padding of this crate's own tables, unless others are chosen.
    #[cfg(feature = "catalog")]
    pub(crate) fn as_exported(self) -> Self {
        let Self { width, height, length, stride, number, slots } = self;
        if !((5..=26).contains(&width) && height == width && stride == width && length == 5) {
            return self;
        }
        Self { number: number.or(Some(Number::U16)), slots: slots.or(Some(20)), ..self }
    }

    /// Checks the parameters, and lists the windows.
    fn all(&self, max_stride: usize) -> Result<Vec<Window>, Error> {
        let Self { width, height, length, stride, .. } = *self;
        if !(1..=MAX_SIDE).contains(&width) {
            return Err(Error::Width(width));
        }
        if !(1..=MAX_SIDE).contains(&height) {
            return Err(Error::Height(height));
        }
        if !(2..=MAX_LENGTH).contains(&length) {
            return Err(Error::Length(length));
        }
        if length > width.max(height) {
            return Err(Error::NoWindow(length));
        }
        if !(width..=max_stride).contains(&stride) {
            return Err(Error::Stride { stride, min: width, max: max_stride });
        }
        Ok(windows::all(width, height, length))
    }

    /// A table with a padded list for each offset, of a `value` for each window's index.
    fn lists(
        &self,
        name: &str,
        what: &str,
        number: Number,
        all: &[Window],
        value: &dyn Fn(usize) -> u128,
    ) -> Result<Table, Error> {
        let mut lists = vec![Vec::new(); self.height * self.stride];
        let mut longest = 0;
        for (index, window) in all.iter().enumerate() {
            for steps in 0..self.length {
                let list = &mut lists[window.offset(steps, self.stride)];
                list.push(value(index));
                longest = longest.max(list.len());
            }
        }
        let slots = self.slots.unwrap_or(longest);
        if !(longest..=4 * MAX_LENGTH).contains(&slots) {
            return Err(Error::Slots(slots, longest));
        }
        for list in &mut lists {
            list.resize(slots, number.max());
        }
        let about = format!(
            "The windows of {} through each square of the {} board, indexed by `{}`.\n\
             An entry lists {what}.",
            self.squares(),
            self.board(),
            self.formula()
        );
        let table = self.table(name, &about, number, &[lists.len(), slots], lists.concat());
        Ok(table.labelled(slots, &|first| self.square_label(first / slots)))
    }

    fn table(
        &self,
        name: &str,
        about: &str,
        number: Number,
        shape: &[usize],
        values: Vec<u128>,
    ) -> Table {
        let Self { length, stride, .. } = self;
        let variant = format!("{}_{length}_{stride}_{number}", self.board());
        Table { variant, ..Table::of(name, about, number, shape, values) }
    }

    /// One more than the largest offset.
    fn span(&self) -> usize {
        (self.height - 1) * self.stride + self.width
    }

    fn mask(&self, window: &Window) -> u128 {
        (0..self.length).map(|steps| 1 << window.offset(steps, self.stride)).sum()
    }

    fn mask_number(&self) -> Result<Number, Error> {
        match self.span() {
            bits @ 129.. => Err(Error::TooManyBits(bits)),
            bits => self.number_for(1 << (bits - 1)),
        }
    }

    fn number_for(&self, largest: u128) -> Result<Number, Error> {
        let least = Number::holding(largest);
        match self.number {
            Some(chosen) if chosen.max() < largest => Err(Error::Type(chosen, least)),
            chosen => Ok(chosen.unwrap_or(least)),
        }
    }

    fn squares(&self) -> String {
        format!("{} squares", self.length)
    }

    fn board(&self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    fn formula(&self) -> String {
        format!("row * {} + column", self.stride)
    }

    pub(crate) fn square_label(&self, offset: usize) -> String {
        match offset % self.stride {
            column if column < self.width => {
                format!("{offset}: {}", windows::name(column, offset / self.stride))
            }
            _ => format!("{offset}: off the board"),
        }
    }
}

fn label(all: &[Window], index: usize) -> String {
    let Window { column, row, direction, .. } = all[index];
    format!("{index}: from {} going {}", windows::name(column, row), DIRECTIONS[direction].name)
}
