//! Chooses a layout for each of a piece's routes, and shares tables between pieces.

use super::ray::{Cut, Ray};
use super::{
    Bounds, BySquare, Hop, Layout, MAX_WORDS, Manner, Plan, Ride, Route, Sliders, Slotted, Term,
    UNLIMITED, Whole,
};
use crate::codegen::board::{Board, Sets, Step};
use crate::codegen::{Error, Table};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The most legs in one table of lame leaps.
const MAX_LEGS: usize = 4;

/// What a plan is for, by which its own tables are named and described.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// Such as `knight`.
    pub piece: &'a str,
    /// Such as `knight-attacks`.
    pub name: &'a str,
    /// Such as `The squares that the knight attacks`.
    pub about: &'a str,
}

pub struct Planner {
    board: Board,
    /// The layout of a rook's and a bishop's tables, if the board is the chessboard.
    sliders: Sliders,
    /// Each layout that has tables of its own, once.
    layouts: Vec<Layout>,
    numbers: usize,
    /// The term of each line that was asked for so far, or why it has no table.
    lines: BTreeMap<(Step, Ride), Result<Term, &'static str>>,
}

impl Planner {
    pub fn new(board: &Board, sliders: Sliders) -> Result<Self, Error> {
        board.check_for_lookups(MAX_WORDS)?;
        let sliders = if *board == Board::CHESS { sliders } else { Sliders::Split };
        Ok(Self { board: *board, sliders, layouts: Vec::new(), numbers: 0, lines: BTreeMap::new() })
    }

    /// The tables of all its plans. One with more entries than this may have no comments.
    pub fn tables(&self, most_described: usize) -> Result<Vec<Table>, Error> {
        let tables = self.layouts.iter().map(|layout| layout.tables(&self.board, most_described));
        Ok(tables.collect::<Result<Vec<Vec<Table>>, Error>>()?.concat())
    }

    /// Counts numbers towards the limit on all the tables.
    pub fn spend(&mut self, numbers: usize) -> Result<(), Error> {
        self.numbers += numbers;
        if self.numbers > Table::MAX_NUMBERS {
            Err(Error::TooLarge(self.numbers as u128))
        } else {
            Ok(())
        }
    }

    /// A plan for each colour's routes. Their leaps are in one table, so that a leaper needs no branch.
    pub fn plans(&mut self, subject: Subject, colours: &[Vec<Route>]) -> Result<Vec<Plan>, Error> {
        let leaps = self.leaps(subject, colours)?;
        let mut plans = Vec::new();
        for (colour, routes) in colours.iter().enumerate() {
            let name = format!("{}{}", ["", "black-"][colour], subject.name);
            let subject = Subject { name: &name, ..subject };
            let terms =
                [leaps.clone(), self.lame_leaps(subject, routes)?, self.rides(subject, routes)?];
            plans.push(Plan { terms: terms.concat() });
        }
        Ok(plans)
    }

    /// A table with some squares for each colour and square, unless one with the same sets is here already.
    /// If it is of a piece, that is drawn above each entry.
    pub fn by_colour(
        &mut self,
        name: String,
        about: String,
        piece: Option<&str>,
        colours: usize,
        squares: &dyn Fn(usize, usize) -> Vec<usize>,
    ) -> Result<Rc<BySquare>, Error> {
        let board = self.board;
        let mut colours =
            Vec::from_iter((0..colours).map(|colour| {
                Vec::from_iter((0..board.span()).map(|square| squares(colour, square)))
            }));
        colours.dedup();
        let mut sets = Sets::new(&board, &[board.span(), colours.len()])?;
        for square in board.squares() {
            for (colour, squares) in colours.iter().enumerate() {
                sets.extend(square * colours.len() + colour, &squares[square]);
            }
        }
        for layout in &self.layouts {
            match layout {
                Layout::BySquare(known) if known.sets == sets => return Ok(known.clone()),
                _ => {}
            }
        }
        self.spend(sets.numbers())?;
        let piece = piece.map(String::from);
        let table = Rc::new(BySquare { name, about, piece, colours: colours.len(), sets });
        self.layouts.push(Layout::BySquare(table.clone()));
        Ok(table)
    }

