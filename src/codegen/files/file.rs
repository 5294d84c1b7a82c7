//! One file of `generated/`.

use crate::codegen::{Integer, Module, Number, Table};

pub struct File {
    pub name: &'static str,
    pub module: Module,
    /// The feature that the crate includes it under, if it is not always there.
    pub feature: Option<&'static str>,
    /// The weights that its tables come from, if some are too large to read.
    weights: &'static str,
}

impl File {
    pub fn new(name: &'static str, about: &str, tables: Vec<Table>) -> Self {
        Self::of(name, about, Module::new()).with_tables(tables)
    }

    pub fn of(name: &'static str, about: &str, module: Module) -> Self {
        Self { name, module: module.with_header(about).linted(), feature: None, weights: "" }
    }

    pub fn only_with(self, feature: &'static str) -> Self {
        Self { feature: Some(feature), ..self }
    }

    pub fn with_rust(self, items: &str) -> Self {
        Self { module: self.module.with_rust(items), ..self }
    }

    /// Adds tables that are too large to read, and come from the weights in `source`.
    pub fn with_bulk(self, source: &'static str, tables: Vec<Table>) -> Self {
        let file = Self { weights: source, ..self };
        file.with_tables(tables.into_iter().map(Table::in_bytes).collect())
    }

    fn with_tables(self, tables: Vec<Table>) -> Self {
        let module = tables.into_iter().try_fold(self.module, Module::with);
        Self { module: module.unwrap_or_else(|error| panic!("{}: {error}", self.name)), ..self }
    }

    /// Each table, with the path of what one reads to check it.
    pub fn tables(&self) -> impl Iterator<Item = (&Table, String)> {
        let path = |table: &Table| {
            if table.in_bytes { self.weights.into() } else { format!("generated/{}", self.name) }
        };
        self.module.tables().iter().map(move |table| (table, path(table)))
    }
}

/// A described table. A value that does not fit fails the build.
pub fn table<T: Integer>(
    name: &str,
    about: &str,
    number: Number,
    shape: &[usize],
    values: &[T],
) -> Table {
    let table = Table::from_values(name, number, shape, values);
    table.unwrap_or_else(|error| panic!("{name}: {error}")).with_about(about)
}
