//! The 64 rook masks, each as a named constant under a picture of its board.

use super::printer::{doc, line_break};
use super::table::{File, Number, Table};
use crate::geometry::indexing::A_FILE;
use crate::geometry::rays;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

const ABOUT: &str = "The squares that a rook sees on an empty board, indexed by its square.

a1 is index 0 and bit 0, b1 is 1, and h8 is 63. A mask is the rook's file XOR its rank,
so it runs to the edges and leaves out the rook's own square.";

pub fn file() -> File {
    let end = line_break();
    let (mut preamble, mut elements) = (TokenStream::new(), TokenStream::new());
    for square in 0..64 {
        let mask = A_FILE << (square % 8) ^ 0xff << (square / 8 * 8);
        assert_eq!(mask, rays::slide(square, &rays::ROOK, 0), "rook mask {square} is not its rays");
        let name = format_ident!("{}", rays::name(square).to_uppercase());
        let (picture, mask) = (doc(&picture(square, mask)), Number::Bits.literal(mask));
        preamble.extend(quote!(#end #picture const #name: u64 = #mask; #end));
        elements.extend(if square % 8 == 7 { quote!(#name, #end) } else { quote!(#name,) });
    }
    let table = Table {
        name: "rook-masks",
        about: ABOUT,
        number: Number::Bits,
        shape: vec![64],
        elements,
        public: true,
    };
    let about =
        "The 64 rook masks: a constant for each square, then `ROOK_MASKS`, indexed from a1 = 0.";
    File { preamble, ..File::new("rook_masks.rs", about, vec![table]) }
}

fn picture(square: usize, mask: u64) -> String {
    let mut text = format!("The rook on {}, index {square}.\n\n```text\n", rays::name(square));
    for rank in (0..8).rev() {
        text += &(rank + 1).to_string();
        for at in rank * 8..rank * 8 + 8 {
            text += if at == square { " R" } else { [" .", " x"][(mask >> at & 1) as usize] };
        }
        text += "\n";
    }
    text + "  a b c d e f g h\n```"
}
