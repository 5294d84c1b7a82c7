//! From a library's bytes to a tree.

use super::{
    COMMENT, EXTENDED, HAS_SIBLING, HEADER_BYTES, IS_LEAF, LABEL, MAGIC, MARKED, NO_MOVE,
    OLD_COMMENT, START, TITLE_END,
};
use crate::Encoding;
use crate::encoding::Chosen;
use crate::gomoku::record::tree::Id;
use crate::gomoku::record::{ReadError, Record, Tree, Turn, Warning, property};
use crate::gomoku::{Point, Size, Stone};
use std::borrow::Cow;

const CENTRE: u8 = 0x78;

/// A node as the file has it.
struct Entry<'a> {
    point: Option<Point>,
    flags: u8,
    comment: Cow<'a, [u8]>,
    label: &'a [u8],
}

#[derive(Clone, Copy)]
struct Entries<'a> {
    bytes: &'a [u8],
    at: usize,
    /// The nodes that the flags so far have promised.
    due: usize,
}

impl<'a> Entries<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let at = if bytes.starts_with(MAGIC) { HEADER_BYTES } else { 0 };
        Self { bytes, at, due: 1 }
    }

    fn error(&self, expected: &'static str) -> ReadError {
        ReadError::Library { byte: self.at.min(self.bytes.len()), expected }
    }

    fn pair(&mut self, expected: &'static str) -> Result<[u8; 2], ReadError> {
        let pair = self.bytes.get(self.at..).and_then(<[u8]>::first_chunk);
        let pair = *pair.ok_or_else(|| self.error(expected))?;
        self.at += 2;
        Ok(pair)
    }

    /// Text up to a byte that `ends` it, padded to an even length.
    fn text(&mut self, ends: fn(&u8) -> bool) -> Result<&'a [u8], ReadError> {
        let rest = &self.bytes[self.at..];
        let length = rest.iter().position(ends).ok_or_else(|| self.error("an end to this text"))?;
        self.at = self.bytes.len().min(self.at + (length + 1).next_multiple_of(2));
        Ok(&rest[..length])
    }

    /// A comment in the old format, whose last letter is marked by its top bit.
    fn old_comment(&mut self) -> Result<Vec<u8>, ReadError> {
        let start = self.at;
        let mut text = self.text(|&byte| byte >= 0x80)?.to_vec();
        text.push(self.bytes[start + text.len()] & 0x7f);
        text.pop_if(|last| last.is_ascii_control());
        Ok(text)
    }

    fn entry(&mut self) -> Result<Entry<'a>, ReadError> {
        let start = *self;
        let [place, flags] = self.pair("another node, but the library is cut short")?;
        let on_board =
            |index: u8| Size::STANDARD.point_at_xy((index % 16).into(), (index / 16).into());
        let point = place
            .checked_sub(1)
            .map(|index| on_board(index).ok_or_else(|| start.error("a point of the 15x15 board")));
        let more = if flags & EXTENDED != 0 { self.pair("two more bytes of flags")?[1] } else { 0 };
        let comment = if flags & COMMENT != 0 {
            self.text(|&byte| byte == 0)?.into()
        } else if flags & OLD_COMMENT != 0 {
            self.old_comment()?.into()
        } else {
            Cow::default()
        };
        let label = if more & LABEL != 0 { self.text(|&byte| byte == 0)? } else { &[] };
        self.due += usize::from(flags & HAS_SIBLING != 0);
        self.due -= usize::from(flags & IS_LEAF != 0);
        Ok(Entry { point: point.transpose()?, flags, comment, label })
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Result<Entry<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // RenLib saves a single position with no flag on its last move.
        (self.due > 0 && self.at != self.bytes.len())
            .then(|| self.entry().inspect_err(|_| self.due = 0))
    }
}

