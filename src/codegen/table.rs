//! A table as the generator holds it: numbers in a shape, with the notes that make them readable.

use super::layout::{self, Style};
use super::printer::{doc, line_break, print};
use super::{Error, Number};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

/// A nested array of integers, with its name and a description of how it is indexed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) name: String,
    pub(crate) about: String,
    /// What tells it from other tables of its name, such as the size of its board.
    pub(crate) variant: String,
    pub(crate) number: Number,
    pub(crate) hex: bool,
    pub(crate) shape: Vec<usize>,
    pub(crate) values: Vec<u128>,
    /// The most numbers on a line of source.
    pub(crate) per_line: usize,
    /// The comment at the end of each line, if lines have them.
    pub(crate) labels: Vec<String>,
    /// For each depth from the outermost, the comment above each item. An empty one is left out.
    pub(crate) headings: Vec<Vec<String>>,
}

impl Table {
    /// Gives the table another name. Each language writes it in its own letter case.
    ///
    /// # Errors
    /// If the name is no identifier.
    pub fn with_name(self, name: &str) -> Result<Self, Error> {
        if !is_identifier(name) {
            return Err(Error::Name(name.into()));
        }
        Ok(Self { name: name.into(), ..self })
    }

    /// The name, such as `rook-masks`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the table holds and how it is indexed.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// The type of its numbers.
    pub fn number(&self) -> Number {
        self.number
    }

    /// The length of each array, outermost first.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The numbers, with the innermost index varying fastest. An `i16` is in the low 16 bits.
    pub fn values(&self) -> &[u128] {
        &self.values
    }

    /// The entry at an outermost index, as a table with one dimension less.
    pub fn entry(&self, index: usize) -> Option<Self> {
        let (&entries, inner) = self.shape.split_first()?;
        let values = self.values.chunks(self.values.len() / entries).nth(index)?;
        let entry = Self::of(&self.name, &self.about, self.number, inner, values.to_vec());
        Some(Self { hex: self.hex, ..entry })
    }

    /// The numbers alone, as a Rust expression.
    pub fn literal(&self) -> String {
        print(layout::array(self, Style::RUST))
    }

    /// A table with no notes. Numbers of 64 bits and more are written in hex.
    pub(crate) fn of(
        name: &str,
        about: &str,
        number: Number,
        shape: &[usize],
        values: Vec<u128>,
    ) -> Self {
        assert_eq!(values.len(), shape.iter().product(), "{name} does not fill its shape");
        let wide = number.bytes() >= 8;
        let per_line = match shape {
            _ if wide => 32 / number.bytes(),
            [.., row @ 17..=20] => *row,
            _ => 16,
        };
        Self {
            name: name.into(),
            about: about.into(),
            variant: String::new(),
            number,
            hex: wide,
            shape: shape.to_vec(),
            values,
            per_line,
            labels: Vec::new(),
            headings: vec![Vec::new(); shape.len()],
        }
    }

    pub(crate) fn new(
        name: &str,
        about: &str,
        number: Number,
        shape: &[usize],
        values: &[u64],
    ) -> Self {
        Self::of(name, about, number, shape, values.iter().map(|&value| value.into()).collect())
    }

    pub(crate) fn in_hex(self) -> Self {
        Self { hex: true, ..self }
    }

    /// Puts this many numbers on a line, and ends each with the label of its first number's index.
    pub(crate) fn labelled(mut self, per_line: usize, label: &dyn Fn(usize) -> String) -> Self {
        self.per_line = per_line;
        let row = self.shape[self.shape.len() - 1].max(per_line);
        for start in (0..self.values.len()).step_by(row) {
            for first in (start..start + row).step_by(per_line) {
                self.labels.push(label(first));
            }
        }
        self
    }

    /// Puts a comment above each item at this depth. Items are numbered through the whole table.
    pub(crate) fn headed(mut self, depth: usize, heading: &dyn Fn(usize) -> String) -> Self {
        for item in 0..self.shape[..=depth].iter().product() {
            self.headings[depth].push(heading(item));
        }
        self
    }

    /// The name as a constant's.
    pub(crate) fn constant(&self) -> String {
        self.name.to_uppercase().replace('-', "_")
    }

    pub(crate) fn array_type(&self) -> TokenStream {
        let number = format_ident!("{}", self.number.to_string());
        let mut array_type = quote!(#number);
        for &length in self.shape.iter().rev() {
            let length = Literal::usize_unsuffixed(length);
            array_type = quote!([#array_type; #length]);
        }
        array_type
    }

    /// The table as a Rust item. `keywords` are such as `pub static`.
    pub(crate) fn item(&self, keywords: &TokenStream, name: &str) -> TokenStream {
        self.item_of(keywords, name, layout::array(self, Style::RUST))
    }

    /// As [`item`](Self::item), with the array written by the caller.
    pub(crate) fn item_of(
        &self,
        keywords: &TokenStream,
        name: &str,
        array: TokenStream,
    ) -> TokenStream {
        let array_type = self.array_type();
        let about = doc(&self.about);
        let name = format_ident!("{name}");
        let mut item = quote!(#about #keywords #name: #array_type =);
        // Interpolating the array would copy it.
        item.extend([array, quote!(;), line_break().into()]);
        item
    }
}

pub(crate) fn is_identifier(name: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
    name.bytes().next().is_some_and(|first| first.is_ascii_alphabetic())
        && name.bytes().all(allowed)
}
