//! Windows, which are runs of squares in a line, on a board of any size. Row 0 is the bottom row.

/// A way that a window runs. Each step raises the offset.
#[derive(Clone, Copy)]
pub struct Direction {
    pub name: &'static str,
    pub columns: isize,
    pub rows: isize,
}

pub const DIRECTIONS: [Direction; 4] = [
    Direction { name: "east", columns: 1, rows: 0 },
    Direction { name: "north", columns: 0, rows: 1 },
    Direction { name: "north-east", columns: 1, rows: 1 },
    Direction { name: "north-west", columns: -1, rows: 1 },
];

#[derive(Clone, Copy)]
pub struct Window {
    /// The column and row of its first square.
    pub column: usize,
    pub row: usize,
    /// An index into [`DIRECTIONS`].
    pub direction: usize,
    /// The side of the smallest square board that holds the window.
    pub side: usize,
}

impl Window {
    /// The offset `row * stride + column` of the square this many steps from the first.
    pub fn offset(&self, steps: usize, stride: usize) -> usize {
        let Direction { columns, rows, .. } = DIRECTIONS[self.direction];
        let column = self.column.wrapping_add_signed(columns * steps as isize);
        (self.row + rows as usize * steps) * stride + column
    }
}

/// A square's name, such as `h8`. The columns after `z` are `aa`, `ab` and so on.
pub fn name(column: usize, row: usize) -> String {
    let letter = |number: usize| char::from(b'a' + number as u8);
    match column / 26 {
        0 => format!("{}{}", letter(column), row + 1),
        round => format!("{}{}{}", letter(round - 1), letter(column % 26), row + 1),
    }
}

/// Every window of a board, ordered so that those of a smaller square board come first.
pub fn all(width: usize, height: usize, length: usize) -> Vec<Window> {
    let mut by_side = vec![Vec::new(); width.max(height) + 1];
    for (direction, step) in DIRECTIONS.iter().enumerate() {
        for row in 0..height {
            for column in 0..width {
                let last_column = column.wrapping_add_signed(step.columns * (length as isize - 1));
                let last_row = row + step.rows as usize * (length - 1);
                if last_column < width && last_row < height {
                    let side = column.max(last_column).max(last_row) + 1;
                    by_side[side].push(Window { column, row, direction, side });
                }
            }
        }
    }
    by_side.concat()
}
