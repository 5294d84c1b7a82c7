//! Counts white's legal moves, but for en passant, in every lane of a register, with no lookups.
//!
//! All sliders of a side move one way at once, by a Kogge-Stone fill. A square can be reached from
//! each direction by only one piece, so each direction's targets count as one set.

use crate::geometry::indexing::A_FILE;
use crate::simd::vector::{Bits, Boards};

const H_FILE: u64 = A_FILE << 7;
const THIRD_RANK: u64 = 0xff << 16;
const LAST_RANK: u64 = 0xff << 56;
const NORTH: i32 = 8;
const EAST: i32 = 1;
const NORTH_EAST: i32 = 9;
const NORTH_WEST: i32 = 7;

pub struct Batch<R> {
    pub us: Bits<R>,
    pub them: Bits<R>,
    pub pawns: Bits<R>,
    pub knights: Bits<R>,
    pub diagonal: Bits<R>,
    pub straight: Bits<R>,
    pub castling: Bits<R>,
    /// The axes on which, in some lane, a black piece may trouble the white king.
    pub axes: Axes,
}

/// The ways in which the white king may be troubled, in the order of `KING_ZONES`.
#[derive(Clone, Copy)]
pub struct Axes(pub u8);

impl Axes {
    pub const FILES: u8 = 1;
    pub const RANKS: u8 = 2;
    pub const RISING: u8 = 4;
    pub const FALLING: u8 = 8;
    /// By a slider that is not above the king.
    pub const UPWARD: u8 = 16;
    pub const KNIGHTS: u8 = 32;
    pub const ALL: Self = Self(0b11_1111);

    #[inline(always)]
    fn has(self, axis: u8) -> bool {
        self.0 & axis != 0
    }
}

#[inline(always)]
fn shift<R: Boards>(squares: Bits<R>, by: i32) -> Bits<R> {
    Bits(if by > 0 { squares.0.shift_up(by) } else { squares.0.shift_down(-by) })
}

/// The squares that a step in this direction can land on without wrapping round the board.
#[inline(always)]
fn landing(direction: i32) -> u64 {
    match direction & 7 {
        1 => !A_FILE,
        2 => !(A_FILE | A_FILE << 1),
        6 => !(H_FILE | H_FILE >> 1),
        7 => !H_FILE,
        _ => !0,
    }
}

#[inline(always)]
fn step<R: Boards>(squares: Bits<R>, direction: i32) -> Bits<R> {
    shift(squares, direction) & landing(direction)
}

#[inline(always)]
fn sideways<R: Boards>(squares: Bits<R>, files: i32) -> Bits<R> {
    step(squares, files) | step(squares, -files)
}

#[inline(always)]
fn upright<R: Boards>(squares: Bits<R>, ranks: i32) -> Bits<R> {
    shift(squares, ranks * NORTH) | shift(squares, -ranks * NORTH)
}

#[inline(always)]
fn knight_attacks<R: Boards>(knights: Bits<R>) -> Bits<R> {
    upright(sideways(knights, 1), 2) | upright(sideways(knights, 2), 1)
}

#[inline(always)]
fn king_attacks<R: Boards>(king: Bits<R>) -> Bits<R> {
    let beside = sideways(king, 1);
    beside | upright(beside | king, 1)
}

/// The squares that these pieces attack in one direction.
#[inline(always)]
fn slide<R: Boards>(pieces: Bits<R>, empty: Bits<R>, direction: i32) -> Bits<R> {
    if direction == EAST {
        // A borrow runs east through empty squares and stops at the end of the rank.
        return Bits((!empty ^ pieces).0.subtract_bytes(pieces.0)) ^ !empty;
    }
    let one = empty & landing(direction);
    let two = one & shift(one, direction);
    let four = two & shift(two, 2 * direction);
    let reached = pieces | (one & shift(pieces, direction));
    let reached = reached | (two & shift(reached, 2 * direction));
    step(reached | (four & shift(reached, 4 * direction)), direction)
}

/// What the black sliders do to the white king.
struct Threats<R> {
    danger: Bits<R>,
    checkers: Bits<R>,
}

impl<R: Boards> Threats<R> {
    /// Adds the sliders along one axis. Returns where their rays meet the king's: on a piece that
    /// stands alone between the two, or on the empty squares of a check.
    #[inline(always)]
    fn add(
        &mut self,
        sliders: Bits<R>,
        king: Bits<R>,
        empty: Bits<R>,
        axis: i32,
        both_ways: bool,
    ) -> Bits<R> {
        let met = self.add_one_way(sliders, king, empty, -axis);
        if both_ways { met | self.add_one_way(sliders, king, empty, axis) } else { met }
    }

    #[inline(always)]
    fn add_one_way(
        &mut self,
        sliders: Bits<R>,
        king: Bits<R>,
        empty: Bits<R>,
        direction: i32,
    ) -> Bits<R> {
        let attacked = slide(sliders, empty, direction);
        let seen = slide(king, empty, -direction);
        self.danger = self.danger | attacked | step(attacked & king, direction);
        self.checkers = self.checkers | (seen & sliders);
        attacked & seen
    }
}

