//! The third layer, and the pools that sum the board up for the head.
//!
//! Only a point where someone can make a three or a four gets this far: about one live point in five.

use super::dense::{layer, turned};
use super::features::Features;
use super::{Row, neighbours};
use crate::engine::position::Position;
use crate::generated::Aligned;
use crate::generated::network::{REGION_BIASES, REGION_LAYER, THREAT_BIASES, THREAT_LAYER};
use crate::geometry::network::{LANES, POOLS, REGIONS, region};
use crate::gomoku::{Point, Stone, Threat};
use crate::simd::lanes::Lanes;

static THREAT: Aligned<[[i16; 2 * LANES]; LANES / 2]> = Aligned(THREAT_LAYER);
static REGION: Aligned<[[i16; 2 * LANES]; LANES / 2]> = Aligned(REGION_LAYER);

/// Scratch space for pooling.
pub struct Pools {
    points: Vec<Point>,
    /// Each region's sum of third features. All zero between uses.
    regions: [Row; REGIONS],
}

impl Pools {
    pub fn new() -> Self {
        Self { points: Vec::new(), regions: [[0; LANES]; REGIONS] }
    }

    /// The first layer's total, the third's total and peak, and the regions' total.
    #[inline(always)]
    pub fn of<R: Lanes>(
        &mut self,
        cpu: R::Cpu,
        position: &Position,
        features: &Features,
    ) -> [Row; POOLS] {
        self.points.clear();
        position.scan(Stone::ALL, Threat::Three, |point| self.points.push(point));
        let mut peak = [0; LANES];
        let mut used_regions = 0_u64;
        for &point in &self.points {
            let second =
                neighbours::mixed::<R>(cpu, features.around(point), position.shapes(point));
            let second = turned(second, position.turn);
            let third = layer::<R, LANES>(cpu, &second, THREAT.0.as_flattened(), &THREAT_BIASES, 0);
            let region = region(point.column(), point.row());
            used_regions |= 1 << region;
            add::<R>(cpu, &mut self.regions[region], &third);
            raise::<R>(cpu, &mut peak, &third);
        }

        let mut total = [0; LANES];
        let mut regional = [0; LANES];
        while used_regions != 0 {
            let sum = std::mem::take(&mut self.regions[used_regions.trailing_zeros() as usize]);
            used_regions &= used_regions - 1;
            let region = layer::<R, LANES>(cpu, &sum, REGION.0.as_flattened(), &REGION_BIASES, 0);
            add::<R>(cpu, &mut total, &sum);
            add::<R>(cpu, &mut regional, &region);
        }
        [turned(features.total(), position.turn), total, peak, regional]
    }
}

#[inline(always)]
fn add<R: Lanes>(cpu: R::Cpu, sum: &mut Row, row: &Row) {
    for lane in (0..LANES).step_by(R::LANES) {
        let more = R::load(cpu, &row[lane..]);
        R::load(cpu, &sum[lane..]).saturating_add(more).store(&mut sum[lane..]);
    }
}

#[inline(always)]
fn raise<R: Lanes>(cpu: R::Cpu, peak: &mut Row, row: &Row) {
    for lane in (0..LANES).step_by(R::LANES) {
        R::load(cpu, &peak[lane..]).max(R::load(cpu, &row[lane..])).store(&mut peak[lane..]);
    }
}
