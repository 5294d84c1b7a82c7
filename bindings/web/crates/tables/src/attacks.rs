//! A piece's attacks, with the lookups that give them.

use rookfive::chess::{self, Bitboard, Color, Piece, Square};
use rookfive::tables;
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
    table: &'static str,
    entry: usize,
    attacks: Bits,
    slot: Option<Slot>,
}

#[derive(Serialize, Tsify)]
pub struct Slot {
    mask: Bits,
    blockers: Bits,
    moved: u32,
    key: Bits,
    multiplier: Bits,
    product: Bits,
    shift: u32,
    index: usize,
    start: usize,
}

#[wasm_bindgen]
pub fn attacks(question: Ts<Question>) -> Result<Ts<Answer>, JsError> {
    let Question { piece, color, square, blockers } = question.to_rust()?;
    let occupied: Bitboard = blockers.into_iter().collect();
    let lookups = || tables::trace(piece, color, square, occupied);
    let answer = Answer {
        occupied: occupied.into(),
        mask: lookups().flat_map(|lookup| lookup.slot).flat_map(|slot| slot.mask).collect(),
        attacks: lookups().flat_map(|lookup| lookup.attacks).collect(),
        rook_mask: chess::attacks::rook_mask(square).into(),
        lookups: lookups().map(Lookup::from).collect(),
    };
    Ok(answer.into_ts()?)
}

impl From<Bitboard> for Bits {
    fn from(bits: Bitboard) -> Self {
        Self { hex: bits, squares: bits.into_iter().collect() }
    }
}

impl FromIterator<Square> for Bits {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Bitboard::from_iter(squares).into()
    }
}

impl From<tables::Lookup> for Lookup {
    fn from(lookup: tables::Lookup) -> Self {
        Self {
            table: lookup.table,
            entry: lookup.entry,
            attacks: lookup.attacks.into(),
            slot: lookup.slot.map(Slot::from),
        }
    }
}

impl From<tables::Slot> for Slot {
    fn from(slot: tables::Slot) -> Self {
        Self {
            mask: slot.mask.into(),
            blockers: slot.blockers.into(),
            moved: slot.moved,
            key: Bitboard(slot.key()).into(),
            multiplier: Bitboard(slot.multiplier).into(),
            product: Bitboard(slot.product()).into(),
            shift: slot.shift,
            index: slot.index,
            start: slot.start,
        }
    }
}
