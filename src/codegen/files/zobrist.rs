//! Hash keys for every game, from fixed seeds.

use super::File;
use super::file::table;
use super::windows;
use crate::codegen::{Board, Number, Table};
use crate::geometry::indexing::{MAX_SIDE, STRIDE};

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
    let meaning = |[square]: [usize; 1]| {
        let meaning = match square / 8 + 1 {
            1 | 8 => "castling rook",
            3 | 6 => "en passant",
            4 if square.is_multiple_of(8) => "black to move",
            _ => "unused",
        };
        format!("{}: {meaning}", Board::CHESS.name(square))
    };
    let tables = vec![
        piece_table("piece-keys", PIECES, pieces),
        table("state-keys", STATE, Number::U64, &[64], state).with_labels(meaning),
    ];
    let about = "Zobrist keys for chess positions. A hash is the XOR of its keys.";
    File::new("chess_keys.rs", about, tables)
}

/// A key for each colour, piece and square.
pub fn piece_table(name: &str, about: &str, keys: &[u64]) -> Table {
    let piece = |[color, piece]: [usize; 2]| {
        format!("{} {}", ["white", "black"][color], PIECE_NAMES[piece])
    };
    table(name, about, Number::U64, &[2, 6, 64], keys)
        .with_headings(piece)
        .with_labels(|[_, _, square]| Board::CHESS.name(square))
}

pub fn gomoku_file() -> File {
    let offsets = MAX_SIDE * STRIDE;
    let board = windows::board();
    let table = table("stone-keys", STONES, Number::U64, &[2, offsets], &keys(5, 2 * offsets))
        .with_headings(|[stone]| ["X", "O"][stone].into())
        .with_labels(|[_, offset]| board.label(offset));
    let about = "Zobrist keys for gomoku positions. A hash is the XOR of its keys.";
    File::new("gomoku_keys.rs", about, vec![table])
}

pub fn variant_file() -> File {
    let keys = keys(9, 2 * 256);
    let tables = vec![
        table(
            "feature-keys",
            "A key for each piece, and each other part of a position.",
            Number::U64,
            &[256],
            &keys[..256],
        ),
        table(
            "square-keys",
            "A key for each square, or each count.",
            Number::U64,
            &[256],
            &keys[256..],
        ),
    ];
    let about = "Zobrist keys for variants. A piece on a square has the product of their two keys, with its halves XORed.";
    File::new("variant_keys.rs", about, tables)
}

fn keys(seed: u64, count: usize) -> Vec<u64> {
    let keys = Table::random_keys("keys", &[count], seed).expect("the keys are few");
    keys.values().iter().map(|&key| key as u64).collect()
}
