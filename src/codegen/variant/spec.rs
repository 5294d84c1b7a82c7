//! A description's rules as the plain data that the move generator reads.

use super::description::{Description, Region, Slot};
use super::moves::{RoleMoves, mask, reach};
use crate::codegen::Board;
use crate::codegen::plan::{Bounds, Route};
use crate::variant::spec::{Castling, Connect, Extinction, Flag, RoleSpec, Spec};
use crate::variant::{Mask, Role, Roles, Set};

struct Builder<'a> {
    d: &'a Description,
    board: &'a Board,
    holes: Mask,
}

/// Everything but the capacity, which depends on the starting position.
pub fn build(
    description: &Description,
    board: &Board,
    moves: &[RoleMoves],
    holes: Mask,
) -> (Spec, Vec<RoleSpec>) {
    let builder = Builder { d: description, board, holes };
    let roles = Vec::from_iter(
        description.pieces.keys().zip(moves).map(|(&slot, moves)| builder.role_spec(slot, moves)),
    );
    (builder.spec(&roles), roles)
}

impl Builder<'_> {
    fn role(&self, slot: Slot) -> Option<Role> {
        self.d.pieces.keys().position(|&other| other == slot).map(|index| Role(index as u8))
    }

    fn roles(&self, slots: &[Slot]) -> Roles {
        let is_listed = |slot: &&Slot| slots.contains(slot) || slots.contains(&Slot::ANY);
        self.d.pieces.keys().filter(is_listed).filter_map(|&slot| self.role(slot)).collect()
    }

    fn sided_roles(&self, slots: &[Vec<Slot>; 2]) -> [Roles; 2] {
        slots.each_ref().map(|slots| self.roles(slots))
    }

    fn mask(&self, region: Region) -> Mask {
        mask(
            self.board
                .points()
                .zip(0..)
                .filter(|&((file, rank), _)| region.holds(file, rank))
                .map(|(_, square)| square),
        )
    }

    fn spec(&self, roles: &[RoleSpec]) -> Spec {
        let (d, named) = (self.d, |key: &str| self.role(Slot::named(key)));
        let (king, pawn, extinction) =
            (self.role(Slot::KING), self.role(Slot::PAWN), self.extinction());
        let royals = match &extinction {
            Some(Extinction { is_pseudo_royal: true, all: true, .. }) => self.roles(&[Slot::ANY]),
            Some(Extinction { is_pseudo_royal: true, roles, .. }) => {
                roles.iter().chain(king).collect()
            }
            _ => king.into_iter().collect(),
        };
        let has_en_passant = roles.iter().any(|role| role.has_first_moves);
        // A pawn can always capture en passant, whatever the keys list.
        let takers = |side: usize| self.roles(&d.en_passant[side]).iter().chain(pawn).collect();
        let promoters = self
            .sided_roles(&d.promoters)
            .map(|roles| roles.iter().chain(pawn).filter(|&role| Some(role) != king).collect());
        let demotes = d.spec.captures_to_hand && !d.spec.drop_loop;
        let demotion = |side: usize| {
            d.promoters[side].last().and_then(|&slot| self.role(slot)).or(pawn).filter(|_| demotes)
        };
        let has_facing = king.is_some();
        Spec {
            width: d.width as u8,
            height: d.height as u8,
            board: self.mask(Region::ALL) & !self.holes,
            holes: self.holes,
            first_file: self.mask(Region([1; 16])),
            king,
            makes_kings: d
                .promotions
                .iter()
                .flatten()
                .chain(d.flips.values().flatten())
                .any(|&new| new >= Slot::KING)
                && king.is_some(),
            only_royal: royals.iter().next().filter(|_| royals.iter().count() == 1),
            janggi_cannon: named("janggiCannon"),
            flying_general: d.spec.flying_general && has_facing,
            bikjang: d.spec.bikjang && has_facing,
            pass: [0, 1].map(|side| d.spec.pass[side] || d.spec.pass_on_stalemate[side]),
            pawn,
            has_first_moves: has_en_passant,
            en_passant: if has_en_passant { [0, 1].map(takers) } else { [Roles::NONE; 2] },
            en_passant_region: d
                .en_passant_region
                .map(|region| if has_en_passant { self.mask(region) } else { Mask::NONE }),
            promotion_region: d.promotion_region.map(|region| self.mask(region)),
            promoters,
            promotions: self.sided_roles(&d.promotions),
            demotion: [0, 1].map(demotion),
            has_flips: roles.iter().any(|role| role.flips_to.is_some()),
            castling: self.castling(),
            no_doubled: d
                .no_doubled
                .and_then(|slot| self.role(slot))
                .map(|role| (role, d.no_doubled_count)),
            no_drop_mate: named("shogiPawn").filter(|_| d.no_pawn_drop_mate),
            extinction,
            flag: self.flag(),
            connect: (d.connect_length > 0).then(|| Connect {
                value: d.connect_value,
                length: d.connect_length,
                roles: self.roles(&d.connect_pieces),
                lines: d.connect_lines,
            }),
            clock_roles: self.sided_roles(&d.clock_pieces),
            ..d.spec.clone()
        }
    }

    /// Castling is on by default, so a variant without its pieces or its rank simply has none.
    fn castling(&self) -> Option<Castling> {
        let d = self.d;
        let castling = Castling {
            king: d.castling_king.map(|slot| self.role(slot?)),
            rooks: self.sided_roles(&d.castling_rooks),
            rank: d.castling_rank as u8,
            king_file: d.castling_king_file as u8,
            rook_files: d.castling_rook_files.map(|file| file.min(d.width - 1) as u8),
            landing_files: d.castling_files.map(|file| file as u8),
            is_960: d.is_960,
        };
        let has_pieces = castling.king != [None; 2] && castling.rooks != [Roles::NONE; 2];
        (d.castling && has_pieces && d.castling_rank < d.height).then_some(castling)
    }

    fn extinction(&self) -> Option<Extinction> {
        let d = self.d;
        Some(Extinction {
            value: d.extinction_value.or(d.pseudo_royal.then_some(d.spec.checkmate))?,
            roles: d.extinction_pieces.iter().filter_map(|&slot| self.role(slot)).collect(),
            all: d.extinction_pieces.contains(&Slot::ANY),
            count: d.extinction_count,
            opponent_count: d.extinction_opponent_count,
            is_claimed: d.extinction_claim,
            is_pseudo_royal: d.pseudo_royal,
        })
    }

    fn flag(&self) -> Option<Flag> {
        let (d, region) = (self.d, self.d.flag_region.map(|region| self.mask(region)));
        (region != [Mask::NONE; 2]).then(|| Flag {
            roles: d.flag_piece.map(|slot| self.roles(&[slot.unwrap_or(Slot::ANY)])),
            region,
            count: d.flag_count,
            has_reply: d.flag_move,
            must_be_safe: d.flag_safe,
        })
    }

    fn role_spec(&self, slot: Slot, moves: &RoleMoves) -> RoleSpec {
        let (d, piece) = (self.d, &self.d.pieces[&slot]);
        let quiets = moves.routes(|way| way.is_quiet && !way.is_first).map(|routes| {
            // Only the piece's own moves decide where it is stuck, and not its zones.
            let unbounded =
                |route: Route| Route { bounds: Bounds { to: None, ..route.bounds }, ..route };
            reach(self.board, &Vec::from_iter(routes.into_iter().map(unbounded)))
        });
        let dead_squares = quiets.each_ref().map(|reach| {
            mask(
                (0..reach.len())
                    .filter(|&at| d.immobility_illegal && (reach[at] & !self.holes).is_empty()),
            )
        });
        let has_first_moves = moves.ways.iter().flatten().any(|way| way.is_first);
        RoleSpec {
            letter: piece.letter,
            synonym: piece.synonym,
            weight: 0,
            is_divergent: moves.routes(|way| way.is_quiet) != moves.routes(|way| way.captures),
            has_first_moves: has_first_moves && slot != Slot::KING,
            is_reversible: moves.routes(|way| way.is_quiet).iter().all(|routes| {
                routes
                    .iter()
                    .all(|route| routes.iter().any(|back| back.step == route.step.reversed()))
            }) && !has_first_moves,
            flips_to: d
                .flips
                .get(&slot)
                .and_then(|&new| self.role(new?))
                .filter(|_| slot != Slot::KING),
            limit: d.promotion_limits.get(&slot).copied().unwrap_or(0),
            dead_squares,
            drop_region: [0, 1].map(|side| self.drop_region(slot, side) & !dead_squares[side]),
        }
    }

    fn drop_region(&self, slot: Slot, side: usize) -> Mask {
        let d = self.d;
        let mut squares = if d.spec.drops { self.mask(d.drop_region[side]) } else { Mask::NONE };
        if let Some(regions) =
            d.mobility.get(&slot).filter(|regions| regions[side] != Region::default())
        {
            squares &= self.mask(regions[side]);
        }
        if slot == Slot::PAWN && !d.promotion_zone_pawn_drops {
            squares &= !self.mask(d.promotion_region[side]);
        }
        if slot == Slot::PAWN && !d.first_rank_pawn_drops {
            squares &= !self.mask(Region::ranks(|rank| rank == [0, d.height - 1][side]));
        }
        squares
    }
}
