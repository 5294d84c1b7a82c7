//! Wins by fours and threes: depth-first proof-number search.
//!
//! Each of the attacker's moves must threaten a short win by fours. That covers every three, and also
//! quieter moves that prepare a four-three. The defender tries every move that might stop that win.

use super::defense::Effort;
use super::fours::{ANY_LENGTH, Fours};
use super::proofs::{Numbers, Proofs};
use crate::engine::field::Field;
use crate::engine::limits::Budget;
use crate::gomoku::{Point, Stone, Threat};

/// The proof search plays fours itself, so a cap on this shortcut loses no win.
const EFFORT: Effort = Effort { length: ANY_LENGTH, nodes: 200, chained: false };

/// Which of the attacker's moves count as threats.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// The least that a move must make.
    least: Threat,
    /// The search for the win by fours that it must threaten.
    threat: Effort,
}

impl Breadth {
    /// Enough for most wins, and quick to exhaust.
    pub const NARROW: Self = Self {
        least: Threat::ClosedThree,
        threat: Effort { length: 3, nodes: 200, chained: true },
    };
    /// Adds the quiet moves that set up a four-three.
    pub const MEDIUM: Self =
        Self { least: Threat::Two, threat: Effort { length: 2, ..Self::NARROW.threat } };
    pub const WIDE: Self =
        Self { least: Threat::Two, threat: Effort { chained: false, ..Self::NARROW.threat } };
}

pub struct Prover<'a> {
    pub field: &'a mut Field,
    pub fours: &'a mut Fours,
    pub proofs: &'a mut Proofs,
    pub budget: &'a mut Budget,
    pub attacker: Stone,
    pub breadth: Breadth,
}

struct Child {
    point: Point,
    numbers: Numbers,
}

/// A position as first seen: settled, or with moves to try.
enum Expansion {
    Settled(Numbers),
    /// The moves, and the plies that the attacker needs against any other.
    Open(Vec<Child>, u16),
}

