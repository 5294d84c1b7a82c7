//! A table as the generator holds it: numbers in a shape, with the notes that make them readable.

use super::comments::Comments;
use super::layout::{self, Style};
use super::names::check_identifier;
use super::notes::Notes;
use super::number::Value;
use super::printer::print;
use super::{Error, Integer, Number};

const MAX_DIMENSIONS: usize = 8;

/// A nested array of integers, with its name and a description of how it is indexed.
///
/// ```
/// use rookfive::codegen::{Module, Number, Table};
///
/// let table = Table::from_fn("products", Number::I8, [2, 3], |[a, b]| -((a * b) as i32))?
///     .with_about("Negated products.")
///     .with_labels(|[a]| format!("times {a}"));
/// assert!(Module::from(table).to_string().contains("[0, -1, -2], // times 1"));
///
/// let error = Table::from_values("bytes", Number::U8, &[2], [1, 256]).unwrap_err();
/// assert_eq!(error.to_string(), "value 256 at index [1] does not fit u8");
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) name: String,
    /// The name that it was made with, by which other tables' descriptions know it.
    pub(super) first_name: String,
    pub(super) about: String,
    /// Tables that the description may name, and that a module may lack.
    pub(super) relatives: Vec<&'static str>,
    pub(super) number: Number,
    pub(super) shape: Vec<usize>,
    pub(super) values: Vec<u128>,
    /// Whether each innermost array is one wide number, lowest word first.
    pub(super) in_words: bool,
    pub(super) in_hex: bool,
    pub(crate) in_bytes: bool,
    pub(super) constant: bool,
    /// The most numbers on a line of source.
    pub(super) per_line: usize,
    pub(super) notes: Notes,
}

impl Table {
    /// The most numbers in a table, and in the tables of one set of pieces.
    pub const MAX_NUMBERS: usize = 1 << 22;

    /// A table with the value of a closure at each index.
    ///
    /// # Errors
    /// If the name is no identifier, the shape is empty or too large, or a value does not fit.
    pub fn from_fn<const N: usize, T: Integer>(
        name: &str,
        number: Number,
        shape: [usize; N],
        mut value: impl FnMut([usize; N]) -> T,
    ) -> Result<Self, Error> {
        let values = (0..count(&shape)?).map(|item| value(padded(&index_of(&shape, item))));
        Self::from_values(name, number, &shape, values)
    }

    /// A table of these values, with the innermost index varying fastest.
    ///
    /// # Errors
    /// As for [`from_fn`](Self::from_fn), and if the values do not fill the shape exactly.
    pub fn from_values(
        name: &str,
        number: Number,
        shape: &[usize],
        values: impl IntoIterator<Item = impl Integer>,
    ) -> Result<Self, Error> {
        Self::checked(name, number, shape, &mut values.into_iter().map(Integer::value))
    }

    /// Distinct 64-bit keys for hashing. The same seed gives the same keys in every version.
    ///
    /// # Errors
    /// If the name is no identifier, or the shape is empty or too large.
    pub fn random_keys(name: &str, shape: &[usize], seed: u64) -> Result<Self, Error> {
        let keys = split_mix(seed).filter(|&key| key != 0);
        Self::from_values(name, Number::U64, shape, keys.take(count(shape)?))
    }

    fn checked(
        name: &str,
        number: Number,
        shape: &[usize],
        given: &mut dyn Iterator<Item = Value>,
    ) -> Result<Self, Error> {
        let expected = count(shape)?;
        let mut values = Vec::with_capacity(expected);
        while values.len() < expected {
            let Some(value) = given.next() else {
                let given = values.len();
                let fault =
                    format_args!("stop after {given} of the {expected} that the shape holds");
                return Err(Error::parameter("values", fault));
            };
            if !number.holds(value) {
                let index = index_of(shape, values.len());
                let fault = format_args!("{value} at index {index:?} does not fit {number}");
                return Err(Error::parameter("value", fault));
            }
            values.push(value.bits);
        }
        if given.next().is_some() {
            let fault = format_args!("run past the {expected} that the shape holds");
            return Err(Error::parameter("values", fault));
        }
        Self::bare(name, number, shape, values).with_name(name)
    }

    /// A table with no notes. Unsigned numbers of 64 bits and more are written in hex.
    fn bare(name: &str, number: Number, shape: &[usize], values: Vec<u128>) -> Self {
        let wide = number.bytes() >= 8;
        let per_line = match shape {
            _ if wide => 32 / number.bytes(),
            [.., row @ 17..=20] => *row,
            _ => 16,
        };
        Self {
            name: name.into(),
            first_name: name.into(),
            about: String::new(),
            relatives: Vec::new(),
            number,
            shape: shape.to_vec(),
            values,
            in_words: false,
            in_hex: wide,
            in_bytes: false,
            constant: false,
            per_line,
            notes: Notes::default(),
        }
    }

    /// Gives the table another name. Each language writes it in its own letter case.
    ///
    /// Descriptions in the same [`Module`](super::Module) that name it in backticks follow.
    ///
    /// # Errors
    /// If the name is no identifier.
    pub fn with_name(self, name: &str) -> Result<Self, Error> {
        check_identifier("name", name)?;
        let about = renamed(&self.about, &|old| (old == self.name).then(|| name.into()));
        Ok(Self { name: name.into(), about, ..self })
    }

