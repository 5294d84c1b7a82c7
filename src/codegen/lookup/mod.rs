//! Lookup functions, written once for every language.
//!
//! A [`Lookup`] works on whole sets of squares. [`lower`] rewrites it for the words that a language
//! has, so that a printer only prints.

mod expression;
pub mod lower;
#[cfg(library)]
pub mod trace;

use super::Board;
pub use expression::{Expression, Function, Node, Operator, Rows, Source, Type};

/// A function on a board's squares and sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookup {
    /// Such as `rook-attacks`.
    pub name: String,
    pub about: String,
    pub board: Board,
    pub parameters: Vec<Parameter>,
    pub result: Type,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: Type,
    pub range: Range,
}

/// The values that a parameter may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    Any,
    Square,
    Below(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Let(String, Expression),
    /// Gives a local another value.
    Assign(String, Expression),
    If(Expression, Vec<Statement>),
    Return(Expression),
    /// A local array of words. Only a lowered lookup has one.
    Array(String, Vec<Expression>),
    /// Returns a set as its words. Only a lowered lookup does.
    ReturnWords(Vec<Expression>),
}

/// The statements of a lookup that is being written.
#[derive(Default)]
pub struct Body {
    pub statements: Vec<Statement>,
    names: Vec<String>,
}

impl Parameter {
    pub const SQUARE: Self = Self::square("square");
    pub const COLOUR: Self = Self::below("colour", 2);
    pub const OCCUPIED: Self = Self::any("occupied", Type::Set);

    pub const fn any(name: &'static str, kind: Type) -> Self {
        Self { name, kind, range: Range::Any }
    }

    pub const fn square(name: &'static str) -> Self {
        Self { name, kind: Type::Index, range: Range::Square }
    }

    pub const fn below(name: &'static str, limit: usize) -> Self {
        Self { name, kind: Type::Index, range: Range::Below(limit) }
    }

    pub fn value(self) -> Expression {
        Expression::name(self.kind, self.name)
    }
}

impl Body {
    /// A name that no local has yet. One that is taken gets a number after it.
    pub fn fresh(&mut self, name: &str) -> String {
        let taken = self.names.iter().filter(|known| *known == name).count();
        self.names.push(name.into());
        if taken == 0 { name.into() } else { format!("{name}-no{}", taken + 1) }
    }

    /// Names a value, and returns the name as an expression.
    pub fn local(&mut self, name: &str, value: Expression) -> Expression {
        let name = self.fresh(name);
        let local = Expression::name(value.kind, &name);
        self.statements.push(Statement::Let(name, value));
        local
    }

    /// Adds the statements that `write` adds, to be run only if the condition holds.
    pub fn when(&mut self, condition: Expression, write: impl FnOnce(&mut Self)) {
        let start = self.statements.len();
        write(self);
        let statements = self.statements.split_off(start);
        self.statements.push(Statement::If(condition, statements));
    }

    /// Returns a value from the lookup.
    pub fn give(&mut self, value: Expression) {
        self.statements.push(Statement::Return(value));
    }
}

impl Statement {
    /// Visits every expression in it.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Expression)) {
        match self {
            Self::Let(_, value) | Self::Assign(_, value) | Self::Return(value) => {
                value.visit(visitor);
            }
            Self::If(condition, body) => {
                condition.visit(visitor);
                body.iter().for_each(|statement| statement.visit(visitor));
            }
            Self::Array(_, words) | Self::ReturnWords(words) => {
                words.iter().for_each(|word| word.visit(visitor));
            }
        }
    }
}

/// Whether any of the statements gives this local another value.
pub fn assigns(statements: &[Statement], local: &str) -> bool {
    statements.iter().any(|statement| match statement {
        Statement::Assign(name, _) => name == local,
        Statement::If(_, body) => assigns(body, local),
        _ => false,
    })
}

/// Does without a local that is returned as soon as it is made.
pub fn return_directly(statements: &mut Vec<Statement>) {
    if let [.., Statement::Let(name, value), Statement::Return(result)] = &mut statements[..]
        && result.node == Node::Name(name.clone())
    {
        *result = value.clone();
        statements.remove(statements.len() - 2);
    }
    for statement in statements {
        if let Statement::If(_, body) = statement {
            return_directly(body);
        }
    }
}

impl Lookup {
    fn has(&self, test: &dyn Fn(&Node) -> bool) -> bool {
        let mut is_found = false;
        for statement in &self.body {
            statement.visit(&mut |expression| is_found |= test(&expression.node));
        }
        is_found
    }

    pub fn calls(&self, function: &Function) -> bool {
        self.has(&|node| matches!(node, Node::Call(called, _) if called == function))
    }

    pub fn reads(&self, name: &str) -> bool {
        self.has(&|node| matches!(node, Node::Name(read) | Node::Element(read, _) if read == name))
    }
}
