//! Finding the last move that had a defence, and the best try there.

use super::course::{Course, Win};
use crate::engine::limits::Budget;
use crate::engine::search::Refuted;
use crate::engine::{Analysis, Engine, Limits};
use crate::gomoku::{Game, Point};
use std::fmt;

/// Choosing a move takes at most the whole budget divided by this. The rest goes to the rival's attack on it.
const CHOOSING_DIVISOR: u32 = 32;
/// A move is not named after an attack of less than the whole budget divided by this, since most such fall.
const LEAST_ATTACK_DIVISOR: u64 = 10;

/// The move that a review would have played in place of the losing one, and how far it was checked.
///
/// `Display` writes a sentence without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestTry {
    /// The move.
    pub point: Point,
    /// The plies to the five, if the move is proven to win.
    pub win_in: Option<i32>,
    /// The nodes of the search that proved that, or else of the one that found no win against the move.
    pub nodes: u64,
    /// The last iteration that this search completed.
    pub depth: u32,
}

impl BestTry {
    /// How its sentence starts.
    pub(super) const OPENING: &str = "The best try was ";
}

impl fmt::Display for BestTry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { point, nodes, depth, .. } = self;
        write!(f, "{}{point}", Self::OPENING)?;
        match self.win_in {
            Some(1) => f.write_str(", which wins at once"),
            Some(plies) => write!(f, ", which wins in {plies} plies"),
            None => write!(f, ", not refuted in {nodes} nodes at depth {depth}"),
        }
    }
}

enum Verdict {
    /// The rival has failed to refute the best move.
    Held(Analysis, BestTry),
    /// Every move loses, within this many plies.
    Lost(i32),
}

impl Verdict {
    /// `check` is the search that failed to refute the move of `choice`.
    fn held(choice: Analysis, check: &Analysis) -> Self {
        let (point, win_in) = (choice.best, choice.win_in);
        Self::Held(choice, BestTry { point, win_in, nodes: check.nodes, depth: check.depth })
    }
}

impl Course {
    /// Goes back from the end over the positions that are proven lost, to the first that has a defence.
    /// `whole` is the limits that the budget started with.
    pub fn find_defence(&mut self, engine: &mut Engine, budget: &mut Budget, whole: &Limits) {
        let Some(winner) = self.winner() else { return };
        while let Some(index) = self.stages.iter().rposition(|stage| stage.win_of(winner).is_none())
        {
            let played = self.game.moves()[index];
            let sequel = self.stages[index + 1].win.clone().expect("every later position is won");
            let refuted = vec![Refuted { point: played, plies: sequel.plies + 1 }];
            let verdict = defend(&self.position(index), refuted, engine, budget, whole);
            let stage = &mut self.stages[index];
            match verdict {
                Some(Verdict::Held(analysis, best_try)) => {
                    stage.defence = Some(best_try);
                    stage.win = Win::found(&analysis, stage.turn).or(stage.win.take());
                    stage.analysis = Some(analysis);
                    return self.carry_proofs_back();
                }
                Some(Verdict::Lost(plies)) => {
                    let line = [vec![played], sequel.line].concat();
                    stage.settle(Win { winner, line, plies: plies.max(sequel.plies + 1) });
                    self.carry_proofs_back();
                }
                None => return,
            }
        }
    }
}

/// Lets the rival attack one best move after another. `None` if the budget ends first.
fn defend(
    game: &Game,
    mut refuted: Vec<Refuted>,
    engine: &mut Engine,
    budget: &mut Budget,
    whole: &Limits,
) -> Option<Verdict> {
    loop {
        let limits =
            budget.limits_left().at_most(&whole.clone().scaled(1, CHOOSING_DIVISOR)).brief();
        let mut choice = engine.search_without(game, &refuted, &limits)?;
        budget.nodes += choice.nodes;
        match choice.win_in {
            Some(plies @ ..0) => return Some(Verdict::Lost(-plies)),
            Some(_) => return Some(Verdict::held(choice.clone(), &choice)),
            None => {}
        }
        let limits = budget.limits_left().brief();
        if limits.expected_nodes() <= whole.expected_nodes() / LEAST_ATTACK_DIVISOR
            || refuted.iter().any(|lost| lost.point == choice.best)
        {
            return None;
        }
        let mut after = game.clone();
        after.play(choice.best).ok()?;
        let attack = engine.search(&after, &limits).unwrap_or_else(|| choice.clone());
        budget.nodes += attack.nodes;
        match attack.win_in {
            Some(plies @ 1..) => {
                refuted.push(Refuted { point: choice.best, plies: plies + 1 });
                continue;
            }
            Some(loss) => {
                choice.win_in = Some(1 - loss);
                choice.eval = -attack.eval - 1;
                choice.line = [&[choice.best], &attack.line[..]].concat();
            }
            None => {}
        }
        return (!limits.is_stopped()).then(|| Verdict::held(choice, &attack));
    }
}