    /// Sets the description, which should say how the table is indexed.
    #[must_use]
    pub fn with_about(self, about: &str) -> Self {
        Self { about: about.into(), ..self }
    }

    /// Writes unsigned numbers in hex, as those of 64 bits and more always are.
    #[must_use]
    pub fn in_hex(self) -> Self {
        Self { in_hex: true, ..self }
    }

    /// Has a build script store the numbers as bytes, which compile far faster than literals.
    ///
    /// The Rust item that [`Module::write`](super::Module::write) makes is then a reference to the
    /// array, aligned to 64 bytes, and holds one `unsafe` block. All other source is as before.
    #[must_use]
    pub fn in_bytes(self) -> Self {
        Self { in_bytes: true, ..self }
    }

    /// Writes this table as a `const` item in Rust, where the default is a `static`.
    #[must_use]
    pub fn into_constant(self) -> Self {
        Self { constant: true, ..self }
    }

    /// Says which tables the description may name, so that a prefix reaches those names too.
    pub(crate) fn with_relatives(self, relatives: Vec<&'static str>) -> Self {
        Self { relatives, ..self }
    }

    /// The table's name, such as `rook-masks`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the table holds and how it is indexed.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// The type of the table's numbers.
    pub fn number(&self) -> Number {
        self.number
    }

    /// The length of each array, outermost first. The words of a wide set of squares come last.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The numbers, with the innermost index varying fastest. Signed ones are in two's complement.
    pub fn values(&self) -> &[u128] {
        &self.values
    }

    /// The entry at an outermost index, as a table with one dimension fewer.
    pub fn entry(&self, index: usize) -> Option<Self> {
        let (_, inner) = self.shape.split_first()?;
        let values = self.values.chunks(self.size(1)).nth(index)?;
        let entry = Self::bare(&self.name, self.number, inner, values.to_vec());
        let in_words = self.in_words && !inner.is_empty();
        Some(Self { in_hex: self.in_hex, in_words, ..entry.with_about(&self.about) })
    }

    /// The numbers alone, as a Rust expression.
    pub fn literal(&self) -> String {
        print(layout::array(self, Style::plain(Comments::RUST)))
    }

    /// How many numbers an item holds that takes this many indices to reach.
    pub(super) fn size(&self, depth: usize) -> usize {
        self.shape[depth..].iter().product()
    }

    /// The indices that reach one number, or one set of squares.
    pub(super) fn depth(&self) -> usize {
        self.shape.len() - usize::from(self.in_words)
    }

    /// Takes each innermost array as the words of one number.
    pub(super) fn into_words(self) -> Self {
        let per_line = self.per_line.max(self.size(self.shape.len() - 1));
        Self { in_words: true, per_line, ..self }
    }
}

/// The numbers in a table of this shape.
pub(super) fn count(shape: &[usize]) -> Result<usize, Error> {
    if !(1..=MAX_DIMENSIONS).contains(&shape.len()) || shape.contains(&0) {
        let fault = format_args!("{shape:?} must have 1 to 8 lengths, each at least 1");
        return Err(Error::parameter("shape", fault));
    }
    let count = shape.iter().fold(1, |count: u128, &length| count.saturating_mul(length as u128));
    if count > Table::MAX_NUMBERS as u128 {
        return Err(Error::TooLarge(count));
    }
    Ok(count as usize)
}

/// The indices of the item with this number among all those of the shape.
pub(super) fn index_of(shape: &[usize], mut item: usize) -> Vec<usize> {
    let mut index = vec![0; shape.len()];
    for depth in (0..shape.len()).rev() {
        index[depth] = item % shape[depth];
        item /= shape[depth];
    }
    index
}

/// Goes on to the indices of the next item.
pub(super) fn advance(index: &mut [usize], shape: &[usize]) {
    for depth in (0..shape.len()).rev() {
        index[depth] = (index[depth] + 1) % shape[depth];
        if index[depth] > 0 {
            return;
        }
    }
}

/// Indices as a closure takes them, with zeros after them.
pub(super) fn padded<const N: usize>(index: &[usize]) -> [usize; N] {
    let mut padded = [0; N];
    padded[..index.len()].copy_from_slice(index);
    padded
}

/// The SplitMix64 sequence, in which no number comes twice.
pub(super) fn split_mix(seed: u64) -> impl Iterator<Item = u64> {
    (1..).map(move |step: u64| {
        let state = seed.wrapping_add(step.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    })
}

/// A description in which the names in backticks, bare or with indices, are replaced.
pub(super) fn renamed(about: &str, new_name: &dyn Fn(&str) -> Option<String>) -> String {
    let mut spans: Vec<String> = about.split('`').map(String::from).collect();
    for code in spans.iter_mut().skip(1).step_by(2) {
        let end = code.find('[').unwrap_or(code.len());
        if let Some(name) = new_name(&code[..end]) {
            code.replace_range(..end, &name);
        }
    }
    spans.join("`")
}
