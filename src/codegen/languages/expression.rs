//! Prints a lookup's expressions, given the few things in which the languages differ.

use super::{indented, snake_case};
use crate::codegen::lookup::{Body, Expression, Operator};

/// A union that is longer than this gets a line for each term.
const MAX_UNION: usize = 90;

pub trait Syntax {
    /// What stands between two terms of a union that takes several lines.
    const OR_BREAK: &'static str = "\n    | ";
    /// The shift that brings zeros in from the top.
    const SHIFT_DOWN: &'static str = ">>";
    /// What ends a statement.
    const END: &'static str = ";";

    fn function(&self, name: &str) -> String;

    fn entry(&self, table: &str, indices: &[String]) -> String;

    fn local(&self, name: &str) -> String {
        snake_case(None, name)
    }

    /// A 64-bit value as an index.
    fn index(&self, value: String) -> String {
        value
    }

    /// A 64-bit value as the distance of a shift.
    fn distance(&self, value: String) -> String {
        value
    }

    /// A product that wraps at 64 bits, in a form that a shift may follow.
    fn product(&self, left: &str, right: &str) -> String {
        format!("({left} * {right})")
    }

    /// A difference that may wrap, in a form that an operator may follow.
    fn difference(&self, left: &str, right: &str) -> String {
        format!("({left} - {right})")
    }

    /// The low 64 bits of a wider integer.
    fn low_word(&self, value: &str) -> String {
        format!("({value} & 0xFFFFFFFFFFFFFFFF)")
    }

    /// A line for each step, from its name and its value.
    fn steps(&self, body: &Body, line: &dyn Fn(String, String) -> String) -> String {
        let mut lines = String::new();
        for step in &body.steps {
            lines += &line(self.local(&step.name), self.expression(&step.value));
            lines.push('\n');
        }
        lines
    }

    /// A narrower number as a 64-bit one.
    fn widened(&self, value: String) -> String {
        value
    }

    /// A 128-bit integer from two words, in a form that an operator may follow.
    fn joined(&self, low: &str, high: &str) -> String {
        format!("({low} | ({high} << 64))")
    }

    fn result(&self, terms: &[Expression]) -> String {
        if let [only] = terms {
            let text = self.expression(only);
            let is_wrapped = matches!(only, Expression::Halves(_));
            return if is_wrapped { text[1..text.len() - 1].into() } else { text };
        }
        let terms: Vec<String> = terms.iter().map(|term| self.operand(term)).collect();
        union(&terms, Self::OR_BREAK)
    }

    /// Statements that fill the array `attacks`. Past two words, that is a loop with this opening.
    fn fill(&self, body: &Body, words: usize, opening: &str) -> String {
        let set = |word: Expression| {
            format!(
                "attacks[{}] = {}{}\n",
                self.expression(&word),
                self.result(&body.word(&word)),
                Self::END
            )
        };
        match words {
            ..=2 => (0..words).map(|word| set(Expression::Number(word))).collect(),
            _ => format!("{opening}{{\n{}}}\n", indented(&set(Expression::WORD))),
        }
    }

    fn expression(&self, expression: &Expression) -> String {
        match expression {
            Expression::Number(number) => number.to_string(),
            Expression::Parameter(parameter) => parameter.name().into(),
            Expression::OccupiedWord(word) => format!("occupied[{word}]"),
            Expression::Step(name) => self.local(name),
            Expression::Entry(table, indices) => {
                let index = |index: &Expression| match self.operand(index) {
                    text if index.is_small() => text,
                    text => self.index(text),
                };
                self.entry(table, &indices.iter().map(index).collect::<Vec<_>>())
            }
            Expression::Halves(halves) => {
                self.joined(&self.expression(&halves[0]), &self.expression(&halves[1]))
            }
            Expression::Widened(number) => self.widened(self.expression(number)),
            Expression::Slice(set, 0) => self.low_word(&self.operand(set)),
            Expression::Slice(set, first) => {
                self.low_word(&format!("({} >> {first})", self.operand(set)))
            }
            Expression::Binary(left, operator, right) => self.binary(left, *operator, right),
            Expression::Call(helper, arguments) => {
                let arguments = arguments.iter().map(|argument| self.expression(argument));
                let arguments = arguments.collect::<Vec<_>>().join(", ");
                format!("{}({arguments})", self.function(helper.name()))
            }
        }
    }

    fn binary(&self, left: &Expression, operator: Operator, right: &Expression) -> String {
        let first = match left {
            Expression::Binary(_, inner @ (Operator::Or | Operator::Xor), _)
                if *inner == operator =>
            {
                self.expression(left)
            }
            _ => self.operand(left),
        };
        let second = self.operand(right);
        match operator {
            Operator::And => format!("{first} & {second}"),
            Operator::Or => format!("{first} | {second}"),
            Operator::Xor => format!("{first} ^ {second}"),
            Operator::Add => format!("{first} + {second}"),
            Operator::Subtract => self.difference(&first, &second),
            Operator::Multiply => self.product(&first, &second),
            Operator::ShiftUp => format!("{first} << {second}"),
            Operator::ShiftDown => {
                let distance = if right.is_small() { second } else { self.distance(second) };
                format!("{first} {} {distance}", Self::SHIFT_DOWN)
            }
        }
    }

    /// An expression in parentheses, if it needs them inside another.
    fn operand(&self, expression: &Expression) -> String {
        match expression {
            Expression::Binary(_, Operator::Multiply | Operator::Subtract, _) => {
                self.expression(expression)
            }
            Expression::Binary(..) => format!("({})", self.expression(expression)),
            _ => self.expression(expression),
        }
    }
}

pub fn union(terms: &[String], or_break: &str) -> String {
    let line = terms.join(" | ");
    if line.len() <= MAX_UNION { line } else { terms.join(or_break) }
}
