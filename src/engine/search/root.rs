//! Iterative deepening at the root.

use super::PLY;
use super::moves::Situation;
use super::node::roughness;
use super::proof::{ProofSearch, Refuted};
use super::searcher::{Node, Searcher};
use super::time_manager::TimeManager;
use super::{Analysis, PROVEN, WIN};
use crate::engine::random::Random;
use crate::gomoku::{Point, Threat};
use std::cmp::Reverse;

pub const MAX_DEPTH: u32 = 100;
/// The depth at which a position with one move is left, having given that move a value.
const FORCED_DEPTH: u32 = 4;
/// The best move is worth refuting only once this iteration has chosen it.
const FIRST_REFUTING_DEPTH: u32 = 4;
/// With a seed, each move gets a bonus of less than this, and this many times that on its score.
const NOISE: usize = 32;
const SCORE_PER_NOISE: i32 = 4;
/// From this depth, an iteration starts in a window this far to each side of the last value,
/// and further by as much as that value is rough.
const ASPIRATION_DEPTH: u32 = 5;
const ASPIRATION_MARGIN: i32 = 27;
/// The moves that are tried at the root, beside one more for each ply of depth.
const ROOT_MOVES: i32 = 20;
/// From the third move on, each is reduced by this many eighths of a ply more than the one before.
const ROOT_REDUCTION: i32 = 3;

/// The moves to consider, best first.
pub struct Root {
    pub moves: Vec<RootMove>,
    /// The position's value, if that is plain without a search.
    known: Option<i32>,
}

pub struct RootMove {
    pub point: Point,
    /// The value from the move's latest search, which is only a bound for most.
    pub value: i32,
    /// What chance adds to its value.
    noise: i32,
}

/// Puts a move behind all that are not known to lose.
fn demote(moves: &mut [RootMove], Refuted { point, plies }: Refuted) {
    moves.iter_mut().filter(|root| root.point == point).for_each(|root| root.value = plies - WIN);
    moves.sort_by_key(|root| root.value < -PROVEN);
}

