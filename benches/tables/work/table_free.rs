//! Gomoku windows with no table: what the window tables have to beat.

use super::games::Move;
use super::windows::Counts;
use rookfive::gomoku::{Plane, Point, STRIDE, Size, Stone};

/// The difference of offsets along each direction: east, north, north-east and north-west.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub fn windows_of_two(plane: &Plane<u8>, size: Size) -> usize {
    let cells = plane.as_slice();
    let side = size.side();
    let columns = [0..side - 4, 0..side, 0..side - 4, 4..side];
    let mut counts = [0u8; STRIDE];
    for (step, columns) in STEPS.into_iter().zip(columns) {
        let fits: [u8; STRIDE] = std::array::from_fn(|column| u8::from(columns.contains(&column)));
        for row in 0..if step == 1 { side } else { side - 4 } {
            let [a, b, c, d, e] =
                [0, 1, 2, 3, 4].map(|at| &cells[row * STRIDE + at * step..][..STRIDE]);
            for at in 0..STRIDE {
                counts[at] += u8::from(a[at] + b[at] + c[at] + d[at] + e[at] == 2) & fits[at];
            }
        }
    }
    counts.into_iter().map(usize::from).sum()
}

/// Where a point stands on one of its lines. Two short diagonals share a line's number.
#[derive(Clone, Copy)]
struct Place {
    line: usize,
    along: usize,
}

#[inline(always)]
fn places(point: Point) -> [Place; 4] {
    let column = point.column();
    let row = point.row() % 32;
    [
        Place { line: row, along: column },
        Place { line: column, along: row },
        Place { line: column.wrapping_sub(row) % 32, along: row },
        Place { line: (column + row) % 32, along: row },
    ]
}

/// The sum of the first and the last offset of the window that starts here.
#[inline(always)]
fn ends(direction: usize, Place { line, along }: Place) -> usize {
    let first = match direction {
        0 => line * STRIDE + along,
        1 => along * STRIDE + line,
        2 => along * STRIDE + (line + along) % 32,
        _ => along * STRIDE + line.wrapping_sub(along) % 32,
    };
    2 * first + 4 * STEPS[direction]
}

/// A byte for each window, laid out line by line, so that one addition changes five of them.
pub struct Counters {
    /// X's stones plus eight times O's, or `OFF_BOARD` and more. The first four are before the line.
    bytes: [[[u8; 48]; 32]; 4],
    /// How many windows have each byte.
    tally: [[u16; 256]; 4],
    side: usize,
}

const OFF_BOARD: u8 = 64;
const FIVE_BYTES: u64 = 0x01_0101_0101;

impl Counters {
    pub fn new(size: Size) -> Self {
        let mut counters =
            Self { bytes: [[[OFF_BOARD; 48]; 32]; 4], tally: [[0; 256]; 4], side: size.side() };
        for point in size.points() {
            for (direction, place) in places(point).into_iter().enumerate() {
                let last = Point::from_offset(point.offset() + 4 * STEPS[direction]);
                if last.is_some_and(|last| size.contains(last)) {
                    counters.bytes[direction][place.line][place.along + 4] = 0;
                    counters.tally[direction][0] += 1;
                }
            }
        }
        counters
    }

    #[inline(always)]
    fn change(&mut self, point: Point, by: u64) {
        for (direction, place) in places(point).into_iter().enumerate() {
            let bytes = self.bytes[direction][place.line][place.along..].first_chunk_mut().unwrap();
            let old = *bytes;
            let new = u64::from_le_bytes(old).wrapping_add(by).to_le_bytes();
            *bytes = new;
            let tally = &mut self.tally[direction];
            for window in 0..5 {
                tally[usize::from(old[window])] = tally[usize::from(old[window])].wrapping_sub(1);
                tally[usize::from(new[window])] = tally[usize::from(new[window])].wrapping_add(1);
            }
        }
    }
}

impl Counts for Counters {
    #[inline(always)]
    fn place(&mut self, mv: Move) {
        self.change(mv.point, FIVE_BYTES << (3 * mv.stone as u32));
    }

    #[inline(always)]
    fn remove(&mut self, mv: Move) {
        self.change(mv.point, (FIVE_BYTES << (3 * mv.stone as u32)).wrapping_neg());
    }

    #[inline(always)]
    fn live_count(&self, stone: Stone, stones: usize) -> usize {
        self.tally.iter().map(|tally| usize::from(tally[stones << (3 * stone as u32)])).sum()
    }

    #[inline(always)]
    fn live_offsets(&self, stone: Stone, stones: usize) -> usize {
        let wanted = (stones << (3 * stone as u32)) as u8;
        let mut sum = 0;
        for direction in (0..4).filter(|&direction| self.tally[direction][usize::from(wanted)] > 0)
        {
            for (line, bytes) in self.bytes[direction].iter().enumerate() {
                if bytes[4..36].iter().fold(false, |any, &byte| any | (byte == wanted)) {
                    for along in (0..self.side).filter(|along| bytes[along + 4] == wanted) {
                        sum += ends(direction, Place { line, along });
                    }
                }
            }
        }
        sum
    }
}

