//! The attack lookups, step by step, for those who explain them.

use crate::chess::{Bitboard, Color, Piece, Square, attacks};
use crate::generated::bishop_slots::{BISHOP_SLOT_KEYS, BISHOP_SLOTS};
use crate::generated::rook_lines::{ROOK_LINE_MASKS, ROOK_LINE_MULTIPLIERS, ROOK_LINES};
use crate::geometry::indexing::{FILE_GATHER, PACKED_SLOTS, line_slot, packed_slot};

/// The slots of one rook line.
const LINE_SLOTS: usize = 64;

/// One reading of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lookup {
    /// The table's name.
    pub table: &'static str,
    /// The index among the table's [`values`](super::Table::values).
    pub entry: usize,
    /// The number found there.
    pub attacks: Bitboard,
    /// How a slider's blockers chose the entry.
    pub slot: Option<Slot>,
}

/// The entry is `start + index`, where `index` is `(blockers >> moved) * multiplier >> shift`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slot {
    /// The squares on which a blocker counts.
    pub mask: Bitboard,
    /// The occupied squares of the mask.
    pub blockers: Bitboard,
    /// The bits by which they are moved down first, which brings a rook's file to the a-file.
    pub moved: u32,
    /// What gathers them in the top bits of a product that wraps at 64 bits.
    pub multiplier: u64,
    /// The product's bits that are dropped.
    pub shift: u32,
    /// The bits that are left.
    pub index: usize,
    /// The first entry of this square and line.
    pub start: usize,
}

impl Slot {
    /// The blockers as they are multiplied.
    pub fn key(&self) -> u64 {
        self.blockers.0 >> self.moved
    }

    /// The key times the multiplier.
    pub fn product(&self) -> u64 {
        self.key().wrapping_mul(self.multiplier)
    }
}

/// The lookups whose union is a piece's [`attacks`]: a rook's rank, its file, and then a bishop's diagonals.
///
/// ```
/// use rookfive::chess::{Color, Piece, Square, attacks};
///
/// let occupied = Square::F6.bitboard();
/// let lookup = rookfive::tables::trace(Piece::Bishop, Color::White, Square::D4, occupied).next().unwrap();
/// assert_eq!((lookup.table, lookup.attacks), ("bishop-slots", attacks::bishop(Square::D4, occupied)));
/// ```
pub fn trace(
    piece: Piece,
    color: Color,
    square: Square,
    occupied: Bitboard,
) -> impl Iterator<Item = Lookup> {
    let direct = |table, entry, attacks| Some(Lookup { table, entry, attacks, slot: None });
    let at = square.index();
    let leap = match piece {
        Piece::Pawn => {
            direct("pawn-attacks", 2 * at + color as usize, attacks::pawn(square, color))
        }
        Piece::Knight => direct("knight-attacks", at, attacks::knight(square)),
        Piece::King => direct("king-attacks", at, attacks::king(square)),
        Piece::Bishop | Piece::Rook | Piece::Queen => None,
    };
    let is_straight = matches!(piece, Piece::Rook | Piece::Queen);
    let is_diagonal = matches!(piece, Piece::Bishop | Piece::Queen);
    let lookups = [
        leap,
        is_straight.then(|| rook_line(square, occupied, 0, 0, ROOK_LINE_MULTIPLIERS[0][at])),
        is_straight.then(|| rook_line(square, occupied, 1, square.file() as u32, FILE_GATHER)),
        is_diagonal.then(|| diagonals(square, occupied)),
    ];
    lookups.into_iter().flatten()
}

fn rook_line(
    square: Square,
    occupied: Bitboard,
    line: usize,
    moved: u32,
    multiplier: u64,
) -> Lookup {
    let mask = Bitboard(ROOK_LINE_MASKS[line][square.index()]);
    let blockers = occupied & mask;
    let index = line_slot(blockers.0 >> moved, multiplier);
    let start = (2 * square.index() + line) * LINE_SLOTS;
    let shift = u64::BITS - LINE_SLOTS.ilog2();
    Lookup {
        table: "rook-lines",
        entry: start + index,
        attacks: Bitboard(ROOK_LINES[square.index()][line][index]),
        slot: Some(Slot { mask, blockers, moved, multiplier, shift, index, start }),
    }
}

fn diagonals(square: Square, occupied: Bitboard) -> Lookup {
    let [mask, multiplier, start] = BISHOP_SLOT_KEYS.each_ref().map(|keys| keys[square.index()]);
    let mask = Bitboard(mask);
    let blockers = occupied & mask;
    let index = packed_slot(blockers.0, multiplier);
    let start = start as usize;
    let shift = u64::BITS - PACKED_SLOTS.ilog2();
    Lookup {
        table: "bishop-slots",
        entry: start + index,
        attacks: Bitboard(BISHOP_SLOTS[start + index]),
        slot: Some(Slot { mask, blockers, moved: 0, multiplier, shift, index, start }),
    }
}
