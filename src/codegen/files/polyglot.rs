//! The keys of the Polyglot opening-book hash, which that format fixes.

use super::File;
use super::file::table;
use super::zobrist::piece_table;
use crate::codegen::Number;

const SOURCE: &str = include_str!("polyglot.txt");
const PIECE_KEYS: usize = 12 * 64;

const PIECES: &str =
    "The Polyglot key of each piece, indexed by colour (white 0, black 1), then by pawn, knight,
bishop, rook, queen, king, then by square from a1 = 0.";

const STATE: &str =
    "The Polyglot keys of the castling rights `K`, `Q`, `k` and `q`, of the eight en passant files,
and of white to move.";

pub fn file() -> File {
    let key = |line| u64::from_str_radix(line, 16).expect("polyglot.txt holds a key on each line");
    let keys: Vec<u64> = SOURCE.lines().filter(|line| !line.starts_with('#')).map(key).collect();
    // The format goes by kind, with black before white.
    let mut pieces = Vec::new();
    for color in [1, 0] {
        for piece in 0..6 {
            pieces.extend(&keys[64 * (2 * piece + color)..][..64]);
        }
    }
    let meaning = |[index]: [usize; 1]| match index {
        0..4 => format!("castling {}", ["K", "Q", "k", "q"][index]),
        4..12 => format!("en passant on the {}-file", char::from(b'a' + index as u8 - 4)),
        _ => "white to move".into(),
    };
    let tables = vec![
        piece_table("polyglot-piece-keys", PIECES, &pieces),
        table("polyglot-state-keys", STATE, Number::U64, &[13], &keys[PIECE_KEYS..])
            .with_labels(meaning),
    ];
    File::new(
        "polyglot_keys.rs",
        "The keys of Polyglot opening books. A hash is the XOR of its keys.",
        tables,
    )
}
