//! Principal-variation search below the root.
//!
//! A proven value is never a guess: no move is pruned until another is known not to lose, and a
//! position is lost only when every move that could save it has been refuted.

use super::moves::{Ranked, Situation};
use super::table::{Entry, Table};
use super::{PROVEN, WIN};
use crate::engine::field::Field;
use crate::engine::limits::Budget;
use crate::engine::solver::defense::Effort;
use crate::engine::solver::fours::Fours;
use crate::gomoku::{Point, Rule, Threat};

/// Depth is counted in eighths of a ply, so that reductions can be fine.
pub const PLY: i32 = 8;
const MAX_PLY: usize = 120;
/// The search for a win by fours at the leaves.
const LEAF: Effort = Effort { length: 12, nodes: 32, chained: true };

pub fn p(i: usize) -> i32 {
    static P: std::sync::LazyLock<[i32; 60]> = std::sync::LazyLock::new(|| {
        let mut p = [0; 60];
        for kv in std::env::var("P").unwrap_or_default().split(',') {
            if let Some((k, v)) = kv.split_once('=') {
                p[k.parse::<usize>().unwrap()] = v.parse().unwrap();
            }
        }
        p
    });
    P[i]
}

/// One thread's search.
pub struct Searcher<'a> {
    pub field: Box<Field>,
    pub table: &'a Table,
    pub budget: Budget,
    pub fours: Fours,
    /// The untried moves of every position on the current path.
    pub moves: Vec<Ranked>,
    /// Scratch space for the move generator.
    pub points: Vec<Point>,
    /// The static evaluation at each ply of the current path.
    pub evals: [i32; MAX_PLY + 1],
}

/// The arguments of a search.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether the position is expected to fail high.
    pub cut: bool,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn win_in(self, plies: u16) -> i32 {
        WIN - self.ply as i32 - i32::from(plies)
    }

    /// The search of a reply with this node's whole window.
    pub fn child(self, depth: i32) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            cut: !self.is_principal() && !self.cut,
        }
    }

    /// The search of a reply that only asks whether the move beats alpha.
    pub fn scout(self, depth: i32, cut: bool) -> Self {
        Self { alpha: -self.alpha - 1, cut, ..self.child(depth) }
    }

    /// Proven values count plies from the root, but from their own position in the table.
    fn shift(self, value: i32, sign: i32) -> i32 {
        if value.abs() > PROVEN { value + sign * value.signum() * self.ply as i32 } else { value }
    }
}

impl<'a> Searcher<'a> {
    pub fn new(field: Box<Field>, table: &'a Table, budget: Budget) -> Self {
        Self {
            field,
            table,
            budget,
            fours: Fours::new(1 << 18),
            moves: Vec::new(),
            points: Vec::new(),
            evals: [0; _],
        }
    }

    pub fn try_move(&mut self, point: Point, search: impl FnOnce(&mut Self) -> i32) -> i32 {
        self.field.play(point);
        let value = search(self);
        self.field.undo();
        value
    }

