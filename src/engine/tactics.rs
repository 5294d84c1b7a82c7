//! Forced moves under every rule: where a four completes, and what stops it.

use crate::geometry::threat::Shape;
use crate::gomoku::game::lines::{Lines, Shapes};
use crate::gomoku::{Direction, Point, Stone};
use std::ops::Deref;

/// A short list of points. No stone stops ten fives, so any more are dropped.
#[derive(Clone, Copy)]
pub struct MoveList {
    points: [Point; 10],
    len: u16,
}

impl MoveList {
    pub const EMPTY: Self = Self { points: [Point::at(0); 10], len: 0 };

    #[inline(always)]
    pub fn push(&mut self, point: Point) {
        if let Some(slot) = self.points.get_mut(usize::from(self.len)) {
            *slot = point;
            self.len += 1;
        }
    }
}

impl Deref for MoveList {
    type Target = [Point];

    #[inline(always)]
    fn deref(&self) -> &[Point] {
        &self.points[..usize::from(self.len)]
    }
}

impl FromIterator<Point> for MoveList {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut list = Self::EMPTY;
        points.into_iter().for_each(|point| list.push(point));
        list
    }
}

impl Lines {
    /// The points where the player makes five after a move with these shapes.
    #[inline(always)]
    pub fn fives_after(&self, point: Point, stone: Stone, shapes: Shapes) -> MoveList {
        let mut fives = MoveList::EMPTY;
        for direction in shapes.at_least(stone, Shape::Four) {
            self.line(point, direction).completions(stone).for_each(|five| fives.push(five));
        }
        fives
    }

    #[inline(always)]
    pub fn makes_five(&self, point: Point, stone: Stone) -> bool {
        self.is_vacant(point) && self.shapes(point).fives(stone).exist()
    }

    #[inline(always)]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.line(point, Direction::East).is_vacant(0)
    }

    /// Whether a player may play on a vacant point.
    #[inline(always)]
    pub fn allows(&mut self, point: Point, stone: Stone) -> bool {
        !self.rule.restricts(stone) || self.foul(point, self.shapes(point)).is_none()
    }

    /// The allowed moves of `owner`'s opponent that leave none of these five points working.
    #[inline(always)]
    pub fn stops(&mut self, fives: &MoveList, owner: Stone) -> MoveList {
        if self.rule.encloses() {
            return self.enclosing_stops(fives, owner);
        }
        if fives.len() == 1 && self.allows(fives[0], !owner) { *fives } else { MoveList::EMPTY }
    }

    /// In caro, a stone just beyond either end of a five may stop it too.
    fn enclosing_stops(&mut self, fives: &MoveList, owner: Stone) -> MoveList {
        let mut tries: MoveList = fives.iter().copied().take(1).collect();
        for direction in self.shapes(fives[0]).fives(owner) {
            let line = self.line(fives[0], direction);
            line.run_ends(owner)
                .into_iter()
                .filter(|&end| line.is_vacant(end))
                .for_each(|end| tries.push(line.point(end)));
        }
        let stops_all = |&stop: &Point| {
            self.toggle(stop, !owner);
            let stopped = !fives.iter().any(|&five| self.makes_five(five, owner));
            self.toggle(stop, !owner);
            stopped
        };
        tries.iter().copied().filter(stops_all).collect()
    }
}
