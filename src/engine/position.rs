//! The position inside a search: every vacant point's codes and threats, with running totals.

use super::evaluation::{Codes, Evaluation, Held, Sums};
use super::tactics::MoveList;
use crate::generated::threats::THREATS;
use crate::geometry::indexing::STRIDE;
use crate::geometry::threat::CODES;
use crate::gomoku::game::lines::{Lines, Shapes};
use crate::gomoku::game::{TURN_KEY, stone_key};
use crate::gomoku::{Direction, Game, Point, Rule, Size, Stone, Threat};

pub const AREA: usize = STRIDE * STRIDE;
/// The threat of a point that is occupied or off the board. With code 0, it adds nothing to a total.
const INERT: u8 = Threat::None as u8;
/// The code of a point through which no live window runs, or which is occupied.
const DEAD: u16 = 0;
/// Each threat from a three upward has this many bits in a player's counts.
const COUNT_BITS: u8 = 10;

/// What one point adds to the counts, for each threat.
const UNITS: [u64; 16] = {
    let mut units = [0; 16];
    let mut threat = Threat::Three as u8;
    while threat <= Threat::Five as u8 {
        units[threat as usize] = 1 << (COUNT_BITS * (threat - Threat::Three as u8));
        threat += 1;
    }
    units
};

/// On each of a point's lines, the four cells before it and the four after it.
pub type Neighbours = [[u8; 2]; 4];

#[derive(Clone, Copy, Default, PartialEq)]
struct Cell {
    neighbours: Neighbours,
    shapes: Shapes,
    codes: Codes,
}

/// Everything that a move changes apart from points, so that undoing it is one copy.
#[derive(Clone, Copy, Default, PartialEq)]
struct Totals {
    hash: u64,
    counts: [u64; 2],
    sums: Sums,
}

/// What it takes to undo a move.
#[derive(Clone, Copy)]
struct Played {
    before: Totals,
    /// Where its changes start. The first is of its own point.
    first_change: usize,
}

/// A point as it was before a move.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    offset: u16,
    threats: [u8; 2],
}