    fn by_square(
        &mut self,
        name: String,
        about: String,
        squares: &dyn Fn(usize) -> Vec<usize>,
    ) -> Result<Rc<BySquare>, Error> {
        self.by_colour(name, about, None, 1, &|_, square| squares(square))
    }

    fn share_slotted(&mut self, table: Slotted) -> Result<Rc<Slotted>, Error> {
        for layout in &self.layouts {
            match layout {
                Layout::Slotted(known)
                    if known.sets == table.sets && known.gather == table.gather =>
                {
                    return Ok(known.clone());
                }
                _ => {}
            }
        }
        self.spend(table.numbers())?;
        let table = Rc::new(table);
        self.layouts.push(Layout::Slotted(table.clone()));
        Ok(table)
    }

    fn leaps(&mut self, subject: Subject, colours: &[Vec<Route>]) -> Result<Vec<Term>, Error> {
        let is_leap = |route: &&Route| route.manner == Manner::Leap;
        let routes = || colours.iter().flatten();
        if !routes().any(|route| is_leap(&route)) {
            return Ok(Vec::new());
        }
        let board = self.board;
        let targets = |colour: usize, square| {
            let leaps = colours[colour].iter().filter(is_leap);
            leaps.flat_map(|route| route.targets(&board, square)).collect()
        };
        let (name, about) = match routes().all(|route| is_leap(&route)) {
            true => (subject.name.into(), subject.about.into()),
            false => (format!("{}-leaps", subject.name), format!("{} by a leap", subject.about)),
        };
        let table = self.by_colour(name, about, Some(subject.piece), colours.len(), &targets)?;
        let reason = format!(
            "`{}`: one entry for each square, because nothing blocks these leaps.",
            table.name
        );
        Ok(vec![Term { name: "leaps".into(), factors: vec![Layout::BySquare(table)], reason }])
    }

    /// A term for each group of lame leaps that have few legs between them.
    fn lame_leaps(&mut self, subject: Subject, routes: &[Route]) -> Result<Vec<Term>, Error> {
        let mut lame =
            Vec::from_iter(routes.iter().filter(|route| !route.leg_steps().is_empty()).cloned());
        lame.sort_by_key(|route| (!route.leg_steps()[0].is_straight(), route.leg_steps().to_vec()));
        let mut terms = Vec::new();
        let mut rest = &lame[..];
        while !rest.is_empty() {
            let legs = |count: usize| {
                BTreeSet::from_iter(rest[..count].iter().flat_map(Route::leg_steps)).len()
            };
            let mut count = (1..=rest.len()).take_while(|&count| legs(count) <= MAX_LEGS).count();
            let name = numbered("lame", terms.len());
            // No multiplier parts two legs that are the top bits of different words. Then the group
            // shrinks, and at worst one leap has a table for each of its legs.
            let factors = loop {
                let tables = match count {
                    0 => rest[0]
                        .leg_steps()
                        .iter()
                        .map(|&leg| {
                            vec![Route { manner: Manner::Lame(vec![leg]), ..rest[0].clone() }]
                        })
                        .collect(),
                    _ => vec![rest[..count].to_vec()],
                };
                match self.lame_tables(subject, &name, &tables)? {
                    Some(factors) => break factors,
                    None => count -= 1,
                }
            };
            let (table, slots) = (&factors[0].name, factors[0].gather.slots());
            let reason = format!(
                "`{table}`: a table of {slots} slots for each square, because few squares block these leaps."
            );
            terms.push(Term {
                name,
                factors: factors.into_iter().map(Layout::Slotted).collect(),
                reason,
            });
            rest = &rest[count.max(1)..];
        }
        Ok(terms)
    }

