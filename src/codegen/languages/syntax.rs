//! Prints a lowered lookup in the languages that are written as text. The defaults are those of C's family.

use super::{hex, indented};
use crate::codegen::lookup::{
    Expression, Function, Lookup, Node, Operator, Statement, Type, assigns,
};
use crate::codegen::names::{camel_case, snake_case, upper_case};

/// The array that a lookup writes a wide set into, where a function cannot return one.
pub const ANSWER: &str = "answer";

pub trait Syntax {
    /// What ends a statement.
    const END: &'static str = ";";

    /// The name of a function.
    fn function(&self, name: &str) -> String;

    fn entry(&self, table: &str, indices: &[String]) -> String;

    fn type_name(&self, kind: Type) -> &'static str;

    fn local(&self, name: &str) -> String {
        camel_case(None, name)
    }

    fn word(&self, bits: &[u64]) -> String {
        hex(bits)
    }

    fn element(&self, array: &str, at: &str) -> String {
        format!("{array}[{at}]")
    }

    fn not(&self, operand: &str) -> String {
        format!("~{operand}")
    }

    fn sign(&self, operator: Operator, kind: Type) -> &'static str {
        operator.sign(kind)
    }

    fn convert(&self, value: &Expression, to: Type, depth: usize) -> String {
        format!("({}) {}", self.type_name(to), self.operand(value, None, depth))
    }

    fn binary(
        &self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
        depth: usize,
    ) -> String {
        self.infix(left, operator, right, depth)
    }

    fn call(&self, function: &Function, arguments: &[String]) -> String {
        format!("{}({})", self.function(function.name()), arguments.join(", "))
    }

    fn declare(&self, name: &str, value: &Expression, _is_assigned: bool) -> String {
        format!("{} {name} = {};", self.type_name(value.kind), self.expression(value, 1))
    }

    fn array(&self, name: &str, words: &[String]) -> String {
        format!("{}[] {name} = {{{}}};", self.type_name(Type::Word), words.join(", "))
    }

    fn branch(&self, condition: &str, body: &str) -> String {
        format!("if ({condition}) {{\n{}}}", indented(body))
    }

    fn give_words(&self, words: &[String], is_outermost: bool) -> String {
        let mut lines = Vec::from_iter(
            words.iter().enumerate().map(|(at, word)| format!("{ANSWER}[{at}] = {word};")),
        );
        lines.extend((!is_outermost).then(|| "return;".into()));
        lines.join("\n")
    }

    /// Whether an operator has spaces round it. `depth` is 1 at the top of a statement, and more within
    /// an index, a list of arguments or another operator's operand.
    fn is_spaced(&self, _operator: Operator, _right: &Expression, _depth: usize) -> bool {
        true
    }

    fn infix(
        &self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
        depth: usize,
    ) -> String {
        let continues =
            matches!(left.node, Node::Binary(..)) && !left.needs_parentheses(Some(operator));
        let space = if self.is_spaced(operator, right, depth) { " " } else { "" };
        format!(
            "{}{space}{}{space}{}",
            self.operand(left, Some(operator), depth + usize::from(!continues)),
            self.sign(operator, left.kind),
            self.operand(right, None, depth + 1)
        )
    }

    fn operand(&self, operand: &Expression, after: Option<Operator>, depth: usize) -> String {
        match operand.needs_parentheses(after) {
            true => format!("({})", self.expression(operand, depth.max(2) - 1)),
            false => self.expression(operand, depth),
        }
    }

    fn expression(&self, expression: &Expression, depth: usize) -> String {
        let each = |parts: &[Expression], depth| {
            Vec::from_iter(parts.iter().map(|part| self.expression(part, depth)))
        };
        match &expression.node {
            Node::Number(number) => number.to_string(),
            Node::Bits(bits) => self.word(bits),
            Node::Name(name) => self.local(name),
            Node::Entry(table, indices) => self.entry(&table.name, &each(indices, 2)),
            Node::InRow(rows, indices) => {
                let [row, slot] = (**indices).clone();
                self.expression(&rows.entry(row, slot), depth)
            }
            Node::Element(array, at) => {
                self.element(&self.local(array), &self.expression(at, depth + 1))
            }
            Node::Not(inner) => self.not(&self.operand(inner, None, depth)),
            Node::Convert(inner) => self.convert(inner, expression.kind, depth),
            Node::Binary(left, operator, right) => self.binary(left, *operator, right, depth),
            Node::Call(function, arguments) => {
                self.call(function, &each(arguments, depth + usize::from(arguments.len() > 1)))
            }
        }
    }

    fn body(&self, lookup: &Lookup) -> String {
        self.block(lookup, &lookup.body, true)
    }

    fn block(&self, lookup: &Lookup, statements: &[Statement], is_outermost: bool) -> String {
        let each = |words: &[Expression]| {
            Vec::from_iter(words.iter().map(|word| self.expression(word, 1)))
        };
        let line = |statement: &Statement| match statement {
            Statement::Let(name, value) => {
                self.declare(&self.local(name), value, assigns(&lookup.body, name))
            }
            Statement::Assign(name, value) => {
                format!("{} = {}{}", self.local(name), self.expression(value, 1), Self::END)
            }
            Statement::If(condition, body) => {
                self.branch(&self.expression(condition, 1), &self.block(lookup, body, false))
            }
            Statement::Return(value) => {
                format!("return {}{}", self.expression(value, 1), Self::END)
            }
            Statement::Array(name, words) => self.array(&self.local(name), &each(words)),
            Statement::ReturnWords(words) => self.give_words(&each(words), is_outermost),
        };
        statements.iter().map(|statement| line(statement) + "\n").collect()
    }

    /// The result's type and the parameters, where a wide set is an array that `array` declares.
    fn signature(
        &self,
        lookup: &Lookup,
        array: Option<&dyn Fn(&str) -> String>,
    ) -> (&'static str, String) {
        let declare = |name: &str, kind: Type| match array {
            Some(array) if kind == Type::Set => array(name),
            _ => format!("{} {name}", self.type_name(kind)),
        };
        let mut parameters = Vec::from_iter(
            lookup.parameters.iter().map(|parameter| declare(parameter.name, parameter.kind)),
        );
        let is_written = array.is_some() && lookup.result == Type::Set;
        parameters.extend(is_written.then(|| declare(ANSWER, Type::Set)));
        (if is_written { "void" } else { self.type_name(lookup.result) }, parameters.join(", "))
    }
}

/// A lookup as it was written, in no language in particular, for a trace.
pub struct Plain;

impl Syntax for Plain {
    fn function(&self, name: &str) -> String {
        snake_case(None, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(None, table), indices.join("]["))
    }

    fn type_name(&self, _kind: Type) -> &'static str {
        ""
    }

    fn local(&self, name: &str) -> String {
        snake_case(None, name)
    }

    fn convert(&self, value: &Expression, _to: Type, depth: usize) -> String {
        self.operand(value, None, depth)
    }

    fn call(&self, function: &Function, arguments: &[String]) -> String {
        match function {
            Function::Top => arguments.join(" >> "),
            _ => format!("{}({})", function.name(), arguments.join(", ")),
        }
    }
}
