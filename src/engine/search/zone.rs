//! Relevance zones: the points where one more stone of the loser's could spoil a proven win.
//!
//! After a quiet move the defender may play anywhere, and a proof must refute hundreds of moves.
//! But the win against one of them also beats every move outside its zone, which has:
//!
//! - each point that either player takes in the proof, or in a line of fours that it threatens;
//! - each point where a stone would bring the defender a four, at any time in those lines.
//!
//! That holds under the freestyle rule alone, where a stone never harms its owner.

use super::PROVEN;
use super::moves::{LEAF, THREAT};
use super::searcher::Searcher;
use crate::geometry::indexing::STRIDE;
use crate::geometry::threat::Shape;
use crate::gomoku::game::lines::Lines;
use crate::gomoku::{Direction, Point, Rule, Stone, Threat};
use std::collections::BTreeMap;

/// A larger proof has a zone that rules out too little to pay for it.
const REPLAY_NODES: u64 = 300;

/// A set of points, with a word for each row.
#[derive(Clone, Copy)]
pub struct Zone([u32; STRIDE]);

impl Zone {
    const EMPTY: Self = Self([0; STRIDE]);

    pub fn contains(&self, point: Point) -> bool {
        self.0[point.row()] >> point.column() & 1 == 1
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    fn add(&mut self, point: Point) {
        self.0[point.row()] |= 1 << point.column();
    }

    /// Adds the points in line with a defender's stone where another would make at least this shape.
    fn add_around(&mut self, lines: &Lines, point: Point, defender: Stone, least: Shape) {
        for direction in Direction::ALL {
            let line = lines.line(point, direction);
            line.vacancies(4)
                .filter(|&steps| line.shape(steps, defender) >= least)
                .for_each(|steps| self.add(line.point(steps)));
        }
    }

    /// Adds a line of fours with their blocks, and what is around each block.
    fn add_fours(&mut self, lines: &mut Lines, attacker: Stone, fours: &[Point], least: Shape) {
        let &[four, ref rest @ ..] = fours else { return };
        self.add(four);
        let fives = lines.fives_after(four, attacker, lines.shapes(four));
        fives.iter().for_each(|&five| self.add(five));
        let &[block, ref rest @ ..] = rest else { return };
        lines.toggle(four, attacker);
        lines.toggle(block, !attacker);
        self.add_around(lines, block, !attacker, least);
        self.add_fours(lines, attacker, rest, least);
        lines.toggle(block, !attacker);
        lines.toggle(four, attacker);
    }
}

/// A win, and the zone outside which no stone changes it.
pub struct ZonedWin {
    pub zone: Zone,
    pub plies: u16,
}

impl Searcher<'_> {
    /// Replays the proven win against a move. `None` if it has a quiet move itself, if the table has
    /// dropped a part of it, if it is too large, or if the rule has no zones.
    pub fn win_against(&mut self, point: Point) -> Option<ZonedWin> {
        if self.position.lines.rule != Rule::Freestyle {
            return None;
        }
        let mut zone = Zone::EMPTY;
        self.position.each(self.position.turn, Threat::ClosedThree, |near| zone.add(near));
        let last_node = self.budget.nodes + REPLAY_NODES;
        let mut replay = Replay { searcher: self, zone, last_node, seen: BTreeMap::new() };
        let plies = replay.after_defence(point)?;
        Some(ZonedWin { zone: replay.zone, plies })
    }
}

/// Checks a proof move by move, and gathers its zone. The table only suggests the attacker's moves.
struct Replay<'a, 'b> {
    searcher: &'a mut Searcher<'b>,
    zone: Zone,
    last_node: u64,
    /// The plies to the win from each position that has been checked, by its hash.
    seen: BTreeMap<u64, u16>,
}

impl Replay<'_, '_> {
    /// The plies in which the attacker, who is to move, wins.
    fn attack(&mut self) -> Option<u16> {
        let Searcher { position, table, fours, budget, .. } = &mut *self.searcher;
        let attacker = position.turn;
        let hash = position.hash();
        if budget.tick() || budget.nodes > self.last_node {
            return None;
        }
        if let Some(&five) = position.fives(attacker).first() {
            self.zone.add(five);
            return Some(1);
        }
        if let Some(&plies) = self.seen.get(&hash) {
            return Some(plies);
        }
        let block = position.fives(!attacker).first().copied();
        let entry = table.get(hash).filter(|entry| entry.value > PROVEN);
        let known = block.or(entry.and_then(|entry| entry.best));
        // The search stores no move where it saw a win by fours, or two threes.
        if known.is_none()
            && let Some(plies) = position.win_by_fours(fours, LEAF, budget)
        {
            self.zone.add_fours(&mut position.lines, attacker, &fours.line, Shape::Four);
            return Some(plies);
        }
        let point = known.or_else(|| position.double_three())?;
        let plies = self.after_attack(point)? + 1;
        self.seen.insert(hash, plies);
        Some(plies)
    }

