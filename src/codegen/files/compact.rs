//! Slider attacks one line at a time, in 9 KB.

use super::File;
use super::file::table;
use crate::codegen::board::{Step, squares_of};
use crate::codegen::plan::{LINE_LEGEND, Ride, draw_line};
use crate::codegen::{Board, Number, Table};
use crate::geometry::indexing::{A_FILE, FILE_GATHER, RANK_GATHER, line_slot};

const BOARD: Board = Board::CHESS;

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
    let diagonal = |[square, way]: [usize; 2]| {
        BOARD
            .through(square, Step::LINES[2 + way])
            .into_iter()
            .filter(move |&other| other != square)
    };
    let diagonals = BOARD.sets("diagonals", [64, 2], diagonal).expect("the table is small");
    let across = along("across-attacks", ACROSS, Step::LINES[0], RANK_GATHER);
    let upright = along("upright-attacks", UPRIGHT, Step::LINES[1], FILE_GATHER);
    let tables = vec![
        diagonals.with_about(DIAGONALS).with_labels(|[square]| BOARD.name(square)),
        across.with_headings(|[file]| format!("file {}", &BOARD.name(file)[..1])),
        upright.with_headings(|[rank]| format!("rank {}", rank + 1)),
    ];
    File::new("compact.rs", "The compact slider tables, which look up one line at a time.", tables)
}

/// The attacks from each square of the line that starts on a1. A rank's are repeated on every rank.
fn along(name: &str, about: &str, step: Step, multiplier: u64) -> Table {
    let line = BOARD.through(0, step);
    let bits = |squares: &[usize]| squares.iter().fold(0, |bits, square| bits | 1 << square);
    let copies = if step.up == 0 { A_FILE } else { 1 };
    let mut attacks = vec![0; 8 * 64];
    let mut drawn = vec![String::new(); attacks.len()];
    for (at, &square) in line.iter().enumerate() {
        let rays = [step, step.reversed()].map(|step| BOARD.ray(square, step));
        for inner in 0..64 {
            let blockers =
                Vec::from_iter(squares_of(&[inner << 1]).into_iter().map(|place| line[place]));
            let reached = [0, 1].map(|way| Ride::SLIDE.attacks(&rays[way], &blockers)).concat();
            let index = at * 64 + line_slot(bits(&blockers), multiplier);
            attacks[index] = bits(&reached) * copies;
            drawn[index] = draw_line(&line, square, &blockers, &reached);
        }
    }
    assert!(!attacks.contains(&0), "two arrangements share a slot of {name}");
    let about = format!("{about}\n\n{LINE_LEGEND}");
    table(name, &about, Number::U64, &[8, 64], &attacks)
        .with_labels(|[at, slot]| format!("{slot}: {}", drawn[at * 64 + slot]))
}
