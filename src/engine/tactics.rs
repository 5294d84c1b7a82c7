//! Forced moves under every rule: where a four completes, and what stops it.

use crate::geometry::threat::Shape;
use crate::gomoku::game::lines::{Line, Lines, Shapes};
use crate::gomoku::{Direction, Point, Stone};
use std::ops::Deref;

/// A short list of points. No stone stops ten fives, so any more are dropped.
#[derive(Clone, Copy)]
pub struct Few {
    points: [Point; 10],
    len: u16,
}

impl Few {
    pub const NONE: Self = Self { points: [Point::at(0); 10], len: 0 };

    #[inline(always)]
    pub fn push(&mut self, point: Point) {
        if let Some(slot) = self.points.get_mut(usize::from(self.len)) {
            *slot = point;
            self.len += 1;
        }
    }
}

impl Deref for Few {
    type Target = [Point];

    #[inline(always)]
    fn deref(&self) -> &[Point] {
        &self.points[..usize::from(self.len)]
    }
}

impl FromIterator<Point> for Few {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut few = Self::NONE;
        points.into_iter().for_each(|point| few.push(point));
        few
    }
}

impl Line {
    /// The points where a four through the middle completes.
    #[inline(always)]
    pub fn completions(self, stone: Stone) -> impl Iterator<Item = Point> {
        let line = self.with(stone);
        let completes = move |&end: &i32| {
            end.abs() < 5 && line.is_vacant(end) && line.shape(end, stone) == Shape::Five
        };
        line.run_ends(stone).into_iter().filter(completes).map(move |end| line.point(end))
    }
}

impl Lines {
    /// The points where the player makes five after a move with these shapes.
    #[inline(always)]
    pub fn fives_after(&self, point: Point, stone: Stone, shapes: Shapes) -> Few {
        let mut fives = Few::NONE;
        for direction in shapes.at_least(stone, Shape::Four) {
            self.line(point, direction).completions(stone).for_each(|five| fives.push(five));
        }
        fives
    }

    #[inline(always)]
    pub fn makes_five(&self, point: Point, stone: Stone) -> bool {
        self.is_vacant(point) && self.shapes(point).at_least(stone, Shape::Five).exist()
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

    /// The allowed moves of `owner`'s rival that leave none of these five points working.
    #[inline(always)]
    pub fn stops(&mut self, fives: &Few, owner: Stone) -> Few {
        if self.rule.encloses() {
            return self.enclosing_stops(fives, owner);
        }
        if fives.len() == 1 && self.allows(fives[0], !owner) { *fives } else { Few::NONE }
    }

    /// In caro, a stone just beyond either end of a five may stop it too.
    fn enclosing_stops(&mut self, fives: &Few, owner: Stone) -> Few {
        let mut tries: Few = fives.iter().copied().take(1).collect();
        for direction in self.shapes(fives[0]).at_least(owner, Shape::Five) {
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
