//! The 64 rook masks, each as a named constant under a picture of its board.

use super::File;
use crate::codegen::printer::{doc, line_break};
use crate::codegen::{Edges, rook_masks};
use crate::geometry::rays;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

const ABOUT: &str =
    "The 64 rook masks: a constant for each square, then `ROOK_MASKS`, indexed from a1 = 0.";

pub fn file() -> File {
    let table = rook_masks(Edges::Included);
    let end = line_break();
    let mut constants = TokenStream::new();
    let mut names = TokenStream::new();
    for (square, &mask) in table.values().iter().enumerate() {
        let name = format_ident!("{}", rays::name(square).to_uppercase());
        let picture = doc(&picture(square, mask as u64));
        let mask: Literal = format!("{mask:#018x}").parse().expect("hex digits make a literal");
        constants.extend(quote!(#end #picture const #name: u64 = #mask; #end));
        names.extend(if square % 8 == 7 { quote!(#name, #end) } else { quote!(#name,) });
    }
    let array = table.item_of(&quote!(pub const), "ROOK_MASKS", quote!([#names]));
    File::new("rook_masks.rs", ABOUT, vec![table]).with_items(quote!(#constants #end #array))
}

fn picture(square: usize, mask: u64) -> String {
    let mut text = format!("The rook on {}, index {square}.\n\n```text\n", rays::name(square));
    for rank in (0..8).rev() {
        text += &(rank + 1).to_string();
        for at in rank * 8..rank * 8 + 8 {
            text += match mask >> at & 1 {
                _ if at == square => " R",
                1 => " x",
                _ => " .",
            };
        }
        text += "\n";
    }
    text + "  a b c d e f g h\n```"
}
