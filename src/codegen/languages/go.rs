//! A file of the Go package `tables`.

use super::expression::Syntax;
use super::narrow::in_halves;
use super::{Declarations, camel_case, file, indented, pascal_case};
use crate::codegen::comments::Comments;
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::{Helper, Lookup, Parameter};
use crate::codegen::printer::print;
use crate::codegen::section::{Described, Section};
use proc_macro2::Delimiter;

const COMMENTS: Comments = Comments { opener: "//", disarm };
const STYLE: Style = Style { brackets: Delimiter::Brace, ..Style::plain(COMMENTS) };

const EXTRACT: &str = "var packed uint64
for bit := uint64(1); mask != 0; bit <<= 1 {
    if bits&mask&-mask != 0 {
        packed |= bit
    }
    mask &= mask - 1
}
return packed";

const UNLESS_EMPTY: &str = "if word == 0 {\n    return otherwise\n}\n";
const LOWEST: &str = "return first + uint64(bits.TrailingZeros64(word))";
const HIGHEST: &str = "return first + uint64(bits.Len64(word)) - 1";

struct Go<'a> {
    sections: &'a [Section<'a>],
    prefix: Option<&'a str>,
}

pub fn source(sections: &[Section]) -> String {
    let mut helpers = sections.iter().flat_map(|section| &section.helpers);
    let scans = helpers.any(|&helper| helper != Helper::Extract);
    let preamble =
        format!("package tables\n{}", if scans { "\nimport \"math/bits\"\n" } else { "" });
    let source = file(sections, COMMENTS, &preamble, &|section| {
        Go { sections, prefix: section.part.prefix.as_deref() }.items(section)
    });
    source.lines().map(with_tabs).collect()
}

/// A comment can be a condition for building the file.
fn disarm(line: String) -> String {
    line.replace("+build", "+ build").replace("go:build", "go: build")
}

fn with_tabs(line: &str) -> String {
    let text = line.trim_start_matches(' ');
    format!("{}{text}\n", "\t".repeat((line.len() - text.len()) / 4))
}

fn define(name: &str, about: &str, signature: &str, body: &str) -> String {
    format!("{}func {name}{signature} {{\n{}}}\n", COMMENTS.block(about), indented(body))
}

impl Go<'_> {
    /// A variable and a function cannot share a name, so a table gives way to its lookup.
    fn variable(&self, table: &str) -> String {
        let name = pascal_case(self.prefix, table);
        let has_it = |section: &Section| {
            let prefix = section.part.prefix.as_deref();
            section.lookups.iter().any(|lookup| pascal_case(prefix, &lookup.name) == name)
        };
        if self.sections.iter().any(has_it) { name + "Table" } else { name }
    }
}

impl Declarations for Go<'_> {
    fn table(&self, described: &Described) -> String {
        let table = in_halves(described);
        let lengths: String = table.shape.iter().map(|length| format!("[{length}]")).collect();
        let sign = if table.number.is_signed() { "" } else { "u" };
        let array = print(layout::array(&table, STYLE));
        format!(
            "{}var {} = {lengths}{sign}int{}{}\n",
            COMMENTS.block(&table.about),
            self.variable(&table.name),
            table.number.bits(),
            if table.shape.is_empty() { format!("({array})") } else { array }
        )
    }

    fn helper(&self, helper: Helper) -> String {
        let body = match helper {
            Helper::Extract => EXTRACT.into(),
            Helper::Lowest => [UNLESS_EMPTY, LOWEST].concat(),
            Helper::Highest => [UNLESS_EMPTY, HIGHEST].concat(),
        };
        let signature = format!("({} uint64) uint64", helper.parameters().join(", "));
        define(&self.function(helper.name()), helper.about(), &signature, &body)
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let set = lookup.words().map_or("uint64".into(), |words| format!("[{words}]uint64"));
        let declare = |parameter| match parameter {
            Parameter::Index(name) => format!("{name} int"),
            Parameter::Occupied => format!("occupied {set}"),
        };
        let parameters: Vec<String> = lookup.parameters().map(declare).collect();
        let body = lookup.narrow_body();
        let mut text = self.steps(&body, &|name, value| format!("{name} := {value}"));
        text += &if let Some(words) = lookup.words() {
            let fill = self.fill(&body, words, "for word := range attacks ");
            format!("var attacks {set}\n{fill}return attacks")
        } else {
            format!("return {}", self.result(&body.terms))
        };
        let signature = format!("({}) {set}", parameters.join(", "));
        define(&pascal_case(self.prefix, &lookup.name), &lookup.about, &signature, &text)
    }
}

impl Syntax for Go<'_> {
    const OR_BREAK: &'static str = " |\n    ";
    const END: &'static str = "";

    /// Only helpers are called, and they stay private.
    fn function(&self, name: &str) -> String {
        camel_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", self.variable(table), indices.join("]["))
    }

    fn widened(&self, value: String) -> String {
        format!("uint64({value})")
    }

    fn local(&self, name: &str) -> String {
        camel_case(None, name)
    }
}
