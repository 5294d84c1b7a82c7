//! Forced wins by trying every move of both players, from the definitions in `docs/rules.md`.

use crate::support::judge::{At, Judge};
use rookfive::gomoku::Stone;
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Fours,
    Threes,
}

pub struct Exhaustive {
    pub judge: Judge,
    attacker: Stone,
    kind: Kind,
    known: HashMap<(Judge, bool, u32), bool>,
}

impl Exhaustive {
    pub fn new(judge: Judge, attacker: Stone, kind: Kind) -> Self {
        Self { judge, attacker, kind, known: HashMap::new() }
    }

    pub fn after<T>(&mut self, at: At, stone: Stone, look: impl FnOnce(&mut Self) -> T) -> T {
        self.judge.set(at, Some(stone));
        let result = look(self);
        self.judge.set(at, None);
        result
    }

    /// Whether the attacker, to move, wins in at most this many moves, the five included.
    pub fn wins(&mut self, moves: u32) -> bool {
        let moves = moves.min(self.judge.empties().len().div_ceil(2) as u32 + 1);
        let key = (self.judge.clone(), self.kind == Kind::Fours, moves);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let wins = self.judge.empties().into_iter().any(|at| self.wins_with(at, moves));
        self.known.insert(key, wins);
        wins
    }

    pub fn wins_with(&mut self, at: At, moves: u32) -> bool {
        let attacker = self.attacker;
        if moves == 0 || self.judge.wins(at, attacker) {
            return moves > 0;
        }
        let four = self.judge.makes_four(at, attacker);
        if moves == 1 || !four && self.kind == Kind::Fours || !self.judge.allows(at, attacker) {
            return false;
        }
        let blocking = !self.judge.fives(!attacker).is_empty();
        if !four && !blocking && !self.judge.makes_two(at, attacker) {
            return false;
        }
        self.after(at, attacker, |this| {
            this.judge.fives(!attacker).is_empty()
                && (four || blocking || this.threatens())
                && this.beats_every_reply(moves - 1)
        })
    }

    /// Whether the attacker would win within three fours, were it to move again.
    fn threatens(&mut self) -> bool {
        let kind = std::mem::replace(&mut self.kind, Kind::Fours);
        let threatens = self.wins(4);
        self.kind = kind;
        threatens
    }

    pub fn beats_every_reply(&mut self, moves: u32) -> bool {
        let defender = !self.attacker;
        let replies = match self.judge.fives(self.attacker).is_empty() {
            true => self.judge.empties(),
            false => self.judge.blocks(self.attacker),
        };
        let has_room = !self.judge.empties().is_empty();
        let loses = |reply| {
            !self.judge.allows(reply, defender)
                || self.after(reply, defender, |this| this.wins(moves))
        };
        has_room && replies.into_iter().all(loses)
    }
}
