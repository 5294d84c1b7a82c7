//! Tables and lookups that are written out together.

#[cfg(feature = "codegen")]
use super::languages::{self, Language};
use super::languages::{rust, upper_case};
use super::lookup::{Helper, Lookup};
use super::table::{is_identifier, renamed};
use super::{Error, Table};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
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
/// [`write`](Self::write) is for a build script. `Display` gives the same laid-out Rust as text, and
/// [`ToTokens`] as tokens, for `quote!`.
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
#[derive(Clone, Debug)]
pub struct Module {
    tables: Vec<Table>,
    /// The module's own part, and then those of the modules that were joined to it.
    parts: Vec<Part>,
}

/// Items that share their settings.
#[derive(Clone, Debug, Default)]
pub struct Part {
    /// Indices into the module's tables.
    tables: Vec<usize>,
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

impl Module {
    /// A module with nothing in it.
    pub fn new() -> Self {
        Self { tables: Vec::new(), parts: vec![Part::default()] }
    }

    /// Adds a table, or another module's items. What is here already is not repeated.
    ///
    /// They take this module's prefix, visibility and constants, and an added module's header is
    /// left out. To keep its own, use [`join`](Self::join).
    ///
    /// # Errors
    /// If something different is here under the same name.
    pub fn with(mut self, more: impl Into<Self>) -> Result<Self, Error> {
        let more: Self = more.into();
        for table in more.tables {
            self.parts[0].tables.push(self.tables.len());
            self.tables.push(table);
        }
        for part in more.parts {
            self.parts[0].lookups.extend(part.lookups);
            self.parts[0].rust.extend(part.rust);
        }
        self.without_repeats()
    }

    /// Adds another module after this one, with its own prefix, visibility, constants and header.
    /// Later changes to this module's settings leave them alone too.
    ///
    /// # Errors
    /// If the two have different things under one name, prefix included.
    pub fn join(mut self, other: Self) -> Result<Self, Error> {
        for mut part in other.parts {
            part.tables.iter_mut().for_each(|index| *index += self.tables.len());
            self.parts.push(part);
        }
        self.tables.extend(other.tables);
        self.without_repeats()
    }

    /// Starts every name with a prefix, in the letter case of that name. In C, C# and Java it takes
    /// the place of `rookfive`.
    ///
    /// # Errors
    /// If the prefix is no identifier, or gives something the name of a joined module's item.
    pub fn with_prefix(mut self, prefix: &str) -> Result<Self, Error> {
        if !is_identifier(prefix) {
            return Err(Error::Prefix(prefix.into()));
        }
        self.parts[0].prefix = Some(prefix.trim_end_matches(['_', '-']).into());
        self.without_repeats()
    }

    /// Sets the visibility of every item in Rust, which is otherwise `pub`.
    #[must_use]
    pub fn with_visibility(mut self, visibility: Visibility) -> Self {
        self.parts[0].visibility = visibility;
        self
    }

    /// Makes the tables `const` items in Rust. They are otherwise `static`, since a debug build
    /// copies a whole `const` array to index it.
    #[must_use]
    pub fn with_constants(mut self) -> Self {
        self.parts[0].constants = true;
        self
    }

    /// Sets the comment that the source starts with, such as how to make it again.
    #[must_use]
    pub fn with_header(mut self, header: &str) -> Self {
        self.parts[0].header = header.into();
        self
    }

    /// Adds Rust items of your own after the tables, as they are. Other languages leave them out.
    #[must_use]
    pub fn with_rust(mut self, items: &str) -> Self {
        self.parts[0].rust.push(format!("{}\n", items.trim_end()));
        self
    }

    /// The tables, in the order that they were added.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// The module as a file that needs nothing else to compile.
    #[cfg(feature = "codegen")]
    pub fn source(&self, language: Language) -> String {
        languages::source(self, language)
    }

    /// A module of tables, and of the lookups that read them.
    pub(super) fn of(tables: Vec<Table>, lookups: Vec<Lookup>) -> Self {
        let part = Part { tables: (0..tables.len()).collect(), lookups, ..Part::default() };
        Self { tables, parts: vec![part] }
    }

