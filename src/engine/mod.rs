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

mod field;
mod limits;
mod opening;
mod search;
mod solver;
mod tactics;

use crate::gomoku::{Game, Point, Threat};
pub use limits::Limits;
pub use opening::balanced_opening;
pub use search::{Analysis, Engine};
pub use solver::{Solution, Solver, Verdict};

/// The move that the five-square scores alone suggest, with no search: the easiest opponent.
///
/// It takes a five and blocks one, and plays a forbidden point only if no other is left.
/// `None` if the board is full.
pub fn move_by_scores(game: &Game) -> Option<Point> {
    let (scores, own, center) = (game.scores(), game.to_move(), game.size().center());
    let rank = |&point: &Point| {
        let fives = [own, !own].map(|stone| game.threat(point, stone) == Threat::Five);
        // Making a threat outranks stopping the same one.
        let flags =
            3 * u32::from(scores.flags(own)[point]) + 2 * u32::from(scores.flags(!own)[point]);
        let values = scores.values(own)[point] + scores.values(!own)[point];
        let distance =
            point.column().abs_diff(center.column()) + point.row().abs_diff(center.row());
        (game.is_legal(point), fives, flags, values, std::cmp::Reverse(distance))
    };
    game.size().points().filter(|&point| game.board().is_vacant(point)).max_by_key(rank)
}
