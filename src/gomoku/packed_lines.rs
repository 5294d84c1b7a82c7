//! The board as lines of two-bit cells, so that a point's neighbours on a line are a table's index.

use super::{Board, Direction, Point, Size, Stone};
use crate::generated::line_classes::{CLASS_SCORES, LINE_CLASSES, NEIGHBOR_TERMS};
use crate::geometry::indexing::STRIDE;

/// The low bit of every two-bit cell.
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// Every line as a ring of 32 cells: 0 is empty, 1 X, 2 O and 3 the border.
///
/// At least six border cells separate a ring's stretches of board, and no table looks further than five.
/// So a rotation brings any point's neighbours to the low bits, with no test for the edge:
///
/// ```text
/// ring      # # .. # # . O X . X .      the lowest cell at the right
/// turned    X . # # .. # # . O X .      by two cells
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct PackedLines([[u64; STRIDE]; 4]);

/// Where a point stands on one of its lines.
struct Place {
    ring: usize,
    cell: u32,
}

#[inline(always)]
fn locate(point: Point, direction: Direction) -> Place {
    let column = point.column();
    let row = point.row();
    match direction {
        Direction::East => Place { ring: row % STRIDE, cell: column as u32 },
        Direction::North => Place { ring: column, cell: row as u32 },
        Direction::NorthEast => Place { ring: column.wrapping_sub(row) % STRIDE, cell: row as u32 },
        Direction::NorthWest => Place { ring: (column + row) % STRIDE, cell: row as u32 },
    }
}

impl PackedLines {
    #[inline]
    pub fn new(board: &Board) -> Self {
        let mut rings = Self::empty(board.size());
        board.stones().for_each(|(point, stone)| rings.toggle(point, stone));
        rings
    }

    /// A diagonal is on the board where both its row and its column are.
    #[inline]
    pub fn empty(size: Size) -> Self {
        let side = size.side();
        let border = u64::MAX << (2 * side);
        let mut rings = [[u64::MAX; STRIDE]; 4];
        let [east, north, north_east, north_west] = &mut rings;
        east[..side].fill(border);
        north[..side].fill(border);
        for ring in 0..STRIDE {
            let turn = 2 * ring as u32;
            north_east[ring] = border | border.rotate_right(turn);
            north_west[(ring + side - 1) % STRIDE] = border | border.rotate_left(turn);
        }
        Self(rings)
    }

    /// Adds a stone to a vacant point, or lifts that same stone.
    #[inline(always)]
    pub fn toggle(&mut self, point: Point, stone: Stone) {
        for direction in Direction::ALL {
            let Place { ring, cell } = locate(point, direction);
            self.0[direction as usize][ring] ^= (stone as u64 + 1).wrapping_shl(2 * cell);
        }
    }

    #[inline(always)]
    pub fn get(&self, point: Point) -> Option<Stone> {
        match self.cells(point, Direction::East, 0) & 3 {
            cell @ (1 | 2) => Some(Stone::ALL[cell as usize - 1]),
            _ => None,
        }
    }

    /// The cells of a point's line, turned so that `before` of them come before the point's.
    #[inline(always)]
    pub fn cells(&self, point: Point, direction: Direction, before: u32) -> u64 {
        let Place { ring, cell } = locate(point, direction);
        self.0[direction as usize][ring].rotate_right(cell.wrapping_sub(before).wrapping_mul(2))
    }
}

/// What eight neighbours on a line mean for both players' scores and windows.
#[derive(Clone, Copy)]
pub struct Class(u16);

pub const CLASSES: usize = CLASS_SCORES.len();

const fn largest(mut numbers: &[u16]) -> usize {
    let mut largest = 0;
    while let [number, rest @ ..] = numbers {
        largest = if *number > largest { *number } else { largest };
        numbers = rest;
    }
    largest as usize
}

const _: () = {
    assert!(largest(&NEIGHBOR_TERMS[0]) + largest(&NEIGHBOR_TERMS[1]) < LINE_CLASSES.len());
    assert!(largest(&LINE_CLASSES) < CLASSES);
};

/// For five cells, the terms of the first four and of the last four, in the halves of a word.
static TERM_PAIRS: [[u32; 1024]; 2] = {
    let mut pairs = [[0; 1024]; 2];
    let mut index = 0;
    while index < 2 * 1024 {
        let terms = &NEIGHBOR_TERMS[index / 1024];
        pairs[index / 1024][index % 1024] =
            terms[index % 256] as u32 | (terms[index / 4 % 256] as u32) << 16;
        index += 1;
    }
    pairs
};

impl Class {
    /// The class of the middle one of the lowest nine cells, whatever stands there.
    #[inline(always)]
    pub fn of(cells: u64) -> Self {
        let before = NEIGHBOR_TERMS[0][usize::from(cells as u8)];
        let after = NEIGHBOR_TERMS[1][usize::from((cells >> 10) as u8)];
        Self::at(before + after)
    }

    /// The classes of the two middle ones of the lowest ten cells, for the price of little more than one.
    #[inline(always)]
    pub fn of_two(cells: u64) -> [Self; 2] {
        let sums =
            TERM_PAIRS[0][cells as usize % 1024] + TERM_PAIRS[1][(cells >> 10) as usize % 1024];
        [Self::at(sums as u16), Self::at((sums >> 16) as u16)]
    }

    #[inline(always)]
    fn at(sum_of_terms: u16) -> Self {
        // SAFETY: any two terms add up to an index of the table, as is asserted above. This check
        // and the one below would be a third of the instructions in a move of `LiveScores`.
        Self(unsafe { *LINE_CLASSES.get_unchecked(usize::from(sum_of_terms)) })
    }

    /// This class's entry of a table.
    #[inline(always)]
    pub fn entry<T>(self, table: &[T; CLASSES]) -> &T {
        // SAFETY: a class comes from `LINE_CLASSES`, whose entries are asserted to be below `CLASSES`.
        unsafe { table.get_unchecked(usize::from(self.0)) }
    }
}
