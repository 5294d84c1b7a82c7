//! Captures en passant, drops, castling and passes.

use super::Wanted;
use super::pieces::Generator;
use crate::variant::moves::Batch;
use crate::variant::spec::Castling;
use crate::variant::{Action, Color, Move, Position, Role, Roles, Rules, Set, Square};

/// The squares from one to another on a rank, with both ends.
#[inline(always)]
fn span<S: Set>(one: Square, other: Square) -> S {
    let from = |square: Square| (!S::EMPTY).shifted(square.0.into());
    from(one.min(other)) & !from(one.max(other)) | S::of(one.max(other))
}

impl<R: Rules, F: FnMut(Batch<R::Set>)> Generator<'_, R, F> {
    #[inline(always)]
    pub fn special_moves(&mut self) {
        let (position, spec, side) = (self.position, self.spec(), self.us as usize);
        if spec.en_passant[side] != Roles::NONE && !position.passed.is_empty() {
            let takers = position.by_roles(spec.en_passant[side]) & position.by_color(self.us);
            for from in (takers & self.wanted.movers).squares() {
                let targets = position.en_passant_targets(from);
                (self.emit)(Batch::from_square(from, targets).with(Action::EnPassant, targets));
            }
        }
        if !self.wanted.quiets {
            return;
        }
        if spec.drops {
            position.rules.each_role(
                #[inline(always)]
                |role| self.drops(role),
            );
        }
        if let Some(castling) = &spec.castling {
            self.castling(castling);
        }
        if spec.pass[side] && self.wanted.passes {
            self.pass();
        }
    }

    #[inline(always)]
    fn drops(&mut self, role: Role) {
        let (position, spec, us) = (self.position, self.spec(), self.us);
        if position.in_hand(us, role) == 0 {
            return;
        }
        let mut targets = self.vacant
            & R::Set::of_mask(&position.rules.roles()[role.index()].drop_region[us as usize]);
        if spec.drops_fall {
            targets &= !spec.stepped(self.vacant, 0, 1);
        }
        if let Some((_, most)) = spec.no_doubled.filter(|&(limited, _)| limited == role) {
            targets &= !self.crowded_files(position.pieces(us, role), most);
        }
        let mut tried = R::Set::EMPTY;
        if !spec.drop_checks || self.can_be_royal(role) {
            tried = targets;
        } else if Some(role) == spec.no_drop_mate {
            let their_king = position.by_special_role(spec.king) & position.by_color(!us);
            tried = spec.stepped(their_king, 0, if us == Color::White { -1 } else { 1 });
        }
        let batch = Batch::by_offset(0, targets).with(Action::Drop(role), targets);
        self.screened(role, batch, self.lines.allowed, tried);
    }

    /// The files on which some pieces already number `most`.
    #[inline(always)]
    fn crowded_files(&self, pieces: R::Set, most: u8) -> R::Set {
        let spec = self.spec();
        let (first_file, width) = (R::Set::of_mask(&spec.first_file), i32::from(spec.width));
        if most != 1 {
            let files = (0..width).map(|file| first_file.shifted(file));
            let crowded = files.filter(|&file| (file & pieces).len() >= usize::from(most));
            return crowded.fold(R::Set::EMPTY, |all, file| all | file);
        }
        // Each round spreads the pieces twice as far along their files.
        let mut files = pieces;
        for ranks in [1, 2, 4, 8] {
            if ranks < i32::from(spec.height) {
                files |= files.shifted(ranks * width) | files.shifted(-ranks * width);
            }
        }
        files
    }

    #[inline(always)]
    fn castling(&mut self, castling: &Castling) {
        let position = self.position;
        let king = position.castling_kings[self.us as usize];
        let rooks = position.castlers & position.by_color(self.us) & !R::Set::of(king);
        if rooks.is_empty() || !self.wanted.movers.has(king) {
            return;
        }
        let mut targets = R::Set::EMPTY;
        for rook in rooks.squares() {
            let [king_to, rook_to] = position.castled(castling, king, rook);
            let others = self.occupied & !R::Set::of(king) & !R::Set::of(rook);
            let way: R::Set = span::<R::Set>(king, king_to) | span(rook, rook_to);
            if (way & others).is_empty() && position.may_castle(king, rook, [king_to, rook_to]) {
                targets |= R::Set::of(rook);
            }
        }
        (self.emit)(Batch::from_square(king, targets).with(Action::Castle, targets));
    }

    #[inline(always)]
    fn pass(&mut self) {
        let (position, spec) = (self.position, self.spec());
        let own = position.by_color(self.us);
        let king = position.by_special_role(spec.king) & own;
        if own.is_empty() {
            return;
        }
        let square = if king.is_empty() { own.lowest() } else { king.lowest() };
        let is_safe = if self.tries_all {
            position.is_sound(Move::new(square, square, Action::Pass))
        } else {
            !self.is_check
        };
        let is_needless = spec.pass_on_stalemate[self.us as usize]
            && position.has(Wanted { passes: false, ..Wanted::all() });
        // Facing kings may always be answered with a pass, which ends the game.
        if (is_safe || spec.bikjang && position.facings > 0) && !is_needless {
            let target = R::Set::of(square);
            (self.emit)(Batch::from_square(square, target).with(Action::Pass, target));
        }
    }
}

impl<R: Rules> Position<R> {
    /// Where a piece can legally capture en passant. It does so where it attacks and could not go quietly.
    #[inline(never)]
    fn en_passant_targets(&self, from: Square) -> R::Set {
        let (role, occupied) = (self.role_on(from), self.occupied());
        let mut targets =
            self.attacks_of(role, self.turn, from, occupied) & self.passed & !occupied;
        for to in targets.squares() {
            let is_quiet = self.rules.quiets(role, self.turn, from, occupied).has(to);
            if is_quiet || !self.is_sound(Move::new(from, to, Action::EnPassant)) {
                targets ^= R::Set::of(to);
            }
        }
        targets
    }

    /// Whether castling, whose way is clear, is safe. A royal piece may not leave or cross an attacked square.
    #[inline(never)]
    fn may_castle(&self, king: Square, rook: Square, [king_to, rook_to]: [Square; 2]) -> bool {
        let (us, spec, royals) = (self.turn, self.rules.spec(), self.royals(self.turn));
        let lifted = self.occupied() ^ R::Set::of(king);
        let is_safe = |square: Square, occupied: R::Set| {
            self.sheltered(!us).has(square)
                || self.attackers_through(square, !us, occupied, self.forbids_facing()).is_empty()
        };
        let crossed = span::<R::Set>(king, king_to) & !R::Set::of(king_to) | R::Set::of(king);
        if royals.has(king) && !crossed.squares().all(|square| is_safe(square, lifted)) {
            return false;
        }
        if royals == R::Set::of(king) && spec.checking && spec.janggi_cannon.is_none() {
            return is_safe(king_to, lifted ^ R::Set::of(rook) | R::Set::of(rook_to));
        }
        self.is_sound(Move::new(king, rook, Action::Castle))
    }
}
