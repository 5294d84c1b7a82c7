//! The board as lines of two-bit cells, from which any point's shapes are three lookups away.

use super::Rule;
use crate::generated::shapes::{HALF_LINES, SHAPES};
use crate::generated::threats::{CODES, SHAPE_PAIRS, THREATS};
use crate::geometry::indexing::STRIDE;
use crate::geometry::threat::{Shape, Threat};
use crate::gomoku::packed_lines::{LOW_BITS, PackedLines};
use crate::gomoku::{Board, Direction, Point, Stone};

const STATES: usize = SHAPES[0].len();
const _: () = {
    assert!(SHAPES[0][0].len() == STATES);
    let mut states = HALF_LINES.as_flattened();
    while let [state, rest @ ..] = states {
        assert!((*state as usize) < STATES);
        states = rest;
    }
};

/// A one in each line's byte of [`Shapes`].
const EACH_LINE: u32 = 0x0101_0101;

/// Both players' shapes on a point's four lines: a byte for each line, with X's in the low nibble.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Shapes(pub [u8; 4]);

impl Shapes {
    #[inline(always)]
    fn nibbles(self, stone: Stone) -> u32 {
        u32::from_le_bytes(self.0) >> (4 * stone as u32) & (EACH_LINE * 0xf)
    }

    #[inline(always)]
    pub fn get(self, stone: Stone, direction: Direction) -> Shape {
        shape_of(self.0[direction as usize], stone)
    }

    /// The player's lines with this shape or a stronger one.
    ///
    /// Adding `16 - shape` carries out of just the nibbles that have reached it. For shape 9:
    ///
    /// ```text
    /// nibbles   0x 02 0b 09 00
    ///         + 0x 07 07 07 07
    /// carries   0x 00 10 10 00
    /// ```
    #[inline(always)]
    pub fn at_least(self, stone: Stone, shape: Shape) -> Directions {
        const CARRIES: u32 = EACH_LINE << 4;
        Directions((self.nibbles(stone) + (CARRIES - EACH_LINE * shape as u32)) & CARRIES)
    }

    /// The number that the player's four shapes have in any order.
    #[inline(always)]
    pub fn code(self, stone: Stone) -> u16 {
        let nibbles = self.nibbles(stone);
        let [first, second, ..] = (nibbles | nibbles >> 12).to_le_bytes();
        CODES[usize::from(SHAPE_PAIRS[usize::from(first)])]
            [usize::from(SHAPE_PAIRS[usize::from(second)])]
    }

    /// The threat as far as the shapes tell, which leaves out renju's double threes.
    #[inline(always)]
    pub fn threat(self, stone: Stone, rule: Rule) -> Threat {
        Threat::ALL[usize::from(
            THREATS[usize::from(rule.restricts(stone))][usize::from(self.code(stone))],
        )]
    }
}

#[inline(always)]
fn shape_of(pair: u8, stone: Stone) -> Shape {
    Shape::ALL[usize::from(pair >> (4 * stone as u8) & 15).min(Shape::Five as usize)]
}

/// A set of directions.
#[derive(Clone, Copy)]
pub struct Directions(u32);

impl Directions {
    #[inline(always)]
    pub fn exist(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        let direction =
            self.exist().then(|| Direction::ALL[self.0.trailing_zeros() as usize / 8 % 4])?;
        self.0 &= self.0 - 1;
        Some(direction)
    }
}

/// The stones, with the table that reads their lines under a rule.
#[derive(Clone)]
pub struct Lines {
    packed: PackedLines,
    table: &'static [[u8; STATES]; STATES],
    pub rule: Rule,
}

impl Lines {
    pub fn new(board: &Board, rule: Rule) -> Self {
        Self { packed: PackedLines::new(board), table: &SHAPES[rule as usize], rule }
    }

    /// Adds a stone to a vacant point, or lifts that same stone.
    #[inline(always)]
    pub fn toggle(&mut self, point: Point, stone: Stone) {
        self.packed.toggle(point, stone);
    }

