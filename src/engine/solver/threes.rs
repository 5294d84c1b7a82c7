//! Wins by fours and threes: depth-first proof-number search.
//!
//! Each of the attacker's moves must threaten a short win by fours. That covers every three, and also
//! quieter moves that prepare a four-three. The defender tries every move that might stop that win.

use super::defence::VcfLimits;
use super::fours::{ANY_LENGTH, Fours};
use super::proofs::{ProofNumbers, ProofTable};
use crate::engine::limits::Budget;
use crate::engine::position::Position;
use crate::gomoku::{Point, Stone, Threat};

/// The proof search plays fours itself, so a cap on this shortcut loses no win.
const EFFORT: VcfLimits = VcfLimits { length: ANY_LENGTH, nodes: 80, chained: false };

/// With an evaluation this good for the attacker, a move costs nothing extra. The extra cost is the
/// square of the steps by which the evaluation is worse, up to the most.
const EASY_EVAL: i32 = 500;
const HARDSHIP_STEP: i32 = 60;
const MOST_HARDSHIP_STEPS: i32 = 50;
/// An unseen move starts with the least proof number, and one more for each step that its score is under the best one's.
const LEAST_PROOF_NUMBER: u32 = 2;
const SCORE_STEP: i32 = 37;
const MOST_SCORE_STEPS: i32 = 30;
/// The positions that it is expected to take to prove each kind of the attacker's moves. A plain
/// four leaves one reply, so it would otherwise always look cheap.
const THREE_COST: u32 = 3;
const QUIET_COST: u32 = 11;
const FOUR_COST: u32 = 9;
/// Tells a position that the attacker reached by a block from the same one reached freely.
const BLOCKED_KEY: u64 = 0x6a09_e667_f3bc_c909;

/// Which of the attacker's moves are tried.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// The least that a move must make.
    least: Threat,
    /// The search for the win by fours that it must threaten.
    threat: VcfLimits,
    /// Whether the attack goes on after a block that leaves no threat.
    idle_blocks: bool,
}

impl Breadth {
    /// Enough for most wins, and quick to exhaust.
    pub const NARROW: Self = Self {
        least: Threat::ClosedThree,
        threat: VcfLimits { length: 3, nodes: 200, chained: true },
        idle_blocks: false,
    };
    /// Adds the quiet moves that set up a four-three.
    pub const MEDIUM: Self = Self {
        least: Threat::Two,
        threat: VcfLimits { length: 2, ..Self::NARROW.threat },
        idle_blocks: false,
    };
    /// Every win by threes as `docs/rules.md` defines them. No search within it is cut short.
    pub const FULL: Self = Self {
        least: Threat::Two,
        threat: VcfLimits { length: 3, nodes: u64::MAX, chained: false },
        idle_blocks: true,
    };
}

pub struct Prover<'a> {
    pub position: &'a mut Position,
    pub fours: &'a mut Fours,
    pub proofs: &'a mut ProofTable,
    pub budget: &'a mut Budget,
    pub attacker: Stone,
    pub breadth: Breadth,
}

struct Child {
    point: Point,
    numbers: ProofNumbers,
}

/// A position as first seen.
enum Expansion {
    Settled(ProofNumbers),
    Open {
        children: Vec<Child>,
        /// The plies that the attacker needs against any other move.
        other_plies: u16,
    },
}

/// The next part of a proof's line.
enum Continuation {
    Move(Point),
    /// The fours that end it, if any.
    End(Vec<Point>),
}

