//! The two layers of features of every live point.
//!
//! The first follows the moves: a step records the rows that it replaces, and going back restores them.

use super::{Row, Totals};
use crate::engine::position::Position;
use crate::generated::Aligned;
use crate::generated::network::{CODE_FEATURES, FEATURE_KERNEL, LINE_FEATURES, NEAR_STATES};
use crate::geometry::network::{
    FIRST_LIVE_CODE, GRID_CELLS, KERNEL_ROWS, LANES, NEIGHBOURS, REACH, grid_cell,
};
use crate::geometry::threat::CODES;
use crate::gomoku::{Point, Rule};
use crate::simd::lanes::Lanes;

const NO_FEATURES: Aligned<Row> = Aligned([0; LANES]);
static KERNEL: Aligned<[Row; KERNEL_ROWS]> = Aligned(FEATURE_KERNEL);

/// A point's place on the grid.
type Cell = u16;

#[inline(always)]
fn cell_of(point: Point) -> usize {
    grid_cell(point.column(), point.row())
}

/// The sum of the four neighbours at two distances from the middle of `around`.
#[inline(always)]
fn group<R: Lanes>(cpu: R::Cpu, around: &[Aligned<Row>], lane: usize, [a, b]: [usize; 2]) -> R {
    R::load(cpu, &around[REACH - a].0[lane..])
        .add(R::load(cpu, &around[REACH + a].0[lane..]))
        .add(R::load(cpu, &around[REACH - b].0[lane..]))
        .add(R::load(cpu, &around[REACH + b].0[lane..]))
}

/// The update from one evaluated position to a later one.
struct Step {
    /// The position's moves after it.
    plies: usize,
    /// Where its entries start in `replaced` and in `live_cells`.
    first_replaced: usize,
    first_live: usize,
}

struct Replaced {
    point: Point,
    was_live: bool,
}

pub struct Features {
    /// Zero where a point is not live.
    first: Box<[Aligned<Row>; GRID_CELLS]>,
    /// Stale where a point is not live.
    second: Box<[Aligned<Row>; GRID_CELLS]>,
    is_live: [bool; GRID_CELLS],
    by_code: &'static [[Row; CODES]; 2],
    steps: Vec<Step>,
    /// The live points after each step.
    live_cells: Vec<Cell>,
    replaced: Vec<Replaced>,
    replaced_rows: Vec<Aligned<Row>>,
}

impl Features {
    pub fn new(position: &Position) -> Self {
        Self {
            first: Box::new([NO_FEATURES; _]),
            second: Box::new([NO_FEATURES; _]),
            is_live: [false; _],
            by_code: &CODE_FEATURES[usize::from(position.lines.rule == Rule::Renju)],
            steps: Vec::new(),
            live_cells: Vec::new(),
            replaced: Vec::new(),
            replaced_rows: Vec::new(),
        }
    }

    /// Brings the first layer to the position as it stands.
    #[inline(always)]
    pub fn follow<R: Lanes>(&mut self, cpu: R::Cpu, position: &mut Position) {
        let shared_plies = position.take_lowest_ply();
        while let Some(step) = self.steps.pop_if(|step| step.plies > shared_plies) {
            self.go_back(&step);
        }
        match self.steps.last() {
            Some(last) if last.plies == position.plies() => {}
            Some(last) => self.advance::<R>(cpu, position, position.changed_since(last.plies)),
            None => self.advance::<R>(
                cpu,
                position,
                position.vacant_points().collect::<Vec<_>>().into_iter(),
            ),
        }
    }

    #[inline(always)]
    fn go_back(&mut self, step: &Step) {
        let points = &self.replaced[step.first_replaced..];
        let rows = &self.replaced_rows[step.first_replaced..];
        for (&Replaced { point, was_live }, row) in points.iter().zip(rows).rev() {
            self.first[cell_of(point)] = *row;
            self.is_live[cell_of(point)] = was_live;
        }
        self.replaced.truncate(step.first_replaced);
        self.replaced_rows.truncate(step.first_replaced);
        self.live_cells.truncate(step.first_live);
    }

