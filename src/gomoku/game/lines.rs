//! The board as lines of two-bit cells, from which any point's shapes are three lookups away.

use super::Rule;
use crate::generated::shapes::{HALF_LINES, SHAPES};
use crate::generated::threats::{CODES, SHAPE_PAIRS, THREATS};
use crate::geometry::indexing::STRIDE;
use crate::geometry::threat::{Shape, Threat};
use crate::gomoku::rings::{LOW_BITS, Rings};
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

/// Both players' shapes on a point's four lines: a byte for each line, with X's in the low nibble.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Shapes(pub [u8; 4]);

impl Shapes {
    #[inline(always)]
    fn nibbles(self, stone: Stone) -> u32 {
        u32::from_le_bytes(self.0) >> (4 * stone as u32) & 0x0f0f_0f0f
    }

    #[inline(always)]
    pub fn get(self, stone: Stone, direction: Direction) -> Shape {
        shape_of(self.0[direction as usize], stone)
    }

    /// The player's lines with this shape or a stronger one.
    #[inline(always)]
    pub fn at_least(self, stone: Stone, shape: Shape) -> Directions {
        Directions((self.nibbles(stone) + 0x0101_0101 * (16 - shape as u32)) & 0x1010_1010)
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
    rings: Rings,
    table: &'static [[u8; STATES]; STATES],
    pub rule: Rule,
}

impl Lines {
    pub fn new(board: &Board, rule: Rule) -> Self {
        Self { rings: Rings::new(board), table: &SHAPES[rule as usize], rule }
    }

    /// Adds a stone to a vacant point, or lifts that same stone.
    #[inline(always)]
    pub fn toggle(&mut self, point: Point, stone: Stone) {
        self.rings.toggle(point, stone);
    }

    #[inline(always)]
    pub fn line(&self, point: Point, direction: Direction) -> Line {
        let cells = self.rings.cells(point, direction, 10);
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
#[derive(Clone, Copy)]
pub struct Line {
    cells: u64,
    table: &'static [[u8; STATES]; STATES],
    point: Point,
    direction: Direction,
}

impl Line {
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
        let cells = (self.cells >> (2 * (steps + 5))) as usize;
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
        self.cells >> (2 * (steps + 10)) & 3 == 0
    }

    /// The steps to the first cell, back and forth, that does not hold the player's stone.
    #[inline(always)]
    pub fn run_ends(self, stone: Stone) -> [i32; 2] {
        let others = self.cells ^ (LOW_BITS << stone as u32);
        let back = (others << 44 | 1 << 53).leading_zeros() / 2;
        let forth = (others >> 22 | 1 << 10).trailing_zeros() / 2;
        [-1 - back as i32, 1 + forth as i32]
    }

    /// The line with the player's stone in the middle, which is vacant or holds it already.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub fn with(self, stone: Stone) -> Self {
        Self { cells: self.cells | (stone as u64 + 1) << 20, ..self }
    }

    /// The four cells before and the four after a point up to five steps away.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub fn neighbours(self, steps: i32) -> [u8; 2] {
        let cells = self.cells >> (2 * (steps + 6));
        [cells as u8, (cells >> 10) as u8]
    }

    /// The steps to the vacant points within reach, other than the middle.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub fn vacancies(self, reach: i32) -> impl Iterator<Item = i32> {
        let within = ((1 << (4 * reach + 2)) - 1) << (2 * (10 - reach)) & !(1 << 20);
        let mut vacant = !(self.cells | self.cells >> 1) & LOW_BITS & within;
        core::iter::from_fn(move || {
            let steps = (vacant != 0).then(|| vacant.trailing_zeros() as i32 / 2 - 10)?;
            vacant &= vacant - 1;
            Some(steps)
        })
    }
}
