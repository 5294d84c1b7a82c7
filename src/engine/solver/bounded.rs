//! Wins within a number of moves: a depth-first search, whose bound makes the shortest win exact.

use super::Kind;
use super::defence::VcfLimits;
use super::fours::{ANY_LENGTH, Fours};
use crate::engine::limits::Budget;
use crate::engine::position::Position;
use crate::gomoku::{Point, Threat};
use std::collections::HashMap;

/// A move is a threat if a win by this many fours would follow it.
const THREAT_FOURS: u16 = 3;
/// The nodes of the look for a threat, where it need not be complete.
const THREAT_NODES: u64 = 200;
/// About what the table takes for each position.
const BYTES_PER_ENTRY: usize = 64;

/// Which of the attacker's moves are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Fours,
    /// Moves that make a closed three or more, and threaten a chain of fours.
    Narrow,
    /// Also twos that do.
    Medium,
    /// Every win by threes as `docs/rules.md` defines them.
    Full,
}

impl Reach {
    /// The reach that misses no win of a kind.
    pub fn all_of(kind: Kind) -> Self {
        if kind == Kind::Fours { Self::Fours } else { Self::Full }
    }
}

/// What is known of a position with the attacker to move, in its moves up to and with the five.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u16,
    enough: u16,
    /// The move that won.
    best: Option<Point>,
}

/// One position's searches. Once the budget is spent, a failure proves nothing.
pub struct Bounded<'a> {
    pub position: Box<Position>,
    pub reach: Reach,
    fours: &'a mut Fours,
    known: [HashMap<u64, Bounds>; 4],
    most_known: usize,
    /// For each number of moves left, the last reply that saved the defender.
    saviours: Vec<Option<Point>>,
}

impl<'a> Bounded<'a> {
    pub fn new(position: Box<Position>, fours: &'a mut Fours, memory: usize) -> Self {
        fours.forget();
        Self {
            position,
            reach: Reach::Fours,
            fours,
            known: Default::default(),
            most_known: (memory / BYTES_PER_ENTRY / 4).max(1024),
            saviours: vec![None; usize::from(ANY_LENGTH) + 1],
        }
    }

    /// Whether the player to move wins within this many moves, the five included.
    pub fn wins(&mut self, moves: u16, budget: &mut Budget) -> bool {
        let attacker = self.position.turn;
        if moves == 0 || self.position.holds(attacker, Threat::Five) {
            return moves > 0;
        }
        if moves == 1 || budget.tick() {
            return false;
        }
        if !self.position.holds(!attacker, Threat::Five) {
            let effort = VcfLimits { length: moves - 1, nodes: u64::MAX, chained: false };
            if self.position.win_by_fours(self.fours, effort, budget).is_some() {
                return true;
            }
            // A win in two moves starts with a four.
            if self.reach == Reach::Fours || moves == 2 {
                return false;
            }
        }
        let key = self.position.hash();
        let unknown = Bounds { too_few: 0, enough: u16::MAX, best: None };
        let mut bounds = *self.known[self.reach as usize].get(&key).unwrap_or(&unknown);
        if moves <= bounds.too_few || moves >= bounds.enough {
            return moves >= bounds.enough;
        }
        let mut attacks = self.attacks();
        attacks.sort_by_key(|&point| Some(point) != bounds.best);
        let best = attacks.into_iter().find(|&point| self.wins_with(point, moves, budget));
        match best {
            Some(_) => bounds = Bounds { enough: moves, best, ..bounds },
            None if budget.spent => return false,
            None => bounds.too_few = moves,
        }
        let known = &mut self.known[self.reach as usize];
        if known.len() == self.most_known {
            known.clear();
        }
        known.insert(key, bounds);
        best.is_some()
    }

    /// The moves that could start a win, the most promising first.
    pub fn attacks(&mut self) -> Vec<Point> {
        let attacker = self.position.turn;
        let least = match self.reach {
            Reach::Fours => Threat::Four,
            Reach::Narrow => Threat::ClosedThree,
            Reach::Medium | Reach::Full => Threat::Two,
        };
        let opponent_fives = self.position.fives(!attacker);
        let mut points = Vec::new();
        if opponent_fives.is_empty() {
            self.position.each(attacker, least, |point| points.push(point));
        } else {
            points.extend_from_slice(&self.position.lines.stops(&opponent_fives, !attacker));
            points.retain(|&point| {
                self.reach != Reach::Fours || self.position.threat(point, attacker) >= least
            });
            points.retain(|&point| self.position.threat(point, attacker) != Threat::Five);
            self.position.each(attacker, Threat::Five, |point| points.push(point));
        }
        points.retain(|&point| self.position.allows(point));
        self.sort(&mut points);
        points
    }