    /// Drops what a part has twice. Two parts may have the same thing, which is then written once.
    fn without_repeats(mut self) -> Result<Self, Error> {
        let mut repeats = Vec::new();
        let mut tables = BTreeMap::new();
        let mut lookups = BTreeMap::new();
        for (number, part) in self.parts.iter_mut().enumerate() {
            let prefix = part.prefix.as_deref();
            for &index in &part.tables {
                let table = &self.tables[index];
                for name in table.names() {
                    let first = tables.entry(upper_case(prefix, name)).or_insert((index, number));
                    if first.0 != index && !is_same(&self.tables[first.0], table) {
                        return Err(Error::Clash(name.into()));
                    }
                    repeats.extend((first.0 != index && first.1 == number).then_some(index));
                    *first = if first.1 == number { *first } else { (index, number) };
                }
            }
            for lookup in std::mem::take(&mut part.lookups) {
                let name = upper_case(prefix, &lookup.name);
                if *lookups.entry(name).or_insert_with(|| lookup.clone()) != lookup {
                    return Err(Error::Clash(lookup.name));
                }
                if !part.lookups.contains(&lookup) {
                    part.lookups.push(lookup);
                }
            }
        }
        repeats.sort_unstable();
        repeats.dedup();
        repeats.into_iter().rev().for_each(|index| self.remove(index));
        Ok(self)
    }

    fn remove(&mut self, table: usize) {
        self.tables.remove(table);
        for part in &mut self.parts {
            part.tables.retain(|&index| index != table);
            part.tables.iter_mut().for_each(|index| *index -= usize::from(*index > table));
        }
    }

    pub(super) fn sections(&self) -> Vec<Section<'_>> {
        let mut tables_written = BTreeSet::new();
        let mut functions_written = BTreeSet::new();
        let mut sections = Vec::new();
        for part in &self.parts {
            let prefix = part.prefix.as_deref();
            let mut section =
                Section { part, tables: Vec::new(), helpers: Vec::new(), lookups: Vec::new() };
            for table in part.tables.iter().map(|&index| &self.tables[index]) {
                if tables_written.insert(upper_case(prefix, &table.name)) {
                    let about = self.described(part, &table.about, &table.relatives);
                    section.tables.push(Described { table, about });
                }
            }
            for helper in part.lookups.iter().flat_map(|lookup| lookup.body.helpers()) {
                if functions_written.insert(upper_case(prefix, helper.name())) {
                    section.helpers.push(helper);
                }
            }
            for lookup in &part.lookups {
                if functions_written.insert(upper_case(prefix, &lookup.name)) {
                    let about = self.described(part, &lookup.about, &[]);
                    section.lookups.push(Lookup { about, ..lookup.clone() });
                }
            }
            sections.push(section);
        }
        sections
    }

    /// A description that calls each table by its present name.
    fn described(&self, part: &Part, about: &str, relatives: &[&str]) -> String {
        let tables = || part.tables.iter().map(|&index| &self.tables[index]);
        renamed(about, &|old| {
            let table = tables().find(|table| table.name == old);
            let table = table.or_else(|| tables().find(|table| table.first_name == old));
            let name = table.map(Table::name).or(relatives.contains(&old).then_some(old))?;
            Some(part.prefixed(name))
        })
    }
}

fn is_same(a: &Table, b: &Table) -> bool {
    upper_case(None, &a.name) == upper_case(None, &b.name)
        && a.shape == b.shape
        && a.values == b.values
}

impl Part {
    /// Such as `my-rook-masks`.
    pub fn prefixed(&self, name: &str) -> String {
        self.prefix.as_ref().map_or(name.into(), |prefix| format!("{prefix}-{name}"))
    }
}

impl Default for Module {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Table> for Module {
    fn from(table: Table) -> Self {
        Self::of(vec![table], Vec::new())
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rust::source(&self.sections(), None))
    }
}

impl ToTokens for Module {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.to_string().parse::<TokenStream>().expect("the source is Rust"));
    }
}
