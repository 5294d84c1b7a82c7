//! Combines four lines' shapes, in any order, into a code and a threat.

use super::table::{File, Number, Table};
use crate::geometry::line_shape::{combinations, threat};
use crate::geometry::threat::{CODES, SHAPE_PAIRS, Shape, pair_rank};

const PAIRS: &str =
    "The number, 0 to 104, of an unordered pair of shapes, indexed by `first + 16 * second`.";

const CODE: &str =
    "The code, 0 to 2379, of four shapes in any order, indexed by the numbers of two pairs.";

const THREATS: &str = "The threat of each code, indexed by player (0 unrestricted, 1 black in renju), then by code.

0 is forbidden, 1 none, 2 a two, 3 a closed three, 4 a three, 5 a double three, 6 a four,
7 a four and a three, 8 an open or double four, and 9 a five. Renju's double threes are not settled here.";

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
    let threats: Vec<u64> = [false, true]
        .iter()
        .flat_map(|&restricted| all.iter().map(move |&shapes| threat(shapes, restricted) as u64))
        .collect();
    let tables = vec![
        Table::flat("shape-pairs", PAIRS, Number::U8, &pairs),
        Table::new("codes", CODE, Number::U16, &[SHAPE_PAIRS; 2], &codes, &|pair| {
            format!("first pair {pair}")
        }),
        Table::new("threats", THREATS, Number::U8, &[2, CODES], &threats, &|player| {
            ["unrestricted", "black in renju"][player].into()
        }),
    ];
    File::new("threats.rs", "From the shapes on a point's four lines to its threat.", tables)
}
