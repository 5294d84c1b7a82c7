//! Tables and lookups that are written out together.

use super::languages::{self, Language};
use super::lookup::Lookup;
use super::table::is_identifier;
use super::{Error, Table};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::fmt;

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

/// Tables, and any lookup functions on them, to be written as one file.
///
/// `Display` gives laid-out Rust, for a build script to write and its crate to `include!`.
/// [`ToTokens`] gives the same items as tokens, for `quote!`.
///
/// ```
/// use rookfive::codegen::{self, Edges, Language, Module};
///
/// let module = Module::from(codegen::rook_masks(Edges::Excluded)).with_prefix("my")?;
/// assert!(module.to_string().contains("pub static MY_ROOK_INNER_MASKS: [u64; 64]"));
/// assert!(module.source(Language::C).contains("uint64_t MY_ROOK_INNER_MASKS[64]"));
/// let tokens = quote::quote!(mod masks { #module });
/// # assert!(tokens.to_string().contains("0x000101010101017e"));
/// # Ok::<(), codegen::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Module {
    pub(super) tables: Vec<Table>,
    pub(super) lookups: Vec<Lookup>,
    pub(super) prefix: Option<String>,
    pub(super) visibility: Visibility,
    pub(super) constants: bool,
    pub(super) header: String,
}

impl Module {
    /// A module with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a table, or another module's tables and lookups. What is here already is not repeated.
    ///
    /// # Errors
    /// If something different is here under the same name.
    pub fn with(mut self, more: impl Into<Self>) -> Result<Self, Error> {
        let more: Self = more.into();
        for table in more.tables {
            match self.tables.iter().find(|known| known.constant() == table.constant()) {
                None => self.tables.push(table),
                Some(known) if known.shape == table.shape && known.values == table.values => {}
                Some(_) => return Err(Error::Clash(table.name)),
            }
        }
        for lookup in more.lookups {
            match self.lookups.iter().find(|known| known.name == lookup.name) {
                None => self.lookups.push(lookup),
                Some(known) if *known == lookup => {}
                Some(_) => return Err(Error::Clash(lookup.name)),
            }
        }
        Ok(self)
    }

    /// Starts every name with a prefix, in the letter case of that name. In C and C# it takes the
    /// place of `rookfive`.
    ///
    /// # Errors
    /// If the prefix is no identifier.
    pub fn with_prefix(self, prefix: &str) -> Result<Self, Error> {
        if !is_identifier(prefix) {
            return Err(Error::Prefix(prefix.into()));
        }
        Ok(Self { prefix: Some(prefix.trim_end_matches(['_', '-']).into()), ..self })
    }

    /// Sets the visibility of every item in Rust, which is otherwise `pub`.
    #[must_use]
    pub fn with_visibility(self, visibility: Visibility) -> Self {
        Self { visibility, ..self }
    }

    /// Makes the tables `const` items in Rust. They are otherwise `static`, since a debug build
    /// copies a whole `const` array to index it.
    #[must_use]
    pub fn with_constants(self) -> Self {
        Self { constants: true, ..self }
    }

    /// Sets the comment that the source starts with, such as how to make it again.
    #[must_use]
    pub fn with_header(self, header: &str) -> Self {
        Self { header: header.into(), ..self }
    }

    /// The tables, in the order that they were added.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// The module as a file that needs nothing else to compile.
    pub fn source(&self, language: Language) -> String {
        languages::source(self, language)
    }
}

impl From<Table> for Module {
    fn from(table: Table) -> Self {
        Self { tables: vec![table], ..Self::default() }
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source(Language::Rust))
    }
}

impl ToTokens for Module {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.to_string().parse::<TokenStream>().expect("the source is Rust"));
    }
}
