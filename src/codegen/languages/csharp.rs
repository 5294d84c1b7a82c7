//! Members of a partial class in C#.

use super::expression::{EXTRACT, EXTRACT_ABOUT, Syntax};
use super::{DEFAULT_PREFIX, comment, in_halves};
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::{Lookup, Parameter};
use crate::codegen::printer::print;
use crate::codegen::{Module, Number, Table};
use proc_macro2::Delimiter;

const STYLE: Style = Style { brackets: Delimiter::Brace, suffix: "UL", comment: "//" };

const EXTRACT_BODY: &str = "\
#if NETCOREAPP3_0_OR_GREATER
    if (System.Runtime.Intrinsics.X86.Bmi2.X64.IsSupported)
        return System.Runtime.Intrinsics.X86.Bmi2.X64.ParallelBitExtract(bits, mask);
#endif
    ulong packed = 0;
    for (ulong bit = 1; mask != 0; bit <<= 1)
    {
        if ((bits & mask & ~(mask - 1)) != 0) packed |= bit;
        mask &= mask - 1;
    }
    return packed;
";

struct CSharp<'a> {
    lookups: &'a [Lookup],
}

pub fn items(module: &Module) -> Vec<String> {
    let csharp = CSharp { lookups: &module.lookups };
    let mut members: Vec<String> =
        module.tables.iter().map(|table| csharp.table(&in_halves(table))).collect();
    if module.lookups.iter().any(Lookup::extracts) {
        members.push(define(EXTRACT, EXTRACT_ABOUT, "ulong bits, ulong mask", EXTRACT_BODY));
    }
    members.extend(module.lookups.iter().map(|lookup| csharp.lookup(lookup)));

    let indent = |line: &str| format!("{}\n", format!("    {line}").trim_end());
    let body: String = members.join("\n").lines().map(indent).collect();
    let class = pascal_case(module.prefix.as_deref().unwrap_or(DEFAULT_PREFIX));
    vec![format!("public static partial class {class}Tables\n{{\n{body}}}\n")]
}

fn pascal_case(name: &str) -> String {
    let words = name.split(['-', '_']).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..].to_lowercase()).collect()
}

fn define(name: &str, about: &str, parameters: &str, body: &str) -> String {
    let about = comment("//", about);
    format!("{about}public static ulong {}({parameters})\n{{\n{body}}}\n", pascal_case(name))
}

impl CSharp<'_> {
    /// A field and a method cannot share a name, so a table gives way to its lookup.
    fn field(&self, table: &str) -> String {
        let name = pascal_case(table);
        let taken = self.lookups.iter().any(|lookup| pascal_case(&lookup.name) == name);
        if taken { name + "Table" } else { name }
    }

    fn table(&self, table: &Table) -> String {
        let number = match table.number {
            Number::U8 => "byte",
            Number::I16 => "short",
            Number::U16 => "ushort",
            Number::U32 => "uint",
            Number::U64 | Number::U128 => "ulong",
        };
        format!(
            "{}public static readonly {number}[{}] {} = {};\n",
            comment("//", &table.about),
            ",".repeat(table.shape.len().saturating_sub(1)),
            self.field(&table.name),
            print(layout::array(table, STYLE))
        )
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let declare = |parameter| match parameter {
            Parameter::Index(name) => format!("int {name}"),
            Parameter::Bits(name) => format!("ulong {name}"),
        };
        let parameters: Vec<String> = lookup.parameters().map(declare).collect();
        let mut body = String::new();
        for step in &lookup.steps {
            body += &format!("    ulong {} = {};\n", step.name, self.expression(&step.value));
        }
        body += &format!("    return {};\n", self.expression(&lookup.result));
        define(&lookup.name, &lookup.about, &parameters.join(", "), &body)
    }
}

impl Syntax for CSharp<'_> {
    fn function(&self, name: &str) -> String {
        pascal_case(name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", self.field(table), indices.join(", "))
    }

    fn index(&self, value: String) -> String {
        format!("(int) {value}")
    }

    fn distance(&self, value: String) -> String {
        format!("(int) {value}")
    }

    fn product(&self, left: &str, right: &str) -> String {
        format!("unchecked({left} * {right})")
    }
}