#[inline(always)]
pub fn count_moves<R: Boards>(batch: Batch<R>) -> R {
    let Batch { us, them, pawns, knights, diagonal, straight, castling, axes } = batch;
    let empty = !(us | them);
    let kings = !(pawns | knights | diagonal | straight);
    let king = kings & us;

    let mut threats = Threats {
        danger: sideways(shift(pawns & them, -NORTH), 1) | king_attacks(kings & them),
        checkers: shift(sideways(king, 1), NORTH) & pawns & them,
    };
    if axes.has(Axes::KNIGHTS) {
        threats.danger = threats.danger | knight_attacks(knights & them);
        threats.checkers = threats.checkers | (knight_attacks(king) & knights & them);
    }
    let [mut file, mut rank, mut rising, mut falling] = [Bits(R::splat(us.0.cpu(), 0)); 4];
    let upward = axes.has(Axes::UPWARD);
    if axes.has(Axes::FILES) {
        file = threats.add(straight & them, king, empty, NORTH, upward);
    }
    if axes.has(Axes::RANKS) {
        rank = threats.add(straight & them, king, empty, EAST, true);
    }
    if axes.has(Axes::RISING) {
        rising = threats.add(diagonal & them, king, empty, NORTH_EAST, upward);
    }
    if axes.has(Axes::FALLING) {
        falling = threats.add(diagonal & them, king, empty, NORTH_WEST, upward);
    }
    let Threats { danger, checkers } = threats;
    let met = file | rank | rising | falling;
    let calm = Bits(checkers.0.zero_lanes());
    let at_most_one = Bits((checkers & below(checkers)).0.zero_lanes());
    let targets = !us & at_most_one & (calm | checkers | (met & empty));

    // A pinned piece moves only along the axis of its pin.
    let free = us & !met;
    let file = free | (us & file);
    let rank = free | (us & rank);
    let rising = free | (us & rising);
    let falling = free | (us & falling);

    let single = shift(pawns & file, NORTH) & empty;
    let mut north = single | (shift(single & THIRD_RANK, NORTH) & empty);
    let mut north_east = step(pawns & rising, NORTH_EAST) & them;
    let mut north_west = step(pawns & falling, NORTH_WEST) & them;
    let mut count = (king_attacks(king) & !us & !danger).0.start_count();
    let last_rank = targets & LAST_RANK;
    if ((north | north_east | north_west) & last_rank).0.any() {
        let promotions =
            count_three(north & last_rank, north_east & last_rank, north_west & last_rank);
        count = count.add(promotions).add(promotions).add(promotions);
    }
    if (straight & us).0.any() {
        north = north | slide(straight & file, empty, NORTH);
        let south = slide(straight & file, empty, -NORTH);
        let east = slide(straight & rank, empty, EAST);
        let west = slide(straight & rank, empty, -EAST);
        count = count.add(count_three(south & targets, east & targets, west & targets));
    }
    if (diagonal & us).0.any() {
        let rising = diagonal & rising;
        let falling = diagonal & falling;
        north_east = north_east | slide(rising, empty, NORTH_EAST);
        north_west = north_west | slide(falling, empty, NORTH_WEST);
        count = count.add((slide(rising, empty, -NORTH_EAST) & targets).0.start_count());
        count = count.add((slide(falling, empty, -NORTH_WEST) & targets).0.start_count());
    }
    count = count.add(count_three(north & targets, north_east & targets, north_west & targets));
    let mut knights = knights & free;
    while knights.0.any() {
        let others = knights & below(knights);
        count = count.add((knight_attacks(knights ^ others) & targets).0.start_count());
        knights = others;
    }
    // A rook can only castle if the square beside it is empty or holds the king.
    let rooks = castling & free & calm & sideways(empty | king, 1);
    if rooks.0.any() {
        let below_king = below(king);
        let short = castle(king, rooks & !below_king, [1 << 6, 1 << 5], empty, danger);
        let long = castle(king, rooks & below_king, [1 << 2, 1 << 3], empty, danger);
        return count.finish_count().subtract(short.0).subtract(long.0);
    }
    count.finish_count()
}

#[inline(always)]
fn count_three<R: Boards>(a: Bits<R>, b: Bits<R>, c: Bits<R>) -> R {
    let (ones, twos) = a.add3(b, c);
    let twos = twos.0.start_count();
    ones.0.start_count().add(twos).add(twos)
}

/// The squares before the first one, and those after it.
#[inline(always)]
fn below<R: Boards>(square: Bits<R>) -> Bits<R> {
    Bits(square.0.subtract(R::splat(square.0.cpu(), 1)))
}

/// All ones in the lanes where the rook exists and can castle.
#[inline(always)]
fn castle<R: Boards>(
    king: Bits<R>,
    rook: Bits<R>,
    [king_to, rook_to]: [u64; 2],
    empty: Bits<R>,
    danger: Bits<R>,
) -> Bits<R> {
    let king_path = (below(king) ^ (king_to - 1)) | king_to;
    let rook_path = (below(rook) ^ (rook_to - 1)) | rook_to;
    let obstacles = ((king_path | rook_path) & !(empty | king | rook)) | (king_path & danger);
    Bits(obstacles.0.zero_lanes()) & !Bits(rook.0.zero_lanes())
}
