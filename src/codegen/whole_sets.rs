//! Lookups that work on all the squares of a set at once: shifts, fills, and runs in a row.

use super::board::{Step, Window};
use super::lookup::Operator::{Less, Unequal};
use super::lookup::{Body, Expression, Function, Lookup, Parameter, Source, Type};
use super::plan::MAX_WORDS;
use super::{Board, Error, Module, Table, Windows};

const SQUARES: Parameter = Parameter::any("squares", Type::Set);
const THROUGH: Parameter = Parameter::any("through", Type::Set);
const RIGHT: Parameter = Parameter::any("right", Type::Signed);
const UP: Parameter = Parameter::any("up", Type::Signed);

const SHIFT: &str =
    "The squares of a set, each moved by a number of columns to the right and of rows up.
Either number may be negative. A square that would leave the board is dropped.";

const FILL: &str = "The squares of a set, and all that a repeated step leads to from them without leaving `through`.
The step is a number of columns to the right and of rows up.";

fn lookup(
    board: &Board,
    name: &str,
    about: &str,
    parameters: &[Parameter],
    write: impl FnOnce(&mut Body) -> Expression,
) -> Lookup {
    let mut body = Body::default();
    let value = write(&mut body);
    let (about, result) = (format!("{about}\nA square is {}.", board.numbering()), value.kind);
    body.give(value);
    Lookup {
        name: name.into(),
        about,
        board: *board,
        parameters: parameters.into(),
        result,
        body: body.statements,
    }
}

/// A set whose squares' numbers are each lowered by a signed amount.
fn lowered(set: &Expression, amount: &Expression) -> Expression {
    Expression::call(Type::Set, Function::BitsFrom, [set.clone(), amount.clone()])
}

impl Board {
    /// Lookups on whole sets of squares, in which nothing wraps round an edge.
    ///
    /// | lookup | gives |
    /// |---|---|
    /// | `board_mask()`, `rank_mask(row)`, `file_mask(column)` | the squares of the board, a row and a column |
    /// | `shift(squares, right, up)` | each square moved by any step |
    /// | `fill(squares, through, right, up)` | the squares, and all that repeating the step reaches within `through` |
    ///
    /// # Errors
    /// If the squares' numbers run past 2,048.
    pub fn set_operations(&self) -> Result<Module, Error> {
        self.check_for_lookups(MAX_WORDS)?;
        let (width, height) = (self.width() as isize, self.height() as isize);
        let ranks =
            self.stripes("rank-masks", "of each row", 0..height, |row, point| point.up == row)?;
        let files = self.stripes("file-masks", "of each column", 0..width, |column, point| {
            point.right == column
        })?;
        let what = |way: &str| format!("on which a step of each number of {way} can end");
        let lands = |from: isize, side: isize| (0..side).contains(&from);
        let across = self.stripes(
            "right-landings",
            &what("columns to the right"),
            1 - width..width,
            |right, point| lands(point.right - right, width),
        )?;
        let upward =
            self.stripes("up-landings", &what("rows up"), 1 - height..height, |up, point| {
                lands(point.up - up, height)
            })?;
        let mask = |name: &str, about: &str, table: &Table, index: Parameter| {
            lookup(self, name, about, &[index], |_| {
                Source::of(table).entry(Type::Set, [index.value()])
            })
        };
        let landings = [Source::of(&across), Source::of(&upward)];
        let lookups = vec![
            lookup(self, "board-mask", "All the squares of the board.", &[], |_| {
                Expression::set(self.squares())
            }),
            mask(
                "rank-mask",
                "The squares of a row, counted from 0.",
                &ranks,
                Parameter::below("row", self.height()),
            ),
            mask(
                "file-mask",
                "The squares of a column, counted from 0.",
                &files,
                Parameter::below("column", self.width()),
            ),
            lookup(self, "shift", SHIFT, &[SQUARES, RIGHT, UP], |body| {
                let (landing, back) = self.step(body, &landings, Expression::set([]));
                lowered(&SQUARES.value(), &back) & landing
            }),
            lookup(self, "fill", FILL, &[SQUARES, THROUGH, RIGHT, UP], |body| {
                self.fill(body, &landings)
            }),
        ];
        Module::of(vec![ranks, files, across, upward], lookups)
    }

    /// For each number of a range, the squares that pass a test, which takes a square as the step from a1.
    fn stripes(
        &self,
        name: &str,
        what: &str,
        numbers: std::ops::Range<isize>,
        test: impl Fn(isize, Step) -> bool,
    ) -> Result<Table, Error> {
        let squares = |[index]: [usize; 1]| {
            let passes = |&square: &usize| {
                self.apart(0, square)
                    .is_some_and(|point| test(numbers.start + index as isize, point))
            };
            Vec::from_iter(self.squares().filter(passes))
        };
        let about = format!(
            "The squares {what}, from {}. A square is {}.",
            numbers.start,
            self.numbering()
        );
        let table = self.sets(name, [numbers.len()], squares)?.with_about(&about);
        Ok(table
            .with_headings(|[index]| (numbers.start + index as isize).to_string())
            .with_pictures(self, |[_]| None))
    }

