//! Why a point has its scores: the crate's four passes, watched one at a time.

use rookfive::gomoku::scoring::{Weights, passes};
use rookfive::gomoku::{Board, Direction, Point, Stone};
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

#[derive(Clone, Copy, Serialize, Tsify)]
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
    let stage =
        |planes: &passes::Inputs| Stage { flag: planes.level[point], value: planes.value[point] };
    let mut planes = passes::inputs(board, stone, direction);
    let mut stages = [stage(&planes); 5];
    let mut done = 0;
    passes::run(&mut planes, board, stone, direction, Weights::DEFAULT, |planes| {
        done += 1;
        stages[done] = stage(planes);
    });
    let on_board = |steps| point.step(direction, steps).filter(|&at| board.size().contains(at));
    Line {
        points: (-4..=4).map(on_board).collect(),
        away: planes.away[point],
        bridge: planes.bridge[point],
        stages,
    }
}
