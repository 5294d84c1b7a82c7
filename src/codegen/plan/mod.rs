//! How a piece's moves are looked up: the choice of tables, and what they hold.
//!
//! A [`Plan`] is plain data. It is a union of terms, each of which is the intersection of a few
//! [`Layout`]s. Each layout can be written out as tables and an expression, or run directly by `variant::loaded`.

mod by_square;
mod gather;
mod multipliers;
mod planner;
mod ray;
mod route;
mod slotted;
mod whole;

use super::lookup::{Body, Expression, Operator, Parameter};
use super::{Board, Error, Table};
pub use by_square::BySquare;
pub use planner::{Planner, Subject};
pub use ray::Ray;
pub use route::{Bounds, Hop, Manner, Ride, Route, UNLIMITED};
pub use slotted::{LINE_LEGEND, Slotted, draw_line};
use std::rc::Rc;
pub use whole::Sliders;
use whole::Whole;

/// The most 64-bit words in a set of squares that a lookup works on.
pub const MAX_WORDS: usize = 32;

/// How the squares that a piece reaches are looked up.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub terms: Vec<Term>,
}

/// Some of a piece's moves: the squares that all its factors hold.
#[derive(Clone, PartialEq)]
pub struct Term {
    /// What the lookup calls these squares, such as `rank`.
    pub name: String,
    pub factors: Vec<Layout>,
    /// Which layout the term has and why, for the lookup's documentation.
    pub reason: String,
}

#[derive(Clone, PartialEq)]
pub enum Layout {
    BySquare(Rc<BySquare>),
    Slotted(Rc<Slotted>),
    Ray(Ray),
    Whole(Rc<Whole>),
}

impl Layout {
    /// The expression that looks the square up. Any locals that it needs go into the body, named after the term.
    fn read(&self, body: &mut Body, term: &str, occupied: &Expression) -> Expression {
        match self {
            Self::BySquare(layout) => layout.read(Parameter::SQUARE.value()),
            Self::Slotted(layout) => layout.read(body, term, occupied),
            Self::Ray(layout) => layout.read(body, term, occupied),
            Self::Whole(layout) => layout.read(body, term, occupied),
        }
    }

    fn tables(&self, board: &Board, most_described: usize) -> Result<Vec<Table>, Error> {
        match self {
            Self::BySquare(layout) => Ok(vec![layout.table(board)?]),
            Self::Slotted(layout) => layout.tables(board, layout.sets.len() <= most_described),
            Self::Ray(_) => Ok(Vec::new()),
            Self::Whole(layout) => layout.tables(),
        }
    }
}

impl Plan {
    /// Whether any other piece can change the answer.
    pub fn can_be_blocked(&self) -> bool {
        let mut factors = self.terms.iter().flat_map(|term| &term.factors);
        factors.any(|factor| !matches!(factor, Layout::BySquare(_)))
    }

    /// Adds the statements that work the answer out, and returns it.
    pub fn read(&self, body: &mut Body, occupied: &Expression) -> Expression {
        let mut union = Expression::set([]);
        for Term { name, factors, .. } in &self.terms {
            let factors =
                Vec::from_iter(factors.iter().map(|factor| factor.read(body, name, occupied)));
            let common = factors.into_iter().reduce(|all, factor| all.with(Operator::And, factor));
            union = union | body.local(name, common.expect("a term has a factor"));
        }
        union
    }
}
