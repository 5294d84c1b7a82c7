//! One direction of a rider, from a table of rays alone.
//!
//! What lies behind a blocker is the blocker's own ray, so XOR takes it off:
//!
//! ```text
//! the piece's ray      * x x B x x
//! the blocker's ray    . . . . x x
//! the attacks          . x x B . .
//! ```

use super::Layout;
use super::betza::{Ride, UNLIMITED};
use crate::codegen::board::{Board, Step};
use crate::codegen::lookup::Operator::{And, Subtract, Xor};
use crate::codegen::lookup::{Body, Expression, Helper};
use crate::codegen::{Error, Table};

pub struct Ray<'a> {
    pub board: &'a Board,
    pub step: Step,
    pub ride: Ride,
    /// Why its line has no table.
    pub why: &'static str,
}

impl Ray<'_> {
    fn table_name(&self, limit: usize) -> String {
        match limit {
            UNLIMITED => format!("{}-rays", self.step.name()),
            limit => format!("{}-rays-{limit}", self.step.name()),
        }
    }

    fn limits(&self) -> Vec<usize> {
        let mut limits = vec![UNLIMITED, self.ride.limit];
        limits.dedup();
        limits
    }

    /// Whether the squares' numbers rise along it.
    fn ascends(&self) -> bool {
        self.board.offset(self.step) > 0
    }

    fn from(&self, square: Expression) -> Expression {
        Expression::entry(&self.table_name(UNLIMITED), [square])
    }

    /// The first blocker beyond a square. If there is none, it is the corner that has no ray this way.
    fn first_blocker(&self, body: &mut Body, name: &str, square: Expression) -> Expression {
        let sets = self.board.set_type();
        let blockers = self.from(square).with(And, Expression::OCCUPIED);
        let mut words: Vec<usize> = (0..sets.words()).collect();
        let (helper, corner) = if self.ascends() {
            words.reverse();
            (Helper::Lowest, self.board.span() - 1)
        } else {
            (Helper::Highest, 0)
        };
        // The nearest word comes last, so that its blocker wins.
        words.into_iter().fold(Expression::Number(corner), |further, word| {
            let bits = blockers.clone().slice(sets, 64 * word);
            let arguments = vec![bits, Expression::Number(64 * word), further];
            body.step(name, Expression::Call(helper, arguments))
        })
    }
}

impl Layout for Ray<'_> {
    fn name(&self) -> String {
        self.table_name(self.ride.limit)
    }

    fn reason(&self) -> String {
        format!("`{}`: the ray is cut at its blocker, because {}.", self.name(), self.why)
    }

    fn numbers(&self) -> usize {
        self.limits().len() * self.board.span() * self.board.set_type().numbers()
    }

    fn tables(&self) -> Result<Vec<Table>, Error> {
        let board = self.board;
        let table = |limit: usize| {
            let ray = |[square]: [usize; 1]| {
                Vec::from_iter(board.ray(square, self.step).into_iter().take(limit))
            };
            let end = if limit == UNLIMITED {
                "to the edge".into()
            } else {
                format!("for {limit} leaps")
            };
            Ok(board
                .sets(&self.table_name(limit), [board.span()], ray)?
                .with_about(&format!(
                    "The squares going {} from each square, {end}.",
                    self.step.name()
                ))
                .with_labels(|[square]| {
                    format!("{}: {}", board.name(square), board.names(&ray([square])))
                }))
        };
        self.limits().into_iter().map(table).collect()
    }

    fn read(&self, body: &mut Body, whole: bool) -> Expression {
        let name = self.step.name();
        let reach = Expression::entry(&self.name(), [Expression::SQUARE]);
        if whole && self.ascends() && !self.ride.hops {
            // Subtracting one flips every bit up to and including the lowest blocker.
            let blockers = body.step(&name, reach.clone().with(And, Expression::OCCUPIED));
            let less_one = blockers.clone().with(Subtract, Expression::Number(1));
            return blockers.with(Xor, less_one).with(And, reach);
        }
        let start = match self.ride.hops {
            true => self.first_blocker(body, &format!("{name}-screen"), Expression::SQUARE),
            false => Expression::SQUARE,
        };
        let end = self.first_blocker(body, &name, start.clone());
        let attacks = self.from(start).with(Xor, self.from(end));
        if self.ride.limit == UNLIMITED { attacks } else { attacks.with(And, reach) }
    }
}
