//! Scores that follow a board, one stone at a time.
//!
//! A stone changes one line of each of the 32 points around it. Those are looked up in the pattern
//! tables and stored by direction. Then the nine rows that they lie on are merged into the scores,
//! sixteen columns at a time.

use super::{Scorer, Scores, Weights};
use crate::Simd;
use crate::generated::line_classes::CLASS_SCORES;
use crate::geometry::indexing::{MAX_SIDE, STRIDE};
use crate::gomoku::rings::{CLASSES, Class, Rings};
use crate::gomoku::{Board, Direction, PlaceError, Plane, Point, Size, Stone};
#[cfg(x86_vectors)]
use crate::simd::{avx2, avx2::Avx2, vector::Columns, vector::Register};
use core::{array, fmt};

/// How far along a line a stone changes scores.
const REACH: usize = 4;
/// The rows, and the columns, that a stone changes.
const SPAN: usize = 2 * REACH + 1;
/// The columns that are merged at once.
const LANES: usize = 16;
/// Where `a1` is in a [`Layer`], which leaves room to write past every edge of the board.
const ORIGIN: usize = (REACH + 1) * STRIDE;
const AREA: usize = ORIGIN + (MAX_SIDE + REACH + 1) * STRIDE;

/// One point's score along one line, for X and for O.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Entry {
    flags: [u16; 2],
    values: [u8; 2],
}

/// Every point's score along one direction, as if that point were vacant.
#[derive(Clone)]
#[repr(align(64))]
struct Layer {
    flags: [[u16; 2]; AREA],
    values: [[u8; 2]; AREA],
}

impl Layer {
    const BLANK: Self = Self { flags: [[0; 2]; AREA], values: [[0; 2]; AREA] };

    #[inline(always)]
    fn set(&mut self, first: usize, further: usize, entry: Entry) {
        self.flags[first..][further] = entry.flags;
        self.values[first..][further] = entry.values;
    }
}

/// Both players' [`Scores`], kept up to date as stones come and go.
///
/// They always equal what a [`Scorer`] with the same weights gives for those stones,
/// and a move costs a fraction of that. It takes 40 KB and never allocates.
///
/// ```
/// use rookfive::gomoku::scoring::LiveScores;
/// use rookfive::gomoku::{Size, Stone};
///
/// let mut live = LiveScores::new(Size::STANDARD);
/// live.place("h8".parse()?, Stone::X)?;
/// live.place("i8".parse()?, Stone::X)?;
/// assert_eq!(live.scores().flags(Stone::X)["j8".parse()?], 100);
/// live.remove("h8".parse()?);
/// assert_eq!(live.scores().flags(Stone::X)["j8".parse()?], 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct LiveScores {
    layers: [Layer; 4],
    scores: Scores,
    /// All ones on the vacant points.
    vacant: Plane<u16>,
    /// The pattern table, with the weights in force.
    entries: [Entry; CLASSES],
    rings: Rings,
    #[cfg_attr(not(x86_vectors), allow(dead_code))]
    simd: Simd,
}

impl LiveScores {
    /// The scores of an empty board, with the default weights. [`Scorer::live`] starts from any board.
    #[inline]
    pub fn new(size: Size) -> Self {
        Scorer::new().live(&Board::new(size))
    }

    #[inline]
    pub(super) fn of(board: &Board, weights: [Weights; 2], simd: Simd) -> Self {
        let mut live = Self {
            layers: [Layer::BLANK; 4],
            scores: Scores::new(),
            vacant: Plane::filled(0),
            entries: [Entry::default(); CLASSES],
            rings: Rings::new(board),
            simd,
        };
        live.scores.resize(board.size());
        for point in board.size().points().filter(|&point| board.is_vacant(point)) {
            live.vacant[point] = u16::MAX;
        }
        live.weigh(Stone::X, weights[0]);
        live.weigh(Stone::O, weights[1]);
        live.score_everything();
        live
    }

    /// Sets one player's weights.
    #[must_use]
    #[inline]
    pub fn with_weights(mut self, stone: Stone, weights: Weights) -> Self {
        self.weigh(stone, weights);
        self.score_everything();
        self
    }

    /// Puts a stone on an empty point.
    ///
    /// # Errors
    /// If the point is taken or off the board. Nothing then changes.
    #[inline]
    pub fn place(&mut self, point: Point, stone: Stone) -> Result<(), PlaceError> {
        if self.vacant[point] == 0 {
            return Err(PlaceError::at(point, self.scores.size()));
        }
        self.toggle(point, stone);
        Ok(())
    }

    /// Lifts the stone from a point, if there is one. Stones may be lifted in any order.
    #[inline]
    pub fn remove(&mut self, point: Point) -> Option<Stone> {
        let stone = self.get(point)?;
        self.toggle(point, stone);
        Some(stone)
    }

