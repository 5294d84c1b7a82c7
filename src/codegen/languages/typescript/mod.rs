//! A TypeScript module. Its numbers lose bits past 2⁵³ and `bigint` is slow, so all is 32-bit words.

mod words;

use super::expression::union;
use super::narrow::{flat_lines, split};
use super::{Declarations, camel_case, file, indented, upper_case};
use crate::codegen::Number;
use crate::codegen::comments::Comments;
use crate::codegen::lookup::{Helper, Lookup, Parameter};
use crate::codegen::section::{Described, Section};
use words::Word;

const COMMENTS: Comments = Comments { opener: "//", disarm };

/// What any file with lookups starts with.
const ARITHMETIC: &str = "// A set of squares as this many 32-bit words, the lowest first.
export function toWords(squares: bigint, count: number): Uint32Array {
    const words = new Uint32Array(count);
    for (let word = 0; word < count; word++) {
        words[word] = Number(BigInt.asUintN(32, squares >> BigInt(32 * word)));
    }
    return words;
}

// The set of squares that these words hold.
export function fromWords(words: Uint32Array): bigint {
    return words.reduceRight((squares, word) => (squares << BigInt(32)) | BigInt(word), BigInt(0));
}

// Bits 32 to 63 of the product of two 64-bit numbers.
export function productHigh(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
    // A double's product is off by far less than 2 ** 31, so the carry rounds to the exact one.
    const carry = ((aLow >>> 0) * (bLow >>> 0) - (Math.imul(aLow, bLow) >>> 0)) / 2 ** 32;
    return (((carry + 0.5) | 0) + Math.imul(aLow, bHigh) + Math.imul(aHigh, bLow)) | 0;
}
";

const EXTRACT: &str = "let packed = 0;
let bit = 1;
for (let mask = maskLow; mask !== 0; mask &= mask - 1, bit <<= 1) {
    if ((bitsLow & mask & -mask) !== 0) packed |= bit;
}
for (let mask = maskHigh; mask !== 0; mask &= mask - 1, bit <<= 1) {
    if ((bitsHigh & mask & -mask) !== 0) packed |= bit;
}
return packed;";

const LOWEST: &str = "if (wordLow !== 0) return first + 31 - Math.clz32(wordLow & -wordLow);
return wordHigh !== 0 ? first + 63 - Math.clz32(wordHigh & -wordHigh) : otherwise;";

const HIGHEST: &str = "if (wordHigh !== 0) return first + 63 - Math.clz32(wordHigh);
return wordLow !== 0 ? first + 31 - Math.clz32(wordLow) : otherwise;";

struct TypeScript<'a> {
    sections: &'a [Section<'a>],
    prefix: Option<&'a str>,
}

pub fn source(sections: &[Section]) -> String {
    let has_lookups = sections.iter().any(|section| !section.lookups.is_empty());
    file(sections, COMMENTS, if has_lookups { ARITHMETIC } else { "" }, &|section| {
        TypeScript { sections, prefix: section.part.prefix.as_deref() }.items(section)
    })
}

/// The compiler obeys comments such as `@ts-expect-error`.
fn disarm(line: String) -> String {
    line.replace("@ts-", "@ ts-")
}

fn define(name: &str, about: &str, parameters: &[String], result: &str, body: &str) -> String {
    let about = COMMENTS.block(about);
    let parameters = parameters.join(", ");
    format!("{about}export function {name}({parameters}): {result} {{\n{}}}\n", indented(body))
}

fn declared(lookup: &Lookup, set: &str) -> Vec<String> {
    let declare = |parameter| match parameter {
        Parameter::Index(name) => format!("{name}: number"),
        Parameter::Occupied => format!("occupied: {set}"),
    };
    lookup.parameters().map(declare).collect()
}

impl Declarations for TypeScript<'_> {
    fn table(&self, Described { table, about }: &Described) -> String {
        let shape: String =
            table.shape[..table.depth()].iter().map(|length| format!("[{length}]")).collect();
        let mut layout = format!("Flat, in the order {shape}.");
        let mut flat = (*table).clone();
        if table.number.bits() > 32 {
            let words = words::per_item(table, table.depth());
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

    fn helper(&self, helper: Helper) -> String {
        let (names, body) = match helper {
            Helper::Extract => (["bitsLow", "bitsHigh", "maskLow", "maskHigh"], EXTRACT),
            Helper::Lowest => (["wordLow", "wordHigh", "first", "otherwise"], LOWEST),
            Helper::Highest => (["wordLow", "wordHigh", "first", "otherwise"], HIGHEST),
        };
        let parameters = names.map(|name| format!("{name}: number"));
        define(&camel_case(self.prefix, helper.name()), helper.about(), &parameters, "number", body)
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let name = camel_case(self.prefix, &lookup.name);
        let words = 2 * lookup.sets.words();
        let argument = |parameter| match parameter {
            Parameter::Index(name) => name.into(),
            Parameter::Occupied => format!("toWords(occupied, {words})"),
        };
        let arguments = lookup.parameters().map(argument).collect::<Vec<String>>().join(", ");
        let plain = format!(
            "const attacks = new Uint32Array({words});\n{name}Into({arguments}, attacks);\nreturn fromWords(attacks);"
        );

        let mut fast = String::new();
        for step in &lookup.body.steps {
            fast +=
                &format!("const {} = {};\n", camel_case(None, &step.name), self.index(&step.value));
        }
        let set = |word: Word| {
            let terms: Vec<String> =
                lookup.body.terms.iter().map(|term| self.word(term, word)).collect();
            format!("attacks[{word}] = {};\n", union(&terms, "\n    | "))
        };
        fast += &match words {
            ..=4 => (0..words).map(|word| set(Word::At(word))).collect(),
            _ => format!(
                "for (let word = 0; word < {words}; word++) {{\n{}}}",
                indented(&set(Word::Each))
            ),
        };
        let fast_about = format!(
            "As `{name}`, and far faster: each set is {words} 32-bit words, the lowest first."
        );
        let fast_parameters =
            [declared(lookup, "Uint32Array"), vec!["attacks: Uint32Array".into()]].concat();
        [
            define(&name, &lookup.about, &declared(lookup, "bigint"), "bigint", &plain),
            define(&format!("{name}Into"), &fast_about, &fast_parameters, "void", &fast),
        ]
        .join("\n")
    }
}