    /// The most plies that the defender, who is to move, can last.
    fn defend(&mut self) -> Option<u16> {
        let Searcher { position, fours, budget, .. } = &mut *self.searcher;
        let attacker = !position.turn;
        if position.holds(position.turn, Threat::Five) {
            return None;
        }
        let fives = position.fives(attacker);
        let mut defences = Vec::new();
        let mut longest = 2;
        if fives.is_empty() {
            longest = position.defences(fours, THREAT, budget, &mut defences)? + 1;
            self.zone.add_fours(&mut position.lines, attacker, &fours.line, Shape::ClosedThree);
        } else {
            fives.iter().for_each(|&five| self.zone.add(five));
            defences.extend_from_slice(&position.lines.stops(&fives, attacker));
        }
        for point in defences {
            longest = longest.max(self.after_defence(point)? + 1);
        }
        Some(longest)
    }

    fn after_attack(&mut self, point: Point) -> Option<u16> {
        // Two positions can share an entry of the table.
        if !self.searcher.position.lines.is_vacant(point) {
            return None;
        }
        self.zone.add(point);
        self.searcher.position.play_unweighed(point);
        let plies = self.defend();
        self.searcher.position.undo();
        plies
    }

    fn after_defence(&mut self, point: Point) -> Option<u16> {
        let position = &mut self.searcher.position;
        let defender = position.turn;
        position.play_unweighed(point);
        self.zone.add(point);
        self.zone.add_around(&position.lines, point, defender, Shape::ClosedThree);
        let plies = self.attack();
        self.searcher.position.undo();
        plies
    }
}

#[cfg(test)]
mod tests {
    use super::super::table::{Entry, TranspositionTable};
    use super::*;
    use crate::engine::limits::Budget;
    use crate::engine::position::Position;
    use crate::engine::{Limits, Solver, Verdict};
    use crate::gomoku::{Game, Size};

    /// Crowded stones, among which the defender has many fours to spoil a win with.
    fn crowded(random: &mut fastrand::Rng) -> Game {
        let mut game = Game::new(Size::new(11).unwrap(), Rule::Freestyle);
        for _ in 0..random.usize(12..30) {
            let point = Point::new(random.usize(1..10), random.usize(1..10)).unwrap();
            if game.is_legal(point) && game.threat(point, game.to_move()) < Threat::Three {
                game.play(point).unwrap();
            }
        }
        game
    }

    fn after(game: &Game, point: Point) -> Game {
        let mut game = game.clone();
        game.play(point).unwrap();
        game
    }

    /// The win against a move, if a short search proves one.
    fn win_against(game: &Game, point: Point) -> Option<ZonedWin> {
        let mut table = TranspositionTable::default();
        table.prepare(1 << 16);
        let searcher = |game: &Game| {
            Searcher::new(Position::new(game), &table, Budget::new(&Limits::new().with_nodes(1500)))
        };
        let mut attacker = searcher(&after(game, point));
        let found = attacker.deepen(u32::MAX, None, &[], &mut |_| {})?;
        let entry = Entry {
            best: Some(found.best),
            value: found.eval,
            depth: 0,
            lower: true,
            upper: false,
        };
        table.put(attacker.position.hash(), entry);
        searcher(game).win_against(point)
    }

    #[test]
    fn every_move_outside_a_zone_loses() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut solver = Solver::with_memory(1 << 20);
        let mut ruled_out = 0;
        for _ in 0..100 {
            let game = crowded(&mut random);
            let vacant: Vec<Point> = game.size().points().filter(|&at| game.is_legal(at)).collect();
            let tried = vacant[random.usize(..vacant.len())];
            let Some(ZonedWin { zone, .. }) = win_against(&game, tried) else { continue };
            for &point in vacant.iter().filter(|&&point| !zone.contains(point)) {
                let verdict = solver
                    .by_threes(&after(&game, point), &Limits::new().with_nodes(300_000))
                    .verdict;
                assert!(matches!(verdict, Verdict::Win(_)), "{point} after {:?}", game.moves());
                ruled_out += 1;
            }
        }
        assert!(ruled_out > 2_000, "{ruled_out}");
    }
}
