//! The table generator, for build scripts and for exports to other languages.
//!
//! A builder makes a [`Table`]. A [`Module`] holds tables under the names and the visibility that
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

pub(crate) mod chess;
mod error;
#[cfg(feature = "codegen")]
mod languages;
mod layout;
#[cfg(feature = "codegen")]
mod lookup;
#[cfg(feature = "codegen")]
mod module;
mod number;
pub(crate) mod printer;
pub(crate) mod table;
mod windows;

pub use chess::{Edges, rook_masks};
pub use error::Error;
pub use number::Number;
pub use table::Table;
pub use windows::Windows;
#[cfg(feature = "codegen")]
pub use {
    chess::{Sliders, attacks, sliders},
    languages::Language,
    module::{Module, Visibility},
};
