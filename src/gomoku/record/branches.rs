//! The games that a library has merged into one tree.

use super::main_line::MainLine;
use super::{Node, ReadError, Record};

/// One of the games that a record stands for, from [`Record::into_branches`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Branch {
    /// The branches that lead to this game, as [`Record::with_variation`] takes them. Empty if the record is a single
    /// game.
    pub variation: Vec<usize>,
    /// The game's moves, or why they cannot be played.
    pub record: Result<Record, ReadError>,
}

impl Record {
    /// Whether the record is a RenLib library with several lines, each of which counts as a game.
    pub fn is_merged(&self) -> bool {
        self.is_library && self.tree.nodes().any(Node::has_siblings)
    }

    /// The games that the record stands for. A RenLib library has one for each line of its tree, with
    /// the moves alone. Any other record is one game, whose variations are analysis.
    pub fn into_branches(self) -> impl Iterator<Item = Branch> + Send {
        let is_merged = self.is_merged();
        let leaves = self.tree.nodes().filter(|node| is_merged && node.children().next().is_none());
        let leaves: Vec<_> = leaves.map(|leaf| leaf.id).collect();
        let (mut library, whole) = if is_merged { (Some(self), None) } else { (None, Some(self)) };
        let lines = leaves.into_iter().filter_map(move |leaf| {
            let library = library.as_mut()?;
            let mut branch = library.branch_to(library.tree.node(leaf));
            // The first game carries what was odd about the file.
            if let Ok(record) = &mut branch.record {
                record.warnings.append(&mut library.warnings);
            }
            Some(branch)
        });
        whole
            .map(|record| Branch { variation: Vec::new(), record: Ok(record) })
            .into_iter()
            .chain(lines)
    }

    fn branch_to(&self, leaf: Node<'_>) -> Branch {
        let mut nodes: Vec<Node<'_>> = leaf.lineage().collect();
        nodes.reverse();
        let forks = nodes.iter().filter(|node| node.has_siblings());
        let variation = forks.map(|node| node.branch()).collect();
        let record = MainLine::play(self.size(), nodes.iter().copied()).map(|_| {
            let mut record = Self::empty(self.size());
            for turn in nodes.iter().filter_map(|node| node.played()) {
                match turn.point {
                    Some(point) => record.push(point).expect("the line has just been played"),
                    None => record.pass(),
                }
            }
            self.rule().into_iter().for_each(|rule| record.set_rule(rule));
            record
        });
        Branch { variation, record }
    }
}