/// The oldest libraries have no header and start with the centre, which is also the letter `x`.
pub fn is_library(bytes: &[u8]) -> bool {
    let is_whole = || {
        let mut entries = Entries::new(bytes);
        entries.all(|entry| entry.is_ok()) && entries.at == bytes.len() && entries.due == 0
    };
    let is_binary = || {
        bytes.iter().any(|&byte| byte == 0 || byte >= 0x80)
            || bytes.len() == 2 && bytes[1] == IS_LEAF
    };
    bytes.starts_with(MAGIC) || bytes.first() == Some(&CENTRE) && is_binary() && is_whole()
}

/// Where the next node goes.
#[derive(Clone, Copy)]
struct Tip {
    parent: Id,
    to_move: Stone,
}

pub fn read(bytes: &[u8], named: Option<Encoding>) -> Result<Record, ReadError> {
    let mut entries = Entries::new(bytes);
    let texts = entries.flatten().flat_map(|entry| [entry.comment, entry.label.into()]);
    let texts = texts.filter(|text| !text.is_ascii()).collect::<Vec<_>>().join(&b'\n');
    let Chosen { encoding, is_guess } = Encoding::of(&texts, named, None);

    let mut tree = Tree::new(Size::STANDARD);
    let mut tip = Tip { parent: Id::ROOT, to_move: Stone::X };
    let mut forks = Vec::new();
    let mut is_damaged = false;
    for (number, entry) in entries.by_ref().enumerate() {
        let entry = entry?;
        tree.check_room(1)?;
        if entry.flags & HAS_SIBLING != 0 {
            forks.push(tip);
        }
        if number == 0 && entry.point.is_none() {
            // The empty root is the tree's own.
        } else if entry.flags & NO_MOVE != 0 && entry.flags & IS_LEAF != 0 && entry.point.is_some()
        {
            // A label on an empty point belongs to the position that it is seen in.
        } else if entry.flags & NO_MOVE != 0 {
            tip.parent = tree.add(tip.parent, 1);
        } else {
            tip.parent =
                tree.add_turn(tip.parent, Turn { stone: tip.to_move, point: entry.point }, 1);
            tip.to_move = !tip.to_move;
        }
        is_damaged |= annotate(&mut tree, tip.parent, &entry, encoding);
        if entry.flags & IS_LEAF != 0 {
            tip = forks.pop().unwrap_or(tip);
        }
    }
    let mut record = Record::of(tree)?;
    record.code_page = (named.is_some() || !texts.is_empty()).then_some(encoding);
    record.partial = is_damaged;
    record.is_library = true;
    record.take_name_tags();
    if is_guess {
        record.warnings.push(Warning::GuessedEncoding(encoding));
    }
    if entries.due > 1 {
        record.leave_out(Warning::CutShort);
    }
    if bytes[entries.at..].iter().any(|&byte| byte > b' ') {
        record.leave_out(Warning::BytesAfter(entries.at));
    }
    Ok(record)
}

/// Adds what an entry says about its move, and returns whether some of its text could not be decoded.
fn annotate(tree: &mut Tree, node: Id, entry: &Entry<'_>, encoding: Encoding) -> bool {
    let (comment, bad_comment) = encoding.0.decode_without_bom_handling(&entry.comment);
    let (label, bad_label) = encoding.0.decode_without_bom_handling(entry.label);
    let comment = comment.replace("\r\n", "\n");
    let label = label.replace("\r\n", "\n");
    let (title, body) = comment.split_once(TITLE_END).unwrap_or(("", &comment));
    for (name, text) in [("N", title), ("C", body)] {
        if !text.is_empty() {
            tree.add_text(node, name, text);
        }
    }
    if let Some(point) = entry.point {
        let letters = || property::letters(point, Size::STANDARD);
        if entry.flags & MARKED != 0 {
            tree.add_text(node, "MA", &letters());
        }
        if !label.is_empty() {
            tree.add_text(node, "LB", &format!("{}:{label}", letters()));
        }
    }
    if entry.flags & START != 0 {
        tree.add_text(node, "HO", "1");
    }
    bad_comment || bad_label || entry.point.is_none() && !label.is_empty()
}
