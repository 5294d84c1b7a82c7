//! Principal-variation search below the root.
//!
//! A proven value is never a guess: no move is pruned until another is known not to lose, and a
//! position is lost only when every move that could save it has been refuted.

use super::branches::Searched;
use super::history::History;
use super::moves::Ranked;
use super::table::{Entry, Table};
use super::{PROVEN, WIN};
use crate::engine::field::Field;
use crate::engine::limits::Budget;
use crate::engine::network::{Candidate, Network};
use crate::engine::solver::defense::Effort;
use crate::engine::solver::fours::Fours;
use crate::gomoku::{Point, Rule, Threat};

/// Depth is counted in eighths of a ply, so that reductions can be fine.
pub const PLY: i32 = 8;
const MAX_PLY: usize = 120;
/// Under this depth a position is razored, if it is this far below alpha, and this for each ply.
const RAZOR_DEPTH: i32 = 6 * PLY;
const RAZOR_MARGIN: i32 = 14;
const RAZOR_MARGIN_PER_PLY: i32 = 72;
/// A position is futile to search if it is this far above beta, and this for each ply.
const FUTILITY_MARGIN: i32 = 29;
const FUTILITY_MARGIN_PER_PLY: i32 = 34;
/// A large lead is rough, so a margin that would take it on trust grows by this many hundredths of what
/// it has over `ROUGH_EVAL`. That is what turns a won position into a proof.
const ROUGH_EVAL: i32 = 350;
const RAZOR_ROUGHNESS: i32 = 45;
const FUTILITY_ROUGHNESS: i32 = 90;
/// With this evaluation a leaf looks for a win by fours even above beta, as it is likely to find one.
const PROMISING_EVAL: i32 = 500;
/// The bytes of each thread's table of failed searches for fours.
const FOURS_MEMORY: usize = 1 << 18;
/// The search for a win by fours at the leaves.
const LEAF: Effort = Effort { length: 12, nodes: 32, chained: true };

/// One thread's search.
pub struct Searcher<'a> {
    pub field: Box<Field>,
    pub network: Network,
    pub history: Box<History>,
    pub table: &'a Table,
    pub budget: Budget,
    pub fours: Fours,
    /// The untried moves of every position on the current path.
    pub moves: Vec<Ranked>,
    /// Scratch space for the move generator.
    pub points: Vec<Point>,
    pub candidates: Vec<Candidate>,
    /// The static evaluation at each ply of the current path.
    pub evals: [i32; MAX_PLY + 1],
    /// Varies the choice at the root.
    pub seed: Option<u64>,
}

/// The arguments of a search.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
}

impl Node {
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn win_in(self, plies: u16) -> i32 {
        WIN - self.ply as i32 - i32::from(plies)
    }

    /// The search of a reply with this node's whole window.
    pub fn child(self, depth: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1 }
    }

    /// The search of a reply that only asks whether the move beats alpha.
    pub fn scout(self, depth: i32) -> Self {
        Self { alpha: -self.alpha - 1, ..self.child(depth) }
    }

    /// Proven values count plies from the root, but from their own position in the table.
    fn shift(self, value: i32, sign: i32) -> i32 {
        if value.abs() > PROVEN { value + sign * value.signum() * self.ply as i32 } else { value }
    }
}

impl<'a> Searcher<'a> {
    pub fn new(field: Box<Field>, table: &'a Table, budget: Budget) -> Self {
        Self {
            network: Network::new(&field),
            history: History::new(),
            field,
            table,
            budget,
            fours: Fours::new(FOURS_MEMORY),
            moves: Vec::new(),
            points: Vec::new(),
            candidates: Vec::new(),
            evals: [0; _],
            seed: None,
        }
    }

    pub fn try_move(&mut self, point: Point, search: impl FnOnce(&mut Self) -> i32) -> i32 {
        self.table.prefetch(self.field.hash_after(point));
        self.field.play_unweighed(point);
        let value = search(self);
        self.field.undo();
        value
    }

    pub fn search(&mut self, node: Node) -> i32 {
        let turn = self.field.turn;
        let ply = node.ply;
        self.budget.tick();
        if let Some(value) = self.settled(node) {
            return value;
        }
        let blocking = self.field.holds(!turn, Threat::Five);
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
        }

        let mut eval =
            if blocking { -self.evals[ply - 1] } else { self.network.value(&mut self.field) };
        self.evals[ply] = eval;
        if ply >= MAX_PLY || self.budget.spent {
            return eval;
        }
        if let Some(Entry { value, lower, upper, .. }) = entry
            && value.abs() < PROVEN
            && if value > eval { lower } else { upper }
        {
            eval = value;
        }
        if node.depth <= 0 && !blocking {
            return self.leaf(node, eval);
        }
        if !blocking && let Some(value) = self.prune(node, eval) {
            return value;
        }
        let hashed =
            entry.and_then(|entry| entry.best).filter(|&point| self.field.lines.is_vacant(point));

        let Searched { value, best } = self.search_moves(node, hashed);
        if !self.budget.spent {
            let entry = Entry {
                best: best.or(hashed),
                value: node.shift(value, 1),
                depth: node.depth,
                lower: value > node.alpha,
                upper: value < node.beta,
            };
            self.table.put(self.field.hash(), entry);
        }
        value
    }

    /// The value of a position that the counts of threats decide.
    #[inline(always)]
    fn settled(&mut self, node: Node) -> Option<i32> {
        let field = &*self.field;
        let turn = field.turn;
        if field.holds(turn, Threat::Five) {
            return Some(node.win_in(1));
        }
        if field.holds(!turn, Threat::Five) {
            return None;
        }
        if field.is_drawn() {
            return Some(0);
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
        let is_enough = (node.beta..PROMISING_EVAL).contains(&eval);
        if is_enough || self.field.holds(self.field.turn, Threat::FourThree) {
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
        let doubt = |lead: i32, roughness: i32| (lead - ROUGH_EVAL).max(0) * roughness / 100;
        // Razoring: far below alpha, only a win by fours could help.
        let margin = RAZOR_MARGIN + RAZOR_MARGIN_PER_PLY * node.depth / PLY;
        if node.depth < RAZOR_DEPTH
            && eval + margin + doubt(-node.beta, RAZOR_ROUGHNESS) < node.alpha
        {
            return Some(self.leaf(node, eval));
        }
        // Futility: far above beta, the rival will not catch up in the depth that is left.
        let margin = FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * node.depth / PLY;
        if eval - margin - doubt(node.beta, FUTILITY_ROUGHNESS) >= node.beta {
            return Some(eval);
        }
        None
    }
}
