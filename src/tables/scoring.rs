//! Five-square scoring for other languages: the pattern tables, and the lookup that reads them.

use super::find;
use crate::codegen::lookup::Operator::{Equal, Less};
use crate::codegen::lookup::{Body, Expression, Lookup, Parameter, Source, Type};
use crate::codegen::{Board, Error, Module, Number, Table};
use crate::geometry::line_score::{FIVE, FOUR, OPEN_FOUR, THREE};

const ABOUT: &str = "The score of an empty point along one line for one player, as `flag * 256 + value`.

`before` and `after` are the four points on each side of it. Each holds two bits for a point, in the order
of the line, with the first point in the lowest bits: 0 if it is empty, 1 for the player's own stone, and 2
for an opponent's stone or a point off the board. So `before` ends, and `after` starts, beside the empty point.

`keep` is the flag of a point that shares a window with two own stones, usually 10. `demoted` is that
flag where the line leaves too little room, usually 1. A move that makes a three has the flag 100, a four
1000, an open four 5000 and five 30000.

Over a point's four lines, add the flags, stopping at 65535, and take the largest value.";

const FLAGS: &str =
    "The flag of each grade in `line-scores`. Grades 1 and 2 have the caller's weights instead.";

pub fn module() -> Result<Module, Error> {
    let [sides, scores] = ["side-states", "line-scores"]
        .map(|name| Table::from(find(name).expect("scoring is in every build")));
    let flags = Table::from_values(
        "grade-flags",
        Number::U16,
        &[7],
        [0, 0, 0, THREE, FOUR, OPEN_FOUR, FIVE],
    )?;
    let parameters = [("before", 256), ("after", 256), ("keep", 100), ("demoted", 100)]
        .map(|(name, limit)| Parameter::below(name, limit));
    let ([before, after, keep, demoted], index) =
        (parameters.map(Parameter::value), Expression::index);

    let mut body = Body::default();
    let before = body.local("state-before", Source::of(&sides).index([index(0), before]));
    let after = body.local("state-after", Source::of(&sides).index([index(1), after]));
    let field = |field| Source::of(&scores).index([before.clone(), after.clone(), index(field)]);
    let (grade, value) = (body.local("grade", field(0)), body.local("value", field(1)));
    let score = |flag: Expression| flag * index(256) + value.clone();
    let is = |number| grade.clone().with(Equal, index(number));
    body.when(is(1) & demoted.clone().with(Less, keep.clone()), |body| body.give(score(demoted)));
    body.when(is(1) | is(2), |body| body.give(score(keep)));
    body.give(score(Source::of(&flags).index([grade.clone()])));

    let (name, about, body) = ("line-score".into(), ABOUT.into(), body.statements);
    let lookup = Lookup {
        name,
        about,
        board: Board::CHESS,
        parameters: parameters.into(),
        result: Type::Index,
        body,
    };
    Module::of(vec![sides, scores, flags.with_about(FLAGS)], vec![lookup])
}
