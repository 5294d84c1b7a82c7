//! A Python module, with type hints.

use super::expression::{EXTRACT, EXTRACT_ABOUT, Syntax};
use super::{comment, snake_case, upper_case};
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::Lookup;
use crate::codegen::printer::print;
use crate::codegen::{Module, Table};

const STYLE: Style = Style { comment: "#", ..Style::RUST };

const EXTRACT_BODY: &str = "    packed = 0
    bit = 1
    while mask:
        if bits & mask & -mask:
            packed |= bit
        mask &= mask - 1
        bit <<= 1
    return packed
";

struct Python<'a> {
    prefix: Option<&'a str>,
}

pub fn items(module: &Module) -> Vec<String> {
    let python = Python { prefix: module.prefix.as_deref() };
    let mut items: Vec<String> = module.tables.iter().map(|table| python.table(table)).collect();
    if module.lookups.iter().any(Lookup::extracts) {
        items.push(python.define(EXTRACT, EXTRACT_ABOUT, "bits: int, mask: int", EXTRACT_BODY));
    }
    items.extend(module.lookups.iter().map(|lookup| python.lookup(lookup)));
    items
}

impl Python<'_> {
    fn table(&self, table: &Table) -> String {
        let depth = table.shape.len();
        format!(
            "{}{}: {}int{} = {}\n",
            comment("#", &table.about),
            upper_case(self.prefix, &table.name),
            "list[".repeat(depth),
            "]".repeat(depth),
            print(layout::array(table, STYLE))
        )
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let parameters: Vec<String> =
            lookup.parameters().map(|parameter| format!("{}: int", parameter.name())).collect();
        let mut body = String::new();
        for step in &lookup.steps {
            body += &format!("    {} = {}\n", step.name, self.expression(&step.value));
        }
        body += &format!("    return {}\n", self.expression(&lookup.result));
        self.define(&lookup.name, &lookup.about, &parameters.join(", "), &body)
    }

    fn define(&self, name: &str, about: &str, parameters: &str, body: &str) -> String {
        let name = self.function(name);
        format!("\ndef {name}({parameters}) -> int:\n    \"\"\"{about}\"\"\"\n{body}")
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
        format!("({left} * {right} & 0xFFFFFFFFFFFFFFFF)")
    }
}
