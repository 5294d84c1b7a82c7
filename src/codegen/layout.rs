//! A table's numbers as nested arrays, with line breaks and comments, for any language.

use super::Table;
use super::printer::{comment, line_break};
use proc_macro2::{Delimiter, Group, Literal, Punct, Spacing, TokenStream, TokenTree};

/// How a language writes arrays.
#[derive(Clone, Copy)]
pub struct Style {
    pub brackets: Delimiter,
    /// What follows a 64-bit literal.
    pub suffix: &'static str,
    /// What starts a comment.
    pub comment: &'static str,
}

impl Style {
    pub const RUST: Self = Self { brackets: Delimiter::Bracket, suffix: "", comment: "//" };
}

pub fn array(table: &Table, style: Style) -> TokenStream {
    Layout { table, style, lines: 0 }.item(0, 0).into()
}

struct Layout<'a> {
    table: &'a Table,
    style: Style,
    /// The lines of numbers so far.
    lines: usize,
}

impl Layout<'_> {
    /// How many numbers an item holds that lies inside this many brackets.
    fn size(&self, depth: usize) -> usize {
        self.table.shape[depth..].iter().product()
    }

    /// The number or array that starts at this index of the values.
    fn item(&mut self, depth: usize, start: usize) -> TokenTree {
        if depth == self.table.shape.len() {
            return self.number(start).into();
        }
        let labelled = depth == 0 && !self.table.labels.is_empty();
        let tokens = if self.size(depth) <= self.table.per_line && !labelled {
            let mut tokens = Vec::new();
            self.list(depth + 1, start, self.table.shape[depth], &mut tokens);
            tokens.pop();
            tokens
        } else {
            self.block(depth, start)
        };
        Group::new(self.style.brackets, TokenStream::from_iter(tokens)).into()
    }

    /// The items of an array that takes several lines.
    fn block(&mut self, depth: usize, start: usize) -> Vec<TokenTree> {
        let table = self.table;
        let size = self.size(depth + 1);
        let per_line = (table.per_line / size).max(1);
        let mut tokens = Vec::new();
        for first in (0..table.shape[depth]).step_by(per_line) {
            let start = start + first * size;
            if let Some(heading) = table.headings[depth].get(start / size) {
                for line in heading.lines() {
                    tokens.extend(comment(self.style.comment, line));
                }
            }
            self.list(depth + 1, start, per_line.min(table.shape[depth] - first), &mut tokens);
            let holds_numbers = size <= table.per_line;
            match table.labels.get(self.lines) {
                Some(label) if holds_numbers => tokens.extend(comment(self.style.comment, label)),
                _ => tokens.push(line_break()),
            }
            self.lines += usize::from(holds_numbers);
        }
        tokens
    }

    /// Adds this many items, each with a comma.
    fn list(&mut self, depth: usize, start: usize, count: usize, tokens: &mut Vec<TokenTree>) {
        let size = self.size(depth);
        for item in 0..count {
            tokens.push(self.item(depth, start + item * size));
            tokens.push(Punct::new(',', Spacing::Alone).into());
        }
    }

    fn number(&self, index: usize) -> Literal {
        let mut text = self.table.number.literal(self.table.values[index], self.table.hex);
        if self.table.number.bytes() == 8 {
            text += self.style.suffix;
        }
        text.parse().expect("digits make a literal")
    }
}
