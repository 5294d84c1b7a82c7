//! The shape of the engine's network, which the trainer, the generator and the engine all follow.

use super::indexing::MAX_SIDE;

/// A point's features as one player sees it, and as both do.
pub const CHANNELS: usize = 16;
pub const LANES: usize = 2 * CHANNELS;
/// The width of the layer that turns a line into features.
pub const MAPPING: usize = 32;
/// A move is ranked by its point's features in the first two layers.
pub const MOVE_FEATURES: usize = 2 * LANES;
/// The head reads four pools: the first layer's total, the third's total and peak, and the regions' total.
pub const POOLS: usize = 4;
pub const POOLED: usize = POOLS * LANES;
/// The width of the head's two layers.
pub const HIDDEN: usize = 32;

/// The ways in which the four points on one side of a point differ for either player.
pub const NEAR_STATES: usize = 57;
/// A point is live if either player's code is at least this, which takes an open two.
pub const FIRST_LIVE_CODE: u16 = 35;
/// The head has a bias for each of the five rules, and one more for renju with O to move.
pub const SETTINGS: usize = 6;

/// The second layer sees this many neighbours each way along each line.
pub const REACH: usize = 4;
/// Those at one step share a gate, as do those at two steps, and those at three and four.
pub const GATES: usize = 3;
/// No gate is larger than this, so that it fits a fraction of two.
pub const GATE_LIMIT: f32 = 1.99;
/// The second layer's other rows: a bias, and the weight of the point itself.
pub const KERNEL_ROWS: usize = 2;

/// Features lie on a grid whose margin holds every neighbour. An odd width spreads it over the cache.
pub const GRID_WIDTH: usize = 31;
pub const GRID_CELLS: usize = (MAX_SIDE + 2 * REACH + 1) * GRID_WIDTH;
/// One step on the grid to the east, north, north-east and north-west.
pub const GRID_STEPS: [usize; 4] = [1, GRID_WIDTH, GRID_WIDTH + 1, GRID_WIDTH - 1];

/// The board is pooled by square regions of this side.
const REGION_SIDE: usize = 5;
const REGIONS_ACROSS: usize = MAX_SIDE.div_ceil(REGION_SIDE);
pub const REGIONS: usize = REGIONS_ACROSS * REGIONS_ACROSS;

/// A layer reads each pool, and a region's sum, divided by these.
pub const POOL_DIVISORS: [u32; POOLS] = [8, 8, 1, 2];
pub const REGION_DIVISOR: u32 = 4;
/// `network.txt` holds each weight times two to this power.
pub const FILE_BITS: u32 = 12;
/// The fractional bits of the first layer's features, of the later layers', and of the head's numbers.
pub const FIRST_BITS: u32 = 7;
pub const LATER_BITS: u32 = 6;
pub const HEAD_BITS: u32 = 10;
/// The evaluation for each unit of the log-odds that the network gives.
pub const EVAL_SCALE: i32 = 170;

pub const fn grid_cell(column: usize, row: usize) -> usize {
    (row + REACH) * GRID_WIDTH + column + REACH
}

pub const fn region(column: usize, row: usize) -> usize {
    row / REGION_SIDE * REGIONS_ACROSS + column / REGION_SIDE
}