#[derive(Clone)]
pub struct Position {
    pub lines: Lines,
    pub turn: Stone,
    pub size: Size,
    pub vacant: usize,
    cells: [Cell; AREA],
    threats: [[u8; AREA]; 2],
    /// For each player, the threat of each code.
    threat_tables: [&'static [u8; CODES]; 2],
    evaluation: Evaluation,
    totals: Totals,
    history: Vec<Played>,
    changes: Vec<Change>,
    /// The fewest moves that have stood since the network last asked.
    lowest_ply: usize,
}

impl Position {
    pub fn new(game: &Game) -> Box<Self> {
        let rule = game.rule();
        let size = game.size();
        // Tables outlive a game, so the hash tells rules and sizes apart.
        let setting =
            ((size.side() * 8 + rule as usize) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut position = Box::new(Self {
            lines: game.lines.clone(),
            turn: game.to_move(),
            size,
            vacant: 0,
            cells: [Cell::default(); AREA],
            threats: [[INERT; AREA]; 2],
            threat_tables: Stone::ALL.map(|stone| &THREATS[usize::from(rule.restricts(stone))]),
            evaluation: Evaluation::new(rule),
            totals: Totals::default(),
            history: Vec::new(),
            changes: Vec::new(),
            lowest_ply: 0,
        });
        let mut totals = Totals { hash: game.zobrist() ^ setting, ..Totals::default() };
        for point in size.points().filter(|&point| game.board().is_vacant(point)) {
            position.set(point.offset(), game.shapes(point), &mut totals, true);
            position.cells[point.offset()].neighbours =
                Direction::ALL.map(|direction| game.lines.line(point, direction).neighbours(0));
            position.vacant += 1;
        }
        position.totals = totals;
        position.changes.clear();
        position
    }

    #[inline(always)]
    fn set(&mut self, offset: usize, shapes: Shapes, totals: &mut Totals, weighs: bool) {
        let offset = offset % AREA;
        let old = self.cells[offset];
        let threats = [self.threats[0][offset], self.threats[1][offset]];
        self.changes.push(Change { cell: old, offset: offset as u16, threats });
        let codes = [shapes.code(Stone::X), shapes.code(Stone::O)];
        self.cells[offset].shapes = shapes;
        self.cells[offset].codes = codes;
        for player in 0..2 {
            let threat = self.threat_tables[player][usize::from(codes[player])];
            self.threats[player][offset] = threat;
            totals.counts[player] += UNITS[usize::from(threat % 16)];
            totals.counts[player] -= UNITS[usize::from(threats[player] % 16)];
            if weighs {
                self.evaluation.change(&mut totals.sums, player, old.codes[player], codes[player]);
            }
        }
    }

    pub fn play(&mut self, point: Point) {
        self.place(point, true);
    }

    /// A faster move for a search by the network: [`evaluate`](Self::evaluate) is stale until it is undone.
    pub fn play_unweighed(&mut self, point: Point) {
        self.place(point, false);
    }

    #[inline(always)]
    fn place(&mut self, point: Point, weighs: bool) {
        self.history.push(Played { before: self.totals, first_change: self.changes.len() });
        let mut totals = Totals { hash: self.hash_after(point), ..self.totals };
        self.lines.toggle(point, self.turn);
        self.set(point.offset(), Shapes::default(), &mut totals, weighs);
        self.cells[point.offset() % AREA] = Cell::default();
        for direction in Direction::ALL {
            let line = self.lines.line(point, direction);
            let shift = 8 * direction as u32;
            for steps in line.vacancies(self.lines.reach()) {
                let old = u32::from_le_bytes(self.cells[line.offset(steps)].shapes.0);
                let new = old & !(0xff << shift) | u32::from(line.pair(steps)) << shift;
                self.set(line.offset(steps), Shapes(new.to_le_bytes()), &mut totals, weighs);
                self.cells[line.offset(steps)].neighbours[direction as usize] =
                    line.neighbours(steps);
            }
        }
        self.totals = totals;
        self.turn = !self.turn;
        self.vacant -= 1;
    }

    pub fn undo(&mut self) {
        let Some(Played { before, first_change }) = self.history.pop() else { return };
        self.totals = before;
        self.lowest_ply = self.lowest_ply.min(self.history.len());
        self.turn = !self.turn;
        self.vacant += 1;
        self.lines.toggle(Point::at(self.changes[first_change].offset.into()), self.turn);
        for change in self.changes.drain(first_change..) {
            let offset = usize::from(change.offset) % AREA;
            self.cells[offset] = change.cell;
            [self.threats[0][offset], self.threats[1][offset]] = change.threats;
        }
    }

    /// Hands the turn over with no move. Passing again takes it back.
    pub fn pass(&mut self) {
        self.turn = !self.turn;
        self.totals.hash ^= TURN_KEY;
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.totals.hash
    }

    #[inline(always)]
    pub fn hash_after(&self, point: Point) -> u64 {
        self.totals.hash ^ stone_key(point, self.turn) ^ TURN_KEY
    }

    #[inline(always)]
    pub fn shapes(&self, point: Point) -> Shapes {
        self.cells[point.offset() % AREA].shapes
    }

    #[inline(always)]
    pub fn codes(&self, point: Point) -> Codes {
        self.cells[point.offset() % AREA].codes
    }

    #[inline(always)]
    pub fn neighbours(&self, point: Point) -> Neighbours {
        self.cells[point.offset() % AREA].neighbours
    }

    /// The moves that stand.
    #[inline(always)]
    pub fn plies(&self) -> usize {
        self.history.len()
    }

    #[inline(always)]
    pub fn last_move(&self) -> Option<Point> {
        self.recent_moves().next()
    }

    /// The moves that stand, the latest first.
    #[inline(always)]
    pub fn recent_moves(&self) -> impl Iterator<Item = Point> + '_ {
        let point = |played: &Played| Point::at(self.changes[played.first_change].offset.into());
        self.history.iter().rev().map(point)
    }

