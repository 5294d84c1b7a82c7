//! Threats to win by fours, and the moves that might answer them.

use super::fours::{Fours, VcfQuery};
use crate::engine::limits::Budget;
use crate::engine::position::Position;
use crate::engine::tactics::MoveList;
use crate::geometry::threat::Shape;
use crate::gomoku::game::lines::Lines;
use crate::gomoku::{Point, Stone, Threat};

/// How hard to look for a win by fours.
#[derive(Clone, Copy)]
pub struct VcfLimits {
    pub length: u16,
    pub nodes: u64,
    pub chained: bool,
}

impl Position {
    /// The plies in which the player to move wins by fours. Neither side has a five to play.
    #[inline]
    pub fn win_by_fours(
        &mut self,
        fours: &mut Fours,
        effort: VcfLimits,
        budget: &mut Budget,
    ) -> Option<u16> {
        let attacker = self.turn;
        let VcfLimits { length, nodes, chained } = effort;
        if !self.holds(attacker, Threat::Four) {
            return None;
        }
        fours.begin();
        let mut list = |point| fours.list(&self.lines, point, attacker, self.shapes(point));
        self.each(attacker, Threat::Four, &mut list);
        if !chained && self.lines.rule.restricts(attacker) {
            // A block can turn a double four into a plain one.
            self.each_forbidden(list);
        }
        let query = VcfQuery { attacker, hash: self.hash(), length, nodes, chained };
        fours
            .find(&mut self.lines, query, &MoveList::EMPTY, budget)
            .then(|| fours.line.len() as u16 + 2)
    }

    /// If the waiting player threatens to win by fours, lists every move that might prevent it, and
    /// returns the plies that the win takes. Any other move loses to the same line.
    pub fn defences(
        &mut self,
        fours: &mut Fours,
        effort: VcfLimits,
        budget: &mut Budget,
        moves: &mut Vec<Point>,
    ) -> Option<u16> {
        self.pass();
        let plies = self.win_by_fours(fours, effort, budget);
        self.pass();
        plies?;
        let start = moves.len();
        let mut add = |point: Point| {
            if !moves[start..].contains(&point) {
                moves.push(point);
            }
        };
        if self.holds(self.turn, Threat::Four) {
            self.each(self.turn, Threat::Four, &mut add);
        }
        if !trace(&mut self.lines, !self.turn, &fours.line, &mut add) {
            self.wide_defences(&fours.line, start, moves);
        }
        plies
    }

    /// Adds the moves that work from a distance, found by trying each vacant point against the line.
    fn wide_defences(&mut self, line: &[Point], start: usize, moves: &mut Vec<Point>) {
        let defender = self.turn;
        let near = moves.len();
        // In caro the line shows only one of several blocks, so it cannot rule a move out.
        let branches = self.lines.rule.encloses() && line.len() > 1;
        for point in self.size.points() {
            if self.lines.is_vacant(point) && !moves[start..near].contains(&point) {
                self.lines.toggle(point, defender);
                if branches || !still_wins(&mut self.lines, !defender, line) {
                    moves.push(point);
                }
                self.lines.toggle(point, defender);
            }
        }
    }
}

/// Plays a winning line, naming its points and those where the defender would gain a counter-four.
///
/// Returns whether these are all the defences. They may not be if the line depends on a foul or on
/// a false three, or if a five can be enclosed.
fn trace(lines: &mut Lines, attacker: Stone, line: &[Point], add: &mut impl FnMut(Point)) -> bool {
    let &[point, ref rest @ ..] = line else { return true };
    let shapes = lines.shapes(point);
    let rule = lines.rule;
    let doubtful = rule.restricts(attacker)
        && shapes
            .at_least(attacker, Shape::Three)
            .filter(|&direction| shapes.get(attacker, direction).is_three())
            .count()
            > 1;
    let fives = lines.fives_after(point, attacker, shapes);
    add(point);
    fives.iter().for_each(|&five| add(five));
    let mut complete = !doubtful && !rule.encloses();
    let &[block, ref rest @ ..] = rest else { return complete && fives.len() > 1 };
    lines.toggle(point, attacker);
    lines.toggle(block, !attacker);
    for direction in lines.shapes(block).at_least(!attacker, Shape::ClosedThree) {
        let line = lines.line(block, direction);
        line.vacancies(4)
            .filter(|&steps| line.shape(steps, !attacker) >= Shape::Foul)
            .for_each(|steps| add(line.point(steps)));
    }
    complete &= trace(lines, attacker, rest, add);
    lines.toggle(block, !attacker);
    lines.toggle(point, attacker);
    complete
}

/// Whether a line still wins after a defender's move that made no four with any of its blocks.
fn still_wins(lines: &mut Lines, attacker: Stone, line: &[Point]) -> bool {
    let &[point, ref rest @ ..] = line else { return true };
    let fives = lines.fives_after(point, attacker, lines.shapes(point));
    if fives.is_empty() || !lines.allows(point, attacker) {
        return false;
    }
    lines.toggle(point, attacker);
    let wins = match (&lines.stops(&fives, attacker)[..], rest) {
        ([], _) => true,
        (&[stop], &[block, ref rest @ ..]) if stop == block => {
            lines.toggle(block, !attacker);
            let wins = still_wins(lines, attacker, rest);
            lines.toggle(block, !attacker);
            wins
        }
        _ => false,
    };
    lines.toggle(point, attacker);
    wins
}
