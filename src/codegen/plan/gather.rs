//! Turns the blockers on a few squares into a slot of a table, with a mask and a multiplication.
//!
//! Multiplying by a sum of powers of two adds shifted copies of the blockers. Each power moves one
//! square to its own bit at the top of the word, and the other copies fall below the slot or past it:
//!
//! ```text
//! blockers    ...c....b....a..
//! product     cba...c.ba...... and so on, of which the slot is `cba`
//! ```

use crate::codegen::board::{Board, SetType, Step};
use crate::codegen::lookup::{Body, Expression, Parameter, Source, Type};
use crate::codegen::table::split_mix;
use crate::codegen::{Error, Number, Table};

/// Only so few blockers are worth a search for their multiplier.
const MAX_SEARCHED: usize = 4;
const MAX_TRIES: usize = 2_000;

/// The bits of a square's number that give the first square of its byte.
pub const BYTE_START: usize = 56;

/// How the blockers of every square of a board are gathered.
#[derive(PartialEq)]
pub struct Gather {
    /// If every line is a shifted copy of the first, the bits of a square's number that give the shift.
    /// One mask and one multiplier then serve all squares, so a lookup need not wait for its keys.
    shift_bits: Option<usize>,
    /// The first bit of each 64-bit slice of the occupied squares that is read.
    slices: Vec<usize>,
    /// Whether the masked slices are ORed together, to share one multiplication.
    pub folded: bool,
    /// The bits in a slot.
    pub bits: usize,
    keys: Vec<Key>,
}

/// One square's part in it.
#[derive(PartialEq)]
struct Key {
    /// The squares on which a blocker matters, in ascending order.
    squares: Vec<usize>,
    /// For each of those, its slice and its bit there.
    places: Vec<(usize, usize)>,
    /// One for each slice, or one for all if they are folded.
    multipliers: Vec<u64>,
}

impl Gather {
    /// Finds multipliers for each square's blockers. A slot has a bit for each, and at most one more.
    pub fn find(board: &Board, blockers: &[Vec<usize>]) -> Option<Self> {
        let slices = slices(board.set_type(), blockers);
        let attempt = |bits: usize, folded: bool| {
            let products = if folded { 1 } else { slices.len() };
            let mut keys: Vec<Key> = Vec::new();
            for squares in blockers {
                let mut squares = squares.clone();
                squares.sort_unstable();
                squares.dedup();
                let place = |&square: &usize| {
                    let slice = slices.iter().rposition(|&first| first <= square).unwrap_or(0);
                    (slice, square - slices[slice])
                };
                let places = squares.iter().map(place).collect();
                keys.push(Key { squares, places, multipliers: vec![0; products] }.solved(bits)?);
            }
            Some(Self { shift_bits: None, slices: slices.clone(), folded, bits, keys })
        };
        let count = |squares: &Vec<usize>| std::collections::BTreeSet::from_iter(squares).len();
        let bits = blockers.iter().map(count).max().unwrap_or(0).max(1);
        (bits..=bits + 1).find_map(|bits| attempt(bits, true).or_else(|| attempt(bits, false)))
    }

    /// Gathers the ranks or the files of a board that fits one word, and whose stride is a power of two.
    pub fn aligned(board: &Board, step: Step, bits: usize) -> Option<Self> {
        let stride = board.stride();
        let is_suited = board.set_type() == SetType::U64 && stride.is_power_of_two();
        let mut inner = board.ray(0, step);
        inner.pop();
        if !is_suited || !Step::LINES[..2].contains(&step) || inner.len() != bits || bits == 0 {
            return None;
        }
        let places = Vec::from_iter(inner.iter().map(|&square| (0, square)));
        let first = Key { squares: inner, places, multipliers: vec![0] }.solved(bits)?;
        let shift_bits =
            if board.offset(step) == stride as isize { stride - 1 } else { 64 - stride };
        let key = |square: usize| Key {
            squares: first.squares.iter().map(|inner| inner + (square & shift_bits)).collect(),
            places: first.places.clone(),
            multipliers: first.multipliers.clone(),
        };
        let keys = (0..board.span()).map(key).collect();
        Some(Self { shift_bits: Some(shift_bits), slices: vec![0], folded: true, bits, keys })
    }

    /// Whether each line is one byte of the set, as a chessboard's rank is.
    pub fn reads_a_byte(&self) -> bool {
        self.shift_bits == Some(BYTE_START)
    }