    fn sort(&self, points: &mut [Point]) {
        points.sort_by_cached_key(|&point| -self.position.move_score(point));
    }

    /// Whether one of the [`attacks`](Self::attacks) wins within this many moves.
    pub fn wins_with(&mut self, point: Point, moves: u16, budget: &mut Budget) -> bool {
        if self.position.threat(point, self.position.turn) == Threat::Five {
            return true;
        }
        if moves < 2 || budget.tick() {
            return false;
        }
        self.position.play(point);
        let won = self
            .replies(moves - 1, budget)
            .is_some_and(|replies| self.saviour(replies, moves - 1, budget).is_none());
        self.position.undo();
        won
    }

    /// The defender's moves that do not plainly lose within `moves`; `None` if the attack is over.
    fn replies(&mut self, moves: u16, budget: &mut Budget) -> Option<Vec<Point>> {
        let attacker = !self.position.turn;
        if self.position.holds(!attacker, Threat::Five) || self.position.vacant == 0 {
            return None;
        }
        let fives = self.position.fives(attacker);
        if !fives.is_empty() {
            return Some(self.position.lines.stops(&fives, attacker).to_vec());
        }
        if moves < 2 || self.reach == Reach::Fours {
            return None;
        }
        let is_full = self.reach == Reach::Full;
        let effort = |length| VcfLimits {
            length,
            nodes: if is_full { u64::MAX } else { THREAT_NODES },
            chained: !is_full,
        };
        let mut replies = Vec::new();
        let in_time = effort(THREAT_FOURS.min(moves - 1));
        if self.position.defences(self.fours, in_time, budget, &mut replies).is_none() {
            // A block needs no threat, and a threat that is too slow may still leave a faster win.
            let mut is_slow_threat = || {
                moves <= THREAT_FOURS
                    && self
                        .position
                        .defences(self.fours, effort(THREAT_FOURS), budget, &mut replies)
                        .is_some()
            };
            if !is_full || !is_slow_threat() && !self.position.has_just_blocked() {
                return None;
            }
            replies = self.position.vacant_points().collect();
        }
        replies.retain(|&point| self.position.allows(point));
        self.sort(&mut replies);
        Some(replies)
    }

    /// A reply after which the attacker does not win within this many moves.
    fn saviour(
        &mut self,
        mut replies: Vec<Point>,
        moves: u16,
        budget: &mut Budget,
    ) -> Option<Point> {
        let last = self.saviours[usize::from(moves)];
        replies.sort_by_key(|&point| Some(point) != last);
        let found = replies.into_iter().find(|&reply| {
            self.position.play(reply);
            let saved = !self.wins(moves, budget);
            self.position.undo();
            saved
        });
        self.saviours[usize::from(moves)] = found.or(last);
        found
    }

    /// The moves of a win that takes exactly this many, against the longest defence, up to the last four.
    /// It starts with the `opening`, if one is given.
    pub fn line(
        &mut self,
        mut opening: Option<Point>,
        mut moves: u16,
        budget: &mut Budget,
    ) -> Vec<Point> {
        if moves == 1 {
            return Vec::from_iter(opening);
        }
        let mut line = Vec::new();
        while opening.is_some()
            || moves > 1 && !self.position.holds(self.position.turn, Threat::Five)
        {
            let any =
                || self.attacks().into_iter().find(|&point| self.wins_with(point, moves, budget));
            let Some(attack) = opening.take().or_else(any) else {
                break;
            };
            self.position.play(attack);
            line.push(attack);
            moves -= 1;
            let Some(reply) = self.longest_defence(&mut moves, budget) else { break };
            self.position.play(reply);
            line.push(reply);
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    /// The reply that makes the attacker use all its moves, or else as many as any reply does.
    fn longest_defence(&mut self, moves: &mut u16, budget: &mut Budget) -> Option<Point> {
        let mut replies = self.replies(*moves, budget)?;
        if !self.position.holds(!self.position.turn, Threat::Five) {
            let others: Vec<Point> =
                self.position.vacant_points().filter(|point| !replies.contains(point)).collect();
            replies.extend(others.into_iter().filter(|&point| self.position.allows(point)));
        }
        self.saviours.fill(None);
        while *moves > 1 && !replies.is_empty() {
            if let Some(reply) = self.saviour(replies.clone(), *moves - 1, budget) {
                return Some(reply);
            }
            *moves -= 1;
        }
        None
    }
}
