//! The lookups of some pieces on one board, and the tables that they share.

use super::in_order;
use super::path::{Paths, SOURCE, TARGET};
use crate::codegen::lookup::{Body, Expression, Lookup, Operator, Parameter, Type};
use crate::codegen::plan::{BySquare, Plan, Planner, Route, Sliders, Subject};
use crate::codegen::{Board, Error, Module};
use std::rc::Rc;

const CANNONS: Parameter = Parameter::any("cannons", Type::Set);

pub struct Lookups {
    board: Board,
    planner: Planner,
    /// Each different table of paths, after its name.
    pub paths: Vec<(String, Paths)>,
    pub written: Vec<Lookup>,
}

/// What a piece's lookups have in common.
pub struct Mover {
    pub name: String,
    /// A sentence on how it moves.
    pub summary: String,
    pub has_colours: bool,
    /// Whether it is janggi's cannon, which neither passes nor captures one of its kind.
    pub takes_cannons: bool,
}

impl Lookups {
    pub fn new(board: &Board, sliders: Sliders) -> Result<Self, Error> {
        let planner = Planner::new(board, sliders)?;
        Ok(Self { board: *board, planner, paths: Vec::new(), written: Vec::new() })
    }

    pub fn module(self) -> Result<Module, Error> {
        self.module_with_bytes_over(usize::MAX)
    }

    /// The module, in which a table of more numbers than this is stored as bytes and has no comments.
    pub fn module_with_bytes_over(self, numbers: usize) -> Result<Module, Error> {
        let mut tables = self.planner.tables(numbers)?;
        for (name, paths) in &self.paths {
            tables.extend(paths.tables(&self.board, name)?);
        }
        let stored = tables
            .into_iter()
            .map(|table| if table.values().len() > numbers { table.in_bytes() } else { table });
        Module::of(stored.collect(), self.written)
    }

    /// Each of these takes each colour's routes, and returns each colour's plan, or one for both.
    pub fn add_attacks(
        &mut self,
        mover: &Mover,
        routes: &[Vec<Route>],
    ) -> Result<Vec<Plan>, Error> {
        self.add_reach(
            mover,
            "attacks",
            &format!("The squares that the {} attacks", mover.name),
            routes,
        )
    }

    pub fn add_moves(&mut self, mover: &Mover, routes: &[Vec<Route>]) -> Result<Vec<Plan>, Error> {
        let about = format!("The squares where the {} can go without capturing", mover.name);
        self.add_reach(mover, "moves", &about, routes)
    }

    /// Adds the reverse of some attacks, and their paths.
    pub fn add_attackers(&mut self, mover: &Mover, routes: &[Vec<Route>]) -> Result<(), Error> {
        let reversed =
            routes.iter().map(|routes| in_order(routes.iter().map(Route::reversed).collect()));
        let about = format!("The squares from which the {} attacks a square", mover.name);
        self.add_reach(mover, "attackers", &about, &Vec::from_iter(reversed))?;
        self.add_path(mover, routes).map(drop)
    }

    /// Adds a lookup that gives some squares for each colour and square.
    pub fn add_table(
        &mut self,
        mover: &Mover,
        kind: &str,
        about: &str,
        squares: &dyn Fn(usize, usize) -> Vec<usize>,
    ) -> Result<Rc<BySquare>, Error> {
        let name = format!("{}-{kind}", mover.name);
        let table = self.planner.by_colour(name.clone(), about.into(), None, 2, squares)?;
        let mut body = Body::default();
        body.give(table.read(Parameter::SQUARE.value()));
        self.push(mover, name, &[&format!("{about}."), ""], &[Parameter::SQUARE], body);
        Ok(table)
    }

