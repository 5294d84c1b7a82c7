//! The 64 rook masks.

use super::{bitboards, pictures};
use crate::codegen::Table;
use crate::geometry::indexing::A_FILE;
use crate::geometry::rays;

const WHOLE: &str = "The squares that a rook sees on an empty board, indexed by its square.

a1 is index 0 and bit 0, b1 is 1, and h8 is 63. A mask is the rook's file XOR its rank,
so it runs to the edges and leaves out the rook's own square.";

const INNER: &str = "The squares where a piece can shorten a rook's rays, indexed by its square.

a1 is index 0 and bit 0, b1 is 1, and h8 is 63. A mask leaves out the rook's own square
and the last square of each ray. Magic and PEXT lookups AND the occupancy with it.";

/// Whether a rook's mask holds the last square of each ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// The attacks on an empty board: the table `rook-masks`.
    Included,
    /// The squares where a blocker matters: the table `rook-inner-masks`.
    Excluded,
}

/// The mask of a rook on each square.
pub fn rook_masks(edges: Edges) -> Table {
    let mut masks = [0; 64];
    for (square, mask) in masks.iter_mut().enumerate() {
        let whole = A_FILE << (square % 8) ^ 0xff << (square / 8 * 8);
        assert_eq!(
            whole,
            rays::slide(square, &rays::ROOK, 0),
            "rook mask {square} is not its rays"
        );
        *mask = match edges {
            Edges::Included => whole,
            Edges::Excluded => rays::blocking_squares(square, &rays::ROOK),
        };
    }
    let table = match edges {
        Edges::Included => bitboards("rook-masks", WHOLE, &[64], &masks),
        Edges::Excluded => bitboards("rook-inner-masks", INNER, &[64], &masks),
    };
    table.with_labels(|[square]| {
        format!("{}: {}", rays::name(square), pictures::names(masks[square]))
    })
}