impl Searcher<'_> {
    /// Searches ever deeper. The thread that is given the proof search also looks for long forced wins.
    pub fn deepen(
        &mut self,
        max_depth: u32,
        mut proof: Option<ProofSearch<'_>>,
        refuted: &[Refuted],
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let Root { mut moves, known } = self.root();
        refuted.iter().for_each(|&refuted| demote(&mut moves, refuted));
        let first = moves.first()?.point;
        if let Some(value) = known {
            return Some(self.analysis(first, value, 0));
        }
        self.evals[0] = self.unsearched_value(first);
        let mut found = self.analysis(first, self.evals[0], 0);
        let forced = moves.len() == 1 && self.budget.stops_when_forced;
        let mut time_manager = TimeManager::default();
        for depth in 1..=max_depth.clamp(1, MAX_DEPTH) {
            if let Some(search) = &mut proof {
                if let Some(win) = self.prove(search) {
                    return Some(Analysis { depth: found.depth, ..win });
                }
                while depth > FIRST_REFUTING_DEPTH
                    && moves[0].value > -PROVEN
                    && let Some(refuted) = self.refute(search, moves[0].point)
                {
                    demote(&mut moves, refuted);
                }
            }
            let value = self.aspirate(&mut moves, depth, found.eval);
            let completed = if self.budget.spent { depth - 1 } else { depth };
            let latest = self.analysis(moves[0].point, value.unwrap_or(found.eval), completed);
            let enough = time_manager.after(&found, &latest);
            found = latest;
            if self.budget.spent {
                break;
            }
            report(&found);
            if found.win_in.is_some()
                || self.budget.has_used(enough)
                || forced && depth >= FORCED_DEPTH
                || depth as usize > 2 * self.position.vacant
            {
                break;
            }
        }
        Some(found)
    }

    /// What the network alone makes of a move. It has learnt no positions with a four to block.
    pub fn unsearched_value(&mut self, point: Point) -> i32 {
        if self.position.threat(point, self.position.turn) >= Threat::Four {
            return self.network.value(&mut self.position);
        }
        self.try_move(point, |this| -this.network.value(&mut this.position))
    }

    fn noise(&self, point: Point) -> i32 {
        let roll =
            |seed| Random::new(seed ^ self.position.hash_after(point), b"variety ").below(NOISE);
        self.seed.map_or(0, roll) as i32
    }

    pub fn root_moves(&self, points: &[Point]) -> Vec<RootMove> {
        points.iter().map(|&point| RootMove { point, value: 0, noise: self.noise(point) }).collect()
    }

    pub fn root(&mut self) -> Root {
        let turn = self.position.turn;
        if self.position.holds(turn, Threat::Five) {
            return Root {
                moves: self.root_moves(&self.position.fives(turn)),
                known: Some(WIN - 1),
            };
        }
        if self.position.is_empty() {
            return Root { moves: self.root_moves(&[self.position.size.center()]), known: None };
        }
        let situation = self.generate(true);
        if situation == Situation::Open {
            self.generate_rest();
        }
        let mut scored = std::mem::take(&mut self.moves);
        scored.sort_by_cached_key(|&scored| {
            Reverse((scored.score() + SCORE_PER_NOISE * self.noise(scored.point()), scored))
        });
        let mut points: Vec<Point> = scored.into_iter().map(|scored| scored.point()).collect();
        points.retain(|&point| self.position.allows(point));
        if !points.is_empty() {
            return Root {
                moves: self.root_moves(&points),
                known: self.position.is_drawn().then_some(0),
            };
        }
        // The game is lost. Still block a five if that is allowed, and foul only as a last resort.
        points = self.position.vacant_points().collect();
        points.sort_by_cached_key(|&point| {
            (
                !self.position.allows(point),
                self.position.threat(point, !turn) != Threat::Five,
                -self.position.move_score(point),
            )
        });
        let plies = if let Situation::Defend(plies) = situation { i32::from(plies) + 1 } else { 2 };
        Root { moves: self.root_moves(&points), known: Some(plies - WIN) }
    }

    /// One iteration, in a window around the last value that widens until the result fits.
    pub fn aspirate(&mut self, moves: &mut [RootMove], depth: u32, guess: i32) -> Option<i32> {
        let narrow = ASPIRATION_MARGIN + roughness(guess.abs());
        let mut margin = if depth < ASPIRATION_DEPTH { 2 * WIN } else { narrow };
        let mut alpha = (guess - margin).max(-WIN);
        let mut beta = (guess + margin).min(WIN);
        let mut established = None;
        loop {
            let value = self.search_root(
                moves,
                Node { alpha, beta, depth: depth as i32 * PLY, ply: 0, is_cut: false },
            );
            if value > alpha && (value > -PROVEN || !self.budget.spent) {
                established = Some(value);
            }
            if self.budget.spent || value > PROVEN || alpha < value && value < beta {
                return established;
            }
            margin *= 2;
            if value < -PROVEN {
                // Every move loses, so take the one that lasts longest.
                moves.sort_by_key(|root| -root.value);
                return Some(value);
            } else if value <= alpha {
                alpha = (value - margin).max(-WIN);
            } else {
                beta = (value + margin).min(WIN);
            }
        }
    }

    /// Searches every move, and brings each new best to the front.
    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> i32 {
        let depth = node.depth - PLY;
        let mut best_value = -WIN;
        let mut tried = 0;
        for index in 0..moves.len() {
            let RootMove { point, mut value, noise } = moves[index];
            if value > -PROVEN {
                if best_value > -PROVEN && tried > ROOT_MOVES + node.depth / PLY {
                    break;
                }
                let reduction = if tried < 2 { 0 } else { (ROOT_REDUCTION * tried).min(depth / 2) };
                value = self.try_move(point, |this| {
                    let node = Node { alpha: node.alpha - noise, beta: node.beta - noise, ..node };
                    let mut value = node.alpha + 1;
                    if reduction != 0 {
                        value = -this.search(node.scout(depth - reduction));
                    }
                    if value > node.alpha && tried > 0 {
                        value = -this.search(node.scout(depth));
                    }
                    if value > node.alpha {
                        value = -this.search(node.child(depth));
                    }
                    if value.abs() < PROVEN { value + noise } else { value }
                });
                if self.budget.spent {
                    break;
                }
                moves[index].value = value;
                tried += i32::from(value > -PROVEN);
            }
            best_value = best_value.max(value);
            // A move that is not known to lose always goes before one that is.
            if value > node.alpha || value > -PROVEN && moves[0].value < -PROVEN {
                moves[..=index].rotate_right(1);
            }
            node.alpha = node.alpha.max(value);
            if value >= node.beta || value > PROVEN {
                break;
            }
        }
        best_value
    }

    /// The result so far, with its line read from the table.
    pub fn analysis(&mut self, best: Point, eval: i32, depth: u32) -> Analysis {
        let mut line = Vec::new();
        let mut next = Some(best);
        while let Some(point) = next {
            let five = self.position.threat(point, self.position.turn) == Threat::Five;
            line.push(point);
            self.position.play_unweighed(point);
            let stored = self.table.get(self.position.hash()).and_then(|entry| entry.best);
            next = stored.filter(|&point| {
                !five && self.position.lines.is_vacant(point) && self.position.allows(point)
            });
        }
        line.iter().for_each(|_| self.position.undo());
        let win_in = (eval.abs() > PROVEN).then(|| eval.signum() * (WIN - eval.abs()));
        Analysis {
            best,
            eval,
            win_in,
            depth,
            line,
            nodes: self.budget.nodes,
            draw: self.position.is_drawn(),
        }
    }
}
