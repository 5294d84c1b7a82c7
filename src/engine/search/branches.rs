//! The move loop of the search: move ordering, pruning and late move reductions.

use super::PLY;
use super::PROVEN;
use super::moves::Situation;
use super::searcher::{Node, Searched, Searcher};
use super::zone::{Zone, ZonedWin};
use crate::engine::tactics::MoveList;
use crate::gomoku::{Point, Threat};

/// From this depth on, the move generator first checks whether the opponent threatens a VCF, and if so lists only the
/// defences.
const VCF_CHECK_DEPTH: i32 = 6 * PLY;
/// The move generator makes that check at any depth if the evaluation is below this, since most moves would then lose
/// to a VCF.
const VCF_CHECK_EVAL: i32 = -190;
/// The depth that an answer to a three uses up, in eighths of a ply. Blocking a four uses up none.
const DEFENCE_COST: i32 = 1;
/// Policy pruning: a move is skipped if its policy score is below the best move's by more than the margin, which grows
/// with the depth.
const PRUNING_MARGIN: i32 = 332;
const PRUNING_MARGIN_PER_PLY: i32 = 84;
/// Late move reductions start at this depth.
const REDUCTION_DEPTH: i32 = 2 * PLY;
/// The base reduction is log(depth) × log(move number), divided by this.
const REDUCTION_DIVISOR: i32 = 16;
/// Each this many points by which a move's policy score trails the best move's add an eighth of a ply to its reduction.
const POLICY_GAP_PER_EIGHTH: i32 = 32;
/// A move at a PV node is reduced less, by this many eighths of a ply.
const PV_NODE_BONUS: i32 = 11;
/// A move at a cut node is reduced more, and one at an all node less, by these many eighths of a ply.
const CUT_NODE_REDUCTION: i32 = 8;
const ALL_NODE_BONUS: i32 = 2;
/// While every move so far loses, the relevance zone is narrowed once for each this many refuted moves.
const MOVES_PER_ZONE: u32 = 6;

/// Hands out a position's moves, best first. It generates them only if the transposition table's move does not cut off.
struct MovePicker {
    /// Where the position's moves start on the stack.
    start: usize,
    hashed: Option<Point>,
    stage: Stage,
    /// The policy score of the best generated move.
    top: Option<i32>,
    /// The best value so far.
    value: i32,
    /// How many of the moves tried are not known to lose.
    tried: i32,
    /// How many of the moves tried are proven to lose.
    refuted: u32,
    /// The relevance zone: every move outside it is known to lose.
    zone: Option<Zone>,
}

impl MovePicker {
    /// Whether the search may have to refute every vacant point, because no threat limits the moves and all those tried
    /// lose.
    fn is_hopeless(&self) -> bool {
        self.tried == 0 && matches!(self.stage, Stage::Generated(Situation::Open) | Stage::Rest)
    }

    fn rules_out(&self, point: Point) -> bool {
        self.zone.as_ref().is_some_and(|zone| !zone.contains(point))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hashed,
    Generate,
    Generated(Situation),
    Rest,
}

struct Picked {
    point: Point,
    /// How far the move's policy score is below the best move's.
    policy_gap: i32,
}

impl Searcher<'_> {
    /// Searches a position's moves, starting with `hashed`, the transposition table's move.
    pub fn search_moves(&mut self, mut node: Node, hashed: Option<Point>) -> Searched {
        let principal = node.is_principal();
        let blocking = self.position.holds(!self.position.turn, Threat::Five);
        let defending = self.position.holds(!self.position.turn, Threat::OpenFour);
        let depth = match (blocking, defending) {
            (true, _) => node.depth,
            (false, true) => node.depth - DEFENCE_COST,
            (false, false) => node.depth - PLY,
        };
        let mut picker = MovePicker {
            start: self.moves.len(),
            hashed: hashed.filter(|_| !blocking),
            stage: Stage::Hashed,
            top: None,
            value: -node.win_in(2),
            tried: 0,
            refuted: 0,
            zone: None,
        };
        let mut best = None;
        let mut failed = MoveList::EMPTY;
        while let Some(Picked { point, policy_gap }) = self.next_move(&mut picker, node) {
            if picker.rules_out(point) || !self.position.allows(point) {
                continue;
            }
            let reduction =
                reduction(node, principal, picker.tried, policy_gap).clamp(0, (depth - PLY).max(0));
            let value = self.try_move(point, |this| {
                let mut value = node.alpha + 1;
                if reduction > 0 {
                    value = -this.search(Node { is_cut: true, ..node.scout(depth - reduction) });
                }
                if value > node.alpha && (picker.tried > 0 || !principal) {
                    value = -this.search(node.scout(depth));
                }
                if value > node.alpha && principal {
                    value = -this.search(node.child(depth));
                }
                value
            });
            picker.tried += i32::from(value > -PROVEN);
            picker.value = picker.value.max(value);
            if value > node.alpha {
                node.alpha = value;
                best = Some(point);
            }
            if value >= node.beta || value > PROVEN || self.budget.spent {
                if !blocking && !self.budget.spent {
                    self.history.reward(&self.position, point, &failed, node.depth);
                }
                break;
            }
            failed.push(point);
            if picker.is_hopeless() {
                self.note_refuted(&mut picker, node, point);
            }
        }
        self.moves.truncate(picker.start);
        Searched { value: picker.value, best }
    }

