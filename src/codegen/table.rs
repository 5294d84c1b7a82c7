//! A table as the generator holds it, and the `const` or `static` item that it becomes.

use super::printer::{self, comment, doc, line_break};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

/// The type of a table's numbers, and how they are written.
#[derive(Clone, Copy)]
pub enum Number {
    /// `u64`, with all 16 hex digits.
    Bits,
    /// `u16` in hex.
    Mask,
    U16,
    I16,
    U8,
    /// `u8` in hex, for two nibbles.
    Nibbles,
}

impl Number {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bits => "u64",
            Self::Mask | Self::U16 => "u16",
            Self::I16 => "i16",
            Self::U8 | Self::Nibbles => "u8",
        }
    }

    pub fn bytes(self) -> usize {
        match self {
            Self::Bits => 8,
            Self::Mask | Self::U16 | Self::I16 => 2,
            Self::U8 | Self::Nibbles => 1,
        }
    }

    fn per_line(self) -> usize {
        if self.bytes() == 8 { 4 } else { 16 }
    }

    /// The literal for a value. An `I16` is given sign-extended.
    pub fn literal(self, value: u64) -> Literal {
        let hex = |text: String| text.parse().expect("hex digits make a literal");
        match self {
            Self::Bits => hex(format!("{value:#018x}")),
            Self::Mask => hex(format!("{value:#06x}")),
            Self::Nibbles => hex(format!("{value:#04x}")),
            Self::U16 | Self::I16 | Self::U8 => Literal::i64_unsuffixed(value as i64),
        }
    }

    /// Lays values out as lines of an array.
    pub fn lines(self, values: &[u64]) -> TokenStream {
        let mut tokens = TokenStream::new();
        for line in values.chunks(self.per_line()) {
            let (line, end) = (line.iter().map(|&value| self.literal(value)), line_break());
            tokens.extend(quote!(#(#line,)* #end));
        }
        tokens
    }
}

pub struct Table {
    /// The name on the command line. The item's name is its upper-case form.
    pub name: &'static str,
    /// What the table holds and how it is indexed.
    pub about: &'static str,
    pub number: Number,
    /// The array's lengths, outermost first.
    pub shape: Vec<usize>,
    /// The array's elements, with their comments and line breaks.
    pub elements: TokenStream,
    /// Whether the item is a public `const` rather than a private `static`.
    pub public: bool,
}

impl Table {
    /// A private table of the given values. `label` names the entry at each outermost index.
    pub fn new(
        name: &'static str,
        about: &'static str,
        number: Number,
        shape: &[usize],
        values: &[u64],
        label: &dyn Fn(usize) -> String,
    ) -> Self {
        assert_eq!(values.len(), shape.iter().product(), "{name} does not fill its shape");
        let mut elements = TokenStream::new();
        for (index, entry) in values.chunks(values.len() / shape[0]).enumerate() {
            let (label, end) = (comment(&label(index)), line_break());
            let element = array(number, &shape[1..], entry);
            elements.extend(if entry.len() > 20 {
                quote!(#label #element, #end)
            } else {
                quote!(#element, #label)
            });
        }
        Self { name, about, number, shape: shape.to_vec(), elements, public: false }
    }

    /// A private table of one dimension, several values to a line.
    pub fn flat(name: &'static str, about: &'static str, number: Number, values: &[u64]) -> Self {
        Self {
            name,
            about,
            number,
            shape: vec![values.len()],
            elements: number.lines(values),
            public: false,
        }
    }

    pub fn ident(&self) -> Ident {
        format_ident!("{}", self.name.to_uppercase().replace('-', "_"))
    }

    fn item(self) -> TokenStream {
        let (about, ident, number) =
            (doc(self.about), self.ident(), format_ident!("{}", self.number.name()));
        let mut array_type = quote!(#number);
        for length in self.shape.iter().rev().map(|&length| Literal::usize_unsuffixed(length)) {
            array_type = quote!([#array_type; #length]);
        }
        let kind = if self.public { quote!(const) } else { quote!(static) };
        let elements = proc_macro2::Group::new(proc_macro2::Delimiter::Bracket, self.elements);
        let end = line_break();
        quote!(#end #about pub #kind #ident: #array_type = #elements; #end)
    }
}

/// Nests values as an array of the given shape.
fn array(number: Number, shape: &[usize], values: &[u64]) -> TokenStream {
    let end = line_break();
    match shape {
        [] => {
            let value = number.literal(values[0]);
            quote!(#value)
        }
        [length] if *length > number.per_line() + 4 => {
            let lines = number.lines(values);
            quote!([#lines])
        }
        [length, inner @ ..] => {
            let rows: Vec<_> =
                values.chunks(values.len() / length).map(|row| array(number, inner, row)).collect();
            if values.len() <= 20 {
                return quote!([#(#rows),*]);
            }
            let lines = rows.chunks((16 / (values.len() / length)).max(1));
            let lines = lines.map(|line| quote!(#(#line,)* #end));
            quote!([#(#lines)*])
        }
    }
}

/// One file of `generated/`.
pub struct File {
    pub name: &'static str,
    pub about: &'static str,
    /// Items that come before the tables.
    pub preamble: TokenStream,
    pub tables: Vec<Table>,
}

impl File {
    pub fn new(name: &'static str, about: &'static str, tables: Vec<Table>) -> Self {
        Self { name, about, preamble: TokenStream::new(), tables }
    }

    pub fn source(self) -> String {
        let origin = "@generated by `src/codegen/`. Do not edit: `cargo build` writes it again.";
        let mut tokens: TokenStream =
            [origin, ""].into_iter().chain(self.about.lines()).map(comment).collect();
        tokens.extend(self.preamble);
        tokens.extend(self.tables.into_iter().map(Table::item));
        printer::print(tokens)
    }
}
