//! Giving a position its vertex: what is known of it at once, or else its moves and their costs.

use super::cost::Cost;
use super::graph::{Edge, ProofGraph, Status, Vertex, VertexId, Win};
use crate::engine::search::moves::Situation;
use crate::engine::search::searcher::{Node, Searcher};
use crate::engine::search::zone::Zone;
use crate::engine::search::{MAX_PLY, PROVEN, WIN};
use crate::gomoku::{Point, Stone, Threat};

/// The attacker tries no move whose score is under the best one's by more than this, unless it is a four.
const MOST_POLICY_GAP: i32 = 900;

/// One turn of the search for a player's win.
pub struct Attack<'a, 'b> {
    pub searcher: &'a mut Searcher<'b>,
    pub graph: &'a mut ProofGraph,
    pub attacker: Stone,
    pub last_node: u64,
}

impl Attack<'_, '_> {
    pub fn is_attackers_turn(&self) -> bool {
        self.searcher.position.turn == self.attacker
    }

    /// The vertex of the present position.
    pub fn vertex(&mut self) -> VertexId {
        let hash = self.searcher.position.hash();
        if let Some(id) = self.graph.find(hash, self.attacker) {
            return id;
        }
        self.searcher.budget.tick();
        let known = self.known();
        let status = known.unwrap_or(Status::Open(Cost::ZERO));
        let id = self.graph.add(hash, self.attacker, Vertex::new(status));
        if known.is_none() {
            self.list_moves(id);
        }
        id
    }

    /// What the threats, the table or a search by fours say of the position.
    fn known(&mut self) -> Option<Status> {
        if self.searcher.position.plies() >= MAX_PLY {
            return Some(Status::Failed);
        }
        let (value, best) = self.searcher.proven_value()?;
        let value = if self.is_attackers_turn() { value } else { -value };
        let win = Win { plies: (WIN - value) as u16, best };
        Some(if value > PROVEN { Status::Won(win) } else { Status::Failed })
    }

    fn list_moves(&mut self, id: VertexId) {
        let is_attack = self.is_attackers_turn();
        let start = self.searcher.moves.len();
        let situation = self.searcher.generate(!is_attack);
        match situation {
            Situation::Defend(plies) => self.graph[id].longest.plies = plies + 1,
            Situation::Open if !is_attack => {
                self.graph[id].refuted = Some(0);
                self.graph[id].lacks_rest = true;
            }
            Situation::Open | Situation::Block => {}
        }

        let Searcher { position, network, moves, .. } = &mut *self.searcher;
        let eval = (situation != Situation::Block).then(|| network.value(position));
        let top = moves[start..].iter().max().map_or(0, |best| best.score());
        let last_attack = position.recent_moves().nth(1);
        for scored in moves.drain(start..) {
            let point = scored.point();
            let policy_gap = top - scored.score();
            let threat = position.threat(point, position.turn);
            let cost = match eval {
                None => Cost::LEAST,
                Some(eval) if !is_attack => Cost::of_defence(-eval, policy_gap, threat),
                Some(_) if policy_gap > MOST_POLICY_GAP && threat < Threat::Four => continue,
                Some(eval) => {
                    let follows_up = last_attack.is_none_or(|last| share_a_window(last, point));
                    Cost::of_attack(eval, policy_gap, threat, follows_up)
                }
            };
            if position.allows(point) {
                let to = self.graph.find(position.hash_after(point), self.attacker);
                self.graph.add_edge(id, Edge { point, cost, to });
            }
        }
    }

    /// Lists the defender's idle moves, or those of them that are in a zone.
    pub fn list_rest(&mut self, id: VertexId, zone: Option<&Zone>) {
        self.graph[id].lacks_rest = false;
        let position = &mut *self.searcher.position;
        let idle: Vec<Point> = position.idle_points().collect();
        for point in idle {
            if zone.is_none_or(|zone| zone.contains(point)) && position.allows(point) {
                self.graph.add_edge(id, Edge { point, cost: Cost::LEAST, to: None });
            }
        }
    }
}

impl Searcher<'_> {
    /// The position's value if it is plainly won, lost or drawn, and the table's move if that shows it.
    fn proven_value(&mut self) -> Option<(i32, Option<Point>)> {
        let node = Node { alpha: -WIN, beta: WIN, depth: 0, ply: 0, is_cut: false };
        if let Some(value) = self.settled(node) {
            return Some((value, None));
        }
        let position = &*self.position;
        if let Some(entry) = self.table.get(position.hash()).filter(|entry| entry.is_proven()) {
            let best = entry.best.filter(|&point| position.lines.is_vacant(point));
            return Some((entry.value, best));
        }
        // With a four-three, `settled` has looked already.
        if position.holds(!position.turn, Threat::Five)
            || position.holds(position.turn, Threat::FourThree)
        {
            return None;
        }
        Some((self.short_vcf(node)?, None))
    }
}

fn share_a_window(one: Point, other: Point) -> bool {
    let across = one.column().abs_diff(other.column());
    let up = one.row().abs_diff(other.row());
    across.max(up) < 5 && (across == 0 || up == 0 || across == up)
}
