//! The comments on a table's entries: labels, headings and pictures.

use super::table::{indices, is_identifier};
use super::{Board, Error, Table};

/// A text for each item, at each depth that has any. An empty text is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Texts(Vec<Vec<String>>);

impl Texts {
    /// The text of an item, which is numbered among all those that `depth` indices reach.
    pub fn get(&self, depth: usize, item: usize) -> &str {
        self.0.get(depth).and_then(|texts| texts.get(item)).map_or("", String::as_str)
    }

    fn set(&mut self, depth: usize, texts: Vec<String>) {
        self.0.resize(self.0.len().max(depth + 1), Vec::new());
        self.0[depth] = texts;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// At the end of the line that the item starts.
    pub labels: Texts,
    /// Above the item.
    pub headings: Texts,
    /// Between the heading and the item.
    pub pictures: Texts,
    /// The name of each outermost entry, if they have names.
    pub names: Vec<String>,
}

impl Notes {
    /// The most indices that it takes to reach an item with a comment.
    pub fn depth(&self) -> usize {
        let deepest = self.labels.0.len().max(self.headings.0.len()).max(self.pictures.0.len());
        deepest.saturating_sub(1)
    }

    /// Whether the item has a comment, and so starts a line.
    pub fn has(&self, depth: usize, item: usize) -> bool {
        !self.labels.get(depth, item).is_empty()
            || !self.headings.get(depth, item).is_empty()
            || !self.pictures.get(depth, item).is_empty()
    }
}

/// Each of these takes a closure over indices, and their count picks the depth: `|[row]|` is asked
/// about each outermost entry, and `|[row, column]|` about each item within those. Indices past the
/// table's own are 0. Whatever a text holds, it stays a comment in every language.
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
        let shape = self.outer(N);
        self.labelled(&shape, items, &|item| label(indices(&shape, item)))
    }

    /// Puts a comment above each item. An empty one is left out.
    #[must_use]
    pub fn with_headings<const N: usize>(mut self, heading: impl Fn([usize; N]) -> String) -> Self {
        let shape = self.outer(N);
        let headings = each(&shape, &|item| heading(indices(&shape, item)));
        self.notes.headings.set(shape.len(), headings);
        self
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
        let picture = |item: usize| {
            let set = &self.values[item * self.size(shape.len())..][..self.size(self.depth())];
            if set.iter().all(|&word| word == 0) {
                return String::new();
            }
            let bits = self.number.bits();
            let holds =
                |at: usize| set.get(at / bits).is_some_and(|word| word >> (at % bits) & 1 == 1);
            board.picture(&holds, piece(indices(&shape, item)))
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
        self.notes.names = each(&shape, &|item| name([item]));
        let mut taken = std::collections::BTreeSet::new();
        for name in self.names() {
            if !is_identifier(name) {
                return Err(Error::Name(name.into()));
            }
            if !taken.insert(super::languages::upper_case(None, name)) {
                return Err(Error::Clash(name.into()));
            }
        }
        Ok(self)
    }

    /// Its own name, and those of its entries.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.notes.names).map(String::as_str)
    }

    /// The lengths that this many indices run through.
    fn outer(&self, indices: usize) -> Vec<usize> {
        self.shape[..indices.min(self.depth())].to_vec()
    }

    fn labelled(mut self, shape: &[usize], items: usize, label: &dyn Fn(usize) -> String) -> Self {
        let row = shape.last().copied().unwrap_or(1);
        let items = items.clamp(1, row);
        let starts_line = |item: usize| (item % row).is_multiple_of(items);
        let labels =
            each(shape, &|item| if starts_line(item) { label(item) } else { String::new() });
        self.notes.labels.set(shape.len(), labels);
        Self { per_line: items * self.size(shape.len()), ..self }
    }
}

fn each(shape: &[usize], text: &dyn Fn(usize) -> String) -> Vec<String> {
    (0..shape.iter().product()).map(text).collect()
}
