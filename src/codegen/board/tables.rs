//! The tables that any board game may need.

use super::{Board, Step};
use crate::codegen::{Error, Number, Table};

/// Each is what a symmetry is called, and whether it swaps the axes, then mirrors the columns, and the rows.
const SYMMETRIES: [(&str, [bool; 3]); 8] = [
    ("the identity", [false, false, false]),
    ("left and right swapped", [false, true, false]),
    ("top and bottom swapped", [false, false, true]),
    ("a half turn", [false, true, true]),
    ("mirrored in the rising diagonal", [true, false, false]),
    ("a quarter turn anticlockwise", [true, true, false]),
    ("a quarter turn clockwise", [true, false, true]),
    ("mirrored in the falling diagonal", [true, true, true]),
];

/// The standard tables of a board. Each method fails only if its table would be over [`Table::MAX_NUMBERS`].
impl Board {
    /// The table `rays`: from each square to the edge, in eight directions clockwise from north.
    pub fn rays(&self) -> Result<Table, Error> {
        let ray = |[square, way]: [usize; 2]| self.ray(square, Step::COMPASS[way]);
        let about = format!(
            "The squares from a square to the edge, without the square itself.\n\n\
             Indexed by {}, then by direction, clockwise from north.",
            self.numbering()
        );
        Ok(self
            .sets("rays", [self.span(), Step::COMPASS.len()], ray)?
            .with_about(&about)
            .with_headings(|[square]| format!("from {}", self.name(square)))
            .with_labels(|[square, way]| {
                format!("{}: {}", Step::COMPASS[way].name(), self.names(&ray([square, way])))
            }))
    }

    /// The table `between`: the squares strictly between two on one row, column or diagonal.
    pub fn between(&self) -> Result<Table, Error> {
        let what = "The squares strictly between two squares, or none unless they share a row, column or diagonal.";
        self.sets_by_pair("between", what, &|from, to, step| {
            self.ray(from, step).into_iter().take_while(|&square| square != to).collect()
        })
    }

    /// The table `line`: the whole row, column or diagonal through two different squares.
    pub fn line(&self) -> Result<Table, Error> {
        let what = "The whole row, column or diagonal through two different squares, or none if there is none.";
        self.sets_by_pair("line", what, &|from, _, step| self.through(from, step))
    }

    /// The table `distances`: the steps that a chess king takes from one square to another.
    pub fn distances(&self) -> Result<Table, Error> {
        let what = "The steps of a chess king from one square to another.";
        self.numbers_by_pair("distances", what, usize::max)
    }

    /// The table `manhattan-distances`: the columns plus the rows from one square to another.
    pub fn manhattan_distances(&self) -> Result<Table, Error> {
        let what = "The columns plus the rows from one square to another.";
        self.numbers_by_pair("manhattan-distances", what, |columns, rows| columns + rows)
    }

    /// The table `symmetries`: where each square goes under each of the board's four symmetries, or
    /// eight if it is square. The first is the identity.
    pub fn symmetries(&self) -> Result<Table, Error> {
        let image = |[symmetry, square]: [usize; 2]| {
            let Some((column, row)) = self.coordinates(square) else { return square };
            let [swaps, mirrors_columns, mirrors_rows] = SYMMETRIES[symmetry].1;
            let (column, row) = if swaps { (row, column) } else { (column, row) };
            let column = if mirrors_columns { self.width - 1 - column } else { column };
            self.number(column, if mirrors_rows { self.height - 1 - row } else { row })
        };
        let shape = [if self.width == self.height { 8 } else { 4 }, self.span()];
        let about = format!(
            "The square that each square goes to, indexed by symmetry, then by {}.",
            self.numbering()
        );
        Ok(Table::from_fn("symmetries", Number::holding(self.span() as u128 - 1), shape, image)?
            .with_about(&about)
            .with_headings(|[symmetry]| format!("{symmetry}: {}", SYMMETRIES[symmetry].0))
            .with_line_labels(self.stride, |[_, first]| format!("from {}", self.name(first))))
    }

    /// The table `zobrist-keys`: a hash key for each of this many kinds of piece on each square.
    /// The same seed gives the same keys in every version.
    pub fn zobrist_keys(&self, kinds: usize, seed: u64) -> Result<Table, Error> {
        let about = format!(
            "Hash keys from the seed {seed}, indexed by kind of piece, then by {}.",
            self.numbering()
        );
        Ok(Table::random_keys("zobrist-keys", &[kinds, self.span()], seed)?
            .with_about(&about)
            .with_headings(|[kind]| format!("kind {kind}"))
            .with_labels(|[_, square]| self.name(square)))
    }

    /// The king's step that leads from one square to another, if one does.
    fn toward(&self, from: usize, to: usize) -> Option<Step> {
        let Step { right, up } = self.apart(from, to)?;
        let is_in_line = from != to && (right == 0 || up == 0 || right.abs() == up.abs());
        is_in_line.then_some(Step::new(right.signum(), up.signum()))
    }

    fn sets_by_pair(
        &self,
        name: &str,
        what: &str,
        squares: &dyn Fn(usize, usize, Step) -> Vec<usize>,
    ) -> Result<Table, Error> {
        let span = self.span();
        let set = |[from, to]: [usize; 2]| {
            self.toward(from, to).map_or(Vec::new(), |step| squares(from, to, step))
        };
        let label = |[from, to]: [usize; 2]| {
            format!("to {}: {}", self.name(to), self.names(&set([from, to])))
        };
        Ok(self.by_pair(self.sets(name, [span; 2], set)?, what).with_labels(label))
    }

    fn numbers_by_pair(
        &self,
        name: &str,
        what: &str,
        measure: fn(usize, usize) -> usize,
    ) -> Result<Table, Error> {
        let distance = |[from, to]: [usize; 2]| {
            self.apart(from, to)
                .map_or(0, |step| measure(step.right.unsigned_abs(), step.up.unsigned_abs()))
        };
        let table = Table::from_fn(name, Number::U8, [self.span(); 2], distance)?;
        let label = |[_, first]: [usize; 2]| format!("to {} and on", self.name(first));
        Ok(self.by_pair(table, what).with_line_labels(self.stride, label))
    }

    pub(crate) fn by_pair(&self, table: Table, what: &str) -> Table {
        table
            .with_about(&format!(
                "{what}\n\nIndexed by one and then the other, each as {}.",
                self.numbering()
            ))
            .with_headings(|[from]| format!("from {}", self.name(from)))
    }
}
