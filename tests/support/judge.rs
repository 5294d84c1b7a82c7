//! A plain referee on a grid of stones, from the rules' own words. It shares no code with the crate.
#![allow(dead_code)]

use rookfive::gomoku::{Board, Foul, Point, Rule, Stone};

pub type At = (i32, i32);
const STEPS: [At; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Judge {
    stones: [[Option<Stone>; 26]; 26],
    side: i32,
    rule: Rule,
}

pub fn at(point: Point) -> At {
    (point.column() as i32, point.row() as i32)
}

fn along(from: At, step: At, count: i32) -> At {
    (from.0 + step.0 * count, from.1 + step.1 * count)
}

impl Judge {
    pub fn new(board: &Board, rule: Rule) -> Self {
        let mut judge = Self { stones: [[None; 26]; 26], side: board.size().side() as i32, rule };
        board.size().points().for_each(|point| judge.set(at(point), board.get(point)));
        judge
    }

    pub fn set(&mut self, (x, y): At, stone: Option<Stone>) {
        self.stones[x as usize][y as usize] = stone;
    }

    /// `None` off the board.
    fn get(&self, (x, y): At) -> Option<Option<Stone>> {
        (x >= 0 && y >= 0 && x < self.side && y < self.side)
            .then(|| self.stones[x as usize][y as usize])
    }

    pub fn is_empty(&self, at: At) -> bool {
        self.get(at) == Some(None)
    }

    pub fn empties(&self) -> Vec<At> {
        (0..self.side)
            .flat_map(|x| (0..self.side).map(move |y| (x, y)))
            .filter(|&at| self.is_empty(at))
            .collect()
    }

    pub fn with<T>(&mut self, at: At, stone: Stone, look: impl FnOnce(&mut Self) -> T) -> T {
        assert!(self.is_empty(at), "{at:?} is not empty");
        self.set(at, Some(stone));
        let result = look(self);
        self.set(at, None);
        result
    }

    /// How far the player's stones run back and forth from a point.
    fn run(&self, from: At, step: At, stone: Stone) -> (i32, i32) {
        let count = |sign: i32| {
            (1..)
                .take_while(|&n| self.get(along(from, step, sign * n)) == Some(Some(stone)))
                .count() as i32
        };
        (count(-1), count(1))
    }

    fn wins_along(&self, at: At, step: At, stone: Stone) -> bool {
        let (back, forth) = self.run(at, step, stone);
        let enclosed = [-back - 1, forth + 1]
            .iter()
            .all(|&n| self.get(along(at, step, n)) == Some(Some(!stone)));
        let length = back + 1 + forth;
        match self.rule {
            Rule::Freestyle => length >= 5,
            Rule::Standard => length == 5,
            Rule::Renju => length == 5 || length > 5 && stone == Stone::O,
            Rule::Caro => length == 5 && !enclosed,
            _ => length == 5 && !enclosed || length > 5,
        }
    }

    /// Whether the player's stone on a point makes a winning line.
    pub fn wins(&self, at: At, stone: Stone) -> bool {
        STEPS.iter().any(|&step| self.wins_along(at, step, stone))
    }

    pub fn fives(&self, stone: Stone) -> Vec<At> {
        self.empties().into_iter().filter(|&at| self.wins(at, stone)).collect()
    }

    /// The steps to the empty points that complete a five through the stone at `from`.
    fn completions(&self, from: At, step: At, stone: Stone) -> Vec<i32> {
        let (back, forth) = self.run(from, step, stone);
        let completes = |&n: &i32| {
            self.is_empty(along(from, step, n))
                && self.wins_along(along(from, step, n), step, stone)
        };
        [-back - 1, forth + 1].into_iter().filter(completes).collect()
    }

    pub fn makes_four(&mut self, at: At, stone: Stone) -> bool {
        self.with(at, stone, |judge| {
            STEPS.iter().any(|&step| !judge.completions(at, step, stone).is_empty())
        })
    }

    /// Whether a move makes at least an open two: on one of its lines, one more stone makes a four
    /// through it, or two more make a four that no stone on that line stops.
    pub fn makes_two(&mut self, at: At, stone: Stone) -> bool {
        let near = |step| (-4..=4).map(move |n| along(at, step, n));
        let four = |judge: &mut Self, step| !judge.completions(at, step, stone).is_empty();
        let open_four = |judge: &mut Self, step| {
            let mut line = (-5..=5).map(|n| along(at, step, n));
            four(judge, step)
                && line.all(|stop| {
                    !judge.is_empty(stop) || judge.with(stop, !stone, |judge| four(judge, step))
                })
        };
        let after_one = |judge: &mut Self, step, makes: &dyn Fn(&mut Self) -> bool| {
            near(step).any(|next| judge.is_empty(next) && judge.with(next, stone, makes))
        };
        self.with(at, stone, |judge| {
            STEPS.iter().any(|&step| {
                let three = |judge: &mut Self| {
                    four(judge, step) || after_one(judge, step, &|judge| open_four(judge, step))
                };
                four(judge, step) || after_one(judge, step, &three)
            })
        })
    }

    fn is_straight_four(&self, from: At, step: At) -> bool {
        matches!(self.completions(from, step, Stone::X)[..], [a, b] if b - a == 5)
    }

    pub fn foul(&mut self, at: At) -> Option<Foul> {
        if self.rule != Rule::Renju || self.wins(at, Stone::X) {
            return None;
        }
        self.with(at, Stone::X, |judge| {
            let fours = |&step| {
                if judge.is_straight_four(at, step) {
                    1
                } else {
                    judge.completions(at, step, Stone::X).len()
                }
            };
            if STEPS.iter().any(
                |&step| matches!(judge.run(at, step, Stone::X), (back, forth) if back + forth > 4),
            ) {
                Some(Foul::Overline)
            } else if STEPS.iter().map(fours).sum::<usize>() > 1 {
                Some(Foul::DoubleFour)
            } else {
                let threes: Vec<Vec<At>> = STEPS
                    .iter()
                    .map(|&step| judge.extensions(at, step))
                    .filter(|points| !points.is_empty())
                    .collect();
                let real = |points: &&Vec<At>| {
                    points
                        .iter()
                        .any(|&next| !judge.wins(next, Stone::X) && judge.foul(next).is_none())
                };
                (threes.len() > 1 && threes.iter().filter(real).count() > 1)
                    .then_some(Foul::DoubleThree)
            }
        })
    }

    /// The points that turn the stones through `at` into a straight four.
    fn extensions(&mut self, at: At, step: At) -> Vec<At> {
        if !self.completions(at, step, Stone::X).is_empty() {
            return Vec::new();
        }
        let near = (-3..=3).map(|n| along(at, step, n));
        near.filter(|&next| {
            self.is_empty(next)
                && self.with(next, Stone::X, |judge| judge.is_straight_four(at, step))
        })
        .collect()
    }

    pub fn allows(&mut self, at: At, stone: Stone) -> bool {
        self.is_empty(at) && (stone == Stone::O || self.foul(at).is_none())
    }

    /// The defender's allowed moves that leave the attacker no five.
    pub fn blocks(&mut self, attacker: Stone) -> Vec<At> {
        let fives = self.fives(attacker);
        let stops = |judge: &mut Self| {
            fives.iter().all(|&five| !judge.is_empty(five) || !judge.wins(five, attacker))
        };
        self.empties()
            .into_iter()
            .filter(|&at| self.with(at, !attacker, stops) && self.allows(at, !attacker))
            .collect()
    }

    /// Brute force: whether the attacker, to move, wins by continuous fours.
    pub fn wins_by_fours(&mut self, attacker: Stone) -> bool {
        !self.fives(attacker).is_empty()
            || self.empties().into_iter().any(|at| self.four_wins(at, attacker))
    }

    fn four_wins(&mut self, at: At, attacker: Stone) -> bool {
        let holds = |judge: &mut Self| {
            judge.fives(!attacker).is_empty()
                && judge.blocks(attacker).into_iter().all(|block| {
                    judge.with(block, !attacker, |judge| judge.wins_by_fours(attacker))
                })
        };
        self.makes_four(at, attacker) && self.allows(at, attacker) && self.with(at, attacker, holds)
    }

    /// Whether a line is a win by fours: every move forced, up to a five or a block that is forbidden.
    pub fn confirms(&mut self, line: &[Point], attacker: Stone) -> bool {
        let [first, rest @ ..] = line else { return false };
        let first = at(*first);
        if !self.allows(first, attacker) || self.wins(first, attacker) {
            return self.is_empty(first) && self.wins(first, attacker) && rest.is_empty();
        }
        self.with(first, attacker, |judge| {
            let forcing = !judge.fives(attacker).is_empty() && judge.fives(!attacker).is_empty();
            let Some((reply, rest)) = rest.split_first() else {
                return forcing && judge.blocks(attacker).is_empty();
            };
            let mut others =
                judge.blocks(attacker).into_iter().filter(|&block| block != at(*reply));
            forcing
                && judge.allows(at(*reply), !attacker)
                && others.all(|block| {
                    judge.with(block, !attacker, |judge| judge.wins_by_fours(attacker))
                })
                && judge.with(at(*reply), !attacker, |judge| judge.confirms(rest, attacker))
        })
    }
}
