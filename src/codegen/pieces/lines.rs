//! A line that is ridden both ways, as a table of its attacks for every arrangement of blockers.

use super::betza::{Ride, UNLIMITED};
use super::gather::Gather;
use super::{Layout, ridden};
use crate::codegen::board::{Board, SetType, Step};
use crate::codegen::lookup::{Body, Expression, Operator};
use crate::codegen::{Error, Number, Table};

const MAX_BITS: usize = 10;
/// A piece's two lines then fit a second-level cache, with room to spare.
const MAX_BYTES: usize = 175_000;

const LEGEND: &str =
    "A label draws the line from its lower or left end: `*` is the piece, `x` an attacked square,
`B` an attacked blocker, `b` any other blocker, and `.` any other square.";

pub struct Line<'a> {
    board: &'a Board,
    /// The way up the line, or to the right.
    step: Step,
    ride: Ride,
    gather: Gather,
    /// Whether parallel lines share a row of the table: one for each place along a line.
    shared: bool,
}

impl<'a> Line<'a> {
    /// The line's layout, or why it can have no table.
    pub fn plan(board: &'a Board, step: Step, ride: Ride) -> Result<Self, &'static str> {
        let blockers = |square| {
            let mut rays = [step, step.reversed()].map(|step| board.ray(square, step));
            // Nothing lies behind a ray's last square, so a blocker there changes nothing.
            rays.iter_mut()
                .for_each(|ray| ray.truncate(ray.len().min(ride.limit).saturating_sub(1)));
            rays.concat()
        };
        let blockers: Vec<Vec<usize>> = (0..board.span()).map(blockers).collect();
        let bits = blockers.iter().map(Vec::len).max().unwrap_or(0);
        let bytes = |rows: usize, bits: usize| (rows * 8 * board.set_type().words()) << bits;
        let too_long = "its line is too long for a table";
        if bits > MAX_BITS || bytes(places(board, step), bits) > MAX_BYTES {
            return Err(too_long);
        }
        let gather = Gather::find(board, &blockers);
        let gather = gather.ok_or("no multiplier gathers the squares of its line")?;
        if bytes(places(board, step), gather.bits) > MAX_BYTES {
            return Err(too_long);
        }
        Ok(Self { board, step, ride, shared: bytes(board.span(), gather.bits) > MAX_BYTES, gather })
    }

    fn line_name(&self) -> String {
        match (self.step.right, self.step.up) {
            (1, 0) => "rank".into(),
            (0, 1) => "file".into(),
            (1, 1) => "rising".into(),
            (-1, 1) => "falling".into(),
            _ => self.step.name(),
        }
    }

    /// The whole line through a square, in order.
    fn through(&self, square: usize) -> Vec<usize> {
        let mut line = self.board.ray(square, self.step.reversed());
        line.reverse();
        line.extend(self.board.coordinates(square).map(|_| square));
        line.extend(self.board.ray(square, self.step));
        line
    }

    fn place(&self, square: usize) -> usize {
        self.board.ray(square, self.step.reversed()).len()
    }

    /// Whether the two words of its entries go to a table each. The high one is mostly narrow, so the
    /// pair takes less of the cache, and an index into it needs no shift.
    fn is_halved(&self) -> bool {
        !self.shared && self.board.set_type() == SetType::U128
    }

    fn rows(&self) -> usize {
        if self.shared { places(self.board, self.step) } else { self.board.span() }
    }

    /// The squares that use a row of the table, with one of the longest lines last.
    fn users(&self, row: usize) -> Vec<usize> {
        let uses = |&square: &usize| row == if self.shared { self.place(square) } else { square };
        let mut squares: Vec<usize> = self.board.squares().filter(uses).collect();
        squares.sort_by_key(|&square| (self.through(square).len(), usize::MAX - square));
        squares
    }

    fn attack_tables(&self) -> Result<Vec<Table>, Error> {
        let slots = self.gather.slots();
        let mut sets = vec![Vec::new(); self.rows() * slots];
        let mut drawn = vec![String::from("unused"); sets.len()];
        let mut headings = vec![String::from("off the board"); self.rows()];
        for (row, heading) in headings.iter_mut().enumerate() {
            for square in self.users(row) {
                let line = self.through(square);
                let rays =
                    [self.step, self.step.reversed()].map(|step| self.board.ray(square, step));
                for (slot, blockers) in self.gather.arrangements(square).iter().enumerate() {
                    let Some(blockers) = blockers else { continue };
                    let is_occupied = |at| blockers.contains(&at);
                    let attacks =
                        [0, 1].map(|way| ridden(&rays[way], self.ride, &is_occupied)).concat();
                    drawn[row * slots + slot] = draw(&line, square, blockers, &attacks);
                    sets[row * slots + slot].extend(attacks);
                }
                *heading = self.board.name(square);
            }
            if self.shared {
                *heading = format!("place {row}, as on {heading}");
            }
        }
        let set = |[row, slot]: [usize; 2]| std::mem::take(&mut sets[row * slots + slot]);
        let name = self.name();
        let whole = self.board.sets(&name, [self.rows(), slots], set)?;
        let headed = |table: Table, about: &str| {
            table.with_about(about).with_headings(|[row]| headings[row].clone())
        };
        let label = |[row, slot]: [usize; 2]| format!("{slot}: {}", drawn[row * slots + slot]);
        if !self.is_halved() {
            return Ok(vec![headed(whole, &self.about()).with_labels(label)]);
        }
        let low = whole.values().iter().map(|&set| set as u64);
        let low = Table::from_values(&name, Number::U64, whole.shape(), low)?;
        let low_about = format!(
            "{}\n\nThese are squares 0 to 63. The others are in `{name}-high`.",
            self.about()
        );
        let narrowest = Number::holding(1 << (self.board.span() - 65));
        let high = whole.values().iter().map(|set| set >> 64);
        let high = Table::from_values(&format!("{name}-high"), narrowest, whole.shape(), high)?;
        let high_about = format!("The squares from 64 up of each entry of `{name}`.");
        let high =
            headed(high, &high_about).in_hex().with_line_labels(8, |[_, slot]| slot.to_string());
        Ok(vec![headed(low, &low_about).with_labels(label), high])
    }

    fn about(&self) -> String {
        let name = self.name();
        let rider = if self.ride.hops { "a piece that must pass one other" } else { "a rider" };
        let limit = match self.ride.limit {
            UNLIMITED => String::new(),
            limit => format!(", in at most {limit} leaps"),
        };
        let index = match self.shared {
            false => "Indexed by its square, then by the slot of the blockers.".into(),
            true => format!(
                "Indexed by `{name}-places[square]`, then by the slot of the blockers. An entry holds\n\
                 the attacks on all parallel lines, so AND it with `{name}-lines[square]`."
            ),
        };
        let (way, back) = (self.step.name(), self.step.reversed().name());
        format!("The attacks of {rider}, going {way} and {back}{limit}.\n\n{index}\n\n{LEGEND}")
    }
}

/// The squares on the longest line.
fn places(board: &Board, step: Step) -> usize {
    1 + board.squares().map(|square| board.ray(square, step).len()).max().unwrap_or(0)
}

fn draw(line: &[usize], piece: usize, blockers: &[usize], attacks: &[usize]) -> String {
    let mark = |square: &usize| match (attacks.contains(square), blockers.contains(square)) {
        _ if *square == piece => '*',
        (true, false) => 'x',
        (true, true) => 'B',
        (false, true) => 'b',
        (false, false) => '.',
    };
    line.iter().map(mark).collect()
}

impl Layout for Line<'_> {
    fn name(&self) -> String {
        let manner = if self.ride.hops { "hops" } else { "rides" };
        match self.ride.limit {
            UNLIMITED => format!("{}-{manner}", self.line_name()),
            limit => format!("{}-{manner}-{limit}", self.line_name()),
        }
    }

