//! Iterative deepening at the root.

use super::moves::Situation;
use super::node::{Node, PLY, Searcher};
use super::{Analysis, PROVEN, WIN};
use crate::engine::limits::{Budget, Limits};
use crate::engine::solver::proofs::Proofs;
use crate::engine::solver::{
    finished,
    threes::{Breadth, Prover},
};
use crate::gomoku::{Game, Point, Threat};

const MAX_DEPTH: u32 = 100;

struct RootMove {
    point: Point,
    /// The value from the move's latest search, which is only a bound for most.
    value: i32,
}

impl Searcher<'_> {
    /// Searches ever deeper. The thread that is given the proof table also looks for long forced wins.
    pub fn deepen(
        &mut self,
        max_depth: u32,
        mut prover: Option<(&Game, &mut Proofs)>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let (mut moves, known) = self.root_moves();
        let mut found = self.analysis(moves.first()?.point, known.unwrap_or(0), 0);
        if known.is_some() {
            return Some(found);
        }
        self.evals[0] = self.field.evaluate();
        let forced = moves.len() == 1;
        let mut proving = 0;
        for depth in 1..=max_depth.clamp(1, MAX_DEPTH) {
            if let Some((game, proofs)) = &mut prover {
                // The proof search gets a fixed share of the nodes, until it has an answer.
                let (before, share) = (self.budget.nodes, 200 + (self.budget.nodes - proving) / 4);
                match self.prove(game, proofs, share.saturating_sub(proving)) {
                    Some(Some(win)) => return Some(Analysis { depth: found.depth, ..win }),
                    Some(None) => prover = None,
                    None => proving += self.budget.nodes - before,
                }
            }
            let value = self.aspirate(&mut moves, depth, found.eval);
            let completed = if self.budget.spent { depth - 1 } else { depth };
            found = self.analysis(moves[0].point, value.unwrap_or(found.eval), completed);
            if self.budget.spent {
                break;
            }
            report(&found);
            if found.win_in.is_some()
                || forced && depth >= 4
                || depth as usize > 2 * self.field.vacant
            {
                break;
            }
        }
        Some(found)
    }

    /// The moves to consider, best first, and the position's value if that is plain already.
    fn root_moves(&mut self) -> (Vec<RootMove>, Option<i32>) {
        let turn = self.field.turn;
        let ranked =
            |points: &[Point]| points.iter().map(|&point| RootMove { point, value: 0 }).collect();
        if self.field.holds(turn, Threat::Five) {
            return (ranked(&self.field.fives(turn)), Some(WIN - 1));
        }
        if self.field.vacant == self.field.size.side().pow(2) {
            return (ranked(&[self.field.size.center()]), Some(0));
        }
        let situation = self.generate(true);
        if situation == Situation::Open {
            self.generate_rest();
        }
        self.moves.sort_unstable_by(|a, b| b.cmp(a));
        let mut points: Vec<Point> = self.moves.drain(..).map(|ranked| ranked.point()).collect();
        points.retain(|&point| self.field.allows(point));
        if !points.is_empty() {
            return (ranked(&points), None);
        }
        // The game is lost. Still block a five if that is allowed, and foul only as a last resort.
        points = self.field.vacant_points().collect();
        points.sort_by_cached_key(|&point| {
            (
                !self.field.allows(point),
                self.field.threat(point, !turn) != Threat::Five,
                -self.field.promise(point),
            )
        });
        let plies = if let Situation::Defend(plies) = situation { i32::from(plies) + 1 } else { 2 };
        (ranked(&points), Some(plies - WIN))
    }

    /// Continues the proof search. `Some` is its answer: a win, or that there is none.
    fn prove(&mut self, game: &Game, proofs: &mut Proofs, nodes: u64) -> Option<Option<Analysis>> {
        let (attacker, budget) = (self.field.turn, &mut self.budget.at_most(nodes));
        let mut prover = Prover {
            field: &mut self.field,
            fours: &mut self.fours,
            proofs,
            budget,
            attacker,
            breadth: Breadth::NARROW,
        };
        let numbers = prover.prove();
        self.budget.nodes = prover.budget.nodes;
        if !prover.is_win(numbers) {
            return numbers.is_settled().then_some(None);
        }
        let line = finished(
            game,
            Prover { budget: &mut Budget::new(&Limits::new().with_nodes(5_000)), ..prover }.line(),
        );
        let plies = i32::from(numbers.plies);
        Some(
            line.first().map(|&best| Analysis {
                line: line.clone(),
                ..self.analysis(best, WIN - plies, 0)
            }),
        )
    }

    /// One iteration, in a window around the last value that widens until the result fits.
    fn aspirate(&mut self, moves: &mut [RootMove], depth: u32, guess: i32) -> Option<i32> {
        let mut margin = if depth < 5 { 2 * WIN } else { 30 };
        let (mut alpha, mut beta, mut proven) =
            ((guess - margin).max(-WIN), (guess + margin).min(WIN), None);
        loop {
            let value = self.search_root(
                moves,
                Node { alpha, beta, depth: depth as i32 * PLY, ply: 0, cut: false },
            );
            if value > alpha && (value > -PROVEN || !self.budget.spent) {
                proven = Some(value);
            }
            if self.budget.spent || value > PROVEN || alpha < value && value < beta {
                return proven;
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
        let (mut best_value, mut tried, depth) = (-WIN, 0, node.depth - PLY);
        for index in 0..moves.len() {
            let RootMove { point, mut value } = moves[index];
            if value > -PROVEN {
                if best_value > -PROVEN && tried > 20 + node.depth / PLY {
                    break;
                }
                let reduction = if tried < 2 { 0 } else { (2 * tried).min(depth / 2) };
                value = self.try_move(point, |this| {
                    let late = [depth - reduction, depth];
                    let scouts = &late[if tried == 0 { 2 } else { usize::from(reduction == 0) }..];
                    let refuted = scouts
                        .iter()
                        .map(|&depth| -this.search(node.scout(depth, true)))
                        .find(|&value| value <= node.alpha);
                    refuted.unwrap_or_else(|| -this.search(node.child(depth)))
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
    fn analysis(&mut self, best: Point, eval: i32, depth: u32) -> Analysis {
        let (mut line, mut next) = (Vec::new(), Some(best));
        while let Some(point) = next {
            let five = self.field.threat(point, self.field.turn) == Threat::Five;
            line.push(point);
            self.field.play(point);
            let stored = self.table.get(self.field.hash()).and_then(|entry| entry.best);
            next = stored.filter(|&point| {
                !five && self.field.lines.is_vacant(point) && self.field.allows(point)
            });
        }
        line.iter().for_each(|_| self.field.undo());
        let win_in = (eval.abs() > PROVEN).then(|| eval.signum() * (WIN - eval.abs()));
        Analysis { best, eval, win_in, depth, line, nodes: self.budget.nodes }
    }
}
