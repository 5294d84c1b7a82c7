//! Slider attacks one line at a time, in 9 KB.

use super::File;
use super::file::table;
use crate::codegen::chess::pictures;
use crate::codegen::{Number, Table};
use crate::geometry::indexing::{A_FILE, FILE_GATHER, RANK_GATHER, line_slot};
use crate::geometry::rays::{self, Step};

const DIAGONALS: &str =
    "`[rising, falling]` diagonals through each square from a1 = 0, without the square itself.";

const ACROSS: &str =
    "Attacks along a rank or diagonal, repeated on every rank. AND the entry with `whole`,
which is the slider's whole rank or one of its `diagonals`.

Indexed by the slider's file, then by `((occupied & whole) * 0x0202020202020202) >> 58`,
where the product wraps at 64 bits.";

const UPRIGHT: &str = "Attacks along the a-file. Shift the entry left by the slider's file.

Indexed by the slider's rank, then by
`(((occupied >> file) & 0x0101010101010101) * 0x0080402010080400) >> 58`,
where the product wraps at 64 bits.";

pub fn file() -> File {
    let mut diagonals = Vec::new();
    for square in 0..64 {
        diagonals.push(rays::slide(square, &rays::BISHOP[..2], 0));
        diagonals.push(rays::slide(square, &rays::BISHOP[2..], 0));
    }
    let across = along("across-attacks", ACROSS, &rays::ROOK[..2], 1, RANK_GATHER);
    let upright = along("upright-attacks", UPRIGHT, &rays::ROOK[2..], 8, FILE_GATHER);
    let tables = vec![
        table("diagonals", DIAGONALS, Number::U64, &[64, 2], &diagonals)
            .with_labels(|[square]| rays::name(square)),
        across.with_headings(|[file]| format!("file {}", &rays::name(file)[..1])),
        upright.with_headings(|[rank]| format!("rank {}", rank + 1)),
    ];
    File::new("compact.rs", "The compact slider tables, which look up one line at a time.", tables)
}

/// The attacks from each square of the line that starts on a1, whose squares are `pitch` apart.
/// A rank's are repeated on every rank.
fn along(name: &str, about: &str, steps: &[Step], pitch: usize, multiplier: u64) -> Table {
    let whole = rays::slide(0, steps, 0) | 1;
    let mut attacks = vec![0; 8 * 64];
    let mut drawn = vec![String::new(); attacks.len()];
    for at in 0..8 {
        for blockers in rays::subsets(rays::blocking_squares(0, steps)) {
            let index = at * 64 + line_slot(blockers, multiplier);
            attacks[index] = rays::slide(at * pitch, steps, blockers);
            drawn[index] = pictures::line(at * pitch, whole, blockers, attacks[index]);
        }
    }
    assert!(!attacks.contains(&0), "two arrangements share a slot of {name}");
    let copies = if pitch == 1 { A_FILE } else { 1 };
    let attacks: Vec<u64> = attacks.iter().map(|line| line * copies).collect();
    let about = format!("{about}\n\n{}", pictures::LINE_LEGEND);
    table(name, &about, Number::U64, &[8, 64], &attacks)
        .with_labels(|[at, slot]| format!("{slot}: {}", drawn[at * 64 + slot]))
}
