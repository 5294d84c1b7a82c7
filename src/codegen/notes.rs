//! The comments on a table's entries: labels, headings and pictures.

/// A text for each item, at each depth that has any. An empty text is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Texts(Vec<Vec<String>>);

impl Texts {
    /// The text of an item, which is numbered among all those that `depth` indices reach.
    pub fn get(&self, depth: usize, item: usize) -> &str {
        self.0.get(depth).and_then(|texts| texts.get(item)).map_or("", String::as_str)
    }

    pub fn set(&mut self, depth: usize, texts: Vec<String>) {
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
