//! Prints tables of every type, at their limits and under comments that try to become code.
//!
//! `scripts/exports/check.py` compiles them. The arguments are a language, as for `--lang`, and perhaps `--package NAME`.

use rookfive::codegen::{Board, Error, Language, Module, Number, Table};

const TEXTS: [&str; 16] = [
    "Move encoding: base64 */ int broken; /*",
    "one\nbroken line\r\nand\rmore\u{85}of\u{2028}them\u{2029}here\u{c}too",
    "a trailing backslash \\",
    "a trigraph ??/",
    r"\u000a broken \\u000a C:\users \u",
    "```\nbroken\n```\n    indented",
    "\"quoted\" '''\"\"\" $ @ # [link] <b>",
    "+build ignore",
    "@ts-expect-error",
    "type: broken",
    "nul \0, mark \u{feff}, reversed \u{202e}, escape \u{1b}",
    "五目並べ, é, e\u{301}, ไม้ and 🀄",
    "\\\\",
    "\\ ",
    "/ ! doc",
    "",
];

fn tables() -> Result<Module, Error> {
    let text = |index: usize| String::from(TEXTS[index % TEXTS.len()]);
    let signed = [Number::I8, Number::I16, Number::I32, Number::I64, Number::I128];
    let unsigned = [Number::U8, Number::U16, Number::U32, Number::U64, Number::U128];
    let mut tables = Vec::new();
    for (signed, unsigned) in signed.into_iter().zip(unsigned) {
        let unused = 128 - 8 * signed.bytes();
        let low = |[a, b]: [usize; 2]| [i128::MIN >> unused, -1, i128::MAX >> unused][(a + b) % 3];
        tables.push(Table::from_fn(&format!("of-{signed}"), signed, [16, 3], low)?);
        let high = |[a, b]: [usize; 2]| u128::MAX >> unused >> ((a + b) % 7);
        tables.push(Table::from_fn(&format!("of-{unsigned}"), unsigned, [16, 21], high)?);
    }
    for board in [Board::new(9, 9)?, Board::new(12, 12)?] {
        let sets = board.sets(&format!("sets-{}", board.span()), [16, 2], |[a, b]| [a, 80 - b])?;
        tables.push(sets.with_pictures(&board, |[a]| Some((a, ['\\', '\n', '王'][a % 3]))));
    }
    let mut module = Module::new().with_header(&TEXTS.join("\n"));
    for (index, table) in tables.into_iter().enumerate() {
        let table = table.with_about(&text(index)).with_headings(|[a]| text(a + 1));
        module = module.with(table.with_line_labels(2, |[a, b]| text(a + b)))?;
    }
    let named =
        Table::from_fn("named", Number::U8, [16, 2], |[a, b]| a + b)?.with_about(&TEXTS.join("\n"));
    let named = named.with_labels(|[a]| text(a)).with_entry_names(|[a]| format!("entry-{a}"))?;
    module.with(named)?.with_prefix("awkward")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let language = match std::env::args().nth(1).as_deref() {
        Some("c") => Language::C,
        Some("csharp") => Language::CSharp,
        Some("python") => Language::Python,
        Some("json") => Language::Json,
        Some("rust") => Language::Rust,
        Some("typescript") => Language::TypeScript,
        Some("go") => Language::Go,
        Some("java") => Language::Java,
        _ => return Err("give a language, such as c".into()),
    };
    let module = match std::env::args().nth(3) {
        Some(package) => tables()?.with_package(&package)?,
        None => tables()?,
    };
    print!("{}", module.source(language));
    Ok(())
}
