//! Pieces on any board: from a description of their moves to tables and a lookup.
//!
//! A lookup is the union of a few [`Layout`]s, each of which covers some of the piece's moves.

mod betza;
mod gather;
mod leaps;
mod lines;
mod rays;

use super::board::Step;
use super::lookup::{Body, Expression, Lookup, Operator, Parameter};
use super::table::is_identifier;
use super::{Board, Error, Module, Table};
use betza::{Manner, Move, Ride};
use leaps::{LameLeaps, Leaps, Reach};
use lines::Line;
use rays::Ray;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A part of a board, such as a palace or one half.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    /// The column and the row of each square, in order.
    squares: Vec<(usize, usize)>,
}

impl Zone {
    fn holds(&self, board: &Board, square: usize) -> bool {
        board.coordinates(square).is_some_and(|square| self.squares.binary_search(&square).is_ok())
    }
}

/// A piece, described in Betza's notation.
///
/// | letters | meaning |
/// |---|---|
/// | `W` `F` `D` `A` `N` `H` `G` `C` `Z` | the leaps (1,0), (1,1), (2,0), (2,2), (2,1), (3,0), (3,3), (3,1), (3,2) |
/// | doubled, as `NN` | a rider: the leap repeated, up to and including the first blocker |
/// | `R` `B` `Q` `K` | `WW`, `FF`, `RB`, `WF` |
/// | a number after, as `R3` | at most that many leaps |
/// | `f` `b` `l` `r` `v` `s` before | only forward (to higher rows), backward, left, right, `fb` or `lr` |
/// | `n` before `N`, `A` or `D` | lame: a piece on the first square stops it |
/// | `p` before a rider | it passes exactly one piece, and attacks up to and including the next |
///
/// Parts in a row add up, as in `WfF`, and so do the directions of a straight leap, as in `fsW`.
/// `fl`, `fr`, `bl` and `br` pick one diagonal. A knight's only directions are `ffN` and `bbN`.
///
/// ```
/// use rookfive::codegen::{Board, Piece};
///
/// let board = Board::new(9, 10)?;
/// let general = Piece::new("general", "W")?.within(&[board.zone("d1", "f3")?]);
/// let source = board.pieces(&[general, Piece::new("cannon", "pR")?])?.to_string();
/// assert!(source.contains("pub const fn general_attacks(square: usize) -> u128"));
/// assert!(source.contains("pub const fn cannon_attacks(square: usize, occupied: u128) -> u128"));
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    name: String,
    /// The moves that it always has, and then those that it has in a zone.
    gaits: Vec<Gait>,
    /// The zones that confine it, if any do.
    homes: Option<Vec<Zone>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Gait {
    betza: String,
    moves: Vec<Move>,
    from: Option<Zone>,
}

impl Gait {
    fn new(betza: &str, from: Option<Zone>) -> Result<Self, Error> {
        Ok(Self { betza: betza.into(), moves: betza::moves(betza)?, from })
    }

    fn rides(&self) -> Vec<(Step, Ride)> {
        let ride = |one: &Move| {
            if let Manner::Ride(ride) = one.manner { Some((one.step, ride)) } else { None }
        };
        self.moves.iter().filter_map(ride).collect()
    }
}

impl Piece {
    /// A piece whose lookup is called `NAME_attacks`. The name may be several words, as `Dragon King` is.
    ///
    /// # Errors
    /// If the name is no identifier, or the description has a letter that is not supported there.
    pub fn new(name: &str, betza: &str) -> Result<Self, Error> {
        let joined = name.split_whitespace().collect::<Vec<_>>().join("-");
        if !is_identifier(&joined) {
            return Err(Error::Name(name.into()));
        }
        let name = joined.trim_end_matches(['_', '-']).to_lowercase().replace('_', "-");
        Ok(Self { name, gaits: vec![Gait::new(betza, None)?], homes: None })
    }

    /// Confines the piece: it attacks only squares of a zone that it stands in. So one piece can
    /// serve both players' palaces.
    #[must_use]
    pub fn within(self, zones: &[Zone]) -> Self {
        Self { homes: Some(zones.to_vec()), ..self }
    }

    /// Gives the piece more moves while it stands in a zone, as a soldier has past the river.
    ///
    /// # Errors
    /// If the description has a letter that is not supported there.
    pub fn with_moves_in(mut self, zone: &Zone, betza: &str) -> Result<Self, Error> {
        self.gaits.push(Gait::new(betza, Some(zone.clone()))?);
        Ok(self)
    }

