//! Wins by continuous fours: a depth-first search on the bare lines, with a table of failures.
//!
//! A move can only give the attacker new fours on its own lines, so each node's candidates are its
//! parent's plus a few lookups.

use crate::engine::limits::Budget;
use crate::engine::tactics::MoveList;
use crate::geometry::threat::Shape;
use crate::gomoku::game::lines::{Lines, Shapes};
use crate::gomoku::game::stone_key;
use crate::gomoku::{Point, Stone};
use std::ops::Range;

/// A depth that no board allows, for a search with no limit on the number of fours.
pub const ANY_LENGTH: u16 = 1023;

/// The entries that the table of failures starts with, which fit the first-level cache.
const FIRST_FAILURES: usize = 1 << 12;

/// What to search for.
#[derive(Clone, Copy)]
pub struct VcfQuery {
    pub attacker: Stone,
    /// A hash of the position, the rule and the attacker.
    pub hash: u64,
    /// The most fours that the attacker may play.
    pub length: u16,
    /// The most nodes to spend.
    pub nodes: u64,
    /// Whether each four must use the one before it. This is much faster, and misses some wins.
    pub chained: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    point: Point,
    /// The only reply, where that is known, so that the table can be asked before the move is made.
    block: Option<Point>,
}

/// The memory of the search, kept between positions.
pub struct Fours {
    /// A hash in the high bits, over the length at which its position failed.
    failures: Vec<u64>,
    max_failures: usize,
    /// Changes to make the table forget.
    salt: u64,
    candidates: Vec<Candidate>,
    /// After a win, its moves up to the last four.
    pub line: Vec<Point>,
    /// After a failure, whether a limit cut the search short, so that it proves nothing.
    pub cut: bool,
}

impl Fours {
    pub fn new(memory: usize) -> Self {
        let max_failures = 1 << (memory / 8).max(FIRST_FAILURES).ilog2();
        Self {
            failures: vec![0; FIRST_FAILURES],
            max_failures,
            salt: 0,
            candidates: Vec::new(),
            line: Vec::new(),
            cut: false,
        }
    }

    /// Forgets every failure, and goes back to a table that fits the cache.
    pub fn forget(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.failures.truncate(FIRST_FAILURES);
    }

    /// Starts a new list of the attacker's first moves.
    #[inline]
    pub fn begin(&mut self) {
        self.candidates.clear();
    }

    /// Lists a point where the attacker makes a four, or a foul that may yet turn into one.
    #[inline(always)]
    pub fn list(&mut self, lines: &Lines, point: Point, attacker: Stone, shapes: Shapes) {
        self.list_from(0, lines, point, attacker, shapes);
    }

    #[inline(always)]
    fn list_from(
        &mut self,
        start: usize,
        lines: &Lines,
        point: Point,
        attacker: Stone,
        shapes: Shapes,
    ) {
        let fours = shapes.at_least(attacker, Shape::Foul);
        let plain = fours.last().filter(|&direction| {
            !fours.several() && shapes.get(attacker, direction) == Shape::Four
        });
        let block = plain
            .filter(|_| !lines.rule.encloses())
            .and_then(|direction| lines.line(point, direction).completions(attacker).next());
        self.candidates.push(Candidate { point, block });
        // Moves that win at once go first, then fours that also make a three.
        let urgent = plain.is_none()
            || shapes.at_least(attacker, Shape::Three).several()
                && self.candidates[start].block.is_some();
        if urgent {
            let last = self.candidates.len() - 1;
            self.candidates.swap(start, last);
        }
    }

    /// Searches from the listed moves. The attacker has no five to play, and must stop `opponent_fives`.
    #[inline]
    pub fn find(
        &mut self,
        lines: &mut Lines,
        query: VcfQuery,
        opponent_fives: &MoveList,
        budget: &mut Budget,
    ) -> bool {
        self.cut = false;
        let listed = 0..self.candidates.len();
        let first_node = budget.nodes;
        let last_node = first_node.saturating_add(query.nodes);
        let mut search = Search { memory: self, lines, budget, query, first_node, last_node };
        let won = !search.has_failed(query.hash, query.length)
            && search.node(listed, query.hash, query.length, opponent_fives);
        self.line.reverse();
        won
    }
}

struct Search<'a> {
    memory: &'a mut Fours,
    lines: &'a mut Lines,
    budget: &'a mut Budget,
    query: VcfQuery,
    first_node: u64,
    last_node: u64,
}

