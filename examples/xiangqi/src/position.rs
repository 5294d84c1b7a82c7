//! A xiangqi position and its legal moves. A set of squares has bit `row * 9 + column` for each.

use crate::tables;

const RED: usize = 0;
const BLACK: usize = 1;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    General,
    Adviser,
    Elephant,
    Horse,
    Chariot,
    Cannon,
    Soldier,
}

use Kind::{Adviser, Cannon, Chariot, Elephant, General, Horse, Soldier};

const KINDS: [Kind; 7] = [General, Adviser, Elephant, Horse, Chariot, Cannon, Soldier];

/// Red's pieces at the start, as a row and columns. Black's mirror them.
const ARMY: [(Kind, usize, &[usize]); 7] = [
    (General, 0, &[4]),
    (Adviser, 0, &[3, 5]),
    (Elephant, 0, &[2, 6]),
    (Horse, 0, &[1, 7]),
    (Chariot, 0, &[0, 8]),
    (Cannon, 2, &[1, 7]),
    (Soldier, 3, &[0, 2, 4, 6, 8]),
];

#[derive(Clone, Copy, Default)]
pub struct Position {
    players: [u128; 2],
    kinds: [u128; 7],
    mover: usize,
}

fn squares(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(square)
    })
}

/// The squares on which a piece could take.
fn attacks(player: usize, kind: Kind, square: usize, occupied: u128) -> u128 {
    match kind {
        General => tables::general_attacks(square),
        Adviser => tables::adviser_attacks(square),
        Elephant => tables::elephant_attacks(square, occupied),
        Horse => tables::horse_attacks(square, occupied),
        Chariot => tables::chariot_attacks(square, occupied),
        Cannon => tables::cannon_attacks(square, occupied),
        Soldier if player == RED => tables::red_soldier_attacks(square),
        Soldier => tables::black_soldier_attacks(square),
    }
}

impl Position {
    pub fn start() -> Self {
        let mut position = Self::default();
        for (kind, row, columns) in ARMY {
            for column in columns {
                position.toggle(RED, kind, row * 9 + column);
                position.toggle(BLACK, kind, (9 - row) * 9 + column);
            }
        }
        position
    }

    /// The position after each legal move.
    pub fn successors(&self) -> Vec<Self> {
        let mut successors = Vec::new();
        for kind in KINDS {
            for from in squares(self.pieces(self.mover, kind)) {
                let played = squares(self.targets(kind, from)).map(|to| self.after(kind, from, to));
                successors.extend(played.filter(|next| !next.is_exposed(self.mover)));
            }
        }
        successors
    }

    fn targets(&self, kind: Kind, from: usize) -> u128 {
        let occupied = self.occupied();
        let attacks = attacks(self.mover, kind, from, occupied);
        let steps = if kind == Cannon { tables::chariot_attacks(from, occupied) } else { attacks };
        (attacks & self.players[1 - self.mover]) | (steps & !occupied)
    }

    fn after(mut self, kind: Kind, from: usize, to: usize) -> Self {
        let rival = 1 - self.mover;
        self.players[rival] &= !(1 << to);
        self.kinds = self.kinds.map(|pieces| pieces & !(1 << to));
        self.toggle(self.mover, kind, from);
        self.toggle(self.mover, kind, to);
        Self { mover: rival, ..self }
    }

    /// Whether a player's general is attacked, or faces the other on an open file.
    fn is_exposed(&self, player: usize) -> bool {
        let rival = 1 - player;
        let general = self.pieces(player, General);
        let reaches = |moves_as: Kind, kind: Kind| {
            squares(self.pieces(rival, kind))
                .any(|from| attacks(rival, moves_as, from, self.occupied()) & general != 0)
        };
        reaches(Chariot, General)
            || [Chariot, Cannon, Horse, Soldier].iter().any(|&kind| reaches(kind, kind))
    }

    fn toggle(&mut self, player: usize, kind: Kind, square: usize) {
        self.players[player] ^= 1 << square;
        self.kinds[kind as usize] ^= 1 << square;
    }

    fn pieces(&self, player: usize, kind: Kind) -> u128 {
        self.players[player] & self.kinds[kind as usize]
    }

    fn occupied(&self) -> u128 {
        self.players[RED] | self.players[BLACK]
    }
}
