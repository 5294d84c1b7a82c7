//! The most moves that a position of a variant can have, so that no list of them overflows.
//!
//! A piece's weight is the most moves that it can ever have, through any promotions. No move makes the
//! pieces that one side may come to own weigh more. So a FEN within the limit on weight leads only to
//! positions whose moves number at most that limit, and the drops, castlings and a pass.

use super::Variant;
use super::moves::reach;
use crate::variant::{Role, Set};

/// Two castlings and a pass.
const SPECIAL_MOVES: u32 = 3;

pub fn weigh_roles(variant: &mut Variant) {
    let Variant { spec, roles, moves, board, .. } = variant;
    let successors = |role: Role, side: usize| {
        let promotions = spec.promotions[side].iter().filter(|_| spec.promoters[side].has(role));
        Vec::from_iter(promotions.chain(roles[role.index()].flips_to))
    };
    let successors = Vec::from_iter(
        (0..roles.len() as u8).map(|role| [0, 1].map(|side| successors(Role(role), side))),
    );
    for (index, role) in roles.iter_mut().enumerate() {
        for (side, routes) in moves[index].routes(|_| true).iter().enumerate() {
            let targets = reach(board, routes).into_iter().map(Set::len).max().unwrap_or(0);
            role.weight = role.weight.max((targets * (1 + successors[index][side].len())) as u32);
        }
    }
    // A chain of promotions is no longer than the list of roles.
    for _ in 0..roles.len() {
        for (index, successors) in successors.iter().enumerate() {
            let heaviest = successors.iter().flatten().map(|new| roles[new.index()].weight).max();
            roles[index].weight = roles[index].weight.max(heaviest.unwrap_or(0));
        }
    }
}

/// Leaves room for composed positions with a quarter more than the start has, and two of the heaviest piece.
pub fn set_limits(variant: &mut Variant, start_weight: u32) {
    let Variant { spec, roles, .. } = variant;
    let heaviest = roles.iter().map(|role| role.weight).max().unwrap_or(0);
    let drops: usize =
        roles.iter().map(|role| role.drop_region[0].len().max(role.drop_region[1].len())).sum();
    spec.most_weight = start_weight + start_weight / 4 + 2 * heaviest;
    spec.most_moves = spec.most_weight + drops as u32 + SPECIAL_MOVES;
}
