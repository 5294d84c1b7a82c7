//! Vector scoring, one bit to a point.
//!
//! A register holds a tile of the board: a 16-bit lane for each column, and a bit for each row.
//! A neighbour along a line is then a load from another column and a shift. `logic` runs the passes
//! on every point of the tile at once, and `widen` turns the resulting bits into numbers.

mod logic;
mod sheet;
mod widen;

use super::{Scores, Weights};
use crate::Simd;
use crate::generated::bit_planes::LIGHT_FLAGS;
use crate::gomoku::Board;
use crate::gomoku::board::{Band, MARGIN};
use crate::simd::vector::{Bits, Columns, Kernel, align_frame};
use core::borrow::Borrow;
use core::hint::black_box;
use core::mem::MaybeUninit;
use sheet::{Fresh, Place, Sheet, TILE};

/// Columns to the right, and rows upward.
#[derive(Clone, Copy)]
struct Step {
    columns: isize,
    rows: i32,
}

impl Step {
    const HERE: Self = Self { columns: 0, rows: 0 };

    #[inline(always)]
    fn times(self, count: i32) -> Self {
        Self { columns: self.columns * count as isize, rows: self.rows * count }
    }
}

/// The rows above and below the board.
static BLANK: Band = [[0; _]; 2];

/// Sixteen bytes to look up, twice over, as 16-bit lanes.
pub(super) type ByteTable = [u16; 16];

#[inline]
const fn byte_table(bytes: &[u8; 16]) -> ByteTable {
    let mut table = [0; 16];
    let mut lane = 0;
    while lane < 16 {
        table[lane] = u16::from_le_bytes([bytes[lane % 8 * 2], bytes[lane % 8 * 2 + 1]]);
        lane += 1;
    }
    table
}

/// The sum of two directions' flags under 1000, for each pair of codes.
#[inline]
pub(super) const fn light_table(weights: Weights) -> ByteTable {
    let [cramped, roomy] = weights.flags();
    let [demoted, kept, threes] = &LIGHT_FLAGS;
    let mut bytes = [0; 16];
    let mut at = 0;
    while at < 16 {
        bytes[at] = cramped * demoted[at] + roomy * kept[at] + 100 * threes[at];
        at += 1;
    }
    byte_table(&bytes)
}

/// A board to score, each player's weights, and the instructions to use.
pub(super) struct Request<'a> {
    pub board: &'a Board,
    pub light: &'a [ByteTable; 2],
    pub simd: Simd,
}

impl Request<'_> {
    /// Replaces scores that have the board's size.
    #[inline]
    pub fn score_into(&self, scores: &mut Scores) {
        self.simd.run(Score { request: self, target: scores });
    }

    #[inline]
    pub fn score(&self) -> Scores {
        /// One call that is given only the memory lets the compiler build the result in its final
        /// place, where a copy would add a third to the time. Being generic, it is compiled with its caller.
        #[inline(never)]
        fn fill<'a>(request: impl Borrow<Request<'a>>, memory: &mut MaybeUninit<Scores>) {
            let request = request.borrow();
            request.simd.run(Score { request, target: memory });
        }
        let mut memory = MaybeUninit::uninit();
        fill(self, &mut memory);
        // SAFETY: the kernel has written either whole scores, or all of a `Fresh` sheet.
        unsafe { memory.assume_init() }
    }
}

/// Two pointers, so that they travel in registers.
struct Score<'a, T> {
    request: &'a Request<'a>,
    target: &'a mut T,
}

impl Kernel for Score<'_, Scores> {
    type Output = ();

    #[inline(always)]
    fn run<R: Columns>(self, cpu: R::Cpu) {
        let Request { board, light, .. } = *self.request;
        align_frame();
        if board.size().side() <= TILE {
            Tile::<R, false>::score_all(cpu, board, light, self.target);
        } else {
            Tile::<R, true>::score_all(cpu, board, light, self.target);
        }
    }
}

