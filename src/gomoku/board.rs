//! Stones on a board, with no rules and no move order.

use super::{Point, Size};
use core::{error::Error, fmt, ops::Not};

/// A player, or that player's stone. `!stone` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Stone {
    /// Black, who moves first.
    #[doc(alias = "black")]
    X,
    /// White.
    #[doc(alias = "white")]
    O,
}

impl Stone {
    /// Both players, X first.
    pub const ALL: [Self; 2] = [Self::X, Self::O];
}

impl Not for Stone {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// Blank columns on each side of the board, so that a vector load may start off the edge.
pub(super) const MARGIN: usize = 4;

/// Sixteen rows of the board for each player: a word for each column, and a bit for each row.
pub(super) type Band = [[u16; MARGIN + 32 + MARGIN]; 2];

/// Part of the board as one player sees it: a word for each column, and a bit for each row.
pub(super) struct Tile {
    pub own: [u16; 16],
    /// The points that are on the board and hold none of the opponent's stones.
    pub open: [u16; 16],
}

/// An arrangement of stones. It need not be reachable in play.
///
/// ```
/// use rookfive::gomoku::{Board, Size, Stone};
///
/// let mut board = Board::new(Size::MIN);
/// board.place("c3".parse()?, Stone::X)?;
/// board.place("a1".parse()?, Stone::O)?;
/// assert_eq!(board.to_string(), "\
/// .....
/// .....
/// ..X..
/// .....
/// O....
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each player's stones, in the lower and the upper band.
    pub(super) stones: [Band; 2],
    /// The points that are on the board and hold none of the opponent's stones.
    pub(super) open: [Band; 2],
    size: Size,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        let blank = [[[0; MARGIN + 32 + MARGIN]; 2]; 2];
        let mut open = blank;
        for (band, players) in open.iter_mut().enumerate() {
            let rows = ((1u32 << size.side()) - 1) >> (16 * band);
            for columns in players {
                columns[MARGIN..MARGIN + size.side()].fill(rows as u16);
            }
        }
        Self { stones: blank, open, size }
    }

    /// The board's size.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Stone> {
        let Place { band, column, bit } = locate(point);
        let [x, o] = &self.stones[band];
        // Which player it is cannot be predicted, so that takes no branch.
        let stone = Stone::ALL[usize::from(o[column] & bit != 0)];
        ((x[column] | o[column]) & bit != 0).then_some(stone)
    }

    /// Whether a point is on the board and has no stone.
    #[inline]
    pub fn is_vacant(&self, point: Point) -> bool {
        let Place { band, column, bit } = locate(point);
        self.open[band][0][column] & self.open[band][1][column] & bit != 0
    }

    /// Puts a stone on an empty point.
    ///
    /// # Errors
    /// If the point is taken or off the board. The board is then unchanged.
    #[inline]
    pub fn place(&mut self, point: Point, stone: Stone) -> Result<(), PlaceError> {
        self.check_vacant(point)?;
        self.toggle(point, stone);
        Ok(())
    }

    /// Lifts the stone from a point, if there is one.
    #[inline]
    pub fn remove(&mut self, point: Point) -> Option<Stone> {
        self.get(point).inspect(|&stone| self.toggle(point, stone))
    }

    /// How many stones a player has.
    pub fn count(&self, stone: Stone) -> usize {
        self.stones
            .iter()
            .flat_map(|band| band[stone as usize])
            .map(|column| column.count_ones() as usize)
            .sum()
    }

    /// Every stone, column by column.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> + '_ {
        (0..self.size.side()).flat_map(move |column| {
            let word =
                |band: usize, player: usize| u32::from(self.stones[band][player][MARGIN + column]);
            let [x, o] = [0, 1].map(|player| word(0, player) | word(1, player) << 16);
            let mut rest = x | o;
            core::iter::from_fn(move || {
                let row = rest.trailing_zeros();
                let point = Point::new(column, row as usize)?;
                rest &= rest - 1;
                Some((point, Stone::ALL[(o >> row & 1) as usize]))
            })
        })
    }

    /// Whose turn the stones imply: O's when X has more, else X's.
    pub fn implied_turn(&self) -> Stone {
        if self.count(Stone::X) > self.count(Stone::O) { Stone::O } else { Stone::X }
    }

    #[inline]
    pub(super) fn check_vacant(&self, point: Point) -> Result<(), PlaceError> {
        if self.is_vacant(point) { Ok(()) } else { Err(PlaceError::at(point, self.size)) }
    }

    /// The board whose stones `tile` gives for a band and sixteen columns. Those past the border are left out.
    #[inline(always)]
    pub(super) fn from_tiles(size: Size, tile: impl Fn(usize, usize) -> [[u16; 16]; 2]) -> Self {
        const INSIDE: [[u16; 32]; 2] = [[u16::MAX; 32], [0; 32]];
        let blank = [[[0; MARGIN + 32 + MARGIN]; 2]; 2];
        let mut board = Self { stones: blank, open: blank, size };
        for band in 0..size.side().div_ceil(16) {
            let rows = (((1u32 << size.side()) - 1) >> (16 * band)) as u16;
            for first in (0..size.side()).step_by(16) {
                let inside = &INSIDE.as_flattened()[32 + first - size.side()..][..16];
                for (player, columns) in tile(band, first).iter().enumerate() {
                    let own: [u16; 16] = core::array::from_fn(|lane| columns[lane] & inside[lane]);
                    let open: [u16; 16] =
                        core::array::from_fn(|lane| !columns[lane] & inside[lane] & rows);
                    board.stones[band][player][MARGIN + first..][..16].copy_from_slice(&own);
                    board.open[band][1 - player][MARGIN + first..][..16].copy_from_slice(&open);
                }
            }
        }
        board
    }

    /// The 16 × 16 points from a column, which may be in the margin, and a row below 32.
    /// Only a `TALL` board has stones in the upper band.
    #[inline(always)]
    pub(super) fn tile<const TALL: bool>(&self, stone: Stone, column: isize, row: usize) -> Tile {
        let read = |bands: &[Band; 2]| {
            let columns = |band: usize| {
                &bands[band][stone as usize][MARGIN.wrapping_add_signed(column)..][..16]
            };
            let lower = columns(row / 16 % 2);
            let upper = columns(1);
            let carried = if TALL && row < 16 { u16::MAX } else { 0 };
            core::array::from_fn(|lane| {
                lower[lane] >> (row % 16) | (upper[lane] & carried) << 1 << (15 - row % 16)
            })
        };
        Tile { own: read(&self.stones), open: read(&self.open) }
    }

    /// Adds a stone to a vacant point, or lifts that same stone.
    #[inline]
    pub(super) fn toggle(&mut self, point: Point, stone: Stone) {
        let Place { band, column, bit } = locate(point);
        self.stones[band][stone as usize][column] ^= bit;
        self.open[band][!stone as usize][column] ^= bit;
    }
}

/// Where a point's bit is.
struct Place {
    band: usize,
    column: usize,
    bit: u16,
}

#[inline]
fn locate(point: Point) -> Place {
    Place {
        band: point.row() / 16 % 2,
        column: MARGIN + point.column(),
        bit: 1 << (point.row() % 16),
    }
}

/// Writes a row to a line, top row first, with `X`, `O` and `.`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.size.rows() {
            for point in row {
                match self.get(point) {
                    Some(stone) => write!(f, "{stone}")?,
                    None => f.write_str(".")?,
                }
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {}\n{self}", self.size)
    }
}

/// Why a stone cannot go on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlaceError {
    /// The point is outside a board of this size.
    OffBoard(Point, Size),
    /// The point already has a stone.
    Occupied(Point),
}

impl PlaceError {
    /// Why a point is not vacant.
    #[inline]
    pub(super) fn at(point: Point, size: Size) -> Self {
        if size.contains(point) { Self::Occupied(point) } else { Self::OffBoard(point, size) }
    }
}

impl fmt::Display for PlaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(point, size) => write!(f, "{point} is off the {size} board"),
            Self::Occupied(point) => write!(f, "{point} is already occupied"),
        }
    }
}

impl Error for PlaceError {}
