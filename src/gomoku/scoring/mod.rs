//! Five-square scoring: which empty points are worth a move, for each player.
//!
//! Each empty point gets a *flag*, the threat that a move there makes, and a *value*, its
//! positional worth. Along one line, with `o` for an opponent's stone or the border:
//!
//! ```text
//! line    o    x    x    x    -    -    -    -    -
//! flag                     1000 1000   10    0    0
//! ```
//!
//! | flag | a move here makes |
//! |---|---|
//! | 30000 | five |
//! | 5000 | a four that cannot be stopped |
//! | 1000 | a four |
//! | 100 | a three that one more stone turns into `-xxxx-` |
//! | `keep`, 10 | three stones in a window |
//! | `demoted`, 1 | the same, in a cramped place |
//!
//! A point's flag is the sum over its four lines, and its value the largest of the four.
//! Scoring knows no rule set, so six in a row counts as five.
//!
//! The four [`passes`] are the rules of the Pixoria FS05 engine. That engine does not publish their
//! inputs, so the definitions of [`passes::Inputs`], scoring each direction apart and merging the
//! four are this crate's own, chosen to agree with every example that FS05 gives.

mod bit_planes;
mod live;
mod lookup;
pub mod passes;
mod plain;
mod scores;

use super::{Board, Stone};
use crate::Simd;
use crate::geometry::line_score::{FIVE, FOUR, OPEN_FOUR, THREE};
use bit_planes::Request;
use core::{error::Error, fmt};
pub use live::LiveScores;
pub use scores::Scores;

static DEFAULT_LIGHT: [bit_planes::ByteTable; 2] = [bit_planes::light_table(Weights::DEFAULT); 2];

/// Scores a board for both players, with the default weights and the fastest method.
///
/// ```
/// use rookfive::gomoku::{self, Board, Size, Stone};
///
/// // 8  . . . . . X X X . . .
/// //    a b c d e f g h i j k
/// let mut board = Board::new(Size::STANDARD);
/// for point in ["f8", "g8", "h8"] {
///     board.place(point.parse()?, Stone::X)?;
/// }
/// let scores = gomoku::score(&board);
/// assert_eq!(scores.flags(Stone::X)["i8".parse()?], 5000);
/// assert_eq!(scores.flags(Stone::X)["j8".parse()?], 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn score(board: &Board) -> Scores {
    Request { board, light: &DEFAULT_LIGHT, simd: Simd::best() }.score()
}

/// One player's two adjustable flags, both for points that make three stones in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weights {
    keep: u8,
    demoted: u8,
}

impl Weights {
    /// The default weights: `keep` is 10 and `demoted` is 1.
    pub const DEFAULT: Self = Self { keep: 10, demoted: 1 };

    /// Weights with these values of `keep` and `demoted`, each from 0 to 99.
    ///
    /// # Errors
    /// If either is over 99.
    pub const fn new(keep: u8, demoted: u8) -> Result<Self, WeightsError> {
        if keep < 100 && demoted < 100 {
            Ok(Self { keep, demoted })
        } else {
            Err(WeightsError { keep, demoted })
        }
    }

    /// The flag of a point that shares a live window with two own stones.
    #[doc(alias = "keepx", alias = "keepo")]
    pub const fn keep(self) -> u8 {
        self.keep
    }

    /// The flag that replaces `keep` on a cramped point, if it is the smaller of the two.
    #[doc(alias = "tiffx", alias = "tiffo")]
    pub const fn demoted(self) -> u8 {
        self.demoted
    }

    /// The flag of each grade of the pattern tables.
    #[inline]
    const fn grades(self) -> [u16; 8] {
        let [cramped, roomy] = self.flags();
        [0, cramped as u16, roomy as u16, THREE, FOUR, OPEN_FOUR, FIVE, 0]
    }

    /// The flags of a cramped and of a roomy two.
    #[inline]
    const fn flags(self) -> [u8; 2] {
        [if self.keep < self.demoted { self.keep } else { self.demoted }, self.keep]
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// A `keep` or `demoted` over 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeightsError {
    keep: u8,
    demoted: u8,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "keep ({}) and demoted ({}) must each be from 0 to 99", self.keep, self.demoted)
    }
}

impl Error for WeightsError {}

/// How scores are computed. Every method gives the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Loops over each point's lines, with no tables. This is the baseline.
    Plain,
    /// One point at a time, by lookups in the window and pattern tables.
    Tables,
    /// The whole board at once, as bit planes.
    Vector(Simd),
}

/// Scores boards with chosen weights and a chosen method.
///
/// ```
/// use rookfive::gomoku::scoring::{Scorer, Scores, Weights};
/// use rookfive::gomoku::{Board, Size, Stone};
///
/// let scorer = Scorer::new().with_weights(Stone::O, Weights::new(20, 0)?);
/// let mut scores = Scores::new();
/// scorer.score_into(&Board::new(Size::STANDARD), &mut scores);
/// assert_eq!(scores.values(Stone::X)[Size::STANDARD.center()], 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scorer {
    weights: [Weights; 2],
    light: [bit_planes::ByteTable; 2],
    method: Method,
}

impl Scorer {
    /// A scorer with the default weights, and the fastest method on this CPU.
    #[inline]
    pub fn new() -> Self {
        Self {
            weights: [Weights::DEFAULT; 2],
            light: DEFAULT_LIGHT,
            method: Method::Vector(Simd::best()),
        }
    }

    /// Sets one player's weights.
    #[must_use]
    #[inline]
    pub fn with_weights(mut self, stone: Stone, weights: Weights) -> Self {
        self.weights[stone as usize] = weights;
        self.light[stone as usize] = bit_planes::light_table(weights);
        self
    }

    /// Sets the method.
    #[must_use]
    #[inline]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Scores a board for both players.
    #[inline]
    pub fn score(&self, board: &Board) -> Scores {
        if let Method::Vector(simd) = self.method {
            return Request { board, light: &self.light, simd }.score();
        }
        let mut scores = Scores::new();
        self.score_into(board, &mut scores);
        scores
    }

    /// Makes [`LiveScores`] that start from a board, with this scorer's weights.
    #[inline]
    pub fn live(&self, board: &Board) -> LiveScores {
        let simd = if let Method::Vector(simd) = self.method { simd } else { Simd::PORTABLE };
        LiveScores::of(board, self.weights, simd)
    }

    /// Scores a board for both players, replacing all of `scores`.
    #[inline]
    pub fn score_into(&self, board: &Board, scores: &mut Scores) {
        scores.resize(board.size());
        match self.method {
            Method::Plain => plain::score(board, self.weights, scores),
            Method::Tables => lookup::score(board, self.weights, scores),
            Method::Vector(simd) => Request { board, light: &self.light, simd }.score_into(scores),
        }
    }
}

impl Default for Scorer {
    fn default() -> Self {
        Self::new()
    }
}