    /// Counts a refuted move. Every few moves it replays the refutation, to rule out all moves that lose in the same
    /// way.
    #[cold]
    fn note_refuted(&mut self, picker: &mut MovePicker, node: Node, point: Point) {
        picker.refuted += 1;
        if picker.refuted.is_multiple_of(MOVES_PER_ZONE)
            && let Some(ZonedWin { zone, plies }) = self.win_against(point)
        {
            picker.zone = Some(picker.zone.map_or(zone, |known| known.intersection(zone)));
            picker.value = picker.value.max(-node.win_in(plies + 1));
        }
    }

    /// The next move worth trying.
    #[inline(always)]
    fn next_move(&mut self, picker: &mut MovePicker, node: Node) -> Option<Picked> {
        if picker.stage == Stage::Hashed {
            picker.stage = Stage::Generate;
            if let Some(point) = picker.hashed {
                return Some(Picked { point, policy_gap: 0 });
            }
        }
        if picker.stage == Stage::Generate {
            let is_losing = self.evals[node.ply] < VCF_CHECK_EVAL || node.alpha <= -PROVEN;
            let situation = self.generate(node.depth >= VCF_CHECK_DEPTH || is_losing);
            picker.stage = Stage::Generated(situation);
            if let Situation::Defend(plies) = situation {
                picker.value = picker.value.max(-node.win_in(plies + 1));
            }
        }
        // Late and unpromising moves are pruned, once some move is known not to lose.
        let safe = picker.value > -PROVEN;
        let plies = node.depth / PLY;
        let improving = node.ply >= 2 && self.evals[node.ply] > self.evals[node.ply - 2];
        if safe && picker.tried >= move_limit(plies, improving) {
            return None;
        }
        loop {
            match self.pick(picker.start) {
                Some(scored) => {
                    let policy_gap = *picker.top.get_or_insert(scored.score()) - scored.score();
                    if Some(scored.point()) != picker.hashed {
                        let hopeless = policy_gap > PRUNING_MARGIN + PRUNING_MARGIN_PER_PLY * plies;
                        return (!safe || !hopeless)
                            .then_some(Picked { point: scored.point(), policy_gap });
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

/// Move count pruning: how many moves are searched. That is 5 at one ply, 15 at five and 37 at ten, and a third fewer
/// if the evaluation has not improved on that of two plies before.
#[inline(always)]
fn move_limit(plies: i32, improving: bool) -> i32 {
    let thirds = if improving { 3 } else { 2 };
    (18 + plies * (plies + 7)) / 5 * thirds / 3
}

/// The late move reduction, in eighths of a ply. It grows with the depth, the move's number and its policy gap.
#[inline(always)]
fn reduction(node: Node, principal: bool, tried: i32, policy_gap: i32) -> i32 {
    if tried == 0 || node.depth < REDUCTION_DEPTH {
        return 0;
    }
    let by_kind = match (principal, node.is_cut) {
        (true, _) => -PV_NODE_BONUS,
        (false, true) => CUT_NODE_REDUCTION,
        (false, false) => -ALL_NODE_BONUS,
    };
    log(node.depth / PLY) * log(tried + 1) / REDUCTION_DIVISOR
        + policy_gap / POLICY_GAP_PER_EIGHTH
        + by_kind
}

/// About eight times the base-two logarithm of a positive number.
fn log(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    8 * whole + (number << 3 >> whole) - 8
}
