//! Adding comments and variations to a record's tree.

use super::tree::Id;
use super::{Record, Tree};
#[cfg(feature = "engine")]
use {
    super::Turn,
    crate::gomoku::{Board, PlaceError, Point},
};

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

    /// Adds a line of play as an alternative to the move after this many, with a comment on its first move.
    /// From the last position, the line starts as an alternative to the last move that repeats it.
    ///
    /// # Errors
    /// If one of its points is taken or off the board.
    #[cfg(feature = "engine")]
    pub(crate) fn add_variation(
        &mut self,
        plies: usize,
        line: &[Point],
        comment: &str,
    ) -> Result<(), PlaceError> {
        // A child of the last node would lengthen the main line.
        let kept = plies.min(self.moves().len().saturating_sub(1));
        let repeated = self.moves()[kept..plies.min(self.moves().len())].to_vec();
        let mut board: Board = self.start().clone();
        let mut stone = self.first();
        let mut turns = Vec::new();
        for &point in self.moves()[..kept].iter().chain(&repeated).chain(line) {
            board.place(point, stone)?;
            turns.push(Turn { stone, point: Some(point) });
            stone = !stone;
        }
        if self.moves().is_empty() || line.is_empty() {
            return Ok(());
        }
        let (tree, mut node) = self.node_after(kept);
        for (number, &turn) in turns[kept..].iter().enumerate() {
            node = tree.add_turn(node, turn, 1);
            if number == repeated.len() {
                tree.add_comment(node, comment);
            }
        }
        Ok(())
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
