//! Members of a partial class in C#.

use super::narrow::in_halves;
use super::syntax::Syntax;
use super::{DEFAULT_PREFIX, file, hex, indented};
use crate::codegen::comments::Comments;
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::lower::Target;
use crate::codegen::lookup::{Expression, Function, Lookup, Operator, Type};
use crate::codegen::names::pascal_case;
use crate::codegen::printer::print;
use crate::codegen::section::{Described, Section};
use crate::codegen::{Number, Table};
use proc_macro2::Delimiter;

const STYLE: Style = Style { brackets: Delimiter::Brace, number, ..Style::plain(Comments::RUST) };

const EXTRACT: &str = "\
#if NETCOREAPP3_0_OR_GREATER
    if (System.Runtime.Intrinsics.X86.Bmi2.X64.IsSupported)
        return (int) System.Runtime.Intrinsics.X86.Bmi2.X64.ParallelBitExtract(bits, mask);
#endif
    int packed = 0;
    for (int bit = 1; mask != 0; bit <<= 1)
    {
        if ((bits & mask & ~(mask - 1)) != 0) packed |= bit;
        mask &= mask - 1;
    }
    return packed;
";

const LOWEST: &str = "#if NETCOREAPP3_0_OR_GREATER
    return System.Numerics.BitOperations.TrailingZeroCount(word);
#else
    int place = 0;
    for (; word != 0 && (word & 1) == 0; word >>= 1) place++;
    return place;
#endif
";

const HIGHEST: &str = "#if NETCOREAPP3_0_OR_GREATER
    return System.Numerics.BitOperations.Log2(word);
#else
    int place = 0;
    for (; word > 1; word >>= 1) place++;
    return place;
#endif
";

struct CSharp<'a> {
    sections: &'a [Section<'a>],
    class: String,
}

pub fn source(sections: &[Section]) -> String {
    file(sections, Comments::RUST, "", &|section| {
        let csharp = CSharp { sections, class: class(section) };
        let functions = section.functions(Target::Bits64);
        let mut members =
            Vec::from_iter(functions.lookups.iter().map(|lookup| csharp.lookup("public", lookup)));
        members.extend(functions.helpers.iter().map(|helper| csharp.lookup("private", helper)));
        members.extend(functions.built_in.iter().map(built_in));
        members.extend(section.tables.iter().map(|table| csharp.table(table)));
        let class = format!(
            "public static partial class {}\n{{\n{}}}\n",
            csharp.class,
            indented(&members.join("\n"))
        );
        vec![match &sections[0].part.package {
            Some(namespace) => format!("namespace {namespace}\n{{\n{}}}\n", indented(&class)),
            None => class,
        }]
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

fn define(about: &str, head: &str, body: &str) -> String {
    let about = about.replace('&', "&amp;").replace('<', "&lt;");
    let about = Comments::DOC.block(&format!("<summary>\n{about}\n</summary>"));
    format!("{about}{head}\n{{\n{body}}}\n")
}

fn built_in(function: &Function) -> String {
    let (parameters, body) = match function {
        Function::Lowest => ("ulong word", LOWEST),
        Function::Highest => ("ulong word", HIGHEST),
        _ => ("ulong bits, ulong mask", EXTRACT),
    };
    define(
        function.about(),
        &format!("private static int {}({parameters})", pascal_case(None, function.name())),
        body,
    )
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

    fn lookup(&self, access: &str, lookup: &Lookup) -> String {
        let array = |name: &str| format!("ulong[] {name}");
        let (result, parameters) =
            self.signature(lookup, Target::Bits64.array(lookup.board.set_type()).and(Some(&array)));
        let head =
            format!("{access} static {result} {}({parameters})", self.function(&lookup.name));
        define(&lookup.about, &head, &indented(&self.body(lookup)))
    }
}

impl Syntax for CSharp<'_> {
    fn function(&self, name: &str) -> String {
        pascal_case(None, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", self.field(table), indices.join(", "))
    }

    fn type_name(&self, kind: Type) -> &'static str {
        match kind {
            Type::Index | Type::Signed => "int",
            Type::Word | Type::Set => "ulong",
            Type::Truth => "bool",
        }
    }

    fn word(&self, bits: &[u64]) -> String {
        hex(bits) + "UL"
    }

    fn binary(
        &self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
        depth: usize,
    ) -> String {
        let text = self.infix(left, operator, right, depth);
        let wraps =
            left.kind == Type::Word && matches!(operator, Operator::Multiply | Operator::Subtract);
        if wraps { format!("unchecked({text})") } else { text }
    }

    fn branch(&self, condition: &str, body: &str) -> String {
        format!("if ({condition})\n{{\n{}}}", indented(body))
    }
}