    /// The stone on a point; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Stone> {
        self.rings.get(point)
    }

    /// Both players' flags and values.
    #[inline]
    pub const fn scores(&self) -> &Scores {
        &self.scores
    }

    #[inline]
    fn weigh(&mut self, stone: Stone, weights: Weights) {
        let flags = weights.grades();
        for (entry, scores) in self.entries.iter_mut().zip(&CLASS_SCORES) {
            let [grade, value] = scores[stone as usize];
            entry.flags[stone as usize] = flags[usize::from(grade)];
            entry.values[stone as usize] = value;
        }
    }

    #[inline]
    fn score_everything(&mut self) {
        let size = self.scores.size();
        for point in size.points() {
            for direction in Direction::ALL {
                let class = Class::of(self.rings.cells(point, direction, REACH as u32));
                let entry = *class.entry(&self.entries);
                self.layers[direction as usize].set(ORIGIN, point.offset(), entry);
            }
        }
        for offset in (0..size.side() * STRIDE).step_by(LANES) {
            self.merge(offset);
        }
    }

    /// Adds a stone to a vacant point, or lifts that same stone.
    #[inline]
    fn toggle(&mut self, point: Point, stone: Stone) {
        #[cfg(x86_vectors)]
        if let Some(cpu) = self.simd.avx2() {
            return cpu.run(
                #[inline(always)]
                move || {
                    let first = self.look_up_around(point, stone);
                    for row in 0..SPAN {
                        self.merge_with_avx2(cpu, first + row * STRIDE);
                    }
                },
            );
        }
        self.toggle_portably(point, stone);
    }

    #[inline]
    fn toggle_portably(&mut self, point: Point, stone: Stone) {
        let first = self.look_up_around(point, stone);
        for row in 0..SPAN {
            self.merge(first + row * STRIDE);
        }
    }

    /// Toggles a stone and updates the layers. Returns the first offset of the block to merge.
    #[inline(always)]
    fn look_up_around(&mut self, point: Point, stone: Stone) -> usize {
        self.vacant[point] ^= u16::MAX;
        self.rings.toggle(point, stone);
        self.look_up_line(point, Direction::East);
        self.look_up_line(point, Direction::North);
        self.look_up_line(point, Direction::NorthEast);
        self.look_up_line(point, Direction::NorthWest);

        // The block moves inward at the edges, so that its size never surprises a branch.
        let bottom = point.row().saturating_sub(REACH).min(MAX_SIDE - SPAN);
        let left = match self.scores.size().side() {
            ..=LANES => 0,
            _ => (point.column().saturating_sub(REACH) / 8 * 8).min(STRIDE - LANES),
        };
        bottom * STRIDE + left
    }

    /// Occupied points and the border are looked up with the rest, which is cheaper than a branch.
    #[inline(always)]
    fn look_up_line(&mut self, point: Point, direction: Direction) {
        let cells = self.rings.cells(point, direction, 2 * REACH as u32);
        let stride = direction.stride();
        let first = ORIGIN + point.offset().min(MAX_SIDE * STRIDE) - REACH * stride;
        let layer = &mut self.layers[direction as usize];
        // The fifth point is the stone's own, whose neighbours are as they were.
        for steps in [0, 2, 5, 7] {
            let [one, next] = Class::of_two(cells >> (2 * steps));
            layer.set(first, steps * stride, *one.entry(&self.entries));
            layer.set(first, (steps + 1) * stride, *next.entry(&self.entries));
        }
    }

    /// Merges the four directions of sixteen points, in loops that compilers vectorise.
    #[inline(always)]
    fn merge(&mut self, offset: usize) {
        let mut flags = [0u16; 2 * LANES];
        let mut values = [0u8; 2 * LANES];
        for layer in &self.layers {
            let layer_flags = layer.flags[ORIGIN + offset..][..LANES].as_flattened();
            let layer_values = layer.values[ORIGIN + offset..][..LANES].as_flattened();
            for lane in 0..2 * LANES {
                flags[lane] = flags[lane].saturating_add(layer_flags[lane]);
                values[lane] = values[lane].max(layer_values[lane]);
            }
        }
        let vacant: [u16; LANES] = array::from_fn(|lane| self.vacant.as_slice()[offset + lane]);
        for player in 0..2 {
            let row: [u16; LANES] = array::from_fn(|lane| flags[2 * lane + player] & vacant[lane]);
            self.scores.flags[player].as_mut_slice()[offset..][..LANES].copy_from_slice(&row);
            let row: [u16; LANES] =
                array::from_fn(|lane| u16::from(values[2 * lane + player]) & vacant[lane]);
            self.scores.values[player].as_mut_slice()[offset..][..LANES].copy_from_slice(&row);
        }
    }

    /// The twin of [`merge`](Self::merge), in two thirds of the instructions that the compiler finds.
    #[cfg(x86_vectors)]
    #[inline(always)]
    fn merge_with_avx2(&mut self, cpu: avx2::Cpu, offset: usize) {
        let [mut left, mut right, mut values] = [Avx2::splat(cpu, 0); 3];
        for layer in &self.layers {
            let flags = layer.flags[ORIGIN + offset..].as_flattened();
            left = left.saturating_add(Avx2::read(cpu, flags));
            right = right.saturating_add(Avx2::read(cpu, &flags[LANES..]));
            values = values
                .max_bytes(Avx2::read_bytes(cpu, layer.values[ORIGIN + offset..].as_flattened()));
        }
        let vacant = Avx2::read(cpu, &self.vacant.as_slice()[offset..]);
        let flags = left.unzip(right);
        let values = values.and(vacant);
        let values = [values.masked(0xff), values.shift_down(8)];
        for player in 0..2 {
            flags[player]
                .and(vacant)
                .write(&mut self.scores.flags[player].as_mut_slice()[offset..]);
            values[player].write(&mut self.scores.values[player].as_mut_slice()[offset..]);
        }
    }
}

impl fmt::Debug for LiveScores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LiveScores").field("scores", &self.scores).finish_non_exhaustive()
    }
}
