//! The values that a lookup works out.

use crate::codegen::{Number, Table};
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// A small number that is never negative, such as a square or a slot.
    Index,
    /// A small number with a sign, such as the columns of a step.
    Signed,
    /// 64 bits, or after lowering one of the language's own words.
    Word,
    /// A set of squares.
    Set,
    Truth,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    pub kind: Type,
    pub node: Node,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Number(isize),
    /// A constant word or set, the lowest word first.
    Bits(Vec<u64>),
    /// A parameter or a local.
    Name(String),
    Entry(Source, Vec<Expression>),
    /// The entry at a row and a slot, in a flat table whose rows overlap.
    InRow(Box<Rows>, Box<[Expression; 2]>),
    /// One word of the array of this name.
    Element(String, Box<Expression>),
    Not(Box<Expression>),
    /// The value in this expression's type. A narrower type keeps the low bits.
    Convert(Box<Expression>),
    Binary(Box<Expression>, Operator, Box<Expression>),
    Call(Function, Vec<Expression>),
}

/// What a lookup needs to know of a table that it reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub shape: Vec<usize>,
    pub number: Number,
}

/// Rows of one length within a flat table. Rust holds a reference to each, which spares a lookup an
/// addition and a bounds check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    pub table: Source,
    pub starts: Source,
    pub length: usize,
}

/// On words, a difference or a product wraps. A shift's distance is an index below the value's bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    And,
    Or,
    Xor,
    Add,
    Subtract,
    Multiply,
    ShiftUp,
    ShiftDown,
    Equal,
    Unequal,
    Less,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Function {
    /// `(set)`: the lowest square of a set that is not empty.
    Lowest,
    /// `(set)`: the highest square of a set that is not empty.
    Highest,
    /// `(word, shift)`: the word shifted down by 32 or more, as an index.
    Top,
    /// `(word, mask)`: the bits under the mask, packed together as an index. This is x86-64's PEXT.
    Extract,
    /// `(set, first)`: the set's bits from a signed place up, with zeros where it has none.
    BitsFrom,
    /// `(low, high, low, high)`: bits 32 to 63 of the product of two numbers that are given in halves.
    ProductHigh,
    /// A function that the lowering has written.
    Named(String),
}

impl Function {
    pub fn name(&self) -> &str {
        match self {
            Self::Lowest => "lowest",
            Self::Highest => "highest",
            Self::Top => "top",
            Self::Extract => "extract",
            Self::BitsFrom => "bits-from",
            Self::ProductHigh => "product-high",
            Self::Named(name) => name,
        }
    }

    /// The doc comment of a function that a language must define by hand.
    pub fn about(&self) -> &'static str {
        match self {
            Self::Lowest => "The place of the lowest bit of a word that is not zero.",
            Self::Highest => "The place of the highest bit of a word that is not zero.",
            Self::ProductHigh => "Bits 32 to 63 of the product of two 64-bit numbers.",
            _ => "The bits under a mask, packed together, as x86-64's PEXT instruction gives them.",
        }
    }
}

impl Rows {
    /// The entry at a row and a slot, read from the flat table.
    pub fn entry(&self, row: Expression, slot: Expression) -> Expression {
        self.table.entry(Type::Set, [self.starts.index([row]) + slot])
    }
}

impl Source {
    pub fn new(name: &str, shape: &[usize], number: Number) -> Self {
        Self { name: name.into(), shape: shape.into(), number }
    }

    pub fn of(table: &Table) -> Self {
        Self::new(&table.name, &table.shape, table.number)
    }

    /// An entry that is a word or a set.
    pub fn entry<const N: usize>(&self, kind: Type, indices: [Expression; N]) -> Expression {
        Expression::new(kind, Node::Entry(self.clone(), indices.into()))
    }

    /// An entry that is a small number.
    pub fn index<const N: usize>(&self, indices: [Expression; N]) -> Expression {
        self.entry(Type::Word, indices).to(Type::Index)
    }
}

impl Expression {
    pub fn new(kind: Type, node: Node) -> Self {
        Self { kind, node }
    }

    pub fn index(number: usize) -> Self {
        Self::new(Type::Index, Node::Number(number as isize))
    }

    pub fn signed(number: isize) -> Self {
        Self::new(Type::Signed, Node::Number(number))
    }

    pub fn word(bits: u64) -> Self {
        Self::new(Type::Word, Node::Bits(vec![bits]))
    }

