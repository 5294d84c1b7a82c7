//! The notes that a review keeps on the moves of a line, which a later review can replace.

use super::main_line::MainLine;
use super::tree::Id;
use super::{Node, Record, Tree, Turn};
use crate::gomoku::{Board, Point};

/// SGF's properties for how good a move is. A node may have only one.
const VERDICTS: [&str; 4] = ["BM", "DO", "IT", "TE"];
/// Names the verdict that is a review's, rather than the user's.
const OWN_VERDICT: &str = "XR";

/// A line of a tree, from the root, whose moves can be annotated.
pub(crate) struct Line<'a> {
    pub(super) tree: &'a mut Tree,
    pub(super) nodes: Vec<Id>,
}

impl Record {
    pub(crate) fn line_mut(&mut self) -> Line<'_> {
        let nodes = self.tree.main_line().map(|node| node.id).collect();
        Line { tree: &mut self.tree, nodes }
    }
}

impl Line<'_> {
    /// The depth of the first node from `start` on that plays this turn.
    pub fn find(&self, turn: Turn, start: usize) -> Option<usize> {
        (start..self.nodes.len())
            .find(|&depth| self.tree.node(self.nodes[depth]).played() == Some(turn))
    }

    /// The stones before the node at this depth.
    pub fn board_before(&self, depth: usize) -> Board {
        let nodes = self.nodes[..depth].iter().map(|&id| self.tree.node(id));
        MainLine::play(self.tree.size(), nodes).expect("the line has no faulty move").end
    }

    /// Removes each variation of the line that is only moves, with one comment that `is_ours`.
    pub fn remove_variations(&mut self, is_ours: impl Fn(&str) -> bool) {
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
        let variations = self.nodes.windows(2).flat_map(|step| {
            self.tree.node(step[0]).children().skip(1).filter(move |child| child.id != step[1])
        });
        let unwanted: Vec<Id> = variations.filter(is_unwanted).map(|node| node.id).collect();
        unwanted.into_iter().for_each(|id| self.tree.remove(id));
    }

    pub fn rewrite_comment(&mut self, depth: usize, rewrite: impl FnOnce(&str) -> String) {
        let id = self.nodes[depth];
        let comment = rewrite(&self.tree.node(id).comment().unwrap_or_default());
        self.tree.remove_property(id, "C");
        self.tree.add_text(id, "C", &comment);
    }

    /// Replaces our own verdict, unless the user has given one.
    pub fn set_own_mark(&mut self, depth: usize, mark: Option<(&str, &str)>) {
        let id = self.nodes[depth];
        let own = self.tree.node(id).values(OWN_VERDICT).next();
        own.iter()
            .filter(|name| VERDICTS.contains(&name.as_str()))
            .for_each(|name| self.tree.remove_property(id, name));
        self.tree.remove_property(id, OWN_VERDICT);
        let has_verdict =
            self.tree.node(id).written().any(|property| VERDICTS.contains(&property.name));
        if let Some((name, value)) = mark.filter(|_| !has_verdict) {
            self.tree.add_text(id, name, value);
            self.tree.add_text(id, OWN_VERDICT, name);
        }
    }

    /// Adds a line that starts in the place of a move, from where it leaves the main line, unless the tree
    /// has it already. Its first new move gets the comment.
    pub fn add_alternative(&mut self, depth: usize, line: &[Point], comment: &str) {
        let node = self.tree.node(self.nodes[depth]);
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