    #[inline(always)]
    pub fn line(&self, point: Point, direction: Direction) -> Line {
        let cells = self.packed.cells(point, direction, Line::MIDDLE as u32);
        Line { cells, table: self.table, point, direction }
    }

    /// The shapes that a stone on the point makes, whether or not it is there yet.
    #[inline(always)]
    pub fn shapes(&self, point: Point) -> Shapes {
        let pair = |direction| self.line(point, direction).pair(0);
        Shapes([
            pair(Direction::East),
            pair(Direction::North),
            pair(Direction::NorthEast),
            pair(Direction::NorthWest),
        ])
    }

    /// How far along a line a stone can change other points' shapes.
    #[inline(always)]
    pub fn reach(&self) -> i32 {
        if self.rule == Rule::Freestyle { 4 } else { 5 }
    }
}

/// The line through a point, ten cells each way. Other points on it are named by their steps.
///
/// ```text
/// steps   10 ..  1   0  -1 .. -10
/// cells   dd .. dd  dd  dd ..  dd       two bits each, and the lowest at the right
/// ```
#[derive(Clone, Copy)]
pub struct Line {
    pub cells: u64,
    table: &'static [[u8; STATES]; STATES],
    point: Point,
    direction: Direction,
}

impl Line {
    /// The cells before the middle one.
    pub const MIDDLE: i32 = 10;

    /// The cells from this step on, with its own the lowest.
    #[inline(always)]
    pub fn cells_from(self, steps: i32) -> u64 {
        self.cells >> (2 * (Self::MIDDLE + steps))
    }

    /// The offset of a point up to five steps away, wrapped so that the border has offsets too.
    #[inline(always)]
    pub fn offset(self, steps: i32) -> usize {
        self.point.offset().wrapping_add_signed(steps as isize * self.direction.stride() as isize)
            % (STRIDE * STRIDE)
    }

    /// A point up to five steps away, which must be on the board.
    #[inline(always)]
    pub fn point(self, steps: i32) -> Point {
        Point::at(self.offset(steps))
    }

    /// Both players' shapes at a point up to five steps away.
    #[inline(always)]
    pub fn pair(self, steps: i32) -> u8 {
        let cells = self.cells_from(steps - 5) as usize;
        let before = HALF_LINES[0][cells & 1023];
        let after = HALF_LINES[1][cells >> 12 & 1023];
        // SAFETY: every state is below `STATES`, as is asserted above. The two bounds checks
        // would be a third of the instructions in a move.
        unsafe { *self.table.get_unchecked(usize::from(before)).get_unchecked(usize::from(after)) }
    }

    #[inline(always)]
    pub fn shape(self, steps: i32, stone: Stone) -> Shape {
        shape_of(self.pair(steps), stone)
    }

    #[inline(always)]
    pub fn is_vacant(self, steps: i32) -> bool {
        self.cells_from(steps) & 3 == 0
    }

    /// The steps to the first cell, back and forth, that does not hold the player's stone, or else six.
    ///
    /// The player's cells become zeros, which are counted outward from the middle `*`:
    ///
    /// ```text
    /// cells    O  X  X  *  X  .
    /// others  11 00 00 .. 00 01
    ///            <----    -->          leading zeros of one half, and trailing zeros of the other
    /// ```
    #[inline(always)]
    pub fn run_ends(self, stone: Stone) -> [i32; 2] {
        const LONGEST_RUN: u32 = 5;
        const FORTH_STOP: u64 = 1 << (2 * LONGEST_RUN);
        const BACK_STOP: u64 = FORTH_STOP.reverse_bits();
        let others = Self { cells: self.cells ^ (LOW_BITS << stone as u32), ..self };
        let before = others.cells << (u64::BITS - 2 * Self::MIDDLE as u32);
        let back = (before | BACK_STOP).leading_zeros() / 2;
        let forth = (others.cells_from(1) | FORTH_STOP).trailing_zeros() / 2;
        [-1 - back as i32, 1 + forth as i32]
    }
}
