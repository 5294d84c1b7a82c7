//! The list of every table, with its entries and bytes.

use super::printer::{doc, line_break};
use super::table::File;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

pub fn file(files: &[File]) -> File {
    let end = line_break();
    let mut rows = Vec::new();
    for file in files {
        let module = format_ident!("{}", file.name.trim_end_matches(".rs"));
        for table in &file.tables {
            let (name, about, ident) = (table.name, table.about, table.ident());
            let path = format!("generated/{}", file.name);
            let entries = Literal::usize_unsuffixed(table.shape[0]);
            let bytes = Literal::usize_unsuffixed(
                table.shape.iter().product::<usize>() * table.number.bytes(),
            );
            let shape = table.shape.iter().map(|&length| Literal::usize_unsuffixed(length));
            let variant = format_ident!("{}", table.number.name().to_uppercase());
            let flatten: TokenStream =
                table.shape[1..].iter().map(|_| quote!(.as_flattened())).collect();
            rows.push(quote! {
                Table {
                    name: #name, #end
                    file: #path, #end
                    entries: #entries, #end
                    bytes: #bytes, #end
                    shape: &[#(#shape),*], #end
                    about: #about, #end
                    values: Values::#variant(#module::#ident.as_slice() #flatten), #end
                }, #end
            });
        }
    }
    let (about, count) = (doc("Every generated table."), Literal::usize_unsuffixed(rows.len()));
    File {
        preamble: quote!(#end #about pub static TABLES: [Table; #count] = [#(#rows)*]; #end),
        ..File::new(
            "index.rs",
            "The index of this folder: every table, with its entries and its bytes.",
            Vec::new(),
        )
    }
}