    /// Whether the zones let this gait lead from one square to another.
    fn may_go(&self, board: &Board, gait: &Gait, from: usize, to: usize) -> bool {
        let has_both = |zone: &Zone| zone.holds(board, from) && zone.holds(board, to);
        gait.from.as_ref().is_none_or(|zone| zone.holds(board, from))
            && self.homes.as_ref().is_none_or(|homes| homes.iter().any(has_both))
    }

    /// Where a square's leaps of one manner lead, and by which step.
    fn leaps(&self, board: &Board, square: usize, manner: Manner) -> Vec<(Step, usize)> {
        let mut leaps = Vec::new();
        for gait in &self.gaits {
            for Move { step, .. } in gait.moves.iter().filter(|one| one.manner == manner) {
                let to =
                    board.after(square, *step).filter(|&to| self.may_go(board, gait, square, to));
                leaps.extend(to.map(|to| (*step, to)));
            }
        }
        leaps
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.gaits.iter().flat_map(|gait| &gait.moves).copied()
    }

    /// The letter that stands for it in pictures.
    fn letter(&self) -> char {
        let last_word = self.name.rsplit('-').next().and_then(|word| word.chars().next());
        last_word.map_or('*', |letter| letter.to_ascii_uppercase())
    }

    fn summary(&self, board: &Board) -> String {
        let mut text = format!("The squares that the {} attacks, blockers included.", self.name);
        text += &format!(" It moves as `{}`", self.gaits[0].betza);
        for gait in &self.gaits[1..] {
            text += &format!(", and in a zone also as `{}`", gait.betza);
        }
        text += if self.homes.is_some() { ", within its zone." } else { "." };
        text + &format!("\nA square is {}.\n", board.numbering())
    }
}

/// How some of a piece's moves are looked up.
trait Layout {
    /// What its tables are named after. Two layouts of one name have the same tables.
    fn name(&self) -> String;

    /// Which layout this is and why, for the lookup's documentation.
    fn reason(&self) -> String;

    /// The numbers in its tables, which is known before they are made.
    fn numbers(&self) -> usize;

    fn tables(&self) -> Result<Vec<Table>, Error>;

    /// Adds any steps, and returns the attacks. With `whole`, a step may be a set.
    fn read(&self, body: &mut Body, whole: bool) -> Expression;
}

/// A layout, and the table that keeps its attacks within the piece's zones.
struct Term<'a> {
    layout: Rc<dyn Layout + 'a>,
    reach: Option<Rc<dyn Layout + 'a>>,
}

impl Board {
    /// The rectangle with these two squares as opposite corners.
    ///
    /// # Errors
    /// If a name is no square of this board.
    pub fn zone(&self, corner: &str, opposite: &str) -> Result<Zone, Error> {
        let find = |name: &str| {
            let square = self.square(name).and_then(|square| self.coordinates(square));
            square.ok_or_else(|| Error::Square(name.into()))
        };
        let (a, b) = (find(corner)?, find(opposite)?);
        let (columns, rows) = (a.0.min(b.0)..=a.0.max(b.0), a.1.min(b.1)..=a.1.max(b.1));
        Ok(self.zone_where(|column, row| columns.contains(&column) && rows.contains(&row)))
    }

    /// The squares whose column and row, each counted from 0, pass a test.
    pub fn zone_where(&self, test: impl Fn(usize, usize) -> bool) -> Zone {
        let all = self.squares().filter_map(|square| self.coordinates(square));
        let mut squares: Vec<(usize, usize)> =
            all.filter(|&(column, row)| test(column, row)).collect();
        squares.sort_unstable();
        Zone { squares }
    }

