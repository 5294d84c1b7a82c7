//! Positions as the network reads them. The mover is always taken for X.

use super::tables::SHAPES;
use crate::games::{self, Label};
use crate::linear::role;
use rookfive::geometry::line_shape::combinations;
use rookfive::geometry::network::{FIRST_LIVE_CODE, NEAR_STATES, SETTINGS, grid_cell, region};
use rookfive::geometry::threat::{CODES, pair_rank};
use rookfive::gomoku::{Direction, Game, Point, Rule, Stone, Threat};
use rookfive::tables::{self, Values};

const BORDER: usize = 3;
/// The steps in columns and rows along each line.
const LINES: [[isize; 2]; 4] = [[1, 0], [0, 1], [1, 1], [-1, 1]];
/// The rank of a point that is no candidate.
const NO_MOVE: i16 = i16::MIN;

pub struct Live {
    /// For each line, the rank of its unordered pair of sides.
    pub lines: [u16; 4],
    /// For the mover and the opponent, the role times the number of codes, plus the code.
    pub codes: [u16; 2],
    /// For each line, the mover's shape and the opponent's.
    pub shapes: [[u8; 2]; 4],
    pub cell: u16,
    /// `None` unless someone can make a three or a four here.
    pub region: Option<u8>,
    move_score: i16,
}

impl Live {
    /// The log odds of a move here by its shapes alone, if the search would try it.
    pub fn by_shapes(&self) -> Option<f32> {
        (self.move_score != NO_MOVE).then(|| f32::from(self.move_score) / 128.0)
    }
}

pub struct Sample {
    pub points: Box<[Live]>,
    pub setting: usize,
    pub target: f32,
    /// The index of the move that the search chose.
    pub best: Option<usize>,
}

/// The engine's own tables, which turn a position into a sample.
pub struct Encoder {
    /// The state of four cells, the nearest in the low bits.
    near_states: &'static [u8],
    point_weights: &'static [[i16; 4]],
    /// The threat of each code, and then the same for black in renju.
    threats: &'static [[u8; CODES]],
    /// The code of four sorted shapes, read as the digits of a number.
    codes: Vec<u16>,
}

impl Encoder {
    pub fn new() -> Self {
        let values = |name| tables::find(name).map(|table| table.values);
        let (Some(Values::U8(near)), Some(Values::I16(weights)), Some(Values::U8(threats))) =
            (values("near-states"), values("point-weights"), values("threats"))
        else {
            unreachable!("the engine has these tables")
        };
        let mut codes = vec![0; SHAPES.pow(4)];
        for (code, shapes) in (0..).zip(combinations()) {
            codes[number(shapes.map(|shape| shape as usize))] = code;
        }
        Self {
            near_states: &near[256..],
            point_weights: weights.as_chunks().0,
            threats: threats.as_chunks().0,
            codes,
        }
    }

    /// For each state of a side, the one with the colours swapped.
    pub fn swapped_states(&self) -> [usize; NEAR_STATES] {
        let mut swapped = [0; _];
        for (cells, &state) in self.near_states.iter().enumerate() {
            let other = (cells & 0x55) << 1 | cells >> 1 & 0x55;
            swapped[usize::from(state)] = self.near_states[other].into();
        }
        swapped
    }

    pub fn sample(&self, game: &Game, label: Label) -> Sample {
        let players = [game.to_move(), !game.to_move()];
        let is_candidate = games::candidates(game);
        let mut points = Vec::new();
        let mut best = None;
        for point in game.size().points().filter(|&point| game.board().is_vacant(point)) {
            let shapes = Direction::ALL
                .map(|line| players.map(|stone| game.shape(point, stone, line) as u8));
            let codes = [0, 1].map(|side| self.code(shapes.map(|pair| pair[side].into())));
            if codes.iter().all(|&code| code < FIRST_LIVE_CODE) {
                continue;
            }
            let threat = |side: usize| {
                let is_restricted = game.rule() == Rule::Renju && players[side] == Stone::X;
                self.threats[usize::from(is_restricted)][usize::from(codes[side])]
            };
            let is_threat = threat(0).max(threat(1)) >= Threat::Three as u8;
            let codes =
                [0, 1].map(|side| (role(game.rule(), players[side]) * CODES) as u16 + codes[side]);
            let [[_, _, attack, _], [_, _, _, defend]] =
                codes.map(|code| self.point_weights[usize::from(code)]);
            let move_score = if is_candidate(point) { attack + defend } else { NO_MOVE };
            if label.best == Some(point) && move_score != NO_MOVE {
                best = Some(points.len());
            }
            let lines = LINES.map(|[x, y]| {
                pair_rank(self.side(game, point, [x, y]), self.side(game, point, [-x, -y])) as u16
            });
            points.push(Live {
                lines,
                codes,
                cell: grid_cell(point.column(), point.row()) as u16,
                shapes,
                region: is_threat.then(|| region(point.column(), point.row()) as u8),
                move_score,
            });
        }
        let is_renju_white = game.rule() == Rule::Renju && game.to_move() == Stone::O;
        let setting = if is_renju_white { SETTINGS - 1 } else { game.rule() as usize };
        Sample { points: points.into(), setting, target: label.target, best }
    }

    fn code(&self, mut shapes: [usize; 4]) -> u16 {
        shapes.sort_unstable();
        self.codes[number(shapes)]
    }

    fn side(&self, game: &Game, point: Point, [x, y]: [isize; 2]) -> usize {
        let cell = |steps: isize| {
            let column = point.column().wrapping_add_signed(steps * x);
            let row = point.row().wrapping_add_signed(steps * y);
            let other = Point::new(column, row).filter(|&other| game.size().contains(other));
            match other.map(|other| game.board().get(other)) {
                None => BORDER,
                Some(None) => 0,
                Some(Some(stone)) => 1 + usize::from(stone != game.to_move()),
            }
        };
        self.near_states[(1..=4).rev().fold(0, |cells, steps| cells << 2 | cell(steps))].into()
    }
}

fn number(shapes: [usize; 4]) -> usize {
    shapes.iter().fold(0, |number, shape| number * SHAPES + shape)
}
