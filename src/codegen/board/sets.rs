//! Sets of squares, packed as bits.

use super::Board;
use crate::codegen::lookup::Source;
use crate::codegen::table::{count, index_of, padded};
use crate::codegen::{Error, Number, Table};

/// The type of a set of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetType {
    U64,
    U128,
    Words(usize),
}

impl SetType {
    pub fn words(self) -> usize {
        match self {
            Self::U64 => 1,
            Self::U128 => 2,
            Self::Words(words) => words,
        }
    }

    /// The numbers that one set takes in a table.
    pub fn numbers(self) -> usize {
        if self == Self::U128 { 1 } else { self.words() }
    }

    /// What a lookup needs to know of a table of such sets.
    pub fn source(self, name: &str, shape: &[usize]) -> Source {
        match self {
            Self::U64 => Source::new(name, shape, Number::U64),
            Self::U128 => Source::new(name, shape, Number::U128),
            Self::Words(words) => Source::new(name, &[shape, &[words]].concat(), Number::U64),
        }
    }
}

/// A row of sets of one board's squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sets {
    kind: SetType,
    /// Each set's words in turn, the lowest first.
    words: Vec<u64>,
}

impl Sets {
    /// An empty set for each index of a shape.
    pub fn new(board: &Board, shape: &[usize]) -> Result<Self, Error> {
        let (kind, sets) = (board.set_type(), count(shape)?);
        count(&[sets, kind.numbers()])?;
        Ok(Self { kind, words: vec![0; sets * kind.words()] })
    }

    pub fn kind(&self) -> SetType {
        self.kind
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.kind.words()
    }

    pub fn insert(&mut self, index: usize, square: usize) {
        self.words[index * self.kind.words() + square / 64] |= 1 << (square % 64);
    }

    pub fn extend(&mut self, index: usize, squares: &[usize]) {
        for &square in squares {
            self.insert(index, square);
        }
    }

    /// Sets every bit of one set, whether or not it is a square.
    pub fn fill(&mut self, index: usize) {
        self.words[index * self.kind.words()..][..self.kind.words()].fill(u64::MAX);
    }

    pub fn get(&self, index: usize) -> &[u64] {
        &self.words[index * self.kind.words()..][..self.kind.words()]
    }

    pub fn squares(&self, index: usize) -> Vec<usize> {
        squares_of(self.get(index))
    }

    /// The numbers that these sets take in a table.
    pub fn numbers(&self) -> usize {
        self.len() * self.kind.numbers()
    }

    /// The sets in their board's own type.
    pub fn table(&self, name: &str, shape: &[usize]) -> Result<Table, Error> {
        match self.kind {
            SetType::U64 => self.table_of(name, shape, Number::U64),
            SetType::U128 => self.table_of(name, shape, Number::U128),
            SetType::Words(words) => {
                let shape = [shape, &[words]].concat();
                Ok(Table::from_values(name, Number::U64, &shape, &self.words)?.into_words())
            }
        }
    }

    /// Each set of up to 128 squares as one number, without the bits that the type lacks.
    pub fn table_of(&self, name: &str, shape: &[usize], number: Number) -> Result<Table, Error> {
        let join = |set: &[u64]| set.iter().rfold(0, |high, &word| high << 64 | u128::from(word));
        let values = self.words.chunks(self.kind.words()).map(|set| join(set) & number.max());
        Table::from_values(name, number, shape, values)
    }
}

/// The bits of a set, in ascending order.
pub fn squares_of(set: &[u64]) -> Vec<usize> {
    let mut squares = Vec::new();
    for (index, &word) in set.iter().enumerate() {
        let mut rest = word;
        while rest != 0 {
            squares.push(64 * index + rest.trailing_zeros() as usize);
            rest &= rest - 1;
        }
    }
    squares
}

impl Board {
    /// A table with a set of squares at each index.
    ///
    /// # Errors
    /// If the name is no identifier, the shape is empty or too large, or a number is no square.
    pub fn sets<const N: usize, S: IntoIterator<Item = usize>>(
        &self,
        name: &str,
        shape: [usize; N],
        mut squares: impl FnMut([usize; N]) -> S,
    ) -> Result<Table, Error> {
        self.sets_of(name, &shape, &mut |index| squares(padded(index)).into_iter().collect())
    }

    fn sets_of(
        &self,
        name: &str,
        shape: &[usize],
        squares: &mut dyn FnMut(&[usize]) -> Vec<usize>,
    ) -> Result<Table, Error> {
        let mut sets = Sets::new(self, shape)?;
        for item in 0..count(shape)? {
            let index = index_of(shape, item);
            for square in squares(&index) {
                if self.coordinates(square).is_none() {
                    let fault =
                        format_args!("{square} in the set at index {index:?} is not on the board");
                    return Err(Error::parameter("square", fault));
                }
                sets.insert(item, square);
            }
        }
        sets.table(name, shape)
    }
}
