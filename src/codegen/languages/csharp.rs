//! Members of a partial class in C#.

use super::c_family::{CFamily, Function};
use super::expression::Syntax;
use super::narrow::in_halves;
use super::{DEFAULT_PREFIX, Declarations, camel_case, file, indented, pascal_case};
use crate::codegen::comments::Comments;
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::{Helper, Lookup};
use crate::codegen::printer::print;
use crate::codegen::section::{Described, Section};
use crate::codegen::{Number, Table};
use proc_macro2::Delimiter;

const STYLE: Style = Style { brackets: Delimiter::Brace, number, ..Style::plain(Comments::RUST) };

const EXTRACT: &str = "\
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

const LOWEST: &str = "    if (word == 0) return otherwise;
#if NETCOREAPP3_0_OR_GREATER
    return first + (ulong) System.Numerics.BitOperations.TrailingZeroCount(word);
#else
    for (; (word & 1) == 0; word >>= 1) first++;
    return first;
#endif
";

const HIGHEST: &str = "    if (word == 0) return otherwise;
#if NETCOREAPP3_0_OR_GREATER
    return first + (ulong) System.Numerics.BitOperations.Log2(word);
#else
    for (; word > 1; word >>= 1) first++;
    return first;
#endif
";

struct CSharp<'a> {
    sections: &'a [Section<'a>],
    class: String,
}

pub fn source(sections: &[Section]) -> String {
    file(sections, Comments::RUST, "", &|section| {
        let csharp = CSharp { sections, class: class(section) };
        let members = indented(&csharp.items(section).join("\n"));
        vec![format!("public static partial class {}\n{{\n{members}}}\n", csharp.class)]
    })
}

pub fn class(section: &Section) -> String {
    pascal_case(section.part.prefix.as_deref().or(Some(DEFAULT_PREFIX)), "tables")
}

fn number(table: &Table, value: u128) -> String {
    let suffix = match table.number {
        Number::U64 => "UL",
        Number::I64 => "L",
        _ => "",
    };
    layout::plain_number(table, value) + suffix
}

fn define(name: &str, about: &str, result: &str, parameters: &str, body: &str) -> String {
    let about = Comments::RUST.block(about);
    let name = pascal_case(None, name);
    format!("{about}public static {result} {name}({parameters})\n{{\n{body}}}\n")
}

impl CSharp<'_> {
    /// A field cannot share its name with a method or with the class, so it gives way.
    fn field(&self, table: &str) -> String {
        let name = pascal_case(None, table);
        let same_class = self.sections.iter().filter(|section| class(section) == self.class);
        let mut lookups = same_class.flat_map(|section| &section.lookups);
        let taken = lookups.any(|lookup| pascal_case(None, &lookup.name) == name);
        if taken || name == self.class { name + "Table" } else { name }
    }
}

impl Declarations for CSharp<'_> {
    fn table(&self, described: &Described) -> String {
        let table = in_halves(described);
        let number = match table.number {
            Number::U8 => "byte",
            Number::I8 => "sbyte",
            Number::U16 => "ushort",
            Number::I16 => "short",
            Number::U32 => "uint",
            Number::I32 => "int",
            Number::I64 => "long",
            Number::U64 | Number::U128 | Number::I128 => "ulong",
        };
        let array = match table.shape.len() {
            0 => String::new(),
            dimensions => format!("[{}]", ",".repeat(dimensions - 1)),
        };
        format!(
            "{}public static readonly {number}{array} {} = {};\n",
            Comments::RUST.block(&table.about),
            self.field(&table.name),
            print(layout::array(&table, STYLE))
        )
    }

    fn helper(&self, helper: Helper) -> String {
        let body = match helper {
            Helper::Extract => EXTRACT,
            Helper::Lowest => LOWEST,
            Helper::Highest => HIGHEST,
        };
        let parameters = Self::helper_parameters(helper);
        define(helper.name(), helper.about(), Self::WORD, &parameters, body)
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let Function { result, parameters, body } = self.lookup_function(lookup);
        define(&lookup.name, &lookup.about, result, &parameters, &indented(&body))
    }
}

impl CFamily for CSharp<'_> {
    const WORD: &'static str = "ulong";
    const BEFORE_BRACE: &'static str = "\n";
}

impl Syntax for CSharp<'_> {
    fn function(&self, name: &str) -> String {
        pascal_case(None, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", self.field(table), indices.join(", "))
    }

    fn local(&self, name: &str) -> String {
        camel_case(None, name)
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
