//! Tables too large to read. They go to `OUT_DIR` as bytes, and `generated/` only includes them.

use crate::codegen::printer::{doc, line_break};
use crate::codegen::{Number, Table};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub struct Bulk {
    pub table: Table,
    /// The weights that it is expanded from, relative to the crate's root.
    pub source: &'static str,
}

impl Bulk {
    pub fn file_name(&self) -> String {
        format!("{}.bin", self.table.name())
    }

    pub fn bytes(&self, big_endian: bool) -> Vec<u8> {
        assert_eq!(self.table.number(), Number::I16);
        let order = if big_endian { i16::to_be_bytes } else { i16::to_le_bytes };
        self.table.values().iter().flat_map(|&value| order(value as i16)).collect()
    }

    pub fn item(&self) -> TokenStream {
        let end = line_break();
        let about = doc(self.table.about());
        let name = format_ident!("{}", self.table.constant());
        let array = self.table.array_type();
        let file = self.file_name();
        quote!(#end #about pub static #name: &#array = included!(#file); #end)
    }
}
