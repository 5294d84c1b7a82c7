//! Split tables: a slider's two lines are looked up apart, in 64 entries each.

use super::{Slider, bitboards, pictures};
use crate::codegen::Table;
use crate::geometry::indexing::{A_FILE, FILE_GATHER, RANK_GATHER, line_slot};
use crate::geometry::rays;

/// How one line through one square is indexed.
#[derive(Clone, Copy)]
struct Key {
    mask: u64,
    multiplier: u64,
}

/// The six squares of the first rank, and of the a-file, that can block a slide along it.
const INNER_RANK: u64 = 0b0111_1110;
const INNER_FILE: u64 = A_FILE & 0x00ff_ffff_ffff_ff00;
/// Where a slot's six bits start in the product.
const SLOT_SHIFT: usize = 58;

/// The multiplier copies each blocker to its own one of the top six bits, with no carries.
///
/// ```text
/// a rank             a file             a diagonal         the product's top rank
/// . . . . . . . .    . . e . . . . .    . . . . . e . .    . . a b c d e f
/// . a b c d e f .    . . d . . . . .    . . . . d . . .
/// . . . . . . . .    . . c . . . . .    . . . c . . . .    a file's come out reversed
/// ```
fn key(slider: Slider, line: usize, square: usize) -> Key {
    let file = square % 8;
    let rank_start = square - file;
    match (slider, line) {
        // The multiplier is a plain shift, which drops all else, so a lookup may skip the mask.
        (Slider::Rook, 0) => {
            Key { mask: INNER_RANK << rank_start, multiplier: 1 << (SLOT_SHIFT - (rank_start + 1)) }
        }
        (Slider::Rook, _) => Key { mask: INNER_FILE << file, multiplier: FILE_GATHER >> file },
        (Slider::Bishop, _) => Key {
            mask: rays::blocking_squares(square, &rays::BISHOP[2 * line..][..2]),
            multiplier: RANK_GATHER,
        },
    }
}

/// The tables `…-line-masks`, `…-line-multipliers` and `…-lines`.
pub fn tables(slider: Slider) -> Vec<Table> {
    let line_names = match slider {
        Slider::Rook => ["rank", "file"],
        Slider::Bishop => ["rising diagonal", "falling diagonal"],
    };
    let mut masks = vec![0; 2 * 64];
    let mut multipliers = vec![0; 2 * 64];
    let mut attacks = vec![0; 64 * 2 * 64];
    let mut drawn = vec![String::new(); attacks.len()];
    for square in 0..64 {
        for line in 0..2 {
            let Key { mask, multiplier } = key(slider, line, square);
            masks[line * 64 + square] = mask;
            multipliers[line * 64 + square] = multiplier;
            let steps = &slider.steps()[2 * line..][..2];
            let whole = rays::slide(square, steps, 0);
            for blockers in rays::subsets(mask) {
                let index = (square * 2 + line) * 64 + line_slot(blockers, multiplier);
                assert!(drawn[index].is_empty(), "two arrangements share split slot {index}");
                attacks[index] = rays::slide(square, steps, blockers);
                drawn[index] = pictures::line(square, whole, blockers, attacks[index]);
            }
        }
    }

    let piece = slider.name();
    let lines = format!("line (0 the {}, 1 the {})", line_names[0], line_names[1]);
    let by_line = |kind: &str, what: &str, values: &[u64]| {
        let about = format!(
            "The {what} of a lookup in `{piece}-lines`,\n\
             indexed by {lines}, then by square from a1 = 0."
        );
        bitboards(&slider.table(kind), &about, &[2, 64], values)
            .with_headings(|[line]| line_names[line].into())
            .with_labels(|[_, square]| rays::name(square))
    };
    let about = format!(
        "A {piece}'s attacks along one line, blockers included. OR its two lines together.

Indexed by square from a1 = 0, then by {lines},
then by `((occupied & mask) * multiplier) >> 58`, where the product wraps at 64 bits.
The mask is `{piece}-line-masks[line][square]`, and the multiplier is in `{piece}-line-multipliers`.

{}",
        pictures::LINE_LEGEND
    );
    let label =
        |[square, line, slot]: [usize; 3]| match drawn[(square * 2 + line) * 64 + slot].as_str() {
            "" => format!("{slot}: unused"),
            picture => format!("{slot}: {picture}"),
        };
    vec![
        by_line("line-masks", "masks", &masks),
        by_line("line-multipliers", "multipliers", &multipliers),
        bitboards(&slider.table("lines"), &about, &[64, 2, 64], &attacks)
            .with_headings(|[square, line]| format!("{}, {}", rays::name(square), line_names[line]))
            .with_labels(label),
    ]
}
