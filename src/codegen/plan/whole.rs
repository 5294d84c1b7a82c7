//! All of a rook's or a bishop's attacks on the chessboard, in one table with a run of slots for each square.

use super::{LINE_LEGEND, Ride, draw_line, multipliers};
use crate::codegen::board::{Board, Step, squares_of};
use crate::codegen::lookup::{Body, Expression, Function, Node, Parameter, Rows, Source, Type};
use crate::codegen::{Error, Number, Table};

const BOARD: Board = Board::CHESS;
/// The bits in the slot of any square's bishop, when they all have one shift.
const PACKED_BITS: usize = 9;

const SHARING: &str = "

Two rooks that touch diagonally share each slot, so AND the entry with `rook-masks[square]`: the
rook's whole rank and file, edges included. The mask in `rook-magics` will not do, as it lacks them.";

/// A layout of the rook's and the bishop's tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sliders {
    /// One lookup for each of a piece's two lines, in 101 KB.
    #[default]
    Split,
    /// One lookup, after a multiplication by the square's magic number, in 571 KB.
    Magic,
    /// One lookup, after x86-64's PEXT instruction, in 863 KB. Where the compiler is not told that
    /// the CPU has BMI2, a slow loop takes the instruction's place.
    Pext,
    /// A rook as in `Split`, and a bishop by one multiplication and a fixed shift, in 84 KB.
    /// This crate's own lookups have this layout.
    Packed,
}

#[derive(PartialEq)]
pub struct Whole {
    layout: Sliders,
    is_rook: bool,
    keys: Vec<Key>,
    slots: Vec<u64>,
}

/// What turns one square's blockers into a slot.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    mask: u64,
    multiplier: u64,
    shift: u64,
    start: u64,
}

fn bits(squares: &[usize]) -> u64 {
    squares.iter().fold(0, |bits, square| bits | 1 << square)
}

/// Every subset of a mask, in ascending order.
fn subsets(mask: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(0), move |&last: &u64| {
        (last != mask).then(|| last.wrapping_sub(mask) & mask)
    })
}

impl Whole {
    pub fn new(layout: Sliders, is_rook: bool) -> Self {
        let mut whole = Self { layout, is_rook, keys: Vec::new(), slots: Vec::new() };
        let multipliers = match layout {
            Sliders::Packed => multipliers::PACKED_BISHOP,
            _ if is_rook => multipliers::ROOK,
            _ => multipliers::BISHOP,
        };
        let rays = |square: usize| {
            let steps = Step::COMPASS.into_iter().filter(|step| step.is_straight() == is_rook);
            Vec::from_iter(steps.map(|step| BOARD.ray(square, step)))
        };
        let mask =
            |square| rays(square).iter().map(|ray| bits(Ride::SLIDE.blockers(ray))).sum::<u64>();
        for (square, multiplier) in multipliers.into_iter().enumerate() {
            let sharers_width = if whole.is_shared() { mask(square ^ 9).count_ones() } else { 0 };
            let (rays, mask) = (rays(square), mask(square));
            let width =
                if layout == Sliders::Packed { PACKED_BITS as u32 } else { mask.count_ones() };
            // The rays of these two rooks cross only on the squares beside both, which both always attack.
            let sharer = whole.keys.get(square ^ 9).filter(|_| whole.is_shared());
            let start = sharer.map_or(whole.slots.len() as u64, |key| key.start);
            whole.keys.push(Key { mask, multiplier, shift: u64::from(64 - width), start });
            // A packed square's last slots are unused, and the next square may have them.
            if layout != Sliders::Packed || square == 63 {
                let end = start as usize + (1 << width.max(sharers_width));
                whole.slots.resize(whole.slots.len().max(end), 0);
            }
            for blockers in subsets(mask) {
                let (slot, occupied) = (whole.slot(square, blockers), squares_of(&[blockers]));
                whole.slots.resize(whole.slots.len().max(slot + 1), 0);
                for ray in &rays {
                    whole.slots[slot] |= bits(Ride::SLIDE.attacks(ray, &occupied));
                }
            }
        }
        whole
    }

    /// Whether two squares share each slot, so that an entry must be cut down to the piece's own lines.
    pub fn is_shared(&self) -> bool {
        self.layout == Sliders::Magic && self.is_rook
    }

    fn slot(&self, square: usize, occupied: u64) -> usize {
        let Key { mask, multiplier, shift, start } = self.keys[square];
        let slot = match self.layout {
            Sliders::Pext => squares_of(&[mask])
                .iter()
                .rfold(0, |packed, square| packed << 1 | occupied >> square & 1),
            _ => (occupied & mask).wrapping_mul(multiplier) >> shift,
        };
        (start + slot) as usize
    }

