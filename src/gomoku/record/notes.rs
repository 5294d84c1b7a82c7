//! Adding comments and variations to a record's tree.

use super::tree::Id;
use super::{Record, Tree};

impl Record {
    /// The tree, and its node after this many moves, or after the last.
    fn node_after(&mut self, plies: usize) -> (&mut Tree, Id) {
        let before = self.plies_before()[plies.min(self.moves().len())];
        let id = self
            .turns()
            .nth(before)
            .and_then(|(next, _)| next.parent())
            .map_or(self.line.tip, |node| node.id);
        (&mut self.tree, id)
    }

    /// Appends text to the comment on the position after this many moves, or on the last position if the game is
    /// shorter.
    pub fn add_comment(&mut self, plies: usize, text: &str) {
        let (tree, node) = self.node_after(plies);
        tree.add_comment(node, text);
    }

    /// The text of one of the root's properties.
    #[cfg(feature = "engine")]
    pub(crate) fn root_property(&self, name: &str) -> Option<String> {
        self.tree.root().values(name).next()
    }

    /// Adds an SGF property to the node after this many moves.
    #[cfg(feature = "engine")]
    pub(crate) fn add_property(&mut self, plies: usize, name: &str, text: &str) {
        let (tree, node) = self.node_after(plies);
        tree.add_text(node, name, text);
    }
}
