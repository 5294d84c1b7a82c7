//! The move generator. Check and pin masks are found once and cut every piece's targets.

use super::Filter;
use crate::chess::moves::Kind;
use crate::chess::position::Pressure;
use crate::chess::{Bitboard, Move, Position, Square, attacks};
use crate::geometry::indexing::A_FILE;

const BACK_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);
const H_FILE: u64 = A_FILE << 7;

/// Takes moves from the generator, singly or as whole sets.
pub trait Sink {
    fn one(&mut self, kind: Kind, from: Square, to: Square);

    #[inline(always)]
    fn piece(&mut self, kind: Kind, from: Square, targets: Bitboard) {
        for to in targets {
            self.one(kind, from, to);
        }
    }

    /// Pawns that each came `step` squares, modulo 64.
    #[inline(always)]
    fn pawns(&mut self, kind: Kind, step: u32, targets: Bitboard) {
        for to in targets {
            self.one(kind, Square::wrapping((to as u32).wrapping_sub(step)), to);
        }
    }

    #[inline(always)]
    fn promotions(&mut self, step: u32, targets: Bitboard) {
        for kind in Kind::PROMOTIONS {
            self.pawns(kind, step, targets);
        }
    }
}

#[inline(always)]
pub fn generate(position: &Position, filter: Filter, sink: &mut impl Sink) {
    let king = position.king(position.turn);
    let occupied = position.occupied();
    let Pressure { checkers, pinned } = position.pressure(king);
    let captures = if filter.captures { position.them } else { Bitboard::EMPTY };
    let wanted = filter.to & if filter.quiet { captures | !occupied } else { captures };

    if checkers.0 & checkers.0.wrapping_sub(1) == 0 {
        let answers = checkers
            .first()
            .map_or(Bitboard::FULL, |checker| attacks::between(king, checker) | checkers);
        let movers =
            Movers { own: position.us & filter.from, king, pinned, targets: wanted & answers };
        let pawn_targets = if filter.promotions == filter.quiet {
            movers.targets
        } else {
            // A pawn's step onto a back rank is wanted where other quiet moves are not, or the reverse.
            movers.targets ^ (BACK_RANKS & !occupied & filter.to & answers)
        };
        Movers { targets: pawn_targets, ..movers }.pawns(position, sink);
        movers.pieces(position, sink);
    }
    if let Some(passed) =
        position.en_passant().filter(|&passed| filter.captures && filter.to.contains(passed))
    {
        for from in position.en_passant_takers(passed) & filter.from {
            sink.one(Kind::EnPassant, from, passed);
        }
    }
    if filter.from.contains(king) {
        let steps = attacks::king(king) & wanted;
        // A castling rook that shields its king would uncover a check by leaving.
        let castles = filter.quiet && checkers.is_empty();
        let rooks = if castles {
            position.castling & position.us & filter.to & !pinned
        } else {
            Bitboard::EMPTY
        };
        if !(steps | rooks).is_empty() {
            let danger = position.danger(king);
            sink.piece(Kind::King, king, steps & !danger);
            for rook in rooks {
                let to = Move::new(Kind::Castle, king, rook).castled();
                let king_path = attacks::between(king, to.king) | to.king.bitboard();
                let rook_path = attacks::between(rook, to.rook) | to.rook.bitboard();
                let others = occupied ^ king.bitboard() ^ rook.bitboard();
                if ((king_path | rook_path) & others | king_path & danger).is_empty() {
                    sink.one(Kind::Castle, king, rook);
                }
            }
        }
    }
}

/// The pieces to move, other than the king, and the squares that answer any check.
#[derive(Clone, Copy)]
struct Movers {
    own: Bitboard,
    king: Square,
    pinned: Bitboard,
    targets: Bitboard,
}

impl Movers {
    #[inline(always)]
    fn pawns(self, position: &Position, sink: &mut impl Sink) {
        // Pawns never stand on a back rank, so one rotation serves both colours.
        let up = position.forward();
        let empty = !position.occupied().0;
        let west = up - 1;
        let east = up + 1;
        let free = (position.pawns & self.own & !self.pinned).0;
        let mut pushers = free;
        let mut westward = free;
        let mut eastward = free;
        for pawn in position.pawns & self.own & self.pinned {
            let bit = pawn.bitboard().0;
            let line = attacks::line(self.king, pawn).0;
            pushers |= bit & line.rotate_right(up);
            westward |= bit & line.rotate_right(west);
            eastward |= bit & line.rotate_right(east);
        }
        let single = pushers.rotate_left(up) & empty;
        let third_rank = position.home_rank().0.rotate_left(2 * up);
        let double = Bitboard((single & third_rank).rotate_left(up) & empty) & self.targets;
        let single = Bitboard(single) & self.targets;
        let westward =
            Bitboard((westward & !A_FILE).rotate_left(west)) & position.them & self.targets;
        let eastward =
            Bitboard((eastward & !H_FILE).rotate_left(east)) & position.them & self.targets;

        if !((single | westward | eastward) & BACK_RANKS).is_empty() {
            for (step, targets) in [(west, westward), (east, eastward), (up, single)] {
                sink.promotions(step, targets & BACK_RANKS);
            }
        }
        sink.pawns(Kind::Pawn, west, westward & !BACK_RANKS);
        sink.pawns(Kind::Pawn, east, eastward & !BACK_RANKS);
        sink.pawns(Kind::Pawn, up, single & !BACK_RANKS);
        sink.pawns(Kind::DoublePush, 2 * up, double);
    }

    #[inline(always)]
    fn pieces(self, position: &Position, sink: &mut impl Sink) {
        let diagonal = position.diagonal;
        let straight = position.straight;
        let occupied = position.occupied();
        for from in position.knights & self.own & !self.pinned {
            sink.piece(Kind::Knight, from, attacks::knight(from) & self.targets);
        }
        for from in diagonal & !straight & self.own {
            sink.piece(Kind::Bishop, from, attacks::bishop(from, occupied) & self.allowed(from));
        }
        for from in straight & !diagonal & self.own {
            sink.piece(Kind::Rook, from, attacks::rook(from, occupied) & self.allowed(from));
        }
        for from in diagonal & straight & self.own {
            sink.piece(Kind::Queen, from, attacks::queen(from, occupied) & self.allowed(from));
        }
    }

    #[inline(always)]
    fn allowed(self, from: Square) -> Bitboard {
        if self.pinned.contains(from) {
            self.targets & attacks::line(self.king, from)
        } else {
            self.targets
        }
    }
}
