//! Five-square windows on the gomoku board. Row 0 is the bottom row.

use super::indexing::{MAX_SIDE, STRIDE};

/// The directions as (name, columns, rows). Each step raises the offset.
const DIRECTIONS: [(&str, isize, isize); 4] =
    [("east", 1, 0), ("north", 0, 1), ("north-east", 1, 1), ("north-west", -1, 1)];

pub struct Window {
    pub offsets: [usize; 5],
    pub direction: &'static str,
    /// The side of the smallest board that holds the window.
    pub side: usize,
}

/// The point's name, such as `h8`.
pub fn name(offset: usize) -> String {
    format!("{}{}", char::from(b'a' + (offset % STRIDE) as u8), offset / STRIDE + 1)
}

/// Every window of the largest board, ordered so that a smaller board's windows come first.
pub fn all() -> Vec<Window> {
    let mut by_side: [Vec<Window>; MAX_SIDE + 1] = Default::default();
    for (direction, columns, rows) in DIRECTIONS {
        for start in 0..MAX_SIDE * STRIDE {
            let (column, row) = ((start % STRIDE) as isize, (start / STRIDE) as isize);
            let (last_column, last_row) = (column + 4 * columns, row + 4 * rows);
            let side = column.max(last_column).max(last_row) as usize + 1;
            if last_column >= 0 && side <= MAX_SIDE {
                let step = (rows * STRIDE as isize + columns) as usize;
                let offsets = [0, 1, 2, 3, 4].map(|i| start + i * step);
                by_side[side].push(Window { offsets, direction, side });
            }
        }
    }
    by_side.into_iter().flatten().collect()
}
