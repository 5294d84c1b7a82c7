//! Turning a proof into a line that can be followed to the five.

use super::{Analysis, Engine, WIN};
use crate::engine::limits::{Budget, Limits, SPARE_NODES};
use crate::engine::solver::Solver;
use crate::gomoku::{Game, Point, Stone};

/// The nodes for shortening a win, where no limit of time or nodes bounds it.
const UNLIMITED_NODES: u64 = 200_000;

/// Whether a shorter win must start with the same move.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstMove {
    Kept,
    Free,
}

impl Engine {
    /// Gives each proven result its whole line, and spends what is left of the budget on shorter wins.
    pub(super) fn explain(
        &mut self,
        game: &Game,
        lines: &mut [Analysis],
        first: FirstMove,
        mut budget: Budget,
    ) {
        budget.nodes = lines.first().map_or(0, |found| found.nodes);
        if budget.is_endless() {
            budget = budget.at_most(UNLIMITED_NODES);
        }
        for found in lines.iter_mut() {
            let Some(plies) = found.win_in else { continue };
            let winner = if plies > 0 { game.to_move() } else { !game.to_move() };
            self.play_out(game, winner, &mut found.line, &mut budget);
        }
        for found in lines.iter_mut() {
            let Some(plies @ 3..) = found.win_in else { continue };
            // A line of the wrong length is worth replacing even by a win that is no faster.
            let most = if found.line.len() == plies as usize { plies - 2 } else { plies };
            let opening = (first == FirstMove::Kept).then_some(found.best);
            let mut solver = Solver::with_memory(self.memory / 8);
            if let Some((line, plies)) =
                solver.win_within(game, opening, most as usize, &mut budget)
            {
                let plies = plies as i32;
                *found = Analysis {
                    best: line[0],
                    eval: WIN - plies,
                    win_in: Some(plies),
                    line,
                    ..*found
                };
            }
        }
        lines.sort_by_key(|found| -found.eval);
        lines.iter_mut().for_each(|found| found.nodes = budget.nodes);
    }

    /// Takes a proven line on to the end of the game, as far as the winner's moves can be proven again.
    pub(in crate::engine) fn play_out(
        &mut self,
        game: &Game,
        winner: Stone,
        line: &mut Vec<Point>,
        budget: &mut Budget,
    ) {
        let mut game = game.clone();
        let played = line.iter().take_while(|&&point| game.play(point).is_ok()).count();
        line.truncate(played);
        let mut taken_back = false;
        while game.outcome().is_none() {
            match self.next_in_line(&game, winner, budget) {
                Some(point) if game.play(point).is_ok() => line.push(point),
                // The end of a line from the table may be no part of the proof.
                _ if !taken_back && line.len() > 1 => {
                    taken_back = true;
                    line.drain(1..).for_each(|_| _ = game.undo());
                }
                _ => return,
            }
        }
    }

    fn next_in_line(&mut self, game: &Game, winner: Stone, budget: &mut Budget) -> Option<Point> {
        let wins = |found: &Analysis| found.win_in.is_some_and(|plies| plies > 0);
        let glance = self.search(game, &Limits::new().with_nodes(SPARE_NODES).brief())?;
        if game.to_move() != winner || wins(&glance) {
            return Some(glance.best);
        }
        let found = self.search(game, &budget.limits_left().scaled(1, 2).brief())?;
        budget.nodes += found.nodes;
        wins(&found).then_some(found.best)
    }
}