    pub fn set(squares: impl IntoIterator<Item = usize>) -> Self {
        let mut words = vec![0];
        for square in squares {
            words.resize(words.len().max(square / 64 + 1), 0);
            words[square / 64] |= 1 << (square % 64);
        }
        Self::new(Type::Set, Node::Bits(words))
    }

    pub fn name(kind: Type, name: &str) -> Self {
        Self::new(kind, Node::Name(name.into()))
    }

    pub fn call<const N: usize>(kind: Type, function: Function, arguments: [Self; N]) -> Self {
        Self::new(kind, Node::Call(function, arguments.into()))
    }

    /// A word's bits from `shift` up, as an index. The shift is 32 or more.
    pub fn top(self, shift: Self) -> Self {
        Self::call(Type::Index, Function::Top, [self, shift])
    }

    pub fn to(self, kind: Type) -> Self {
        match self.node {
            _ if self.kind == kind => self,
            Node::Convert(inner) if matches!(inner.node, Node::Entry(..)) => {
                Self::new(kind, Node::Convert(inner))
            }
            Node::Number(_) => Self { kind, ..self },
            _ if self.is_zero() => Self { kind, ..self },
            _ => Self::new(kind, Node::Convert(Box::new(self))),
        }
    }

    pub fn is_zero(&self) -> bool {
        match &self.node {
            Node::Number(number) => *number == 0,
            Node::Bits(words) => words.iter().all(|&word| word == 0),
            _ => false,
        }
    }

    /// Applies an operator, and leaves out what is known to change nothing.
    pub fn with(self, operator: Operator, right: Self) -> Self {
        use Operator::*;
        let kind = if matches!(operator, Equal | Unequal | Less) { Type::Truth } else { self.kind };
        match (&self.node, operator, &right.node) {
            (Node::Number(a), Add, Node::Number(b)) => Self::new(kind, Node::Number(a + b)),
            (Node::Number(a), Multiply, Node::Number(b)) => Self::new(kind, Node::Number(a * b)),
            (_, Multiply, Node::Number(1)) => self,
            (_, Or | Xor | Add | Subtract | ShiftUp | ShiftDown, _) if right.is_zero() => self,
            (_, And | ShiftUp | ShiftDown, _) if self.is_zero() => self,
            (_, Or | Xor | Add, _) if self.is_zero() => right,
            (_, And, _) if right.is_zero() => right,
            _ => Self::new(kind, Node::Binary(Box::new(self), operator, Box::new(right))),
        }
    }

    /// Visits this expression and all those within it.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Self)) {
        visitor(self);
        let parts: Vec<&Self> = match &self.node {
            Node::Number(_) | Node::Bits(_) | Node::Name(_) => Vec::new(),
            Node::Entry(_, parts) | Node::Call(_, parts) => parts.iter().collect(),
            Node::InRow(_, parts) => parts.iter().collect(),
            Node::Element(_, part) | Node::Not(part) | Node::Convert(part) => vec![part],
            Node::Binary(left, _, right) => vec![left, right],
        };
        parts.into_iter().for_each(|part| part.visit(visitor));
    }

    /// Whether it needs parentheses as this operator's left operand, or as a right operand for `None`.
    pub fn needs_parentheses(&self, after: Option<Operator>) -> bool {
        use Operator::{Add, And, Or, Xor};
        match self.node {
            Node::Binary(_, own @ (And | Or | Xor | Add), _) => after != Some(own),
            Node::Binary(..) => true,
            _ => false,
        }
    }
}

impl Operator {
    /// How the languages of C's family write it, on values of this type.
    pub fn sign(self, kind: Type) -> &'static str {
        match self {
            Self::And if kind == Type::Truth => "&&",
            Self::Or if kind == Type::Truth => "||",
            Self::And => "&",
            Self::Or => "|",
            Self::Xor => "^",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::ShiftUp => "<<",
            Self::ShiftDown => ">>",
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Less => "<",
        }
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $operator:ident),*) => {$(
        impl $name for Expression {
            type Output = Self;

            fn $method(self, right: Self) -> Self {
                self.with(Operator::$operator, right)
            }
        }
    )*};
}

operators!(BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor, Shl shl ShiftUp, Shr shr ShiftDown);
operators!(Add add Add, Sub sub Subtract, Mul mul Multiply);

impl Not for Expression {
    type Output = Self;

    fn not(self) -> Self {
        Self::new(self.kind, Node::Not(Box::new(self)))
    }
}
