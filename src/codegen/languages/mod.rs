//! A module as source code, with a printer for each language.
//!
//! This crate's own build script needs only Rust.

pub mod rust;

#[cfg(library)]
mod c;
#[cfg(library)]
mod csharp;
#[cfg(library)]
mod go;
#[cfg(library)]
mod java;
#[cfg(library)]
mod json;
#[cfg(library)]
mod narrow;
#[cfg(library)]
mod python;
#[cfg(library)]
pub mod syntax;
#[cfg(library)]
mod typescript;

use super::comments::Comments;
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
    /// Arrays and functions, by default of the package `tables`.
    Go,
    /// The class `RookfiveTables`. An unsigned type becomes the next larger one, up to `long`.
    Java,
}

/// What names start with, in the languages that have no modules to keep them apart.
const DEFAULT_PREFIX: &str = "rookfive";

impl Language {
    /// The language that a file's extension stands for, or else Rust.
    pub(super) fn of_file(name: &str) -> Self {
        match name.rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase().as_str() {
            "h" | "hh" | "hpp" | "hxx" | "c" | "cc" | "cpp" | "cxx" => Self::C,
            "cs" => Self::CSharp,
            "py" => Self::Python,
            "json" => Self::Json,
            "ts" | "mts" | "cts" => Self::TypeScript,
            "go" => Self::Go,
            "java" => Self::Java,
            _ => Self::Rust,
        }
    }
}

/// The source of a module. `file` is its name, if a build script is writing it.
pub fn source(sections: &[Section], language: Language, file: Option<&str>) -> String {
    #[cfg(library)]
    match language {
        Language::C => return c::source(sections),
        Language::CSharp => return csharp::source(sections),
        Language::Python => return python::source(sections),
        Language::Json => return json::document(sections),
        Language::TypeScript => return typescript::source(sections),
        Language::Go => return go::source(sections),
        Language::Java => {
            let stem = file.and_then(|file| file.rsplit_once('.')).map(|(stem, _)| stem.into());
            return java::source(sections, &stem.unwrap_or_else(|| csharp::class(&sections[0])));
        }
        Language::Rust => {}
    }
    debug_assert_eq!(language, Language::Rust, "this crate's own build script writes only Rust");
    rust::source(sections, file)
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

/// A constant that is given as words, the lowest first.
fn hex(words: &[u64]) -> String {
    let digits: String = words.iter().rev().map(|word| format!("{word:016x}")).collect();
    match digits.trim_start_matches('0') {
        "" => "0".into(),
        digits if digits.len() <= 8 => format!("0x{digits}"),
        digits => format!("0x{digits:0>16}"),
    }
}

/// A doc comment of C's family, for the generator's own text.
fn block_comment(text: &str) -> String {
    match text.contains('\n') {
        true => format!("/**\n{} */\n", Comments { opener: " *", ..Comments::RUST }.block(text)),
        false => format!("/** {text} */\n"),
    }
}

/// Every line that is not empty, four spaces further in.
fn indented(text: &str) -> String {
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    text.lines().map(indent).collect()
}