    /// The moves that have stood ever since the last call.
    #[inline(always)]
    pub fn take_lowest_ply(&mut self) -> usize {
        std::mem::replace(&mut self.lowest_ply, self.history.len())
    }

    /// The points that the moves after the first `plies` have changed, some of them more than once.
    #[inline(always)]
    pub fn changed_since(&self, plies: usize) -> impl ExactSizeIterator<Item = Point> + '_ {
        let changes = &self.changes[self.history[plies].first_change..];
        changes.iter().map(|change| Point::at(change.offset.into()))
    }

    #[inline(always)]
    pub fn threat(&self, point: Point, stone: Stone) -> Threat {
        Threat::ALL[usize::from(self.threats[stone as usize][point.offset() % AREA])]
    }

    /// Whether the player has a point with at least this threat, which is a three or more.
    #[inline(always)]
    pub fn holds(&self, stone: Stone, threat: Threat) -> bool {
        self.totals.counts[stone as usize] >= UNITS[threat as usize]
    }

    /// Whether the player has a point with exactly this threat, which is a three or more.
    #[inline(always)]
    pub fn has(&self, stone: Stone, threat: Threat) -> bool {
        self.totals.counts[stone as usize] & (UNITS[threat as usize] * ((1 << COUNT_BITS) - 1)) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.vacant == self.size.side().pow(2)
    }

    /// Whether no five is possible any more, for either player.
    #[inline(always)]
    pub fn is_drawn(&self) -> bool {
        self.size.points().all(|point| self.codes(point) == [DEAD; 2])
    }

    /// Whether the last move was played against a four.
    pub fn has_just_blocked(&self) -> bool {
        let had_five =
            |last: &Played| last.before.counts[self.turn as usize] >= UNITS[Threat::Five as usize];
        self.history.last().is_some_and(had_five)
    }

    /// Whether the player to move may play on a vacant point.
    #[inline(always)]
    pub fn allows(&mut self, point: Point) -> bool {
        !self.lines.rule.restricts(self.turn)
            || self.lines.foul(point, self.shapes(point)).is_none()
    }

    /// Visits the points where the player has at least this threat, which is a two or more.
    #[inline(always)]
    pub fn each(&self, stone: Stone, threat: Threat, visit: impl FnMut(Point)) {
        self.scan([stone; 2], threat, visit);
    }

    /// Visits the points where either player has at least this threat, eight points to a word.
    ///
    /// Adding a bias sets the top bit of each byte that has reached the threat. Eight rows then shift
    /// those bits to eight places, and one word holds the hits of 8 × 8 points:
    ///
    /// ```text
    ///            column 1   column 0
    /// row 0   .. .......a   .......a
    /// row 1   .. ......b.   ......b.
    /// row 7   .. h.......   h.......
    /// hits    .. hgfedcba   hgfedcba       bit = 8 * column + row
    /// ```
    #[inline(always)]
    pub fn scan(&self, players: [Stone; 2], threat: Threat, mut visit: impl FnMut(Point)) {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        const TOP_BITS: u64 = BYTES << 7;
        let bias = TOP_BITS - BYTES * threat as u64;
        let side = self.size.side();
        let [first, second] = players.map(|stone| self.threats[stone as usize].as_chunks::<8>().0);
        for bottom in (0..side).step_by(8) {
            for left in (0..side).step_by(8) {
                let corner = bottom * STRIDE + left;
                let mut hits = 0;
                for row in 0..8 {
                    let at = (corner + row * STRIDE) / 8 % (AREA / 8);
                    let reached = (u64::from_le_bytes(first[at]) + bias)
                        | (u64::from_le_bytes(second[at]) + bias);
                    hits |= (reached & TOP_BITS) >> (7 - row);
                }
                while hits != 0 {
                    let bit = hits.trailing_zeros() as usize;
                    visit(Point::at(corner + bit % 8 * STRIDE + bit / 8));
                    hits &= hits - 1;
                }
            }
        }
    }

