//! The whole of a record: its variations, with every property as SGF would write it.

use super::MAX_NODES;
use super::ReadError;
use super::property::{self, Property};
use crate::gomoku::{Board, Point, Size, Stone};
use std::borrow::Cow;

/// A node's place in its tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Id(u32);

impl Id {
    pub const ROOT: Self = Self(0);
}

/// Nodes link by number, so no depth of tree can overflow the stack when it is walked or dropped.
#[derive(Clone, Debug)]
struct Slot {
    /// Such as `B[hh]C[centre]`, escapes included.
    properties: Cow<'static, str>,
    /// Where the node starts in its file.
    line: u32,
    parent: Id,
    first_child: Option<Id>,
    last_child: Option<Id>,
    next_sibling: Option<Id>,
}

/// A game with its variations, comments, labels, marks and passes. First children make the main line.
///
/// ```
/// use rookfive::gomoku::record::Record;
///
/// let record: Record = "h8 i9 {diagonal} (h9 i8) g9".parse()?;
/// let tree = record.tree();
/// let replies: Vec<_> = tree.root().children().next().unwrap().children().collect();
/// assert_eq!(replies[0].comment().as_deref(), Some("diagonal"));
/// assert_eq!(replies[1].played().unwrap().point, Some("h9".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    size: Size,
    slots: Vec<Slot>,
}

/// One player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Whose turn it was.
    pub stone: Stone,
    /// The point played, or `None` for a pass.
    pub point: Option<Point>,
}

/// A node of a [`Tree`]: at most one move or pass, with its comment and other properties.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    pub(super) id: Id,
}

impl Tree {
    pub(super) fn new(size: Size) -> Self {
        let mut tree = Self { size, slots: Vec::new() };
        tree.allot(Id::ROOT, 1);
        tree
    }

    /// A root with these stones, and this player to move.
    pub(super) fn with_stones(board: &Board, first: Stone) -> Self {
        let size = board.size();
        let mut tree = Self::new(size);
        if first == Stone::X && *board == Board::new(size) {
            return tree;
        }
        tree.set_up(&Vec::from_iter(board.stones()));
        tree.add_text(Id::ROOT, "PL", property::color(first));
        tree
    }

    /// Puts set-up stones on the root.
    pub(super) fn set_up(&mut self, stones: &[(Point, Stone)]) {
        for stone in Stone::ALL {
            let mut name = property::set_up(stone);
            for &(point, _) in stones.iter().filter(|placed| placed.1 == stone) {
                self.add_text(
                    Id::ROOT,
                    std::mem::take(&mut name),
                    &property::letters(point, self.size),
                );
            }
        }
    }

    /// The node before the first move, which holds the names and any set-up stones.
    pub fn root(&self) -> Node<'_> {
        self.node(Id::ROOT)
    }

    /// Every node, depth first, with the main line first.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        std::iter::successors(Some(self.root()), |node| {
            node.children().next().or_else(|| node.lineage().find_map(Node::next_sibling))
        })
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().onward()
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    pub(super) fn set_line(&mut self, id: Id, line: usize) {
        self.slot(id).line = line as u32;
    }

    /// Refuses more nodes than a game may have.
    pub(super) fn check_room(&self, line: usize) -> Result<(), ReadError> {
        let full = ReadError::Limit { line, what: "nodes", most: MAX_NODES };
        if self.slots.len() > MAX_NODES { Err(full) } else { Ok(()) }
    }

    pub(super) fn node(&self, id: Id) -> Node<'_> {
        Node { tree: self, id }
    }

    fn slot(&mut self, id: Id) -> &mut Slot {
        &mut self.slots[id.0 as usize]
    }

    fn allot(&mut self, parent: Id, line: usize) -> Id {
        self.slots.push(Slot {
            properties: Cow::Borrowed(""),
            line: line as u32,
            parent,
            first_child: None,
            last_child: None,
            next_sibling: None,
        });
        Id(self.slots.len() as u32 - 1)
    }

    fn link(&mut self, parent: Id, child: Id) {
        match self.slot(parent).last_child.replace(child) {
            Some(elder) => self.slot(elder).next_sibling = Some(child),
            None => self.slot(parent).first_child = Some(child),
        }
        self.slot(child).next_sibling = None;
    }

    /// Adds an empty node as the last child.
    pub(super) fn add(&mut self, parent: Id, line: usize) -> Id {
        let child = self.allot(parent, line);
        self.link(parent, child);
        child
    }

    pub(super) fn add_turn(&mut self, parent: Id, turn: Turn, line: usize) -> Id {
        let child = self.add(parent, line);
        self.slot(child).properties = property::of_turn(turn, self.size).into();
        child
    }

    /// Adds SGF's own text to a node.
    pub(super) fn append(&mut self, id: Id, written: &str) {
        *self.slot(id).properties.to_mut() += written;
    }

    /// Adds a property with plain text for its value.
    pub(super) fn add_text(&mut self, id: Id, name: &str, text: &str) {
        property::write(self.slot(id).properties.to_mut(), name, text);
    }

    /// Adds to a node's comment, since SGF allows it only one.
    pub(super) fn add_comment(&mut self, id: Id, text: &str) {
        let comment =
            self.node(id).comment().map_or(text.into(), |earlier| format!("{earlier}\n{text}"));
        self.remove_property(id, "C");
        self.add_text(id, "C", &comment);
    }

    /// Removes every value of a property.
    pub(super) fn remove_property(&mut self, id: Id, name: &str) {
        if self.node(id).written().all(|property| property.name != name) {
            return;
        }
        let mut rest = String::new();
        for property in self.node(id).written().filter(|property| property.name != name) {
            rest.extend([
                if property.continues { "" } else { property.name },
                "[",
                property.value,
                "]",
            ]);
        }
        self.slot(id).properties = rest.into();
    }

    /// Removes everything after a node.
    pub(super) fn cut(&mut self, id: Id) {
        self.slot(id).first_child = None;
        self.slot(id).last_child = None;
    }

    /// Makes the main line pass through a node.
    pub(super) fn choose(&mut self, id: Id) {
        let lineage = self.node(id).lineage();
        let forks: Vec<Id> =
            lineage.filter(|node| node.has_siblings()).map(|node| node.id).collect();
        forks.into_iter().for_each(|id| self.relink(id, Some(id)));
    }

    /// Takes the branch of each index in turn, and gives the first node of the last.
    pub(super) fn branch(&self, branches: &[usize]) -> Result<Id, ReadError> {
        let mut at = self.root();
        for (branching, &branch) in (1..).zip(branches) {
            let fork = at.onward().find(|node| node.children().nth(1).is_some());
            let choices = || fork.into_iter().flat_map(Node::children);
            at = match choices().nth(branch) {
                Some(chosen) => chosen,
                None if branch == 0 => continue,
                None => {
                    let branches = choices().count();
                    return Err(ReadError::NoBranch {
                        branching,
                        branch: branch.saturating_add(1),
                        branches,
                    });
                }
            };
        }
        Ok(at.id)
    }

    /// Removes a node and everything after it.
    pub(super) fn remove(&mut self, id: Id) {
        self.relink(id, None);
    }

    /// Links a node's siblings again without it, after `first`.
    fn relink(&mut self, id: Id, first: Option<Id>) {
        let parent = self.slot(id).parent;
        let children = self.node(parent).children().map(|child| child.id);
        let others: Vec<Id> = children.filter(|&child| child != id).collect();
        self.cut(parent);
        for child in first.into_iter().chain(others) {
            self.link(parent, child);
        }
    }
}

