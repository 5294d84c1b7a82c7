//! The four passes, on planes that the caller supplies.
//!
//! An engine with its own idea of `away` or `level` can use them as they stand. Run on this
//! crate's [`inputs`] for each direction, they give exactly what [`score`](super::score) gives.
//!
//! ```
//! use rookfive::gomoku::scoring::{Weights, passes};
//! use rookfive::gomoku::{Board, Direction, Size, Stone};
//!
//! // 1  X X . . . .
//! //    a b c d e f
//! let mut board = Board::new(Size::STANDARD);
//! board.place("a1".parse()?, Stone::X)?;
//! board.place("b1".parse()?, Stone::X)?;
//!
//! let mut inputs = passes::inputs(&board, Stone::X, Direction::East);
//! passes::run(&mut inputs, &board, Stone::X, Direction::East, Weights::DEFAULT, |_| {});
//! assert_eq!(inputs.level.as_slice()[..6], [0, 0, 1, 10, 10, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::{Weights, plain::Grid};
use crate::geometry::line_score::{self, THREE};
use crate::gomoku::{Board, Direction, Plane, Size, Stone, windows};

/// What the passes start from, for one player along one direction. Occupied points hold 0.
///
/// A *live* window is one through the point that holds none of the opponent's stones and no border.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inputs {
    /// How cramped a point is, from 0 to 5: `5 - max(0, left room + right room - 3)`.
    ///
    /// A side's room is its squares before the first block, at most 4, or 0 if they are all own
    /// stones stacked against that block.
    #[doc(alias = "x_away", alias = "o_away")]
    pub away: Plane<u8>,
    /// The threat that a move makes: 30000, 5000, 1000, 100 or 0.
    #[doc(alias = "lagx", alias = "lago")]
    pub level: Plane<u16>,
    /// The sum, over live windows, of one more than the window's own stones.
    pub value: Plane<u16>,
    /// Whether both neighbours are own stones.
    #[doc(alias = "bacx", alias = "baco")]
    pub bridge: Plane<bool>,
}

/// Computes the passes' inputs by this crate's own definitions.
#[inline]
pub fn inputs(board: &Board, stone: Stone, direction: Direction) -> Inputs {
    let grid = Grid::new(board, stone);
    let mut planes = Inputs::default();
    for point in board.size().points().filter(|&point| board.is_vacant(point)) {
        let inputs = line_score::inputs(&grid.line(point, direction));
        planes.away[point] = inputs.away;
        planes.level[point] = inputs.level;
        planes.value[point] = inputs.value.into();
        planes.bridge[point] = inputs.bridge;
    }
    planes
}

/// Runs the four passes in order on one direction's inputs, whose `level` becomes the flags.
/// `watch` is shown the planes after each.
#[inline]
pub fn run(
    planes: &mut Inputs,
    board: &Board,
    stone: Stone,
    direction: Direction,
    weights: Weights,
    mut watch: impl FnMut(&Inputs),
) {
    erase_level(&mut planes.level, &planes.away);
    watch(planes);
    erase_value(&mut planes.value, &planes.level, &planes.bridge, &planes.away);
    watch(planes);
    flag_twos(&mut planes.level, board, stone, Some(direction), weights);
    watch(planes);
    demote(&mut planes.level, &planes.away, weights);
    watch(planes);
}

/// Pass 1: a level of 100 becomes 0 where `away` is over 3. The flags start as the result.
#[inline]
pub fn erase_level(level: &mut Plane<u16>, away: &Plane<u8>) {
    for point in Size::MAX.points() {
        if level[point] == THREE && away[point] > 3 {
            level[point] = 0;
        }
    }
}

/// Pass 2: a value becomes 0 where there is no bridge, the level is under 100 and `away` is over 3.
#[inline]
pub fn erase_value(
    value: &mut Plane<u16>,
    level: &Plane<u16>,
    bridge: &Plane<bool>,
    away: &Plane<u8>,
) {
    for point in Size::MAX.points() {
        if !bridge[point] && level[point] < THREE && away[point] > 3 {
            value[point] = 0;
        }
    }
}

/// Pass 3: in each window of two own stones and three empty points, those points' flags rise to
/// `keep`. It walks the windows of one direction, or of all four if `direction` is `None`.
#[inline]
pub fn flag_twos(
    flags: &mut Plane<u16>,
    board: &Board,
    stone: Stone,
    direction: Option<Direction>,
    weights: Weights,
) {
    for window in windows(board.size())
        .filter(|window| direction.is_none_or(|wanted| wanted == window.direction()))
    {
        let holding =
            |content| window.points().into_iter().filter(move |&point| board.get(point) == content);
        if holding(Some(stone)).count() == 2 && holding(None).count() == 3 {
            holding(None).for_each(|point| flags[point] = flags[point].max(weights.keep.into()));
        }
    }
}

/// Pass 4: a flag equal to `keep` becomes `demoted` where `away` is over 3, if that is lower.
#[inline]
pub fn demote(flags: &mut Plane<u16>, away: &Plane<u8>, weights: Weights) {
    for point in Size::MAX.points() {
        if weights.keep > weights.demoted
            && flags[point] == u16::from(weights.keep)
            && away[point] > 3
        {
            flags[point] = weights.demoted.into();
        }
    }
}