    /// Returns `too_far` from the lookup if its step is longer than the board. Otherwise gives the squares
    /// on which the step can end, and what the reverse of the step adds to a square's number.
    fn step(
        &self,
        body: &mut Body,
        landings: &[Source; 2],
        too_far: Expression,
    ) -> (Expression, Expression) {
        let signed = Expression::signed;
        let sides = [(RIGHT, self.width() as isize - 1), (UP, self.height() as isize - 1)];
        let [wide, high] = sides.map(|(way, most)| {
            way.value().with(Less, signed(-most)) | signed(most).with(Less, way.value())
        });
        body.when(wide | high, |body| body.give(too_far));
        let [across, upward] = [0, 1].map(|axis| {
            let (way, most) = sides[axis];
            landings[axis].entry(Type::Set, [(way.value() + signed(most)).to(Type::Index)])
        });
        let [column, row] =
            [Step::new(1, 0), Step::new(0, 1)].map(|step| signed(self.offset(step)));
        let back = signed(0) - (RIGHT.value() * column + UP.value() * row);
        (body.local("landing", across & upward), body.local("back", back))
    }

    /// Kogge and Stone's fill: each round doubles the length of the step.
    fn fill(&self, body: &mut Body, landings: &[Source; 2]) -> Expression {
        let (landing, mut back) = self.step(body, landings, SQUARES.value());
        let (mut filled, mut open) =
            (SQUARES.value(), body.local("open", THROUGH.value() & landing));
        for _ in 0..self.width().max(self.height()).next_power_of_two().ilog2() {
            filled = body.local("filled", (lowered(&filled, &back) & open.clone()) | filled);
            open = body.local("open", lowered(&open, &back) & open);
            back = body.local("back", back * Expression::signed(2));
        }
        filled
    }
}

/// The windows of one direction.
struct Runs {
    name: String,
    /// What a step along a window adds to a square's number.
    pitch: usize,
    /// The lowest square of each window.
    starts: Vec<usize>,
}

impl Windows {
    /// Two lookups that test every window at once, with shifts. For a length of 4, `has_4_in_a_row(squares)`
    /// says whether a set fills a window, and `completes_4_in_a_row(squares)` gives the other squares
    /// that would each fill one. A set must hold only squares of the board.
    ///
    /// # Errors
    /// If a parameter is out of its range, no window fits, or the squares' numbers run past 2,048.
    pub fn in_a_row(&self) -> Result<Module, Error> {
        let (board, all) = (self.board(), self.all()?);
        board.check_for_lookups(MAX_WORDS)?;
        let length = all[0].squares.len();
        let runs = |(direction, step): (usize, &Step)| {
            let windows = Vec::from_iter(all.iter().filter(|window| window.direction == direction));
            let Window { squares, .. } = windows.first()?;
            let starts = windows.iter().map(|window| window.squares[0]).collect();
            Some(Runs { name: step.name(), pitch: squares[1] - squares[0], starts })
        };
        let runs = Vec::from_iter(Step::LINES.iter().enumerate().filter_map(runs));
        let has = format!("Whether a set has {length} squares in a row, a column or a diagonal.");
        let completes = format!(
            "The squares outside a set that would each give it {length} in a row, a column or a diagonal.\n\
             They may be occupied, so AND the result with the empty squares."
        );
        let empty = || Expression::set([]);
        let lookups = vec![
            lookup(&board, &format!("has-{length}-in-a-row"), &has, &[SQUARES], |body| {
                let any =
                    runs.iter().fold(empty(), |any, runs| any | runs.filled(body, &board, length));
                any.with(Unequal, empty())
            }),
            lookup(
                &board,
                &format!("completes-{length}-in-a-row"),
                &completes,
                &[SQUARES],
                |body| {
                    !SQUARES.value()
                        & runs.iter().fold(empty(), |any, runs| any | runs.gaps(body, length))
                },
            ),
        ];
        Module::of(Vec::new(), lookups)
    }
}

impl Runs {
    fn steps(&self, count: usize) -> Expression {
        Expression::index(count * self.pitch)
    }

    /// The starts of the windows that a set fills. Each round joins two runs that may overlap.
    fn filled(&self, body: &mut Body, board: &Board, length: usize) -> Expression {
        let (mut run, mut covered) = (SQUARES.value(), 1);
        while covered < length {
            let more = covered.min(length - covered);
            covered += more;
            run = body.local(
                &format!("{}-{covered}", self.name),
                run.clone() & (run >> self.steps(more)),
            );
        }
        // A run that goes round an edge is broken already, if a wide stride leaves a gap there.
        let is_whole = |start: &usize| {
            (0..length).all(|at| board.coordinates(start + at * self.pitch).is_some())
        };
        if board.squares().filter(is_whole).count() == self.starts.len() {
            return run;
        }
        run & Expression::set(self.starts.clone())
    }

    /// Each square of a window whose other squares a set holds.
    fn gaps(&self, body: &mut Body, length: usize) -> Expression {
        let name = &self.name;
        let held = |place: usize| SQUARES.value() >> self.steps(place);
        // `after[place]` has the windows whose squares after that place are all held, and `before` likewise.
        let mut after = vec![Expression::set(self.starts.clone())];
        for place in (1..length).rev() {
            after.insert(
                0,
                body.local(&format!("{name}-from-{place}"), held(place) & after[0].clone()),
            );
        }
        let (mut before, mut gaps) = (held(0), after[0].clone());
        for (place, after) in after.into_iter().enumerate().skip(1) {
            let starts = body.local(&format!("{name}-but-{place}"), before.clone() & after);
            gaps =
                body.local(&format!("{name}-gaps-{place}"), gaps | (starts << self.steps(place)));
            before = body.local(&format!("{name}-to-{place}"), before & held(place));
        }
        gaps
    }
}
