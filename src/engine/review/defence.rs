//! Finding the last move that had a defence, and that defence.

use super::course::{Course, Win};
use crate::engine::limits::Budget;
use crate::engine::search::Refuted;
use crate::engine::{Analysis, Engine};
use crate::gomoku::Game;

/// The eighths of what is left that go to choosing a defence, and then to the rival's attack on it.
const CHOOSING_EIGHTHS: u32 = 2;
const ATTACKING_EIGHTHS: u32 = 6;
/// No defence is trusted after an attack of fewer nodes than the whole budget divided by this.
const LEAST_ATTACK_DIVISOR: u64 = 64;

enum Verdict {
    /// The rival has failed to refute the best move.
    Held(Analysis),
    /// Every move loses, within this many plies.
    Lost(i32),
}

impl Course {
    /// Goes back from the end over the positions that are proven lost, to the first that has a defence.
    pub fn find_defence(&mut self, engine: &mut Engine, budget: &mut Budget) {
        let Some(winner) = self.winner() else { return };
        let least_nodes = budget.limits_left().expected_nodes() / LEAST_ATTACK_DIVISOR;
        while let Some(index) = self.stages.iter().rposition(|stage| stage.win_of(winner).is_none())
        {
            let played = self.game.moves()[index];
            let sequel = self.stages[index + 1].win.clone().expect("every later position is won");
            let refuted = vec![Refuted { point: played, plies: sequel.plies + 1 }];
            let verdict = defend(&self.position(index), refuted, engine, budget, least_nodes);
            let stage = &mut self.stages[index];
            match verdict {
                Some(Verdict::Held(analysis)) => {
                    stage.defence = Some(analysis.best);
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
    least_nodes: u64,
) -> Option<Verdict> {
    loop {
        let limits = budget.limits_left().scaled(CHOOSING_EIGHTHS, 8).brief();
        let choice = engine.search_without(game, &refuted, &limits)?;
        budget.nodes += choice.nodes;
        match choice.win_in {
            Some(plies @ ..0) => return Some(Verdict::Lost(-plies)),
            Some(_) => return Some(Verdict::Held(choice)),
            None => {}
        }
        let limits = budget.limits_left().scaled(ATTACKING_EIGHTHS, 8).brief();
        if limits.expected_nodes() <= least_nodes
            || refuted.iter().any(|lost| lost.point == choice.best)
        {
            return None;
        }
        let mut after = game.clone();
        after.play(choice.best).ok()?;
        let attack = engine.search(&after, &limits);
        budget.nodes += attack.as_ref().map_or(0, |attack| attack.nodes);
        match attack.and_then(|attack| attack.win_in) {
            Some(plies @ 1..) => refuted.push(Refuted { point: choice.best, plies: plies + 1 }),
            _ => return (!limits.is_stopped()).then_some(Verdict::Held(choice)),
        }
    }
}