    #[inline(always)]
    fn advance<R: Lanes>(
        &mut self,
        cpu: R::Cpu,
        position: &Position,
        changed: impl ExactSizeIterator<Item = Point>,
    ) {
        let earlier = self.steps.last().map_or(0, |last| last.first_live)..self.live_cells.len();
        let step = Step {
            plies: position.plies(),
            first_replaced: self.replaced.len(),
            first_live: self.live_cells.len(),
        };
        // Each list is written in full and counted only where it applies, as no branch here can be foreseen.
        let mut touched = step.first_replaced;
        let mut live = step.first_live;
        self.replaced.resize_with(touched + changed.len(), || Replaced {
            point: Point::at(0),
            was_live: false,
        });
        self.live_cells.resize(live + changed.len() + earlier.len(), 0);
        for point in changed {
            let [x, o] = position.codes(point);
            let is_live = x.max(o) >= FIRST_LIVE_CODE;
            let was_live = std::mem::replace(&mut self.is_live[cell_of(point)], is_live);
            self.replaced[touched] = Replaced { point, was_live };
            touched += usize::from(was_live | is_live);
            self.live_cells[live] = cell_of(point) as Cell;
            live += usize::from(!was_live & is_live);
        }
        for index in earlier {
            let cell = self.live_cells[index];
            self.live_cells[live] = cell;
            live += usize::from(self.is_live[usize::from(cell)]);
        }
        self.replaced.truncate(touched);
        self.live_cells.truncate(live);

        for index in step.first_replaced..touched {
            let point = self.replaced[index].point;
            self.replaced_rows.push(self.first[cell_of(point)]);
            self.look_up::<R>(cpu, position, point);
        }
        self.steps.push(step);
    }

    /// Sums a point's four lines and two codes, and keeps what is positive.
    #[inline(always)]
    fn look_up<R: Lanes>(&mut self, cpu: R::Cpu, position: &Position, point: Point) {
        let [x, o] = position.codes(point).map(usize::from);
        let mut rows = [&self.by_code[1][o]; 5];
        for (row, [before, after]) in rows.iter_mut().zip(position.neighbours(point)) {
            let before = NEAR_STATES[0][usize::from(before)];
            let after = NEAR_STATES[1][usize::from(after)];
            *row = &LINE_FEATURES[usize::from(before)][usize::from(after)];
        }
        let cell = cell_of(point);
        let floor = R::repeat(cpu, [0; 2]);
        let ceiling = R::repeat(cpu, [i16::from(self.is_live[cell]) * i16::MAX; 2]);
        for lane in (0..LANES).step_by(R::LANES) {
            let mut sum = R::load(cpu, &self.by_code[0][x][lane..]);
            for row in &rows {
                sum = sum.add(R::load(cpu, &row[lane..]));
            }
            sum.max(floor).min(ceiling).store(&mut self.first[cell].0[lane..]);
        }
    }

    /// Computes the second layer, and returns the board's totals of both.
    #[inline(always)]
    pub fn mix<R: Lanes>(&mut self, cpu: R::Cpu) -> Totals {
        let live = &self.live_cells[self.steps.last().map_or(0, |last| last.first_live)..];
        let zero = R::repeat(cpu, [0; 2]);
        let mut totals = [0; _];
        for lane in (0..LANES).step_by(R::LANES) {
            let mut kernel = [zero; KERNEL_ROWS];
            for (weights, row) in kernel.iter_mut().zip(&KERNEL.0) {
                *weights = R::load(cpu, &row[lane..]);
            }
            let [bias, own_weight, group_weights @ ..] = kernel;
            let mut first_total = zero;
            let mut second_total = zero;
            for &cell in live {
                let cell = usize::from(cell);
                let around = &self.first[cell - REACH..][..=2 * REACH];
                let own = R::load(cpu, &around[REACH].0[lane..]);
                // As a loop, the groups would cost WebAssembly an addition for every load.
                let mixed = bias
                    .add(own.scale(own_weight))
                    .add(group::<R>(cpu, around, lane, NEIGHBOURS[0]).scale(group_weights[0]))
                    .add(group::<R>(cpu, around, lane, NEIGHBOURS[1]).scale(group_weights[1]))
                    .add(group::<R>(cpu, around, lane, NEIGHBOURS[2]).scale(group_weights[2]))
                    .add(group::<R>(cpu, around, lane, NEIGHBOURS[3]).scale(group_weights[3]));
                let second = mixed.max(zero);
                second.store(&mut self.second[cell].0[lane..]);
                first_total = first_total.saturating_add(own);
                second_total = second_total.saturating_add(second);
            }
            first_total.store(&mut totals[lane..]);
            second_total.store(&mut totals[LANES + lane..]);
        }
        totals
    }

    /// The weighted sum of a point's features in both layers.
    #[inline(always)]
    pub fn weigh<R: Lanes>(&self, cpu: R::Cpu, point: Point, weights: &Totals) -> i32 {
        let cell = cell_of(point);
        let mut sum = R::repeat(cpu, [0; 2]);
        for (layer, weights) in
            [&self.first, &self.second].into_iter().zip(weights.as_chunks::<LANES>().0)
        {
            for lane in (0..LANES).step_by(R::LANES) {
                let features = R::load(cpu, &layer[cell].0[lane..]);
                sum = sum.add_products(features, R::load(cpu, &weights[lane..]));
            }
        }
        if self.is_live[cell] { sum.sum_wide() } else { 0 }
    }
}
