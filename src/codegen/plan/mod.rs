//! How a piece's moves are looked up: the choice of tables, and what they hold.
//!
//! A [`Plan`] is plain data. It is a union of terms, each of which is the intersection of a few
//! [`Layout`]s. Each layout can be run directly, or written out as tables and an expression.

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
use ray::Ray;
pub use route::{Bounds, Hop, Manner, Ride, Route, UNLIMITED};
use slotted::Slotted;
pub use slotted::{LINE_LEGEND, draw_line};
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
    /// Looks a square up. A set is its words, the lowest first.
    fn run(&self, colour: usize, square: usize, occupied: &[u64]) -> Vec<u64> {
        match self {
            Self::BySquare(layout) => layout.run(colour, square).into(),
            Self::Slotted(layout) => layout.run(square, occupied).into(),
            Self::Ray(layout) => layout.run(square, occupied),
            Self::Whole(layout) => vec![layout.run(square, occupied[0])],
        }
    }

    /// The expression for the same. Any locals that it needs go into the body, named after the term.
    fn read(&self, body: &mut Body, term: &str) -> Expression {
        match self {
            Self::BySquare(layout) => layout.read(Parameter::SQUARE.value()),
            Self::Slotted(layout) => layout.read(body, term),
            Self::Ray(layout) => layout.read(body, term),
            Self::Whole(layout) => layout.read(body, term),
        }
    }

    fn tables(&self, board: &Board) -> Result<Vec<Table>, Error> {
        match self {
            Self::BySquare(layout) => Ok(vec![layout.table(board)?]),
            Self::Slotted(layout) => layout.tables(board),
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

    /// Looks a square up, with no code generated. A set is its words, the lowest first.
    #[cfg_attr(not(test), allow(dead_code, reason = "for rules that are loaded at run time"))]
    pub fn run(&self, colour: usize, square: usize, occupied: &[u64]) -> Vec<u64> {
        let mut union = vec![0; occupied.len()];
        for term in &self.terms {
            let factors = Vec::from_iter(
                term.factors.iter().map(|factor| factor.run(colour, square, occupied)),
            );
            for (at, word) in union.iter_mut().enumerate() {
                *word |= factors.iter().fold(u64::MAX, |common, factor| common & factor[at]);
            }
        }
        union
    }

    /// Adds the statements that work the answer out and return it.
    pub fn write(&self, body: &mut Body) {
        let mut union = Expression::set([]);
        for Term { name, factors, .. } in &self.terms {
            let factors = Vec::from_iter(factors.iter().map(|factor| factor.read(body, name)));
            let common = factors.into_iter().reduce(|all, factor| all.with(Operator::And, factor));
            union = union | body.local(name, common.expect("a term has a factor"));
        }
        body.give(union);
    }
}
