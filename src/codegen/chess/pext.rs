//! PEXT tables: a slider's attacks, indexed by its blockers packed together.

use super::{Slider, bitboards};
use crate::codegen::Table;
use crate::geometry::rays;

/// The tables `…-pext-keys` and `…-pext-attacks`.
pub fn tables(slider: Slider) -> Vec<Table> {
    let mut keys = Vec::new();
    let mut slots = Vec::new();
    let mut headings = Vec::new();
    for square in 0..64 {
        let mask = rays::blocking_squares(square, slider.steps());
        keys.extend([mask, slots.len() as u64]);
        // Subsets come in ascending order, which is the order of their packed bits.
        for blockers in rays::subsets(mask) {
            slots.push(rays::slide(square, slider.steps(), blockers));
        }
        headings.push(rays::name(square));
        headings.resize(slots.len(), String::new());
    }
    let piece = slider.name();
    let keys_about = format!(
        "`[mask, start]` for each square, from a1 = 0.

The slot in `{piece}-pext-attacks` is `pext(occupied, mask) + start`."
    );
    let about = format!(
        "A {piece}'s attacks, blockers included, indexed by the slot that `{piece}-pext-keys` gives."
    );
    vec![
        bitboards(&slider.table("pext-keys"), &keys_about, &[64, 2], &keys)
            .with_labels(|[square]| rays::name(square)),
        bitboards(&slider.table("pext-attacks"), &about, &[slots.len()], &slots)
            .with_headings(|[slot]| headings[slot].clone()),
    ]
}
