//! Prints a lookup's expressions, given the few things in which the languages differ.

use crate::codegen::lookup::{Expression, Operator};

/// The helper that stands for the PEXT instruction.
pub const EXTRACT: &str = "extract-bits";
pub const EXTRACT_ABOUT: &str = "The bits of `bits` under `mask`, packed together: PEXT.";

pub trait Syntax {
    fn function(&self, name: &str) -> String;

    fn entry(&self, table: &str, indices: &[String]) -> String;

    /// A 64-bit value as an index.
    fn index(&self, value: String) -> String {
        value
    }

    /// A 64-bit value as the distance of a shift.
    fn distance(&self, value: String) -> String {
        value
    }

    /// A product that wraps at 64 bits, in a form that a shift may follow.
    fn product(&self, left: &str, right: &str) -> String;

    fn expression(&self, expression: &Expression) -> String {
        match expression {
            Expression::Number(number) => number.to_string(),
            Expression::Parameter(parameter) => parameter.name().into(),
            Expression::Step(name) => (*name).into(),
            Expression::Call(name) => format!("{}(square, occupied)", self.function(name)),
            Expression::Entry(table, indices) => {
                let index = |index: &Expression| match self.operand(index) {
                    text if index.is_small() => text,
                    text => self.index(text),
                };
                self.entry(table, &indices.iter().map(index).collect::<Vec<_>>())
            }
            Expression::Binary(left, operator, right) => self.binary(left, *operator, right),
        }
    }

    fn binary(&self, left: &Expression, operator: Operator, right: &Expression) -> String {
        let first = self.operand(left);
        let second = self.operand(right);
        match operator {
            Operator::And => format!("{first} & {second}"),
            Operator::Or => format!("{first} | {second}"),
            Operator::Add => format!("{first} + {second}"),
            Operator::Multiply => self.product(&first, &second),
            Operator::ShiftDown if right.is_small() => format!("{first} >> {second}"),
            Operator::ShiftDown => format!("{first} >> {}", self.distance(second)),
            Operator::Extract => format!("{}({first}, {second})", self.function(EXTRACT)),
        }
    }

    /// An expression in parentheses, if it needs them inside another.
    fn operand(&self, expression: &Expression) -> String {
        match expression {
            Expression::Binary(_, Operator::Multiply | Operator::Extract, _) => {
                self.expression(expression)
            }
            Expression::Binary(..) => format!("({})", self.expression(expression)),
            _ => self.expression(expression),
        }
    }
}
