//! Window tables for any board: gomoku's, Connect Four's or another game's.

use super::table::count;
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
        let table = Table::from_values("windows", number, &[all.len(), self.length], values)?;
        Ok(table.with_about(&about).with_labels(|[index]| label(&all, index)))
    }

    /// The table `window-masks`: each window as a bit for each of its offsets. Past 128 bits, a mask
    /// is an array of `u64`, the lowest word first.
    ///
    /// # Errors
    /// As for [`offsets`](Self::offsets), and if the table would be over [`Table::MAX_NUMBERS`].
    pub fn masks(&self) -> Result<Table, Error> {
        let all = self.all(MAX_STRIDE)?;
        let item = self.mask_item()?;
        let table =
            item.table("window-masks", &[all.len()], &|index| self.mask(&all[index], item))?;
        let about = format!(
            "Every window of {} on the {} board, as a mask with bit `{}` for each.",
            self.squares(),
            self.board(),
            self.formula()
        );
        Ok(table.with_about(&about).in_hex().with_labels(|[index]| label(&all, index)))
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
        let item = Item { number, words: None };
        let table =
            self.lists("windows-through", &what, item, &all, &|index| vec![index as u128])?;
        Ok(table.with_relatives(vec!["windows"]))
    }

    /// The table `window-masks-through`: for each offset, its windows as masks, padded with all ones.
    ///
    /// # Errors
    /// As for [`masks`](Self::masks).
    pub fn masks_through(&self) -> Result<Table, Error> {
        let all = self.all(MAX_OFFSETS / self.height.max(1))?;
        let item = self.mask_item()?;
        let what = "the windows as masks with a bit for each offset, padded with all ones";
        let mask = |index: usize| self.mask(&all[index], item);
        Ok(self.lists("window-masks-through", what, item, &all, &mask)?.in_hex())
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
        item: Item,
        all: &[Window],
        value: &dyn Fn(usize) -> Vec<u128>,
    ) -> Result<Table, Error> {
        let mut lists = vec![Vec::new(); self.height * self.stride];
        let mut longest = 0;
        for (index, window) in all.iter().enumerate() {
            for steps in 0..self.length {
                let list = &mut lists[window.offset(steps, self.stride)];
                list.push(index);
                longest = longest.max(list.len());
            }
        }
        let slots = self.slots.unwrap_or(longest);
        if !(longest..=4 * MAX_LENGTH).contains(&slots) {
            return Err(Error::Slots(slots, longest));
        }
        let about = format!(
            "The windows of {} through each square of the {} board, indexed by `{}`.\n\
             An entry lists {what}.",
            self.squares(),
            self.board(),
            self.formula()
        );
        let padding = || vec![item.number.max(); item.words.unwrap_or(1)];
        let listed = |at: usize| {
            lists[at / slots].get(at % slots).map_or_else(padding, |&index| value(index))
        };
        let table = item.table(name, &[lists.len(), slots], &listed)?.with_about(&about);
        let name = |[offset]: [usize; 1]| self.square_label(offset);
        Ok(if item.words.is_some() { table.with_headings(name) } else { table.with_labels(name) })
    }

    /// One more than the largest offset.
    fn span(&self) -> usize {
        (self.height - 1) * self.stride + self.width
    }

    fn mask(&self, window: &Window, item: Item) -> Vec<u128> {
        let mut mask = vec![0; item.words.unwrap_or(1)];
        for offset in (0..self.length).map(|steps| window.offset(steps, self.stride)) {
            mask[offset / item.number.bits()] |= 1 << (offset % item.number.bits());
        }
        mask
    }

    fn mask_item(&self) -> Result<Item, Error> {
        match (self.span(), self.number) {
            (bits @ ..=128, _) => {
                Ok(Item { number: self.number_for(1 << (bits - 1))?, words: None })
            }
            (bits, None | Some(Number::U64)) => {
                Ok(Item { number: Number::U64, words: Some(bits.div_ceil(64)) })
            }
            (bits, _) => Err(Error::TooManyBits(bits)),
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

/// The type of what a table says about one window.
#[derive(Clone, Copy)]
struct Item {
    number: Number,
    /// The length of a mask that is an array.
    words: Option<usize>,
}

impl Item {
    fn table(
        self,
        name: &str,
        shape: &[usize],
        item: &dyn Fn(usize) -> Vec<u128>,
    ) -> Result<Table, Error> {
        let full_shape: Vec<usize> = shape.iter().copied().chain(self.words).collect();
        let table =
            Table::from_values(name, self.number, &full_shape, (0..count(shape)?).flat_map(item))?;
        Ok(if self.words.is_some() { table.into_words() } else { table })
    }
}

fn label(all: &[Window], index: usize) -> String {
    let Window { column, row, direction, .. } = all[index];
    format!("{index}: from {} going {}", windows::name(column, row), DIRECTIONS[direction].name)
}
