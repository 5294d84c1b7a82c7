//! Wins by fours and threes: depth-first proof-number search.
//!
//! Each of the attacker's moves must threaten a win by fours. That covers every three, and also
//! quieter moves that prepare a four-three. The defender tries every move that might stop that win.

use super::defense::Effort;
use super::fours::{ANY_LENGTH, Fours};
use super::proofs::{Numbers, Proofs};
use crate::engine::field::Field;
use crate::engine::limits::Budget;
use crate::gomoku::{Point, Stone, Threat};

/// The proof search plays fours itself, so a cap on this shortcut loses no win.
const EFFORT: Effort = Effort { length: ANY_LENGTH, nodes: 200, chained: false };

pub struct Prover<'a> {
    pub field: &'a mut Field,
    pub fours: &'a mut Fours,
    pub proofs: &'a mut Proofs,
    pub budget: &'a mut Budget,
    pub attacker: Stone,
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
                if numbers.mover >= mover_limit || numbers.waiter >= waiter_limit || self.budget.spent {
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
        if self.budget.spent && !self.is_win(numbers) {
            let unsure = |number: u32| number.clamp(1, Numbers::INFINITE - 1);
            let numbers = if numbers.is_settled() { Numbers::open(1, 1) } else { Numbers::open(unsure(numbers.mover), unsure(numbers.waiter)) };
            self.proofs.put(key, numbers, self.budget.nodes - first_node);
            return numbers;
        }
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
            self.field.each(turn, Threat::ClosedThree, |point| moves.push(point));
        } else {
            match self.field.defenses(self.fours, EFFORT, self.budget, &mut moves) {
                Some(threat) if self.field.win_by_fours(self.fours, EFFORT, self.budget).is_none() => plies = threat + 1,
                _ => return Expansion::Settled(Numbers::won(0)),
            }
        }
        moves.retain(|&point| self.field.allows(point));
        let best = moves.iter().map(|&point| self.field.promise(point)).max().unwrap_or(0);
        let child = |&point: &Point| {
            let known = self.proofs.get(self.key(self.field.hash_after(point)));
            Child { point, numbers: known.unwrap_or_else(|| self.estimate(point, best, attacking)) }
        };
        Expansion::Open(moves.iter().map(child).collect(), plies)
    }

    /// First numbers for an unseen move: the less promising it is, the later it is tried.
    fn estimate(&self, point: Point, best: i32, attacking: bool) -> Numbers {
        let doubt = ((best - self.field.promise(point)) / 48).min(30) as u32;
        let quiet = attacking && self.field.threat(point, self.field.turn) < Threat::Three;
        if attacking { Numbers::open(1, 2 + doubt + 2 * u32::from(quiet)) } else { Numbers::open(1, 2 + doubt) }
    }

    /// The moves of a proven win, against the longest defence, up to the last four.
    pub fn line(&mut self) -> Vec<Point> {
        let mut line = Vec::new();
        let mut ending = Vec::new();
        loop {
            let attacking = self.field.turn == self.attacker;
            if self.field.holds(self.attacker, Threat::Five) && attacking {
                break;
            }
            let mut children = match self.expand() {
                Expansion::Open(children, _) => children,
                Expansion::Settled(_) => {
                    ending.extend(self.fours.line.iter().filter(|_| attacking));
                    break;
                }
            };
            let proven = |child: &&Child| (if attacking { child.numbers.waiter } else { child.numbers.mover }) == 0;
            if attacking && !children.iter().any(|child| proven(&child)) {
                // The table has dropped part of the proof.
                self.prove();
                children = match self.expand() {
                    Expansion::Open(children, _) => children,
                    Expansion::Settled(_) => continue,
                };
            }
            let next = match attacking {
                true => children.iter().filter(proven).min_by_key(|child| child.numbers.plies),
                false => children.iter().max_by_key(|child| child.numbers.plies),
            };
            // With no defence to a threat, the defender may play anywhere.
            let anywhere = || self.field.vacant_points().collect::<Vec<_>>();
            let idle = if next.is_none() && !attacking && !self.field.holds(self.attacker, Threat::Five) { anywhere() } else { Vec::new() };
            let Some(point) = next.map(|child| child.point).or_else(|| idle.into_iter().find(|&point| self.field.allows(point))) else { break };
            line.push(point);
            self.field.play(point);
        }
        line.iter().for_each(|_| self.field.undo());
        line.append(&mut ending);
        line
    }
}

/// A position's numbers from its children's, with the best child and the second-best's number.
fn combine(children: &[Child], other_plies: u16) -> (Numbers, usize, u32) {
    let (mut best, mut least, mut second) = (0, Numbers::INFINITE, Numbers::INFINITE);
    let (mut sum, mut longest) = (0u32, other_plies);
    for (index, Child { numbers, .. }) in children.iter().enumerate() {
        if numbers.waiter < least {
            (best, least, second) = (index, numbers.waiter, least);
        } else {
            second = second.min(numbers.waiter);
        }
        sum = (sum + numbers.mover).min(Numbers::INFINITE - 1);
        longest = longest.max(numbers.plies + 1);
    }
    let numbers = match (least, sum) {
        (0, _) => Numbers::won(children.iter().filter(|child| child.numbers.waiter == 0).map(|child| child.numbers.plies + 1).min().unwrap_or(0)),
        (_, 0) => Numbers::lost(longest),
        _ => Numbers::open(least, sum),
    };
    (numbers, best, second)
}
