//! Running a generated lookup on its tables, step by step, for those who explain it.

use super::lower::{Target, lower};
use super::{Expression, Function, Node, Operator, Statement, Type};
use crate::codegen::Module;
use crate::codegen::board::squares_of;
use crate::codegen::languages::syntax::{Plain, Syntax};
use std::collections::BTreeMap;

/// How one call of a lookup comes to its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The lookup's documentation, which gives the reasons for its layout.
    pub about: String,
    /// The numbers that the lookup computes, in order.
    pub steps: Vec<TracedStep>,
    /// The sets whose union is the answer.
    pub terms: Vec<TracedTerm>,
}

/// A number that a lookup works out, such as a slot or the first blocker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TracedStep {
    /// The name of the variable that holds the number.
    pub name: String,
    /// The expression that computes the number.
    pub code: String,
    /// The number's value in this call.
    pub value: u64,
}

/// A set of squares that a lookup reads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TracedTerm {
    /// What the lookup calls the set. The names of the steps that lead to it start with this.
    pub name: String,
    /// The expression that reads the set.
    pub code: String,
    /// The set's squares, in ascending order.
    pub squares: Vec<usize>,
    /// The table that the set is read from, and its index among that table's [values](crate::codegen::Table::values).
    pub entry: Option<(String, usize)>,
}

impl Module {
    /// Runs the lookup of this name on the module's own tables. If it takes a colour, 0 is white and 1 is black.
    /// `None` if there is no such lookup of a square, or no such square.
    ///
    /// ```
    /// use rookfive::codegen::{Board, Piece};
    ///
    /// let module = Board::new(9, 10)?.pieces(&[Piece::new("cannon", "fpR")?])?;
    /// let trace = module.trace("cannon-attacks", 0, 0, &[9, 27]).unwrap();
    /// assert_eq!(trace.terms[0].squares, [18, 27]);
    /// # Ok::<(), rookfive::codegen::Error>(())
    /// ```
    pub fn trace(
        &self,
        lookup: &str,
        colour: usize,
        square: usize,
        occupied: &[usize],
    ) -> Option<Trace> {
        let lookup = self.lookup(lookup)?;
        lookup.board.coordinates(square)?;
        let mut run = Run { module: self, values: BTreeMap::new(), last_entry: None };
        let mut words = vec![0; lookup.board.set_type().words()];
        for &square in occupied {
            *words.get_mut(square / 64)? |= 1 << (square % 64);
        }
        let numbers = [("square", square), ("colour", colour)];
        for (name, words) in numbers
            .map(|(name, value)| (name, vec![value as u64]))
            .into_iter()
            .chain([("occupied", words)])
        {
            run.values.insert(name.into(), Value { words, entry: None });
        }
        run.statements(&lower(lookup, Target::Bits64).0.body)?;
        let mut trace = Trace { about: lookup.about.clone(), steps: Vec::new(), terms: Vec::new() };
        run.explain(&lookup.body, &mut trace)?;
        Some(trace)
    }
}

struct Value {
    words: Vec<u64>,
    /// The table and the index of the first set that was read for it.
    entry: Option<(String, usize)>,
}

/// A machine with 64-bit words, which runs a lowered lookup.
struct Run<'a> {
    module: &'a Module,
    values: BTreeMap<String, Value>,
    last_entry: Option<(String, usize)>,
}