impl Prover<'_> {
    /// Searches until the position is settled or the budget is spent.
    pub fn prove(&mut self) -> Numbers {
        self.search(Numbers::INFINITE, Numbers::INFINITE)
    }

    fn key(&self, hash: u64) -> u64 {
        if self.attacker == Stone::X { hash } else { !hash }
    }

    /// Searches until the mover's or the waiter's number reaches its limit.
    fn search(&mut self, mover_limit: u32, waiter_limit: u32) -> Numbers {
        let (key, first_node) = (self.key(self.field.hash()), self.budget.nodes);
        self.budget.tick();
        let numbers = match self.expand() {
            Expansion::Settled(numbers) => numbers,
            Expansion::Open(mut children, plies) => loop {
                let (numbers, best, second) = combine(&children, plies);
                if numbers.mover >= mover_limit
                    || numbers.waiter >= waiter_limit
                    || self.budget.spent
                {
                    break numbers;
                }
                // Staying a little past the second-best child saves most of the switching.
                let child_waiter = mover_limit.min(second.saturating_add(second / 2 + 1));
                let child_mover = waiter_limit - numbers.waiter + children[best].numbers.mover;
                self.field.play(children[best].point);
                children[best].numbers = self.search(child_mover, child_waiter);
                self.field.undo();
            },
        };
        // A search cut short may have missed a threat, which must not pass for a refutation.
        let doubtful = self.budget.spent && numbers.is_settled() && !self.is_win(numbers);
        let numbers = if doubtful { Numbers::open(1, 1) } else { numbers };
        self.proofs.put(key, numbers, self.budget.nodes - first_node);
        numbers
    }

    /// Whether these numbers, for the current position, prove the attacker's win.
    pub fn is_win(&self, numbers: Numbers) -> bool {
        (if self.field.turn == self.attacker { numbers.mover } else { numbers.waiter }) == 0
    }

    fn expand(&mut self) -> Expansion {
        let (turn, attacking) = (self.field.turn, self.field.turn == self.attacker);
        let (mut moves, mut plies) = (Vec::with_capacity(32), 0);
        if self.field.holds(turn, Threat::Five) {
            return Expansion::Settled(Numbers::won(1));
        }
        let fives = self.field.fives(!turn);
        if !fives.is_empty() {
            moves.extend_from_slice(&self.field.lines.stops(&fives, !turn));
            plies = 2;
        } else if attacking {
            if let Some(plies) = self.field.win_by_fours(self.fours, EFFORT, self.budget) {
                return Expansion::Settled(Numbers::won(plies));
            }
            self.field.each(turn, self.breadth.least, |point| moves.push(point));
        } else {
            match self.field.defenses(self.fours, self.breadth.threat, self.budget, &mut moves) {
                Some(threat)
                    if self.field.win_by_fours(self.fours, EFFORT, self.budget).is_none() =>
                {
                    plies = threat + 1
                }
                _ => return Expansion::Settled(Numbers::won(0)),
            }
        }
        moves.retain(|&point| self.field.allows(point));
        let best = moves.iter().map(|&point| self.field.promise(point)).max().unwrap_or(0);
        let hardship = self.hardship(attacking);
        let child = |&point: &Point| {
            let known = self.proofs.get(self.key(self.field.hash_after(point)));
            Child { point, numbers: known.unwrap_or_else(|| self.estimate(point, best, hardship)) }
        };
        Expansion::Open(moves.iter().map(child).collect(), plies)
    }

    /// The extra cost of each move here, which grows as the attacker's position gets worse.
    fn hardship(&self, attacking: bool) -> u32 {
        let edge = if attacking { self.field.evaluate() } else { -self.field.evaluate() };
        ((500 - edge).clamp(0, 3000) / 60).pow(2) as u32
    }

    /// First numbers for an unseen move: the less promising it is, the later it is tried.
    fn estimate(&self, point: Point, best: i32, hardship: u32) -> Numbers {
        let doubt = 2 + ((best - self.field.promise(point)) / 48).min(30) as u32;
        match self.field.threat(point, self.field.turn) {
            _ if self.field.turn != self.attacker => Numbers::open(1 + hardship, doubt),
            // A plain four leaves one reply, so it would always look cheap to prove.
            Threat::Four => Numbers::open(1, hardship + doubt + 14),
            threat => {
                Numbers::open(1, hardship + doubt + 10 + 2 * u32::from(threat < Threat::Three))
            }
        }
    }

    /// The moves of a proven win, against the longest defence, up to the last four.
    pub fn line(&mut self) -> Vec<Point> {
        let mut line = Vec::new();
        let ending = loop {
            match self.next_in_line() {
                Ok(point) => {
                    line.push(point);
                    self.field.play(point);
                }
                Err(fours) => break fours,
            }
        };
        line.iter().for_each(|_| self.field.undo());
        [line, ending].concat()
    }

    /// The next move of a proof, or else the fours that end it.
    fn next_in_line(&mut self) -> Result<Point, Vec<Point>> {
        let (attacking, five) =
            (self.field.turn == self.attacker, self.field.holds(self.attacker, Threat::Five));
        for _ in 0..2 {
            let Expansion::Open(children, _) = self.expand() else {
                return Err(if attacking && !five { self.fours.line.clone() } else { Vec::new() });
            };
            if !attacking {
                // With no defence to a threat, the defender may play anywhere.
                let idle: Vec<Point> = self.field.vacant_points().filter(|_| !five).collect();
                let longest = children
                    .iter()
                    .max_by_key(|child| child.numbers.plies)
                    .map(|child| child.point);
                return longest
                    .or_else(|| idle.into_iter().find(|&point| self.field.allows(point)))
                    .ok_or_else(Vec::new);
            }
            if let Some(shortest) = children
                .iter()
                .filter(|child| child.numbers.waiter == 0)
                .min_by_key(|child| child.numbers.plies)
            {
                return Ok(shortest.point);
            }
            // The table has dropped this part of the proof.
            self.prove();
        }
        Err(Vec::new())
    }
}

/// A position's numbers from its children's, with the best child and the second-best's number.
fn combine(children: &[Child], other_plies: u16) -> (Numbers, usize, u32) {
    let (mut best, mut least, mut second) = (0, Numbers::INFINITE, Numbers::INFINITE);
    let (mut sum, mut most, mut longest) = (0u32, 0, other_plies);
    for (index, Child { numbers, .. }) in children.iter().enumerate() {
        if numbers.waiter < least {
            (best, least, second) = (index, numbers.waiter, least);
        } else {
            second = second.min(numbers.waiter);
        }
        sum = (sum + numbers.mover).min(Numbers::INFINITE - 1);
        most = numbers.mover.clamp(most, sum);
        longest = longest.max(numbers.plies + 1);
    }
    let numbers = match (least, sum) {
        (0, _) => Numbers::won(
            children
                .iter()
                .filter(|child| child.numbers.waiter == 0)
                .map(|child| child.numbers.plies + 1)
                .min()
                .unwrap_or(0),
        ),
        (_, 0) => Numbers::lost(longest),
        // Children share most of their subtrees, so a plain sum would count the same work many times.
        _ => Numbers::open(least, most + (sum - most).div_ceil(3)),
    };
    (numbers, best, second)
}
