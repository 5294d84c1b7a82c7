//! The squares on which an attack can be blocked.
//!
//! A table with a set for each pair of squares would be huge. So a byte for each pair names the way
//! from one to the other, and the path is where two small tables meet:
//!
//! ```text
//! ahead of the source    S x x x x x
//! behind the target      x x x x T .
//! ```

use crate::codegen::board::{Board, Sets, Step};
use crate::codegen::lookup::{Expression, Parameter, Source, Type};
use crate::codegen::plan::{Manner, Route};
use crate::codegen::{Error, Number, Table};
use std::collections::BTreeSet;

pub const SOURCE: Parameter = Parameter::square("source");
pub const TARGET: Parameter = Parameter::square("target");

/// The steps and legs of all the routes that join two squares. A block must stop them all.
type Way = BTreeSet<(Step, Vec<Step>)>;

#[derive(PartialEq)]
pub struct Paths {
    /// For each pair of squares, an index into `ways`. Way 0 is for what cannot be blocked.
    pub by_pair: Vec<usize>,
    ways: Vec<Way>,
}

impl Paths {
    pub fn new(board: &Board, routes: &[Route]) -> Self {
        let span = board.span();
        let mut paths = Self { by_pair: vec![0; span * span], ways: vec![Way::new()] };
        for source in board.squares() {
            let mut joining = vec![Vec::new(); span];
            for route in routes {
                route
                    .targets(board, source)
                    .into_iter()
                    .for_each(|target| joining[target].push(route));
            }
            for (target, routes) in joining.iter().enumerate() {
                if routes.iter().all(|route| route.manner != Manner::Leap) {
                    let way =
                        routes.iter().map(|route| (route.step, route.leg_steps().into())).collect();
                    let known = paths.ways.iter().position(|known| *known == way);
                    paths.by_pair[source * span + target] = known.unwrap_or(paths.ways.len());
                    paths.ways.extend(known.is_none().then_some(way));
                }
            }
        }
        paths
    }

    /// Whether no attack can be blocked.
    pub fn are_empty(&self) -> bool {
        self.ways.len() == 1
    }

    /// The numbers in its tables.
    pub fn numbers(&self, board: &Board) -> usize {
        self.by_pair.len() + 2 * self.ways.len() * board.span() * board.set_type().numbers()
    }

    fn number(&self) -> Number {
        Number::holding(self.ways.len() as u128 - 1)
    }

    /// The way between the two squares.
    pub fn way(&self, board: &Board, name: &str) -> Expression {
        let ways = Source::new(&format!("{name}-ways"), &[board.span(); 2], self.number());
        ways.index([SOURCE.value(), TARGET.value()])
    }

    /// The path, on a given way.
    pub fn read(&self, board: &Board, name: &str, way: Expression) -> Expression {
        let side = |side: &str, end: Parameter| {
            let source = board
                .set_type()
                .source(&format!("{name}-{side}"), &[self.ways.len(), board.span()]);
            source.entry(Type::Set, [way.clone(), end.value()])
        };
        side("ahead", SOURCE) & side("behind", TARGET)
    }

    /// For each way and square, what may lie on a path from that square, or else on one to it.
    pub fn beside(&self, board: &Board, is_source: bool) -> Result<Sets, Error> {
        let mut sets = Sets::new(board, &[self.ways.len(), board.span()])?;
        for (index, way) in self.ways.iter().enumerate() {
            for square in board.squares() {
                sets.extend(index * board.span() + square, &beside(board, way, square, is_source));
            }
        }
        Ok(sets)
    }

    pub fn tables(&self, board: &Board, name: &str) -> Result<Vec<Table>, Error> {
        let ways = Table::from_values(
            &format!("{name}-ways"),
            self.number(),
            &[board.span(); 2],
            &self.by_pair,
        )?;
        let about = format!(
            "The row of `{name}-ahead` and `{name}-behind` for an attack from one square on another."
        );
        let label = |[_, first]: [usize; 2]| format!("to {} and on", board.name(first));
        let mut tables = vec![board.by_pair(ways, &about).with_line_labels(board.stride(), label)];
        for (side, place) in [("ahead", "ahead of the attacker"), ("behind", "behind the target")] {
            let (shape, sets) =
                ([self.ways.len(), board.span()], self.beside(board, side == "ahead")?);
            let about = format!(
                "The squares {place} that may lie on a path, indexed by the entry of `{name}-ways`,\n\
                 then by {}.",
                board.numbering()
            );
            let heading = |[index]: [usize; 1]| {
                let steps = Vec::from_iter(self.ways[index].iter().map(|(step, _)| step.name()));
                format!(
                    "{index}: {}",
                    if index == 0 { "no path".into() } else { steps.join(" and ") }
                )
            };
            let label = |[index, square]: [usize; 2]| {
                format!(
                    "{}: {}",
                    board.name(square),
                    board.names(&sets.squares(index * shape[1] + square))
                )
            };
            let table = sets.table(&format!("{name}-{side}"), &shape)?;
            tables.push(table.with_about(&about).with_headings(heading).with_labels(label));
        }
        Ok(tables)
    }
}

/// The squares that every route of a way passes, ahead of its source or behind its target.
fn beside(board: &Board, way: &Way, square: usize, is_source: bool) -> Vec<usize> {
    let passed = |(step, legs): &(Step, Vec<Step>)| {
        let back = if is_source { Step::new(0, 0) } else { *step };
        let leg =
            |leg: &Step| board.after(square, Step::new(leg.right - back.right, leg.up - back.up));
        match legs[..] {
            [] => BTreeSet::from_iter(
                board.ray(square, if is_source { *step } else { step.reversed() }),
            ),
            _ => legs.iter().filter_map(leg).collect(),
        }
    };
    way.iter().map(passed).reduce(|common, route| &common & &route).into_iter().flatten().collect()
}
