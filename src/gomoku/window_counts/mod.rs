//! Each player's stones in every window, kept up to date move by move.

mod live;

use super::packed_lines::{CLASSES, Class, LOW_BITS, PackedLines};
use super::{Board, Direction, PlaceError, Point, Size, Stone, Window};
use crate::generated::line_classes::CLASS_WINDOWS;
use core::fmt;
use live::Live;

/// For one player, how many live windows hold 0, 1 and so on up to 5 own stones.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(16))]
struct Tally([u16; 8]);

/// The generated counts for each class, widened so that adding two tallies is one instruction.
static TALLIES: [[Tally; 2]; CLASSES] = {
    const fn widen([a, b, c, d, e]: [u8; 5]) -> Tally {
        Tally([a as u16, b as u16, c as u16, d as u16, e as u16, 0, 0, 0])
    }
    let mut tallies = [[Tally([0; 8]); 2]; CLASSES];
    let mut class = 0;
    while class < CLASSES {
        tallies[class] = [widen(CLASS_WINDOWS[class][0]), widen(CLASS_WINDOWS[class][1])];
        class += 1;
    }
    tallies
};

impl Tally {
    #[inline(always)]
    fn add(&mut self, other: Self) {
        for stones in 0..8 {
            self.0[stones] += other.0[stones];
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: Self) {
        for stones in 0..8 {
            self.0[stones] -= other.0[stones];
        }
    }

    /// The same windows, with one more stone in each.
    #[inline(always)]
    fn with_stone(self) -> Self {
        let [a, b, c, d, e, f, g, _] = self.0;
        Self([0, a, b, c, d, e, f, g])
    }
}

/// The stones in every window of a board, and the live windows by their number of stones.
///
/// A window is *live* for a player while it holds none of the opponent's stones. A move takes one table lookup for
/// each of its four lines, however many windows it touches. It takes 2 KB and never allocates.
///
/// ```
/// use rookfive::gomoku::{Size, Stone, WindowCounts};
///
/// // 1  X X X . . O
/// //    a b c d e f
/// let mut counts = WindowCounts::new(Size::STANDARD);
/// for point in ["a1", "b1", "c1"] {
///     counts.place(point.parse()?, Stone::X)?;
/// }
/// counts.place("f1".parse()?, Stone::O)?;
/// assert_eq!(counts.live_count(Stone::X, 3), 1);
/// let window = counts.live(Stone::X, 3).next().unwrap();
/// assert_eq!(window.points()[4], "e1".parse()?);
/// assert_eq!(counts.stones(window, Stone::O), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct WindowCounts {
    board: Board,
    packed: PackedLines,
    tallies: [Tally; 2],
}

impl WindowCounts {
    /// The counts of an empty board.
    #[inline]
    pub fn new(size: Size) -> Self {
        let board = Board::new(size);
        let all_empty = Tally([size.window_count() as u16, 0, 0, 0, 0, 0, 0, 0]);
        Self { packed: PackedLines::new(&board), board, tallies: [all_empty; 2] }
    }

    /// The counts of a board's stones.
    #[inline]
    pub fn from_board(board: &Board) -> Self {
        let mut counts = Self::new(board.size());
        board.stones().for_each(|(point, stone)| counts.add(point, stone));
        counts
    }

    /// Puts a stone on an empty point.
    ///
    /// # Errors
    /// If the point is taken or off the board. Nothing then changes.
    #[inline]
    pub fn place(&mut self, point: Point, stone: Stone) -> Result<(), PlaceError> {
        self.board.check_vacant(point)?;
        self.add(point, stone);
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, point: Point, stone: Stone) {
        let [own, opponent] = self.toggle(point, stone);
        self.tallies[stone as usize].subtract(own);
        self.tallies[stone as usize].add(own.with_stone());
        self.tallies[!stone as usize].subtract(opponent);
    }

    /// Lifts the stone from a point, if there is one. Stones may be lifted in any order.
    #[inline]
    pub fn remove(&mut self, point: Point) -> Option<Stone> {
        let stone = self.board.get(point)?;
        let [own, opponent] = self.toggle(point, stone);
        self.tallies[stone as usize].subtract(own.with_stone());
        self.tallies[stone as usize].add(own);
        self.tallies[!stone as usize].add(opponent);
        Some(stone)
    }

    /// Adds or lifts a stone. Returns its owner's and the opponent's live windows through the bare point.
    #[inline(always)]
    fn toggle(&mut self, point: Point, stone: Stone) -> [Tally; 2] {
        let mut own = Tally([0; 8]);
        let mut opponent = Tally([0; 8]);
        for direction in Direction::ALL {
            let through = Class::of(self.packed.cells(point, direction, 4)).entry(&TALLIES);
            own.add(through[stone as usize]);
            opponent.add(through[!stone as usize]);
        }
        self.packed.toggle(point, stone);
        self.board.toggle(point, stone);
        [own, opponent]
    }

    /// The stones on the board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// How many of a window's points hold this player's stones.
    #[inline]
    pub fn stones(&self, window: Window, stone: Stone) -> usize {
        let [first, ..] = window.points();
        if !self.board.size().contains(first) {
            return window.points().iter().filter(|&&at| self.board.get(at) == Some(stone)).count();
        }
        let cells = self.packed.cells(first, window.direction(), 0);
        let own = cells >> stone as u32 & !(cells >> !stone as u32);
        (own & LOW_BITS & 0x3ff).count_ones() as usize
    }

    /// How many windows hold exactly this many of the player's stones, and none of the opponent's.
    #[inline]
    pub fn live_count(&self, stone: Stone, stones: usize) -> usize {
        self.tallies[stone as usize].0.get(stones).map_or(0, |&count| count.into())
    }

    /// The windows that hold exactly this many of the player's stones, and none of the opponent's,
    /// in no particular order.
    #[inline]
    pub fn live(&self, stone: Stone, stones: usize) -> impl ExactSizeIterator<Item = Window> + '_ {
        Live::new(&self.board, stone, stones, self.live_count(stone, stones))
    }
}

impl fmt::Debug for WindowCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WindowCounts of {:?}", self.board)
    }
}