impl Prover<'_> {
    /// Searches until the position is settled or the budget is spent.
    pub fn prove(&mut self) -> ProofNumbers {
        self.search(ProofNumbers::INFINITE, ProofNumbers::INFINITE)
    }

    /// `blocked` is whether the attacker reached the position by blocking a four.
    fn key(&self, hash: u64, blocked: bool) -> u64 {
        let hash = if blocked && self.breadth.idle_blocks { hash ^ BLOCKED_KEY } else { hash };
        if self.attacker == Stone::X { hash } else { !hash }
    }

    fn attacker_has_blocked(&self) -> bool {
        self.breadth.idle_blocks
            && self.position.turn != self.attacker
            && self.position.has_just_blocked()
    }

    /// Searches until the mover's or the opponent's number reaches its limit.
    fn search(&mut self, mover_limit: u32, opponent_limit: u32) -> ProofNumbers {
        let key = self.key(self.position.hash(), self.attacker_has_blocked());
        let first_node = self.budget.nodes;
        self.budget.tick();
        let numbers = match self.expand() {
            Expansion::Settled(numbers) => numbers,
            Expansion::Open { mut children, other_plies } => loop {
                let Combined { numbers, best, second } = combine(&children, other_plies);
                if numbers.mover >= mover_limit
                    || numbers.opponent >= opponent_limit
                    || self.budget.spent
                {
                    break numbers;
                }
                // Staying a little past the second-best child saves most of the switching.
                let child_opponent = mover_limit.min(second.saturating_add(second / 2 + 1));
                let child_mover = opponent_limit - numbers.opponent + children[best].numbers.mover;
                self.position.play(children[best].point);
                children[best].numbers = self.search(child_mover, child_opponent);
                self.position.undo();
            },
        };
        // A search cut short may have missed a threat, which must not pass for a refutation.
        let doubtful = self.budget.spent && numbers.is_settled() && !self.is_win(numbers);
        let numbers = if doubtful { ProofNumbers::open(1, 1) } else { numbers };
        self.proofs.put(key, numbers, self.budget.nodes - first_node);
        numbers
    }

    /// Whether these numbers, for the current position, prove the attacker's win.
    pub fn is_win(&self, numbers: ProofNumbers) -> bool {
        (if self.position.turn == self.attacker { numbers.mover } else { numbers.opponent }) == 0
    }

    fn expand(&mut self) -> Expansion {
        let turn = self.position.turn;
        let attacking = turn == self.attacker;
        if self.position.holds(turn, Threat::Five) {
            return Expansion::Settled(ProofNumbers::won(1));
        }
        let mut moves = Vec::with_capacity(32);
        let mut other_plies = 0;
        let fives = self.position.fives(!turn);
        if !fives.is_empty() {
            moves.extend_from_slice(&self.position.lines.stops(&fives, !turn));
            other_plies = 2;
        } else if attacking {
            if let Some(plies) = self.position.win_by_fours(self.fours, EFFORT, self.budget) {
                return Expansion::Settled(ProofNumbers::won(plies));
            }
            self.position.each(turn, self.breadth.least, |point| moves.push(point));
        } else {
            match self.position.defences(self.fours, self.breadth.threat, self.budget, &mut moves) {
                Some(threat) => other_plies = threat + 1,
                None if self.attacker_has_blocked() && self.position.vacant > 0 => {
                    moves.extend(self.position.vacant_points());
                }
                None => return Expansion::Settled(ProofNumbers::won(0)),
            }
            if self.position.win_by_fours(self.fours, EFFORT, self.budget).is_some() {
                return Expansion::Settled(ProofNumbers::won(0));
            }
        }
        moves.retain(|&point| self.position.allows(point));
        let best = moves.iter().map(|&point| self.position.move_score(point)).max().unwrap_or(0);
        let hardship = self.hardship(attacking);
        let blocking = attacking && !fives.is_empty();
        let child = |&point: &Point| {
            let known = self.proofs.get(self.key(self.position.hash_after(point), blocking));
            Child { point, numbers: known.unwrap_or_else(|| self.estimate(point, best, hardship)) }
        };
        Expansion::Open { children: moves.iter().map(child).collect(), other_plies }
    }

    /// The extra cost of each move here, which grows as the attacker's position gets worse.
    fn hardship(&self, attacking: bool) -> u32 {
        let edge = if attacking { self.position.evaluate() } else { -self.position.evaluate() };
        ((EASY_EVAL - edge) / HARDSHIP_STEP).clamp(0, MOST_HARDSHIP_STEPS).pow(2) as u32
    }

    /// First numbers for an unseen move: the less promising it is, the later it is tried.
    fn estimate(&self, point: Point, best: i32, hardship: u32) -> ProofNumbers {
        let steps = ((best - self.position.move_score(point)) / SCORE_STEP).min(MOST_SCORE_STEPS);
        let proof_number = LEAST_PROOF_NUMBER + steps as u32;
        if self.position.turn != self.attacker {
            return ProofNumbers::open(1 + hardship, proof_number);
        }
        let cost = match self.position.threat(point, self.attacker) {
            Threat::Four => FOUR_COST,
            threat if threat < Threat::Three => QUIET_COST,
            _ => THREE_COST,
        };
        ProofNumbers::open(1, hardship + proof_number + cost)
    }

    /// The moves of a proven win, against the longest defence, up to the last four.
    pub fn line(&mut self) -> Vec<Point> {
        let mut line = Vec::new();
        let ending = loop {
            match self.continuation() {
                Continuation::Move(point) => {
                    line.push(point);
                    self.position.play(point);
                }
                Continuation::End(fours) => break fours,
            }
        };
        line.iter().for_each(|_| self.position.undo());
        [line, ending].concat()
    }

    fn continuation(&mut self) -> Continuation {
        if self.position.holds(self.attacker, Threat::Five) && self.position.turn == self.attacker {
            return Continuation::End(Vec::new());
        }
        if self.position.turn != self.attacker {
            return self
                .longest_defence()
                .map_or(Continuation::End(Vec::new()), Continuation::Move);
        }
        for _ in 0..2 {
            let Expansion::Open { children, .. } = self.expand() else {
                return Continuation::End(self.fours.line.clone());
            };
            let wins = children.iter().filter(|child| child.numbers.opponent == 0);
            if let Some(shortest) = wins.min_by_key(|child| child.numbers.plies) {
                return Continuation::Move(shortest.point);
            }
            // The table has dropped this part of the proof.
            self.prove();
        }
        Continuation::End(Vec::new())
    }

    /// `None` if the attacker has a four that cannot be stopped.
    fn longest_defence(&mut self) -> Option<Point> {
        let Expansion::Open { children, .. } = self.expand() else { return None };
        if let Some(longest) = children.iter().max_by_key(|child| child.numbers.plies) {
            return Some(longest.point);
        }
        if self.position.holds(self.attacker, Threat::Five) {
            return None;
        }
        // With no defence to a threat, the defender may play anywhere.
        let idle: Vec<Point> = self.position.vacant_points().collect();
        idle.into_iter().find(|&point| self.position.allows(point))
    }
}

