//! A module as source code, with a printer for each language.
//!
//! This crate's own build script needs only Rust.

pub mod expression;
pub mod rust;

#[cfg(feature = "codegen")]
mod c;
#[cfg(feature = "codegen")]
mod c_family;
#[cfg(feature = "codegen")]
mod csharp;
#[cfg(feature = "codegen")]
mod go;
#[cfg(feature = "codegen")]
mod java;
#[cfg(feature = "codegen")]
mod json;
#[cfg(feature = "codegen")]
mod narrow;
#[cfg(feature = "codegen")]
mod python;
#[cfg(feature = "codegen")]
mod typescript;

use super::comments::Comments;
use super::lookup::{HAS_LOOKUPS, Helper, Lookup};
use super::names::{camel_case, pascal_case, snake_case, upper_case};
use super::section::{Described, Section};

/// A language that tables can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// One header for C99 and C++. Names start with `ROOKFIVE_` or `rookfive_`.
    C,
    /// Members of the partial class `RookfiveTables`.
    CSharp,
    /// Lists and functions, with type hints.
    Python,
    /// `{name, values, about, type, shape}` for one table, and an array of those for several. There
    /// are no lookups, and a number of 64 bits or more is a string.
    Json,
    /// `static` arrays and `const fn` lookups, which need no `std`.
    Rust,
    /// Flat typed arrays, in which a wide number is 32-bit words. Each lookup has a form on `bigint`,
    /// and a faster one on such words.
    TypeScript,
    /// Arrays and functions of the package `tables`.
    Go,
    /// The class `RookfiveTables`. An unsigned type becomes the next larger one, up to `long`.
    Java,
}

/// What names start with, in the languages that have no modules to keep them apart.
const DEFAULT_PREFIX: &str = "rookfive";

#[cfg(feature = "codegen")]
pub fn source(sections: &[Section], language: Language) -> String {
    match language {
        Language::C => c::source(sections),
        Language::CSharp => csharp::source(sections),
        Language::Python => python::source(sections),
        Language::Json => json::document(sections),
        Language::Rust => rust::source(sections, None),
        Language::TypeScript => typescript::source(sections),
        Language::Go => go::source(sections),
        Language::Java => java::source(sections),
    }
}

/// How a language declares each kind of item.
trait Declarations {
    fn table(&self, table: &Described) -> String;
    fn helper(&self, helper: Helper) -> String;
    fn lookup(&self, lookup: &Lookup) -> String;

    fn items(&self, section: &Section) -> Vec<String> {
        let mut items: Vec<String> = section.tables.iter().map(|table| self.table(table)).collect();
        if HAS_LOOKUPS {
            items.extend(section.helpers.iter().map(|&helper| self.helper(helper)));
            items.extend(section.lookups.iter().map(|lookup| self.lookup(lookup)));
        }
        items
    }
}

/// Each section's header and items, with blank lines between. The preamble follows the first header.
fn file(
    sections: &[Section],
    comments: Comments,
    preamble: &str,
    items: &dyn Fn(&Section) -> Vec<String>,
) -> String {
    let mut parts = Vec::new();
    for (number, section) in sections.iter().enumerate() {
        parts.push(header(section, comments));
        parts.extend((number == 0).then(|| preamble.into()));
        parts.extend(items(section));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// A header is often a command, so the backslashes that continue its lines are dropped.
fn header(section: &Section, comments: Comments) -> String {
    let line = |line: &str| format!("{}\n", line.trim_end_matches([' ', '\\']));
    comments.block(&section.part.header.lines().map(line).collect::<String>())
}

/// The description, for a language in which a wide set of squares is an array.
fn about_words(Described { table, about }: &Described) -> String {
    if !table.in_words {
        return about.clone();
    }
    format!("{about}\n\nEach set is an array of 64-bit words, the lowest first.")
        .trim_start()
        .into()
}

/// Every line that is not empty, four spaces further in.
fn indented(text: &str) -> String {
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    text.lines().map(indent).collect()
}
