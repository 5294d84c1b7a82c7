//! The methods that put labels, headings and pictures on a table's entries.

use super::names::{check_identifier, upper_case};
use super::table::{advance, padded};
use super::{Board, Error, Table};

/// These methods comment on a table's entries. Each takes a closure, and the number of indices that it takes chooses
/// the depth: `|[row]|` is called for each outermost entry, and `|[row, column]|` for each item within those. Any text
/// is safe, and stays a comment in every language.
impl Table {
    /// Gives each item a line of its own, which ends with a label.
    #[must_use]
    pub fn with_labels<const N: usize>(self, label: impl Fn([usize; N]) -> String) -> Self {
        self.with_line_labels(1, label)
    }

    /// Puts this many items on a line, and ends each line with the label of its first.
    #[must_use]
    pub fn with_line_labels<const N: usize>(
        self,
        items: usize,
        label: impl Fn([usize; N]) -> String,
    ) -> Self {
        self.labelled(N, items, &|index| label(padded(index)))
    }

    /// Puts a comment above each item. An empty one is left out.
    #[must_use]
    pub fn with_headings<const N: usize>(self, heading: impl Fn([usize; N]) -> String) -> Self {
        self.headed(N, &|index| heading(padded(index)))
    }

    /// Draws each item above it, as a set of the board's squares. An item that holds several sets is
    /// drawn as its first, and an empty set is not drawn. `piece` gives the square and the letter of a piece to draw with it.
    #[must_use]
    pub fn with_pictures<const N: usize>(
        mut self,
        board: &Board,
        piece: impl Fn([usize; N]) -> Option<(usize, char)>,
    ) -> Self {
        let shape = self.outer(N);
        let picture = |item: usize, index: &[usize]| {
            let set = &self.values[item * self.size(shape.len())..][..self.size(self.depth())];
            if set.iter().all(|&word| word == 0) {
                return String::new();
            }
            let bits = self.number.bits();
            let holds =
                |at: usize| set.get(at / bits).is_some_and(|word| word >> (at % bits) & 1 == 1);
            board.picture(&holds, piece(padded(index)))
        };
        let pictures = each(&shape, &picture);
        self.notes.pictures.set(shape.len(), pictures);
        self
    }

    /// In Rust, writes each outermost entry as a private constant of this name, with its comments as
    /// documentation. The table then lists those constants.
    ///
    /// # Errors
    /// If a name is no identifier, or is given twice.
    pub fn with_entry_names(mut self, name: impl Fn([usize; 1]) -> String) -> Result<Self, Error> {
        let shape = self.outer(1);
        self.notes.names = each(&shape, &|item, _| name([item]));
        let constants = self.constants(None);
        for (index, name) in self.notes.names.iter().enumerate() {
            check_identifier("name", name)?;
            if constants[..=index].contains(&constants[index + 1]) {
                return Err(Error::Clash(name.into()));
            }
        }
        Ok(self)
    }

    /// The Rust names of the table and then of its entries.
    pub(super) fn constants(&self, prefix: Option<&str>) -> Vec<String> {
        let mut constants = vec![upper_case(prefix, &self.name)];
        for name in &self.notes.names {
            constants.push(upper_case(prefix, name));
        }
        constants
    }

    /// The lengths that this many indices run through.
    fn outer(&self, indices: usize) -> Vec<usize> {
        self.shape[..indices.min(self.depth())].to_vec()
    }

    fn headed(mut self, depth: usize, heading: &dyn Fn(&[usize]) -> String) -> Self {
        let shape = self.outer(depth);
        self.notes.headings.set(shape.len(), each(&shape, &|_, index| heading(index)));
        self
    }

    fn labelled(mut self, depth: usize, items: usize, label: &dyn Fn(&[usize]) -> String) -> Self {
        let shape = self.outer(depth);
        let row = shape.last().copied().unwrap_or(1);
        let items = items.clamp(1, row);
        let starts_line = |item: usize| (item % row).is_multiple_of(items);
        let labels = each(&shape, &|item, index| {
            if starts_line(item) { label(index) } else { String::new() }
        });
        self.notes.labels.set(shape.len(), labels);
        Self { per_line: items * self.size(shape.len()), ..self }
    }
}

/// A text for each item of a shape, from its number and its indices.
fn each(shape: &[usize], text: &dyn Fn(usize, &[usize]) -> String) -> Vec<String> {
    let mut index = vec![0; shape.len()];
    let mut texts = Vec::new();
    for item in 0..shape.iter().product() {
        texts.push(text(item, &index));
        advance(&mut index, shape);
    }
    texts
}