/// A position's numbers, from its children's.
struct Combined {
    numbers: ProofNumbers,
    /// The index of the child to search next.
    best: usize,
    /// The mover's number by the second-best child.
    second: u32,
}

fn combine(children: &[Child], other_plies: u16) -> Combined {
    let mut best = 0;
    let mut least = ProofNumbers::INFINITE;
    let mut second = ProofNumbers::INFINITE;
    let mut sum = 0;
    let mut most = 0;
    let mut longest = other_plies;
    for (index, Child { numbers, .. }) in children.iter().enumerate() {
        if numbers.opponent < least {
            best = index;
            second = least;
            least = numbers.opponent;
        } else {
            second = second.min(numbers.opponent);
        }
        sum = (sum + numbers.mover).min(ProofNumbers::INFINITE - 1);
        most = numbers.mover.clamp(most, sum);
        longest = longest.max(numbers.plies + 1);
    }
    let numbers = if least == 0 {
        let wins = children.iter().filter(|child| child.numbers.opponent == 0);
        ProofNumbers::won(wins.map(|child| child.numbers.plies + 1).min().unwrap_or(0))
    } else if sum == 0 {
        ProofNumbers::lost(longest)
    } else {
        // Children share most of their subtrees, so a plain sum would count the same work many times.
        ProofNumbers::open(least, most + (sum - most).div_ceil(4))
    };
    Combined { numbers, best, second }
}
