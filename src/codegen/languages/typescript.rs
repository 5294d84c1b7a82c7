//! A TypeScript module. Its numbers lose bits past 2⁵³ and `bigint` is slow, so all is 32-bit words.

use super::narrow::{flat_lines, split};
use super::syntax::{ANSWER, Syntax};
use super::{block_comment, file, indented};
use crate::codegen::Number;
use crate::codegen::comments::Comments;
use crate::codegen::lookup::lower::Target;
use crate::codegen::lookup::{Expression, Function, Lookup, Operator, Parameter, Range, Type};
use crate::codegen::names::{camel_case, upper_case};
use crate::codegen::section::{Described, Section};

const COMMENTS: Comments = Comments { opener: "//", disarm };

/// What any file with lookups has.
const CONVERSIONS: &str = "/** A set of squares as this many 32-bit words, the lowest first. */
export function toWords(squares: bigint, count: number): Uint32Array {
    const words = new Uint32Array(count);
    for (let word = 0; word < count; word++) {
        words[word] = Number(BigInt.asUintN(32, squares >> BigInt(32 * word)));
    }
    return words;
}

/** The set of squares that these words hold. */
export function fromWords(words: Uint32Array): bigint {
    return words.reduceRight((squares, word) => (squares << BigInt(32)) | BigInt(word), BigInt(0));
}
";

const PRODUCT_HIGH: &str =
    "// A double's product is off by far less than 2 ** 31, so the carry rounds to the exact one.
const carry = ((aLow >>> 0) * (bLow >>> 0) - (Math.imul(aLow, bLow) >>> 0)) / 2 ** 32;
return (((carry + 0.5) | 0) + Math.imul(aLow, bHigh) + Math.imul(aHigh, bLow)) | 0;";

const EXTRACT: &str = "let packed = 0;
let bit = 1;
for (let mask = maskLow; mask !== 0; mask &= mask - 1, bit <<= 1) {
    if ((bitsLow & mask & -mask) !== 0) packed |= bit;
}
for (let mask = maskHigh; mask !== 0; mask &= mask - 1, bit <<= 1) {
    if ((bitsHigh & mask & -mask) !== 0) packed |= bit;
}
return packed;";

struct TypeScript<'a> {
    prefix: Option<&'a str>,
}

pub fn source(sections: &[Section]) -> String {
    let has_lookups = sections.iter().any(|section| !section.lookups.is_empty());
    file(sections, COMMENTS, if has_lookups { CONVERSIONS } else { "" }, &|section| {
        let script = TypeScript { prefix: section.part.prefix.as_deref() };
        let functions = section.functions(Target::Bits32);
        let mut items =
            Vec::from_iter(functions.lookups.iter().map(|lookup| script.lookup(lookup)));
        for helper in &functions.helpers {
            let signature = script.declared(helper, "Uint32Array");
            items.push(define(
                &helper.about,
                "",
                &script.function(&helper.name),
                &signature,
                &script.body(helper),
            ));
        }
        items.extend(functions.built_in.iter().filter_map(|function| script.built_in(function)));
        items.extend(section.tables.iter().map(|table| script.table(table)));
        items
    })
}

/// The compiler obeys comments such as `@ts-expect-error`.
fn disarm(line: String) -> String {
    line.replace("@ts-", "@ ts-")
}

fn define(about: &str, export: &str, name: &str, signature: &str, body: &str) -> String {
    format!("{}{export}function {name}{signature} {{\n{}}}\n", block_comment(about), indented(body))
}

/// A typed array gives `undefined` for a bad index, which would read as an empty set.
fn check(lookup: &Lookup, Parameter { name, range, .. }: &Parameter) -> String {
    let board = &lookup.board;
    let (limit, fault) = match range {
        Range::Any => return String::new(),
        Range::Square => (board.span(), "is not on the board".into()),
        Range::Below(limit) => (*limit, format!("is not from 0 to {}", limit - 1)),
    };
    let mut is_bad = format!("{name} >>> 0 !== {name} || {name} >= {limit}");
    if *range == Range::Square && board.stride() > board.line_length() {
        is_bad += &format!(" || {name} % {} >= {}", board.stride(), board.line_length());
    }
    format!("if ({is_bad}) throw new RangeError(`{name} ${{{name}}} {fault}`);\n")
}

