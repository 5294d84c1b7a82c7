//! Why a point has its scores: the crate's four passes, watched one at a time.

use rookfive::gomoku::scoring::{Weights, passes};
use rookfive::gomoku::{Board, Direction, Plane, Point, Stone};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Reasons {
    /// East, north, north-east and north-west.
    lines: [Line; 4],
}

#[derive(Serialize, Tsify)]
pub struct Line {
    /// The nine points around the point, with none beyond the border.
    points: Vec<Option<Point>>,
    away: u8,
    bridge: bool,
    /// Before the passes, and after each.
    stages: [Stage; 5],
}

#[derive(Serialize, Tsify)]
pub struct Stage {
    flag: u16,
    value: u16,
}

impl Reasons {
    pub fn new(board: &Board, point: Point, stone: Stone) -> Self {
        Self { lines: Direction::ALL.map(|direction| line(board, point, stone, direction)) }
    }
}

fn line(board: &Board, point: Point, stone: Stone, direction: Direction) -> Line {
    let stage = |flags: &Plane<u16>, values: &Plane<u16>| Stage {
        flag: flags[point],
        value: values[point],
    };
    let passes::Inputs { away, level: mut flags, value: mut values, bridge, .. } =
        passes::inputs(board, stone, direction);
    let inputs = stage(&flags, &values);
    passes::erase_level(&mut flags, &away);
    let level_erased = stage(&flags, &values);
    passes::erase_value(&mut values, &flags, &bridge, &away);
    let value_erased = stage(&flags, &values);
    passes::flag_twos(&mut flags, board, stone, Some(direction), Weights::DEFAULT);
    let flagged = stage(&flags, &values);
    passes::demote(&mut flags, &away, Weights::DEFAULT);
    let on_board = |steps| point.step(direction, steps).filter(|&at| board.size().contains(at));
    Line {
        points: (-4..=4).map(on_board).collect(),
        away: away[point],
        bridge: bridge[point],
        stages: [inputs, level_erased, value_erased, flagged, stage(&flags, &values)],
    }
}
