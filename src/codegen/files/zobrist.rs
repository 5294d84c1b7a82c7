//! Hash keys for both games, from fixed seeds.

use super::File;
use crate::codegen::{Number, Table, Windows};
use crate::geometry::indexing::{MAX_SIDE, STRIDE};
use crate::geometry::rays;

const PIECES: &str =
    "The key of each piece, indexed by colour (white 0, black 1), then by pawn, knight, bishop,
rook, queen, king, then by square from a1 = 0.";

const STATE: &str =
    "The keys of everything but the pieces, indexed by square from a1 = 0: a castling rook's key on
ranks 1 and 8, an en passant key on ranks 3 and 6, and the key for black to move on a4.";

const STONES: &str =
    "The key of each stone, indexed by player (X 0, O 1), then by `row * 32 + column`.
X's key at index 31, which is no point, stands for O to move.";

const PIECE_NAMES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

pub fn chess_file() -> File {
    let keys = keys(1, 13 * 64);
    let (state, pieces) = keys.split_at(64);
    let meaning = |square: usize| {
        let meaning = match square / 8 + 1 {
            1 | 8 => "castling rook",
            3 | 6 => "en passant",
            4 if square.is_multiple_of(8) => "black to move",
            _ => "unused",
        };
        format!("{}: {meaning}", rays::name(square))
    };
    let tables = vec![
        piece_table("piece-keys", PIECES, pieces),
        Table::new("state-keys", STATE, Number::U64, &[64], state).labelled(1, &meaning),
    ];
    let about = "Zobrist keys for chess positions. A hash is the XOR of its keys.";
    File::new("chess_keys.rs", about, tables)
}

/// A key for each colour, piece and square.
pub fn piece_table(name: &str, about: &str, keys: &[u64]) -> Table {
    let piece = |row: usize| format!("{} {}", ["white", "black"][row / 6], PIECE_NAMES[row % 6]);
    Table::new(name, about, Number::U64, &[2, 6, 64], keys)
        .headed(1, &piece)
        .labelled(1, &|index| rays::name(index % 64))
}

pub fn gomoku_file() -> File {
    let offsets = MAX_SIDE * STRIDE;
    let board = Windows::new(MAX_SIDE, MAX_SIDE).with_stride(STRIDE);
    let table = Table::new("stone-keys", STONES, Number::U64, &[2, offsets], &keys(5, 2 * offsets))
        .headed(0, &|stone| ["X", "O"][stone].into())
        .labelled(1, &|index| board.square_label(index % offsets));
    let about = "Zobrist keys for gomoku positions. A hash is the XOR of its keys.";
    File::new("gomoku_keys.rs", about, vec![table])
}

/// Distinct, non-zero numbers from the SplitMix64 sequence.
fn keys(seed: u64, count: usize) -> Vec<u64> {
    let key = |step: usize| {
        let state = seed.wrapping_add((step as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    };
    let keys: Vec<u64> = (1..=count).map(key).collect();
    for (index, key) in keys.iter().enumerate() {
        assert!(*key != 0 && !keys[..index].contains(key), "hash key {index} is zero or repeated");
    }
    keys
}
