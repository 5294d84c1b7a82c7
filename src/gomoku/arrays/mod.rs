//! Boards as flat arrays, as machine learning wants them.
//!
//! An array has a cell for each point, row by row from the top: 0 is empty, 1 X and 2 O. A move is the
//! index of its cell. The functions here panic if an array does not have the length that they state.
//!
//! ```
//! use rookfive::gomoku::{Size, Stone, arrays};
//!
//! let mut cells = [0; 25];
//! cells[1] = 2;
//! let board = arrays::read_board(Size::MIN, &cells)?;
//! assert_eq!(board.get("b5".parse()?), Some(Stone::O));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(all(feature = "rules", feature = "std"))]
mod batch;
#[cfg(feature = "records")]
mod examples;

use super::scoring::Scores;
use super::{Board, Point, Size, Stone, Symmetry};
#[cfg(feature = "rules")]
use super::{Game, Rule, game::lines::Lines};
use crate::geometry::indexing::STRIDE;
#[cfg(all(feature = "rules", feature = "std"))]
pub use batch::{Batch, StepError};
use core::{error::Error, fmt};
#[cfg(feature = "records")]
pub use examples::{Examples, Label};

/// A cell that is not 0, 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellError {
    /// The index of the first such cell.
    pub index: usize,
    /// The number that the cell holds.
    pub value: u8,
}

impl fmt::Display for CellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "cell {} is {}, but must be 0 for empty, 1 for X or 2 for O",
            self.index, self.value
        )
    }
}

impl Error for CellError {}

/// The number of cells of a board.
pub const fn area(size: Size) -> usize {
    size.side() * size.side()
}

/// The point at a cell's index. Cells run along each row, from the top left.
#[inline]
pub const fn point(size: Size, index: usize) -> Option<Point> {
    size.point_at_xy(index % size.side(), index / size.side())
}

/// The index of a point's cell. Cells run along each row, from the top left.
#[inline]
pub fn index(size: Size, point: Point) -> Option<usize> {
    size.xy_of(point).map(|(x, y)| y * size.side() + x)
}

/// The cell that a symmetry takes a cell to.
#[inline]
pub fn turned(size: Size, index: usize, symmetry: Symmetry) -> Option<usize> {
    self::index(size, symmetry.apply(size, point(size, index)?)?)
}

/// The number that a cell holds for a stone: 1 for X and 2 for O.
pub const fn cell(stone: Stone) -> u8 {
    1 + stone as u8
}

/// Reads a board from an array of cells.
///
/// # Errors
/// If a cell is not 0, 1 or 2.
#[inline]
pub fn read_board(size: Size, cells: &[u8]) -> Result<Board, CellError> {
    assert_eq!(cells.len(), area(size), "the cells must fill the board");
    if cells.iter().fold(0, |most, &cell| cell.max(most)) > 2
        && let Some(index) = cells.iter().position(|&cell| cell > 2)
    {
        return Err(CellError { index, value: cells[index] });
    }
    Ok(Board::from_tiles(size, |band, first_column| {
        read_tile(size, cells, first_column, 16 * band)
    }))
}

/// Each player's stones in sixteen columns, with a bit for each of sixteen rows. Columns past the border hold anything.
#[inline(always)]
fn read_tile(size: Size, cells: &[u8], first_column: usize, first_row: usize) -> [[u16; 16]; 2] {
    let side = size.side();
    // The last cells are copied out, so that sixteen cells can be read from the start of any row.
    let (upper, tail) = cells.split_at(cells.len() - 16);
    let mut padded = [0; 32];
    padded[..16].copy_from_slice(tail);
    let mut x = [0; 16];
    let mut o = [0; 16];
    for row in (first_row..side.min(first_row + 16)).rev() {
        let start = (side - 1 - row) * side + first_column;
        let sixteen = if start < upper.len() {
            &cells[start..][..16]
        } else {
            &padded[start - upper.len()..][..16]
        };
        for lane in 0..16 {
            x[lane] = x[lane] << 1 | u16::from(sixteen[lane]) & 1;
            o[lane] = o[lane] << 1 | u16::from(sixteen[lane]) >> 1;
        }
    }
    [x, o]
}

/// Fills an array with a board.
pub fn write_board(board: &Board, cells: &mut [u8]) {
    assert_eq!(cells.len(), area(board.size()), "the cells must fill the board");
    cells.fill(0);
    for (point, stone) in board.stones() {
        cells[index(board.size(), point).unwrap_or_default()] = cell(stone);
    }
}

/// Fills two arrays of two boards each, X's and then O's, with the flags and the values.
#[inline]
pub fn write_scores(scores: &Scores, flags: &mut [u16], values: &mut [u16]) {
    let size = scores.size();
    assert!(
        flags.len() == 2 * area(size) && values.len() == flags.len(),
        "each array must hold two boards"
    );
    for stone in Stone::ALL {
        let part = stone as usize * area(size)..(stone as usize + 1) * area(size);
        write_plane(size, scores.flags(stone).as_slice(), &mut flags[part.clone()]);
        write_plane(size, scores.values(stone).as_slice(), &mut values[part]);
    }
}

#[inline(always)]
fn write_plane(size: Size, plane: &[u16], cells: &mut [u16]) {
    let side = size.side();
    let rows = plane.as_chunks::<STRIDE>().0[..side].iter().rev();
    for (row, cells) in rows.zip(cells.chunks_exact_mut(side)) {
        // Two copies of a fixed length are much quicker than one call that copies any length.
        if (8..=16).contains(&side) {
            cells[..8].copy_from_slice(&row[..8]);
            cells[side - 8..].copy_from_slice(&row[side - 8..side]);
        } else {
            cells.copy_from_slice(&row[..side]);
        }
    }
}

/// Fills an array with whether a player may play on each point, whether or not the game is over.
#[cfg(feature = "rules")]
pub fn write_legal(board: &Board, rule: Rule, turn: Stone, legal: &mut [bool]) {
    assert_eq!(legal.len(), area(board.size()), "the cells must fill the board");
    legal.fill(true);
    for (point, _) in board.stones() {
        legal[index(board.size(), point).unwrap_or_default()] = false;
    }
    if rule.restricts(turn) {
        strike_fouls(board.size(), Lines::new(board, rule), legal);
    }
}

/// Fills an array with whether the player to move in a game may play on each point. It is faster than [`write_legal`].
#[cfg(feature = "rules")]
pub fn write_legal_moves(game: &Game, legal: &mut [bool]) {
    let size = game.size();
    write_legal(game.board(), Rule::Freestyle, game.to_move(), legal);
    if game.rule().restricts(game.to_move()) {
        game.fouls().for_each(|(point, _)| legal[index(size, point).unwrap_or_default()] = false);
    }
}

/// Takes X's forbidden points out of the vacant ones.
#[cfg(feature = "rules")]
fn strike_fouls(size: Size, mut lines: Lines, legal: &mut [bool]) {
    for (row, legal) in size.rows().zip(legal.chunks_mut(size.side())) {
        for (point, legal) in row.zip(legal) {
            *legal = *legal && lines.foul(point, lines.shapes(point)).is_none();
        }
    }
}