    pub fn piece(&self) -> &'static str {
        if self.is_rook { "rook" } else { "bishop" }
    }

    /// The tables of keys and of attacks.
    pub fn sources(&self) -> [Source; 2] {
        let (keys, shape, attacks) = match self.layout {
            Sliders::Packed => ("slot-keys", [2, 64], "slots"),
            Sliders::Pext => ("pext-keys", [64, 2], "pext-attacks"),
            _ => ("magics", [64, 4], "attacks"),
        };
        let source =
            |kind, shape| Source::new(&format!("{}-{kind}", self.piece()), shape, Number::U64);
        [source(keys, &shape), source(attacks, &[self.slots.len()])]
    }

    pub fn read(&self, body: &mut Body, term: &str, occupied: &Expression) -> Expression {
        let ([keys, table], square) = (self.sources(), || Parameter::SQUARE.value());
        let key = |field: usize| match self.layout {
            Sliders::Packed => keys.entry(Type::Word, [Expression::index(field), square()]),
            _ => keys.entry(Type::Word, [square(), Expression::index(field)]),
        };
        let mut local = |kind: &str, value| body.local(&format!("{term}-{kind}"), value);
        let occupied = occupied.clone().to(Type::Word);
        if self.layout == Sliders::Pext {
            let slot =
                local("slot", Expression::call(Type::Index, Function::Extract, [occupied, key(0)]));
            return table.entry(Type::Set, [slot + key(1).to(Type::Index)]);
        }
        let blockers = local("blockers", occupied & key(0));
        let product = local("product", blockers * key(1));
        if self.layout == Sliders::Magic {
            let slot = local("slot", product.top(key(2).to(Type::Index)));
            return table.entry(Type::Set, [slot + key(3).to(Type::Index)]);
        }
        let slot = local("slot", product.top(Expression::index(64 - PACKED_BITS)));
        let starts = Source::new("bishop-slot-starts", &[64], Number::U16);
        let rows = Rows { table, starts, length: 1 << PACKED_BITS };
        Expression::new(Type::Set, Node::InRow(Box::new(rows), Box::new([square(), slot])))
    }

    pub fn tables(&self) -> Result<Vec<Table>, Error> {
        let ([keys, attacks], piece) = (self.sources(), self.piece());
        let field = |square: usize, field: usize| {
            let Key { mask, multiplier, shift, start } = self.keys[square];
            if self.layout == Sliders::Pext {
                [mask, start][field]
            } else {
                [mask, multiplier, shift, start][field]
            }
        };
        let shape = [keys.shape[0], keys.shape[1]];
        let mut tables = Vec::new();
        if self.layout == Sliders::Packed {
            let table = Table::from_fn(&keys.name, Number::U64, shape, |[kind, square]| {
                field(square, kind)
            })?;
            let table = table.with_headings(|[kind]| ["masks", "multipliers"][kind].into());
            tables.push(
                table.with_about(&self.keys_about()).with_labels(|[_, square]| BOARD.name(square)),
            );
            let starts = Table::from_fn("bishop-slot-starts", Number::U16, [64], |[square]| {
                field(square, 3)
            })?;
            let starts =
                starts.with_about("The first slot in `bishop-slots` of each square, from a1 = 0.");
            tables.push(
                starts.with_line_labels(8, |[square]| format!("from {}", BOARD.name(square))),
            );
        } else {
            let table = Table::from_fn(&keys.name, Number::U64, shape, |[square, kind]| {
                field(square, kind)
            })?;
            tables.push(
                table.with_about(&self.keys_about()).with_labels(|[square]| BOARD.name(square)),
            );
        }
        let sharing = if self.is_shared() { SHARING } else { "" };
        let about = format!(
            "A {piece}'s attacks, blockers included, indexed by the slot that `{}` gives.{sharing}\n\n\
             Each label has the piece's two lines, with one arrangement that leads to the slot.\n{LINE_LEGEND}",
            keys.name
        );
        let labels = self.labels();
        let table = Table::from_values(&attacks.name, Number::U64, &attacks.shape, &self.slots)?;
        tables.push(
            table.with_about(&about).with_labels(|[slot]| format!("{slot}: {}", labels[slot])),
        );
        Ok(tables)
    }

    fn keys_about(&self) -> String {
        let [_, Source { name, .. }] = self.sources();
        match self.layout {
            Sliders::Packed => format!(
                "Each square's mask and multiplier, indexed by 0 or 1 for which, then by square from a1 = 0.\n\n\
                 The slot in `{name}` is `(((occupied & mask) * multiplier) >> 55) + start`, where the\n\
                 product wraps at 64 bits, and the start is in `bishop-slot-starts`."
            ),
            Sliders::Pext => format!(
                "`[mask, start]` for each square, from a1 = 0.\n\n\
                 The slot in `{name}` is `pext(occupied, mask) + start`."
            ),
            _ => format!(
                "`[mask, multiplier, shift, start]` for each square, from a1 = 0.\n\n\
                 The slot in `{name}` is `(((occupied & mask) * multiplier) >> shift) + start`, where the product\n\
                 wraps at 64 bits. In C# that is `(unchecked((occupied & mask) * multiplier) >> (int) shift) + start`,\n\
                 and in Python `((occupied & mask) * multiplier % 2**64 >> shift) + start`."
            ),
        }
    }

    fn labels(&self) -> Vec<String> {
        let mut labels = vec![String::new(); self.slots.len()];
        for (square, key) in self.keys.iter().enumerate() {
            let lines = Step::LINES.into_iter().filter(|step| step.is_straight() == self.is_rook);
            let lines = Vec::from_iter(lines.map(|step| BOARD.through(square, step)));
            let arrangements =
                subsets(key.mask).map(|blockers| (self.slot(square, blockers), blockers));
            for (slot, blockers) in std::collections::BTreeMap::from_iter(arrangements) {
                let [blockers, attacks] =
                    [blockers, self.slots[slot]].map(|set| squares_of(&[set]));
                let [one, other] =
                    [0, 1].map(|at| draw_line(&lines[at], square, &blockers, &attacks));
                let gap = if labels[slot].is_empty() { "" } else { ", " };
                labels[slot] += &format!("{gap}{} {one} {other}", BOARD.name(square));
            }
        }
        labels.iter_mut().filter(|label| label.is_empty()).for_each(|label| *label += "unused");
        labels
    }
}
