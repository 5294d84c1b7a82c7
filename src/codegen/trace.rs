//! Running a generated lookup on its tables, step by step, for those who explain it.

use super::Module;
use super::languages::expression::Syntax;
use super::lookup::{Expression, Helper, Operator, Parameter};
use super::names::{snake_case, upper_case};

/// The words of the largest board.
const WORDS: usize = 26;

/// A number in its first word, or a set of squares in all.
type Value = [u64; WORDS];

/// How one call of a lookup comes to its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The lookup's documentation, which says why it has its layout.
    pub about: String,
    /// The numbers that it works out first, in order.
    pub steps: Vec<TracedStep>,
    /// The sets whose union is the answer.
    pub terms: Vec<TracedTerm>,
}

/// A number that a lookup works out, such as a slot or the first blocker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TracedStep {
    /// What later lines call it.
    pub name: String,
    /// How it is worked out.
    pub code: String,
    /// What it comes to.
    pub value: u64,
}

/// A set of squares that a lookup reads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TracedTerm {
    /// How it is read.
    pub code: String,
    /// Its squares, in order.
    pub squares: Vec<usize>,
}

impl Module {
    /// Runs the lookup of this name on the module's own tables. `None` if there is no such lookup of a
    /// square and the occupied ones, or no such square.
    ///
    /// ```
    /// use rookfive::codegen::{Board, Piece};
    ///
    /// let module = Board::new(9, 10)?.pieces(&[Piece::new("cannon", "fpR")?])?;
    /// let trace = module.trace("cannon-attacks", 0, &[9, 27]).unwrap();
    /// assert_eq!(trace.terms[0].squares, [18, 27]);
    /// # Ok::<(), rookfive::codegen::Error>(())
    /// ```
    pub fn trace(&self, lookup: &str, square: usize, occupied: &[usize]) -> Option<Trace> {
        let lookup = self.lookup(lookup)?;
        let mut run = Run { module: self, square, occupied: [0; WORDS], steps: Vec::new() };
        for &square in occupied {
            *run.occupied.get_mut(square / 64)? |= 1 << (square % 64);
        }
        for step in &lookup.body.steps {
            let value = run.value(&step.value)?[0];
            run.steps.push(TracedStep {
                name: Plain.local(&step.name),
                code: Plain.expression(&step.value),
                value,
            });
        }
        let term = |term: &Expression| {
            let set = run.value(term)?;
            let squares =
                (0..64 * WORDS).filter(|square| set[square / 64] >> (square % 64) & 1 == 1);
            Some(TracedTerm { code: Plain.expression(term), squares: squares.collect() })
        };
        let terms = lookup.body.terms.iter().map(term).collect::<Option<_>>()?;
        Some(Trace { about: lookup.about.clone(), steps: run.steps, terms })
    }
}

/// The notation of a trace, which is no language's.
struct Plain;

impl Syntax for Plain {
    fn function(&self, name: &str) -> String {
        snake_case(None, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(None, table), indices.join("]["))
    }

    fn low_word(&self, value: &str) -> String {
        format!(
            "low64({})",
            value.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(value)
        )
    }
}

struct Run<'a> {
    module: &'a Module,
    square: usize,
    occupied: Value,
    steps: Vec<TracedStep>,
}

fn of_words(words: &[u64]) -> Value {
    std::array::from_fn(|word| words.get(word).copied().unwrap_or(0))
}

impl Run<'_> {
    fn number(&self, expression: &Expression) -> Option<u64> {
        Some(self.value(expression)?[0])
    }

    fn value(&self, expression: &Expression) -> Option<Value> {
        let number = match expression {
            Expression::Parameter(Parameter::Occupied) => return Some(self.occupied),
            Expression::Entry(table, indices) => return self.entry(table, indices),
            Expression::Binary(left, operator, right) => {
                return Some(binary(self.value(left)?, *operator, self.value(right)?));
            }
            Expression::Halves(halves) => {
                return Some(of_words(&[self.number(&halves[0])?, self.number(&halves[1])?]));
            }
            Expression::Number(number) => *number as u64,
            Expression::Parameter(parameter) => {
                (*parameter == Parameter::SQUARE).then_some(self.square as u64)?
            }
            Expression::Step(name) => {
                self.steps.iter().find(|step| step.name == Plain.local(name))?.value
            }
            Expression::Widened(number) => self.number(number)?,
            Expression::OccupiedWord(word) => self.occupied[*word],
            Expression::Slice(set, first) => {
                let [low, high, ..] = of_words(&self.value(set)?[first / 64..]);
                ((u128::from(high) << 64 | u128::from(low)) >> (first % 64)) as u64
            }
            Expression::Call(helper, arguments) => {
                let numbers: Vec<u64> = arguments
                    .iter()
                    .map(|argument| self.number(argument))
                    .collect::<Option<_>>()?;
                call(*helper, &numbers)?
            }
        };
        Some(of_words(&[number]))
    }

    fn entry(&self, name: &str, indices: &[Expression]) -> Option<Value> {
        let table = self.module.tables().iter().find(|table| table.name() == name)?;
        let mut numbers = table.values();
        for (index, length) in indices.iter().zip(table.shape()) {
            numbers =
                numbers.chunks(numbers.len() / length).nth(self.number(index)?.try_into().ok()?)?;
        }
        Some(match *numbers {
            [number] => of_words(&[number as u64, (number >> 64) as u64]),
            _ => of_words(&Vec::from_iter(numbers.iter().map(|&word| word as u64))),
        })
    }
}

fn binary(left: Value, operator: Operator, right: Value) -> Value {
    let each = |operation: fn(u64, u64) -> u64| {
        std::array::from_fn(|word| operation(left[word], right[word]))
    };
    let first = |operation: fn(u64, u64) -> u64| of_words(&[operation(left[0], right[0])]);
    match operator {
        Operator::And => each(|a, b| a & b),
        Operator::Or => each(|a, b| a | b),
        Operator::Xor => each(|a, b| a ^ b),
        Operator::Add => first(u64::wrapping_add),
        Operator::Subtract => first(u64::wrapping_sub),
        Operator::Multiply => first(u64::wrapping_mul),
        Operator::ShiftDown => first(|a, b| a.unbounded_shr(b as u32)),
        Operator::ShiftUp => first(|a, b| a.unbounded_shl(b as u32)),
    }
}

fn call(helper: Helper, arguments: &[u64]) -> Option<u64> {
    Some(match (helper, arguments) {
        (Helper::Extract, &[bits, mask]) => {
            let places = (0..64).rev().filter(|place| mask >> place & 1 == 1);
            places.fold(0, |packed, place| packed << 1 | bits >> place & 1)
        }
        (_, &[0, _, otherwise]) => otherwise,
        (Helper::Lowest, &[word, first, _]) => first + u64::from(word.trailing_zeros()),
        (Helper::Highest, &[word, first, _]) => first + u64::from(word.ilog2()),
        _ => return None,
    })
}
