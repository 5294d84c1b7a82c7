//! Scores that follow a board, one stone at a time.
//!
//! A stone changes one line of each of the 32 points around it. Those are looked up in the pattern
//! tables and stored by direction. Then the nine rows that they lie on are merged into the scores,
//! sixteen columns at a time.

mod layers;

use super::{Scorer, Scores, Weights};
use crate::Simd;
use crate::generated::line_classes::{CLASS_SCORES, EMPTY_VALUES};
use crate::geometry::indexing::{MAX_SIDE, STRIDE};
use crate::gomoku::packed_lines::{CLASSES, Class, LOW_BITS, PackedLines};
use crate::gomoku::{Board, Direction, PlaceError, Plane, Point, Size, Stone};
use core::{array, borrow::Borrow, fmt, iter, mem::MaybeUninit, num::NonZero};
use layers::{Entry, LANES, Layers, ORIGIN, REACH, SPAN, stretch};

/// The pattern table, with a pair of weights.
type Entries = [Entry; CLASSES];

static DEFAULT_ENTRIES: Entries = {
    let mut entries = [Entry { flags: [0; 2], values: [0; 2] }; CLASSES];
    weigh(&mut entries, Stone::X, Weights::DEFAULT);
    weigh(&mut entries, Stone::O, Weights::DEFAULT);
    entries
};

