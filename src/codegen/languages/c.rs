//! One header for C and C++.

use super::c_family::{CFamily, Function};
use super::expression::Syntax;
use super::narrow::in_halves;
use super::{DEFAULT_PREFIX, Declarations, file, indented, snake_case, upper_case};
use crate::codegen::comments::Comments;
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::{Helper, Lookup};
use crate::codegen::printer::print;
use crate::codegen::section::{Described, Section};
use crate::codegen::{Number, Table};
use proc_macro2::Delimiter;

const COMMENTS: Comments = Comments { opener: "//", disarm };
const STYLE: Style = Style { brackets: Delimiter::Brace, number, ..Style::plain(COMMENTS) };

const HAS_PEXT: &str =
    "#if defined(__BMI2__) && defined(__x86_64__) || defined(_M_X64) && defined(__AVX2__)";

const EXTRACT: &str = "    return _pext_u64(bits, mask);
#else
    uint64_t packed = 0;
    for (uint64_t bit = 1; mask != 0; bit <<= 1) {
        if (bits & mask & ~(mask - 1)) packed |= bit;
        mask &= mask - 1;
    }
    return packed;
#endif
";

const LOWEST: &str = "    if (word == 0) return otherwise;
#ifdef __GNUC__
    return first + (uint64_t) __builtin_ctzll(word);
#else
    for (; (word & 1) == 0; word >>= 1) first++;
    return first;
#endif
";

const HIGHEST: &str = "    if (word == 0) return otherwise;
#ifdef __GNUC__
    return first + 63 - (uint64_t) __builtin_clzll(word);
#else
    for (; word > 1; word >>= 1) first++;
    return first;
#endif
";

struct C<'a> {
    prefix: Option<&'a str>,
}

pub fn source(sections: &[Section]) -> String {
    file(sections, COMMENTS, "#include <stdint.h>\n", &|section| {
        C { prefix: section.part.prefix.as_deref().or(Some(DEFAULT_PREFIX)) }.items(section)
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

    fn define(
        &self,
        name: &str,
        about: &str,
        result: &str,
        parameters: &str,
        body: &str,
    ) -> String {
        let about = COMMENTS.block(about);
        format!(
            "{about}static inline {result} {}({parameters}) {{\n{body}}}\n",
            self.function(name)
        )
    }
}

impl Declarations for C<'_> {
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

    fn helper(&self, helper: Helper) -> String {
        let (include, body) = match helper {
            Helper::Extract => (
                format!("{HAS_PEXT}\n#include <immintrin.h>\n#endif\n\n"),
                format!("{HAS_PEXT}\n{EXTRACT}"),
            ),
            Helper::Lowest => (String::new(), LOWEST.into()),
            Helper::Highest => (String::new(), HIGHEST.into()),
        };
        let parameters = Self::helper_parameters(helper);
        let text = self.define(helper.name(), helper.about(), Self::WORD, &parameters, &body);
        self.guarded(&format!("{}-function", helper.name()), 1, &(include + &text))
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let Function { result, parameters, body } = self.lookup_function(lookup);
        let text = self.define(&lookup.name, &lookup.about, result, &parameters, &indented(&body));
        let meaning = fingerprint(lookup.about.bytes().map(u128::from));
        self.guarded(&format!("{}-function", lookup.name), meaning, &text)
    }
}

impl CFamily for C<'_> {
    const WORD: &'static str = "uint64_t";

    fn arrays(words: usize) -> [String; 2] {
        [format!("const uint64_t occupied[{words}]"), format!("uint64_t attacks[{words}]")]
    }
}

impl Syntax for C<'_> {
    fn function(&self, name: &str) -> String {
        snake_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(self.prefix, table), indices.join("]["))
    }
}
