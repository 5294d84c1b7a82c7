//! Magic tables: a slider's attacks for every arrangement of blockers, one multiplication away.

use super::{Slider, bitboards, multipliers, pictures};
use crate::codegen::Table;
use crate::geometry::rays;

const SHARING: &str = "

Two rooks that touch diagonally share each slot, so AND the entry with `rook-masks[square]`: the
rook's whole rank and file, edges included. The mask in `rook-magics` will not do, as it lacks them.";

#[derive(Clone, Copy, Default)]
struct Magic {
    mask: u64,
    multiplier: u64,
    start: usize,
}

impl Magic {
    fn slot(self, blockers: u64) -> usize {
        self.start + (blockers.wrapping_mul(self.multiplier) >> self.mask.count_zeros()) as usize
    }
}

/// The tables `…-magics` and `…-attacks`.
pub fn tables(slider: Slider) -> Vec<Table> {
    let mut magics = [Magic::default(); 64];
    let mut slots = Vec::new();
    let mut headings = Vec::new();
    for first in 0..64 {
        let sharers = match slider {
            // Their rays cross only on the two squares beside both, which both always attack.
            Slider::Rook if first < first ^ 9 => vec![first, first ^ 9],
            Slider::Rook => continue,
            Slider::Bishop => vec![first],
        };
        let start = slots.len();
        for &square in &sharers {
            magics[square] = fill(slider, square, start, &mut slots);
        }
        let squares = pictures::names(sharers.iter().map(|square| 1 << square).sum());
        headings.push(format!("{squares}: slots {start} to {}", slots.len() - 1));
        headings.resize(slots.len(), String::new());
    }
    for (square, &magic) in magics.iter().enumerate() {
        let rays = rays::slide(square, slider.steps(), 0);
        for arrangement in rays::arrangements(square, slider.steps()) {
            let found = slots[magic.slot(arrangement.blockers)] & rays;
            assert!(found == arrangement.attacks, "a magic slot of square {square} collides");
        }
    }

    let piece = slider.name();
    let about = format!(
        "A {piece}'s attacks, blockers included, indexed by the slot that `{piece}-magics` gives.{}",
        if slider == Slider::Rook { SHARING } else { "" }
    );
    let attacks = bitboards(&slider.table("attacks"), &about, &[slots.len()], &slots)
        .with_headings(|[slot]| headings[slot].clone())
        .with_line_labels(4, |[slot]| slot.to_string());
    vec![magics_table(slider, &magics), attacks]
}

/// ORs a square's attacks into the slots from `start`.
fn fill(slider: Slider, square: usize, start: usize, slots: &mut Vec<u64>) -> Magic {
    let multiplier = match slider {
        Slider::Rook => multipliers::ROOK[square],
        Slider::Bishop => multipliers::BISHOP[square],
    };
    let magic = Magic { mask: rays::blocking_squares(square, slider.steps()), multiplier, start };
    slots.resize(slots.len().max(start + (1 << magic.mask.count_ones())), 0);
    for arrangement in rays::arrangements(square, slider.steps()) {
        slots[magic.slot(arrangement.blockers)] |= arrangement.attacks;
    }
    magic
}

fn magics_table(slider: Slider, magics: &[Magic]) -> Table {
    let about = format!(
        "`[mask, multiplier, shift, start]` for each square, from a1 = 0.

The slot in `{}-attacks` is `(((occupied & mask) * multiplier) >> shift) + start`, where the product
wraps at 64 bits. In C# that is `(unchecked((occupied & mask) * multiplier) >> (int) shift) + start`,
and in Python `((occupied & mask) * multiplier % 2**64 >> shift) + start`.",
        slider.name()
    );
    let mut values = Vec::new();
    for &Magic { mask, multiplier, start } in magics {
        values.extend([mask, multiplier, mask.count_zeros().into(), start as u64]);
    }
    let label = |[square]: [usize; 1]| {
        let Magic { mask, start, .. } = magics[square];
        format!("{}: {} bits from slot {start}", rays::name(square), mask.count_ones())
    };
    bitboards(&slider.table("magics"), &about, &[64, 4], &values).with_labels(label)
}