    pub fn slots(&self) -> usize {
        1 << self.bits
    }

    /// The numbers in its own tables.
    pub fn numbers(&self) -> usize {
        self.keys.len()
            * (self.slices.len() + self.products())
            * usize::from(self.shift_bits.is_none())
    }

    fn products(&self) -> usize {
        if self.folded { 1 } else { self.slices.len() }
    }

    /// Each arrangement of a square's blockers, after its slot.
    pub fn arrangements(&self, square: usize) -> Vec<(usize, Vec<usize>)> {
        let key = &self.keys[square];
        let arrangement = |subset: usize| {
            let chosen = key.squares.iter().enumerate().filter(|(at, _)| subset >> at & 1 == 1);
            (key.slot(subset, self.bits), chosen.map(|(_, &square)| square).collect())
        };
        (0..1 << key.squares.len()).map(arrangement).collect()
    }

    /// For each slice of a square's blockers: its first bit, its mask and its multiplier.
    pub fn slices_of(&self, square: usize) -> impl Iterator<Item = (usize, u64, u64)> {
        let key = &self.keys[square];
        self.slices.iter().enumerate().map(move |(slice, first)| {
            let mask =
                key.places.iter().filter(|place| place.0 == slice).map(|place| 1 << place.1).sum();
            (
                first + (square & self.shift_bits.unwrap_or(0)),
                mask,
                key.multipliers[slice % key.multipliers.len()],
            )
        })
    }

    /// How the description of the table of this name says what a slot is.
    pub fn description(&self, name: &str) -> String {
        let Some(shift_bits) = self.shift_bits else {
            return format!("the slot that `{name}-keys` gives");
        };
        let (mask, multiplier, shift) =
            (self.first_mask(), self.keys[0].multipliers[0], 64 - self.bits);
        format!(
            "`(((occupied >> (square & {shift_bits})) & {mask:#018x}) * {multiplier:#018x}) >> {shift}`,\n\
             where the product wraps at 64 bits"
        )
    }

    fn first_mask(&self) -> u64 {
        self.keys[0].places.iter().map(|(_, bit)| 1 << bit).sum()
    }

    /// The table `NAME-keys`, if it needs one: each slice's masks, and then the multipliers.
    pub fn table(&self, board: &Board, name: &str) -> Option<Result<Table, Error>> {
        self.shift_bits.is_none().then(|| self.keys_table(board, name))
    }

    fn keys_table(&self, board: &Board, name: &str) -> Result<Table, Error> {
        let masked = |slice: usize, square: usize| {
            let key = &self.keys[square];
            key.squares.iter().zip(&key.places).filter(move |(_, place)| place.0 == slice)
        };
        let value = |[row, square]: [usize; 2]| match row.checked_sub(self.slices.len()) {
            None => masked(row, square).map(|(_, place)| 1 << place.1).sum(),
            Some(product) => self.keys[square].multipliers[product],
        };
        let heading = |[row]: [usize; 1]| match self.slices.get(row) {
            Some(first) => format!("the blockers that matter, among the 64 squares from {first}"),
            None => "multipliers".into(),
        };
        let label = |[row, square]: [usize; 2]| {
            let blockers: Vec<usize> = masked(row, square).map(|(&blocker, _)| blocker).collect();
            let names = if row < self.slices.len() {
                format!(": {}", board.names(&blockers))
            } else {
                String::new()
            };
            board.name(square) + &names
        };
        let about = format!(
            "The keys to `{name}`, indexed by row, then by the piece's square. The masked blockers times\n\
             the multiplier have the slot in their top {} bits.",
            self.bits
        );
        let shape = [self.slices.len() + self.products(), board.span()];
        let table = Table::from_fn(&format!("{name}-keys"), Number::U64, shape, value)?;
        Ok(table.with_about(&about).with_headings(heading).with_labels(label))
    }

