//! Lookup functions, written once as expressions that each language prints in its own way.

/// A function of a square, which returns a set of squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookup {
    /// Such as `rook-attacks`.
    pub name: String,
    pub about: String,
    /// The parameter after `square`, if any.
    pub second: Option<Parameter>,
    /// Named 64-bit values, each of which may use those before it.
    pub steps: Vec<Step>,
    pub result: Expression,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub name: &'static str,
    pub value: Expression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// A small number that indexes a table.
    Index(&'static str),
    /// A set of squares.
    Bits(&'static str),
}

impl Parameter {
    pub const SQUARE: Self = Self::Index("square");
    pub const OCCUPIED: Self = Self::Bits("occupied");

    pub fn name(self) -> &'static str {
        match self {
            Self::Index(name) | Self::Bits(name) => name,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    /// A small constant.
    Number(usize),
    Parameter(Parameter),
    /// The value of an earlier step.
    Step(&'static str),
    /// The entry of the table of this name.
    Entry(String, Vec<Self>),
    /// The result of the lookup of this name, on the same square and occupancy.
    Call(&'static str),
    Binary(Box<Self>, Operator, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    And,
    Or,
    Add,
    /// A product that wraps at 64 bits.
    Multiply,
    ShiftDown,
    /// The bits of the left under the mask on the right, packed together.
    Extract,
}

impl Expression {
    pub const SQUARE: Self = Self::Parameter(Parameter::SQUARE);
    pub const OCCUPIED: Self = Self::Parameter(Parameter::OCCUPIED);

    pub fn entry<const N: usize>(table: &str, indices: [Self; N]) -> Self {
        Self::Entry(table.into(), indices.into())
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Self::Binary(Box::new(self), operator, Box::new(right))
    }

    /// Whether the value has the type of an index already, rather than 64 bits.
    pub fn is_small(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Parameter(Parameter::Index(_)))
    }

    fn extracts(&self) -> bool {
        matches!(self, Self::Binary(left, operator, right)
            if *operator == Operator::Extract || left.extracts() || right.extracts())
    }
}

impl Lookup {
    pub fn parameters(&self) -> impl Iterator<Item = Parameter> {
        [Parameter::SQUARE].into_iter().chain(self.second)
    }

    /// Whether it needs the helper for [`Operator::Extract`].
    pub fn extracts(&self) -> bool {
        self.steps.iter().any(|step| step.value.extracts())
    }
}
