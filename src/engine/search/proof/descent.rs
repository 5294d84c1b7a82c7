//! Walking down the cheapest proof, and bringing costs and wins back up.
//!
//! The attacker needs one move to win, so a position costs what its cheapest attack does. Every defence
//! must lose, so their costs add up, and the dearest is tried first, as it is the likeliest to hold.

use super::cost::Cost;
use super::expansion::Attack;
use super::graph::{Edge, Status, VertexId, Win};
use crate::engine::search::table::Entry;
use crate::engine::search::zone::ZonedWin;
use crate::engine::search::{PLY, WIN};
use crate::gomoku::Point;

/// A proof counts for this depth in the history, and for this one when the table must drop an entry.
const HISTORY_DEPTH: i32 = 5 * PLY;
const TABLE_DEPTH: i32 = 12 * PLY;
/// One in this many refuted defences narrows the rest by its zone.
const DEFENCES_PER_ZONE: u16 = 4;

/// The edge to follow, until its cost is over the limit.
struct Choice {
    index: usize,
    limit: Cost,
}

impl Attack<'_, '_> {
    /// Works on the present position until it is settled, or costs more than the limit.
    pub fn descend(&mut self, id: VertexId, limit: Cost) {
        // The parent chose a known vertex by a cost that may be stale. One step is sure to get somewhere.
        let mut owes_a_step = self.graph[id].costs_more_than(Cost::ZERO);
        while let Some(choice) = self.choose(id, limit) {
            if self.graph[id].costs_more_than(limit) && !owes_a_step || self.must_stop() {
                return;
            }
            owes_a_step = false;
            self.follow(id, choice);
        }
    }

    fn must_stop(&self) -> bool {
        let budget = &self.searcher.budget;
        budget.spent || budget.nodes >= self.last_node || self.graph.is_full()
    }

    fn follow(&mut self, id: VertexId, Choice { index, limit }: Choice) {
        let Edge { point, to, .. } = self.graph.edges(id)[index];
        let vertices = self.graph.len();
        self.searcher.position.play_unweighed(point);
        let child = to.unwrap_or_else(|| self.vertex());
        self.graph.edges(id)[index].to = Some(child);
        self.descend(child, limit);
        self.searcher.position.undo();
        self.graph[id].work += self.graph.len() - vertices;
        if let Status::Won(_) = self.graph[child].status {
            self.learn_from_win(id, point);
        }
    }

    /// Brings a vertex up to date from its children. `None` if it is settled.
    fn choose(&mut self, id: VertexId, limit: Cost) -> Option<Choice> {
        let Status::Open(_) = self.graph[id].status else { return None };
        if self.is_attackers_turn() {
            self.choose_attack(id, limit)
        } else {
            self.choose_defence(id, limit)
        }
    }

    fn choose_attack(&mut self, id: VertexId, limit: Cost) -> Option<Choice> {
        let mut cheapest: Option<(Cost, usize)> = None;
        let mut second = Cost::MOST;
        let mut index = 0;
        while let Some(&edge) = self.graph.edges(id).get(index) {
            match self.graph.status_after(edge) {
                Status::Won(win) => return self.settle(id, Status::Won(win.before(edge.point))),
                Status::Failed => self.graph.remove_edge(id, index),
                Status::Open(cost) => {
                    second = cheapest.map_or(second, |(least, _)| second.min(cost.max(least)));
                    cheapest = cheapest.filter(|&(least, _)| least <= cost).or(Some((cost, index)));
                    index += 1;
                }
            }
        }
        let Some((cost, index)) = cheapest else { return self.settle(id, Status::Failed) };
        let waste = Cost::of_waste(self.graph[id].work);
        self.graph[id].status = Status::Open(cost + waste);
        Some(Choice { index, limit: second.with_patience().min(limit - waste) })
    }

    fn choose_defence(&mut self, id: VertexId, limit: Cost) -> Option<Choice> {
        let mut dearest = None;
        let mut total = Cost::ZERO;
        let mut index = 0;
        while let Some(&edge) = self.graph.edges(id).get(index) {
            match self.graph.status_after(edge) {
                Status::Failed => return self.settle(id, Status::Failed),
                Status::Won(win) => {
                    self.graph[id].note_refuted(win.before(edge.point));
                    self.graph.remove_edge(id, index);
                }
                Status::Open(cost) => {
                    total = total + cost;
                    dearest = dearest.max(Some((cost, index)));
                    index += 1;
                }
            }
        }
        match dearest {
            Some((cost, index)) => {
                self.graph[id].status = Status::Open(total);
                Some(Choice { index, limit: limit - (total - cost) })
            }
            None if self.graph[id].lacks_rest => {
                self.list_rest(id, None);
                self.choose_defence(id, limit)
            }
            None => self.settle(id, Status::Won(self.graph[id].longest)),
        }
    }

    /// Ends a vertex, which leaves nothing to choose.
    fn settle(&mut self, id: VertexId, status: Status) -> Option<Choice> {
        self.graph[id].status = status;
        if let Status::Won(Win { plies, best }) = status {
            let is_attack = self.is_attackers_turn();
            let value = (WIN - i32::from(plies)) * if is_attack { 1 } else { -1 };
            let entry =
                Entry { best, value, depth: TABLE_DEPTH, lower: is_attack, upper: !is_attack };
            self.searcher.table.put(self.searcher.position.hash(), entry);
        }
        None
    }

    /// A winning attack is worth trying elsewhere, and a refuted defence may stand for many others.
    fn learn_from_win(&mut self, id: VertexId, point: Point) {
        if self.is_attackers_turn() {
            self.searcher.history.reward(&self.searcher.position, point, &[], HISTORY_DEPTH);
        } else if let Some(refuted) = &mut self.graph[id].refuted {
            *refuted += 1;
            if refuted.is_multiple_of(DEFENCES_PER_ZONE)
                && let Some(win) = self.searcher.win_against(point)
            {
                self.rule_out(id, point, &win);
            }
        }
    }

    /// Drops the defences that lose as this one does.
    fn rule_out(&mut self, id: VertexId, point: Point, ZonedWin { zone, plies }: &ZonedWin) {
        self.graph[id].note_refuted(Win { plies: plies + 1, best: Some(point) });
        for index in (0..self.graph.edges(id).len()).rev() {
            if !zone.contains(self.graph.edges(id)[index].point) {
                self.graph.remove_edge(id, index);
            }
        }
        if self.graph[id].lacks_rest {
            self.list_rest(id, Some(zone));
        }
    }
}
