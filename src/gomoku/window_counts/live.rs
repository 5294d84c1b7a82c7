//! Lists the live windows that hold some number of stones.

use crate::gomoku::board::Tile;
use crate::gomoku::{Board, Direction, Point, STRIDE, Stone, Window};

/// Searches one direction of one tile of 16 × 16 points at a time, and stops at the last window.
pub struct Live<'a> {
    board: &'a Board,
    stone: Stone,
    stones: usize,
    left: usize,
    /// The searches so far: four directions for each tile.
    searched: usize,
    /// For each column of the latest search's tile, the rows where a window starts.
    starts: [u16; 16],
    /// The columns that have starts left.
    columns: u32,
}

#[derive(Clone, Copy)]
struct Search {
    direction: Direction,
    column: usize,
    row: usize,
}

impl Search {
    #[inline(always)]
    fn numbered(number: usize) -> Self {
        let tile = number / 4;
        Self {
            direction: Direction::ALL[number % 4],
            column: tile % 2 * 16,
            row: tile / 2 % 2 * 16,
        }
    }
}

impl<'a> Live<'a> {
    /// The `count` windows that hold this many of the player's stones.
    #[inline]
    pub fn new(board: &'a Board, stone: Stone, stones: usize, count: usize) -> Self {
        Self { board, stone, stones, left: count, searched: 0, starts: [0; 16], columns: 0 }
    }

    #[inline]
    fn search_next(&mut self) {
        // With its shifts known at compile time, a search is a few dozen vector instructions.
        self.starts = match self.searched {
            number if self.board.size().side() > 16 => {
                self.search::<true>(Search::numbered(number))
            }
            0 => self.search::<false>(Search::numbered(0)),
            1 => self.search::<false>(Search::numbered(1)),
            2 => self.search::<false>(Search::numbered(2)),
            _ => self.search::<false>(Search::numbered(3)),
        };
        self.searched += 1;
        for (column, &rows) in self.starts.iter().enumerate() {
            self.columns |= u32::from(rows != 0) << column;
        }
    }

    #[inline(always)]
    fn search<const TALL: bool>(&self, search: Search) -> [u16; 16] {
        let (columns, rows) = search.direction.delta();
        let tile = |steps: isize| -> Tile {
            let column = search.column as isize + columns * steps;
            self.board.tile::<TALL>(self.stone, column, search.row + (rows * steps) as usize)
        };
        let [a, b, c, d, e] = [tile(0), tile(1), tile(2), tile(3), tile(4)];
        // XOR with this leaves ones where a bit of the sum is as wanted.
        let unwanted = |bit: usize| if self.stones >> bit & 1 == 1 { 0 } else { u16::MAX };
        let mut starts = [0; 16];
        for (at, starts) in starts.iter_mut().enumerate() {
            let [partial, two] = add_three(a.own[at], b.own[at], c.own[at]);
            let [ones, other_two] = add_three(partial, d.own[at], e.own[at]);
            let live = a.open[at] & b.open[at] & c.open[at] & d.open[at] & e.open[at];
            *starts = live
                & (ones ^ unwanted(0))
                & (two ^ other_two ^ unwanted(1))
                & ((two & other_two) ^ unwanted(2));
        }
        starts
    }
}

/// Adds three bit planes, giving the sum and the carry.
#[inline(always)]
fn add_three(a: u16, b: u16, c: u16) -> [u16; 2] {
    [a ^ b ^ c, (a & b) | ((a ^ b) & c)]
}

impl Iterator for Live<'_> {
    type Item = Window;

    #[inline]
    fn next(&mut self) -> Option<Window> {
        self.left = self.left.checked_sub(1)?;
        while self.columns == 0 {
            self.search_next();
        }
        let search = Search::numbered(self.searched - 1);
        let column = self.columns.trailing_zeros() as usize % 16;
        let rows = &mut self.starts[column];
        let row = search.row + rows.trailing_zeros() as usize;
        *rows &= *rows - 1;
        self.columns ^= u32::from(*rows == 0) << column;
        Some(Window::starting(Point::at(row * STRIDE + search.column + column), search.direction))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Live<'_> {}
