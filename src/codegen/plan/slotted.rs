//! A table with a slot for each arrangement of a few blockers: those on a line, or a lame leap's legs.

use super::by_square::drawn;
use super::gather::{BYTE_START, Gather};
use super::{Ride, Route};
use crate::codegen::board::{Board, SetType, Sets, Step};
use crate::codegen::lookup::{Body, Expression, Parameter, Source, Type};
use crate::codegen::{Error, Number, Table};

const MAX_BITS: usize = 10;
/// A piece's two lines then fit a second-level cache, with room to spare.
const MAX_BYTES: usize = 175_000;

/// How [`draw_line`] draws.
pub const LINE_LEGEND: &str =
    "A label draws a line from its lower or left end: `*` is the piece, `x` an attacked square,
`B` an attacked blocker, `b` any other blocker, and `.` any other square.";

#[derive(PartialEq)]
pub struct Slotted {
    pub name: String,
    pub moves: Moves,
    pub gather: Gather,
    /// Each square's row of the table, if parallel lines share rows: its place along its line.
    pub places: Option<Vec<usize>>,
    pub sets: Sets,
}

#[derive(PartialEq)]
pub enum Moves {
    /// A ride both ways along a line.
    Line(Step, Ride),
    /// The lame leaps of the piece of this name.
    Lame(String),
}

