//! The constants of vector scoring, which turn bit planes into numbers.

use super::File;
use super::file::table;
use crate::codegen::Number;
use crate::geometry::line_score::{FIVE, FOUR, OPEN_FOUR};

const LIGHT: &str =
    "How many of two directions have a light flag, indexed by flag (demoted, keep, 100), then by
`first + 4 * second`. A direction's code is 0 for none, or 1 to 3 for those flags in order.";

const HEAVY: &str =
    "The sum of two directions' heavy flags in thousands, indexed by `first + 4 * second`.
A direction's code is 0 for none, or 1 to 3 for 1000, 5000 and 30000.";

const MASKS: &str = "The bits that stay in place at each stage of a bit-matrix transposition:
the low half of every group of 2, 4, 8 and 16 bits.";

const LIGHT_NAMES: [&str; 4] = ["none", "demoted", "keep", "100"];
const HEAVY_FLAGS: [u16; 4] = [0, FOUR, OPEN_FOUR, FIVE];

pub fn file() -> File {
    let mut light = Vec::new();
    for code in 1..4 {
        for pair in 0..16 {
            light.push(u64::from(pair % 4 == code) + u64::from(pair / 4 == code));
        }
    }
    let mut heavy = Vec::new();
    for pair in 0..16 {
        let thousands = u64::from(HEAVY_FLAGS[pair % 4] + HEAVY_FLAGS[pair / 4]) / 1000;
        assert!(2 * thousands * 500 <= 0xffff, "half of four heavy flags must fit 16 bits");
        heavy.push(thousands);
    }
    let mut masks = [0; 4];
    for (stage, mask) in masks.iter_mut().enumerate() {
        for bit in 0..16 {
            *mask |= u64::from(bit >> stage & 1 == 0) << bit;
        }
    }
    let tables = vec![
        table("light-flags", LIGHT, Number::U8, &[3, 16], &light)
            .with_headings(|[flag]| format!("directions with {}", LIGHT_NAMES[flag + 1]))
            .with_labels(|[_, at]| format!("{} and {}", LIGHT_NAMES[at % 4], LIGHT_NAMES[at / 4])),
        table("heavy-flags", HEAVY, Number::U8, &[16], &heavy)
            .with_labels(|[at]| format!("{} + {}", HEAVY_FLAGS[at % 4], HEAVY_FLAGS[at / 4])),
        table("transpose-masks", MASKS, Number::U16, &[4], &masks)
            .in_hex()
            .with_labels(|[stage]| format!("{:016b}", masks[stage])),
    ];
    File::new("bit_planes.rs", "Shuffle tables and masks for vector scoring.", tables)
}