    /// Visits the points whose shapes alone forbid them to X.
    pub fn each_forbidden(&self, mut visit: impl FnMut(Point)) {
        let rows = self.threats[Stone::X as usize].as_chunks::<STRIDE>().0;
        for (row, threats) in rows[..self.size.side()].iter().enumerate() {
            let is_forbidden = |&threat: &u8| threat == Threat::Forbidden as u8;
            // Testing a whole row with no branch is a few vector instructions.
            if threats.iter().fold(false, |any, threat| any | is_forbidden(threat)) {
                let columns = (0..STRIDE).filter(|&column| is_forbidden(&threats[column]));
                columns.for_each(|column| visit(Point::at(row * STRIDE + column)));
            }
        }
    }

    /// The points where the player would make five.
    #[inline]
    pub fn fives(&self, stone: Stone) -> MoveList {
        let mut fives = MoveList::EMPTY;
        if self.holds(stone, Threat::Five) {
            self.each(stone, Threat::Five, |point| fives.push(point));
        }
        fives
    }

    pub fn vacant_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(|&point| self.lines.is_vacant(point))
    }

    /// The vacant points where neither player makes as much as a two.
    pub fn idle_points(&self) -> impl Iterator<Item = Point> + '_ {
        let is_idle = |&point: &Point| {
            Stone::ALL.iter().all(|&stone| self.threat(point, stone) < Threat::Two)
        };
        self.vacant_points().filter(is_idle)
    }

    /// Whether the player to move can make two threes, and the opponent has no four to gain time with.
    #[inline(always)]
    pub fn wins_by_two_threes(&self) -> bool {
        let is_unopposed = self.lines.rule != Rule::Renju && !self.holds(!self.turn, Threat::Four);
        is_unopposed && self.has(self.turn, Threat::DoubleThree)
    }

    /// A point where the player to move makes two threes.
    pub fn double_three(&self) -> Option<Point> {
        let mut found = None;
        self.each(self.turn, Threat::DoubleThree, |point| {
            if self.threat(point, self.turn) == Threat::DoubleThree {
                found = Some(point);
            }
        });
        found
    }

    #[inline(always)]
    fn held(&self, stone: Stone) -> Held {
        let has = |bit: usize| {
            usize::from(self.has(stone, Threat::ALL[Threat::Three as usize + bit])) << bit
        };
        Held((0..6).map(has).sum())
    }

    /// The position's worth to the player to move, by the shapes alone.
    #[inline]
    pub fn evaluate(&self) -> i32 {
        self.evaluation.value(
            &self.totals.sums,
            self.turn,
            self.held(self.turn),
            self.held(!self.turn),
        )
    }

    /// A move's score: the logarithm of its odds of being best, times 128.
    #[inline(always)]
    pub fn move_score(&self, point: Point) -> i32 {
        self.evaluation.move_score(self.cells[point.offset() % AREA].codes, self.turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_any_play_and_undo_a_position_equals_a_new_one() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut below = |bound: usize| random.usize(..bound);
        for side in 5..=26 {
            let mut game = Game::new(Size::new(side).unwrap(), Rule::ALL[side % 5]);
            let mut position = Position::new(&game);
            for _ in 0..300 {
                // Half of the moves fall in one corner, so that long lines form.
                let reach = [side, side.min(7)][below(2)];
                let point = Point::new(side - 1 - below(reach), below(reach)).unwrap();
                if below(3) == 0 && game.undo().is_some() {
                    position.undo();
                } else if game.replay(point).is_ok() {
                    position.play(point);
                }
                let new = Position::new(&game);
                assert!(position.cells == new.cells && position.threats == new.threats, "{game:?}");
                assert!(position.totals == new.totals, "{game:?}");
                assert_eq!((position.turn, position.vacant), (new.turn, new.vacant));
                assert!(position.vacant_points().eq(new.vacant_points()));
            }
        }
    }
}
