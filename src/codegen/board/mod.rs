//! A rectangular board: how its squares are numbered, and how sets of them are stored.

mod tables;

use super::table::{count, index_of, padded};
use super::{Error, Number, Table};
use crate::geometry::windows;
use std::fmt;

/// A board of up to 26 by 26 squares, from which tables and lookups are made.
///
/// Squares are named as in chess: `a1` is column 0 of row 0, at the bottom left. A square's number
/// is `row * stride + column`, and is its bit in a set of squares. A set is a `u64` or a `u128`
/// where that is enough, and otherwise an array of `u64`, the lowest word first.
///
/// ```
/// use rookfive::codegen::{Board, Number};
///
/// let board = Board::new(9, 10)?;
/// let files = board.sets("files", [9], |[file]| (0..10).map(move |row| row * 9 + file))?;
/// assert_eq!(files.number(), Number::U128);
/// assert_eq!(board.square("e10"), Some(85));
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    width: usize,
    height: usize,
    stride: usize,
    by_columns: bool,
    in_words: bool,
}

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
}

/// Writes the type in Rust.
impl fmt::Display for SetType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::U64 => f.write_str("u64"),
            Self::U128 => f.write_str("u128"),
            Self::Words(words) => write!(f, "[u64; {words}]"),
        }
    }
}

/// A move across the board, in columns to the right and rows up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub right: isize,
    pub up: isize,
}

impl Step {
    pub const fn new(right: isize, up: isize) -> Self {
        Self { right, up }
    }

    pub fn reversed(self) -> Self {
        Self::new(-self.right, -self.up)
    }

    /// Such as `north-east`, or `up2-left1` for a longer one.
    pub fn name(self) -> String {
        let Self { right, up } = self;
        let is_short = right.abs() <= 1 && up.abs() <= 1;
        let word = |distance: isize, [compass, words]: [[&str; 2]; 2]| match distance {
            0 => None,
            _ if is_short => Some(compass[usize::from(distance < 0)].into()),
            _ => Some(format!("{}{}", words[usize::from(distance < 0)], distance.abs())),
        };
        let vertical = word(up, [["north", "south"], ["up", "down"]]);
        let sideways = word(right, [["east", "west"], ["right", "left"]]);
        vertical.into_iter().chain(sideways).collect::<Vec<String>>().join("-")
    }
}

impl Board {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 26;
    /// The largest stride.
    pub const MAX_STRIDE: usize = 64;

