//! A module as source code, with a printer for each language.

mod c;
mod csharp;
mod expression;
mod json;
mod python;
mod rust;

use super::{Module, Number, Table};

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
    /// `{name, values, about}` for one table, and an array of those for several. There are no
    /// lookups, and a number of 64 bits or more is a string in hex.
    Json,
    /// `static` arrays and `const fn` lookups, which need no `std`.
    Rust,
}

/// What names start with, in the languages that have no modules to keep them apart.
const DEFAULT_PREFIX: &str = "rookfive";

pub fn source(module: &Module, language: Language) -> String {
    let (opener, items) = match language {
        Language::C => ("//", c::items(module)),
        Language::CSharp => ("//", csharp::items(module)),
        Language::Python => ("#", python::items(module)),
        Language::Rust => ("//", rust::items(module)),
        Language::Json => return json::document(module),
    };
    let mut parts = vec![comment(opener, &module.header)];
    parts.extend(items);
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// Text of any number of lines as a comment.
fn comment(opener: &str, text: &str) -> String {
    // In C, a backslash at the end of a comment would swallow the next line.
    let line =
        |line: &str| format!("{}\n", format!("{opener} {line}").trim_end_matches([' ', '\\']));
    text.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']).flat_map(str::lines).map(line).collect()
}

/// Such as `my_rook_attacks`.
fn snake_case(prefix: Option<&str>, name: &str) -> String {
    let words: Vec<&str> = prefix.into_iter().chain([name]).collect();
    words.join("_").replace('-', "_").to_lowercase()
}

/// Such as `MY_ROOK_MASKS`.
fn upper_case(prefix: Option<&str>, name: &str) -> String {
    snake_case(prefix, name).to_uppercase()
}

/// The table for a language with no 128-bit type, where each such number becomes two.
fn in_halves(table: &Table) -> Table {
    if table.number != Number::U128 {
        return table.clone();
    }
    let halves = |&value: &u128| [value & Number::U64.max(), value >> 64];
    Table {
        about: format!("{}\n\nEach number is a pair: its low 64 bits, then its high.", table.about),
        number: Number::U64,
        shape: [&table.shape[..], &[2]].concat(),
        values: table.values.iter().flat_map(halves).collect(),
        per_line: 2 * table.per_line,
        headings: [&table.headings[..], &[Vec::new()]].concat(),
        ..table.clone()
    }
}
