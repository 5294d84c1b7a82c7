//! Slider attacks one line at a time, in 9 KB.

use super::table::{File, Number, Table};
use crate::geometry::indexing::{A_FILE, across_slot, upright_slot};
use crate::geometry::rays;

const DIAGONALS: &str =
    "`[rising, falling]` diagonals through each square from a1 = 0, without the square itself.";

const ACROSS: &str =
    "Attacks along a rank or diagonal, repeated on every rank, indexed by the slider's file
and then by `(occupied & line) * 0x0202020202020202 >> 58`. AND the entry with the line.";

const UPRIGHT: &str = "Attacks along the a-file, indexed by the slider's rank and then by
`(occupied >> file & 0x0101010101010101) * 0x0080402010080400 >> 58`. Shift the entry left by the file.";

pub fn file() -> File {
    let diagonals: Vec<u64> = (0..64)
        .flat_map(|square| {
            [&rays::BISHOP[..2], &rays::BISHOP[2..]].map(|steps| rays::slide(square, steps, 0))
        })
        .collect();
    let (mut across, mut upright) = (vec![0; 8 * 64], vec![0; 8 * 64]);
    for at in 0..8 {
        for blockers in rays::subsets(0x7e) {
            across[at * 64 + across_slot(blockers)] =
                rays::slide(at, &rays::ROOK[..2], blockers) * A_FILE;
        }
        for blockers in rays::subsets(A_FILE << 16 >> 8 & !1) {
            upright[at * 64 + upright_slot(blockers)] =
                rays::slide(at * 8, &rays::ROOK[2..], blockers);
        }
    }
    assert!(!across.contains(&0) && !upright.contains(&0), "two arrangements share a compact slot");
    let tables = vec![
        Table::new("diagonals", DIAGONALS, Number::Bits, &[64, 2], &diagonals, &rays::name),
        Table::new("across-attacks", ACROSS, Number::Bits, &[8, 64], &across, &|file| {
            format!("file {}", &rays::name(file)[..1])
        }),
        Table::new("upright-attacks", UPRIGHT, Number::Bits, &[8, 64], &upright, &|rank| {
            format!("rank {}", rank + 1)
        }),
    ];
    File::new("compact.rs", "The compact slider tables, which look up one line at a time.", tables)
}
