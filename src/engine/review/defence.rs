//! Finding the last move that had a defence, and the best try there.

use super::segment::{Segment, Win};
use crate::engine::limits::Budget;
use crate::engine::search::Refuted;
use crate::engine::{Analysis, Engine, Limits};
use crate::gomoku::{Game, Point};
use std::fmt;

/// Choosing a candidate takes at most the budget divided by this. The rest goes to the opponent's attempt to refute it.
const CHOOSING_DIVISOR: u32 = 32;
/// A candidate is not named the best try unless the attempt to refute it had at least the budget divided by this. Most
/// moves that survive a shorter attempt lose after all.
const LEAST_ATTACK_DIVISOR: u64 = 10;

/// The move that a review would have played in place of the losing one, and how far it was checked.
///
/// `Display` writes a sentence without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestTry {
    /// The point of the suggested move.
    pub point: Point,
    /// The plies to a five, if the move is proven to win.
    pub win_in: Option<i32>,
    /// The nodes of the search that checked the move: either it proved the move's win, or it found no win against the
    /// move.
    pub nodes: u64,
    /// The depth of the last iteration that the checking search completed.
    pub depth: u32,
}

impl BestTry {
    /// The words with which a best try's sentence starts.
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
    /// The opponent has failed to refute the best move.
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

impl Segment {
    /// Walks back from the end of the game through the positions that are proven lost, until one has a defence. `whole`
    /// holds the limits that the budget started with.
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

/// Picks the best move and lets the opponent try to refute it, until a move holds or all are refuted. Returns `None` if
/// the budget runs out first.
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
