//! The first layer: the features of every live point.
//!
//! It follows the moves: a step records the rows that it replaces, and going back restores them.

use super::Row;
use crate::engine::position::Position;
use crate::generated::Aligned;
use crate::generated::network::{CODE_FEATURES, LINE_FEATURES, NEAR_STATES};
use crate::geometry::network::{FIRST_LIVE_CODE, GRID_CELLS, GRID_WIDTH, LANES, REACH, grid_cell};
use crate::geometry::threat::CODES;
use crate::gomoku::{Point, Rule};
use crate::simd::lanes::Lanes;

/// The most by which a neighbour's cell differs from a point's.
pub const MIDDLE: usize = REACH * (GRID_WIDTH + 1);

/// The part of the grid that holds a point's neighbours, with the point itself at `MIDDLE`.
pub type Surroundings = [Aligned<Row>];

#[inline(always)]
fn cell_of(point: Point) -> usize {
    grid_cell(point.column(), point.row())
}

/// The update from one evaluated position to a later one.
struct Step {
    /// The position's moves after it.
    plies: usize,
    /// Where its entries start in `replaced`.
    first_replaced: usize,
    total_before: [i32; LANES],
}

struct Replaced {
    point: Point,
    was_live: bool,
}

pub struct Features {
    /// Zero where a point is not live.
    grid: Box<[Aligned<Row>; GRID_CELLS]>,
    is_live: [bool; GRID_CELLS],
    total: [i32; LANES],
    by_code: &'static [[Row; CODES]; 2],
    steps: Vec<Step>,
    replaced: Vec<Replaced>,
    replaced_rows: Vec<Aligned<Row>>,
}

impl Features {
    pub fn new(position: &Position) -> Self {
        Self {
            grid: Box::new([Aligned([0; LANES]); _]),
            is_live: [false; _],
            total: [0; _],
            by_code: &CODE_FEATURES[usize::from(position.lines.rule == Rule::Renju)],
            steps: Vec::new(),
            replaced: Vec::new(),
            replaced_rows: Vec::new(),
        }
    }

    /// Brings the features to the position as it stands.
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
            self.grid[cell_of(point)] = *row;
            self.is_live[cell_of(point)] = was_live;
        }
        self.replaced.truncate(step.first_replaced);
        self.replaced_rows.truncate(step.first_replaced);
        self.total = step.total_before;
    }

    #[inline(always)]
    fn advance<R: Lanes>(
        &mut self,
        cpu: R::Cpu,
        position: &Position,
        changed: impl ExactSizeIterator<Item = Point>,
    ) {
        let step = Step {
            plies: position.plies(),
            first_replaced: self.replaced.len(),
            total_before: self.total,
        };
        // Every point is written down and only some are counted, as no branch here can be foreseen.
        let mut touched = step.first_replaced;
        self.replaced.resize_with(touched + changed.len(), || Replaced {
            point: Point::at(0),
            was_live: false,
        });
        for point in changed {
            let [x, o] = position.codes(point);
            let is_live = x.max(o) >= FIRST_LIVE_CODE;
            let was_live = std::mem::replace(&mut self.is_live[cell_of(point)], is_live);
            self.replaced[touched] = Replaced { point, was_live };
            touched += usize::from(was_live | is_live);
        }
        self.replaced.truncate(touched);

        let mut total = self.total;
        for index in step.first_replaced..touched {
            let point = self.replaced[index].point;
            let old = self.grid[cell_of(point)];
            self.replaced_rows.push(old);
            self.look_up::<R>(cpu, position, point);
            let new = &self.grid[cell_of(point)];
            for ((total, new), old) in total.iter_mut().zip(new.0).zip(old.0) {
                *total += i32::from(new - old);
            }
        }
        self.total = total;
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
            sum.max(floor).min(ceiling).store(&mut self.grid[cell].0[lane..]);
        }
    }

    #[inline(always)]
    pub fn is_live(&self, point: Point) -> bool {
        self.is_live[cell_of(point)]
    }

    #[inline(always)]
    pub fn around(&self, point: Point) -> &Surroundings {
        &self.grid[cell_of(point) - MIDDLE..][..=2 * MIDDLE]
    }

    /// The sum over the board, as far as a row holds it.
    #[inline(always)]
    pub fn total(&self) -> Row {
        let mut row = [0; LANES];
        for (lane, total) in row.iter_mut().zip(self.total) {
            *lane = total.min(i16::MAX.into()) as i16;
        }
        row
    }
}
