//! One header for C and C++.

use super::narrow::in_halves;
use super::syntax::{ANSWER, Syntax};
use super::{DEFAULT_PREFIX, block_comment, file, hex, indented};
use crate::codegen::comments::Comments;
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::lower::Target;
use crate::codegen::lookup::{Function, Lookup, Type};
use crate::codegen::names::{snake_case, upper_case};
use crate::codegen::printer::print;
use crate::codegen::section::{Described, Section};
use crate::codegen::{Number, Table};
use proc_macro2::Delimiter;

const COMMENTS: Comments = Comments { opener: "//", disarm };
const STYLE: Style = Style { brackets: Delimiter::Brace, number, ..Style::plain(COMMENTS) };

const HAS_PEXT: &str =
    "#if defined(__BMI2__) && defined(__x86_64__) || defined(_M_X64) && defined(__AVX2__)";

const EXTRACT: &str = "    return (int) _pext_u64(bits, mask);
#else
    int packed = 0;
    for (int bit = 1; mask != 0; bit <<= 1) {
        if (bits & mask & ~(mask - 1)) packed |= bit;
        mask &= mask - 1;
    }
    return packed;
#endif
";

const LOWEST: &str = "#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    int place = 0;
    for (; word != 0 && (word & 1) == 0; word >>= 1) place++;
    return place;
#endif
";

const HIGHEST: &str = "#ifdef __GNUC__
    return 63 - __builtin_clzll(word);
#else
    int place = 0;
    for (; word > 1; word >>= 1) place++;
    return place;
#endif
";

struct C<'a> {
    prefix: Option<&'a str>,
}

pub fn source(sections: &[Section]) -> String {
    file(sections, COMMENTS, "#include <stdbool.h>\n#include <stdint.h>\n", &|section| {
        let c = C { prefix: section.part.prefix.as_deref().or(Some(DEFAULT_PREFIX)) };
        let functions = section.functions(Target::Bits64);
        // A function can be defined only after the tables that it reads, so the file starts with declarations.
        let declare =
            |lookup: &Lookup| format!("{}{};\n", block_comment(&lookup.about), c.head(lookup));
        let mut items = Vec::from_iter(functions.lookups.iter().map(declare));
        items.extend(section.tables.iter().map(|table| c.table(table)));
        items.extend(functions.built_in.iter().map(|function| c.built_in(function)));
        items.extend(
            functions.helpers.iter().chain(&functions.lookups).map(|lookup| c.lookup(lookup)),
        );
        items
    })
}

/// A backslash at the end of a comment would swallow the next line, and so would its trigraph.
fn disarm(line: String) -> String {
    if line.ends_with('\\') || line.ends_with("??/") { line + " //" } else { line }
}

fn number(table: &Table, value: u128) -> String {
    let digits = layout::plain_number(table, value);
    match table.number {
        // A literal has no sign, and this one's digits alone would overflow.
        Number::I64 if value as i64 == i64::MIN => "INT64_MIN".into(),
        Number::I64 => digits + "LL",
        Number::U64 => digits + "ULL",
        _ => digits,
    }
}

/// FNV-1a, and never zero.
fn fingerprint(numbers: impl Iterator<Item = u128>) -> u32 {
    let bytes = numbers.flat_map(u128::to_le_bytes);
    bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)) | 1
}

impl C<'_> {
    /// Each item has a guard of its own, so that two headers may hold the same one. The guard's value
    /// tells two different items of one name apart, which must not pass in silence.
    fn guarded(&self, name: &str, fingerprint: u32, text: &str) -> String {
        let guard = upper_case(self.prefix, name) + "_H";
        format!(
            "#ifndef {guard}\n#define {guard} {fingerprint:#x}\n{text}\
             #elif {guard} + 0 != 0 && {guard} + 0 != {fingerprint:#x}\n\
             #error \"another header has a different {name}: give one of them a prefix\"\n#endif\n"
        )
    }

    fn head(&self, lookup: &Lookup) -> String {
        let words = Target::Bits64.array(lookup.board.set_type());
        let array = |name: &str| {
            format!(
                "{}uint64_t {name}[{}]",
                if name == ANSWER { "" } else { "const " },
                words.unwrap_or(1)
            )
        };
        let (result, parameters) = self.signature(lookup, words.and(Some(&array)));
        let parameters = if parameters.is_empty() { "void" } else { &parameters };
        format!("static inline {result} {}({parameters})", self.function(&lookup.name))
    }

    fn table(&self, described: &Described) -> String {
        let table = in_halves(described);
        let sign = if table.number.is_signed() { "" } else { "u" };
        let lengths: String = table.shape.iter().map(|length| format!("[{length}]")).collect();
        let text = format!(
            "{}static const {sign}int{}_t {}{lengths} = {};\n",
            COMMENTS.block(&table.about),
            table.number.bits(),
            upper_case(self.prefix, &table.name),
            print(layout::array(&table, STYLE))
        );
        let form = table.shape.iter().copied().chain([table.number.bits()]);
        let numbers = form.map(|length| length as u128).chain(table.values.iter().copied());
        self.guarded(&table.name, fingerprint(numbers), &text)
    }

    fn built_in(&self, function: &Function) -> String {
        let (include, parameters, body) = match function {
            Function::Lowest => (String::new(), "uint64_t word", LOWEST.into()),
            Function::Highest => (String::new(), "uint64_t word", HIGHEST.into()),
            _ => (
                format!("{HAS_PEXT}\n#include <immintrin.h>\n#endif\n\n"),
                "uint64_t bits, uint64_t mask",
                format!("{HAS_PEXT}\n{EXTRACT}"),
            ),
        };
        let (about, name) = (block_comment(function.about()), self.function(function.name()));
        let text = format!("{include}{about}static inline int {name}({parameters}) {{\n{body}}}\n");
        self.guarded(&format!("{}-function", function.name()), 1, &text)
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let unused = lookup.parameters.iter().filter(|parameter| !lookup.reads(parameter.name));
        let body =
            unused.map(|parameter| format!("(void) {};\n", parameter.name)).collect::<String>()
                + &self.body(lookup);
        let text = format!("{} {{\n{}}}\n", self.head(lookup), indented(&body));
        self.guarded(
            &format!("{}-function", lookup.name),
            fingerprint(text.bytes().map(u128::from)),
            &text,
        )
    }
}

impl Syntax for C<'_> {
    fn type_name(&self, kind: Type) -> &'static str {
        match kind {
            Type::Index | Type::Signed => "int",
            Type::Word | Type::Set => "uint64_t",
            Type::Truth => "bool",
        }
    }

    fn local(&self, name: &str) -> String {
        snake_case(None, name)
    }

    fn word(&self, bits: &[u64]) -> String {
        hex(bits) + "ULL"
    }

    fn array(&self, name: &str, words: &[String]) -> String {
        format!("const uint64_t {name}[] = {{{}}};", words.join(", "))
    }

    fn function(&self, name: &str) -> String {
        snake_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(self.prefix, table), indices.join("]["))
    }
}
