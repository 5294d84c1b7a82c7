//! Slider attacks one line at a time, in 9 KB.

use super::File;
use crate::codegen::chess::pictures;
use crate::codegen::{Number, Table};
use crate::geometry::indexing::{A_FILE, FILE_GATHER, RANK_GATHER, line_slot};
use crate::geometry::rays::{self, Step};

const DIAGONALS: &str =
    "`[rising, falling]` diagonals through each square from a1 = 0, without the square itself.";

const ACROSS: &str =
    "Attacks along a rank or diagonal, repeated on every rank. AND the entry with that `line`,
which is the slider's whole rank or one of its `diagonals`.

Indexed by the slider's file, then by `((occupied & line) * 0x0202020202020202) >> 58`,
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
    let mut across = along("across-attacks", ACROSS, &rays::ROOK[..2], 1, RANK_GATHER);
    for attacks in &mut across.values {
        *attacks *= u128::from(A_FILE);
    }
    let upright = along("upright-attacks", UPRIGHT, &rays::ROOK[2..], 8, FILE_GATHER);
    let tables = vec![
        Table::new("diagonals", DIAGONALS, Number::U64, &[64, 2], &diagonals)
            .labelled(2, &|first| rays::name(first / 2)),
        across.headed(0, &|file| format!("file {}", &rays::name(file)[..1])),
        upright.headed(0, &|rank| format!("rank {}", rank + 1)),
    ];
    File::new("compact.rs", "The compact slider tables, which look up one line at a time.", tables)
}

/// The attacks from each square of the line that starts on a1, whose squares are `pitch` apart.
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
    let about = format!("{about}\n\n{}", pictures::LINE_LEGEND);
    Table::new(name, &about, Number::U64, &[8, 64], &attacks)
        .labelled(1, &|index| format!("{}: {}", index % 64, drawn[index]))
}