impl Kernel for Score<'_, MaybeUninit<Scores>> {
    type Output = ();

    #[inline(always)]
    fn run<R: Columns>(self, cpu: R::Cpu) {
        let Request { board, light, .. } = *self.request;
        if R::COLUMNS == TILE && board.size().side() <= TILE {
            align_frame();
            Tile::<R, false>::score_all(
                cpu,
                board,
                light,
                &mut Fresh::new(self.target, board.size()),
            );
        } else {
            let scores = self.target.write(Scores::new());
            scores.resize(board.size());
            self.request.score_into(scores);
        }
    }
}

/// The points that one register covers, in a board with one band of rows or a `TALL` one with two.
///
/// Both bands run the same code, since two copies of it would not fit the CPU's decoded-instruction cache.
#[derive(Clone, Copy)]
struct Tile<R: Columns, const TALL: bool> {
    cpu: R::Cpu,
    player: usize,
    column: usize,
    band: usize,
}

impl<R: Columns, const TALL: bool> Tile<R, TALL> {
    #[inline(always)]
    fn score_all(cpu: R::Cpu, board: &Board, light: &[ByteTable; 2], sheet: &mut impl Sheet) {
        let players = 2 / R::PLAYERS;
        let bands = 1 + usize::from(TALL);
        // Hiding the count keeps the loop from being unrolled into two copies.
        let tiles = black_box(board.size().side().div_ceil(R::COLUMNS) * players * bands);
        for tile in 0..tiles {
            let column = tile / (players * bands) * R::COLUMNS % (16 * bands);
            Self { cpu, player: tile % players, column, band: tile / players % bands }
                .score(board, light, sheet);
        }
    }

    #[inline(always)]
    fn score(self, board: &Board, light: &[ByteTable; 2], sheet: &mut impl Sheet) {
        let empty =
            self.neighbor(&board.open, Step::HERE) & !self.neighbor(&board.stones, Step::HERE);
        let mut lines = [self.line(board, Step { columns: 1, rows: 0 }, empty); 4];
        // The three upward directions share their shifts, and so one copy of the code.
        for slant in 0..black_box(3).min(3) {
            let step = Step { columns: slant as isize - 1, rows: 1 };
            lines[1 + slant] = self.line(board, step, empty);
        }
        let place = Place { player: self.player, column: self.column, row: 16 * self.band };
        widen::store_values(logic::best_value(&lines), place, sheet);
        let light = R::load(self.cpu, [&light[self.player], &light[1]]);
        widen::store_flags(&lines, light, place, sheet);
    }

    #[inline(always)]
    fn line(self, board: &Board, forth: Step, empty: Bits<R>) -> logic::Line<R> {
        let back = forth.times(-1);
        logic::line(
            logic::Side::new(self.side(&board.stones, back), self.side(&board.open, back), empty),
            logic::Side::new(self.side(&board.stones, forth), self.side(&board.open, forth), empty),
        )
    }

    #[inline(always)]
    fn side(self, bands: &[Band; 2], step: Step) -> [Bits<R>; 4] {
        [
            self.neighbor(bands, step),
            self.neighbor(bands, step.times(2)),
            self.neighbor(bands, step.times(3)),
            self.neighbor(bands, step.times(4)),
        ]
    }

    /// For each point of the tile, the bit of the point a step away.
    #[inline(always)]
    fn neighbor(self, bands: &[Band; 2], Step { columns, rows }: Step) -> Bits<R> {
        let column = (MARGIN + self.column).wrapping_add_signed(columns);
        let here = &bands[self.band];
        let beyond = if (rows > 0) == (self.band == 0) { &bands[1 - self.band] } else { &BLANK };
        let here = R::load(self.cpu, [&here[self.player][column..], &here[1][column..]]);
        let beyond = R::load(self.cpu, [&beyond[self.player][column..], &beyond[1][column..]]);
        Bits(match rows {
            1.. if TALL => here.shift_down(rows).or(beyond.shift_up(16 - rows)),
            ..0 if TALL => here.shift_up(-rows).or(beyond.shift_down(16 + rows)),
            0.. => here.shift_down(rows),
            _ => here.shift_up(-rows),
        })
    }
}