    fn add_reach(
        &mut self,
        mover: &Mover,
        kind: &str,
        about: &str,
        routes: &[Vec<Route>],
    ) -> Result<Vec<Plan>, Error> {
        let name = format!("{}-{kind}", mover.name);
        let mut plans =
            self.planner.plans(Subject { piece: &mover.name, name: &name, about }, routes)?;
        plans.dedup();
        let mut reasons: Vec<&str> = Vec::new();
        for term in plans.iter().flat_map(|plan| &plan.terms) {
            reasons.extend((!reasons.contains(&&*term.reason)).then_some(&*term.reason));
        }
        let blocked = plans.iter().any(Plan::can_be_blocked);
        let mut about = format!("{about}{}.", if blocked { ", blockers included" } else { "" });
        if mover.takes_cannons {
            about +=
                "\nIt neither passes nor captures any of the `cannons`, which are both sides'.";
        }
        let parameters = &[Parameter::SQUARE, Parameter::OCCUPIED, CANNONS];
        let parameters =
            &parameters[..if mover.takes_cannons { 3 } else { 1 + usize::from(blocked) }];
        let body = by_colour(plans.len(), &mut |body, colour| {
            let mut reach = plans[colour].read(body, &Parameter::OCCUPIED.value());
            if mover.takes_cannons {
                // Without the cannons, a line whose screen was one hops another piece, and so reaches other squares.
                let others = body.local("others", Parameter::OCCUPIED.value() & !CANNONS.value());
                reach = reach & plans[colour].read(body, &others);
                reach = if kind == "attackers" { reach } else { reach & !CANNONS.value() };
            }
            body.give(reach);
        });
        self.push(mover, name, &[&about, &reasons.join("\n")], parameters, body);
        Ok(plans)
    }

    /// Adds the lookup of paths, and returns the index of white's, if any attack can be blocked.
    pub fn add_path(
        &mut self,
        mover: &Mover,
        routes: &[Vec<Route>],
    ) -> Result<Option<usize>, Error> {
        let (board, name) = (self.board, format!("{}-path", mover.name));
        let mut tables = Vec::new();
        for (colour, routes) in routes.iter().enumerate() {
            let paths = Paths::new(&board, routes);
            if paths.are_empty() {
                tables.push(None);
                continue;
            }
            let known = self.paths.iter().position(|(_, known)| *known == paths);
            tables.push(Some(known.unwrap_or(self.paths.len())));
            if known.is_none() {
                self.planner.spend(paths.numbers(&board))?;
                self.paths.push((format!("{}{name}", ["", "black-"][colour]), paths));
            }
        }
        tables.dedup();
        let body = by_colour(tables.len(), &mut |body, colour| match tables[colour] {
            Some(index) => {
                let (name, paths) = &self.paths[index];
                let way = body.local("way", paths.way(&board, name));
                body.give(paths.read(&board, name, way));
            }
            None => body.give(Expression::set([])),
        });
        let about = format!(
            "The squares on which an attack of the {} from `source` on `target` can be blocked.\n\
             There are none if it cannot attack that square, or can leap to it.",
            mover.name
        );
        self.push(mover, name, &[&about, ""], &[SOURCE, TARGET], body);
        Ok(tables[0])
    }

    fn push(
        &mut self,
        mover: &Mover,
        name: String,
        [what, how]: &[&str; 2],
        parameters: &[Parameter],
        body: Body,
    ) {
        let colour = mover.has_colours.then_some(Parameter::COLOUR);
        let colours = if mover.has_colours { " White is colour 0, and black 1." } else { "" };
        let about = format!(
            "{what} {}\nA square is {}.{colours}\n\n{how}",
            mover.summary,
            self.board.numbering()
        );
        self.written.push(Lookup {
            name,
            about: about.trim_end().into(),
            board: self.board,
            parameters: colour.iter().chain(parameters).copied().collect(),
            result: Type::Set,
            body: body.statements,
        });
    }
}

/// A body that has a branch for white, if the colours differ.
fn by_colour(colours: usize, write: &mut dyn FnMut(&mut Body, usize)) -> Body {
    let mut body = Body::default();
    if colours > 1 {
        let is_white = Parameter::COLOUR.value().with(Operator::Equal, Expression::index(0));
        body.when(is_white, |body| write(body, 0));
    }
    write(&mut body, colours - 1);
    body
}