    fn lame_tables(
        &mut self,
        subject: Subject,
        term: &str,
        tables: &[Vec<Route>],
    ) -> Result<Option<Vec<Rc<Slotted>>>, Error> {
        let mut factors = Vec::new();
        for (index, routes) in tables.iter().enumerate() {
            let name = format!("{}-{term}{}", subject.name, ["", "-far"][index]);
            let Some(table) = Slotted::lame(&self.board, name, subject.piece, routes)? else {
                return Ok(None);
            };
            factors.push(self.share_slotted(table)?);
        }
        Ok(Some(factors))
    }

    /// The terms of the rides. Their tables know no zones, so that pieces can share them.
    fn rides(&mut self, subject: Subject, routes: &[Route]) -> Result<Vec<Term>, Error> {
        let mut by_bounds: BTreeMap<&Bounds, BTreeSet<(Step, Ride)>> = BTreeMap::new();
        for route in routes {
            if let Manner::Ride(ride) = route.manner {
                by_bounds.entry(&route.bounds).or_default().insert((route.step, ride));
            }
        }
        let (board, mut all) = (self.board, Vec::new());
        for (index, (bounds, rides)) in by_bounds.into_iter().enumerate() {
            let mut terms = self.open_rides(rides.clone())?;
            if *bounds != Bounds::default() {
                let name = numbered(&format!("{}-reach", subject.name), index);
                let about = format!("Where the zones let the {} ride", subject.piece);
                let reach = self.by_square(name, about, &|square| {
                    let squares = rides.iter().flat_map(|&(step, _)| board.ray(square, step));
                    squares.filter(|&target| bounds.allow(&board, square, target)).collect()
                })?;
                for term in &mut terms {
                    term.reason += &format!(" `{}` keeps that within its zone.", reach.name);
                    term.factors.push(Layout::BySquare(reach.clone()));
                }
            }
            all.extend(terms);
        }
        Ok(all)
    }

    /// One table for a whole slider if the layout has one, a table for each line that is ridden both
    /// ways and has room for one, and rays for the rest.
    fn open_rides(&mut self, mut rides: BTreeSet<(Step, Ride)>) -> Result<Vec<Term>, Error> {
        let mut wholes = Vec::new();
        for is_rook in [true, false] {
            let steps = Step::COMPASS.into_iter().filter(|step| step.is_straight() == is_rook);
            let slides = BTreeSet::from_iter(steps.map(|step| (step, Ride::SLIDE)));
            let is_split =
                self.sliders == Sliders::Split || self.sliders == Sliders::Packed && is_rook;
            if !is_split && rides.is_superset(&slides) {
                wholes.push(self.whole(is_rook)?);
                rides = &rides - &slides;
            }
        }
        let mut ordered = Vec::from_iter(rides.iter().copied());
        ordered
            .sort_by_key(|&(step, _)| Step::LINES.iter().position(|&line| line == step.upward()));
        let mut terms = Vec::new();
        for (step, ride) in ordered {
            let line = match rides.contains(&(step.reversed(), ride)) {
                true => self.line(step.upward(), ride)?,
                false => Err("it is ridden only one way"),
            };
            match line {
                Ok(term) => terms.extend((step == step.upward()).then_some(term)),
                Err(why) => terms.push(self.ray(step, ride, why)?),
            }
        }
        Ok([terms, wholes].concat())
    }

