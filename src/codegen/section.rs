//! The parts of a module, as the printers of every language take them.

use super::Table;
use super::lookup::{Helper, Lookup};
use super::names::upper_case;

/// Who may use a module's items in Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visibility {
    /// `pub`
    #[default]
    Public,
    /// `pub(crate)`
    Crate,
    /// `pub(super)`
    Super,
    /// No keyword.
    Private,
}

/// Items that share their settings.
#[derive(Clone, Debug, Default)]
pub struct Part {
    /// Indices into the module's tables.
    pub tables: Vec<usize>,
    pub lookups: Vec<Lookup>,
    pub rust: Vec<String>,
    pub prefix: Option<String>,
    pub visibility: Visibility,
    pub constants: bool,
    pub header: String,
}

/// A part as it is written: without what an earlier part has, and with its descriptions up to date.
pub struct Section<'a> {
    pub part: &'a Part,
    pub tables: Vec<Described<'a>>,
    pub helpers: Vec<Helper>,
    pub lookups: Vec<Lookup>,
}

pub struct Described<'a> {
    pub table: &'a Table,
    pub about: String,
}

impl Part {
    /// Such as `MY_ROOK_MASKS`.
    pub fn constant(&self, name: &str) -> String {
        upper_case(self.prefix.as_deref(), name)
    }

    /// Such as `my-rook-masks`.
    pub fn prefixed(&self, name: &str) -> String {
        self.prefix.as_ref().map_or(name.into(), |prefix| format!("{prefix}-{name}"))
    }
}
