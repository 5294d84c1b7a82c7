//! Lookup functions, written once as expressions that each language prints in its own way.

use super::board::SetType;

/// This crate's own tables have no lookups, so its build script is spared compiling the code for them.
pub const HAS_LOOKUPS: bool = cfg!(feature = "codegen");

/// A function of a square, which returns a set of squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookup {
    /// Such as `rook-attacks`.
    pub name: String,
    pub about: String,
    /// The parameter after `square`, if any.
    pub second: Option<Parameter>,
    pub sets: SetType,
    /// A body whose steps are all indices, which every language can run.
    pub body: Body,
    /// A body for the languages in which a set is one integer. Its steps may be sets.
    pub whole_body: Body,
}

/// Named values, each of which may use those before it, and then the sets whose union is the result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub steps: Vec<Step>,
    pub terms: Vec<Expression>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub name: String,
    pub value: Expression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// A small number that indexes a table.
    Index(&'static str),
    /// The occupied squares.
    Occupied,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    /// A small constant.
    Number(usize),
    Parameter(Parameter),
    /// The value of an earlier step.
    Step(String),
    /// The entry of the table of this name.
    Entry(String, Vec<Self>),
    /// The 64 bits of a set from this bit up.
    Slice(Box<Self>, usize),
    /// A set of up to 128 squares from its low word and its high one, which may be narrower.
    Halves(Box<[Self; 2]>),
    /// A narrow number as 64 bits.
    Widened(Box<Self>),
    /// One word of the occupied squares, where they are an array.
    OccupiedWord(usize),
    Binary(Box<Self>, Operator, Box<Self>),
    Call(Helper, Vec<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    And,
    Or,
    Xor,
    Add,
    /// A difference that wraps.
    Subtract,
    /// A product that wraps at 64 bits. It is only ever shifted down, by 32 or more.
    Multiply,
    ShiftDown,
    ShiftUp,
}

/// A function on 64-bit words that each language writes in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Helper {
    /// `(bits, mask)`
    Extract,
    /// `(word, first, otherwise)`
    Lowest,
    /// `(word, first, otherwise)`
    Highest,
}

impl Helper {
    pub fn name(self) -> &'static str {
        match self {
            Self::Extract => "extract-bits",
            Self::Lowest => "lowest-square",
            Self::Highest => "highest-square",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Extract => "The bits of `bits` under `mask`, packed together: PEXT.",
            Self::Lowest => {
                "The lowest square in `word`, whose bit 0 is `first`, or else `otherwise`."
            }
            Self::Highest => {
                "The highest square in `word`, whose bit 0 is `first`, or else `otherwise`."
            }
        }
    }

    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Extract => &["bits", "mask"],
            Self::Lowest | Self::Highest => &["word", "first", "otherwise"],
        }
    }
}

impl Parameter {
    pub const SQUARE: Self = Self::Index("square");

    pub fn name(self) -> &'static str {
        match self {
            Self::Index(name) => name,
            Self::Occupied => "occupied",
        }
    }
}

impl Expression {
    pub const SQUARE: Self = Self::Parameter(Parameter::SQUARE);
    pub const OCCUPIED: Self = Self::Parameter(Parameter::Occupied);
    /// The counter of a loop over a set's words.
    pub const WORD: Self = Self::Parameter(Parameter::Index("word"));

    pub fn entry<const N: usize>(table: &str, indices: [Self; N]) -> Self {
        Self::Entry(table.into(), indices.into())
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Self::Binary(Box::new(self), operator, Box::new(right))
    }

    /// The 64 bits of a set from this bit up. Only the occupied squares may be cut within a word.
    pub fn slice(self, sets: SetType, first: usize) -> Self {
        if sets == SetType::U64 { self } else { Self::Slice(Box::new(self), first) }
    }

    /// Whether the value has the type of an index already, rather than 64 bits.
    pub fn is_small(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Parameter(Parameter::Index(_)))
    }

    /// One word of a set, where sets are arrays.
    pub fn word(&self, index: &Self) -> Self {
        match (self, index) {
            (Self::Parameter(Parameter::Occupied), Self::Number(word)) => Self::OccupiedWord(*word),
            (Self::Halves(halves), Self::Number(0)) => halves[0].clone(),
            (Self::Halves(halves), Self::Number(1)) => Self::Widened(Box::new(halves[1].clone())),
            (Self::Entry(table, indices), _) => {
                Self::Entry(table.clone(), [indices, std::slice::from_ref(index)].concat())
            }
            (Self::Binary(left, operator, right), _) => {
                left.word(index).with(*operator, right.word(index))
            }
            _ => unreachable!("{self:?} is no set"),
        }
    }

    /// The same value, with each slice taken from arrays of words.
    fn in_words(&self) -> Self {
        match self {
            Self::Slice(set, first) => {
                let low = set.word(&Self::Number(first / 64));
                if first % 64 == 0 {
                    return low;
                }
                let high = set.word(&Self::Number(first / 64 + 1));
                let low = low.with(Operator::ShiftDown, Self::Number(first % 64));
                low.with(Operator::Or, high.with(Operator::ShiftUp, Self::Number(64 - first % 64)))
            }
            Self::Binary(left, operator, right) => {
                left.in_words().with(*operator, right.in_words())
            }
            Self::Call(helper, arguments) => {
                Self::Call(*helper, arguments.iter().map(Self::in_words).collect())
            }
            _ => self.clone(),
        }
    }

    fn helpers(&self) -> Vec<Helper> {
        match self {
            Self::Call(helper, _) => vec![*helper],
            Self::Binary(left, _, right) => [left.helpers(), right.helpers()].concat(),
            _ => Vec::new(),
        }
    }
}

impl Body {
    /// Adds a step, and returns its value. A name that is taken gets the step's number after it.
    pub fn step(&mut self, name: &str, value: Expression) -> Expression {
        let is_taken = self.steps.iter().any(|step| step.name == name);
        let name = if is_taken { format!("{name}-step{}", self.steps.len()) } else { name.into() };
        self.steps.push(Step { name: name.clone(), value });
        Expression::Step(name)
    }

    /// The body with its steps for sets that are arrays.
    pub fn in_words(&self) -> Self {
        let step = |step: &Step| Step { name: step.name.clone(), value: step.value.in_words() };
        Self { steps: self.steps.iter().map(step).collect(), terms: self.terms.clone() }
    }

    /// The terms of one word of the result.
    pub fn word(&self, index: &Expression) -> Vec<Expression> {
        self.terms.iter().map(|term| term.word(index)).collect()
    }

    pub fn helpers(&self) -> impl Iterator<Item = Helper> {
        self.steps.iter().flat_map(|step| step.value.helpers())
    }
}

impl Lookup {
    pub fn parameters(&self) -> impl Iterator<Item = Parameter> {
        [Parameter::SQUARE].into_iter().chain(self.second)
    }

    /// The words in a set, for a language whose widest integer has 64 bits. None if one is enough.
    pub fn words(&self) -> Option<usize> {
        (self.sets != SetType::U64).then(|| self.sets.words())
    }

    /// The body for such a language.
    pub fn narrow_body(&self) -> Body {
        if self.words().is_some() { self.body.in_words() } else { self.body.clone() }
    }
}
