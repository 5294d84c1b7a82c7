//! Rook and bishop attacks for every arrangement of blockers, addressed by magic multiplication.

use super::multipliers;
use super::printer::comment;
use super::table::{File, Number, Table};
use crate::geometry::indexing::magic_slot;
use crate::geometry::rays::{self, Step};
use proc_macro2::TokenStream;

const MAGICS: &str = "`[mask, multiplier, shift, start]` for each square, from a1 = 0.

The slot of the piece's attacks is `((occupied & mask) * multiplier >> shift) + start`,
where the product wraps at 64 bits.";

const ROOK: &str =
    "Attacked squares, blockers included, indexed by the slot that the square's magic gives.

Two rooks that touch diagonally share each slot, so AND the entry with the rook's mask. Their rays
cross only on the two squares beside both, which both always attack.";

const BISHOP: &str =
    "Attacked squares, blockers included, indexed by the slot that the square's magic gives.";

pub fn rook_file() -> File {
    let slider =
        Slider { steps: rays::ROOK, multipliers: multipliers::ROOK, partner: |square| square ^ 9 };
    File::new(
        "rook_attacks.rs",
        "Rook attacks that stop at blockers.",
        slider.tables(["rook-magics", "rook-attacks"], ROOK),
    )
}

pub fn bishop_file() -> File {
    let slider =
        Slider { steps: rays::BISHOP, multipliers: multipliers::BISHOP, partner: |square| square };
    File::new(
        "bishop_attacks.rs",
        "Bishop attacks that stop at blockers.",
        slider.tables(["bishop-magics", "bishop-attacks"], BISHOP),
    )
}

struct Slider {
    steps: [Step; 4],
    multipliers: [u64; 64],
    /// The square that shares a square's slots, or else the square itself.
    partner: fn(usize) -> usize,
}

impl Slider {
    fn tables(&self, [magics_name, name]: [&'static str; 2], about: &'static str) -> Vec<Table> {
        let (mut magics, mut elements, mut start) = ([[0; 4]; 64], TokenStream::new(), 0);
        for first in (0..64).filter(|&square| square <= (self.partner)(square)) {
            let mut sharers = vec![first, (self.partner)(first)];
            sharers.dedup();
            let mut slots = Vec::new();
            for &square in &sharers {
                let mask: u64 =
                    self.steps.iter().map(|&step| rays::blocking_squares(square, step)).sum();
                magics[square] =
                    [mask, self.multipliers[square], mask.count_zeros().into(), start as u64];
                // The lookups skip the bounds check, and rely on each square owning this many slots.
                slots.resize(slots.len().max(1 << mask.count_ones()), 0);
            }
            let arrangements: Vec<_> = sharers
                .iter()
                .map(|&square| (square, rays::arrangements(square, &self.steps)))
                .collect();
            for (square, all) in &arrangements {
                for &(blockers, attacks) in all {
                    slots[magic_slot(&magics[*square], blockers) - start] |= attacks;
                }
            }
            for (square, all) in &arrangements {
                let rays = rays::slide(*square, &self.steps, 0);
                for &(blockers, attacks) in all {
                    let found = slots[magic_slot(&magics[*square], blockers) - start] & rays;
                    assert!(found == attacks, "{name}: a slot of square {square} collides");
                }
            }
            let names: Vec<String> = sharers.into_iter().map(rays::name).collect();
            elements.extend(comment(&format!(
                "{}: slots {start} to {}",
                names.join(" and "),
                start + slots.len() - 1
            )));
            elements.extend(Number::Bits.lines(&slots));
            start += slots.len();
        }
        vec![
            Table::new(
                magics_name,
                MAGICS,
                Number::Bits,
                &[64, 4],
                magics.as_flattened(),
                &rays::name,
            ),
            Table {
                name,
                about,
                number: Number::Bits,
                shape: vec![start],
                elements,
                public: false,
            },
        ]
    }
}
