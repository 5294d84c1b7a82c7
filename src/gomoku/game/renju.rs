//! Renju's forbidden points, by the RIF rules.

use super::lines::{Directions, Lines, Shapes};
use crate::geometry::threat::{Shape, Threat};
use crate::gomoku::{Direction, Outcome, Point, Rule, Stone, Stone::X};
use core::fmt;

/// Why renju forbids a point to X. A move that makes five is never forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Foul {
    /// Six or more in a row: `X X X * X X`.
    Overline,
    /// Two fours, on two lines or on one: `X . X * X . X`.
    DoubleFour,
    /// Two threes that can each become a straight four by a move that is itself allowed.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        })
    }
}

impl Shapes {
    /// The lines along which the player's stone wins. The rule's table has already judged overlines and blocks.
    #[inline(always)]
    pub fn fives(self, stone: Stone) -> Directions {
        self.at_least(stone, Shape::Five)
    }

    /// How the player's move ends the game, if it does. `foul` judges it for a player whom the rule restricts.
    #[inline(always)]
    pub fn outcome(
        self,
        stone: Stone,
        rule: Rule,
        foul: impl FnOnce() -> Option<Foul>,
    ) -> Option<Outcome> {
        if self.fives(stone).exist() {
            return Some(Outcome::Five(stone));
        }
        rule.restricts(stone).then(foul)?.map(Outcome::Foul)
    }

    /// The threat, once `foul` has judged the point for a player whom the rule restricts.
    #[inline(always)]
    pub fn judged_threat(
        self,
        stone: Stone,
        rule: Rule,
        foul: impl FnOnce() -> Option<Foul>,
    ) -> Threat {
        match self.threat(stone, rule) {
            threat if !rule.restricts(stone) => threat,
            _ if foul().is_some() => Threat::Forbidden,
            // An allowed double three has at most one real three.
            Threat::DoubleThree => Threat::Three,
            threat => threat,
        }
    }

    /// Whether X's move needs judging. Nearly every point stops here.
    #[inline(always)]
    pub fn may_foul(self) -> bool {
        let strong = self.at_least(X, Shape::Three);
        strong.several()
            || strong.last().is_some_and(|direction| self.get(X, direction) == Shape::Foul)
    }
}

impl Lines {
    /// Judges X's move on a vacant point with these shapes. The lines are left as they were.
    #[inline(always)]
    pub fn foul(&mut self, point: Point, shapes: Shapes) -> Option<Foul> {
        if shapes.may_foul() { self.judge(point, shapes) } else { None }
    }

    fn judge(&mut self, point: Point, shapes: Shapes) -> Option<Foul> {
        if shapes.fives(X).exist() {
            return None;
        }
        let overline = |direction| {
            let [back, forth] = self.line(point, direction).run_ends(X);
            forth - back > 6
        };
        let mut fouls = shapes
            .at_least(X, Shape::Foul)
            .filter(|&direction| shapes.get(X, direction) == Shape::Foul);
        if let Some(first) = fouls.next() {
            return Some(if overline(first) || fouls.any(overline) {
                Foul::Overline
            } else {
                Foul::DoubleFour
            });
        }
        if shapes.at_least(X, Shape::Four).several() {
            return Some(Foul::DoubleFour);
        }
        let threes = shapes
            .at_least(X, Shape::Three)
            .filter(|&direction| shapes.get(X, direction).is_three());
        threes.clone().nth(1)?;
        self.toggle(point, X);
        let second = threes.filter(|&direction| self.is_real_three(point, direction)).nth(1);
        self.toggle(point, X);
        second.map(|_| Foul::DoubleThree)
    }

    /// Whether some allowed move, short of a five, turns this three into a straight four.
    fn is_real_three(&mut self, point: Point, direction: Direction) -> bool {
        let line = self.line(point, direction);
        line.run_ends(X)
            .into_iter()
            .filter(|&end| line.is_vacant(end) && line.shape(end, X) == Shape::OpenFour)
            .any(|end| {
                let shapes = self.shapes(line.point(end));
                !shapes.fives(X).exist() && self.foul(line.point(end), shapes).is_none()
            })
    }
}
