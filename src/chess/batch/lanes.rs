//! A queue of positions, stored board by board so that neighbours load as one register.

use super::fills::{self, Axes, Batch};
use super::zones::Zones;
use crate::chess::movegen::{CAPACITY, Sink, generate};
use crate::chess::moves::Kind;
use crate::chess::position::BOARDS;
use crate::chess::{Bitboard, Color, Filter, Move, Position, Square};
use crate::simd::avx2::{self, Avx2};
use crate::simd::vector::{Bits, Boards, align_frame};

/// Perft counts the queue once it is this long, so that registers are full and branches few.
const WAITING: usize = 128;
/// The most positions in one register.
const WIDEST: usize = 8;
const LENGTH: usize = WAITING + CAPACITY + WIDEST;

/// Every position is stored with white to move.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Lanes {
    boards: [[u64; LENGTH]; 7],
    axes: [u8; LENGTH + WIDEST],
    len: usize,
}

impl Lanes {
    pub fn new() -> Self {
        Self { boards: [[0; LENGTH]; 7], axes: [0; _], len: 0 }
    }

    /// Whether the queue must be drained before more is added.
    pub fn is_due(&self) -> bool {
        self.len >= WAITING
    }

    /// Fills the last register with empty boards, which have no moves, so that all can be drained.
    pub fn pad(&mut self) {
        for board in &mut self.boards {
            board[self.len..][..WIDEST].fill(0);
        }
        self.len = self.len.next_multiple_of(WIDEST);
    }

    /// Counts each position's moves. The queue must be empty.
    #[inline(always)]
    pub fn count<R: Boards>(
        &mut self,
        cpu: R::Cpu,
        positions: &[Position],
        counts: &mut [u64; 64],
    ) {
        align_frame();
        for (lane, position) in positions.iter().enumerate() {
            self.set(lane, &seen_from(position, Color::White));
        }
        for lane in (0..positions.len()).step_by(R::LANES) {
            fills::count_moves::<R>(self.load(cpu, lane)).store(&mut counts[lane..]);
        }
        for (position, count) in positions.iter().zip(counts) {
            *count += en_passant_moves(position);
        }
    }

    /// Queues a position's children, and returns the en passant captures that they have.
    #[inline(always)]
    pub fn expand(&mut self, cpu: avx2::Cpu, position: &Position) -> u64 {
        let parent = seen_from(position, Color::Black);
        let mut children = Children {
            cpu,
            parent: &parent,
            zones: Zones::new(&parent),
            len: self.len,
            lanes: self,
            en_passant: 0,
        };
        generate(&parent, Filter::ALL, &mut children);
        let Children { len, en_passant, .. } = children;
        self.len = len;
        en_passant
    }

    /// Counts the newest positions in full registers, and leaves the remainder queued.
    #[inline(always)]
    pub fn drain<R: Boards>(&mut self, cpu: R::Cpu) -> u64 {
        align_frame();
        let remainder = self.len % R::LANES;
        let mut total = R::splat(cpu, 0);
        let mut lane = remainder;
        while lane < self.len {
            total = total.add(fills::count_moves(self.load(cpu, lane)));
            lane += R::LANES;
        }
        self.len = remainder;
        let mut lanes = [0; WIDEST];
        total.store(&mut lanes);
        lanes.iter().sum()
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, position: &Position) {
        let Position { us, them, pawns, knights, diagonal, straight, castling, .. } = *position;
        for (lanes, board) in
            self.boards.iter_mut().zip([us, them, pawns, knights, diagonal, straight, castling])
        {
            lanes[lane] = board.0;
        }
        self.axes[lane] = Axes::ALL.0;
    }

    #[inline(always)]
    fn load<R: Boards>(&self, cpu: R::Cpu, lane: usize) -> Batch<R> {
        let [us, them, pawns, knights, diagonal, straight, castling] = &self.boards;
        let axes = self.axes[lane..][..R::LANES].iter().fold(0, |all, axes| all | axes);
        Batch {
            axes: Axes(axes),
            us: Bits(R::load(cpu, &us[lane..])),
            them: Bits(R::load(cpu, &them[lane..])),
            pawns: Bits(R::load(cpu, &pawns[lane..])),
            knights: Bits(R::load(cpu, &knights[lane..])),
            diagonal: Bits(R::load(cpu, &diagonal[lane..])),
            straight: Bits(R::load(cpu, &straight[lane..])),
            castling: Bits(R::load(cpu, &castling[lane..])),
        }
    }
}

