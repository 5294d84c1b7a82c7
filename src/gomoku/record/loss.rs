//! What each format cannot hold.

use super::property::{self, Property};
use super::psq;
use super::{Format, Node, Record, Tree, Warning, renlib, rule_named};
use crate::gomoku::Size;
use std::collections::BTreeSet;
use std::fmt;

/// A part of a record, or of its file, that writing it would leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The order of the moves.
    MoveOrder,
    /// Every variation other than the main line.
    Variations,
    /// Comments, on the game or on its moves.
    Comments,
    /// Labels and marks on points.
    Marks,
    /// Passes.
    Passes,
    /// The board's size, where it is not 15×15.
    Size,
    /// The rule.
    Rule,
    /// The players' names.
    Names,
    /// The result.
    Result,
    /// The time that each move took.
    Times,
    /// Any other property, such as a date.
    Details,
    /// Something in the file that the record does not hold, such as a title or an illegal last move.
    Unread,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MoveOrder => "the order of the moves",
            Self::Variations => "the variations",
            Self::Comments => "the comments",
            Self::Marks => "the labels and marks",
            Self::Passes => "the passes",
            Self::Size => "the board's size",
            Self::Rule => "the rule",
            Self::Names => "the players' names",
            Self::Result => "the result",
            Self::Times => "the moves' times",
            Self::Details => "other details of the game",
            Self::Unread => "the text that was skipped in reading",
        })
    }
}

impl Record {
    /// What would be lost by writing the record in a format, counting also what was dropped when its file was read.
    pub fn losses(&self, format: Format) -> Vec<Loss> {
        losses(self, format).into_iter().collect()
    }

    /// Whether the tree holds anything that a diagram would not.
    pub(super) fn has_more_than_stones(&self) -> bool {
        !of_tree(&self.tree, Format::Board).is_empty()
    }
}

fn losses(record: &Record, format: Format) -> BTreeSet<Loss> {
    use Format::{Board, Moves, Psq, Sgf};
    let keeps_frame = format == Psq && record.frame.is_some();
    let names = record.names();
    let drops_codes = !keeps_frame && record.frame.as_ref().is_some_and(|frame| frame.has_codes());
    let cases = [
        (Loss::MoveOrder, format == Board && !record.moves().is_empty()),
        (
            Loss::MoveOrder,
            format == Board
                && record.warnings.iter().any(|warning| matches!(warning, Warning::OrderLost(_))),
        ),
        (Loss::Size, format == Moves && record.size() != Size::STANDARD),
        (Loss::Rule, !matches!(format, Sgf | Psq) && record.rule().is_some()),
        (Loss::Names, !matches!(format, Sgf | Psq) && names != [None, None]),
        (
            Loss::Names,
            format == Psq
                && !keeps_frame
                && !names.iter().flatten().all(|name| psq::holds_name(name)),
        ),
        (
            Loss::Result,
            format != Sgf
                && !keeps_frame
                && record.stated("RE").is_some_and(|result| result.value.trim() != "?"),
        ),
        (Loss::Times, format != Psq && record.times.iter().any(|&time| time > 0)),
        (Loss::Unread, record.partial || drops_codes),
    ];
    let mut losses = of_tree(&record.tree, format);
    losses.extend(cases.into_iter().filter(|case| case.1).map(|case| case.0));
    losses
}

/// What a format cannot hold of a tree, apart from the names and the result.
pub fn of_tree(tree: &Tree, format: Format) -> BTreeSet<Loss> {
    let mut losses = BTreeSet::new();
    if format == Format::Sgf {
        return losses;
    }
    // A library has no empty nodes, so a branch of nothing else gives way to the next.
    let last = tree.main_line().last().unwrap_or(tree.root());
    let mut empty_end = last.lineage().take_while(|node| node.played().is_none());
    if empty_end.any(Node::has_siblings)
        || format != Format::Lib && tree.nodes().any(Node::has_siblings)
    {
        losses.insert(Loss::Variations);
    }
    for node in tree.nodes() {
        losses.extend(node.written().filter_map(|property| lost(node, property, format)));
    }
    losses
}

fn lost(node: Node<'_>, property: Property<'_>, format: Format) -> Option<Loss> {
    let is_library = format == Format::Lib;
    match property.name {
        "B" | "W" => match node.played() {
            Some(turn) => (turn.point.is_none() && !is_library).then_some(Loss::Passes),
            None => Some(Loss::Variations),
        },
        _ if property.is_blank() || is_library && renlib::holds(node, property) => None,
        // The first three are judged with the whole record, and `AP` only names the program that wrote the file.
        "PB" | "PW" | "RE" | "PL" | "AP" => None,
        "RU" => rule_named(property.value).is_none().then_some(Loss::Rule),
        "C" | "GC" | "N" => Some(Loss::Comments),
        name if property::FILE.contains(&name) || property::SET_UP.contains(&name) => None,
        name if name == "LB" || property::MARKS.contains(&name) => Some(Loss::Marks),
        _ => Some(Loss::Details),
    }
}