    pub fn search(&mut self, node: Node) -> i32 {
        let (turn, ply) = (self.field.turn, node.ply);
        self.budget.tick();
        if let Some(value) = self.settled(node) {
            return value;
        }
        if node.alpha >= node.win_in(3) || node.beta <= -node.win_in(2) {
            return if node.alpha > 0 { node.alpha } else { node.beta };
        }
        let blocking = self.field.holds(!turn, Threat::Five);
        let raw = if blocking {
            -self.evals[ply - 1]
        } else {
            self.field.evaluate().clamp(-PROVEN / 4, PROVEN / 4)
        };
        self.evals[ply] = raw;
        let mut eval = if p(0) == 1 { (raw - self.evals[ply - 1]) / 2 } else { raw };
        if ply >= MAX_PLY || self.budget.spent {
            return eval;
        }
        if node.depth <= 0 && !blocking {
            return self.leaf(node, eval);
        }

        let entry = self
            .table
            .get(self.field.hash())
            .map(|entry| Entry { value: node.shift(entry.value, -1), ..entry });
        if let Some(Entry { value, depth, lower, upper, .. }) = entry {
            let proven = lower && value > PROVEN || upper && value < -PROVEN;
            let outside = lower && value >= node.beta || upper && value <= node.alpha;
            if proven || outside && depth >= node.depth && !node.is_principal() {
                return value;
            }
            if value.abs() < PROVEN && if value > eval { lower } else { upper } {
                eval = value;
            }
        }
        if !blocking && let Some(value) = self.prune(node, eval) {
            return value;
        }
        let hashed =
            entry.and_then(|entry| entry.best).filter(|&point| self.field.lines.is_vacant(point));
        let unknown = hashed.is_none() && !blocking && node.depth >= 4 * PLY && p(1) == 0;
        let node = Node { depth: node.depth - if unknown { PLY } else { 0 }, ..node };
        let singular = entry
            .filter(|entry| hashed.is_some() && !blocking && self.is_singular(node, entry))
            .is_some();

        let (value, best) = self.search_moves(node, hashed, singular, None);
        if !self.budget.spent {
            let (lower, upper) = (value > node.alpha, value < node.beta);
            let entry = Entry {
                best: best.or(hashed),
                value: node.shift(value, 1),
                depth: node.depth,
                lower,
                upper,
            };
            self.table.put(self.field.hash(), entry);
        }
        value
    }

    /// The value of a position that the counts of threats decide.
    #[inline(always)]
    fn settled(&mut self, node: Node) -> Option<i32> {
        let (field, turn) = (&*self.field, self.field.turn);
        if field.holds(turn, Threat::Five) {
            return Some(node.win_in(1));
        }
        if field.vacant == 0 {
            return Some(0);
        }
        if field.holds(!turn, Threat::Five) {
            return None;
        }
        if field.holds(turn, Threat::OpenFour) && !field.lines.rule.restricts(turn) {
            return Some(node.win_in(3));
        }
        // No stone stops two threes, and the rival has no four to gain time with.
        let unopposed = field.lines.rule != Rule::Renju && !field.holds(!turn, Threat::Four);
        if unopposed && field.has(turn, Threat::DoubleThree) {
            return Some(node.win_in(5));
        }
        if field.holds(turn, Threat::FourThree) {
            return self
                .field
                .win_by_fours(&mut self.fours, LEAF, &mut self.budget)
                .map(|plies| node.win_in(plies));
        }
        None
    }

    #[inline]
    fn leaf(&mut self, node: Node, eval: i32) -> i32 {
        // With a four-three, `settled` has looked already.
        if eval >= node.beta || self.field.holds(self.field.turn, Threat::FourThree) || p(2) == 1 {
            return eval;
        }
        self.field
            .win_by_fours(&mut self.fours, LEAF, &mut self.budget)
            .map_or(eval, |plies| node.win_in(plies))
    }

    /// Gives up on a position whose evaluation is far outside the window.
    #[inline(always)]
    fn prune(&mut self, node: Node, eval: i32) -> Option<i32> {
        if node.is_principal() || node.alpha.abs() >= PROVEN {
            return None;
        }
        let threatened = self.field.holds(!self.field.turn, Threat::OpenFour);
        if p(3) == 0
            && node.depth < (4 + p(20)) * PLY
            && eval + 50 + p(21) + (50 + p(4)) * node.depth / PLY < node.alpha
        {
            return Some(self.leaf(node, eval));
        }
        if p(5) == 0
            && eval - (55 + p(6)) * (node.depth + if threatened { p(22) } else { 0 }) / PLY
                >= node.beta
        {
            return Some(eval);
        }
        if p(7) == 1 && !threatened && node.depth >= 5 * PLY && eval >= node.beta && node.cut {
            self.field.pass();
            let value = -self.search(node.scout(node.depth * 3 / 4 - 3 * PLY, false));
            self.field.pass();
            if value >= node.beta {
                return Some(value.min(eval));
            }
        }
        None
    }

