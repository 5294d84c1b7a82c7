//! One Java class. A method holds at most 64 KB, array literals included, so the numbers are text.

use super::narrow::{flat_lines, in_halves};
use super::syntax::Syntax;
use super::{block_comment, header, hex, indented};
use crate::codegen::comments::Comments;
use crate::codegen::lookup::lower::Target;
use crate::codegen::lookup::{Expression, Function, Lookup, Node, Operator, Type};
use crate::codegen::names::{camel_case, upper_case};
use crate::codegen::section::{Described, Section};
use crate::codegen::{Number, Table};

const COMMENTS: Comments = Comments { opener: "//", disarm };

/// A string constant holds at most 64 KB too, and one more line may follow this many bytes.
const STRING_BYTES: usize = 48_000;

const READER: &str = r#"// Fills an array from text, once, as the class loads. Literals would pass the limit of a method.
private static <T> T read(T array, String... text) {
    fill(array, new java.util.StringTokenizer(String.join("", text)));
    return array;
}

private static void fill(Object array, java.util.StringTokenizer numbers) {
    for (int index = 0; index < java.lang.reflect.Array.getLength(array); index++) {
        if (array instanceof Object[]) {
            fill(((Object[]) array)[index], numbers);
            continue;
        }
        String text = numbers.nextToken();
        long number = text.startsWith("0x") ? Long.parseUnsignedLong(text.substring(2), 16) : Long.parseLong(text);
        if (array instanceof long[]) ((long[]) array)[index] = number;
        else if (array instanceof int[]) ((int[]) array)[index] = (int) number;
        else if (array instanceof short[]) ((short[]) array)[index] = (short) number;
        else ((byte[]) array)[index] = (byte) number;
    }
}
"#;

const EXTRACT: &str = "int packed = 0;
for (int bit = 1; mask != 0; bit <<= 1) {
    if ((bits & mask & -mask) != 0) packed |= bit;
    mask &= mask - 1;
}
return packed;";

struct Java<'a> {
    /// What the members' names start with, where the class's name does not say it.
    prefix: Option<&'a str>,
}

/// The file of a class, which must have the file's name.
pub fn source(sections: &[Section], class: &str) -> String {
    let first = &sections[0];
    let mut members = vec![format!("private {class}() {{}}\n")];
    for (number, section) in sections.iter().enumerate() {
        members.extend((number > 0).then(|| header(section, COMMENTS)));
        let prefix = section.part.prefix.as_deref().unwrap_or(super::DEFAULT_PREFIX);
        let is_joined = section.part.prefix != first.part.prefix;
        let java = Java { prefix: is_joined.then_some(prefix) };
        let functions = section.functions(Target::Bits64);
        members.extend(functions.lookups.iter().map(|lookup| java.lookup("public", lookup)));
        members.extend(functions.helpers.iter().map(|helper| java.lookup("private", helper)));
        if functions.built_in.contains(&Function::Extract) {
            let head =
                format!("private static int {}(long bits, long mask)", java.function("extract"));
            members.push(define(Function::Extract.about(), &head, EXTRACT));
        }
        members.extend(section.tables.iter().map(|table| java.table(table)));
    }
    members.push(READER.into());
    members.retain(|member| !member.is_empty());
    let class = format!("public final class {class} {{\n{}}}\n", indented(&members.join("\n")));
    let package =
        first.part.package.as_ref().map_or(String::new(), |name| format!("package {name};\n\n"));
    format!("{}\n{package}{class}", header(first, COMMENTS)).trim_start().into()
}

/// The compiler reads `\u000a` as a line end even in a comment, unless the backslash is doubled.
/// It also takes the file to be in the system's encoding, so only ASCII is safe.
fn disarm(line: String) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(b'\\') => r"\\".into(),
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!(r"\u{unit:04x}"),
    };
    line.encode_utf16().map(escaped).collect()
}

/// The numbers as string constants, each of many lines that the compiler joins.
fn strings(table: &Table) -> String {
    let lines = flat_lines(table, COMMENTS);
    let mut text = String::new();
    let mut bytes = 0;
    for (number, line) in lines.iter().enumerate() {
        let numbers = line.numbers.join(" ");
        bytes += numbers.len() + 1;
        let end = if number + 1 == lines.len() {
            ""
        } else if bytes > STRING_BYTES {
            bytes = 0;
            ","
        } else {
            " +"
        };
        text += &format!("{}\"{numbers} \"{end}{}\n", line.above, line.label);
    }
    text
}

fn define(about: &str, head: &str, body: &str) -> String {
    let about =
        block_comment(&about.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"));
    format!("{about}{head} {{\n{}}}\n", indented(body))
}

impl Java<'_> {
    fn table(&self, described: &Described) -> String {
        let table = in_halves(described);
        let number = match table.number {
            Number::I8 => "byte",
            Number::U8 | Number::I16 => "short",
            Number::U16 | Number::I32 => "int",
            _ => "long",
        };
        let shape = if table.shape.is_empty() { &[1] } else { &table.shape[..] };
        let lengths: String = shape.iter().map(|length| format!("[{length}]")).collect();
        format!(
            "{}public static final {number}{} {} = read(new {number}{lengths},\n{});\n",
            COMMENTS.block(&table.about),
            "[]".repeat(shape.len()),
            upper_case(self.prefix, &table.name),
            indented(&strings(&table))
        )
    }

    fn lookup(&self, access: &str, lookup: &Lookup) -> String {
        let array = |name: &str| format!("long[] {name}");
        let (result, parameters) =
            self.signature(lookup, Target::Bits64.array(lookup.board.set_type()).and(Some(&array)));
        let head =
            format!("{access} static {result} {}({parameters})", self.function(&lookup.name));
        define(&lookup.about, &head, &self.body(lookup))
    }
}

impl Syntax for Java<'_> {
    fn function(&self, name: &str) -> String {
        camel_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(self.prefix, table), indices.join("]["))
    }

    fn type_name(&self, kind: Type) -> &'static str {
        match kind {
            Type::Index | Type::Signed => "int",
            Type::Word | Type::Set => "long",
            Type::Truth => "boolean",
        }
    }

    fn word(&self, bits: &[u64]) -> String {
        hex(bits) + "L"
    }

    /// `javac` warns of a cast that changes nothing.
    fn convert(&self, value: &Expression, to: Type, depth: usize) -> String {
        let operand = self.operand(value, None, depth);
        let is_int = matches!(value.kind, Type::Index | Type::Signed)
            || matches!(&value.node, Node::Entry(table, _) if table.number.bytes() <= 2);
        let to = self.type_name(to);
        if is_int == (to == "int") { operand } else { format!("({to}) {operand}") }
    }

    fn sign(&self, operator: Operator, kind: Type) -> &'static str {
        if operator == Operator::ShiftDown { ">>>" } else { operator.sign(kind) }
    }

    fn call(&self, function: &Function, arguments: &[String]) -> String {
        match function {
            Function::Lowest => format!("Long.numberOfTrailingZeros({})", arguments[0]),
            Function::Highest => format!("63 - Long.numberOfLeadingZeros({})", arguments[0]),
            _ => format!("{}({})", self.function(function.name()), arguments.join(", ")),
        }
    }
}