impl Slotted {
    /// The layout of a line that is ridden both ways, or why it can have none.
    pub fn line(board: &Board, name: String, step: Step, ride: Ride) -> Result<Self, &'static str> {
        let rays = |square| [step, step.reversed()].map(|step| board.ray(square, step));
        let rays = Vec::from_iter((0..board.span()).map(rays));
        let blockers =
            rays.iter().map(|[up, down]| [ride.blockers(up), ride.blockers(down)].concat());
        let blockers = Vec::from_iter(blockers);
        let places = Vec::from_iter(rays.iter().map(|[_, down]| down.len()));
        let longest = 1 + places.iter().max().unwrap_or(&0);
        let fits =
            |rows: usize, bits: usize| (rows * 8 * board.set_type().words()) << bits <= MAX_BYTES;
        let too_long = "its line is too long for a table";
        let bits = blockers.iter().map(Vec::len).max().unwrap_or(0);
        if bits > MAX_BITS || !fits(longest, bits) {
            return Err(too_long);
        }
        let gather = Gather::aligned(board, step, bits).or_else(|| Gather::find(board, &blockers));
        let gather = gather.ok_or("no multiplier gathers the squares of its line")?;
        if !fits(longest, gather.bits) {
            return Err(too_long);
        }
        let places = (!fits(board.span(), gather.bits)).then_some(places);
        let rows = if places.is_some() { longest } else { board.span() };
        let sets = Sets::new(board, &[rows, gather.slots()]).map_err(|_| too_long)?;
        let mut line = Self { name, moves: Moves::Line(step, ride), gather, places, sets };
        for square in board.squares() {
            for (slot, blockers) in line.gather.arrangements(square) {
                for ray in &rays[square] {
                    line.sets.extend(line.entry(square, slot), ride.attacks(ray, &blockers));
                }
            }
        }
        Ok(line)
    }

    /// The layout of some lame leaps, if a multiplier gathers their legs.
    pub fn lame(
        board: &Board,
        name: String,
        piece: &str,
        routes: &[Route],
    ) -> Result<Option<Self>, Error> {
        let leaps = |square: usize| {
            let leap = |route: &Route| {
                Some((route.legs(board, square), route.targets(board, square).pop()?))
            };
            Vec::from_iter(routes.iter().filter_map(leap))
        };
        let leaps = Vec::from_iter((0..board.span()).map(leaps));
        let legs =
            leaps.iter().map(|leaps| leaps.iter().flat_map(|(legs, _)| legs.clone()).collect());
        let Some(gather) = Gather::find(board, &Vec::from_iter(legs)) else { return Ok(None) };
        let mut sets = Sets::new(board, &[board.span(), gather.slots()])?;
        for square in board.squares() {
            for (slot, blockers) in gather.arrangements(square) {
                for (legs, target) in &leaps[square] {
                    if !legs.iter().any(|leg| blockers.contains(leg)) {
                        sets.insert(square * gather.slots() + slot, *target);
                    }
                }
            }
        }
        Ok(Some(Self { name, moves: Moves::Lame(piece.into()), gather, places: None, sets }))
    }

    pub fn entry(&self, square: usize, slot: usize) -> usize {
        self.places.as_ref().map_or(square, |places| places[square]) * self.gather.slots() + slot
    }

    fn shape(&self) -> [usize; 2] {
        [self.sets.len() / self.gather.slots(), self.gather.slots()]
    }

    /// The type of a second table for the squares from 64 up, if a line's entries are halved so. That
    /// type is mostly narrow, so the pair takes less of the cache, and an index into it needs no shift.
    fn high_half(&self) -> Option<Number> {
        let is_line = matches!(self.moves, Moves::Line(..)) && self.places.is_none();
        let highest = || Number::holding(1 << (self.shape()[0] - 65));
        (is_line && self.sets.kind() == SetType::U128).then(highest)
    }

    /// The numbers in its tables.
    pub fn numbers(&self) -> usize {
        let halves = 1 + usize::from(self.high_half().is_some());
        self.gather.numbers()
            + self.places.as_ref().map_or(0, Vec::len)
            + halves * self.sets.numbers()
    }

    pub fn read(&self, body: &mut Body, term: &str, occupied: &Expression) -> Expression {
        let name = &self.name;
        let slot = self.gather.read(body, term, &format!("{name}-keys"), occupied);
        let mut row = Parameter::SQUARE.value();
        if self.gather.reads_a_byte() {
            let bytes = Source::new(name, &[self.gather.slots(), 8], Number::U8);
            let byte = bytes.entry(Type::Word, [slot, row.clone() & Expression::index(7)]);
            return byte.to(Type::Set) << (row & Expression::index(BYTE_START));
        }
        if let Some(places) = &self.places {
            row = Source::new(&format!("{name}-places"), &[places.len()], Number::U8).index([row]);
        }
        let Some(high) = self.high_half() else {
            return self.sets.kind().source(name, &self.shape()).entry(Type::Set, [row, slot]);
        };
        let half = |name: &str, number: Number| {
            let source = Source::new(name, &self.shape(), number);
            source.entry(Type::Word, [row.clone(), slot.clone()]).to(Type::Set)
        };
        half(name, Number::U64) | (half(&format!("{name}-high"), high) << Expression::index(64))
    }

    /// One table of bytes for all the parallel lines, if each line is a byte of the set. It takes 512 bytes
    /// in place of 32 KB, so a rook's other table stays in the first-level cache.
    ///
    /// ```text
    /// occupied   ........ .b..*.b. ........     shift the line down, and look its blockers up
    /// entry                        .Bxx*xB.
    /// attacks    ........ .Bxx*xB. ........     shift the entry back up
    /// ```
    fn byte_table(&self, board: &Board) -> Result<Table, Error> {
        let (name, slots) = (&self.name, self.gather.slots());
        let labels = self.comments(board).1;
        let byte = |[slot, place]: [usize; 2]| match place < labels.len() {
            true => self.sets.get(self.entry(place, slot))[0],
            false => 0,
        };
        let label = |[slot, place]: [usize; 2]| {
            labels.get(place).map_or("unused".into(), |labels| labels[slot].clone())
        };
        Ok(Table::from_fn(name, Number::U8, [slots, 8], byte)?
            .in_hex()
            .with_about(&self.about(board))
            .with_headings(|[slot]| format!("slot {slot}"))
            .with_labels(label))
    }

    /// Without labels the tables are made much sooner.
    pub fn tables(&self, board: &Board, has_labels: bool) -> Result<Vec<Table>, Error> {
        let name = &self.name;
        if self.gather.reads_a_byte() {
            return Ok(vec![self.byte_table(board)?]);
        }
        let mut tables = Vec::from_iter(self.gather.table(board, name).transpose()?);
        if let Some(places) = &self.places {
            let table =
                Table::from_values(&format!("{name}-places"), Number::U8, &[places.len()], places)?;
            let table = table.with_about("How far along its line each square is.");
            tables.push(table.with_labels(|[square]| board.name(square)));
        }
        let (headings, labels) = if has_labels { self.comments(board) } else { Default::default() };
        let commented = |table: Table| {
            let table = table.with_about(&self.about(board));
            if !has_labels {
                return table;
            }
            let table = table.with_labels(|[row, slot]| format!("{slot}: {}", labels[row][slot]));
            match &self.moves {
                Moves::Line(..) => table.with_headings(|[row]| headings[row].clone()),
                Moves::Lame(piece) => drawn(table, board, piece),
            }
        };
        let whole = self.sets.table(name, &self.shape())?;
        let Some(number) = self.high_half() else {
            tables.push(commented(whole));
            return Ok(tables);
        };
        let high = whole.values().iter().map(|set| set >> 64);
        let high =
            Table::from_values(&format!("{name}-high"), number, whole.shape(), high)?.in_hex();
        let label = |[row, slot]: [usize; 2]| {
            let mut squares = self.sets.squares(row * self.gather.slots() + slot);
            squares.retain(|&square| square >= 64);
            format!("{slot}: {}", board.names(&squares))
        };
        let about = format!("The squares from 64 up of each entry of `{name}`.");
        tables.push(commented(self.sets.table_of(name, &self.shape(), Number::U64)?));
        let high = high.with_about(&about);
        tables.push(if has_labels {
            high.with_headings(|[row]| headings[row].clone()).with_labels(label)
        } else {
            high
        });
        Ok(tables)
    }

    /// A heading for each row and a label for each slot. A row that parallel lines share is described
    /// by one of the longest.
    fn comments(&self, board: &Board) -> (Vec<String>, Vec<Vec<String>>) {
        let [rows, slots] = self.shape();
        let mut headings = vec![String::from("off the board"); rows];
        let mut labels = vec![vec![String::from("unused"); slots]; rows];
        let line = |square: usize| match self.moves {
            Moves::Line(step, _) => board.through(square, step),
            Moves::Lame(_) => Vec::new(),
        };
        let mut squares = Vec::from_iter(board.squares());
        squares.sort_by_cached_key(|&square| (line(square).len(), usize::MAX - square));
        for square in squares {
            let (row, line) = (self.entry(square, 0) / slots, line(square));
            let place = self.places.as_ref().map(|_| format!("place {row}, as on "));
            headings[row] = place.unwrap_or_default() + &board.name(square);
            for (slot, blockers) in self.gather.arrangements(square) {
                let attacks = self.sets.squares(row * slots + slot);
                labels[row][slot] = match self.moves {
                    Moves::Line(..) => draw_line(&line, square, &blockers, &attacks),
                    _ if blockers.is_empty() => board.names(&attacks),
                    _ => format!(
                        "{}, with {} occupied",
                        board.names(&attacks),
                        board.names(&blockers)
                    ),
                };
            }
        }
        (headings, labels)
    }

    fn about(&self, board: &Board) -> String {
        let name = &self.name;
        let row = match self.places {
            None => board.numbering(),
            Some(_) => format!("`{name}-places[square]`"),
        };
        let slot = self.gather.description(name);
        let index = match self.gather.reads_a_byte() {
            true => format!(
                "Indexed by {slot},\nthen by `square & 7`. Shift the entry left by `square & {BYTE_START}`."
            ),
            false => format!("Indexed by {row},\nthen by {slot}."),
        };
        let remark = match (&self.places, self.high_half()) {
            (Some(_), _) => {
                "\nAn entry holds the attacks on all parallel lines, so AND it with the square's own line.".into()
            }
            (_, Some(_)) => format!("\nThese are squares 0 to 63. The others are in `{name}-high`."),
            _ => String::new(),
        };
        match &self.moves {
            Moves::Lame(piece) => format!("Some lame leaps of the {piece}.\n\n{index}"),
            Moves::Line(step, ride) => format!(
                "The attacks of {}, going {} and {}.\n\n{index}{remark}\n\n{LINE_LEGEND}",
                ride.description(),
                step.name(),
                step.reversed().name()
            ),
        }
    }
}

/// One line through a piece, such as `.bBx*xxB`.
pub fn draw_line(line: &[usize], piece: usize, blockers: &[usize], attacks: &[usize]) -> String {
    let mark = |square: &usize| match (attacks.contains(square), blockers.contains(square)) {
        _ if *square == piece => '*',
        (true, false) => 'x',
        (true, true) => 'B',
        (false, true) => 'b',
        (false, false) => '.',
    };
    line.iter().map(mark).collect()
}
