//! A piece's attacks, with the lookups that give them.

use rookfive::chess::{self, Bitboard, Color, Piece, Square};
use rookfive::codegen::{self, Module, Sliders, Trace, TracedStep, TracedTerm};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Square = string;
export type Bitboard = string;
export type Color = "white" | "black";
export type Piece = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
"#;

thread_local! {
    static CHESS: Module = codegen::attacks(Sliders::Packed);
}

#[derive(Deserialize, Tsify)]
pub struct Question {
    piece: Piece,
    color: Color,
    square: Square,
    blockers: Vec<Square>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    occupied: Bits,
    /// The squares on which a blocker counts.
    mask: Bits,
    attacks: Bits,
    rook_mask: Bits,
    lookups: Vec<Lookup>,
}

#[derive(Serialize, Tsify)]
pub struct Bits {
    hex: Bitboard,
    squares: Vec<Square>,
}

#[derive(Serialize, Tsify)]
pub struct Lookup {
    table: String,
    entry: usize,
    attacks: Bits,
    /// The blockers, their product and its slot, unless nothing blocks the piece.
    steps: Vec<Step>,
}

#[derive(Serialize, Tsify)]
pub struct Step {
    name: String,
    code: String,
    value: Bits,
}

#[wasm_bindgen]
pub fn attacks(question: Ts<Question>) -> Result<Ts<Answer>, JsError> {
    let Question { piece, color, square, blockers } = question.to_rust()?;
    let name = format!("{piece:?}-attacks").to_lowercase();
    let lookups = |blockers: &[Square]| {
        let blockers = Vec::from_iter(blockers.iter().map(|blocker| blocker.index()));
        let trace = CHESS.with(|chess| chess.trace_as(color as usize, &name, square.index(), &blockers));
        let Some(Trace { steps, terms, .. }) = trace else { return Vec::new() };
        Vec::from_iter(terms.into_iter().filter_map(|term| Lookup::new(term, &steps)))
    };
    let attacked = |blockers: &[Square]| {
        Bitboard::from_iter(lookups(blockers).into_iter().flat_map(|lookup| lookup.attacks.squares))
    };
    let unblocked = attacked(&[]);
    let mask = unblocked.into_iter().filter(|&blocker| attacked(&[blocker]) != unblocked);
    let answer = Answer {
        occupied: Bitboard::from_iter(blockers.iter().copied()).into(),
        mask: Bitboard::from_iter(mask).into(),
        attacks: attacked(&blockers).into(),
        rook_mask: chess::attacks::rook_mask(square).into(),
        lookups: lookups(&blockers),
    };
    Ok(answer.into_ts()?)
}

impl From<Bitboard> for Bits {
    fn from(bits: Bitboard) -> Self {
        Self { hex: bits, squares: bits.into_iter().collect() }
    }
}

impl Lookup {
    fn new(term: TracedTerm, steps: &[TracedStep]) -> Option<Self> {
        let (table, entry) = term.entry?;
        let step = |step: &TracedStep| {
            let name = step.name.strip_prefix(&term.name)?.trim_start_matches('_').into();
            let code = step.code.replace(&format!("{}_", term.name), "");
            Some(Step { name, code, value: Bitboard(step.value).into() })
        };
        let attacks = Bitboard(term.squares.iter().map(|square| 1 << square).sum()).into();
        Some(Self { table, entry, attacks, steps: steps.iter().filter_map(step).collect() })
    }
}
