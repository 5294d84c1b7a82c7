//! The notes that a review keeps on a record's moves, which a later review can replace.

use super::tree::Id;
use super::{Node, Record, Tree, Turn};
use crate::gomoku::{Board, Point};

/// SGF's properties for how good a move is. A node may have only one.
const VERDICTS: [&str; 4] = ["BM", "DO", "IT", "TE"];
/// Names the verdict that is a review's, rather than the user's.
const OWN_VERDICT: &str = "XR";

/// The node of one move of the main line.
pub(crate) struct Notes<'a> {
    tree: &'a mut Tree,
    node: Id,
}

impl Record {
    /// How many moves come before those of [`moves`](Self::moves).
    pub(crate) fn earlier_moves(&self) -> usize {
        self.stretches().map(|stretch| stretch.moves.len()).sum::<usize>() - self.moves().len()
    }

    /// The stones before the move of this index, among all stretches.
    pub(crate) fn board_before(&self, mut index: usize) -> Option<Board> {
        for stretch in self.stretches() {
            if let Some(later) = stretch.moves.get(index..).filter(|later| !later.is_empty()) {
                let mut board = stretch.end.clone();
                later.iter().for_each(|&point| _ = board.remove(point));
                return Some(board);
            }
            index -= stretch.moves.len();
        }
        None
    }

    /// Those of the move of this index, among all stretches.
    pub(crate) fn notes(&mut self, index: usize) -> Option<Notes<'_>> {
        let node = self.turns().filter(|(_, turn)| turn.point.is_some()).nth(index)?.0.id;
        Some(Notes { tree: &mut self.tree, node })
    }

    /// Removes each variation of the main line that is only moves, with one comment that `is_ours`.
    pub(crate) fn remove_variations(&mut self, is_ours: impl Fn(&str) -> bool) {
        let is_unwanted = |start: &Node<'_>| {
            let is_plain =
                |node: Node<'_>| node.played().is_some() && node.children().nth(1).is_none();
            let mut notes = start
                .onward()
                .flat_map(Node::properties)
                .filter(|(name, _)| !["B", "W"].contains(name));
            start.onward().all(is_plain)
                && notes.next().is_some_and(|(name, text)| name == "C" && is_ours(&text))
                && notes.next().is_none()
        };
        let variations = self.tree.main_line().flat_map(|node| node.children().skip(1));
        let unwanted: Vec<Id> = variations.filter(is_unwanted).map(|node| node.id).collect();
        unwanted.into_iter().for_each(|id| self.tree.remove(id));
    }
}

impl Notes<'_> {
    pub fn rewrite_comment(&mut self, rewrite: impl FnOnce(&str) -> String) {
        let comment = rewrite(&self.tree.node(self.node).comment().unwrap_or_default());
        self.tree.remove_property(self.node, "C");
        self.tree.add_text(self.node, "C", &comment);
    }

    /// Replaces our own verdict, unless the user has given one.
    pub fn set_own_mark(&mut self, mark: Option<(&str, &str)>) {
        let own = self.tree.node(self.node).values(OWN_VERDICT).next();
        own.iter()
            .filter(|name| VERDICTS.contains(&name.as_str()))
            .for_each(|name| self.tree.remove_property(self.node, name));
        self.tree.remove_property(self.node, OWN_VERDICT);
        let has_verdict =
            self.tree.node(self.node).written().any(|property| VERDICTS.contains(&property.name));
        if let Some((name, value)) = mark.filter(|_| !has_verdict) {
            self.tree.add_text(self.node, name, value);
            self.tree.add_text(self.node, OWN_VERDICT, name);
        }
    }

    /// Adds a line that starts in the place of this move, from where it leaves the main line, unless the tree
    /// has it already. Its first new move gets the comment.
    pub fn add_alternative(&mut self, line: &[Point], comment: &str) {
        let node = self.tree.node(self.node);
        let (Some(first), Some(mut fork)) = (node.played(), node.parent()) else { return };
        let stones = [first.stone, !first.stone].into_iter().cycle();
        let turns: Vec<Turn> =
            stones.zip(line).map(|(stone, &point)| Turn { stone, point: Some(point) }).collect();
        if has_line(fork, &turns) {
            return;
        }
        // A child of the last node would lengthen the main line, so the last move is repeated instead.
        let is_shared = |&(node, turn): &(Node<'_>, &Turn)| node.played() == Some(*turn);
        let shared: Vec<Node<'_>> =
            node.onward().zip(&turns).take_while(is_shared).map(|(node, _)| node).collect();
        let kept = shared.iter().take_while(|node| node.children().next().is_some()).count();
        fork = shared[..kept].last().copied().unwrap_or(fork);
        let commented = shared.len();
        let mut id = fork.id;
        for (index, &turn) in turns.iter().enumerate().skip(kept) {
            id = self.tree.add_turn(id, turn, 1);
            if index == commented {
                self.tree.add_comment(id, comment);
            }
        }
    }
}

fn has_line(node: Node<'_>, turns: &[Turn]) -> bool {
    let Some((&turn, rest)) = turns.split_first() else { return true };
    node.children().any(|child| child.played() == Some(turn) && has_line(child, rest))
}
