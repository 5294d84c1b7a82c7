//! Traces the chess lookups once, so that the page's first view need not load the generator.
//!
//! A lookup masks and multiplies, so the numbers for several blockers are the sums of those for each alone.

use rookfive::codegen::{self, Module, Sliders, Trace, TracedTerm};
use std::{env, error::Error, fs, path::Path};

const PIECES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

/// The code and the value of each step that leads to a term.
fn steps(trace: &Trace, term: &TracedTerm) -> Vec<(String, u64)> {
    let own = format!("{}_", term.name);
    let steps = trace.steps.iter().filter(|step| step.name.starts_with(&own));
    steps.map(|step| (step.code.replace(&own, ""), step.value)).collect()
}

fn terms(chess: &Module, piece: &str, colour: usize, square: usize) -> Option<String> {
    let trace =
        |blockers: &[usize]| chess.trace(&format!("{piece}-attacks"), colour, square, blockers);
    let (empty, alone) = (trace(&[])?, (0..64).map(|blocker| trace(&[blocker])));
    let alone = alone.collect::<Option<Vec<Trace>>>()?;
    let mut terms = String::new();
    for term in &empty.terms {
        let (table, start) = term.entry.as_ref()?;
        let code = Vec::from_iter(steps(&empty, term).into_iter().map(|step| step.0));
        let blocker = |(at, trace)| match steps(trace, term)[..] {
            [(_, masked @ 1..), (_, product), _] => Some((at, masked, product)),
            _ => None,
        };
        let blockers = Vec::from_iter(alone.iter().enumerate().filter_map(blocker));
        // A table of bytes has the slot as its first index.
        let stride = if term.code.contains("slot][") { 8 } else { 1 };
        let reach: u64 = term.squares.iter().map(|square| 1 << square).sum();
        terms += &format!(
            "Term {{ table: {table:?}, start: {start}, stride: {stride}, reach: {reach}, code: &{code:?}, blockers: &{blockers:?} }},"
        );
    }
    Some(format!("&[{terms}],\n"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let chess = codegen::attacks(Sliders::Packed);
    let mut source = String::new();
    for index in 0..PIECES.len() * 2 * 64 {
        source +=
            &terms(&chess, PIECES[index / 128], index / 64 % 2, index % 64).ok_or("no trace")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("terms.rs"), format!("[{source}]"))?)
}