impl TypeScript<'_> {
    /// The parameters and the result, where a set is a `bigint` or else a `Uint32Array`.
    fn declared(&self, lookup: &Lookup, set: &str) -> String {
        let kind = |kind| if kind == Type::Set { set } else { self.type_name(kind) };
        let mut parameters = Vec::from_iter(
            lookup.parameters.iter().map(|one| format!("{}: {}", one.name, kind(one.kind))),
        );
        let is_written = lookup.result == Type::Set && set != "bigint";
        parameters.extend(is_written.then(|| format!("{ANSWER}: {set}")));
        format!(
            "({}): {}",
            parameters.join(", "),
            if is_written { "void" } else { kind(lookup.result) }
        )
    }

    /// A function on words, and one on `bigint` that calls it.
    fn lookup(&self, lookup: &Lookup) -> String {
        let (name, words) = (self.function(&lookup.name), 2 * lookup.board.set_type().words());
        let checks: String =
            lookup.parameters.iter().map(|parameter| check(lookup, parameter)).collect();
        let (signature, body) = (self.declared(lookup, "Uint32Array"), checks + &self.body(lookup));
        if !signature.contains("Uint32Array") {
            return define(&lookup.about, "export ", &name, &signature, &body);
        }
        let argument = |parameter: &Parameter| match parameter.kind {
            Type::Set => format!("toWords({}, {words})", parameter.name),
            _ => parameter.name.into(),
        };
        let mut arguments = Vec::from_iter(lookup.parameters.iter().map(argument));
        arguments.extend((lookup.result == Type::Set).then(|| ANSWER.into()));
        let fast = name.clone() + if lookup.result == Type::Set { "Into" } else { "InWords" };
        let call = format!("{fast}({})", arguments.join(", "));
        let wrapper = match lookup.result {
            Type::Set => format!(
                "const {ANSWER} = new Uint32Array({words});\n{call};\nreturn fromWords({ANSWER});"
            ),
            _ => format!("return {call};"),
        };
        let about = format!(
            "As `{name}`, and far faster: each set is {words} 32-bit words, the lowest first."
        );
        define(&lookup.about, "export ", &name, &self.declared(lookup, "bigint"), &wrapper)
            + "\n"
            + &define(&about, "export ", &fast, &signature, &body)
    }

    fn built_in(&self, function: &Function) -> Option<String> {
        let (names, body) = match function {
            Function::Extract => (["bitsLow", "bitsHigh", "maskLow", "maskHigh"], EXTRACT),
            Function::ProductHigh => (["aLow", "aHigh", "bLow", "bHigh"], PRODUCT_HIGH),
            _ => return None,
        };
        let signature = format!("({}: number): number", names.join(": number, "));
        Some(define(function.about(), "", &self.function(function.name()), &signature, body))
    }

    fn table(&self, Described { table, about }: &Described) -> String {
        let shape: String =
            table.shape[..table.depth()].iter().map(|length| format!("[{length}]")).collect();
        let mut layout = format!("Flat, in the order {shape}.");
        let mut flat = (*table).clone();
        if table.number.bits() > 32 {
            let words = table.size(table.depth()) * table.number.bits() / 32;
            layout += &format!(" Each item is {words} 32-bit words, the lowest first.");
            flat = split(flat, Number::U32);
        }
        let mut lines = String::new();
        for line in flat_lines(&flat, COMMENTS) {
            lines += &format!("{}{},{}\n", line.above, line.numbers.join(", "), line.label);
        }
        format!(
            "{}export const {} = new {}{}Array([\n{}]);\n",
            COMMENTS.block(format!("{about}\n\n{layout}").trim_start()),
            upper_case(self.prefix, &table.name),
            if flat.number.is_signed() { "Int" } else { "Uint" },
            flat.number.bits(),
            indented(&lines)
        )
    }
}

impl Syntax for TypeScript<'_> {
    fn function(&self, name: &str) -> String {
        camel_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        self.element(&upper_case(self.prefix, table), &indices[0])
    }

    fn type_name(&self, kind: Type) -> &'static str {
        if kind == Type::Truth { "boolean" } else { "number" }
    }

    fn element(&self, array: &str, at: &str) -> String {
        format!("{array}[{at}]!")
    }

    fn sign(&self, operator: Operator, kind: Type) -> &'static str {
        match operator {
            Operator::ShiftDown => ">>>",
            Operator::Equal => "===",
            Operator::Unequal => "!==",
            _ => operator.sign(kind),
        }
    }

    fn convert(&self, value: &Expression, _to: Type, depth: usize) -> String {
        self.operand(value, None, depth)
    }

    fn call(&self, function: &Function, arguments: &[String]) -> String {
        match (function, &arguments[0]) {
            (Function::Lowest, word) => format!("31 - Math.clz32({word} & -{word})"),
            (Function::Highest, word) => format!("31 - Math.clz32({word})"),
            _ => format!("{}({})", self.function(function.name()), arguments.join(", ")),
        }
    }

    fn declare(&self, name: &str, value: &Expression, is_assigned: bool) -> String {
        format!(
            "{} {name} = {};",
            if is_assigned { "let" } else { "const" },
            self.expression(value, 1)
        )
    }

    fn array(&self, name: &str, words: &[String]) -> String {
        format!("const {name} = Uint32Array.of({});", words.join(", "))
    }
}
