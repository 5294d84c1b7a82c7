//! RenLib's `.lib`: a tree of moves on 15×15, depth first, at two bytes a node.
//!
//! In the tree, a comment's title is `N` and its body `C`. A mark is `MA` and a label `LB`, both on
//! the node's own point, and the node to start at has `HO`. A label on an empty point, which the file
//! holds as a leaf without a move, is an `LB` of that leaf's parent.

mod read;
mod write;

pub use read::{is_library, read};
pub use write::{Library, fits, holds};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;

/// Another move at this place follows this node's subtree.
const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
const START: u8 = 0x04;
const NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
const EXTENDED: u8 = 0x01;
/// In the second of those.
const LABEL: u8 = 0x01;

/// Parts a comment's title from its body.
const TITLE_END: char = '\u{8}';
