//! The parts of a module, as the printers of every language take them.

use super::Table;
use super::lookup::lower::{Target, lower};
use super::lookup::{Function, Lookup, Node, Rows, return_directly};
use super::names::upper_case;

/// Who may use a module's items in Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visibility {
    /// Items are `pub`.
    #[default]
    Public,
    /// Items are `pub(crate)`.
    Crate,
    /// Items are `pub(super)`.
    Super,
    /// Items are private to the module that includes them.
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
    pub header: String,
    /// Java's and Go's package, and C#'s namespace.
    pub package: Option<String>,
    /// Whether its Rust is open to every lint, as this crate's own is.
    pub is_linted: bool,
}

/// A part as it is written: without what an earlier part has, and with its descriptions up to date.
pub struct Section<'a> {
    pub part: &'a Part,
    pub tables: Vec<Described<'a>>,
    pub lookups: Vec<Lookup>,
    /// The lookups of earlier parts with the same prefix, whose helpers are written already.
    pub earlier: Vec<&'a Lookup>,
}

/// A section's lookups as a language needs them, and each thing that they use, once.
#[derive(Default)]
pub struct Functions {
    pub lookups: Vec<Lookup>,
    /// Private functions that the lowering has written.
    pub helpers: Vec<Lookup>,
    /// The functions that the language must provide.
    pub built_in: Vec<Function>,
    pub rows: Vec<Rows>,
}

pub struct Described<'a> {
    pub table: &'a Table,
    pub about: String,
}

impl Section<'_> {
    pub fn functions(&self, target: Target) -> Functions {
        let mut all = Functions::default();
        self.earlier.iter().for_each(|lookup| all.add(lookup, target));
        let written = [all.lookups.len(), all.helpers.len(), all.built_in.len(), all.rows.len()];
        self.lookups.iter().for_each(|lookup| all.add(lookup, target));
        Functions {
            lookups: all.lookups.split_off(written[0]),
            helpers: all.helpers.split_off(written[1]),
            built_in: all.built_in.split_off(written[2]),
            rows: all.rows.split_off(written[3]),
        }
    }
}

impl Functions {
    fn add(&mut self, lookup: &Lookup, target: Target) {
        let (mut lookup, helper) = lower(lookup, target);
        return_directly(&mut lookup.body);
        self.helpers.extend(
            helper.filter(|helper| self.helpers.iter().all(|known| known.name != helper.name)),
        );
        for statement in &lookup.body {
            statement.visit(&mut |expression| match &expression.node {
                Node::Call(Function::Named(_), _) => {}
                Node::Call(function, _) if !self.built_in.contains(function) => {
                    self.built_in.push(function.clone())
                }
                Node::InRow(rows, _) if !self.rows.contains(rows) => {
                    self.rows.push((**rows).clone())
                }
                _ => {}
            });
        }
        self.lookups.push(lookup);
    }

    /// The lookups, and then the helpers.
    pub fn all(&self) -> impl Iterator<Item = &Lookup> {
        self.lookups.iter().chain(&self.helpers)
    }
}

impl Part {
    /// Whether anything but its items was chosen.
    pub fn has_settings(&self) -> bool {
        self.prefix.is_some() || self.visibility != Visibility::Public || !self.header.is_empty()
    }

    /// Such as `MY_ROOK_MASKS`.
    pub fn constant(&self, name: &str) -> String {
        upper_case(self.prefix.as_deref(), name)
    }

    /// Such as `my-rook-masks`.
    pub fn prefixed(&self, name: &str) -> String {
        self.prefix.as_ref().map_or(name.into(), |prefix| format!("{prefix}-{name}"))
    }
}
