//! Combines four lines' shapes, in any order, into a code and a threat.

use super::File;
use super::file::table;
use crate::codegen::Number;
use crate::geometry::line_shape::{combinations, threat};
use crate::geometry::threat::{CODES, SHAPE_PAIRS, Shape, pair_rank};

const PAIRS: &str =
    "The number, 0 to 104, of an unordered pair of shapes, indexed by `first + 16 * second`.
Shapes are numbered as in `shapes`, from 0 to 13.";

const CODE: &str =
    "The code, 0 to 2379, of four shapes in any order, indexed by two numbers from `shape-pairs`.";

const THREATS: &str = "The threat of four shapes, indexed by player (0 unrestricted, 1 black in renju), then by
their number from `codes`.

0 is forbidden, 1 none, 2 a two, 3 a closed three, 4 a three, 5 a double three, 6 a four,
7 a four and a three, 8 an open or double four, and 9 a five. Renju's double threes are not settled here.";

const LEGEND: &str = "From the shapes on a point's four lines to its threat.

The labels give shapes as hex digits, so `008b` is two dead lines, a three and a four:\n";

pub fn file() -> File {
    let all = combinations();
    assert_eq!(all.len(), CODES);
    let last = Shape::ALL.len() - 1;
    let pairs: Vec<u64> =
        (0..256).map(|key| pair_rank(last.min(key % 16), last.min(key / 16)) as u64).collect();
    let mut codes = vec![u64::MAX; SHAPE_PAIRS * SHAPE_PAIRS];
    for (code, shapes) in all.iter().enumerate() {
        let [a, b, c, d] = shapes.map(|shape| shape as usize);
        for [a, b, c, d] in [[a, b, c, d], [a, c, b, d], [a, d, b, c]] {
            codes[pair_rank(a, b) * SHAPE_PAIRS + pair_rank(c, d)] = code as u64;
            codes[pair_rank(c, d) * SHAPE_PAIRS + pair_rank(a, b)] = code as u64;
        }
    }
    assert!(!codes.contains(&u64::MAX), "two pairs of shapes have no code");
    let mut threats = Vec::new();
    for restricted in [false, true] {
        threats.extend(all.iter().map(|&shapes| threat(shapes, restricted) as u64));
    }

    let mut pair_names = Vec::new();
    for second in 0..=last {
        pair_names.extend((0..=second).map(|first| format!("{first:x}{second:x}")));
    }
    let second_pairs =
        |[_, pair]: [usize; 2]| format!("{pair}: with {}", pair_names[pair..pair + 7].join(" "));
    let threat_label = |[player, code]: [usize; 2]| {
        format!("{code}: {} is {:?}", digits(all[code]), threat(all[code], player == 1))
    };
    let tables = vec![
        table("shape-pairs", PAIRS, Number::U8, &[256], &pairs)
            .with_line_labels(16, |[first]| format!("{:x} with 0 to f", first / 16)),
        table("codes", CODE, Number::U16, &[SHAPE_PAIRS; 2], &codes)
            .with_headings(|[pair]| format!("{pair}: {}", pair_names[pair]))
            .with_line_labels(7, second_pairs),
        table("threats", THREATS, Number::U8, &[2, CODES], &threats)
            .with_headings(|[player]| ["unrestricted", "black in renju"][player].into())
            .with_labels(threat_label),
    ];
    File::new("threats.rs", &format!("{LEGEND}{}", shape_digits()), tables)
}

/// Four shapes as hex digits.
fn digits(shapes: [Shape; 4]) -> String {
    let [a, b, c, d] = shapes.map(|shape| shape as u8);
    format!("{a:x}{b:x}{c:x}{d:x}")
}

/// A line for each shape, with its digit.
pub fn shape_digits() -> String {
    Shape::ALL.map(|shape| format!("\n    {:x}  {shape:?}", shape as u8)).concat()
}
