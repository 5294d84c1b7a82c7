//! Every five-square window, and the windows through each square.

use super::table::{File, Number, Table};
use crate::geometry::indexing::{MAX_SIDE, STRIDE, window_count};
use crate::geometry::windows;

const WINDOWS: &str =
    "Every five-square window, as five ascending offsets `row * 32 + column`, with a1 = 0.

One table serves every board: the windows of side `n` are its first
`2n(n - 4) + 2(n - 4)^2` entries.";

const THROUGH: &str = "The windows through each square, indexed by `row * 32 + column`.

An entry lists indices into the window table in ascending order, padded with 65535.
On a smaller board, stop at the first index that is not below the board's window count.";

pub fn file() -> File {
    let all = windows::all();
    for side in 5..=MAX_SIDE {
        assert_eq!(
            all.partition_point(|window| window.side <= side),
            window_count(side),
            "windows of side {side}"
        );
    }
    let mut through = vec![u64::from(u16::MAX); MAX_SIDE * STRIDE * 20];
    let mut filled = [0; MAX_SIDE * STRIDE];
    let mut offsets = Vec::new();
    for (index, window) in all.iter().enumerate() {
        for offset in window.offsets {
            assert!(filled[offset] < 20, "too many windows through {offset}");
            through[offset * 20 + filled[offset]] = index as u64;
            filled[offset] += 1;
            offsets.push(offset as u64);
        }
    }
    let window_label = |index: usize| {
        let windows::Window { offsets, direction, side } = &all[index];
        format!("{index}: from {} going {direction}, side {side} and up", windows::name(offsets[0]))
    };
    let square_label =
        |offset| if offset % STRIDE < MAX_SIDE { windows::name(offset) } else { "unused".into() };
    let tables = vec![
        Table {
            public: true,
            ..Table::new("windows", WINDOWS, Number::U16, &[all.len(), 5], &offsets, &window_label)
        },
        Table {
            public: true,
            ..Table::new(
                "windows-through",
                THROUGH,
                Number::U16,
                &[filled.len(), 20],
                &through,
                &square_label,
            )
        },
    ];
    File::new("windows.rs", "The gomoku window offset tables, for board sides 5 to 26.", tables)
}