#[inline]
const fn weigh(entries: &mut Entries, stone: Stone, weights: Weights) {
    let flags = weights.grades();
    let mut class = 0;
    while class < CLASSES {
        let [grade, value] = CLASS_SCORES[class][stone as usize];
        entries[class].flags[stone as usize] = flags[grade as usize];
        entries[class].values[stone as usize] = value;
        class += 1;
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
    layers: Layers,
    scores: Scores,
    /// All ones on the vacant points.
    vacant: Plane<u16>,
    entries: Entries,
    packed: PackedLines,
    #[cfg_attr(not(x86_vectors), allow(dead_code))]
    simd: Simd,
}

impl LiveScores {
    /// The scores of an empty board, with the default weights. [`Scorer::live`] starts from any board.
    #[inline]
    pub fn new(size: Size) -> Self {
        Scorer::new().live(&Board::new(size))
    }

    /// Being generic, it is compiled with its caller, and costs nothing in a build that does not use it.
    #[inline(never)]
    pub(super) fn of(board: impl Borrow<Board>, weights: [Weights; 2], simd: Simd) -> Self {
        /// One call that is given only the memory lets the compiler build the result in its final place,
        /// where a copy would treble the time.
        #[inline(never)]
        fn fill(
            memory: &mut MaybeUninit<LiveScores>,
            board: impl Borrow<Board>,
            weights: [Weights; 2],
            simd: Simd,
        ) {
            let board = board.borrow();
            let live = memory.write(LiveScores {
                layers: Layers::BLANK,
                scores: Scores::new(),
                vacant: Plane::filled(0),
                entries: DEFAULT_ENTRIES,
                packed: PackedLines::empty(board.size()),
                simd,
            });
            live.start(board, weights);
        }
        let mut memory = MaybeUninit::uninit();
        fill(&mut memory, board, weights, simd);
        // SAFETY: `fill` has written it whole.
        unsafe { memory.assume_init() }
    }

    #[inline(always)]
    fn start(&mut self, board: &Board, weights: [Weights; 2]) {
        let side = board.size().side();
        self.scores.resize(board.size());
        for stone in Stone::ALL {
            if weights[stone as usize] != Weights::DEFAULT {
                weigh(&mut self.entries, stone, weights[stone as usize]);
            }
        }
        let row = array::from_fn(|column| if column < side { u16::MAX } else { 0 });
        self.vacant.as_mut_slice().as_chunks_mut::<STRIDE>().0[..side].fill(row);
        let mut is_empty = true;
        for (point, stone) in board.stones() {
            self.vacant[point] = 0;
            self.packed.toggle(point, stone);
            is_empty = false;
        }
        if is_empty && side >= SPAN {
            let [directions @ .., best] = &EMPTY_VALUES;
            self.layers.start_empty(directions, side);
            let [x, o] = &mut self.scores.values;
            stretch(best, side, x.as_mut_slice(), u16::from);
            for offset in 0..side * STRIDE {
                x.as_mut_slice()[offset] &= self.vacant.as_slice()[offset];
                o.as_mut_slice()[offset] = x.as_slice()[offset];
            }
        } else {
            self.score_everything();
        }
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
        self.packed.get(point)
    }

    /// Both players' flags and values.
    #[inline]
    pub const fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The points whose scores a stone on this one can change: the point itself, and the vacant points
    /// up to four steps away on its lines. There are at most 33, and no other score changes when that
    /// stone comes or goes. [`Scores::best`] finds the best point of the whole board.
    ///
    /// ```
    /// use rookfive::gomoku::{Size, scoring::LiveScores};
    ///
    /// let live = LiveScores::new(Size::STANDARD);
    /// assert_eq!(live.affected_by("h8".parse()?).count(), 33);
    /// assert_eq!(live.affected_by("a1".parse()?).count(), 13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn affected_by(&self, point: Point) -> impl Iterator<Item = Point> + use<> {
        // A bit for each of the nine points of each line, at the low end of its two-bit cell.
        let mut lines = Direction::ALL.map(|direction| {
            let cells = self.packed.cells(point, direction, REACH as u32);
            !(cells | cells >> 1) & LOW_BITS & ((1 << (2 * SPAN)) - 1) & !(1 << (2 * REACH))
        });
        lines[0] |= 1 << (2 * REACH);
        let is_on_board = self.scores.size().contains(point);
        let mut rest = lines.iter().rev().fold(0, |all, &line| all << 32 | u128::from(line));
        iter::from_fn(move || {
            let bit = NonZero::new(rest).filter(|_| is_on_board)?.trailing_zeros() as usize;
            rest &= rest - 1;
            let stride = Direction::ALL[bit / 32].stride();
            Some(Point::at(point.offset() + bit % 32 / 2 * stride - REACH * stride))
        })
    }

    #[inline]
    fn score_everything(&mut self) {
        for point in self.scores.size().points() {
            for direction in Direction::ALL {
                let class = Class::of(self.packed.cells(point, direction, REACH as u32));
                let entry = *class.entry(&self.entries);
                self.layers.set(direction, ORIGIN, point.offset(), entry);
            }
        }
        for offset in (0..self.scores.size().side() * STRIDE).step_by(LANES) {
            self.layers.merge(offset, &self.vacant, &mut self.scores);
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
                        self.layers.merge_with_avx2(
                            cpu,
                            first + row * STRIDE,
                            &self.vacant,
                            &mut self.scores,
                        );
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
            self.layers.merge(first + row * STRIDE, &self.vacant, &mut self.scores);
        }
    }

    /// Toggles a stone and updates the layers. Returns the first offset of the block to merge.
    #[inline(always)]
    fn look_up_around(&mut self, point: Point, stone: Stone) -> usize {
        self.vacant[point] ^= u16::MAX;
        self.packed.toggle(point, stone);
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
        let cells = self.packed.cells(point, direction, 2 * REACH as u32);
        let stride = direction.stride();
        let first = ORIGIN + point.offset().min(MAX_SIDE * STRIDE) - REACH * stride;
        // The fifth point is the stone's own, whose neighbours are as they were.
        for steps in [0, 2, 5, 7] {
            let [one, next] = Class::of_two(cells >> (2 * steps));
            self.layers.set(direction, first, steps * stride, *one.entry(&self.entries));
            self.layers.set(direction, first, (steps + 1) * stride, *next.entry(&self.entries));
        }
    }
}

impl fmt::Debug for LiveScores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LiveScores").field("scores", &self.scores).finish_non_exhaustive()
    }
}
