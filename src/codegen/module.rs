//! Tables and lookups that are written out together.

use super::languages::{self, Language, rust};
use super::lookup::Lookup;
use super::names::{are_alike, check_identifier};
use super::section::{Described, Part, Section, Visibility};
use super::table::renamed;
use super::{Error, Table};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::fmt;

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

impl Module {
    /// A module with nothing in it.
    pub fn new() -> Self {
        Self { tables: Vec::new(), parts: vec![Part::default()] }
    }

    /// Adds a table, or another module's items. What is here already is not repeated.
    ///
    /// They take this module's prefix and visibility. But a module that was given a prefix, a
    /// visibility or a header keeps all its settings, as with [`join`](Self::join).
    ///
    /// # Errors
    /// If something different is here under the same name.
    pub fn with(mut self, more: impl Into<Self>) -> Result<Self, Error> {
        let mut more: Self = more.into();
        let own = &more.parts[0];
        self.parts[0].package = self.parts[0].package.take().or(own.package.clone());
        if !own.has_settings() {
            let own = more.parts.remove(0);
            for &index in &own.tables {
                self.add_table(0, more.tables[index].clone())?;
            }
            self.add_code(0, own)?;
        }
        self.join(more)
    }

    /// Adds another module after this one, with its own prefix, visibility and header.
    /// Later changes to this module's settings leave them alone too.
    ///
    /// # Errors
    /// If the two have different things under one name, prefix included.
    pub fn join(mut self, other: Self) -> Result<Self, Error> {
        for part in other.parts {
            let number = self.parts.len();
            self.parts.push(Part {
                tables: Vec::new(),
                lookups: Vec::new(),
                rust: Vec::new(),
                ..part.clone()
            });
            for &index in &part.tables {
                self.add_table(number, other.tables[index].clone())?;
            }
            self.add_code(number, part)?;
        }
        Ok(self)
    }

    /// Starts every name with a prefix, in the letter case of that name. In C, C# and Java it takes
    /// the place of `rookfive`.
    ///
    /// # Errors
    /// If the prefix is no identifier, or gives something the name of a joined module's item.
    pub fn with_prefix(mut self, prefix: &str) -> Result<Self, Error> {
        check_identifier("prefix", prefix)?;
        self.parts[0].prefix = Some(prefix.trim_end_matches(['_', '-']).into());
        Self { tables: Vec::new(), parts: Vec::new() }.join(self)
    }

    /// Sets the visibility of every item in Rust, which is otherwise `pub`.
    #[must_use]
    pub fn with_visibility(mut self, visibility: Visibility) -> Self {
        self.parts[0].visibility = visibility;
        self
    }

    /// Puts the items in a package of Java or Go, or a namespace of C#, such as `com.example.shogi`.
    /// Go takes the last word of it. The other languages have no use for it.
    ///
    /// # Errors
    /// If it is not identifiers with dots between them.
    pub fn with_package(mut self, package: &str) -> Result<Self, Error> {
        if package.contains('-')
            || package.split('.').any(|word| check_identifier("package", word).is_err())
        {
            let rule = "must be words of ASCII letters, digits and `_`, with dots between them";
            return Err(Error::parameter("package", format_args!("{package:?} {rule}")));
        }
        self.parts[0].package = Some(package.into());
        Ok(self)
    }

    /// Leaves out the `#[allow]` attributes that keep lints off generated Rust.
    #[cfg(not(library))]
    pub fn linted(mut self) -> Self {
        self.parts[0].is_linted = true;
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

    /// The names of the module's lookups, such as `rook-attacks`, without any prefix.
    pub fn lookup_names(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().flat_map(|part| &part.lookups).map(|lookup| lookup.name.as_str())
    }

    pub(super) fn lookup(&self, name: &str) -> Option<&Lookup> {
        self.parts.iter().flat_map(|part| &part.lookups).find(|lookup| lookup.name == name)
    }

    /// The module's source in a language, as a file that compiles on its own.
    pub fn source(&self, language: Language) -> String {
        languages::source(&self.sections(), language, None)
    }

    /// A module of tables, and of the lookups that read them.
    pub(crate) fn of(tables: Vec<Table>, lookups: Vec<Lookup>) -> Result<Self, Error> {
        let mut module = Self::new();
        tables.into_iter().try_for_each(|table| module.add_table(0, table))?;
        module.add_code(0, Part { lookups, ..Part::default() })?;
        Ok(module)
    }

    /// Two parts may each have the same table, which is then written once.
    fn add_table(&mut self, to: usize, table: Table) -> Result<(), Error> {
        let names = table.constants(self.parts[to].prefix.as_deref());
        let mut is_repeat = false;
        for (number, part) in self.parts.iter().enumerate() {
            for &index in &part.tables {
                let known = &self.tables[index];
                let taken = known.constants(part.prefix.as_deref());
                if taken[0] == names[0]
                    && known.shape == table.shape
                    && known.values == table.values
                {
                    is_repeat |= number == to;
                } else if let Some(clash) =
                    names.iter().position(|name| taken.iter().any(|other| are_alike(name, other)))
                {
                    let entry = clash.checked_sub(1).map(|entry| &table.notes.names[entry]);
                    return Err(Error::Clash(entry.unwrap_or(&table.name).clone()));
                }
            }
        }
        if !is_repeat {
            self.parts[to].tables.push(self.tables.len());
            self.tables.push(table);
        }
        Ok(())
    }

    fn add_code(&mut self, to: usize, from: Part) -> Result<(), Error> {
        self.parts[to].rust.extend(from.rust);
        for lookup in from.lookups {
            let name = self.parts[to].constant(&lookup.name);
            let clashes = |part: &Part| {
                part.lookups
                    .iter()
                    .any(|known| are_alike(&part.constant(&known.name), &name) && *known != lookup)
            };
            if self.parts.iter().any(clashes) {
                return Err(Error::Clash(lookup.name));
            }
            if !self.parts[to].lookups.contains(&lookup) {
                self.parts[to].lookups.push(lookup);
            }
        }
        Ok(())
    }

    pub(super) fn sections(&self) -> Vec<Section<'_>> {
        let mut written: Vec<String> = Vec::new();
        let mut is_new = |name: String| {
            let is_new = !written.contains(&name);
            written.push(name);
            is_new
        };
        let mut sections = Vec::new();
        for (number, part) in self.parts.iter().enumerate() {
            let alike = self.parts[..number].iter().filter(|earlier| earlier.prefix == part.prefix);
            let earlier = alike.flat_map(|earlier| &earlier.lookups).collect();
            let mut section = Section { part, tables: Vec::new(), lookups: Vec::new(), earlier };
            for &index in &part.tables {
                let table = &self.tables[index];
                if is_new(part.constant(&table.name)) {
                    let about = self.described(part, &table.about, &table.relatives);
                    section.tables.push(Described { table, about });
                }
            }
            for lookup in &part.lookups {
                if is_new(part.constant(&lookup.name) + "()") {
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

impl Default for Module {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Table> for Module {
    fn from(table: Table) -> Self {
        Self { tables: vec![table], parts: vec![Part { tables: vec![0], ..Part::default() }] }
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rust::source(&self.sections(), None))
    }
}

impl ToTokens for Module {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(rust::tokens(&self.sections()));
    }
}
