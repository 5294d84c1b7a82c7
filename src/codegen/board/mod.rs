//! A rectangular board: how its squares are numbered, and how sets of them are stored.

mod sets;
mod step;
mod tables;
mod windows;
mod zone;

use super::Error;
use super::error::check_range;
pub use sets::{SetType, Sets, squares_of};
pub use step::Step;
pub use windows::{Window, Windows};
pub use zone::Zone;

/// A board of up to 64 by 64 squares, from which tables and lookups are made.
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

impl Board {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 64;
    /// The largest stride, which keeps every square's number within 32 bits.
    pub const MAX_STRIDE: usize = 1 << 24;
    pub(crate) const CHESS: Self = Self::unchecked(8, 8);

    /// A board whose squares are numbered along each row in turn: a1, b1, c1 and so on.
    ///
    /// # Errors
    /// If a side is outside 1 to 64.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        Self::unchecked(width, height).checked()
    }

    /// A board whose squares are numbered up each column in turn, as `column * stride + row`.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn by_columns(width: usize, height: usize) -> Result<Self, Error> {
        Self { stride: height, by_columns: true, ..Self::unchecked(width, height) }.checked()
    }

    /// Sets the distance between the numbers of two rows, or of two columns if the board is numbered
    /// by those. Numbers that fall between them are no squares, and have empty entries in tables.
    ///
    /// # Errors
    /// If the rows or columns would overlap, or the stride is over [`MAX_STRIDE`](Self::MAX_STRIDE).
    pub fn with_stride(self, stride: usize) -> Result<Self, Error> {
        Self { stride, ..self }.checked()
    }

    const fn unchecked(width: usize, height: usize) -> Self {
        Self { width, height, stride: width, by_columns: false, in_words: false }
    }

    fn checked(self) -> Result<Self, Error> {
        check_range("width", self.width, 1..=Self::MAX_SIDE)?;
        check_range("height", self.height, 1..=Self::MAX_SIDE)?;
        check_range("stride", self.stride, self.line_length()..=Self::MAX_STRIDE)?;
        Ok(self)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Writes each set of squares as an array of `u64`, however small the board.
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

    /// A square's name, for labels. The columns after `z` are `aa`, `ab` and so on. A number that is no
    /// square is `off the board`.
    pub fn name(&self, square: usize) -> String {
        match self.coordinates(square) {
            Some((column, row)) => format!("{}{}", column_name(column), row + 1),
            None => "off the board".into(),
        }
    }

    /// A square's number and name, such as `9: b2`.
    pub(crate) fn label(&self, square: usize) -> String {
        format!("{square}: {}", self.name(square))
    }

    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// The squares whose numbers follow each other: those of a row, or else of a column.
    pub(crate) fn line_length(&self) -> usize {
        if self.by_columns { self.height } else { self.width }
    }

    pub(crate) fn set_type(&self) -> SetType {
        match self.span() {
            ..=64 if !self.in_words => SetType::U64,
            ..=128 if !self.in_words => SetType::U128,
            span => SetType::Words(span.div_ceil(64)),
        }
    }

    fn number(&self, column: usize, row: usize) -> usize {
        if self.by_columns { column * self.stride + row } else { row * self.stride + column }
    }

    /// The column and the row of each square, along each row in turn.
    pub(crate) fn points(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.width * self.height).map(|index| (index % self.width, index / self.width))
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = usize> {
        self.points().map(|(column, row)| self.number(column, row))
    }

    /// What a step adds to a square's number.
    pub(crate) fn offset(&self, step: Step) -> isize {
        let (outer, inner) =
            if self.by_columns { (step.right, step.up) } else { (step.up, step.right) };
        outer * self.stride as isize + inner
    }

    pub(crate) fn after(&self, square: usize, step: Step) -> Option<usize> {
        let (column, row) = self.coordinates(square)?;
        self.square_at(column.checked_add_signed(step.right)?, row.checked_add_signed(step.up)?)
    }

    /// The squares that repeating a step reaches, nearest first.
    pub(crate) fn ray(&self, square: usize, step: Step) -> Vec<usize> {
        std::iter::successors(self.after(square, step), |&last| self.after(last, step)).collect()
    }

    /// The whole line through a square, in the order of a step.
    pub(crate) fn through(&self, square: usize, step: Step) -> Vec<usize> {
        let mut line = self.ray(square, step.reversed());
        line.reverse();
        [line, vec![square], self.ray(square, step)].concat()
    }

    /// Refuses a board whose sets have more words than lookups are written for.
    pub(crate) fn check_for_lookups(&self, words: usize) -> Result<(), Error> {
        if self.set_type().words() <= words {
            return Ok(());
        }
        let (span, most) = (self.span(), 64 * words);
        let fault = format_args!("has squares numbered up to {span}, and lookups allow {most}");
        Err(Error::parameter("board", fault))
    }

    /// The columns and the rows from one square to another.
    pub(crate) fn apart(&self, from: usize, to: usize) -> Option<Step> {
        let (from, to) = (self.coordinates(from)?, self.coordinates(to)?);
        Some(Step::new(to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize))
    }

    /// How a description says what a square's number is.
    pub(crate) fn numbering(&self) -> String {
        let (outer, inner) = if self.by_columns { ("column", "row") } else { ("row", "column") };
        format!("`{outer} * {} + {inner}` on the {}x{} board", self.stride, self.width, self.height)
    }

    /// The squares by name, or `none`.
    pub(crate) fn names(&self, squares: &[usize]) -> String {
        let names: Vec<String> = squares.iter().map(|&square| self.name(square)).collect();
        if names.is_empty() { "none".into() } else { names.join(" ") }
    }

    /// The board with an `x` on each square of a set, and perhaps a piece.
    pub(crate) fn picture(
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
        text.extend(('a'..='z').cycle().take(self.width).flat_map(|letter| [' ', letter]));
        text
    }
}

fn column_name(column: usize) -> String {
    let letter = |number: usize| char::from(b'a' + number as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column % 26)]).collect()
}
