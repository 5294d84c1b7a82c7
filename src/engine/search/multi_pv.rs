//! Several best moves at once, each with a value of its own.

use super::proof::ProofSearch;
use super::root::{MAX_DEPTH, RootMove};
use super::searcher::Searcher;
use super::{Analysis, PROVEN, WIN};
use crate::gomoku::{Board, Point, Symmetry, Threat};

/// Which moves a search ranks.
#[derive(Clone, Debug)]
pub struct Ranking {
    count: usize,
    barred: Vec<Point>,
    only_saving: bool,
    keeps_twins: bool,
}

impl Ranking {
    /// Ranks this many of the best moves.
    pub fn best(count: usize) -> Self {
        Self { count, barred: Vec::new(), only_saving: false, keeps_twins: true }
    }

    /// Ranks every move that is not found to lose. If all lose, it ranks the one that lasts longest.
    pub fn defences() -> Self {
        Self { only_saving: true, ..Self::best(usize::MAX) }
    }

    /// Leaves these moves out of the ranking.
    #[must_use]
    pub fn without(self, barred: &[Point]) -> Self {
        Self { barred: barred.to_vec(), ..self }
    }

    /// In a symmetric position, ranks only one of each set of equivalent moves.
    #[must_use]
    pub fn without_twins(self) -> Self {
        Self { keeps_twins: false, ..self }
    }

    /// The same ranking, with the unwanted twins barred.
    pub(super) fn on(&self, board: &Board) -> Self {
        let symmetries: Vec<Symmetry> = Symmetry::of(board).filter(|_| !self.keeps_twins).collect();
        let has_twin = |&point: &Point| {
            let mut twins =
                symmetries.iter().filter_map(|symmetry| symmetry.apply(board.size(), point));
            twins.any(|twin| twin > point && !self.barred.contains(&twin))
        };
        let twins = board.size().points().filter(has_twin);
        Self { barred: twins.chain(self.barred.iter().copied()).collect(), ..*self }
    }

    /// Puts lines in order, and drops those that were not asked for.
    fn trim(&self, lines: &mut Vec<Analysis>) {
        lines.sort_by_key(|line| -line.eval);
        let saving = lines.iter().filter(|line| line.eval > -PROVEN).count();
        lines.truncate(if self.only_saving { saving.max(1) } else { self.count });
    }
}

impl Searcher<'_> {
    /// Searches ever deeper, and at each depth for the best move, then the best of the rest, and so on.
    pub fn rank(
        &mut self,
        ranking: &Ranking,
        max_depth: u32,
        mut proof: Option<ProofSearch<'_>>,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let mut moves = self.every_move(&ranking.barred);
        let is_five = |root: &mut RootMove| {
            self.position.threat(root.point, self.position.turn) == Threat::Five
        };
        let fives: Vec<RootMove> = moves.extract_if(.., is_five).collect();
        // Proven wins need no deeper search.
        let mut wins: Vec<Analysis> =
            fives.iter().map(|five| self.analysis(five.point, WIN - 1, 0)).collect();
        // The proof search takes it that the mover has no five to play, not even a barred one.
        proof.take_if(|_| self.position.holds(self.position.turn, Threat::Five));
        self.evals[0] = moves.first().map_or(0, |first| self.unsearched_value(first.point));
        let mut lines = Vec::new();
        for depth in 1..=max_depth.clamp(1, MAX_DEPTH) {
            if let Some(win) = proof.as_mut().and_then(|search| self.prove(search)) {
                let is_new = moves.extract_if(.., |root| root.point == win.best).count() > 0;
                wins.extend(is_new.then_some(win));
            }
            let wanted = ranking.count.saturating_sub(wins.len()).min(moves.len());
            let found = self.iterate(&mut moves, wanted, depth, ranking.only_saving);
            // Lines of different depths do not compare, so an unfinished iteration gives only its wins.
            let (won, open): (Vec<_>, Vec<_>) =
                found.into_iter().partition(|line| line.eval > PROVEN);
            wins.extend(won);
            moves.retain(|root| wins.iter().all(|win| win.best != root.point));
            if !self.budget.spent || depth == 1 {
                lines = open;
            }
            lines.retain(|line| wins.iter().all(|win| win.best != line.best));
            lines.extend(wins.iter().cloned());
            ranking.trim(&mut lines);
            if self.budget.spent {
                break;
            }
            lines.iter_mut().for_each(|line| line.nodes = self.budget.nodes);
            report(&lines);
            if lines.iter().all(|line| line.win_in.is_some())
                || depth as usize > 2 * self.position.vacant
            {
                break;
            }
        }
        if let Some(first) = moves.first().filter(|_| lines.is_empty() && ranking.count > 0) {
            let value = if self.position.is_drawn() { 0 } else { self.evals[0] };
            lines.push(self.analysis(first.point, value, 0));
        }
        lines
    }

    /// The moves that the plain search would try, and then every other that is allowed, from the centre out.
    fn every_move(&mut self, barred: &[Point]) -> Vec<RootMove> {
        let mut points: Vec<Point> = self.root().moves.iter().map(|root| root.point).collect();
        let mut others: Vec<Point> =
            self.position.vacant_points().filter(|point| !points.contains(point)).collect();
        others.sort_by_key(|point| point.squared_distance(self.position.size.center()));
        points.append(&mut others);
        points.retain(|&point| !barred.contains(&point) && self.position.allows(point));
        self.root_moves(&points)
    }

    /// One depth's lines, as far as the budget goes.
    fn iterate(
        &mut self,
        moves: &mut [RootMove],
        wanted: usize,
        depth: u32,
        only_saving: bool,
    ) -> Vec<Analysis> {
        let mut lines = Vec::new();
        for place in 0..wanted {
            let guess = moves[place].value.clamp(-PROVEN, PROVEN);
            let value = self.aspirate(&mut moves[place..], depth, guess);
            let Some(value) = value.filter(|_| !self.budget.spent) else { break };
            lines.push(self.analysis(moves[place].point, value, depth));
            if only_saving && value < -PROVEN {
                break;
            }
        }
        lines
    }
}
