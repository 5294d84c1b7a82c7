//! The list of every table, with its entries and bytes.

use super::File;
use crate::codegen::Table;
use crate::codegen::printer::{doc, line_break};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

const ABOUT: &str = "The index of this folder: every table, with its entries and its bytes.";

pub fn file(files: &[File]) -> File {
    let end = line_break();
    let mut rows = TokenStream::new();
    for file in files {
        let own_path = format!("generated/{}", file.name);
        let written = file.tables.iter().map(|table| (table, own_path.as_str()));
        for (table, path) in written.chain(file.bulk.iter().map(|bulk| (&bulk.table, bulk.source)))
        {
            rows.extend(file.feature.map(|feature| quote!(#[cfg(feature = #feature)])));
            rows.extend(row(file, table, path));
        }
    }
    let about = doc("Every table of the enabled features.");
    let items = quote!(#end #about static TABLES: &[Table] = &[#rows]; #end);
    File::new("index.rs", ABOUT, Vec::new()).with_items(items)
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
    let constant = format_ident!("{}", table.constant());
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