    /// Each piece's tables, and its lookup `NAME_attacks(square, occupied)`. A piece that nothing can
    /// block takes only the square. Pieces that ride the same lines share those tables.
    ///
    /// # Errors
    /// If two pieces have one name, or the tables would hold over [`Table::MAX_NUMBERS`] in all.
    pub fn pieces(&self, pieces: &[Piece]) -> Result<Module, Error> {
        let mut planner = Planner { board: self, lines: BTreeMap::new() };
        let mut layouts: Vec<Rc<dyn Layout>> = Vec::new();
        let mut lookups = Vec::new();
        let mut numbers = 0;
        for (index, piece) in pieces.iter().enumerate() {
            if pieces[..index].iter().any(|other| other.name == piece.name && other != piece) {
                return Err(Error::Clash(piece.name.clone()));
            }
            let terms = planner.terms(piece);
            lookups.push(lookup(self, piece, &terms));
            for layout in
                terms.into_iter().flat_map(|term| [Some(term.layout), term.reach]).flatten()
            {
                if !layouts.iter().any(|known| known.name() == layout.name()) {
                    numbers += layout.numbers();
                    layouts.push(layout);
                }
            }
        }
        if numbers > Table::MAX_NUMBERS {
            return Err(Error::TooLarge(numbers as u128));
        }
        let mut tables = Vec::new();
        for layout in layouts {
            tables.extend(layout.tables()?);
        }
        Module::new().with(Module::of(tables, lookups))
    }
}

/// Chooses the layouts.
struct Planner<'a> {
    board: &'a Board,
    /// The table of each line that was asked for so far, or why it has none.
    lines: BTreeMap<(Step, Ride), Result<Rc<Line<'a>>, &'static str>>,
}

impl<'a> Planner<'a> {
    fn terms(&mut self, piece: &'a Piece) -> Vec<Term<'a>> {
        let board = self.board;
        let mut terms = Vec::new();
        if piece.moves().any(|one| one.manner == Manner::Leap) {
            terms.push(Term { layout: Rc::new(Leaps { board, piece }), reach: None });
        }
        for lame in LameLeaps::of(board, piece) {
            terms.push(Term { layout: Rc::new(lame), reach: None });
        }
        for (number, gait) in piece.gaits.iter().enumerate() {
            let is_zoned = piece.homes.is_some() || gait.from.is_some();
            for layout in self.riders(&gait.rides()) {
                let reach = is_zoned
                    .then(|| Rc::new(Reach { board, piece, gait: number }) as Rc<dyn Layout>);
                terms.push(Term { layout, reach });
            }
        }
        terms
    }

    /// A table for each line that is ridden both ways and has room for one, and rays for the rest.
    fn riders(&mut self, rides: &[(Step, Ride)]) -> Vec<Rc<dyn Layout + 'a>> {
        let board = self.board;
        let mut layouts: Vec<Rc<dyn Layout>> = Vec::new();
        for &(step, ride) in rides {
            let rising = if (step.up, step.right) > (0, 0) { step } else { step.reversed() };
            let line = match rides.contains(&(step.reversed(), ride)) {
                true => {
                    let plan = || Line::plan(board, rising, ride).map(Rc::new);
                    self.lines.entry((rising, ride)).or_insert_with(plan).clone()
                }
                false => Err("it is ridden only one way"),
            };
            match line {
                Ok(line) if step == rising => layouts.push(line),
                Ok(_) => {}
                Err(why) => layouts.push(Rc::new(Ray { board, step, ride, why })),
            }
        }
        layouts
    }
}

fn lookup(board: &Board, piece: &Piece, terms: &[Term]) -> Lookup {
    let mut reasons = String::new();
    for Term { layout, reach } in terms {
        reasons += &format!("\n{}", layout.reason());
        reasons.extend(reach.iter().map(|reach| format!(" {}", reach.reason())));
    }
    Lookup {
        name: format!("{}-attacks", piece.name),
        about: piece.summary(board) + &reasons,
        second: piece.moves().any(|one| one.manner != Manner::Leap).then_some(Parameter::Occupied),
        sets: board.set_type(),
        body: body(terms, false),
        whole_body: body(terms, true),
    }
}

fn body(terms: &[Term], whole: bool) -> Body {
    let mut body = Body::default();
    for Term { layout, reach } in terms {
        let mut attacks = layout.read(&mut body, whole);
        if let Some(reach) = reach {
            attacks = attacks.with(Operator::And, reach.read(&mut body, whole));
        }
        body.terms.push(attacks);
    }
    body
}

/// The squares of one ray that a ride attacks, given which of them are occupied.
fn ridden(ray: &[usize], ride: Ride, is_occupied: &dyn Fn(usize) -> bool) -> Vec<usize> {
    let mut to_pass = usize::from(ride.hops);
    let mut attacks = Vec::new();
    for &square in ray.iter().take(ride.limit) {
        attacks.extend((to_pass == 0).then_some(square));
        match (is_occupied(square), to_pass) {
            (true, 0) => break,
            (true, _) => to_pass -= 1,
            (false, _) => {}
        }
    }
    attacks
}
