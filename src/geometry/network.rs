//! The shape of the engine's network, which the trainer, the generator and the engine all follow.

/// A point's features as one player sees it, and as both do.
pub const CHANNELS: usize = 16;
pub const LANES: usize = 2 * CHANNELS;
/// The width of the layer that turns a line into features.
pub const MAPPING: usize = 32;
/// The head reads the board's totals of both layers, and has two layers of its own.
pub const TOTALS: usize = 2 * LANES;
pub const HIDDEN: usize = 32;

/// The ways in which the four points on one side of a point differ for either player.
pub const NEAR_STATES: usize = 57;
/// A point is live if either player's code is at least this, which takes an open two.
pub const FIRST_LIVE_CODE: u16 = 35;
/// The head has a bias for each of the five rules, and one more for renju with O to move.
pub const SETTINGS: usize = 6;

/// Features lie on a grid whose margin holds every neighbour. An odd width spreads it over the cache.
pub const MARGIN: usize = 2;
pub const GRID_WIDTH: usize = 29;
pub const GRID_CELLS: usize = (26 + 2 * MARGIN + 1) * GRID_WIDTH;
/// The most by which a neighbour's cell differs from a point's.
pub const REACH: usize = MARGIN * GRID_WIDTH + MARGIN;

/// The neighbours that the second layer sees, each distance counted both ways. A group shares a
/// weight, so the network gives all eight symmetries of a position the same value.
pub const NEIGHBOURS: [[usize; 2]; 4] = [
    [1, GRID_WIDTH],
    [GRID_WIDTH - 1, GRID_WIDTH + 1],
    [2, 2 * GRID_WIDTH],
    [2 * GRID_WIDTH - 2, 2 * GRID_WIDTH + 2],
];
/// The second layer's rows: a bias, the weight of the point itself, and one for each group.
pub const KERNEL_ROWS: usize = 2 + NEIGHBOURS.len();

/// The head's inputs are the totals divided by this.
pub const TOTAL_DIVISOR: i64 = 8;
/// `network.txt` holds each weight times two to this power.
pub const FILE_BITS: u32 = 12;
/// The fractional bits of the first layer's features, of the second's, and of the head's numbers.
pub const FIRST_BITS: u32 = 7;
pub const SECOND_BITS: u32 = 6;
pub const HEAD_BITS: u32 = 10;
/// The evaluation for each unit of the log-odds that the network gives.
pub const EVAL_SCALE: i32 = 170;

pub const fn grid_cell(column: usize, row: usize) -> usize {
    (row + MARGIN) * GRID_WIDTH + column + MARGIN
}
