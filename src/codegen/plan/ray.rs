//! One direction of a rider, from tables of rays alone.
//!
//! What lies behind a blocker is the blocker's own ray, so that is taken off:
//!
//! ```text
//! the piece's ray      * x x B x x
//! the blocker's ray    . . . . x x
//! the attacks          . x x B . .
//! ```

use super::BySquare;
use crate::codegen::lookup::{Body, Expression, Function, Parameter, Type};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct Ray {
    /// For a hopper, where its screen may stand. It rides on from the screen.
    pub screens: Option<Rc<BySquare>>,
    /// Where the ride goes on an empty board.
    pub reach: Rc<BySquare>,
    pub cut: Cut,
    /// The last square in the ride's direction, of all on the board. It has no ray, so it stands in
    /// for a blocker where there is none.
    pub corner: usize,
}

/// How the squares behind the first blocker are taken off.
#[derive(Clone, PartialEq)]
pub enum Cut {
    /// The ride is one leap long, so there are none.
    Never,
    /// The squares' numbers rise, and subtracting one flips every bit up to the lowest blocker.
    Subtract,
    /// They are the blocker's entry in this table of whole rays.
    Behind(Rc<BySquare>),
}

impl Ray {
    pub fn read(&self, body: &mut Body, term: &str, occupied: &Expression) -> Expression {
        let mut start = Parameter::SQUARE.value();
        if let Some(screens) = &self.screens {
            start = self.blocker(
                body,
                &format!("{term}-screen"),
                screens.read(start) & occupied.clone(),
            );
        }
        let reach = self.reach.read(start);
        match &self.cut {
            Cut::Never => reach,
            Cut::Subtract => {
                let blockers = reach.clone() & occupied.clone();
                let blockers = body.local(&format!("{term}-blockers"), blockers);
                (blockers.clone() ^ (blockers - Expression::set([0]))) & reach
            }
            Cut::Behind(rays) => {
                let behind = rays.read(self.blocker(
                    body,
                    &format!("{term}-end"),
                    reach.clone() & occupied.clone(),
                ));
                if *rays == self.reach { reach ^ behind } else { !behind & reach }
            }
        }
    }

    /// The first of the blockers on a ray, or else the corner.
    fn blocker(&self, body: &mut Body, name: &str, blockers: Expression) -> Expression {
        let blockers = blockers | Expression::set([self.corner]);
        let blockers = body.local(&format!("{name}-candidates"), blockers);
        let nearest = if self.corner > 0 { Function::Lowest } else { Function::Highest };
        body.local(name, Expression::call(Type::Index, nearest, [blockers]))
    }
}
