//! Rust items, which need no `std`.

use super::expression::Syntax;
use super::{Declarations, about_words, file, indented, snake_case, upper_case};
use crate::codegen::board::SetType;
use crate::codegen::comments::{Comments, doc};
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::{Expression, Helper, Lookup, Parameter};
use crate::codegen::printer::{comment, line_break, print};
use crate::codegen::section::{Described, Part, Section};
use crate::codegen::{Table, Visibility};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

const STYLE: Style = Style::plain(Comments::RUST);
const NAMES_PER_LINE: usize = 8;

const EXTRACT: &str = r#"#[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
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
}"#;
const LOWEST: &str = "if word == 0 { otherwise } else { first + word.trailing_zeros() as u64 }";
const HIGHEST: &str = "if word == 0 { otherwise } else { first + word.ilog2() as u64 }";

/// Few programs use every table and lookup of a set.
const UNUSED: &str = "#[allow(dead_code)]\n";

struct Rust<'a> {
    part: &'a Part,
    /// The file in `OUT_DIR` that a build script is writing, beside which tables may lie as bytes.
    out_file: Option<&'a str>,
}

pub fn source(sections: &[Section], out_file: Option<&str>) -> String {
    file(sections, Comments::RUST, "", &|section| {
        [Rust { part: section.part, out_file }.items(section), section.part.rust.clone()].concat()
    })
}

/// The name in `OUT_DIR` of a table that is stored as bytes.
pub fn bytes_file(out_file: &str, part: &Part, table: &Table) -> String {
    format!("{}.{}.bin", out_file.trim_end_matches(".rs"), part.prefixed(&table.name))
}