    /// Whether the table's move is so much better than the rest that it deserves another ply.
    fn is_singular(&mut self, node: Node, entry: &Entry) -> bool {
        if p(8) == 1
            || node.depth < (7 + p(23)) * PLY
            || !entry.lower
            || entry.value.abs() >= PROVEN
            || entry.depth < node.depth - 3 * PLY
        {
            return false;
        }
        let beta = entry.value - (4 + p(9)) * node.depth / PLY;
        self.search_moves(
            Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node },
            None,
            false,
            entry.best,
        )
        .0 < beta
    }

    /// Tries the moves, `hashed` first and `excluded` never. Returns the value and any move that beat alpha.
    fn search_moves(
        &mut self,
        mut node: Node,
        hashed: Option<Point>,
        singular: bool,
        excluded: Option<Point>,
    ) -> (i32, Option<Point>) {
        let (start, turn, principal) = (self.moves.len(), self.field.turn, node.is_principal());
        let blocking = self.field.holds(!turn, Threat::Five);
        let depth = node.depth - if blocking && p(10) == 0 { p(11) } else { PLY };
        let (mut best_value, mut best, mut tried) = (-node.win_in(2), None, 0);
        let (mut first, mut situation, mut widened) = (hashed.filter(|_| !blocking), None, false);
        let mut top = None;
        let improving = node.ply >= 2 && self.evals[node.ply] > self.evals[node.ply - 2];
        let plies = node.depth / PLY;
        let enough =
            (4 + p(12) + plies * (plies + 6 + p(13)) / 5) * if improving { 3 } else { 2 } / 3;
        loop {
            let (point, shortfall) = if let Some(point) = first.take() {
                (point, 0)
            } else {
                if situation.is_none() {
                    situation =
                        Some(self.generate(
                            node.depth >= (3 + p(14)) * PLY || node.alpha.abs() >= PROVEN,
                        ));
                    if let Some(Situation::Defend(plies)) = situation {
                        best_value = best_value.max(-node.win_in(plies + 1));
                    }
                }
                let safe = best_value > -PROVEN;
                if safe && tried >= enough && p(15) == 0 {
                    break;
                }
                let Some(ranked) = self.pick(start) else {
                    if safe || widened || situation != Some(Situation::Open) {
                        break;
                    }
                    self.generate_rest();
                    widened = true;
                    continue;
                };
                let shortfall = *top.get_or_insert(ranked.promise()) - ranked.promise();
                if safe && p(16) == 0 && shortfall > 250 + p(24) + (60 + p(17)) * plies {
                    break;
                }
                if Some(ranked.point()) == hashed.filter(|_| !blocking) {
                    continue;
                }
                (ranked.point(), shortfall)
            };
            if Some(point) == excluded || !self.field.allows(point) {
                continue;
            }

            let depth = depth + if singular && Some(point) == hashed { PLY } else { 0 };
            let mut reduction = 0;
            if tried > 0 && node.depth >= 2 * PLY && p(18) == 0 {
                reduction = log(plies) * log(tried + 1) * (8 + p(19)) / 160
                    + shortfall * (4 + p(25)) / 128
                    - if principal { PLY } else { 0 };
                reduction += if node.cut && p(26) == 0 { PLY } else { 0 };
                reduction = reduction.clamp(0, (depth - PLY).max(0));
            }
            let value = self.try_move(point, |this| {
                let mut value = node.alpha + 1;
                if reduction > 0 {
                    value = -this.search(node.scout(depth - reduction, true));
                }
                if value > node.alpha && (tried > 0 || !principal) {
                    value = -this.search(node.scout(depth, !node.cut));
                }
                if value > node.alpha && principal {
                    value = -this.search(node.child(depth));
                }
                value
            });
            tried += i32::from(value > -PROVEN);
            best_value = best_value.max(value);
            if value > node.alpha {
                (node.alpha, best) = (value, Some(point));
            }
            if value >= node.beta || value > PROVEN || self.budget.spent {
                break;
            }
        }
        self.moves.truncate(start);
        (best_value, best)
    }
}

/// About eight times the base-two logarithm.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    8 * whole + (number.max(1) << 3 >> whole) - 8
}
