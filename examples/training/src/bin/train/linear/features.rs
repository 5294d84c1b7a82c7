//! Which weights a point uses.

use rookfive::geometry::line_shape::threat;
use rookfive::geometry::threat::{self, SHAPE_PAIRS, Threat, pair_rank};
use rookfive::gomoku::{Direction, Game, Point, Rule, Stone};

pub const ROLES: [&str; 3] = ["free", "renju-black", "renju-white"];
/// The weights in one section: a pair of shapes each, then a threat each.
pub const POINT: usize = SHAPE_PAIRS + threat::ALL_THREATS.len();
/// A constant, and the six threats from three to five.
pub const HELD: usize = 7;

pub fn role(rule: Rule, stone: Stone) -> usize {
    if rule == Rule::Renju { 1 + stone as usize } else { 0 }
}

/// One player's view of a vacant point.
#[derive(Clone, Copy)]
pub struct Features {
    /// Indices into a section.
    pub weights: [u8; 7],
    pub threat: Threat,
}

impl Features {
    pub fn of(game: &Game, point: Point, stone: Stone) -> Self {
        let [a, b, c, d] =
            Direction::ALL.map(|direction| game.shape(point, stone, direction) as usize);
        let threat = threat(
            [a, b, c, d].map(|shape| threat::ALL_SHAPES[shape]),
            role(game.rule(), stone) == 1,
        );
        let mut weights = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d), (0, 0)]
            .map(|(a, b)| pair_rank(a, b) as u8);
        weights[6] = SHAPE_PAIRS as u8 + threat as u8;
        Self { weights, threat }
    }
}

pub struct Vacant {
    pub point: Point,
    /// As the mover and as the opponent see it.
    pub sides: [Features; 2],
}

pub fn vacant_points(game: &Game) -> Vec<Vacant> {
    let vacant = game.size().points().filter(|&point| game.board().is_vacant(point));
    vacant
        .map(|point| Vacant {
            point,
            sides: [game.to_move(), !game.to_move()].map(|stone| Features::of(game, point, stone)),
        })
        .collect()
}