fn array_type(table: &Table, depth: usize) -> TokenStream {
    let number = format_ident!("{}", table.number.to_string());
    let mut array_type = quote!(#number);
    for &length in table.shape[depth..].iter().rev() {
        let length = Literal::usize_unsuffixed(length);
        array_type = quote!([#array_type; #length]);
    }
    array_type
}

fn doc_block(text: &str, picture: &str) -> String {
    doc(text, picture).into_iter().map(|line| line + "\n").collect()
}

impl Rust<'_> {
    fn constant(&self, name: &str) -> Ident {
        format_ident!("{}", upper_case(self.part.prefix.as_deref(), name))
    }

    fn visibility(&self) -> &'static str {
        match self.part.visibility {
            Visibility::Public => "pub ",
            Visibility::Crate => "pub(crate) ",
            Visibility::Super => "pub(super) ",
            Visibility::Private => "",
        }
    }

    /// A constant for each outermost entry, and the array that lists them.
    fn named_entries(&self, table: &Table) -> (String, TokenStream) {
        let end = line_break();
        let entry_type = array_type(table, 1);
        let mut constants = TokenStream::new();
        let mut names = TokenStream::new();
        for (index, name) in table.notes.names.iter().enumerate() {
            let name = self.constant(name);
            let heading = table.notes.headings.get(1, index);
            let about = if heading.is_empty() { table.notes.labels.get(1, index) } else { heading };
            let about = doc(about, table.notes.pictures.get(1, index));
            let value = layout::item(table, STYLE, 1, index);
            constants.extend(about.iter().flat_map(|line| comment(line)));
            constants.extend(quote!(const #name: #entry_type = #value; #end #end));
            let ends_line = (index + 1) % NAMES_PER_LINE == 0 || index + 1 == table.shape[0];
            names.extend(if ends_line { quote!(#name, #end) } else { quote!(#name,) });
        }
        (print(constants), quote!([#names]))
    }

    fn define(&self, name: &str, about: &str, signature: &str, body: &str) -> String {
        // PEXT cannot be run at compile time.
        let mut helpers = self.part.lookups.iter().flat_map(|lookup| lookup.body.helpers());
        let constness = if helpers.any(|helper| helper == Helper::Extract) { "" } else { "const " };
        format!(
            "{}{UNUSED}#[inline]\n{}{constness}fn {}{signature} {{\n{}}}\n",
            doc_block(about, ""),
            self.visibility(),
            self.function(name),
            indented(body)
        )
    }
}

/// The rest of an item whose numbers are in a file.
fn included(array_type: &str, file: &str) -> String {
    format!(
        r#"&{array_type} = {{
    #[repr(C, align(64))]
    struct Aligned({array_type});
    const BYTES: &[u8; size_of::<{array_type}>()] = include_bytes!(concat!(env!("OUT_DIR"), "/", {file:?}));
    // SAFETY: any bytes are valid integers, and the compiler checks the size.
    #[allow(clippy::missing_transmute_annotations)]
    &Aligned(unsafe {{ core::mem::transmute(*BYTES) }}).0
}}"#
    )
}

impl Declarations for Rust<'_> {
    fn table(&self, described: &Described) -> String {
        let table = described.table;
        let unused = if self.part.lookups.is_empty() { "" } else { UNUSED };
        let storage = if self.part.constants || table.constant { "const" } else { "static" };
        let about = doc_block(&about_words(described), "");
        let start = format!("{about}{unused}{}{storage}", self.visibility());
        let name = self.constant(&table.name);
        let array_type = array_type(table, 0);
        if let Some(out_file) = self.out_file.filter(|_| table.in_bytes) {
            let rest = included(&print(array_type), &bytes_file(out_file, self.part, table));
            return format!("{start} {name}: {rest};\n");
        }
        let (constants, array) = match table.notes.names[..] {
            [] => (String::new(), layout::array(table, STYLE)),
            _ => self.named_entries(table),
        };
        let mut item = quote!(#name: #array_type =);
        // Interpolating the array would copy it.
        item.extend([array]);
        format!("{constants}{start} {};\n", print(item))
    }

    fn helper(&self, helper: Helper) -> String {
        let body = match helper {
            Helper::Extract => EXTRACT,
            Helper::Lowest => LOWEST,
            Helper::Highest => HIGHEST,
        };
        let signature = format!("({}: u64) -> u64", helper.parameters().join(": u64, "));
        self.define(helper.name(), helper.about(), &signature, body)
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let set = lookup.sets;
        let declare = |parameter| match parameter {
            Parameter::Index(name) => format!("{name}: usize"),
            Parameter::Occupied => format!("occupied: {set}"),
        };
        let parameters: Vec<String> = lookup.parameters().map(declare).collect();
        let step = |name, value| format!("let {name} = {value};");
        let text = if let SetType::Words(words) = set {
            let body = lookup.body.in_words();
            let turn = indented(&format!(
                "attacks[word] = {};\nword += 1;",
                self.result(&body.word(&Expression::WORD))
            ));
            let start = format!("let mut attacks = [0; {words}];\nlet mut word = 0;");
            format!(
                "{}{start}\nwhile word < {words} {{\n{turn}}}\nattacks",
                self.steps(&body, &step)
            )
        } else {
            self.steps(&lookup.whole_body, &step) + &self.result(&lookup.whole_body.terms)
        };
        let signature = format!("({}) -> {set}", parameters.join(", "));
        self.define(&lookup.name, &lookup.about, &signature, &text)
    }
}

impl Syntax for Rust<'_> {
    fn function(&self, name: &str) -> String {
        snake_case(self.part.prefix.as_deref(), name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", self.constant(table), indices.join("]["))
    }

    fn index(&self, value: String) -> String {
        format!("{value} as usize")
    }

    fn product(&self, left: &str, right: &str) -> String {
        format!("{left}.wrapping_mul({right})")
    }

    fn difference(&self, left: &str, right: &str) -> String {
        format!("{left}.wrapping_sub({right})")
    }

    fn joined(&self, low: &str, high: &str) -> String {
        format!("({low} as u128 | (({high} as u128) << 64))")
    }

    fn low_word(&self, value: &str) -> String {
        format!("{value} as u64")
    }
}