struct Children<'a> {
    cpu: avx2::Cpu,
    parent: &'a Position,
    zones: Zones,
    lanes: &'a mut Lanes,
    len: usize,
    en_passant: u64,
}

impl Children<'_> {
    /// Queues four children at a time. Each move starts on `from`, or else `step` squares back.
    #[inline(always)]
    fn spread(&mut self, kind: Kind, from: Bitboard, step: u32, targets: Bitboard) {
        let Position { us, them, pawns, knights, diagonal, straight, castling, .. } = *self.parent;
        let placed = &BOARDS[Move::new(kind, Square::A1, Square::A1).placed() as usize];
        let axes =
            self.zones.after(targets.0 & placed[3], targets.0 & placed[2], targets.0 & placed[1]).0;
        let mut rest = targets.0;
        let mut lane = self.len;
        self.len += targets.len();
        while rest != 0 {
            let mut sets = [0; 4];
            for set in &mut sets {
                *set = rest;
                rest &= rest.wrapping_sub(1);
            }
            let sets = Avx2::load(self.cpu, &sets);
            let to = Bits(sets) & Bits(Avx2::splat(self.cpu, 0).subtract(sets));
            // The parent is black's, so a pawn's step is always downward.
            let from = if step == 0 {
                Bits(Avx2::splat(self.cpu, from.0))
            } else {
                Bits(to.0.shift_up(step.wrapping_neg() as i32 & 63))
            };
            let kept = !(from | to);
            // A right whose rook has been taken is harmless, as only white's own pieces castle.
            let boards = [
                !to & them.0,
                !from & us.0 | to,
                kept & pawns.0 | to & placed[0],
                kept & knights.0 | to & placed[1],
                kept & diagonal.0 | to & placed[2],
                kept & straight.0 | to & placed[3],
                Bits(Avx2::splat(self.cpu, castling.0)),
            ];
            for (lanes, board) in self.lanes.boards.iter_mut().zip(boards) {
                board.0.store(&mut lanes[lane.min(LENGTH - Avx2::LANES)..]);
            }
            self.lanes.axes[lane.min(LENGTH - Avx2::LANES)..][..Avx2::LANES].fill(axes);
            lane += Avx2::LANES;
        }
    }
}

impl Sink for Children<'_> {
    #[inline(always)]
    fn piece(&mut self, kind: Kind, from: Square, targets: Bitboard) {
        self.spread(kind, from.bitboard(), 0, targets);
    }

    #[inline(always)]
    fn pawns(&mut self, kind: Kind, step: u32, mut targets: Bitboard) {
        if kind == Kind::DoublePush {
            // A pawn that lands beside an opponent's may allow en passant, so that move is played in full.
            let opponents = (self.parent.pawns & self.parent.them).0;
            for to in targets & Bitboard(opponents << 1 | opponents >> 1) {
                self.one(kind, Square::wrapping((to as u32).wrapping_sub(step)), to);
                targets ^= to.bitboard();
            }
        }
        self.spread(kind, Bitboard::EMPTY, step, targets);
    }

    #[inline(always)]
    fn one(&mut self, kind: Kind, from: Square, to: Square) {
        let child = self.parent.after(Move::new(kind, from, to));
        self.lanes.set(self.len, &child);
        self.len += 1;
        self.en_passant += en_passant_moves(&child);
    }
}

/// En passant is too rare to earn a place in the registers.
#[inline(always)]
fn en_passant_moves(position: &Position) -> u64 {
    match position.en_passant() {
        Some(passed) => { *position }.en_passant_takers(passed).len() as u64,
        None => 0,
    }
}

/// The position with this colour to move, turned upside down if need be. The hash is not kept.
#[inline(always)]
fn seen_from(position: &Position, turn: Color) -> Position {
    if position.turn == turn {
        return Position { turn, ..*position };
    }
    let flip = |board: Bitboard| Bitboard(board.0.swap_bytes());
    Position {
        pawns: flip(position.pawns),
        knights: flip(position.knights),
        diagonal: flip(position.diagonal),
        straight: flip(position.straight),
        us: flip(position.us),
        them: flip(position.them),
        castling: flip(position.castling),
        passed: position.passed.map(|square| Square::wrapping(square as u32 ^ 56)),
        turn,
        ..*position
    }
}
