//! Moves that bring the evaluation near a wanted value, as opening rules ask for.

use super::limits::Budget;
use super::{Engine, Limits};
use crate::gomoku::{Game, Point};

/// The most nodes for one question.
const MOST_NODES: u64 = 4_000_000;
/// Each round keeps one candidate in this many, and so searches each that many times longer.
const THINNING: usize = 4;
const MEMORY: usize = 4 << 20;
/// The points that are tried for each of two moves, and for the third stone of an opening.
const NEAR_POINTS: usize = 32;

/// The settings of a search for moves that bring a game's evaluation near a target, as opening rules such as swap2
/// need.
pub struct Balance<'a> {
    pub game: &'a Game,
    /// The points that may not be played.
    pub barred: &'a [Point],
    /// The evaluation that is wanted, for the player who is to move now.
    pub target: i32,
    /// The limits for the search of all the candidates together.
    pub limits: &'a Limits,
}

impl Balance<'_> {
    /// The move that comes nearest to the target, or `None` if no move is allowed.
    pub fn one_move(&self) -> Option<Vec<Point>> {
        self.nearest(self.near_the_stones().into_iter().map(|point| vec![point]).collect())
    }

    /// The move and reply that come nearest to the target, or `None` if no pair is allowed.
    pub fn two_moves(&self) -> Option<Vec<Point>> {
        let mut points = self.near_the_stones();
        points.truncate(NEAR_POINTS);
        let pairs = points.iter().flat_map(|&a| points.iter().map(move |&b| vec![a, b]));
        self.nearest(pairs.collect())
    }

    fn near_the_stones(&self) -> Vec<Point> {
        let mut stones: Vec<Point> = self.game.board().stones().map(|(point, _)| point).collect();
        stones.extend(stones.is_empty().then_some(self.game.size().center()));
        self.free_points_near(&stones)
    }

    /// The first three stones of a swap2 game that come nearest to the target, or `None` if fewer than three points are
    /// free.
    pub fn three_stones(&self) -> Option<Vec<Point>> {
        // Black's first move is worth less near the border, which is where a balance can be found.
        let side = self.game.size().side();
        let corner = (side / 5).min(side - 5);
        let first = *self.free_points_near(&[Point::new(corner, corner)?]).first()?;
        let mut others = self.free_points_near(&[Point::new(corner + 1, corner + 2)?]);
        others.retain(|&point| point != first);
        let (&second, thirds) = others.split_first()?;
        self.nearest(
            thirds.iter().take(NEAR_POINTS).map(|&third| vec![first, second, third]).collect(),
        )
    }

    /// The points that are neither taken nor barred, the nearest first.
    fn free_points_near(&self, places: &[Point]) -> Vec<Point> {
        let is_free =
            |point: &Point| self.game.board().is_vacant(*point) && !self.barred.contains(point);
        let mut points: Vec<Point> = self.game.size().points().filter(is_free).collect();
        points.sort_by_cached_key(|point| {
            places.iter().map(|&place| point.squared_distance(place)).min()
        });
        points
    }

    /// Looks briefly at every candidate, and ever longer at those that come nearest to the target.
    fn nearest(&self, mut candidates: Vec<Vec<Point>>) -> Option<Vec<Point>> {
        candidates.retain(|moves| self.after(moves).is_some());
        let rounds = candidates.len().checked_ilog(THINNING)? + 1;
        let nodes_per_round = self.limits.expected_nodes().min(MOST_NODES) / u64::from(rounds);
        let mut budget = Budget::new(self.limits);
        let mut engine = Engine::with_memory(MEMORY);
        while candidates.len() > 1 && !budget.is_spent() {
            let nodes = nodes_per_round / candidates.len() as u64;
            candidates.sort_by_cached_key(|moves| match budget.is_spent() {
                true => i32::MAX,
                false => {
                    self.miss(&mut engine, moves, &budget.limits_left().with_nodes(nodes).brief())
                }
            });
            candidates.truncate(candidates.len().div_ceil(THINNING));
        }
        candidates.into_iter().next()
    }

    /// The game after these moves, if they are legal.
    fn after(&self, moves: &[Point]) -> Option<Game> {
        let mut game = self.game.clone();
        moves
            .iter()
            .all(|&point| game.is_legal(point) && game.replay(point).is_ok())
            .then_some(game)
    }

    /// How far these moves leave the evaluation from the target.
    fn miss(&self, engine: &mut Engine, moves: &[Point], limits: &Limits) -> i32 {
        let open = self.after(moves).filter(|game| game.outcome().is_none());
        let Some(found) = open.and_then(|game| engine.search(&game, limits)) else {
            return i32::MAX;
        };
        let eval = if moves.len().is_multiple_of(2) { found.eval } else { -found.eval };
        eval.saturating_sub(self.target).saturating_abs()
    }
}
