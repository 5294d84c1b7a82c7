//! SGF's brackets.

use crate::gomoku::Size;
use crate::gomoku::record::tree::Id;
use crate::gomoku::record::{Cursor, ReadError, Tree, property};
use std::borrow::Cow;

/// The properties that a game may start with when its first `;` is missing.
const OPENERS: [&str; 16] =
    ["GM", "FF", "CA", "SZ", "AP", "B", "W", "AB", "AW", "C", "GN", "EV", "PB", "PW", "DT", "RU"];

/// How far to look for the end of any other first property.
const LONGEST_OPENER: usize = 100;

/// Old files spell names out, as in `AddBlack`, where only the capitals count.
fn short_name(written: &str) -> Cow<'_, str> {
    if !written.contains(|c: char| c.is_ascii_lowercase()) {
        written.into()
    } else if written.contains(|c: char| c.is_ascii_uppercase()) {
        written.replace(|c: char| c.is_ascii_lowercase(), "").into()
    } else {
        written.to_ascii_uppercase().into()
    }
}

fn name_length(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_alphanumeric).count()
}

/// The name of the property that a text starts with.
fn first_property(text: &str) -> Option<Cow<'_, str>> {
    let (name, after) = text.split_at(name_length(text));
    after.trim_start().starts_with('[').then(|| short_name(name))
}

/// Whether a text that starts with `(` goes on as a game does.
fn is_game(text: &str) -> bool {
    let inside = text[1..].trim_start();
    match inside.strip_prefix(';').map(str::trim_start) {
        Some(node) => {
            node.is_empty() || node.starts_with([';', '(', ')']) || first_property(node).is_some()
        }
        // Without its `;`, a game is told from such a title as `(Tokyo[2019])` by a next property or node.
        None => first_property(inside).is_some_and(|name| {
            let head = &inside[..inside.floor_char_boundary(LONGEST_OPENER)];
            let after = head.split_once(']').map_or("", |(_, after)| after.trim_start());
            OPENERS.contains(&&*name) || after.starts_with(';') || first_property(after).is_some()
        }),
    }
}

/// Whether a text that starts with `(` goes on as no variation does.
pub fn is_collection_start(text: &str) -> bool {
    let node = text[1..].trim_start().strip_prefix(';').map(str::trim_start);
    node.and_then(first_property).is_some_and(|name| name == "GM" || name == "FF" || name == "CA")
}

/// Where the next game starts.
pub fn game_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| is_game(&text[at..]))
}

pub struct Scanner<'a> {
    pub cursor: Cursor<'a>,
    pub tree: Tree,
    /// The first line with a character that belongs to nothing.
    pub stray: Option<usize>,
    /// Where each open variation branches off.
    forks: Vec<Id>,
    /// The node that the next one will follow.
    last: Id,
    /// The node that takes properties. A bracket closes it.
    open: Option<Open>,
    has_root: bool,
}

#[derive(Clone, Copy)]
struct Open {
    has_turn: bool,
    /// The line where the node's text ends so far.
    line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(cursor: Cursor<'a>, size: Size) -> Self {
        let tree = Tree::new(size);
        Self {
            cursor,
            tree,
            stray: None,
            forks: Vec::new(),
            last: Id::ROOT,
            open: None,
            has_root: false,
        }
    }

    /// Scans from a `(` to its `)`.
    pub fn game(&mut self) -> Result<(), ReadError> {
        loop {
            let line = self.cursor.line;
            let unclosed = |found| ReadError::syntax(line, "`)` to close the game", found);
            let next = self.cursor.rest.chars().next().ok_or_else(|| unclosed(""))?;
            match next {
                '(' if self.has_root && self.is_next_game() => {
                    return Err(unclosed(self.cursor.rest));
                }
                '(' => {
                    self.forks.push(self.last);
                    self.open = None;
                }
                ')' => {
                    self.last = self.forks.pop().unwrap_or(Id::ROOT);
                    self.open = None;
                }
                ';' => self.open = Some(self.start_node()?),
                '[' => {
                    self.value()?;
                    self.stray.get_or_insert(line);
                    continue;
                }
                _ if next.is_ascii_alphanumeric() => {
                    self.property()?;
                    continue;
                }
                _ if next.is_whitespace() => {}
                _ => _ = self.stray.get_or_insert(line),
            }
            self.cursor.take(next.len_utf8());
            if self.forks.is_empty() {
                return Ok(());
            }
        }
    }

    /// Whether another game starts here, because this one was cut short.
    fn is_next_game(&self) -> bool {
        let is_described = || {
            self.tree
                .root()
                .written()
                .next()
                .is_some_and(|first| property::FILE.contains(&first.name))
        };
        is_collection_start(self.cursor.rest) && is_described()
    }

    fn start_node(&mut self) -> Result<Open, ReadError> {
        let line = self.cursor.line;
        self.tree.check_room(line)?;
        if !std::mem::replace(&mut self.has_root, true) {
            // The root holds no move, so that every format's tree starts alike.
            self.tree.set_line(Id::ROOT, line);
            return Ok(Open { has_turn: true, line });
        }
        self.last = self.tree.add(self.last, line);
        Ok(Open { has_turn: false, line })
    }

    fn property(&mut self) -> Result<(), ReadError> {
        let line = self.cursor.line;
        let written = self.cursor.take(name_length(self.cursor.rest));
        if !self.cursor.rest.trim_start().starts_with('[') {
            return Err(ReadError::syntax(line, "a property such as B[hh]", written));
        }
        let name = short_name(written);
        let is_turn = name == "B" || name == "W";
        let mut open = self.open.map_or_else(|| self.start_node(), Ok)?;
        let mut is_named = false;
        while self.cursor.rest.trim_start().starts_with('[') {
            self.cursor.take(self.cursor.rest.len() - self.cursor.rest.trim_start().len());
            // Some files leave out the `;` between moves.
            if is_turn && open.has_turn {
                open = self.start_node()?;
                is_named = false;
            }
            open.has_turn |= is_turn;
            // The node keeps its line ends, so that a later message can name a value's line.
            for _ in open.line..self.cursor.line {
                self.tree.append(self.last, "\n");
            }
            if !std::mem::replace(&mut is_named, true) {
                self.tree.append(self.last, &name);
            }
            let value = self.value()?;
            self.tree.append(self.last, value);
            open.line = self.cursor.line;
        }
        self.open = Some(open);
        Ok(())
    }

    /// A value with its brackets.
    fn value(&mut self) -> Result<&'a str, ReadError> {
        let Cursor { rest, line } = self.cursor;
        match property::value_end(rest) {
            Some(end) => Ok(self.cursor.take(end + 1)),
            None => {
                self.cursor.take(rest.len());
                Err(ReadError::syntax(line, "`]` to close this value", rest))
            }
        }
    }
}
