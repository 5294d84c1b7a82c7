//! A Python module, with type hints. A set of squares is one integer, however large the board.

use super::expression::Syntax;
use super::{Declarations, file, indented, snake_case, upper_case};
use crate::codegen::comments::Comments;
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::{Helper, Lookup, Parameter};
use crate::codegen::printer::print;
use crate::codegen::section::{Described, Section};

const COMMENTS: Comments = Comments { opener: "#", disarm };
const STYLE: Style = Style { joins_words: true, ..Style::plain(COMMENTS) };

const EXTRACT: &str = "packed = 0
bit = 1
while mask:
    if bits & mask & -mask:
        packed |= bit
    mask &= mask - 1
    bit <<= 1
return packed";
const LOWEST: &str = "return first + (word & -word).bit_length() - 1 if word else otherwise";
const HIGHEST: &str = "return first + word.bit_length() - 1 if word else otherwise";

struct Python<'a> {
    prefix: Option<&'a str>,
}

pub fn source(sections: &[Section]) -> String {
    file(sections, COMMENTS, "", &|section| {
        Python { prefix: section.part.prefix.as_deref() }.items(section)
    })
}

/// A comment can name the file's encoding, and type checkers read some.
fn disarm(line: String) -> String {
    let line = line.replace("coding:", "coding :").replace("coding=", "coding =");
    line.replace("type:", "type :").replace("mypy:", "mypy :")
}

impl Python<'_> {
    fn define(&self, name: &str, about: &str, parameters: &[&str], body: &str) -> String {
        let name = self.function(name);
        let parameters = parameters.join(": int, ");
        let end = if about.contains('\n') { "\n" } else { "" };
        let body = indented(&format!("\"\"\"{about}{end}\"\"\"\n{body}"));
        format!("\ndef {name}({parameters}: int) -> int:\n{body}")
    }
}

impl Declarations for Python<'_> {
    fn table(&self, Described { table, about }: &Described) -> String {
        format!(
            "{}{}: {}int{} = {}\n",
            COMMENTS.block(about),
            upper_case(self.prefix, &table.name),
            "list[".repeat(table.depth()),
            "]".repeat(table.depth()),
            print(layout::array(table, STYLE))
        )
    }

    fn helper(&self, helper: Helper) -> String {
        let body = match helper {
            Helper::Extract => EXTRACT,
            Helper::Lowest => LOWEST,
            Helper::Highest => HIGHEST,
        };
        self.define(helper.name(), helper.about(), helper.parameters(), body)
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let parameters: Vec<&str> = lookup.parameters().map(Parameter::name).collect();
        let mut text = self.steps(&lookup.whole_body, &|name, value| format!("{name} = {value}"));
        text += &match self.result(&lookup.whole_body.terms) {
            lines if lines.contains('\n') => format!("return (\n    {lines}\n)"),
            line => format!("return {line}"),
        };
        self.define(&lookup.name, &lookup.about, &parameters, &text)
    }
}

impl Syntax for Python<'_> {
    fn function(&self, name: &str) -> String {
        snake_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(self.prefix, table), indices.join("]["))
    }

    fn product(&self, left: &str, right: &str) -> String {
        self.low_word(&format!("{left} * {right}"))
    }
}