/// Each line as bits. A move counts the twenty windows through its point, in one word, as bit planes.
pub struct BitLines {
    /// For each player, the stones and the points free of the opponent.
    own: [[[u32; 32]; 4]; 2],
    open: [[[u32; 32]; 4]; 2],
    tally: [[u16; 6]; 2],
}

/// Windows as bits: those that are live, and their own stones as three bit planes.
struct Sums<T> {
    live: T,
    planes: [T; 3],
}

macro_rules! sums {
    ($name:ident, $word:ty) => {
        #[inline(always)]
        fn $name(own: $word, open: $word) -> Sums<$word> {
            let odd = own ^ own >> 1;
            let both = own & own >> 1;
            let odd_of_four = odd ^ odd >> 2;
            let two = (both ^ both >> 2) | (odd & odd >> 2);
            let carry = odd_of_four & own >> 4;
            let open_pair = open & open >> 1;
            Sums {
                live: open_pair & open_pair >> 2 & open >> 4,
                planes: [odd_of_four ^ own >> 4, two ^ carry, (both & both >> 2) | (two & carry)],
            }
        }

        impl Sums<$word> {
            #[inline(always)]
            fn holding(&self, stones: usize) -> $word {
                let plane = |bit: usize| {
                    if stones >> bit & 1 == 1 { self.planes[bit] } else { !self.planes[bit] }
                };
                self.live & plane(0) & plane(1) & plane(2)
            }
        }
    };
}

sums!(sums_of_line, u32);
sums!(sums_of_four, u64);

impl BitLines {
    pub fn new(size: Size) -> Self {
        let mut open = [[0; 32]; 4];
        for point in size.points() {
            for (direction, place) in places(point).into_iter().enumerate() {
                open[direction][place.line] |= 1 << place.along;
            }
        }
        let windows = size.window_count() as u16;
        Self { own: [[[0; 32]; 4]; 2], open: [open; 2], tally: [[windows, 0, 0, 0, 0, 0]; 2] }
    }

    #[inline(always)]
    fn toggle(&mut self, mv: Move) {
        for (direction, place) in places(mv.point).into_iter().enumerate() {
            self.own[mv.stone as usize][direction][place.line] ^= 1 << place.along;
            self.open[!mv.stone as usize][direction][place.line] ^= 1 << place.along;
        }
    }

    /// The player's live windows through an empty point, by their stones.
    #[inline(always)]
    fn through(&self, point: Point, stone: Stone) -> [u16; 5] {
        let gather = |lines: &[[u32; 32]; 4]| {
            let mut word = 0;
            for (direction, place) in places(point).into_iter().enumerate() {
                let nine =
                    lines[direction][place.line].rotate_right((place.along as u32).wrapping_sub(4));
                word |= u64::from(nine & 0x1ff) << (16 * direction);
            }
            word
        };
        let sums =
            sums_of_four(gather(&self.own[stone as usize]), gather(&self.open[stone as usize]));
        std::array::from_fn(|stones| sums.holding(stones).count_ones() as u16)
    }
}

impl Counts for BitLines {
    #[inline(always)]
    fn place(&mut self, mv: Move) {
        let own = self.through(mv.point, mv.stone);
        let opponent = self.through(mv.point, !mv.stone);
        self.toggle(mv);
        for stones in 0..5 {
            self.tally[mv.stone as usize][stones] -= own[stones];
            self.tally[mv.stone as usize][stones + 1] += own[stones];
            self.tally[!mv.stone as usize][stones] -= opponent[stones];
        }
    }

    #[inline(always)]
    fn remove(&mut self, mv: Move) {
        self.toggle(mv);
        let own = self.through(mv.point, mv.stone);
        let opponent = self.through(mv.point, !mv.stone);
        for stones in 0..5 {
            self.tally[mv.stone as usize][stones] += own[stones];
            self.tally[mv.stone as usize][stones + 1] -= own[stones];
            self.tally[!mv.stone as usize][stones] += opponent[stones];
        }
    }

    #[inline(always)]
    fn live_count(&self, stone: Stone, stones: usize) -> usize {
        self.tally[stone as usize][stones].into()
    }

    #[inline(always)]
    fn live_offsets(&self, stone: Stone, stones: usize) -> usize {
        let mut left = self.live_count(stone, stones);
        let mut sum = 0;
        for direction in 0..4 {
            if left == 0 {
                break;
            }
            let own = &self.own[stone as usize][direction];
            let open = &self.open[stone as usize][direction];
            let mut starts: [u32; 32] =
                std::array::from_fn(|line| sums_of_line(own[line], open[line]).holding(stones));
            let mut lines =
                (0..32).fold(0u32, |lines, line| lines | u32::from(starts[line] != 0) << line);
            while lines != 0 {
                let line = lines.trailing_zeros() as usize;
                sum +=
                    ends(direction, Place { line, along: starts[line].trailing_zeros() as usize });
                starts[line] &= starts[line] - 1;
                lines ^= u32::from(starts[line] == 0) << line;
                left -= 1;
            }
        }
        sum
    }
}
