//! A table's numbers as nested arrays, with line breaks and comments, for any language.

use super::Table;
use super::comments::Comments;
use super::printer::{comment, line_break};
use proc_macro2::{Delimiter, Group, Literal, Punct, Spacing, TokenStream, TokenTree};

/// How a language writes arrays.
#[derive(Clone, Copy)]
pub struct Style {
    pub brackets: Delimiter,
    pub comments: Comments,
    /// Writes one number of the table.
    pub number: fn(&Table, u128) -> String,
    /// Whether its integers have any size, so that a number in words is written as one.
    pub joins_words: bool,
    /// Whether a label stands above its line, and not at its end.
    pub labels_above: bool,
}

impl Style {
    /// Square brackets, and numbers with no suffix.
    pub const fn plain(comments: Comments) -> Self {
        Self {
            brackets: Delimiter::Bracket,
            comments,
            number: plain_number,
            joins_words: false,
            labels_above: false,
        }
    }
}

pub fn plain_number(table: &Table, value: u128) -> String {
    table.number.literal(value, table.in_hex)
}

pub fn array(table: &Table, style: Style) -> TokenStream {
    item(table, style, 0, 0)
}

/// One of the items that `depth` indices reach, numbered through the whole table.
pub fn item(table: &Table, style: Style, depth: usize, item: usize) -> TokenStream {
    let mut tokens = Vec::new();
    Layout { table, style }.item(depth, item, &mut tokens);
    TokenStream::from_iter(tokens)
}

/// The comments above an item.
pub fn above(table: &Table, comments: Comments, depth: usize, item: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for text in [table.notes.headings.get(depth, item), table.notes.pictures.get(depth, item)] {
        if !text.is_empty() {
            lines.extend(comments.lines(text));
        }
    }
    lines
}

struct Layout<'a> {
    table: &'a Table,
    style: Style,
}

impl Layout<'_> {
    fn item(&self, depth: usize, item: usize, tokens: &mut Vec<TokenTree>) {
        let table = self.table;
        if depth == table.shape.len() {
            return push_number(&(self.style.number)(table, table.values[item]), tokens);
        }
        if depth == table.depth() && self.style.joins_words {
            let words = table.values[item * table.size(depth)..][..table.size(depth)].iter();
            let digits: String = words.rev().map(|word| format!("{word:016x}")).collect();
            return push_number(&format!("0x{digits}"), tokens);
        }
        let mut inside = Vec::new();
        let first = item * table.shape[depth];
        if self.is_one_line(depth) {
            self.list(depth + 1, first, first + table.shape[depth], &mut inside);
            inside.pop();
        } else {
            self.block(depth + 1, first, first + table.shape[depth], &mut inside);
        }
        tokens.push(Group::new(self.style.brackets, TokenStream::from_iter(inside)).into());
    }

    fn is_one_line(&self, depth: usize) -> bool {
        self.table.size(depth) <= self.table.per_line && self.table.notes.depth() <= depth
    }

    /// Adds items on several lines. A line ends when it is full, or before an item with a comment.
    fn block(&self, depth: usize, mut first: usize, end: usize, tokens: &mut Vec<TokenTree>) {
        let table = self.table;
        let fitting = if self.is_one_line(depth) { table.per_line / table.size(depth) } else { 1 };
        while first < end {
            let full = end.min(first + fitting);
            let next = (first + 1..full).find(|&item| table.notes.has(depth, item)).unwrap_or(full);
            for line in above(table, self.style.comments, depth, first) {
                tokens.extend(comment(&line));
            }
            let label =
                Some(table.notes.labels.get(depth, first)).filter(|label| !label.is_empty());
            let mut label = label.map(|label| comment(&self.style.comments.line(label)));
            tokens.extend(label.take_if(|_| self.style.labels_above).into_iter().flatten());
            self.list(depth, first, next, tokens);
            match label {
                Some(label) => tokens.extend(label),
                None => tokens.push(line_break()),
            }
            first = next;
        }
    }

    /// Adds items, each with a comma.
    fn list(&self, depth: usize, first: usize, end: usize, tokens: &mut Vec<TokenTree>) {
        for item in first..end {
            self.item(depth, item, tokens);
            tokens.push(Punct::new(',', Spacing::Alone).into());
        }
    }
}

fn push_number(text: &str, tokens: &mut Vec<TokenTree>) {
    match text.parse::<Literal>() {
        Ok(literal) => tokens.push(literal.into()),
        Err(_) => tokens.extend(text.parse::<TokenStream>().expect("a number is made of tokens")),
    }
}
