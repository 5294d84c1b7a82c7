//! The position inside a search: every vacant point's codes and threats, with running totals.

use super::tactics::Few;
use crate::generated::threats::THREATS;
use crate::generated::weights::{HELD_WEIGHTS, POINT_WEIGHTS};
use crate::geometry::indexing::STRIDE;
use crate::geometry::threat::CODES;
use crate::gomoku::game::lines::{Lines, Shapes};
use crate::gomoku::game::{TURN_KEY, stone_key};
use crate::gomoku::{Direction, Game, Point, Rule, Size, Stone, Threat};

const AREA: usize = STRIDE * STRIDE;
/// The threat of a point that is occupied or off the board. With code 0, it adds nothing to a total.
const INERT: u8 = Threat::None as u8;
/// Each threat from a three upward has this many bits in a player's counts.
const COUNT_BITS: u8 = 10;

/// What one point adds to the counts, for each threat.
const UNITS: [u64; 16] = {
    let (mut units, mut threat) = ([0; 16], Threat::Three as u8);
    while threat <= Threat::Five as u8 {
        units[threat as usize] = 1 << (COUNT_BITS * (threat - Threat::Three as u8));
        threat += 1;
    }
    units
};

#[derive(Clone, Copy, Default)]
struct Cell {
    shapes: Shapes,
    codes: [u16; 2],
}

/// Everything that a move changes apart from points, so that undoing it is one copy.
#[derive(Clone, Copy, Default)]
struct Totals {
    hash: u64,
    counts: [u64; 2],
    /// Each player's points' worth when on move, and when waiting.
    worth: [[i32; 2]; 2],
}

/// One player's view of the tables.
#[derive(Clone, Copy)]
struct Role {
    threats: &'static [u8; CODES],
    weights: &'static [[i16; 4]; CODES],
    held: &'static [[i16; 64]; 2],
}

/// A point as it was before a move.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    offset: u16,
    threats: [u8; 2],
}

#[derive(Clone)]
pub struct Field {
    pub lines: Lines,
    pub turn: Stone,
    pub size: Size,
    pub vacant: usize,
    cells: [Cell; AREA],
    threats: [[u8; AREA]; 2],
    roles: [Role; 2],
    totals: Totals,
    /// For each move, the totals before it and where its changes start. The first change is its own point.
    history: Vec<(Totals, usize)>,
    changes: Vec<Change>,
}

