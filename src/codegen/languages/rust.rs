//! Rust items, which need no `std`.

use super::expression::{EXTRACT, EXTRACT_ABOUT, Syntax};
use super::{comment, snake_case, upper_case};
use crate::codegen::lookup::{Lookup, Parameter};
use crate::codegen::printer::print;
use crate::codegen::{Module, Visibility};

const EXTRACT_BODY: &str = r#"    #[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
    {
        // SAFETY: the target that this is compiled for has the instruction.
        unsafe { core::arch::x86_64::_pext_u64(bits, mask) }
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "bmi2")))]
    {
        let mut packed = 0;
        let mut rest = mask;
        for bit in 0..mask.count_ones() {
            packed |= u64::from(bits & rest & rest.wrapping_neg() != 0) << bit;
            rest &= rest - 1;
        }
        packed
    }
"#;

/// Few programs use every table and lookup of a set.
const UNUSED: &str = "#[allow(dead_code)]\n";

struct Rust<'a> {
    prefix: Option<&'a str>,
    /// What comes before `fn`.
    qualifiers: String,
}

pub fn items(module: &Module) -> Vec<String> {
    let visibility = match module.visibility {
        Visibility::Public => "pub ",
        Visibility::Crate => "pub(crate) ",
        Visibility::Super => "pub(super) ",
        Visibility::Private => "",
    };
    // The instruction cannot be run at compile time.
    let extracts = module.lookups.iter().any(Lookup::extracts);
    let rust = Rust {
        prefix: module.prefix.as_deref(),
        qualifiers: format!("{visibility}{}", if extracts { "" } else { "const " }),
    };
    let unused = if module.lookups.is_empty() { "" } else { UNUSED };
    let storage = if module.constants { "const" } else { "static" };
    let keywords = format!("{unused}{visibility}{storage}").parse().expect("keywords are tokens");

    let mut items = Vec::new();
    for table in &module.tables {
        items.push(print(table.item(&keywords, &upper_case(rust.prefix, &table.name))));
    }
    if extracts {
        items.push(rust.define(EXTRACT, EXTRACT_ABOUT, "bits: u64, mask: u64", EXTRACT_BODY));
    }
    items.extend(module.lookups.iter().map(|lookup| rust.lookup(lookup)));
    items
}

impl Rust<'_> {
    fn lookup(&self, lookup: &Lookup) -> String {
        let declare = |parameter| match parameter {
            Parameter::Index(name) => format!("{name}: usize"),
            Parameter::Bits(name) => format!("{name}: u64"),
        };
        let parameters: Vec<String> = lookup.parameters().map(declare).collect();
        let mut body = String::new();
        for step in &lookup.steps {
            body += &format!("    let {} = {};\n", step.name, self.expression(&step.value));
        }
        body += &format!("    {}\n", self.expression(&lookup.result));
        self.define(&lookup.name, &lookup.about, &parameters.join(", "), &body)
    }

    fn define(&self, name: &str, about: &str, parameters: &str, body: &str) -> String {
        format!(
            "{}{UNUSED}#[inline]\n{}fn {}({parameters}) -> u64 {{\n{body}}}\n",
            comment("///", about),
            self.qualifiers,
            self.function(name)
        )
    }
}

impl Syntax for Rust<'_> {
    fn function(&self, name: &str) -> String {
        snake_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(self.prefix, table), indices.join("]["))
    }

    fn index(&self, value: String) -> String {
        format!("{value} as usize")
    }

    fn product(&self, left: &str, right: &str) -> String {
        format!("{left}.wrapping_mul({right})")
    }
}