    /// A board whose squares are numbered along each row in turn: a1, b1, c1 and so on.
    ///
    /// # Errors
    /// If a side is outside 1 to 26.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        for (size, side) in [(width, "width"), (height, "height")] {
            if !(1..=Self::MAX_SIDE).contains(&size) {
                return Err(Error::Side(size, side));
            }
        }
        Ok(Self { width, height, stride: width, by_columns: false, in_words: false })
    }

    /// A board whose squares are numbered up each column in turn, as `column * stride + row`.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn by_columns(width: usize, height: usize) -> Result<Self, Error> {
        Ok(Self { stride: height, by_columns: true, ..Self::new(width, height)? })
    }

    /// Sets the distance between the numbers of two rows, or of two columns if the board is numbered
    /// by those. Numbers that fall between them are no squares, and have empty entries in tables.
    ///
    /// # Errors
    /// If the rows or columns would overlap, or the stride is over 64.
    pub fn with_stride(self, stride: usize) -> Result<Self, Error> {
        let min = if self.by_columns { self.height } else { self.width };
        match (min..=Self::MAX_STRIDE).contains(&stride) {
            true => Ok(Self { stride, ..self }),
            false if self.by_columns => Err(Error::ColumnStride(stride, min)),
            false => Err(Error::Stride { stride, min, max: Self::MAX_STRIDE }),
        }
    }

    /// Makes each set an array of `u64`, however small the board.
    #[must_use]
    pub fn in_words(self) -> Self {
        Self { in_words: true, ..self }
    }

    /// One more than the highest square's number: the length of a table with an entry for each.
    pub fn span(&self) -> usize {
        self.number(self.width - 1, self.height - 1) + 1
    }

    /// The number of the square with this name, such as `e4`.
    pub fn square(&self, name: &str) -> Option<usize> {
        self.squares().find(|&square| self.name(square).eq_ignore_ascii_case(name))
    }

    /// The number of the square in this column and row, each counted from 0.
    pub fn square_at(&self, column: usize, row: usize) -> Option<usize> {
        (column < self.width && row < self.height).then(|| self.number(column, row))
    }

    /// The column and the row of a square.
    pub fn coordinates(&self, square: usize) -> Option<(usize, usize)> {
        let (outer, inner) = (square / self.stride, square % self.stride);
        let (column, row) = if self.by_columns { (outer, inner) } else { (inner, outer) };
        (column < self.width && row < self.height).then_some((column, row))
    }

    /// A square's name, for labels. A number that is no square is `off the board`.
    pub fn name(&self, square: usize) -> String {
        let name = |(column, row)| windows::name(column, row);
        self.coordinates(square).map_or_else(|| "off the board".into(), name)
    }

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
        self.sets_of(name, &shape, &mut |item| {
            squares(padded(&index_of(&shape, item))).into_iter().collect()
        })
    }

    fn sets_of(
        &self,
        name: &str,
        shape: &[usize],
        squares: &mut dyn FnMut(usize) -> Vec<usize>,
    ) -> Result<Table, Error> {
        let sets = self.set_type();
        let number = if sets == SetType::U128 { Number::U128 } else { Number::U64 };
        let in_words = matches!(sets, SetType::Words(_));
        let full_shape: Vec<usize> =
            shape.iter().copied().chain(in_words.then_some(sets.words())).collect();
        count(shape)?;
        let mut values = vec![0_u128; count(&full_shape)?];
        for (item, set) in values.chunks_mut(sets.numbers()).enumerate() {
            for square in squares(item) {
                if self.coordinates(square).is_none() {
                    return Err(Error::OffBoard { index: index_of(shape, item), square });
                }
                set[square / number.bits()] |= 1 << (square % number.bits());
            }
        }
        let table = Table::from_values(name, number, &full_shape, values)?;
        Ok(if in_words { table.into_words() } else { table })
    }

    pub(super) fn set_type(&self) -> SetType {
        match self.span() {
            ..=64 if !self.in_words => SetType::U64,
            ..=128 if !self.in_words => SetType::U128,
            span => SetType::Words(span.div_ceil(64)),
        }
    }

    fn number(&self, column: usize, row: usize) -> usize {
        if self.by_columns { column * self.stride + row } else { row * self.stride + column }
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = usize> {
        (0..self.span()).filter(|&square| self.coordinates(square).is_some())
    }

    /// What a step adds to a square's number.
    pub(super) fn offset(&self, step: Step) -> isize {
        let (outer, inner) =
            if self.by_columns { (step.right, step.up) } else { (step.up, step.right) };
        outer * self.stride as isize + inner
    }

    pub(super) fn after(&self, square: usize, step: Step) -> Option<usize> {
        let (column, row) = self.coordinates(square)?;
        self.square_at(column.checked_add_signed(step.right)?, row.checked_add_signed(step.up)?)
    }

    /// The squares that repeating a step reaches, nearest first.
    pub(super) fn ray(&self, square: usize, step: Step) -> Vec<usize> {
        std::iter::successors(self.after(square, step), |&last| self.after(last, step)).collect()
    }

    /// How a description says what a square's number is.
    pub(super) fn numbering(&self) -> String {
        let (outer, inner) = if self.by_columns { ("column", "row") } else { ("row", "column") };
        format!("`{outer} * {} + {inner}` on the {}x{} board", self.stride, self.width, self.height)
    }

    /// The squares by name, or `none`.
    pub(super) fn names(&self, squares: &[usize]) -> String {
        let names: Vec<String> = squares.iter().map(|&square| self.name(square)).collect();
        if names.is_empty() { "none".into() } else { names.join(" ") }
    }

    /// The board with an `x` on each square of a set, and perhaps a piece.
    pub(super) fn picture(
        &self,
        holds: &dyn Fn(usize) -> bool,
        piece: Option<(usize, char)>,
    ) -> String {
        let margin = self.height.to_string().len();
        let mut text = String::new();
        for row in (0..self.height).rev() {
            text += &format!("{:margin$}", row + 1);
            for square in (0..self.width).map(|column| self.number(column, row)) {
                let mark = if holds(square) { 'x' } else { '.' };
                text.extend([
                    ' ',
                    piece.filter(|piece| piece.0 == square).map_or(mark, |piece| piece.1),
                ]);
            }
            text.push('\n');
        }
        text += &" ".repeat(margin);
        text.extend(('a'..='z').take(self.width).flat_map(|letter| [' ', letter]));
        text
    }
}
