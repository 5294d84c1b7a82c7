//! The gomoku windows: those of the largest board, which serve every side.

use super::File;
use super::file::table;
use crate::codegen::{Board, Number};
use crate::geometry::indexing::{MAX_SIDE, STRIDE, window_count};

const WINDOWS: &str =
    "Every five-square window, as five ascending offsets `row * 32 + column`, with a1 = 0.

One table serves every board: the windows of side `n` are its first
`2n(n - 4) + 2(n - 4)^2` entries.";

const THROUGH: &str = "The windows through each square, indexed by `row * 32 + column`.

An entry lists indices into the window table in ascending order, padded with 65535.
On a smaller board, stop at the first index that is not below the board's window count.";

const FROM: &str = "The index of the window that starts on a square, or 65535 if none does.

Indexed by `row * 32 + column`, then by direction: east, north, north-east and north-west.";

/// The largest gomoku board.
pub fn board() -> Board {
    let board = Board::new(MAX_SIDE, MAX_SIDE).and_then(|board| board.with_stride(STRIDE));
    board.expect("the board is within the limits")
}

pub fn file() -> File {
    let (board, windows) = (board(), board().windows());
    let all = windows.all().expect("the board has windows");
    let mut from = vec![u64::from(u16::MAX); MAX_SIDE * STRIDE * 4];
    for (index, window) in all.iter().enumerate() {
        assert!(index < window_count(window.side), "window {index} is past its board's prefix");
        from[window.start * 4 + window.direction] = index as u64;
    }
    assert_eq!(all.len(), window_count(MAX_SIDE));
    let heading = |[index]: [usize; 1]| match all[index].side {
        side if index > 0 && all[index - 1].side == side => String::new(),
        side => format!("side {side} and up"),
    };

    let offsets = windows.offsets().expect("the board has windows").with_headings(heading);
    let through = windows.through().expect("the board has windows");
    let tables = vec![
        offsets.with_about(WINDOWS).into_constant(),
        through.with_about(THROUGH).into_constant(),
        table("windows-from", FROM, Number::U16, &[MAX_SIDE * STRIDE, 4], &from)
            .with_labels(|[offset]| board.label(offset)),
    ];
    File::new("windows.rs", "The gomoku window offset tables, for board sides 5 to 26.", tables)
}
