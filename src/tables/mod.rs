//! A catalogue of the generated tables, for listing and exporting them.
//!
//! It holds the tables of the features that are enabled.
//!
//! The names `rook-masks` and `windows` and their layouts are stable. The other tables serve this
//! crate's own lookups, and a later version may lay them out differently.
//!
//! ```
//! let masks = rookfive::tables::find("rook-masks").unwrap();
//! assert_eq!((masks.entries, masks.bytes), (64, 512));
//! ```

#[cfg(feature = "codegen")]
mod export;
#[cfg(feature = "codegen")]
mod scoring;

use crate::generated;
#[cfg(feature = "codegen")]
pub use export::{Options, Scope, module, names};

include!(concat!(env!("OUT_DIR"), "/index.rs"));

/// A generated table: a nested array of integers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Table {
    /// The name, such as `rook-masks`.
    pub name: &'static str,
    /// The file that holds the source, relative to the crate's root. For a table too large to read,
    /// it is the file of weights that the table is expanded from.
    pub file: &'static str,
    /// The length of the outermost array.
    pub entries: usize,
    /// The size in memory.
    pub bytes: usize,
    /// The length of each array, outermost first.
    pub shape: &'static [usize],
    /// What the table holds and how it is indexed.
    pub about: &'static str,
    /// The numbers, with the innermost index varying fastest.
    pub values: Values,
}

/// A table's numbers, in their own type.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Values {
    /// Bitboards, multipliers and hash keys.
    U64(&'static [u64]),
    /// Offsets, indices and masks.
    U16(&'static [u16]),
    /// Weights.
    I16(&'static [i16]),
    /// States, grades and shapes.
    U8(&'static [u8]),
}

/// Every table of the enabled features.
pub fn all() -> &'static [Table] {
    TABLES
}

/// The table of this name.
pub fn find(name: &str) -> Option<&'static Table> {
    all().iter().find(|table| table.name == name)
}
