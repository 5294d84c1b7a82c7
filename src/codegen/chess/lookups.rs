//! The attack tables as whole modules, with the functions that look them up.

use super::{Edges, Slider, leapers, lines, magic, pext, rook_masks, split};
use crate::codegen::board::SetType;
use crate::codegen::lookup::Expression::{self, Call, Number};
use crate::codegen::lookup::Operator::{Add, And, Multiply, ShiftDown};
use crate::codegen::lookup::{Body, Helper, Lookup, Parameter};
use crate::codegen::{Module, Table};

const SQUARE: Expression = Expression::SQUARE;
const OCCUPIED: Expression = Expression::OCCUPIED;

/// A layout of the rook's and the bishop's tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sliders {
    /// One lookup for each of a piece's two lines, in 135 KB.
    #[default]
    Split,
    /// One lookup, after a multiplication by the square's magic number, in 571 KB.
    Magic,
    /// One lookup, after x86-64's PEXT instruction, in 863 KB. Where the compiler is not told that
    /// the CPU has BMI2, a slow loop takes the instruction's place.
    Pext,
}

/// The slider tables, with the lookups `rook_attacks`, `bishop_attacks` and `queen_attacks`.
///
/// Each takes a square from a1 = 0 to h8 = 63, and the occupied squares with a1 in bit 0.
pub fn sliders(layout: Sliders) -> Module {
    Module::of(slider_tables(layout), slider_lookups(layout))
}

/// Every attack table: those of [`sliders`], the leapers', `between` and `line`.
///
/// It adds the lookups `knight_attacks(square)`, `king_attacks(square)` and
/// `pawn_attacks(square, color)`, where white is 0 and black 1.
pub fn attacks(layout: Sliders) -> Module {
    let tables = [slider_tables(layout), leapers::tables(), lines()].concat();
    let mut lookups = slider_lookups(layout);
    lookups.push(leaping("knight", "", None));
    lookups.push(leaping("king", "", None));
    let color = Parameter::Index("color");
    lookups.push(leaping("pawn", " White is color 0, and black 1.", Some(color)));
    Module::of(tables, lookups)
}

fn slider_tables(layout: Sliders) -> Vec<Table> {
    let tables = match layout {
        Sliders::Split => split::tables,
        Sliders::Magic => magic::tables,
        Sliders::Pext => pext::tables,
    };
    [vec![rook_masks(Edges::Included)], tables(Slider::Rook), tables(Slider::Bishop)].concat()
}

fn slider_lookups(layout: Sliders) -> Vec<Lookup> {
    let read = match layout {
        Sliders::Split => by_lines,
        Sliders::Magic => by_magic,
        Sliders::Pext => by_pext,
    };
    let sliding = |piece: &str, sliders: &[Slider]| {
        let mut body = Body::default();
        sliders.iter().for_each(|&slider| read(slider, &mut body));
        lookup(piece, ", blockers included.", Some(Parameter::Occupied), body)
    };
    vec![
        sliding("rook", &[Slider::Rook]),
        sliding("bishop", &[Slider::Bishop]),
        sliding("queen", &[Slider::Rook, Slider::Bishop]),
    ]
}

fn leaping(piece: &str, remark: &str, second: Option<Parameter>) -> Lookup {
    let indices = [SQUARE].into_iter().chain(second.map(Expression::Parameter)).collect();
    let terms = vec![Expression::Entry(format!("{piece}-attacks"), indices)];
    lookup(piece, &format!(".{remark}"), second, Body { steps: Vec::new(), terms })
}

fn lookup(piece: &str, ending: &str, second: Option<Parameter>, body: Body) -> Lookup {
    Lookup {
        name: format!("{piece}-attacks"),
        about: format!("A {piece}'s attacks from a square, where a1 is 0 and h8 is 63{ending}"),
        second,
        sets: SetType::U64,
        whole_body: body.clone(),
        body,
    }
}

fn by_lines(slider: Slider, body: &mut Body) {
    let names = match slider {
        Slider::Rook => ["rank", "file"],
        Slider::Bishop => ["rising", "falling"],
    };
    for (line, name) in names.into_iter().enumerate() {
        let key = |kind| Expression::entry(&slider.table(kind), [Number(line), SQUARE]);
        let product = OCCUPIED.with(And, key("line-masks")).with(Multiply, key("line-multipliers"));
        let slot = body.step(name, product.with(ShiftDown, Number(58)));
        body.terms.push(Expression::entry(&slider.table("lines"), [SQUARE, Number(line), slot]));
    }
}

fn by_magic(slider: Slider, body: &mut Body) {
    let magic = |field| Expression::entry(&slider.table("magics"), [SQUARE, Number(field)]);
    let product = OCCUPIED.with(And, magic(0)).with(Multiply, magic(1));
    let slot =
        body.step(&slider.table("slot"), product.with(ShiftDown, magic(2)).with(Add, magic(3)));
    let attacks = Expression::entry(&slider.table("attacks"), [slot]);
    body.terms.push(match slider {
        Slider::Rook => attacks.with(And, Expression::entry("rook-masks", [SQUARE])),
        Slider::Bishop => attacks,
    });
}

fn by_pext(slider: Slider, body: &mut Body) {
    let key = |field| Expression::entry(&slider.table("pext-keys"), [SQUARE, Number(field)]);
    let packed = Call(Helper::Extract, vec![OCCUPIED, key(0)]);
    let slot = body.step(&slider.table("slot"), packed.with(Add, key(1)));
    body.terms.push(Expression::entry(&slider.table("pext-attacks"), [slot]));
}
