//! The list of every table, with its entries and bytes.

use super::File;
use crate::codegen::Table;
use crate::codegen::printer::{line_break, print};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

const ABOUT: &str = "The index of this folder: every table, with its entries and its bytes.";

pub fn file(files: &[File]) -> File {
    let mut rows = TokenStream::new();
    for file in files {
        for (table, path) in file.tables() {
            rows.extend(file.feature.map(|feature| quote!(#[cfg(feature = #feature)])));
            rows.extend(row(file, table, &path));
        }
    }
    let items = print(quote!(static TABLES: &[Table] = &[#rows];));
    let items = format!("/// Every table of the enabled features.\n{items}");
    File::new("index.rs", ABOUT, Vec::new()).with_rust(&items)
}

fn row(file: &File, table: &Table, path: &str) -> TokenStream {
    let end = line_break();
    let name = table.name();
    let entries = Literal::usize_unsuffixed(table.shape()[0]);
    let bytes = Literal::usize_unsuffixed(table.values().len() * table.number().bytes());
    let shape = table.shape().iter().map(|&length| Literal::usize_unsuffixed(length));
    let about = table.about();
    let variant = format_ident!("{}", table.number().to_string().to_uppercase());
    let module = format_ident!("{}", file.name.trim_end_matches(".rs"));
    let constant = format_ident!("{}", name.to_uppercase().replace('-', "_"));
    let flatten = table.shape()[1..].iter().map(|_| quote!(.as_flattened()));
    quote! {
        Table {
            name: #name, #end
            file: #path, #end
            entries: #entries, #end
            bytes: #bytes, #end
            shape: &[#(#shape),*], #end
            about: #about, #end
            values: Values::#variant(generated::#module::#constant.as_slice() #(#flatten)*), #end
        }, #end
    }
}
