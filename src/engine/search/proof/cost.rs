//! What a proof is expected to cost.

use crate::gomoku::Threat;
use std::ops::{Add, Sub};

/// A cost doubles for each so many points of evaluation that the attacker lacks.
const DOUBLING: i32 = 330;
/// The attacker's evaluation at which the proof after the best attack, or defence, should take one node.
const EASY_ATTACK: i32 = 2020;
const EASY_DEFENCE: i32 = 1150;
/// What a move of the attacker's is worth beside a three, in points of evaluation.
const QUIET_ATTACK: i32 = -400;
const FOUR_ATTACK: i32 = 250;
const DOUBLE_ATTACK: i32 = 350;
/// What it loses if it is in no line with the attacker's last move.
const DISTANT_ATTACK: i32 = -370;
/// What the attacker gains if the defence is a four, which mostly just delays.
const FOUR_DEFENCE: i32 = 400;
/// The hundredths of a move's policy gap that count as evaluation.
const ATTACK_GAP_PERCENT: i32 = 140;
const DEFENCE_GAP_PERCENT: i32 = 55;
/// An attack costs a node more for each so many vertices that it has made in vain.
const WASTED_VERTICES: u32 = 20;
/// An attack is left once it costs this many hundredths of the next best.
const PATIENCE: u64 = 120;

/// Sixteenths of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u32);

impl Cost {
    const NODE: u32 = 16;
    pub const ZERO: Self = Self(0);
    /// The cost of a move that is forced, or should lose at once.
    pub const LEAST: Self = Self(Self::NODE / 2);
    pub const MOST: Self = Self(u32::MAX);

    pub fn of_nodes(nodes: u64) -> Self {
        Self(u32::try_from(nodes * u64::from(Self::NODE)).unwrap_or(u32::MAX))
    }

    /// The proof after an attack, where the position is worth `eval` to the attacker.
    pub fn of_attack(eval: i32, policy_gap: i32, threat: Threat, follows_up: bool) -> Self {
        let by_threat = match threat {
            Threat::Three => 0,
            Threat::Four => FOUR_ATTACK,
            _ if threat > Threat::Three => DOUBLE_ATTACK,
            _ => QUIET_ATTACK,
        };
        let by_place = if follows_up { 0 } else { DISTANT_ATTACK };
        let eval = eval - policy_gap * ATTACK_GAP_PERCENT / 100 + by_threat + by_place;
        Self::of_lack(EASY_ATTACK - eval)
    }

    /// The proof after a defence, where the position is worth `eval` to the attacker.
    pub fn of_defence(eval: i32, policy_gap: i32, threat: Threat) -> Self {
        let by_threat = if threat >= Threat::Four { FOUR_DEFENCE } else { 0 };
        let eval = eval + policy_gap * DEFENCE_GAP_PERCENT / 100 + by_threat;
        Self::of_lack(EASY_DEFENCE - eval)
    }

    /// About two to the power of `lack / DOUBLING` nodes, by a straight line between whole powers.
    fn of_lack(lack: i32) -> Self {
        // Counting from a sixteenth of a node keeps the power positive.
        let lack = (lack + DOUBLING * Self::NODE.ilog2() as i32).clamp(0, 22 * DOUBLING);
        let power = ((DOUBLING + lack % DOUBLING) << (lack / DOUBLING)) / DOUBLING;
        Self::LEAST + Self(power as u32)
    }

    /// What an attack's cost gains by having made this many vertices with no proof.
    pub fn of_waste(vertices: u32) -> Self {
        Self(vertices.saturating_mul(Self::NODE) / WASTED_VERTICES)
    }

    /// The most that an attack may come to, where the next best costs this much.
    pub fn with_patience(self) -> Self {
        Self((u64::from(self.0) * PATIENCE / 100).try_into().unwrap_or(u32::MAX))
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