impl<'a> Node<'a> {
    fn slot(self) -> &'a Slot {
        &self.tree.slots[self.id.0 as usize]
    }

    /// The node that this one follows.
    pub fn parent(self) -> Option<Self> {
        (self.id != Id::ROOT).then(|| self.tree.node(self.slot().parent))
    }

    /// The nodes that may follow this one, the main line first.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let first = self.slot().first_child.map(|id| self.tree.node(id));
        std::iter::successors(first, |child| child.next_sibling())
    }

    /// The node's index among its parent's children.
    pub fn branch(self) -> usize {
        self.parent()
            .and_then(|parent| parent.children().position(|child| child.id == self.id))
            .unwrap_or(0)
    }

    /// The move or the pass, if the node has one that is on the board.
    pub fn played(self) -> Option<Turn> {
        self.written().find_map(|property| property.turn(self.tree.size)?.ok())
    }

    /// The node's comment, if it has one.
    pub fn comment(self) -> Option<String> {
        let parts: Vec<String> = self.values("C").collect();
        (!parts.is_empty()).then(|| parts.join("\n"))
    }

    /// The texts that are drawn on points.
    pub fn labels(self) -> impl Iterator<Item = (Point, String)> {
        self.values("LB").filter_map(move |value| {
            let (letters, label) = value.split_once(':')?;
            Some((property::point(letters, self.tree.size).ok()?, label.into()))
        })
    }

    /// The points that are marked with a cross, a circle, a square or a triangle.
    pub fn marks(self) -> impl Iterator<Item = Point> {
        let marks = self.written().filter(|property| property::MARKS.contains(&property.name));
        marks.filter_map(move |mark| mark.points(self.tree.size).ok()).flatten()
    }

    /// Every SGF property with its text, known or not. A name comes once for each of its values.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, String)> {
        self.written().map(|property| (property.name, property.text()))
    }

    pub(super) fn values(self, name: &'a str) -> impl Iterator<Item = String> {
        self.written().filter(move |property| property.name == name).map(Property::text)
    }

    pub(super) fn written(self) -> impl Iterator<Item = Property<'a>> {
        property::all(&self.slot().properties, self.slot().line as usize)
    }

    /// Whether the node is a move such as `B[hh]` and nothing else, which takes no parsing to tell.
    pub(super) fn is_bare_move(self) -> bool {
        matches!(self.slot().properties.as_bytes(), [b'B' | b'W', b'[', _, _, b']'])
    }

    pub(super) fn next_sibling(self) -> Option<Self> {
        self.slot().next_sibling.map(|id| self.tree.node(id))
    }

    pub(super) fn has_siblings(self) -> bool {
        self.parent().is_some_and(|parent| parent.slot().first_child != parent.slot().last_child)
    }

    /// This node, its first child, and so on.
    pub(super) fn onward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.children().next())
    }

    /// This node, its parent, and so on up to the root.
    pub(super) fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }
}

impl std::fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, ";{}", self.slot().properties)
    }
}