    /// The slot of the blockers, by way of the locals `TERM-blockers` and `TERM-product`.
    pub fn read(
        &self,
        body: &mut Body,
        term: &str,
        keys: &str,
        occupied: &Expression,
    ) -> Expression {
        let (square, occupied) = (|| Parameter::SQUARE.value(), || occupied.clone());
        let shape = [self.slices.len() + self.products(), self.keys.len()];
        let keys = Source::new(keys, &shape, Number::U64);
        let key = |row: usize| keys.entry(Type::Word, [Expression::index(row), square()]);
        let masked = |(row, &first): (usize, &usize)| {
            (occupied() >> Expression::index(first)).to(Type::Word) & key(row)
        };
        let mut blockers = Vec::from_iter(self.slices.iter().enumerate().map(masked));
        let mut multipliers = Vec::from_iter((self.slices.len()..shape[0]).map(key));
        if let Some(shift_bits) = self.shift_bits {
            let moved = occupied() >> (square() & Expression::index(shift_bits));
            blockers = vec![moved.to(Type::Word) & Expression::word(self.first_mask())];
            multipliers = vec![Expression::word(self.keys[0].multipliers[0])];
        } else if self.folded {
            blockers =
                vec![blockers.into_iter().fold(Expression::word(0), |all, slice| all | slice)];
        }
        let mut product = Expression::word(0);
        for (blockers, multiplier) in blockers.into_iter().zip(multipliers) {
            product = product ^ (body.local(&format!("{term}-blockers"), blockers) * multiplier);
        }
        let product = body.local(&format!("{term}-product"), product);
        body.local(&format!("{term}-slot"), product.top(Expression::index(64 - self.bits)))
    }
}

/// The set's own words, unless fewer slices cover every square that matters.
fn slices(sets: SetType, blockers: &[Vec<usize>]) -> Vec<usize> {
    let mut squares = blockers.concat();
    squares.sort_unstable();
    let cover = |start: &dyn Fn(usize) -> usize| {
        let mut firsts: Vec<usize> = Vec::new();
        for &square in &squares {
            if firsts.last().is_none_or(|&first| square >= first + 64) {
                firsts.push(start(square));
            }
        }
        if firsts.is_empty() { vec![0] } else { firsts }
    };
    let words = cover(&|square| square / 64 * 64);
    let shifted = cover(&|square| square.min(64 * (sets.words() - 1)));
    if shifted.len() < words.len() { shifted } else { words }
}

impl Key {
    /// The slot of the arrangement that has a bit for each of the key's squares.
    fn slot(&self, subset: usize, bits: usize) -> usize {
        let mut product = 0;
        for (index, &multiplier) in self.multipliers.iter().enumerate() {
            let mut blockers = 0_u64;
            for (at, &(slice, bit)) in self.places.iter().enumerate() {
                if subset >> at & 1 == 1 && slice % self.multipliers.len() == index {
                    blockers |= 1 << bit;
                }
            }
            product ^= blockers.wrapping_mul(multiplier);
        }
        (product >> (64 - bits)) as usize
    }

    /// Whether every arrangement has a slot of its own.
    fn is_sound(&self, bits: usize) -> bool {
        let mut taken = vec![false; 1 << bits];
        (0..1 << self.places.len())
            .all(|subset| !std::mem::replace(&mut taken[self.slot(subset, bits)], true))
    }

    fn solved(mut self, bits: usize) -> Option<Self> {
        // The lowest place in the slot keeps a short line's entries in the fewest cache lines.
        for lowest in 64 - bits..64 {
            if self.construct(lowest).is_some() && self.is_sound(bits) {
                return Some(self);
            }
        }
        let mut random = split_mix(1);
        for _ in 0..if self.places.len() <= MAX_SEARCHED { MAX_TRIES } else { 0 } {
            self.multipliers
                .fill_with(|| random.by_ref().take(2).fold(u64::MAX, |sparse, bits| sparse & bits));
            if self.is_sound(bits) {
                return Some(self);
            }
        }
        None
    }

    /// Sends the squares, in the order of their bits, to the bits from `lowest` up.
    fn construct(&mut self, lowest: usize) -> Option<()> {
        let mut places = self.places.clone();
        places.sort_unstable_by_key(|&(_, bit)| bit);
        self.multipliers.fill(0);
        let mut target = lowest;
        for (at, &(slice, bit)) in places.iter().enumerate() {
            // Both sides of the piece's own square move by one shift, so the gap between them stays.
            target += usize::from(at > 0 && bit == places[at - 1].1 + 2);
            let product = slice % self.multipliers.len();
            self.multipliers[product] |= 1_u64.checked_shl(target.checked_sub(bit)? as u32)?;
            target += 1;
        }
        Some(())
    }
}
