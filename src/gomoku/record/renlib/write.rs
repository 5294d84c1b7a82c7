//! From trees to a library's bytes.
//!
//! Other programs misread a node without a move, so none is written but the root, a pass or a label.

use super::{
    COMMENT, EXTENDED, HAS_SIBLING, HEADER_BYTES, IS_LEAF, LABEL, MAGIC, MARKED, NO_MOVE, START,
    TITLE_END,
};
use crate::Encoding;
use crate::gomoku::record::property::{self, Property};
use crate::gomoku::record::tree::Id;
use crate::gomoku::record::{Node, Record, Tree, Turn, WriteError};
use crate::gomoku::{Board, Point, Size, Stone};
use std::collections::BTreeMap;

const VERSION: [u8; 2] = [3, 4];
/// How far back a label's point is looked for. Only empty nodes make a line longer than this.
const LOOK_BACK: usize = 1000;

fn point_of(node: Node<'_>) -> Option<Point> {
    node.played()?.point
}

/// Whether a library has a place for this property of a node: a mark only on the last move, and a
/// label there or on an empty point.
pub fn holds(node: Node<'_>, property: Property<'_>) -> bool {
    let line = || node.lineage().take(LOOK_BACK).filter_map(Node::played).map(|turn| turn.point);
    let point = |letters| property::point(letters, Size::STANDARD).ok();
    match property.name {
        "B" | "W" | "C" | "GC" | "N" | "HO" => true,
        "MA" => point(property.value).is_some_and(|point| line().next() == Some(Some(point))),
        "LB" => {
            let labelled = property.value.split_once(':').and_then(|(letters, _)| point(letters));
            labelled.is_some() && line().skip(1).all(|played| played != labelled)
        }
        _ => false,
    }
}

/// Games that share their first moves share them in the library too.
#[derive(Debug)]
pub struct Library(Tree);

impl Library {
    pub fn new() -> Self {
        Self(Tree::new(Size::STANDARD))
    }

    pub fn add(&mut self, record: &Record) -> Result<(), WriteError> {
        let tree = &record.tree;
        if record.size() != Size::STANDARD {
            return Err(WriteError::LibrarySize(record.size()));
        }
        let sets_up = |property: Property<'_>| {
            property::SET_UP.contains(&property.name) && !property.is_blank()
        };
        if tree.nodes().flat_map(Node::written).any(sets_up) {
            return Err(WriteError::NoMoveOrder);
        }
        if let Some(comment) =
            record.comment().filter(|text| Some(text) != tree.root().comment().as_ref())
        {
            self.0.add_text(Id::ROOT, "C", &comment);
        }
        let is_first_game = self.0.root().children().next().is_none();
        let mut due = vec![(tree.root(), Id::ROOT, Stone::X)];
        while let Some((node, mut copy, mut to_move)) = due.pop() {
            // What is said at a node without a move goes to the move before it.
            if let Some(turn) = node.played() {
                // A library's colours alternate, so a player who moves twice needs a pass between.
                if turn.stone != to_move {
                    copy = self.after(copy, Turn { stone: to_move, point: None }, is_first_game);
                }
                copy = self.after(copy, turn, is_first_game);
                to_move = !turn.stone;
            }
            let notes = node.written().filter(|found| !["B", "W", "GC"].contains(&found.name));
            for note in notes.filter(|&note| holds(node, note)) {
                self.0.add_text(copy, note.name, &note.text());
            }
            let eldest = due.len();
            due.extend(node.children().map(|child| (child, copy, to_move)));
            due[eldest..].reverse();
        }
        // Without its empty last node a main line runs on into a variation, whose fault would spoil the file.
        while let Some(faulty) = self.first_occupied() {
            self.0.remove(faulty);
        }
        Ok(())
    }

    /// The main line's first move on a stone.
    fn first_occupied(&self) -> Option<Id> {
        let mut board = Board::new(Size::STANDARD);
        let is_occupied = |node: &Node<'_>| {
            point_of(*node).is_some_and(|point| board.place(point, Stone::X).is_err())
        };
        Some(self.0.main_line().find(is_occupied)?.id)
    }

    /// The node for a turn, which an earlier game may have made.
    fn after(&mut self, parent: Id, turn: Turn, is_first_game: bool) -> Id {
        let mut earlier = self.0.node(parent).children().take_while(|_| !is_first_game);
        let known = earlier.find(|child| child.played() == Some(turn)).map(|child| child.id);
        drop(earlier);
        known.unwrap_or_else(|| self.0.add_turn(parent, turn, 1))
    }

    pub fn bytes(&self, encoding: Encoding) -> Vec<u8> {
        let mut bytes = [MAGIC, &VERSION].concat();
        bytes.resize(HEADER_BYTES, 0xff);
        let mut due = vec![(Entry::Node(self.0.root(), None), false)];
        while let Some((entry, has_sibling)) = due.pop() {
            let children = entry.children();
            entry.write(&mut bytes, has_sibling, children.is_empty(), encoding);
            due.extend(
                children.into_iter().rev().enumerate().map(|(later, child)| (child, later > 0)),
            );
        }
        bytes
    }
}