impl Field {
    pub fn new(game: &Game) -> Box<Self> {
        let (rule, size) = (game.rule(), game.size());
        let role = |stone: Stone| {
            let role = if rule == Rule::Renju { 1 + stone as usize } else { 0 };
            Role {
                threats: &THREATS[usize::from(rule.restricts(stone))],
                weights: &POINT_WEIGHTS[role],
                held: &HELD_WEIGHTS[role],
            }
        };
        // Tables outlive a game, so the hash tells rules and sizes apart.
        let setting =
            ((size.side() * 8 + rule as usize) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut field = Box::new(Self {
            lines: game.lines.clone(),
            turn: game.to_move(),
            size,
            vacant: 0,
            cells: [Cell::default(); AREA],
            threats: [[INERT; AREA]; 2],
            roles: Stone::ALL.map(role),
            totals: Totals::default(),
            history: Vec::new(),
            changes: Vec::new(),
        });
        let mut totals = Totals { hash: game.zobrist() ^ setting, ..Totals::default() };
        for point in size.points().filter(|&point| game.board().is_vacant(point)) {
            field.set(point.offset(), game.shapes(point), &mut totals);
            field.vacant += 1;
        }
        field.totals = totals;
        field.changes.clear();
        field
    }

    #[inline(always)]
    fn set(&mut self, offset: usize, shapes: Shapes, totals: &mut Totals) {
        let offset = offset % AREA;
        let (old, threats) =
            (self.cells[offset], [self.threats[0][offset], self.threats[1][offset]]);
        self.changes.push(Change { cell: old, offset: offset as u16, threats });
        let codes = [shapes.code(Stone::X), shapes.code(Stone::O)];
        self.cells[offset] = Cell { shapes, codes };
        for player in 0..2 {
            let Role { threats: table, weights, .. } = self.roles[player];
            let (code, old_code) = (usize::from(codes[player]), usize::from(old.codes[player]));
            let (threat, worth, old_worth) = (table[code], weights[code], weights[old_code]);
            self.threats[player][offset] = threat;
            totals.counts[player] += UNITS[usize::from(threat % 16)];
            totals.counts[player] -= UNITS[usize::from(threats[player] % 16)];
            totals.worth[player][0] += i32::from(worth[0]) - i32::from(old_worth[0]);
            totals.worth[player][1] += i32::from(worth[1]) - i32::from(old_worth[1]);
        }
    }

    pub fn play(&mut self, point: Point) {
        self.history.push((self.totals, self.changes.len()));
        let mut totals = Totals { hash: self.hash_after(point), ..self.totals };
        self.lines.toggle(point, self.turn);
        self.set(point.offset(), Shapes::default(), &mut totals);
        for direction in Direction::ALL {
            let (line, shift) = (self.lines.line(point, direction), 8 * direction as u32);
            for steps in line.vacancies(self.lines.reach()) {
                let old = u32::from_le_bytes(self.cells[line.offset(steps)].shapes.0);
                let new = old & !(0xff << shift) | u32::from(line.pair(steps)) << shift;
                self.set(line.offset(steps), Shapes(new.to_le_bytes()), &mut totals);
            }
        }
        self.totals = totals;
        self.turn = !self.turn;
        self.vacant -= 1;
    }

    pub fn undo(&mut self) {
        let Some((totals, start)) = self.history.pop() else { return };
        self.totals = totals;
        self.turn = !self.turn;
        self.vacant += 1;
        self.lines.toggle(Point::at(self.changes[start].offset.into()), self.turn);
        for change in self.changes.drain(start..) {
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
    #[inline(always)]
    pub fn scan(&self, players: [Stone; 2], threat: Threat, mut visit: impl FnMut(Point)) {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let (bias, side) = (BYTES * (0x80 - threat as u64), self.size.side());
        let [first, second] = players.map(|stone| self.threats[stone as usize].as_chunks::<8>().0);
        // Eight rows of eight columns make one word of hits, which keeps the branches few.
        for bottom in (0..side).step_by(8) {
            for left in (0..side).step_by(8) {
                let (corner, mut hits) = (bottom * STRIDE + left, 0);
                for row in 0..8 {
                    let at = (corner + row * STRIDE) / 8 % (AREA / 8);
                    let reached = (u64::from_le_bytes(first[at]) + bias)
                        | (u64::from_le_bytes(second[at]) + bias);
                    hits |= (reached & BYTES << 7) >> (7 - row);
                }
                while hits != 0 {
                    let bit = hits.trailing_zeros() as usize;
                    visit(Point::at(corner + bit % 8 * STRIDE + bit / 8));
                    hits &= hits - 1;
                }
            }
        }
    }

    /// The points where the player would make five.
    #[inline]
    pub fn fives(&self, stone: Stone) -> Few {
        let mut fives = Few::NONE;
        if self.holds(stone, Threat::Five) {
            self.each(stone, Threat::Five, |point| fives.push(point));
        }
        fives
    }

    pub fn vacant_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(|&point| self.lines.is_vacant(point))
    }

    /// The position's worth to the player to move.
    #[inline]
    pub fn evaluate(&self) -> i32 {
        let side = |stone: Stone, waiting: usize| {
            let has = |bit: usize| {
                usize::from(self.has(stone, Threat::ALL[Threat::Three as usize + bit])) << bit
            };
            let held = self.roles[stone as usize].held[waiting][(0..6).map(has).sum::<usize>()];
            self.totals.worth[stone as usize][waiting] + i32::from(held)
        };
        (side(self.turn, 0) - side(!self.turn, 1)) / super::search::WEIGHT_SCALE
    }

    /// How promising a move looks: the logarithm of its odds of being best, times 128.
    #[inline(always)]
    pub fn promise(&self, point: Point) -> i32 {
        let (codes, own, rival) =
            (self.cells[point.offset() % AREA].codes, self.turn as usize, !self.turn as usize);
        i32::from(self.roles[own].weights[usize::from(codes[own])][2])
            + i32::from(self.roles[rival].weights[usize::from(codes[rival])][3])
    }
}
