//! A gomoku threat solver and a playing engine, for every rule and board size.
//!
//! ```
//! use rookfive::engine::{Engine, Limits, Solver, Verdict};
//! use rookfive::gomoku::{Game, Rule, Size};
//!
//! // 8  . X X X .
//! //    g h i j k
//! let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
//! for point in "h8 a1 i8 a3 j8 a5".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! let limits = Limits::new().with_nodes(10_000);
//! assert!(matches!(Solver::new().by_fours(&game, &limits).verdict, Verdict::Win(_)));
//! assert_eq!(Engine::new().search(&game, &limits).unwrap().win_in, Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "protocol")]
pub(crate) mod balance;
mod clock;
mod evaluation;
mod level;
mod limits;
mod line;
mod network;
pub(crate) mod opening;
mod position;
#[cfg(feature = "records")]
mod puzzles;
mod random;
mod review;
mod search;
#[cfg(feature = "records")]
mod self_play;
mod solver;
mod tactics;

pub use clock::Clock;
pub use level::{Level, move_by_scores};
pub use limits::Limits;
pub use opening::balanced_opening;
#[cfg(feature = "records")]
pub use puzzles::{Puzzle, PuzzleFinder};
#[cfg(feature = "records")]
pub use review::Annotations;
pub use review::{BestTry, Mark, Review, ReviewedMove};
pub use search::{Analysis, Engine, Ranking};
#[cfg(feature = "records")]
pub use self_play::SelfPlay;
pub use solver::{Answers, Findings, Kind, Listing, Question, Shortest, Solution, Solver, Verdict};
