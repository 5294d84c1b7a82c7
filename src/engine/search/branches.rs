//! A position's moves: which are tried, and how deeply.

use super::PROVEN;
use super::moves::Situation;
use super::node::{Node, PLY, Searcher};
use crate::gomoku::{Point, Threat};

/// Hands out a position's moves, generating them only if the table's move does not cut off.
struct Picker {
    /// Where the position's moves start on the stack.
    start: usize,
    hashed: Option<Point>,
    stage: Stage,
    /// The promise of the best generated move.
    top: Option<i32>,
    /// The best value so far.
    value: i32,
    /// The moves tried that are not known to lose.
    tried: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hashed,
    Generate,
    Generated(Situation),
    Rest,
}

impl Searcher<'_> {
    /// Tries the moves, `hashed` first. Returns the value, and any move that beat alpha.
    pub fn search_moves(&mut self, mut node: Node, hashed: Option<Point>) -> (i32, Option<Point>) {
        let (principal, blocking) =
            (node.is_principal(), self.field.holds(!self.field.turn, Threat::Five));
        // A forced block costs no depth.
        let (depth, hashed) =
            if blocking { (node.depth, None) } else { (node.depth - PLY, hashed) };
        let mut picker = Picker {
            start: self.moves.len(),
            hashed,
            stage: Stage::Hashed,
            top: None,
            value: -node.win_in(2),
            tried: 0,
        };
        let mut best = None;
        while let Some((point, shortfall)) = self.next_move(&mut picker, node) {
            if !self.field.allows(point) {
                continue;
            }
            let reduction =
                reduction(node, principal, picker.tried, shortfall).clamp(0, (depth - PLY).max(0));
            let value = self.try_move(point, |this| {
                let mut value = node.alpha + 1;
                if reduction > 0 {
                    value = -this.search(node.scout(depth - reduction, true));
                }
                if value > node.alpha && (picker.tried > 0 || !principal) {
                    value = -this.search(node.scout(depth, !node.cut));
                }
                if value > node.alpha && principal {
                    value = -this.search(node.child(depth));
                }
                value
            });
            picker.tried += i32::from(value > -PROVEN);
            picker.value = picker.value.max(value);
            if value > node.alpha {
                (node.alpha, best) = (value, Some(point));
            }
            if value >= node.beta || value > PROVEN || self.budget.spent {
                break;
            }
        }
        self.moves.truncate(picker.start);
        (picker.value, best)
    }

    /// The next move worth trying, and how much less promising it is than the best.
    #[inline(always)]
    fn next_move(&mut self, picker: &mut Picker, node: Node) -> Option<(Point, i32)> {
        if picker.stage == Stage::Hashed {
            picker.stage = Stage::Generate;
            if let Some(point) = picker.hashed {
                return Some((point, 0));
            }
        }
        if picker.stage == Stage::Generate {
            let situation = self.generate(node.depth >= 3 * PLY || node.alpha <= -PROVEN);
            picker.stage = Stage::Generated(situation);
            if let Situation::Defend(plies) = situation {
                picker.value = picker.value.max(-node.win_in(plies + 1));
            }
        }
        // Late and unpromising moves are pruned, once some move is known not to lose.
        let (safe, plies) = (picker.value > -PROVEN, node.depth / PLY);
        let improving = node.ply >= 2 && self.evals[node.ply] > self.evals[node.ply - 2];
        if safe && picker.tried >= (4 + plies * (plies + 6) / 5) * if improving { 3 } else { 2 } / 3
        {
            return None;
        }
        loop {
            match self.pick(picker.start) {
                Some(ranked) => {
                    let shortfall = *picker.top.get_or_insert(ranked.promise()) - ranked.promise();
                    if Some(ranked.point()) != picker.hashed {
                        return (!safe || shortfall <= 250 + 60 * plies)
                            .then_some((ranked.point(), shortfall));
                    }
                }
                None if !safe && picker.stage == Stage::Generated(Situation::Open) => {
                    self.generate_rest();
                    picker.stage = Stage::Rest;
                }
                None => return None,
            }
        }
    }
}

/// How much less deeply a move is first searched, the later and the less promising it is.
#[inline(always)]
fn reduction(node: Node, principal: bool, tried: i32, shortfall: i32) -> i32 {
    if tried == 0 || node.depth < 2 * PLY {
        return 0;
    }
    log(node.depth / PLY) * log(tried + 1) / 20
        + shortfall / 32
        + PLY * (i32::from(node.cut) - i32::from(principal))
}

/// About eight times the base-two logarithm of a positive number.
fn log(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    8 * whole + (number << 3 >> whole) - 8
}
