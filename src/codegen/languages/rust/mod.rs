//! Rust items, which need no `std`.

mod functions;

use super::about_words;
use crate::codegen::comments::{Comments, doc};
use crate::codegen::layout::{self, Style};
use crate::codegen::printer::{comment, line_break, print, without_marks};
use crate::codegen::section::{Described, Part, Section};
use crate::codegen::{Table, Visibility};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

const STYLE: Style = Style::plain(Comments::RUST);
const NAMES_PER_LINE: usize = 8;

struct Rust<'a> {
    part: &'a Part,
    /// The file in `OUT_DIR` that a build script is writing, beside which tables may lie as bytes.
    out_file: Option<&'a str>,
}

pub fn source(sections: &[Section], out_file: Option<&str>) -> String {
    super::file(sections, Comments::RUST, "", &|section| {
        let items = Rust { part: section.part, out_file }.items(section).into_iter().map(print);
        items.chain(section.part.rust.iter().cloned()).collect()
    })
}

pub fn tokens(sections: &[Section]) -> TokenStream {
    let mut tokens = TokenStream::new();
    for section in sections {
        tokens.extend(
            Rust { part: section.part, out_file: None }
                .items(section)
                .into_iter()
                .map(without_marks),
        );
        let fault = || quote!(compile_error!("the text given to `with_rust` is not Rust"););
        tokens
            .extend(section.part.rust.iter().map(|text| text.parse().unwrap_or_else(|_| fault())));
    }
    tokens
}

/// The name in `OUT_DIR` of a table that is stored as bytes.
pub fn bytes_file(out_file: &str, part: &Part, table: &Table) -> String {
    format!("{}.{}.bin", out_file.trim_end_matches(".rs"), part.prefixed(&table.name))
}

fn array_type(table: &Table, depth: usize) -> TokenStream {
    let number = format_ident!("{}", table.number.to_string());
    let lengths = table.shape[depth..].iter().map(|&length| Literal::usize_unsuffixed(length));
    lengths.rfold(quote!(#number), |inner, length| quote!([#inner; #length]))
}

fn doc_comment(text: &str, picture: &str) -> TokenStream {
    doc(text, picture).iter().flat_map(|line| comment(line)).collect()
}

impl Rust<'_> {
    /// The lookups come first, since they are what a reader looks for.
    fn items(&self, section: &Section) -> Vec<TokenStream> {
        let mut items = self.functions(section);
        items.extend(section.tables.iter().map(|table| self.table(table)));
        items
    }

    fn constant(&self, name: &str) -> Ident {
        format_ident!("{}", self.part.constant(name))
    }

    fn visibility(&self) -> TokenStream {
        match self.part.visibility {
            Visibility::Public => quote!(pub),
            Visibility::Crate => quote!(pub(crate)),
            Visibility::Super => quote!(pub(super)),
            Visibility::Private => quote!(),
        }
    }

    /// Few programs use every table and lookup of a set, and none wants lints on generated code.
    fn allowances(&self) -> TokenStream {
        match self.part.lookups[..] {
            _ if self.part.is_linted => quote!(),
            [] => quote!(#[allow(clippy::pedantic)]),
            _ => quote!(#[allow(dead_code, clippy::pedantic)]),
        }
    }

    fn table(&self, described: &Described) -> TokenStream {
        let table = described.table;
        let (about, allowances) = (doc_comment(&about_words(described), ""), self.allowances());
        let (visibility, name) = (self.visibility(), self.constant(&table.name));
        let storage = if table.constant { quote!(const) } else { quote!(static) };
        let start = quote!(#about #allowances #visibility #storage #name);
        let array_type = array_type(table, 0);
        if let Some(out_file) = self.out_file.filter(|_| table.in_bytes) {
            let file = format!("/{}", bytes_file(out_file, self.part, table));
            let size = Literal::usize_unsuffixed(table.values.len() * table.number.bytes());
            let safety = TokenStream::from_iter(comment(
                "// SAFETY: any bytes are valid integers, and the compiler checks the size.",
            ));
            return quote! {
                #start: &#array_type = {
                    #[repr(C, align(64))]
                    struct Aligned(#array_type);
                    const BYTES: &[u8; #size] = include_bytes!(concat!(env!("OUT_DIR"), #file));
                    #safety
                    #[allow(clippy::missing_transmute_annotations)]
                    &Aligned(unsafe { core::mem::transmute(*BYTES) }).0
                };
            };
        }
        let (mut item, array) = match table.notes.names[..] {
            [] => (quote!(), layout::array(table, STYLE)),
            _ => self.named_entries(table),
        };
        // Interpolating the array would copy it.
        item.extend([quote!(#start: #array_type =), array, quote!(;)]);
        item
    }

    /// A constant for each outermost entry, and the array that lists them.
    fn named_entries(&self, table: &Table) -> (TokenStream, TokenStream) {
        let (end, entry_type, allowances) = (line_break(), array_type(table, 1), self.allowances());
        let mut constants = TokenStream::new();
        let mut names = TokenStream::new();
        for (index, name) in table.notes.names.iter().enumerate() {
            let name = self.constant(name);
            let heading = table.notes.headings.get(1, index);
            let about = if heading.is_empty() { table.notes.labels.get(1, index) } else { heading };
            let about = doc_comment(about, table.notes.pictures.get(1, index));
            let value = layout::item(table, STYLE, 1, index);
            constants.extend(quote!(#about #allowances const #name: #entry_type = #value; #end));
            let ends_line = (index + 1) % NAMES_PER_LINE == 0 || index + 1 == table.shape[0];
            names.extend(if ends_line { quote!(#name, #end) } else { quote!(#name,) });
        }
        (constants, quote!([#names]))
    }
}
