//! From trees to a library's bytes.

use super::{
    COMMENT, EXTENDED, HAS_SIBLING, HEADER_BYTES, IS_LEAF, LABEL, MAGIC, MARKED, NO_MOVE, START,
    TITLE_END,
};
use crate::gomoku::record::property::{self, Property};
use crate::gomoku::record::tree::Id;
use crate::gomoku::record::{Node, Record, Tree, Turn, WriteError};
use crate::gomoku::{Point, Size, Stone};

const VERSION: [u8; 2] = [3, 4];

/// Whether a library has a place for this property of a node.
pub fn holds(node: Node<'_>, property: Property<'_>) -> bool {
    let is_own_point = |letters| {
        let own = node.played().and_then(|turn| turn.point);
        own.is_some() && property::point(letters, Size::STANDARD).ok() == own
    };
    match property.name {
        "B" | "W" | "C" | "GC" | "N" | "HO" => true,
        "MA" => is_own_point(property.value),
        "LB" => property.value.split_once(':').is_some_and(|(letters, _)| is_own_point(letters)),
        _ => false,
    }
}

/// Games that share their first moves share them in the library too.
pub struct Library(Tree);

impl Library {
    pub fn new() -> Self {
        Self(Tree::new(Size::STANDARD))
    }

    pub fn add(&mut self, record: &Record) -> Result<(), WriteError> {
        let tree = record.tree();
        if record.size() != Size::STANDARD {
            return Err(WriteError::LibrarySize);
        }
        let sets_up = |property: Property<'_>| {
            property::SET_UP.contains(&property.name) && !property.is_blank()
        };
        if tree.nodes().flat_map(Node::written).any(sets_up) {
            return Err(WriteError::NoMoveOrder);
        }
        let root_comment = tree.root().comment();
        if let Some(comment) = record.comment.as_ref().filter(|_| record.comment != root_comment) {
            self.0.add_text(Id::ROOT, "C", comment);
        }
        let is_first_game = self.0.root().children().next().is_none();
        let mut due = vec![(tree.root(), Id::ROOT, Stone::X)];
        while let Some((node, mut copy, mut to_move)) = due.pop() {
            if let Some(turn) = node.played() {
                // A library's colours alternate, so a player who moves twice needs a pass between.
                if turn.stone != to_move {
                    copy = self.after(copy, Turn { stone: to_move, point: None }, is_first_game);
                }
                copy = self.after(copy, turn, is_first_game);
                to_move = !turn.stone;
            } else if node.parent().is_some() {
                copy = self.0.add(copy, 1);
            }
            let notes = node.written().filter(|found| !["B", "W", "GC"].contains(&found.name));
            for note in notes.filter(|&note| holds(node, note)) {
                self.0.add_text(copy, note.name, &note.text());
            }
            let eldest = due.len();
            due.extend(node.children().map(|child| (child, copy, to_move)));
            due[eldest..].reverse();
        }
        Ok(())
    }

    /// The node for a turn, which an earlier game may have made.
    fn after(&mut self, parent: Id, turn: Turn, is_first_game: bool) -> Id {
        let mut earlier = self.0.node(parent).children().take_while(|_| !is_first_game);
        let known = earlier.find(|child| child.played() == Some(turn)).map(|child| child.id);
        drop(earlier);
        known.unwrap_or_else(|| self.0.add_turn(parent, turn, 1))
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &VERSION].concat();
        bytes.resize(HEADER_BYTES, 0xff);
        self.0.nodes().for_each(|node| write_node(&mut bytes, node));
        bytes
    }
}

fn place(point: Point) -> u8 {
    let (x, y) = Size::STANDARD.xy_of(point).expect("a library's points are on its board");
    (16 * y + x + 1) as u8
}

fn write_node(bytes: &mut Vec<u8>, node: Node<'_>) {
    let turn = node.played();
    let label = node.labels().next().map(|(_, label)| label);
    let comment = match (node.values("N").next(), node.comment()) {
        (Some(title), body) => Some(format!("{title}{TITLE_END}{}", body.unwrap_or_default())),
        // Text with no title's end is all title, which RenLib shows on one line.
        (None, Some(body)) if body.contains('\n') => Some(format!("{TITLE_END}{body}")),
        (None, body) => body,
    };
    let flags = [
        (HAS_SIBLING, node.next_sibling().is_some()),
        (IS_LEAF, node.children().next().is_none()),
        (MARKED, node.marks().next().is_some()),
        (COMMENT, comment.is_some()),
        (START, node.values("HO").next().is_some()),
        (NO_MOVE, turn.is_none() && node.parent().is_some()),
        (EXTENDED, label.is_some()),
    ];
    bytes.push(turn.and_then(|turn| turn.point).map_or(0, place));
    bytes.push(flags.iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum());
    if label.is_some() {
        bytes.extend([0, LABEL]);
    }
    for text in comment.iter().chain(&label) {
        bytes.extend(text.replace('\n', "\r\n").bytes().filter(|&byte| byte != 0));
        bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
    }
}