impl Run<'_> {
    /// Says whether the lookup has returned.
    fn statements(&mut self, statements: &[Statement]) -> Option<bool> {
        for statement in statements {
            match statement {
                Statement::Let(name, value) | Statement::Assign(name, value) => {
                    self.last_entry = None;
                    let words = vec![self.value(value)?];
                    self.values
                        .insert(name.clone(), Value { words, entry: self.last_entry.take() });
                }
                Statement::If(condition, body) => {
                    if self.value(condition)? != 0 && self.statements(body)? {
                        return Some(true);
                    }
                }
                _ => return Some(true),
            }
        }
        Some(false)
    }

    fn value(&mut self, expression: &Expression) -> Option<u64> {
        Some(match &expression.node {
            Node::Number(number) => *number as u64,
            Node::Bits(words) => words[0],
            Node::Name(name) => self.values.get(name)?.words[0],
            Node::Element(name, at) => {
                let at = self.value(at)? as usize;
                self.values.get(name)?.words[at]
            }
            Node::Entry(table, indices) => self.entry(&table.name, indices)?,
            Node::Not(inner) => !self.value(inner)?,
            Node::Convert(inner) => self.value(inner)?,
            // The left side's entry is the one to remember.
            Node::Binary(left, operator, right) => {
                let right = self.value(right)?;
                binary(self.value(left)?, *operator, right)?
            }
            Node::Call(Function::Lowest, word) => self.value(&word[0])?.trailing_zeros().into(),
            Node::Call(Function::Highest, word) => self.value(&word[0])?.ilog2().into(),
            Node::Call(Function::Extract, words) => {
                let (bits, mask) = (self.value(&words[0])?, self.value(&words[1])?);
                squares_of(&[mask]).iter().rfold(0, |packed, place| packed << 1 | bits >> place & 1)
            }
            Node::Call(..) | Node::InRow(..) => return None,
        })
    }

    fn entry(&mut self, name: &str, indices: &[Expression]) -> Option<u64> {
        let table = self.module.tables().iter().find(|table| table.name() == name)?;
        let (mut at, mut half) = (0, 0);
        for (depth, index) in indices.iter().enumerate() {
            match (self.value(index)? as usize, table.shape().get(depth)) {
                (index, Some(&length)) if index < length => at = at * length + index,
                (_, Some(_)) => return None,
                (index, None) => half = index,
            }
        }
        self.last_entry = Some((name.into(), at));
        Some((table.values()[at] >> (64 * half)) as u64)
    }

    /// Adds what the statements of the lookup, as it was before the lowering, have come to.
    fn explain(&mut self, statements: &[Statement], trace: &mut Trace) -> Option<()> {
        let mut named = BTreeMap::new();
        for statement in statements {
            match statement {
                Statement::Let(name, value) if value.kind == Type::Set => {
                    named.insert(name, value);
                }
                Statement::Let(name, value) => {
                    let (step, code) = (Plain.local(name), Plain.expression(value, 1));
                    let value = self.values.get(name).map_or(0, |value| value.words[0]);
                    trace.steps.push(TracedStep { name: step, code, value });
                }
                Statement::If(condition, body) if self.value(condition)? != 0 => {
                    return self.explain(body, trace);
                }
                Statement::Return(union) => union.visit(&mut |term| {
                    if let Node::Name(name) = &term.node {
                        trace.terms.extend(named.get(name).map(|value| self.term(name, value)));
                    }
                }),
                _ => {}
            }
        }
        Some(())
    }

    fn term(&self, name: &str, value: &Expression) -> TracedTerm {
        let word = |at: usize| {
            let whole = self.values.get(name).filter(|_| at == 0);
            whole.or_else(|| self.values.get(&format!("{name}-w{at}")))
        };
        let words = (0..crate::codegen::plan::MAX_WORDS)
            .map(|at| word(at).map_or(0, |value| value.words[0]));
        TracedTerm {
            name: Plain.local(name),
            code: Plain.expression(value, 1),
            squares: squares_of(&Vec::from_iter(words)),
            entry: word(0).and_then(|value| value.entry.clone()),
        }
    }
}

fn binary(left: u64, operator: Operator, right: u64) -> Option<u64> {
    Some(match operator {
        Operator::And => left & right,
        Operator::Or => left | right,
        Operator::Xor => left ^ right,
        Operator::Add => left.wrapping_add(right),
        Operator::Subtract => left.wrapping_sub(right),
        Operator::Multiply => left.wrapping_mul(right),
        Operator::ShiftUp => left << right,
        Operator::ShiftDown => left >> right,
        Operator::Equal => (left == right).into(),
        Operator::Unequal => (left != right).into(),
        Operator::Less => return None,
    })
}