/// A node of the file.
enum Entry<'a> {
    /// A turn or the root, with any label that the position before it has on its point.
    Node(Node<'a>, Option<String>),
    Label(Point, String),
}

fn place(point: Point) -> u8 {
    let (x, y) = Size::STANDARD.xy_of(point).expect("a library's points are on its board");
    (16 * y + x + 1) as u8
}

/// A node's labels by their places. Different labels on one point are joined.
fn labels(node: Node<'_>) -> BTreeMap<u8, (Point, String)> {
    let mut labels = BTreeMap::new();
    for (point, label) in node.labels().filter(|(_, label)| !label.is_empty()) {
        let (_, joined) = labels.entry(place(point)).or_insert((point, String::new()));
        join(joined, &label);
    }
    labels
}

fn join(joined: &mut String, label: &str) {
    if joined.is_empty() {
        *joined = label.into();
    } else if !joined.ends_with(label) {
        joined.extend([" ", label]);
    }
}

impl Entry<'_> {
    /// The moves in their order, and among them by their points the labels of points that no move takes.
    fn children(&self) -> Vec<Self> {
        let Self::Node(node, _) = *self else { return Vec::new() };
        let mut labels = labels(node);
        point_of(node).and_then(|own| labels.remove(&place(own)));
        let mut label_of = |child| Some(labels.remove(&place(point_of(child)?))?.1);
        let moves: Vec<_> = node.children().map(|child| (child, label_of(child))).collect();
        let mut labels = labels.into_iter().peekable();
        let mut children = Vec::new();
        for (child, label) in moves {
            while let Some((_, (point, text))) =
                labels.next_if(|label| label.0 < point_of(child).map_or(0, place))
            {
                children.push(Self::Label(point, text));
            }
            children.push(Self::Node(child, label));
        }
        children.extend(labels.map(|(_, (point, text))| Self::Label(point, text)));
        children
    }

    fn write(self, bytes: &mut Vec<u8>, has_sibling: bool, is_leaf: bool, encoding: Encoding) {
        let (node, point, mut label) = match self {
            Self::Node(node, label) => (Some(node), point_of(node), label.unwrap_or_default()),
            Self::Label(point, label) => (None, Some(point), label),
        };
        if let Some((_, own)) =
            node.zip(point).and_then(|(node, own)| labels(node).remove(&place(own)))
        {
            join(&mut label, &own);
        }
        let label = Some(label).filter(|label| !label.is_empty());
        let comment = node.and_then(comment);
        let flags = [
            (HAS_SIBLING, has_sibling),
            (IS_LEAF, is_leaf),
            (MARKED, node.is_some_and(|node| node.marks().next().is_some())),
            (COMMENT, comment.is_some()),
            (START, node.is_some_and(|node| node.values("HO").next().is_some())),
            (NO_MOVE, node.is_none()),
            (EXTENDED, label.is_some()),
        ];
        bytes.push(point.map_or(0, place));
        bytes.push(flags.iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum());
        if label.is_some() {
            bytes.extend([0, LABEL]);
        }
        for text in comment.iter().chain(&label) {
            bytes.extend(
                encoding.0.encode(&text.replace('\n', "\r\n")).0.iter().filter(|&&byte| byte != 0),
            );
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
}

/// The first title, and then any others with the comments.
fn comment(node: Node<'_>) -> Option<String> {
    let mut titles = node.values("N");
    let title = titles.next();
    let body = titles.chain(node.comment()).collect::<Vec<String>>().join("\n");
    match title {
        Some(title) => Some(format!("{title}{TITLE_END}{body}")),
        // Text with no title's end is all title, which RenLib shows on one line.
        None if body.contains('\n') => Some(format!("{TITLE_END}{body}")),
        None => Some(body).filter(|body| !body.is_empty()),
    }
}

/// Whether a code page has every letter that a library would hold of a record.
pub fn fits(record: &Record, encoding: Encoding) -> bool {
    let notes =
        record.tree.nodes().flat_map(|node| node.written().filter(move |&note| holds(node, note)));
    let mut texts = notes.chain(record.stated("GC")).map(|note| note.value);
    encoding.0.output_encoding() == encoding.0 && texts.all(|text| !encoding.0.encode(text).2)
}
