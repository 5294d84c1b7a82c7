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

const ATTACKS: &str = "Attacked squares, blockers included, indexed by the slot that the square's magic gives.";

pub fn rook_file() -> File {
    let tables = tables(["rook-magics", "rook-attacks"], &rays::ROOK, &multipliers::ROOK);
    File::new("rook_attacks.rs", "Rook attacks that stop at blockers.", tables)
}

pub fn bishop_file() -> File {
    let tables = tables(["bishop-magics", "bishop-attacks"], &rays::BISHOP, &multipliers::BISHOP);
    File::new("bishop_attacks.rs", "Bishop attacks that stop at blockers.", tables)
}

fn tables([magics_name, name]: [&'static str; 2], steps: &[Step], multipliers: &[u64; 64]) -> Vec<Table> {
    let (mut magics, mut elements, mut start) = (Vec::new(), TokenStream::new(), 0);
    for (square, &multiplier) in multipliers.iter().enumerate() {
        let mask: u64 = steps.iter().map(|&step| rays::blocking_squares(square, step)).sum();
        let magic = [mask, multiplier, u64::from(mask.count_zeros()), start as u64];
        // The lookups skip the bounds check, and rely on each square owning this many slots.
        let mut slots = vec![0; 1 << mask.count_ones()];
        for (blockers, attacks) in rays::arrangements(square, steps) {
            let slot = &mut slots[magic_slot(&magic, blockers) - start];
            assert!(*slot == 0 || *slot == attacks, "{name}: the multiplier of square {square} collides");
            *slot = attacks;
        }
        elements.extend(comment(&format!("{}: slots {start} to {}", rays::name(square), start + slots.len() - 1)));
        elements.extend(Number::Bits.lines(&slots));
        magics.extend(magic);
        start += slots.len();
    }
    vec![
        Table::new(magics_name, MAGICS, Number::Bits, &[64, 4], &magics, &rays::name),
        Table { name, about: ATTACKS, number: Number::Bits, shape: vec![start], elements, public: false },
    ]
}
