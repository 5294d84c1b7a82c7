//! Opponents of six strengths.

use super::random::Random;
use super::search::WIN;
use super::{Analysis, Engine, Limits};
use crate::gomoku::{Game, Point, Threat};
use std::cmp::Reverse;
use std::{fmt, time::Duration};

/// With a seed, level 1 raises each point's value by less than this many hundredths.
const NOISE: usize = 20;

/// A playing strength, from 1, which a beginner can beat, to 6, which thinks for two seconds.
///
/// ```
/// use rookfive::engine::{Engine, Level};
/// use rookfive::gomoku::{Game, Rule, Size};
///
/// let game = Game::new(Size::STANDARD, Rule::Renju);
/// let point = Level::new(2).unwrap().choose(&mut Engine::new(), &game);
/// assert_eq!(point, Some(game.size().center()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The strongest level.
    pub const MAX: Self = Self(6);

    /// The level of this number, if it is from 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        if 1 <= number && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// The limits of this level's search. Level 1 has none, since it plays [`move_by_scores`].
    pub fn limits(self) -> Option<Limits> {
        let limits = Limits::for_play();
        Some(match self.0 {
            1 => return None,
            // The network's first choice, with no look ahead.
            2 => limits.with_nodes(1),
            3 => limits.with_nodes(250),
            4 => limits.with_nodes(2_500),
            5 => limits.with_nodes(25_000),
            _ => limits.with_time(Duration::from_secs(2)),
        })
    }

    /// The move that this level plays, or `None` if the board is full.
    pub fn choose(self, engine: &mut Engine, game: &Game) -> Option<Point> {
        match self.limits() {
            Some(limits) => Some(engine.search(game, &limits)?.best),
            None => move_by_scores(game),
        }
    }

    /// The move that this level plays, where the seed decides among moves of about equal value.
    pub fn choose_by_seed(self, engine: &mut Engine, game: &Game, seed: u64) -> Option<Point> {
        let Some(limits) = self.limits() else {
            let mut random = Random::new(seed ^ game.zobrist(), b"variety ");
            return best_by_scores(game, || random.below(NOISE) as u32);
        };
        Some(engine.search(game, &limits.with_seed(seed))?.best)
    }

    /// The move that [`choose`](Self::choose) gives, with its evaluation. Level 1 does not search, and evaluates the
    /// position after its move.
    pub fn search(self, engine: &mut Engine, game: &Game) -> Option<Analysis> {
        if let Some(limits) = self.limits() {
            return engine.search(game, &limits);
        }
        let best = move_by_scores(game)?;
        let mut after = Game::from_board(game.board(), game.to_move(), game.rule());
        // A five that was on the board already is ignored, as it is by any search.
        let is_open = after.outcome().is_none();
        after.replay(best).ok()?;
        let decided = |win_in: Option<i32>| Analysis {
            best,
            eval: win_in.map_or(0, |plies| plies.signum() * WIN - plies),
            win_in,
            depth: 0,
            line: vec![best],
            nodes: 0,
            draw: win_in.is_none(),
        };
        if let Some(outcome) = after.outcome().filter(|_| is_open) {
            let plies = |winner| if winner == game.to_move() { 1 } else { -1 };
            return Some(decided(outcome.winner().map(plies)));
        }
        Some(match engine.search(&after, &Limits::for_play().with_nodes(0)) {
            Some(Analysis { win_in: Some(plies), .. }) => decided(Some(-plies - plies.signum())),
            Some(Analysis { eval, nodes, draw, .. }) => {
                Analysis { eval: -eval, nodes, draw, ..decided(None) }
            }
            None => decided(None),
        })
    }
}

/// Writes the number.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What speaks for a move, most important first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    allowed: bool,
    wins: bool,
    blocks: bool,
    flags: u32,
    values: u32,
    nearness: Reverse<usize>,
}

/// The move that the five-square scores alone suggest, with no search: the easiest opponent.
///
/// It takes a five and blocks one, and plays a forbidden point only if no other is left.
/// `None` if the board is full.
pub fn move_by_scores(game: &Game) -> Option<Point> {
    best_by_scores(game, || 0)
}

fn best_by_scores(game: &Game, mut noise: impl FnMut() -> u32) -> Option<Point> {
    let scores = game.scores();
    let own = game.to_move();
    let center = game.size().center();
    let merit = |&point: &Point| Merit {
        allowed: game.is_legal(point),
        wins: game.threat(point, own) == Threat::Five,
        blocks: game.threat(point, !own) == Threat::Five,
        // Making a threat outranks stopping the same one.
        flags: 3 * u32::from(scores.flags(own)[point]) + 2 * u32::from(scores.flags(!own)[point]),
        values: u32::from(scores.values(own)[point] + scores.values(!own)[point]) * (100 + noise()),
        nearness: Reverse(
            point.column().abs_diff(center.column()) + point.row().abs_diff(center.row()),
        ),
    };
    game.size().points().filter(|&point| game.board().is_vacant(point)).max_by_key(merit)
}
