//! Bishop attacks by one multiplication and a shift that is the same for every square.
//!
//! A bishop's tables are small enough to stay in the cache whole, so one lookup beats two.

use super::File;
use super::file::table;
use crate::codegen::Number;
use crate::codegen::chess::{multipliers::PACKED_BISHOP, pictures};
use crate::geometry::indexing::{PACKED_SLOTS, packed_slot};
use crate::geometry::rays;

const KEYS: &str =
    "The keys to `bishop-slots`, indexed by kind (0 mask, 1 multiplier, 2 start), then by square
from a1 = 0. The slot is `(((occupied & mask) * multiplier) >> 55) + start`, where the product
wraps at 64 bits.";

const SLOTS: &str =
    "A bishop's attacks, blockers included, indexed by the slot that `bishop-slot-keys` gives.

The table runs on for 512 slots from the last start, so that no index needs a check. Each label draws
the rising and the falling diagonal, with one of the arrangements that lead to the slot.";

pub fn file() -> File {
    let mut keys = [[0; 64], PACKED_BISHOP, [0; 64]];
    let mut slots = Vec::new();
    let mut drawn = Vec::new();
    let mut headings = Vec::new();
    for square in 0..64 {
        let start = slots.len();
        keys[0][square] = rays::blocking_squares(square, &rays::BISHOP);
        keys[2][square] = start as u64;
        let rising = rays::slide(square, &rays::BISHOP[..2], 0);
        let falling = rays::slide(square, &rays::BISHOP[2..], 0);
        for rays::Arrangement { blockers, attacks } in rays::arrangements(square, &rays::BISHOP) {
            let slot = start + packed_slot(blockers, PACKED_BISHOP[square]);
            slots.resize(slots.len().max(slot + 1), 0);
            drawn.resize(slots.len(), String::new());
            assert!(slots[slot] == 0 || slots[slot] == attacks, "bishop slot {slot} collides");
            slots[slot] = attacks;
            let draw = |line| pictures::line(square, line, blockers, attacks);
            drawn[slot] = format!("{} {}", draw(rising), draw(falling));
        }
        headings.push(rays::name(square));
        headings.resize(slots.len(), String::new());
    }
    slots.resize(keys[2][63] as usize + PACKED_SLOTS, 0);
    drawn.resize(slots.len(), String::new());
    headings.resize(slots.len(), String::new());

    let label = |[slot]: [usize; 1]| match drawn[slot].as_str() {
        "" => format!("{slot}: unused"),
        picture => format!("{slot}: {picture}"),
    };
    let about = format!("{SLOTS}\n{}", pictures::LINE_LEGEND);
    let tables = vec![
        table("bishop-slot-keys", KEYS, Number::U64, &[3, 64], keys.as_flattened())
            .with_headings(|[kind]| ["masks", "multipliers", "starts"][kind].into())
            .with_labels(|[_, square]| rays::name(square)),
        table("bishop-slots", &about, Number::U64, &[slots.len()], &slots)
            .with_headings(|[slot]| headings[slot].clone())
            .with_labels(label),
    ];
    File::new("bishop_slots.rs", "Bishop attacks, packed under one fixed shift.", tables)
}
