//! The quick evaluation: a sum over the points' shapes, which is all that the solver can afford.
//!
//! The position keeps the threats, and tells the evaluation of every vacant point whose shapes change.
//! Nothing else reads the weights.

use crate::generated::weights::{HELD_WEIGHTS, POINT_WEIGHTS};
use crate::geometry::threat::CODES;
use crate::gomoku::{Rule, Stone};

/// The weights are this many times finer than an evaluation.
const WEIGHT_SCALE: i32 = 16;

/// A point's four shapes as one number for each player. Occupied points have the code 0.
pub type Codes = [u16; 2];

/// A player's threats from three to five, as a bit for each that stands anywhere on the board.
#[derive(Clone, Copy)]
pub struct Held(pub usize);

/// One player's tables.
#[derive(Clone, Copy)]
struct Weights {
    /// `[mover, opponent, attack, defend]` for each code.
    points: &'static [[i16; 4]; CODES],
    /// For the mover and for the opponent.
    held: &'static [[i16; 64]; 2],
}

/// The worth of one player's points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Worth {
    moving: i32,
    waiting: i32,
}

/// All that the evaluation remembers of a position. Taking a move back restores a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sums([Worth; 2]);

#[derive(Clone)]
pub struct Evaluation([Weights; 2]);

impl Evaluation {
    pub fn new(rule: Rule) -> Self {
        Self(Stone::ALL.map(|stone| {
            let role = if rule == Rule::Renju { 1 + stone as usize } else { 0 };
            Weights { points: &POINT_WEIGHTS[role], held: &HELD_WEIGHTS[role] }
        }))
    }

    /// Notes that one player's code on a point has changed.
    #[inline(always)]
    pub fn change(&self, sums: &mut Sums, player: usize, old: u16, new: u16) {
        let points = self.0[player].points;
        let [moving, waiting, ..] = points[usize::from(new)];
        let [old_moving, old_waiting, ..] = points[usize::from(old)];
        sums.0[player].moving += i32::from(moving) - i32::from(old_moving);
        sums.0[player].waiting += i32::from(waiting) - i32::from(old_waiting);
    }

    /// The position's worth to the player to move, who holds `own`.
    #[inline(always)]
    pub fn value(&self, sums: &Sums, turn: Stone, own: Held, other: Held) -> i32 {
        let mover = turn as usize;
        let opponent = !turn as usize;
        let moving = sums.0[mover].moving + i32::from(self.0[mover].held[0][own.0]);
        let waiting = sums.0[opponent].waiting + i32::from(self.0[opponent].held[1][other.0]);
        (moving - waiting) / WEIGHT_SCALE
    }

    /// A move's score: the logarithm of its odds of being best, times 128.
    #[inline(always)]
    pub fn move_score(&self, codes: Codes, turn: Stone) -> i32 {
        let weights =
            |stone: Stone| self.0[stone as usize].points[usize::from(codes[stone as usize])];
        let [_, _, attack, _] = weights(turn);
        let [_, _, _, defend] = weights(!turn);
        i32::from(attack) + i32::from(defend)
    }
}