    fn reason(&self) -> String {
        let slots = self.gather.slots();
        let rows = match self.shared {
            false => "each square, which is fastest and fits the cache",
            true => "each place along the line, as one for each square would not fit the cache",
        };
        format!("`{}`: a table of {slots} slots for {rows}.", self.name())
    }

    fn numbers(&self) -> usize {
        let set = self.board.set_type().numbers() + usize::from(self.is_halved());
        let sharing = if self.shared { self.board.span() * (1 + set) } else { 0 };
        self.gather.numbers() + sharing + self.rows() * self.gather.slots() * set
    }

    fn tables(&self) -> Result<Vec<Table>, Error> {
        let (board, name) = (self.board, self.name());
        let mut tables = vec![self.gather.table(board, &name)?];
        if self.shared {
            let label = |[square]: [usize; 1]| board.name(square);
            let place = |[square]: [usize; 1]| self.place(square);
            let places =
                Table::from_fn(&format!("{name}-places"), Number::U8, [board.span()], place)?;
            let lines = board
                .sets(&format!("{name}-lines"), [board.span()], |[square]| self.through(square))?;
            tables.push(
                places.with_about("How far along its line each square is.").with_labels(label),
            );
            tables.push(lines.with_about("The whole line through each square.").with_labels(label));
        }
        tables.extend(self.attack_tables()?);
        Ok(tables)
    }

    fn read(&self, body: &mut Body, _whole: bool) -> Expression {
        let name = self.name();
        let slot = body.step(&self.line_name(), self.gather.slot(self.board, &name));
        let entry = |table: &str| Expression::entry(table, [Expression::SQUARE, slot.clone()]);
        if self.is_halved() {
            return Expression::Halves(Box::new([entry(&name), entry(&format!("{name}-high"))]));
        }
        if !self.shared {
            return entry(&name);
        }
        let by_square =
            |kind: &str| Expression::entry(&format!("{name}-{kind}"), [Expression::SQUARE]);
        Expression::entry(&name, [by_square("places"), slot])
            .with(Operator::And, by_square("lines"))
    }
}
