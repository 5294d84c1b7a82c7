//! The table generator, for build scripts and for exports to other languages.
//!
//! A [`Table`] comes from your own values, from a [`Board`] or from [`Windows`], and a [`Piece`]
//! brings its tables and a lookup. A [`Module`] holds them under the names and the visibility that
//! you pick, and gives them as laid-out Rust, as `proc_macro2` tokens, or in another [`Language`].
//! This crate's own build script and `rookfive tables export` run the same code.
//!
//! ```
//! use rookfive::codegen::{Module, Visibility, Windows};
//!
//! let lines = Windows::new(3, 3).with_length(3).masks()?.with_name("LINES")?;
//! let source = Module::from(lines).with_visibility(Visibility::Crate).to_string();
//! assert!(source.contains("pub(crate) static LINES: [u16; 8] = ["));
//! assert!(source.contains("0x0111, // 6: from a1 going north-east"));
//! # Ok::<(), rookfive::codegen::Error>(())
//! ```

mod annotate;
pub(crate) mod board;
pub(crate) mod chess;
mod comments;
mod error;
mod languages;
mod layout;
pub(crate) mod lookup;
mod mirror;
mod module;
mod names;
mod notes;
mod number;
mod output;
pub(crate) mod pieces;
pub(crate) mod plan;
pub(crate) mod printer;
mod section;
mod table;
#[cfg(library)]
pub(crate) mod variant;
#[cfg(library)]
mod whole_sets;

pub use board::{Board, Windows, Zone};
pub use chess::{Edges, attacks, rook_masks, sliders};
pub use error::Error;
pub use languages::Language;
#[cfg(library)]
pub use lookup::trace::{Trace, TracedStep, TracedTerm};
pub use mirror::Mirror;
pub use module::Module;
pub use number::{Integer, Number};
pub use pieces::Piece;
pub use plan::Sliders;
pub use section::Visibility;
pub use table::Table;
#[cfg(library)]
pub use variant::{Variant, Variants};