impl Search<'_> {
    #[inline(always)]
    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.memory.failures.len() - 1)
    }

    /// What an entry holds of the hash.
    #[inline(always)]
    fn tag(&self, hash: u64) -> u64 {
        (hash ^ self.memory.salt) & !u64::from(ANY_LENGTH)
    }

    #[inline(always)]
    fn has_failed(&mut self, hash: u64, length: u16) -> bool {
        if self.query.chained {
            return false;
        }
        let failed_at = self.memory.failures[self.slot(hash)] ^ self.tag(hash);
        let failed = (u64::from(length)..=u64::from(ANY_LENGTH)).contains(&failed_at);
        self.memory.cut |= failed && failed_at != u64::from(ANY_LENGTH);
        failed
    }

    fn record_failure(&mut self, hash: u64, length: u16) {
        let failures = &mut self.memory.failures;
        if self.budget.nodes - self.first_node > failures.len() as u64 / 2
            && failures.len() < self.memory.max_failures
        {
            // Each entry then stands in both slots that it may belong to.
            failures.extend_from_within(..);
        }
        let slot = self.slot(hash);
        self.memory.failures[slot] = self.tag(hash) | u64::from(length);
    }

    #[inline(always)]
    fn exhausted(&self) -> bool {
        self.budget.spent || self.budget.nodes >= self.last_node
    }

    /// The attacker is to move, with the candidates in this part of the stack.
    fn node(
        &mut self,
        listed: Range<usize>,
        hash: u64,
        length: u16,
        opponent_fives: &MoveList,
    ) -> bool {
        let attacker = self.query.attacker;
        let cut_before = std::mem::take(&mut self.memory.cut);
        self.budget.tick();
        if opponent_fives.is_empty() {
            for index in listed.clone() {
                let Candidate { point, block } = self.memory.candidates[index];
                let after = |block| hash ^ stone_key(point, attacker) ^ stone_key(block, !attacker);
                // In renju the same stones in another order may have made this block forbidden.
                if block.is_some_and(|block| {
                    self.has_failed(after(block), length - 1)
                        && !(self.lines.rule.restricts(!attacker)
                            && self.lines.shapes(block).may_foul())
                }) {
                    continue;
                }
                if self.attack(point, listed.clone(), hash, length, false) {
                    return true;
                }
            }
        } else {
            for &point in self.lines.stops(opponent_fives, !attacker).iter() {
                if self.attack(point, listed.clone(), hash, length, true) {
                    return true;
                }
            }
        }
        if self.exhausted() {
            self.memory.cut = true;
        } else if !self.query.chained {
            self.record_failure(hash, if self.memory.cut { length } else { ANY_LENGTH });
        }
        self.memory.cut |= cut_before;
        false
    }

    /// Whether a move is a four that wins against every block.
    #[inline(always)]
    fn attack(
        &mut self,
        point: Point,
        listed: Range<usize>,
        hash: u64,
        length: u16,
        forced: bool,
    ) -> bool {
        let attacker = self.query.attacker;
        let shapes = self.lines.shapes(point);
        if !shapes.at_least(attacker, Shape::Four).exist()
            || self.lines.rule.restricts(attacker) && self.lines.foul(point, shapes).is_some()
        {
            return false;
        }
        let fives = self.lines.fives_after(point, attacker, shapes);
        self.lines.toggle(point, attacker);
        let blocks = self.lines.stops(&fives, attacker);
        self.memory.line.clear();
        let won = blocks.iter().all(|&block| {
            let hash = hash ^ stone_key(point, attacker) ^ stone_key(block, !attacker);
            if length <= 1 || self.exhausted() {
                self.memory.cut = true;
                return false;
            }
            if self.has_failed(hash, length - 1) {
                return false;
            }
            let counter = self.lines.fives_after(block, !attacker, self.lines.shapes(block));
            self.lines.toggle(block, !attacker);
            let inherited = if self.query.chained && !forced && counter.is_empty() {
                0..0
            } else {
                listed.clone()
            };
            let next = self.list_after(point, shapes, inherited);
            let won = !next.is_empty() && self.node(next.clone(), hash, length - 1, &counter);
            self.memory.candidates.truncate(next.start);
            self.lines.toggle(block, !attacker);
            won
        });
        self.lines.toggle(point, attacker);
        if won {
            self.memory.line.extend(blocks.last().into_iter().chain([&point]));
        }
        won
    }

    /// Stacks the fours that a move has made possible, then the inherited ones that are still vacant.
    #[inline(always)]
    fn list_after(
        &mut self,
        point: Point,
        shapes: Shapes,
        inherited: Range<usize>,
    ) -> Range<usize> {
        let attacker = self.query.attacker;
        let start = self.memory.candidates.len();
        for direction in shapes.at_least(attacker, Shape::ClosedThree) {
            let line = self.lines.line(point, direction);
            for steps in
                line.vacancies(4).filter(|&steps| line.shape(steps, attacker) >= Shape::Foul)
            {
                self.memory.list_from(
                    start,
                    self.lines,
                    line.point(steps),
                    attacker,
                    self.lines.shapes(line.point(steps)),
                );
            }
        }
        let fresh = start..self.memory.candidates.len();
        for index in inherited {
            let old = self.memory.candidates[index];
            let open = self.lines.is_vacant(old.point)
                && old.block.is_none_or(|block| self.lines.is_vacant(block));
            if open
                && self.memory.candidates[fresh.clone()].iter().all(|new| new.point != old.point)
            {
                self.memory.candidates.push(old);
            }
        }
        start..self.memory.candidates.len()
    }
}
