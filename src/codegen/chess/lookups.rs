//! The attack tables as whole modules, with the functions that look them up.

use super::{Edges, Slider, leapers, lines, magic, pext, rook_masks, split};
use crate::codegen::Module;
use crate::codegen::lookup::Expression::{self, Call, Number};
use crate::codegen::lookup::Operator::{Add, And, Extract, Multiply, Or, ShiftDown};
use crate::codegen::lookup::{Lookup, Parameter, Step};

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
    let mut module = Module::new();
    module.tables.push(rook_masks(Edges::Included));
    for slider in [Slider::Rook, Slider::Bishop] {
        let (tables, lookup) = match layout {
            Sliders::Split => (split::tables(slider), by_lines(slider)),
            Sliders::Magic => (magic::tables(slider), by_magic(slider)),
            Sliders::Pext => (pext::tables(slider), by_pext(slider)),
        };
        module.tables.extend(tables);
        module.lookups.push(lookup);
    }
    let both = Call("rook-attacks").with(Or, Call("bishop-attacks"));
    module.lookups.push(sliding("queen", Vec::new(), both));
    module
}

/// Every attack table: those of [`sliders`], the leapers', `between` and `line`.
///
/// It adds the lookups `knight_attacks(square)`, `king_attacks(square)` and
/// `pawn_attacks(square, color)`, where white is 0 and black 1.
pub fn attacks(layout: Sliders) -> Module {
    let mut module = sliders(layout);
    module.tables.extend(leapers::tables());
    module.tables.extend(lines::tables());
    module.lookups.push(leaping("knight", "", None));
    module.lookups.push(leaping("king", "", None));
    let color = Parameter::Index("color");
    module.lookups.push(leaping("pawn", " White is color 0, and black 1.", Some(color)));
    module
}

fn leaping(piece: &str, remark: &str, second: Option<Parameter>) -> Lookup {
    let name = format!("{piece}-attacks");
    let indices = [SQUARE].into_iter().chain(second.map(Expression::Parameter)).collect();
    Lookup {
        about: format!("A {piece}'s attacks from a square, where a1 is 0 and h8 is 63.{remark}"),
        second,
        steps: Vec::new(),
        result: Expression::Entry(name.clone(), indices),
        name,
    }
}

fn sliding(piece: &str, steps: Vec<Step>, result: Expression) -> Lookup {
    Lookup {
        name: format!("{piece}-attacks"),
        about: format!(
            "A {piece}'s attacks from a square, where a1 is 0 and h8 is 63, blockers included."
        ),
        second: Some(Parameter::OCCUPIED),
        steps,
        result,
    }
}

fn by_lines(slider: Slider) -> Lookup {
    let names = match slider {
        Slider::Rook => ["rank", "file"],
        Slider::Bishop => ["rising", "falling"],
    };
    let slot = |line: usize| {
        let key = |kind| Expression::entry(&slider.table(kind), [Number(line), SQUARE]);
        let product = OCCUPIED.with(And, key("line-masks")).with(Multiply, key("line-multipliers"));
        Step { name: names[line], value: product.with(ShiftDown, Number(58)) }
    };
    let attacks = |line: usize| {
        let slot = Expression::Step(names[line]);
        Expression::entry(&slider.table("lines"), [SQUARE, Number(line), slot])
    };
    sliding(slider.name(), vec![slot(0), slot(1)], attacks(0).with(Or, attacks(1)))
}

fn by_magic(slider: Slider) -> Lookup {
    let magic = |field| Expression::entry(&slider.table("magics"), [SQUARE, Number(field)]);
    let product = OCCUPIED.with(And, magic(0)).with(Multiply, magic(1));
    let slot = Expression::Step("product").with(ShiftDown, magic(2)).with(Add, magic(3));
    let steps = vec![Step { name: "product", value: product }, Step { name: "slot", value: slot }];
    let mut attacks = Expression::entry(&slider.table("attacks"), [Expression::Step("slot")]);
    if slider == Slider::Rook {
        attacks = attacks.with(And, Expression::entry("rook-masks", [SQUARE]));
    }
    sliding(slider.name(), steps, attacks)
}

fn by_pext(slider: Slider) -> Lookup {
    let key = |field| Expression::entry(&slider.table("pext-keys"), [SQUARE, Number(field)]);
    let slot = Step { name: "slot", value: OCCUPIED.with(Extract, key(0)).with(Add, key(1)) };
    let attacks = Expression::entry(&slider.table("pext-attacks"), [Expression::Step("slot")]);
    sliding(slider.name(), vec![slot], attacks)
}
