//! A lookup's expressions in 32-bit arithmetic. Each result may stand inside another as it is.

use super::TypeScript;
use crate::codegen::Table;
use crate::codegen::languages::{camel_case, upper_case};
use crate::codegen::lookup::{Expression, Helper, Operator};
use std::fmt;

/// Which 32 bits of a value are wanted.
#[derive(Clone, Copy)]
pub enum Word {
    At(usize),
    /// Those of the loop's counter.
    Each,
}

const LOW: Word = Word::At(0);
const HIGH: Word = Word::At(1);

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(word) => word.fmt(f),
            Self::Each => f.write_str("word"),
        }
    }
}

/// The elements of the flat array in an item that this many indices reach.
pub fn per_item(table: &Table, depth: usize) -> usize {
    table.size(depth) * table.number.bits().div_ceil(32)
}

impl TypeScript<'_> {
    /// A value that is small enough to be an index.
    pub fn index(&self, expression: &Expression) -> String {
        match expression {
            Expression::Number(number) => number.to_string(),
            Expression::Parameter(parameter) => parameter.name().into(),
            Expression::Step(name) => camel_case(None, name),
            Expression::Binary(left, Operator::Add, right) => {
                format!("({} + {})", self.index(left), self.index(right))
            }
            Expression::Binary(product, Operator::ShiftDown, distance) => {
                let distance = match **distance {
                    Expression::Number(bits) => (bits - 32).to_string(),
                    _ => format!("({} - 32)", self.index(distance)),
                };
                format!("({} >>> {distance})", self.word(product, HIGH))
            }
            Expression::Call(helper, arguments) => {
                let wide = if *helper == Helper::Extract { 2 } else { 1 };
                let mut texts: Vec<String> =
                    arguments[..wide].iter().map(|bits| self.halves(bits)).collect();
                texts.extend(arguments[wide..].iter().map(|argument| self.index(argument)));
                format!("{}({})", camel_case(self.prefix, helper.name()), texts.join(", "))
            }
            _ => self.word(expression, LOW),
        }
    }

    pub fn word(&self, expression: &Expression, word: Word) -> String {
        let both = |left, sign, right| {
            format!("({} {sign} {})", self.word(left, word), self.word(right, word))
        };
        match (expression, word) {
            (Expression::Parameter(parameter), _) => format!("{}[{word}]", parameter.name()),
            (Expression::Entry(table, indices), _) => self.entry(table, indices, word),
            (Expression::Halves(halves), Word::At(at)) => {
                self.word(&halves[at / 2], Word::At(at % 2))
            }
            (Expression::Slice(set, first), Word::At(at)) => self.bits_from(set, first + 32 * at),
            (Expression::Binary(left, Operator::And, right), _) => both(left, '&', right),
            (Expression::Binary(left, Operator::Or, right), _) => both(left, '|', right),
            (Expression::Binary(left, Operator::Xor, right), _) => both(left, '^', right),
            (Expression::Binary(left, Operator::Multiply, right), Word::At(1)) => {
                format!("productHigh({}, {})", self.halves(left), self.halves(right))
            }
            _ => unreachable!("no lookup takes a word of {expression:?}"),
        }
    }

    fn halves(&self, bits: &Expression) -> String {
        format!("{}, {}", self.word(bits, LOW), self.word(bits, HIGH))
    }

    fn bits_from(&self, set: &Expression, first: usize) -> String {
        let low = self.word(set, Word::At(first / 32));
        let high = self.word(set, Word::At(first / 32 + 1));
        match first % 32 {
            0 => low,
            shift => format!("(({low} >>> {shift}) | ({high} << {}))", 32 - shift),
        }
    }

    fn entry(&self, name: &str, indices: &[Expression], word: Word) -> String {
        let constant = upper_case(self.prefix, name);
        let table = self.table_called(&constant);
        let mut terms = Vec::new();
        let mut fixed = 0;
        for (depth, index) in indices.iter().enumerate() {
            match (index, per_item(table, depth + 1)) {
                (Expression::Number(number), size) => fixed += number * size,
                (_, 1) => terms.push(self.index(index)),
                (_, size) => terms.push(format!("{size} * {}", self.index(index))),
            }
        }
        match word {
            Word::At(at) if at >= per_item(table, indices.len()) => return "0".into(),
            Word::At(at) => fixed += at,
            Word::Each => terms.push(word.to_string()),
        }
        terms.extend((fixed > 0 || terms.is_empty()).then(|| fixed.to_string()));
        format!("{constant}[{}]", terms.join(" + "))
    }

    fn table_called(&self, constant: &str) -> &Table {
        for section in self.sections {
            for described in &section.tables {
                if upper_case(section.part.prefix.as_deref(), &described.table.name) == constant {
                    return described.table;
                }
            }
        }
        unreachable!("a lookup comes with its table {constant}")
    }
}
