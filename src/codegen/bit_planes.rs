//! The constants of vector scoring, which turn bit planes into numbers.

use super::table::{File, Number, Table};
use crate::geometry::line_score::{FIVE, FOUR, OPEN_FOUR};

const LIGHT: &str =
    "How many of two directions have a light flag, indexed by flag (demoted, keep, 100)
and then by the directions' two-bit codes: 0 for none, then those three flags in order.";

const HEAVY: &str =
    "The sum of two directions' heavy flags in thousands, indexed by their two-bit codes:
0 for none, then 1000, 5000 and 30000.";

const MASKS: &str = "The bits that stay in place at each stage of a bit-matrix transposition:
the low half of every group of 2, 4, 8 and 16 bits.";

pub fn file() -> File {
    let pairs = || (0..16).map(|codes| [codes & 3, codes >> 2]);
    let light: Vec<u64> = (1..4)
        .flat_map(|code| {
            pairs().map(move |pair| u64::from(pair[0] == code) + u64::from(pair[1] == code))
        })
        .collect();
    let thousands = [0, FOUR, OPEN_FOUR, FIVE].map(|flag| u64::from(flag / 1000));
    let heavy: Vec<u64> = pairs().map(|[a, b]| thousands[a] + thousands[b]).collect();
    assert!(
        heavy.iter().all(|&sum| 2 * sum * 500 <= 0xffff),
        "half of four heavy flags must fit 16 bits"
    );
    let masks =
        [1, 2, 4, 8].map(|half| (0..16).filter(|bit| bit & half == 0).map(|bit| 1 << bit).sum());
    let tables = vec![
        Table::new("light-flags", LIGHT, Number::U8, &[3, 16], &light, &|flag| {
            ["demoted", "keep", "100"][flag].into()
        }),
        Table::flat("heavy-flags", HEAVY, Number::U8, &heavy),
        Table::flat("transpose-masks", MASKS, Number::Mask, &masks),
    ];
    File::new("bit_planes.rs", "Shuffle tables and masks for vector scoring.", tables)
}
