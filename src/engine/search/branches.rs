//! A position's moves: which are tried, and how deeply.

use super::PLY;
use super::PROVEN;
use super::moves::Situation;
use super::searcher::{Node, Searcher};
use super::zone::{Zone, ZonedWin};
use crate::engine::tactics::MoveList;
use crate::gomoku::{Point, Threat};

/// From this depth, the rival's threats of a win by fours are looked for before moves are listed.
const THOROUGH_DEPTH: i32 = 6 * PLY;
/// So they are under this evaluation, where most moves would lose to them.
const THOROUGH_EVAL: i32 = -190;
/// The depth that an answer to a three takes. The block of a four takes none.
const DEFENCE_COST: i32 = 1;
/// A move is pruned if its score is under the best one's by this, and by this for each ply of depth.
const PRUNED_SHORTFALL: i32 = 332;
const PRUNED_SHORTFALL_PER_PLY: i32 = 84;
/// Under this depth, no move is reduced.
const REDUCTION_DEPTH: i32 = 2 * PLY;
/// Divides the product of the logarithms of the depth and of the move's number, to give a reduction.
const LATENESS_DIVISOR: i32 = 16;
/// The shortfall in score that costs a move an eighth of a ply.
const SHORTFALL_PER_EIGHTH: i32 = 32;
/// What a reduction loses on the principal line.
const PRINCIPAL_RELIEF: i32 = 11;
/// What it gains where the first move was expected to cut off, and loses where none is.
const CUT_NODE_REDUCTION: i32 = 8;
const ALL_NODE_RELIEF: i32 = 2;
/// While every move loses, the zone is narrowed by one in this many.
const MOVES_PER_ZONE: u32 = 6;

/// Hands out a position's moves, generating them only if the table's move does not cut off.
struct MovePicker {
    /// Where the position's moves start on the stack.
    start: usize,
    hashed: Option<Point>,
    stage: Stage,
    /// The score of the best generated move.
    top: Option<i32>,
    /// The best value so far.
    value: i32,
    /// The moves tried that are not known to lose.
    tried: i32,
    /// The moves tried that lose.
    refuted: u32,
    /// Every move outside it is known to lose.
    zone: Option<Zone>,
}

impl MovePicker {
    /// Whether every point may have to be refuted, as no threat limits the moves and all so far lose.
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
    /// How much less promising it is than the best move.
    shortfall: i32,
}

/// What trying a position's moves found.
pub struct Searched {
    pub value: i32,
    /// The last move that beat alpha.
    pub best: Option<Point>,
}

impl Searcher<'_> {
    /// Tries the moves, `hashed` first.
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
        while let Some(Picked { point, shortfall }) = self.next_move(&mut picker, node) {
            if picker.rules_out(point) || !self.position.allows(point) {
                continue;
            }
            let reduction =
                reduction(node, principal, picker.tried, shortfall).clamp(0, (depth - PLY).max(0));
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

    /// Counts a move that loses, and now and then rules out all that lose in the same way.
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
                return Some(Picked { point, shortfall: 0 });
            }
        }
        if picker.stage == Stage::Generate {
            let is_losing = self.evals[node.ply] < THOROUGH_EVAL || node.alpha <= -PROVEN;
            let situation = self.generate(node.depth >= THOROUGH_DEPTH || is_losing);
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
                    let shortfall = *picker.top.get_or_insert(scored.score()) - scored.score();
                    if Some(scored.point()) != picker.hashed {
                        let hopeless =
                            shortfall > PRUNED_SHORTFALL + PRUNED_SHORTFALL_PER_PLY * plies;
                        return (!safe || !hopeless)
                            .then_some(Picked { point: scored.point(), shortfall });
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

/// The moves worth trying: 5 at one ply, 15 at five and 37 at ten, and a third fewer if the
/// evaluation is no better than two plies before.
#[inline(always)]
fn move_limit(plies: i32, improving: bool) -> i32 {
    let thirds = if improving { 3 } else { 2 };
    (18 + plies * (plies + 7)) / 5 * thirds / 3
}

/// How much less deeply a move is first searched, the later and the less promising it is.
#[inline(always)]
fn reduction(node: Node, principal: bool, tried: i32, shortfall: i32) -> i32 {
    if tried == 0 || node.depth < REDUCTION_DEPTH {
        return 0;
    }
    let by_kind = match (principal, node.is_cut) {
        (true, _) => -PRINCIPAL_RELIEF,
        (false, true) => CUT_NODE_REDUCTION,
        (false, false) => -ALL_NODE_RELIEF,
    };
    log(node.depth / PLY) * log(tried + 1) / LATENESS_DIVISOR
        + shortfall / SHORTFALL_PER_EIGHTH
        + by_kind
}

/// About eight times the base-two logarithm of a positive number.
fn log(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    8 * whole + (number << 3 >> whole) - 8
}
