//! A Python module, with type hints. A set of squares is one integer, however large the board.

use super::syntax::Syntax;
use super::{file, indented};
use crate::codegen::comments::Comments;
use crate::codegen::layout::{self, Style};
use crate::codegen::lookup::lower::Target;
use crate::codegen::lookup::{Expression, Function, Lookup, Node, Operator, Type};
use crate::codegen::names::{snake_case, upper_case};
use crate::codegen::printer::print;
use crate::codegen::section::{Described, Section};

const COMMENTS: Comments = Comments { opener: "#", disarm };
const STYLE: Style = Style { joins_words: true, ..Style::plain(COMMENTS) };
const WORD_MASK: &str = "0xffffffffffffffff";

const EXTRACT: &str = "packed = 0
bit = 1
while mask:
    if bits & mask & -mask:
        packed |= bit
    mask &= mask - 1
    bit <<= 1
return packed";

struct Python<'a> {
    prefix: Option<&'a str>,
}

pub fn source(sections: &[Section]) -> String {
    file(sections, COMMENTS, "", &|section| {
        let python = Python { prefix: section.part.prefix.as_deref() };
        let functions = section.functions(Target::Unlimited);
        let mut items = Vec::from_iter(functions.all().map(|lookup| python.lookup(lookup)));
        if functions.built_in.contains(&Function::Extract) {
            items.push(python.define(
                "extract",
                Function::Extract.about(),
                "(bits: int, mask: int) -> int",
                EXTRACT,
            ));
        }
        items.extend(section.tables.iter().map(|table| python.table(table)));
        items
    })
}

/// A comment can name the file's encoding, and type checkers read some.
fn disarm(line: String) -> String {
    let line = line.replace("coding:", "coding :").replace("coding=", "coding =");
    line.replace("type:", "type :").replace("mypy:", "mypy :")
}

impl Python<'_> {
    fn define(&self, name: &str, about: &str, signature: &str, body: &str) -> String {
        let end = if about.contains('\n') { "\n" } else { "" };
        let body = indented(&format!("\"\"\"{about}{end}\"\"\"\n{body}"));
        format!("def {}{signature}:\n{body}\n", self.function(name))
    }

    fn lookup(&self, lookup: &Lookup) -> String {
        let parameters = Vec::from_iter(
            lookup.parameters.iter().map(|parameter| format!("{}: int", parameter.name)),
        );
        let signature = format!("({}) -> {}", parameters.join(", "), self.type_name(lookup.result));
        self.define(&lookup.name, &lookup.about, &signature, &self.body(lookup))
    }

    fn table(&self, Described { table, about }: &Described) -> String {
        format!(
            "{}{}: {}int{} = {}\n",
            COMMENTS.block(about),
            upper_case(self.prefix, &table.name),
            "list[".repeat(table.depth()),
            "]".repeat(table.depth()),
            print(layout::array(table, STYLE))
        )
    }
}

impl Syntax for Python<'_> {
    const END: &'static str = "";

    fn function(&self, name: &str) -> String {
        snake_case(self.prefix, name)
    }

    fn entry(&self, table: &str, indices: &[String]) -> String {
        format!("{}[{}]", upper_case(self.prefix, table), indices.join("]["))
    }

    fn type_name(&self, kind: Type) -> &'static str {
        if kind == Type::Truth { "bool" } else { "int" }
    }

    fn local(&self, name: &str) -> String {
        snake_case(None, name)
    }

    fn sign(&self, operator: Operator, kind: Type) -> &'static str {
        match operator.sign(kind) {
            "&&" => "and",
            "||" => "or",
            sign => sign,
        }
    }

    fn convert(&self, value: &Expression, to: Type, depth: usize) -> String {
        let operand = self.operand(value, None, depth);
        if (value.kind, to) == (Type::Set, Type::Word) {
            format!("({operand} & {WORD_MASK})")
        } else {
            operand
        }
    }

    fn binary(
        &self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
        depth: usize,
    ) -> String {
        match (&left.node, operator) {
            // The other operand is a word, which cuts the set down as well.
            (Node::Convert(set), Operator::And) => self.infix(set, operator, right, depth),
            (_, Operator::Multiply) if left.kind == Type::Word => {
                format!("({}) & {WORD_MASK}", self.infix(left, operator, right, depth))
            }
            _ => self.infix(left, operator, right, depth),
        }
    }

    fn call(&self, function: &Function, arguments: &[String]) -> String {
        match (function, &arguments[0]) {
            (Function::Lowest, set) => format!("({set} & -{set}).bit_length() - 1"),
            (Function::Highest, set) => format!("{set}.bit_length() - 1"),
            _ => format!("{}({})", self.function(function.name()), arguments.join(", ")),
        }
    }

    fn declare(&self, name: &str, value: &Expression, _is_assigned: bool) -> String {
        format!("{name} = {}", self.expression(value, 1))
    }

    fn branch(&self, condition: &str, body: &str) -> String {
        format!("if {condition}:\n{}", indented(body).trim_end())
    }
}
