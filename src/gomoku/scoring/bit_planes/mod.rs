//! Vector scoring, one bit to a point.
//!
//! A register holds a tile of the board: a 16-bit lane for each column, and a bit for each row.
//! A neighbour along a line is then a load from another column and a shift. `logic` runs the passes
//! on every point of the tile at once, and `widen` turns the resulting bits into numbers.

mod logic;
mod widen;

use super::{Scores, Weights};
use crate::Simd;
use crate::generated::bit_planes::LIGHT_FLAGS;
use crate::gomoku::Board;
use crate::gomoku::board::{Band, MARGIN};
use crate::simd::vector::{Bits, Columns};
use crate::simd::{self, Kind};

/// Columns to the right, and rows upward.
type Step = (isize, i32);

/// The rows above and below the board.
static BLANK: Band = [[0; _]; 2];

/// Sixteen bytes to look up, twice over, as 16-bit lanes.
pub(super) type ByteTable = [u16; 16];

#[inline]
const fn byte_table(bytes: &[u8; 16]) -> ByteTable {
    let (mut table, mut lane) = ([0; 16], 0);
    while lane < 16 {
        table[lane] = u16::from_le_bytes([bytes[lane % 8 * 2], bytes[lane % 8 * 2 + 1]]);
        lane += 1;
    }
    table
}

/// The sum of two directions' flags under 1000, for each pair of codes.
#[inline]
pub(super) fn light_table(weights: Weights) -> ByteTable {
    let ([cramped, roomy], [demoted, kept, threes]) = (weights.flags(), &LIGHT_FLAGS);
    byte_table(&core::array::from_fn(|at| {
        cramped * demoted[at] + roomy * kept[at] + 100 * threes[at]
    }))
}

#[inline]
pub(super) fn score(simd: Simd, board: &Board, light: &[ByteTable; 2], scores: &mut Scores) {
    match simd.kind() {
        // SAFETY: a `Simd` of this kind proves that the CPU has the instructions.
        #[cfg(x86_vectors)]
        Kind::Avx512 => unsafe { with_avx512(board, light, scores) },
        // SAFETY: as above.
        #[cfg(x86_vectors)]
        Kind::Avx2 => unsafe { with_avx2(board, light, scores) },
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        Kind::Neon => with::<simd::neon::Neon>(board, light, scores),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Kind::Wasm => with::<simd::wasm::Wasm>(board, light, scores),
        Kind::Portable => with::<simd::portable::Portable>(board, light, scores),
    }
}

#[cfg(x86_vectors)]
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
fn with_avx512(board: &Board, light: &[ByteTable; 2], scores: &mut Scores) {
    tiles::<simd::avx512::Avx512>(board, light, scores);
}

#[cfg(x86_vectors)]
#[target_feature(enable = "avx2")]
fn with_avx2(board: &Board, light: &[ByteTable; 2], scores: &mut Scores) {
    tiles::<simd::avx2::Avx2>(board, light, scores);
}

/// For registers that the compile-time target has.
#[inline(never)]
fn with<R: Columns>(board: &Board, light: &[ByteTable; 2], scores: &mut Scores) {
    tiles::<R>(board, light, scores);
}

#[inline(always)]
fn tiles<R: Columns>(board: &Board, light: &[ByteTable; 2], scores: &mut Scores) {
    simd::vector::align_frame();
    if board.size().side() <= 16 {
        Tile::<false>::score_all::<R>(board, light, scores);
    } else {
        Tile::<true>::score_all::<R>(board, light, scores);
    }
}

/// The points that one register covers, in a board with one band of rows or a `TALL` one with two.
///
/// Both bands run the same code, since two copies of it would not fit the CPU's decoded-instruction cache.
#[derive(Clone, Copy)]
struct Tile<const TALL: bool> {
    player: usize,
    column: usize,
    band: usize,
}

impl<const TALL: bool> Tile<TALL> {
    #[inline(always)]
    fn score_all<R: Columns>(board: &Board, light: &[ByteTable; 2], scores: &mut Scores) {
        let (players, bands) = (2 / R::PLAYERS, 1 + usize::from(TALL));
        // Hiding the count keeps the loop from being unrolled into two copies.
        let tiles =
            core::hint::black_box(board.size().side().div_ceil(R::COLUMNS) * players * bands);
        for tile in 0..tiles {
            let column = tile / (players * bands) * R::COLUMNS % (16 * bands);
            Self { player: tile % players, column, band: tile / players % bands }
                .score::<R>(board, light, scores);
        }
    }

    #[inline(always)]
    fn score<R: Columns>(self, board: &Board, light: &[ByteTable; 2], scores: &mut Scores) {
        let empty = self.neighbor::<R>(&board.open, (0, 0)) & !self.neighbor(&board.stones, (0, 0));
        let mut lines = [self.line(board, (1, 0), empty); 4];
        // The three upward directions share their shifts, and so one copy of the code.
        for slant in 0..core::hint::black_box(3).min(3) {
            lines[1 + slant] = self.line(board, (slant as isize - 1, 1), empty);
        }
        let place = widen::Place { player: self.player, column: self.column, row: 16 * self.band };
        widen::store_values(logic::best_value(&lines), place, &mut scores.values);
        widen::store_flags(
            &lines,
            R::load([&light[self.player], &light[1]]),
            place,
            &mut scores.flags,
        );
    }

    #[inline(always)]
    fn line<R: Columns>(
        self,
        board: &Board,
        (columns, rows): Step,
        empty: Bits<R>,
    ) -> logic::Line<R> {
        let (back, forth) = ((-columns, -rows), (columns, rows));
        logic::line(
            logic::Side::new(self.side(&board.stones, back), self.side(&board.open, back), empty),
            logic::Side::new(self.side(&board.stones, forth), self.side(&board.open, forth), empty),
        )
    }

    #[inline(always)]
    fn side<R: Columns>(self, bands: &[Band; 2], (columns, rows): Step) -> [Bits<R>; 4] {
        [
            self.neighbor(bands, (columns, rows)),
            self.neighbor(bands, (2 * columns, 2 * rows)),
            self.neighbor(bands, (3 * columns, 3 * rows)),
            self.neighbor(bands, (4 * columns, 4 * rows)),
        ]
    }

    /// For each point of the tile, the bit of the point a step away.
    #[inline(always)]
    fn neighbor<R: Columns>(self, bands: &[Band; 2], (columns, rows): Step) -> Bits<R> {
        let column = (MARGIN + self.column).wrapping_add_signed(columns);
        let here = &bands[self.band];
        let beyond = if (rows > 0) == (self.band == 0) { &bands[1 - self.band] } else { &BLANK };
        let here = R::load([&here[self.player][column..], &here[1][column..]]);
        let beyond = R::load([&beyond[self.player][column..], &beyond[1][column..]]);
        Bits(match rows {
            1.. if TALL => here.shift_down(rows).or(beyond.shift_up(16 - rows)),
            ..0 if TALL => here.shift_up(-rows).or(beyond.shift_down(16 + rows)),
            0.. => here.shift_down(rows),
            _ => here.shift_up(-rows),
        })
    }
}