    fn whole(&mut self, is_rook: bool) -> Result<Term, Error> {
        let piece = if is_rook { "rook" } else { "bishop" };
        let known = self.layouts.iter().find_map(|layout| match layout {
            Layout::Whole(whole) if whole.piece() == piece => Some(whole.clone()),
            _ => None,
        });
        let whole = known.unwrap_or_else(|| {
            let whole = Rc::new(Whole::new(self.sliders, is_rook));
            self.layouts.push(Layout::Whole(whole.clone()));
            whole
        });
        let reason =
            format!("`{}`: one lookup for both of a {piece}'s lines.", whole.sources()[1].name);
        let mut factors = vec![Layout::Whole(whole.clone())];
        if whole.is_shared() {
            let lines = |square| {
                Step::LINES[..2].iter().flat_map(move |&step| Board::CHESS.through(square, step))
            };
            let masks = |square| lines(square).filter(|&other| other != square).collect();
            let about = "The squares that a rook sees on an empty board".into();
            factors.push(Layout::BySquare(self.by_square("rook-masks".into(), about, &masks)?));
        }
        Ok(Term { name: piece.into(), factors, reason })
    }

    fn line(&mut self, step: Step, ride: Ride) -> Result<Result<Term, &'static str>, Error> {
        if let Some(known) = self.lines.get(&(step, ride)) {
            return Ok(known.clone());
        }
        let line = Step::LINES.iter().position(|&line| line == step);
        let name =
            line.map_or(step.name(), |line| ["rank", "file", "rising", "falling"][line].into());
        let term = match Slotted::line(&self.board, format!("{name}-{}", ride.name()), step, ride) {
            Ok(table) => Ok(self.line_term(name, step, table)?),
            Err(why) => Err(why),
        };
        self.lines.insert((step, ride), term.clone());
        Ok(term)
    }

    fn line_term(&mut self, name: String, step: Step, table: Slotted) -> Result<Term, Error> {
        let (board, table) = (self.board, self.share_slotted(table)?);
        let mut factors = vec![Layout::Slotted(table.clone())];
        let mut rows = "each square, which is fastest and fits the cache";
        if table.gather.reads_a_byte() {
            rows = "each place along the line, in bytes that all parallel lines share";
        } else if table.places.is_some() {
            rows = "each place along the line, as one for each square would not fit the cache";
            let about = "The whole line through each square".into();
            let lines = self
                .by_square(format!("{name}-lines"), about, &|square| board.through(square, step))?;
            factors.push(Layout::BySquare(lines));
        }
        let reason =
            format!("`{}`: a table of {} slots for {rows}.", table.name, table.gather.slots());
        Ok(Term { name, factors, reason })
    }

    fn ray(&mut self, step: Step, ride: Ride, why: &str) -> Result<Term, Error> {
        let ascends = self.board.offset(step) > 0;
        let hop = ride.hop.map(Hop::limits);
        let screens = hop.map(|(before, _)| self.rays(step, before)).transpose()?;
        let limit = hop.map_or(ride.limit, |(_, past)| past);
        let reach = self.rays(step, limit)?;
        let cut = match limit {
            1 => Cut::Never,
            _ if ascends => Cut::Subtract,
            _ => Cut::Behind(self.rays(step, UNLIMITED)?),
        };
        let reason = format!("`{}`: the ray is cut at its blocker, because {why}.", reach.name);
        let corner = if ascends { self.board.span() - 1 } else { 0 };
        let mut factors = vec![Layout::Ray(Ray { screens, reach, cut, corner })];
        if hop.is_some() && ride.limit != UNLIMITED {
            factors.push(Layout::BySquare(self.rays(step, ride.limit)?));
        }
        Ok(Term { name: step.name(), factors, reason })
    }

    fn rays(&mut self, step: Step, limit: usize) -> Result<Rc<BySquare>, Error> {
        let (board, way) = (self.board, step.name());
        let (name, about) = match limit {
            UNLIMITED => (format!("{way}-rays"), format!("The squares going {way} to the edge")),
            _ => (
                format!("{way}-rays-{limit}"),
                format!("The first {limit} of the squares going {way}"),
            ),
        };
        self.by_square(name, about, &|square| {
            board.ray(square, step).into_iter().take(limit).collect()
        })
    }
}

/// The name itself for index 0, and then such as `name-2`.
fn numbered(name: &str, index: usize) -> String {
    if index == 0 { name.into() } else { format!("{name}-{}", index + 1) }
}
