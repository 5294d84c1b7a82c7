//! A position as the input of a network: a stack of boards, seen by the side to move.

use super::{Actions, Color, Position, Promotion, Role, Rules, Set, Square};
use std::fmt;

/// One of the two sides, as the side to move names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The side to move.
    Mover,
    /// The other side.
    Opponent,
}

/// What one board of a network's input holds. A count fills its whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// A side's pieces of a role that are not flipped.
    Pieces(Side, Role),
    /// A side's flipped pieces of a role, such as shogi's `+P`.
    Flipped(Side, Role),
    /// How many pieces of a role a side has in hand.
    Hand(Side, Role),
    /// How many more checks a side must give.
    ChecksLeft(Side),
    /// Both sides' promoted pieces that become pawns again when captured.
    FromPawns,
    /// The kings and rooks that can still castle.
    Castling,
    /// The squares on which the last move can be captured en passant.
    EnPassant,
    /// All ones if white is to move.
    WhiteToMove,
}

impl Plane {
    /// The planes of a variant, in the order of this type's cases. Within a case the mover's come first, in
    /// the order of the roles. A plane for a rule that the variant lacks is left out.
    pub fn all(rules: &impl Rules) -> Vec<Self> {
        let (spec, roles) = (rules.spec(), rules.roles());
        let sides = [Side::Mover, Side::Opponent];
        let each = || {
            sides
                .into_iter()
                .flat_map(|side| (0..roles.len() as u8).map(move |at| (side, Role(at))))
        };
        let flipped = each().filter(|(_, role)| roles[role.index()].flips_to.is_some());
        let mut planes = Vec::from_iter(each().map(|(side, role)| Self::Pieces(side, role)));
        planes.extend(flipped.map(|(side, role)| Self::Flipped(side, role)));
        if spec.has_hands() {
            planes.extend(each().map(|(side, role)| Self::Hand(side, role)));
        }
        if spec.counts_checks {
            planes.extend(sides.map(Self::ChecksLeft));
        }
        planes.extend((spec.demotion != [None; 2]).then_some(Self::FromPawns));
        planes.extend(spec.castling.is_some().then_some(Self::Castling));
        planes.extend(spec.has_first_moves.then_some(Self::EnPassant));
        planes.push(Self::WhiteToMove);
        planes
    }

    /// The plane's name, such as `mover +p`, `opponent hand n` or `castling`.
    pub fn name(self, rules: &impl Rules) -> String {
        let letter = |role: Role| rules.roles()[role.index()].letter;
        match self {
            Self::Pieces(side, role) => format!("{side} {}", letter(role)),
            Self::Flipped(side, role) => format!("{side} +{}", letter(role)),
            Self::Hand(side, role) => format!("{side} hand {}", letter(role)),
            Self::ChecksLeft(side) => format!("{side} checks left"),
            Self::FromPawns => "promoted from pawns".into(),
            Self::Castling => "castling".into(),
            Self::EnPassant => "en passant".into(),
            Self::WhiteToMove => "white to move".into(),
        }
    }

    /// Fills a board, whose top row is the rank farthest from the mover. `number` gives a count as a cell.
    pub(super) fn write<R: Rules, T: Copy>(
        self,
        position: &Position<R>,
        actions: &Actions,
        cells: &mut [T],
        number: &impl Fn(u8) -> T,
    ) {
        let (spec, mover) = (position.rules.spec(), position.turn);
        let color = |side| if side == Side::Mover { mover } else { !mover };
        let count = match self {
            Self::Hand(side, role) => position.in_hand(color(side), role),
            Self::ChecksLeft(side) => position.checks_left[color(side) as usize],
            Self::WhiteToMove => u8::from(mover == Color::White),
            _ => 0,
        };
        cells.fill(number(count));

        let candidates = match self {
            Self::Pieces(side, role) => position.pieces(color(side), role),
            Self::Flipped(side, role) => {
                position.by_color(color(side))
                    & position.by_special_role(position.rules.roles()[role.index()].flips_to)
            }
            Self::FromPawns => position.occupied(),
            Self::Castling => position.castlers,
            Self::EnPassant => position.passed,
            _ => R::Set::EMPTY,
        };
        let belongs = |&square: &Square| match (self, position.piece_at(square)) {
            (Self::Pieces(..), Some(piece)) => piece.promotion() != Promotion::Flipped,
            (Self::Flipped(_, role), Some(piece)) => {
                piece.promotion() == Promotion::Flipped && piece.role() == role
            }
            (Self::FromPawns, piece) => {
                piece.is_some_and(|piece| piece.promotion() == Promotion::FromPawn)
            }
            _ => true,
        };
        for square in candidates.squares().filter(belongs) {
            let (file, rank) = spec.coordinates(actions.seen_by(mover, square));
            let row = usize::from(spec.height) - 1 - rank;
            cells[row * usize::from(spec.width) + file] = number(1);
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Mover { "mover" } else { "opponent" })
    }
}
