//! The commands that ask for a balance: swap2, and Yixin-Board's own.

use super::brain::{Brain, Done, Say};
use super::position::{Position, Refusal};
use super::yixin;
use crate::engine::Limits;
use crate::engine::balance::Balance;
use crate::engine::opening::BALANCED;
use crate::gomoku::Point;
use std::time::Instant;

type Question = fn(&Balance<'_>) -> Option<Vec<Point>>;

/// An answer to the stones of swap2.
enum Choice {
    Swap,
    Play(Point),
    AddTwo(Vec<Point>),
}

impl Brain {
    fn balance(
        &mut self,
        question: Question,
        target: i32,
        limits: &Limits,
    ) -> Result<Vec<Point>, Refusal> {
        let started = Instant::now();
        let game = &self.game()?;
        let points = question(&Balance { game, barred: &self.barred, target, limits });
        self.settings.spend(started.elapsed());
        points.ok_or("too many points are taken, forbidden or blocked".into())
    }

    /// `YXBALANCEONE` or `YXBALANCETWO`, with the evaluation that is wanted.
    pub(super) fn balance_by(&mut self, moves: usize, target: &str, say: Say<'_>) -> Done {
        let target = match target {
            "" => 0,
            text => text.parse().map_err(|_| format!("expected an evaluation, found {text:?}"))?,
        };
        let question: Question = match moves {
            1 => |balance| balance.one_move(),
            _ => |balance| balance.two_moves(),
        };
        let points = self.balance(question, target, &self.limits())?;
        self.answer(&points, say)
    }

    fn three_stones(&mut self) -> Result<Vec<Point>, Refusal> {
        self.position = Some(Position::new(self.size()?));
        self.balance(|balance| balance.three_stones(), 0, &self.limits())
    }

    /// White is to move, so a bad position is a reason to take black.
    fn choose(&mut self, may_add_two: bool, say: Say<'_>) -> Result<Choice, Refusal> {
        let limits = if may_add_two { self.limits().scaled(1, 2) } else { self.limits() };
        let found = self.search(None, &limits, say)?;
        // Balanced stones were probably prepared, so we add two of our own.
        if may_add_two
            && found.eval.abs() < BALANCED
            && let Ok(points) = self.balance(|balance| balance.two_moves(), 0, &limits)
        {
            return Ok(Choice::AddTwo(points));
        }
        Ok(if found.eval < 0 { Choice::Swap } else { Choice::Play(found.best) })
    }

    pub(super) fn swap2(&mut self, rows: &[String], say: Say<'_>) -> Done {
        match rows.len() {
            0 => return self.three_stones().and_then(|points| self.answer(&points, say)),
            3 | 5 => self.position = Some(Position::of_moves(self.size()?, rows)?),
            count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
        }
        match self.choose(rows.len() == 3, say)? {
            Choice::Swap => say("SWAP"),
            Choice::Play(point) => self.answer(&[point], say)?,
            Choice::AddTwo(points) => self.answer(&points, say)?,
        }
        Ok(())
    }

    /// `YXSWAP2STEP1`.
    pub(super) fn yixin_opening(&mut self, say: Say<'_>) -> Done {
        let points = self.three_stones()?;
        self.yixin_stones(1, &points, say)
    }

    /// `YXSWAP2STEP2` or `3`, which are the first and the second chance to swap.
    pub(super) fn yixin_choice(&mut self, chance: usize, say: Say<'_>) -> Done {
        match self.choose(chance == 1, say)? {
            Choice::Swap => say(&yixin::swap2_choice(chance, true)),
            Choice::Play(_) => say(&yixin::swap2_choice(chance, false)),
            Choice::AddTwo(points) => self.yixin_stones(4, &points, say)?,
        }
        Ok(())
    }

    fn yixin_stones(&mut self, first_number: usize, points: &[Point], say: Say<'_>) -> Done {
        let position = self.position()?;
        for (number, &point) in (first_number..).zip(points) {
            position.play(point)?;
            say(&yixin::swap2_stone(position.size(), number, point));
        }
        Ok(())
    }
}
