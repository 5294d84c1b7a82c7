//! The lookups of some pieces on one board, and the tables that they share.

use super::path::{Paths, SOURCE, TARGET};
use super::{Piece, in_order};
use crate::codegen::lookup::{Body, Expression, Lookup, Operator, Parameter, Type};
use crate::codegen::plan::{Plan, Planner, Route, Sliders, Subject};
use crate::codegen::{Board, Error, Module};

pub struct Lookups {
    board: Board,
    planner: Planner,
    /// Each different table of paths, after its name.
    paths: Vec<(String, Paths)>,
    pub written: Vec<Lookup>,
}

impl Lookups {
    pub fn new(board: &Board, sliders: Sliders) -> Result<Self, Error> {
        let planner = Planner::new(board, sliders)?;
        Ok(Self { board: *board, planner, paths: Vec::new(), written: Vec::new() })
    }

    /// Adds a piece's lookups, and returns white's plan for its attacks.
    pub fn add(&mut self, piece: &Piece) -> Result<Plan, Error> {
        let name = &piece.name;
        let captures = piece.routes(&self.board, |one| one.captures);
        let plan = self.add_reach(
            piece,
            "attacks",
            &format!("The squares that the {name} attacks"),
            &captures,
        )?;
        if piece.move_sets.iter().any(|moves| moves.betza.contains(['m', 'c'])) {
            let about = format!("The squares where the {name} can go without capturing");
            self.add_reach(piece, "moves", &about, &piece.routes(&self.board, |one| one.is_quiet))?;
        }
        if piece.has_attackers {
            let reversed = captures
                .iter()
                .map(|routes| in_order(routes.iter().map(Route::reversed).collect()));
            let about = format!("The squares from which the {name} attacks a square");
            self.add_reach(piece, "attackers", &about, &Vec::from_iter(reversed))?;
            self.add_path(piece, &captures)?;
        }
        Ok(plan)
    }

    pub fn module(self) -> Result<Module, Error> {
        let mut tables = self.planner.tables()?;
        for (name, paths) in &self.paths {
            tables.extend(paths.tables(&self.board, name)?);
        }
        Module::of(tables, self.written)
    }

    fn add_reach(
        &mut self,
        piece: &Piece,
        kind: &str,
        about: &str,
        routes: &[Vec<Route>],
    ) -> Result<Plan, Error> {
        let name = format!("{}-{kind}", piece.name);
        let mut plans =
            self.planner.plans(Subject { piece: &piece.name, name: &name, about }, routes)?;
        plans.dedup();
        let mut reasons: Vec<&str> = Vec::new();
        for term in plans.iter().flat_map(|plan| &plan.terms) {
            reasons.extend((!reasons.contains(&&*term.reason)).then_some(&*term.reason));
        }
        let blocked = plans[0].can_be_blocked();
        let about = format!("{about}{}.", if blocked { ", blockers included" } else { "" });
        let parameters = &[Parameter::SQUARE, Parameter::OCCUPIED][..1 + usize::from(blocked)];
        let body = by_colour(plans.len(), &mut |body, colour| plans[colour].write(body));
        self.push(piece, name, &[&about, &reasons.join("\n")], parameters, body);
        Ok(plans.remove(0))
    }

    fn add_path(&mut self, piece: &Piece, routes: &[Vec<Route>]) -> Result<(), Error> {
        let (board, name) = (self.board, format!("{}-path", piece.name));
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
            piece.name
        );
        self.push(piece, name, &[&about, ""], &[SOURCE, TARGET], body);
        Ok(())
    }

    fn push(
        &mut self,
        piece: &Piece,
        name: String,
        [what, how]: &[&str; 2],
        parameters: &[Parameter],
        body: Body,
    ) {
        let colour = piece.has_colours.then_some(Parameter::COLOUR);
        let colours = if piece.has_colours { " White is colour 0, and black 1." } else { "" };
        let about = format!(
            "{what} {}\nA square is {}.{colours}\n\n{how}",
            piece.summary(),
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
