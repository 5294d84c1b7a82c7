//! Principal-variation search below the root.
//!
//! A proven value is never a guess: no move is pruned until another is known not to lose, and a
//! position is lost only when every move that could save it has been refuted.

use super::moves::LEAF;

use super::searcher::{Node, Searched, Searcher};
use super::table::Entry;
use super::{MAX_PLY, PLY, PROVEN};

use crate::gomoku::{Point, Threat};

/// Razoring: below this depth, a position is not searched if its evaluation is below alpha by the margin, which grows
/// with the depth.
const RAZOR_DEPTH: i32 = 6 * PLY;
const RAZOR_MARGIN: i32 = 14;
const RAZOR_MARGIN_PER_PLY: i32 = 72;
/// Reverse futility pruning: a position is not searched if its evaluation is above beta by the margin, which grows
/// with the depth.
const FUTILITY_MARGIN: i32 = 14;
const FUTILITY_MARGIN_PER_PLY: i32 = 44;
/// The futility margin grows by this while the opponent threatens to win.
const THREATENED_MARGIN: i32 = 60;
/// The part of an evaluation above this is its roughness: how far a large lead may be from the truth.
const ROUGH_EVAL: i32 = 350;
/// Each margin grows by this percentage of the roughness, so that a won position is searched until it is proven.
const RAZOR_ROUGHNESS: i32 = 45;
const FUTILITY_ROUGHNESS: i32 = 90;
/// From this evaluation on, a leaf looks for a win by fours even above beta, as it is likely to find one.
const PROMISING_EVAL: i32 = 500;
/// Internal iterative reduction: from this depth on, a position with no move in the table is searched a ply less.
const UNHASHED_DEPTH: i32 = 4 * PLY;

impl Searcher<'_> {
    pub fn try_move(&mut self, point: Point, search: impl FnOnce(&mut Self) -> i32) -> i32 {
        self.table.prefetch(self.position.hash_after(point));
        self.position.play_unweighed(point);
        let value = search(self);
        self.position.undo();
        value
    }

    pub fn search(&mut self, node: Node) -> i32 {
        let turn = self.position.turn;
        let ply = node.ply;
        self.budget.tick();
        if let Some(value) = self.settled(node) {
            return value;
        }
        let blocking = self.position.holds(!turn, Threat::Five);
        let entry = self
            .table
            .get(self.position.hash())
            .map(|entry| Entry { value: node.shift(entry.value, -1), ..entry });
        if let Some(entry @ Entry { value, depth, lower, upper, .. }) = entry {
            let outside = lower && value >= node.beta || upper && value <= node.alpha;
            if entry.is_proven() || outside && depth >= node.depth && !node.is_principal() {
                return value;
            }
        }

        let mut eval = if blocking { -self.evals[ply - 1] } else { self.evaluate() };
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
        let hashed = entry
            .and_then(|entry| entry.best)
            .filter(|&point| self.position.lines.is_vacant(point));
        self.search_and_store(node, hashed, blocking)
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        self.network.value(&mut self.position) + self.corrections.of(&self.position)
    }

    /// Tries the moves of a position that nothing has settled, and remembers what they showed.
    #[inline(always)]
    fn search_and_store(&mut self, mut node: Node, hashed: Option<Point>, blocking: bool) -> i32 {
        let expects_move = !blocking && (node.is_cut || node.is_principal());
        if expects_move && hashed.is_none() && node.depth >= UNHASHED_DEPTH {
            node.depth -= PLY;
        }
        let Searched { value, best } = self.search_moves(node, hashed);
        let value = if blocking { value } else { tempered(value, node) };
        if self.budget.spent {
            return value;
        }
        let entry = Entry {
            best: best.or(hashed),
            value: node.shift(value, 1),
            depth: node.depth,
            lower: value > node.alpha,
            upper: value < node.beta,
        };
        self.table.put(self.position.hash(), entry);
        // A bound shows an error only on its own side of the evaluation.
        let error = value - self.evals[node.ply];
        if !blocking && if error > 0 { entry.lower } else { entry.upper } {
            self.corrections.learn(&self.position, error, node.depth);
        }
        value
    }

    /// The value of a position that the counts of threats decide.
    #[inline(always)]
    pub fn settled(&mut self, node: Node) -> Option<i32> {
        let position = &*self.position;
        let turn = position.turn;
        if position.holds(turn, Threat::Five) {
            return Some(node.win_in(1));
        }
        if position.holds(!turn, Threat::Five) {
            return None;
        }
        if position.is_drawn() {
            return Some(0);
        }
        if position.holds(turn, Threat::OpenFour) && !position.lines.rule.restricts(turn) {
            return Some(node.win_in(3));
        }
        if position.wins_by_two_threes() {
            return Some(node.win_in(5));
        }
        if position.holds(turn, Threat::FourThree) {
            return self.short_vcf(node);
        }
        None
    }

    /// The value of a win by fours that takes few nodes to find.
    #[inline(always)]
    pub fn short_vcf(&mut self, node: Node) -> Option<i32> {
        let plies = self.position.win_by_fours(&mut self.fours, LEAF, &mut self.budget)?;
        Some(node.win_in(plies))
    }

    #[inline]
    fn leaf(&mut self, node: Node, eval: i32) -> i32 {
        // With a four-three, `settled` has looked already.
        let is_enough = (node.beta..PROMISING_EVAL).contains(&eval);
        if is_enough || self.position.holds(self.position.turn, Threat::FourThree) {
            return eval;
        }
        self.short_vcf(node).unwrap_or(eval)
    }

    /// Gives up on a position whose evaluation is far outside the window.
    #[inline(always)]
    fn prune(&mut self, node: Node, eval: i32) -> Option<i32> {
        if node.is_principal() || node.alpha.abs() >= PROVEN {
            return None;
        }
        let extra_margin = |lead: i32, hundredths: i32| roughness(lead) * hundredths / 100;
        // Razoring: far below alpha, only a win by fours could help.
        let margin = RAZOR_MARGIN + RAZOR_MARGIN_PER_PLY * node.depth / PLY;
        if node.depth < RAZOR_DEPTH
            && eval + margin + extra_margin(-node.beta, RAZOR_ROUGHNESS) < node.alpha
        {
            return Some(self.leaf(node, eval));
        }
        // Futility: far above beta, the opponent will not catch up in the depth that is left.
        let is_threatened = self.position.holds(!self.position.turn, Threat::FourThree);
        let margin = FUTILITY_MARGIN
            + FUTILITY_MARGIN_PER_PLY * node.depth / PLY
            + THREATENED_MARGIN * i32::from(is_threatened);
        if eval - margin - extra_margin(node.beta, FUTILITY_ROUGHNESS) >= node.beta {
            return Some(eval);
        }
        None
    }
}

/// How far a large lead may be from the truth.
#[inline(always)]
pub fn roughness(lead: i32) -> i32 {
    (lead - ROUGH_EVAL).max(0)
}

/// Draws a value above beta toward it: the shallower the search, the less its excess is believed.
#[inline(always)]
fn tempered(value: i32, node: Node) -> i32 {
    if value < node.beta || value.abs() >= PROVEN || node.beta.abs() >= PROVEN {
        return value;
    }
    let depth = node.depth.max(PLY);
    (value * depth + node.beta * PLY) / (depth + PLY)
}
