//! The tables that the build script wrote. `generated/` holds the same text, for reading.

#![allow(clippy::large_const_arrays)]
#![cfg_attr(not(feature = "tables"), allow(dead_code, reason = "some serve only exports"))]

macro_rules! tables {
    ($($name:ident),*) => {$(
        pub mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        }
    )*};
}

/// Starts at a cache line, so that no vector load straddles two.
#[cfg(feature = "engine")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Aligned<T>(pub T);

tables!(rook_masks, rook_lines, bishop_slots, leapers, lines, compact);
tables!(windows, line_scores, line_classes, bit_planes);
#[cfg(feature = "movegen")]
tables!(chess_keys, polyglot_keys);
#[cfg(all(feature = "movegen", any(x86_vectors, feature = "tables")))]
tables!(king_zones);
#[cfg(feature = "rules")]
tables!(gomoku_keys, shapes, threats);
#[cfg(feature = "variant")]
tables!(variant_keys);
#[cfg(feature = "engine")]
tables!(weights, network);
