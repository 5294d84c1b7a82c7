//! A piece's attacks, with the lookups that give them.

use rookfive::chess::{self, Bitboard, Color, Piece, Square};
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

/// One table that a lookup reads.
struct Term {
    table: &'static str,
    /// The entry on an empty board.
    start: usize,
    /// The entries from one slot to the next.
    stride: usize,
    /// The squares that the lookup gives on an empty board.
    reach: u64,
    /// How the blockers, their product and the slot are worked out, if anything blocks.
    code: &'static [&'static str],
    /// Each square that matters, with what it adds to the blockers and to the product.
    blockers: &'static [(usize, u64, u64)],
}

/// For each piece, colour and square.
static TERMS: [&[Term]; 6 * 2 * 64] = include!(concat!(env!("OUT_DIR"), "/terms.rs"));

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
    stride: usize,
    attacks: Bits,
    /// The blockers, their product and its slot, unless nothing blocks the piece.
    steps: Vec<Step>,
}

#[derive(Serialize, Tsify)]
pub struct Step {
    code: &'static str,
    value: Bits,
}

#[wasm_bindgen]
pub fn attacks(question: Ts<Question>) -> Result<Ts<Answer>, JsError> {
    let Question { piece, color, square, blockers } = question.to_rust()?;
    let occupied: Bitboard = blockers.into_iter().collect();
    let terms = TERMS[(piece as usize * 2 + color as usize) * 64 + square.index()];
    let attacked = match piece {
        Piece::Pawn => chess::attacks::pawn(square, color),
        Piece::Knight => chess::attacks::knight(square),
        Piece::Bishop => chess::attacks::bishop(square, occupied),
        Piece::Rook => chess::attacks::rook(square, occupied),
        Piece::Queen => chess::attacks::queen(square, occupied),
        Piece::King => chess::attacks::king(square),
    };
    let counted = terms.iter().flat_map(|term| term.blockers);
    let mask = counted.fold(0, |mask, blocker| mask | 1 << blocker.0) & !square.bitboard().0;
    let answer = Answer {
        occupied: occupied.into(),
        mask: Bitboard(mask).into(),
        attacks: attacked.into(),
        rook_mask: chess::attacks::rook_mask(square).into(),
        lookups: terms.iter().map(|term| term.read(occupied, attacked)).collect(),
    };
    Ok(answer.into_ts()?)
}

impl From<Bitboard> for Bits {
    fn from(bits: Bitboard) -> Self {
        Self { hex: bits, squares: bits.into_iter().collect() }
    }
}

impl Term {
    fn read(&self, occupied: Bitboard, attacked: Bitboard) -> Lookup {
        let present = || self.blockers.iter().filter(|blocker| occupied.0 >> blocker.0 & 1 == 1);
        let product = present().map(|blocker| blocker.2).fold(0, u64::wrapping_add);
        let shift =
            self.code.last().and_then(|code| code.split_once(">> ")?.1.get(..2)?.parse().ok());
        let slot = shift.map_or(0, |shift: u32| product >> shift);
        let entry = self.start + self.stride * slot as usize;
        let steps = self.code.iter().zip([present().map(|blocker| blocker.1).sum(), product, slot]);
        let steps =
            steps.map(|(code, value)| Step { code, value: Bitboard(value).into() }).collect();
        Lookup {
            table: self.table,
            entry,
            stride: self.stride,
            attacks: Bitboard(attacked.0 & self.reach).into(),
            steps,
        }
    }
}
