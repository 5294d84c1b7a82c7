//! One header for C and C++.

use super::expression::{EXTRACT, EXTRACT_ABOUT, Syntax};
use super::{DEFAULT_PREFIX, comment, in_halves, snake_case, upper_case};
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::{Lookup, Parameter};
use crate::codegen::printer::print;
use crate::codegen::{Module, Number, Table};
use proc_macro2::Delimiter;

const STYLE: Style = Style { brackets: Delimiter::Brace, suffix: "ULL", comment: "//" };

const EXTRACT_INCLUDE: &str = "\
#if defined(__BMI2__) && defined(__x86_64__) || defined(_M_X64) && defined(__AVX2__)
#include <immintrin.h>
#endif
";

const EXTRACT_BODY: &str = "\
#if defined(__BMI2__) && defined(__x86_64__) || defined(_M_X64) && defined(__AVX2__)
    return _pext_u64(bits, mask);
#else
    uint64_t packed = 0;
    for (uint64_t bit = 1; mask != 0; bit <<= 1) {
        if (bits & mask & ~(mask - 1)) packed |= bit;
        mask &= mask - 1;
    }
    return packed;
#endif
";

struct C<'a> {
    prefix: Option<&'a str>,
}

pub fn items(module: &Module) -> Vec<String> {
    let c = C { prefix: module.prefix.as_deref().or(Some(DEFAULT_PREFIX)) };
    let mut items = vec!["#include <stdint.h>\n".into()];
    items.extend(module.tables.iter().map(|table| c.table(&in_halves(table))));
    let mut functions = Vec::new();
    if module.lookups.iter().any(Lookup::extracts) {
        functions.push(EXTRACT_INCLUDE.into());
        functions.push(c.define(
            EXTRACT,
            EXTRACT_ABOUT,
            "uint64_t bits, uint64_t mask",
            EXTRACT_BODY,
        ));
    }
    functions.extend(module.lookups.iter().map(|lookup| c.lookup(lookup)));
    if !functions.is_empty() {
        items.push(c.guarded("lookups", &functions.join("\n")));
    }
    items
}

impl C<'_> {
    fn guarded(&self, name: &str, text: &str) -> String {
        let guard = upper_case(self.prefix, name) + "_H";
        format!("#ifndef {guard}\n#define {guard}\n{text}#endif\n")
    }

    /// Each table has a guard of its own. So two headers may hold the same table, and two different
    /// tables of one name fail to compile, where a shared guard would drop the second.
    fn table(&self, table: &Table) -> String {
        let number = match table.number {
            Number::I16 => "int16_t".into(),
            unsigned => format!("uint{}_t", 8 * unsigned.bytes()),
        };
        let lengths: String = table.shape.iter().map(|length| format!("[{length}]")).collect();
        let text = format!(
            "{}static const {number} {}{lengths} = {};\n",
            comment("//", &table.about),
            upper_case(self.prefix, &table.name),
            print(layout::array(table, STYLE))
        );
        self.guarded(format!("{}_{}", table.name, table.variant).trim_end_matches('_'), &text)
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let declare = |parameter| match parameter {
            Parameter::Index(name) => format!("int {name}"),
            Parameter::Bits(name) => format!("uint64_t {name}"),
        };
        let parameters: Vec<String> = lookup.parameters().map(declare).collect();
        let mut body = String::new();
        for step in &lookup.steps {
            body += &format!("    uint64_t {} = {};\n", step.name, self.expression(&step.value));
        }
        body += &format!("    return {};\n", self.expression(&lookup.result));
        self.define(&lookup.name, &lookup.about, &parameters.join(", "), &body)
    }

    fn define(&self, name: &str, about: &str, parameters: &str, body: &str) -> String {
        let about = comment("//", about);
        format!(
            "{about}static inline uint64_t {}({parameters}) {{\n{body}}}\n",
            self.function(name)
        )
    }
}

impl Syntax for C<'_> {
    fn function(&self, name: &str) -> String {
        snake_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(self.prefix, table), indices.join("]["))
    }

    fn product(&self, left: &str, right: &str) -> String {
        format!("({left} * {right})")
    }
}
