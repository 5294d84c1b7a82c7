//! The moves of the pieces on the board, with their promotions.

use super::Wanted;
use crate::variant::moves::Batch;
use crate::variant::safety::Lines;
use crate::variant::spec::{Extinction, Spec};
use crate::variant::{Action, Color, Position, Role, Rules, Set, Square};

/// One run of move generation. Its methods are all inlined, so that a compiled variant's constants reach them.
pub(super) struct Generator<'a, R: Rules, F> {
    pub position: &'a Position<R>,
    pub us: Color,
    pub wanted: Wanted<R::Set>,
    pub emit: F,
    pub occupied: R::Set,
    /// The empty squares if quiet moves are wanted, and otherwise none.
    pub vacant: R::Set,
    pub lines: Lines<R::Set>,
    pub is_check: bool,
    /// Whether every move must be tried by playing it, as with several royal pieces.
    pub tries_all: bool,
    /// The targets on which a move must be tried for another reason: it explodes there.
    tried_targets: R::Set,
}

impl<'a, R: Rules, F: FnMut(Batch<R::Set>)> Generator<'a, R, F> {
    #[inline(always)]
    pub fn run(position: &'a Position<R>, us: Color, wanted: Wanted<R::Set>, emit: F) {
        let (spec, occupied, royals) =
            (position.rules.spec(), position.occupied(), position.royals(us));
        let is_pseudo_royal =
            matches!(spec.extinction, Some(Extinction { is_pseudo_royal: true, .. }));
        let is_odd = royals.has_several()
            || !(royals & position.by_special_role(spec.janggi_cannon)).is_empty();
        let mut generator = Self {
            position,
            us,
            wanted,
            emit,
            occupied,
            vacant: if wanted.quiets {
                R::Set::of_mask(&spec.board) & !occupied
            } else {
                R::Set::EMPTY
            },
            lines: Lines::none(),
            is_check: false,
            tries_all: !spec.checking || (is_pseudo_royal || spec.makes_kings) && is_odd,
            tried_targets: if spec.blast && is_pseudo_royal {
                position.by_color(!us)
            } else {
                R::Set::EMPTY
            },
        };
        let mut movers = position.by_color(us) & wanted.movers;
        if !royals.is_empty() && !generator.tries_all {
            movers &= !generator.around_the_king(royals.lowest());
        }
        position.rules.each_role(
            #[inline(always)]
            |role| {
                if Some(role) != spec.king || generator.tries_all {
                    generator.role(role, movers & position.by_role(role));
                }
            },
        );
        generator.special_moves();
    }

    #[inline(always)]
    pub fn spec(&self) -> &'a Spec {
        self.position.rules.spec()
    }

    /// Finds the checks and pins. Emits the moves of the king and the pinned pieces, and returns their squares.
    #[inline(always)]
    fn around_the_king(&mut self, king: Square) -> R::Set {
        let (position, spec, them) = (self.position, self.spec(), !self.us);
        let (sheltered, without_king) =
            (position.sheltered(them), self.occupied ^ R::Set::of(king));
        let mut danger = position.danger(king, them, without_king) & !sheltered;
        self.is_check = danger.has(king);
        let mut against_leapers = !R::Set::EMPTY;
        if self.is_check {
            let leapers = position.leapers(king, them);
            if !leapers.is_empty() {
                against_leapers = if leapers.has_several() { R::Set::EMPTY } else { leapers };
            }
        }
        if !sheltered.has(king) {
            self.lines = position.lines(king, them, self.occupied);
            self.lines.allowed &= against_leapers;
        }

        if self.wanted.movers.has(king) {
            let role = spec.only_royal.unwrap_or_else(|| position.role_on(king));
            let targets = self.targets(role, king);
            let their_king = position.by_special_role(spec.king) & position.by_color(them);
            if position.forbids_facing() && !their_king.is_empty() {
                danger |= position.faced_by(their_king.lowest(), targets & !danger, without_king);
            }
            self.piece(role, king, targets, !danger);
        }
        let pinned = self.lines.pinned & position.by_color(self.us) & self.wanted.movers;
        for from in pinned.squares() {
            let (role, lines) = (
                position.role_on(from),
                position.lines(king, them, self.occupied ^ R::Set::of(from)),
            );
            self.piece(role, from, self.targets(role, from), lines.allowed & against_leapers);
        }
        pinned | R::Set::of(king)
    }

    /// The moves of some pieces of one role that are not pinned.
    #[inline(always)]
    fn role(&mut self, role: Role, pieces: R::Set) {
        let (position, allowed) = (self.position, self.lines.allowed);
        let steps = position.rules.steps(role, self.us);
        if steps.is_empty() {
            for from in pieces.squares() {
                self.piece(role, from, self.targets(role, from), allowed);
            }
            return;
        }
        let region = R::Set::of_mask(&self.spec().promotion_region[self.us as usize]);
        position.rules.each_step(
            steps,
            #[inline(always)]
            |step| {
                let quiets = if step.is_quiet { self.vacant } else { R::Set::EMPTY };
                let captures =
                    if step.captures { position.by_color(!self.us) } else { R::Set::EMPTY };
                let targets = step.targets(pieces, self.occupied) & (quiets | captures);
                let from_region = region.shifted(step.offset);
                self.promoting(role, Batch::by_offset(step.offset, targets), from_region, allowed);
            },
        );
    }

    /// Where a piece can go, if the safety of its king is left aside.
    #[inline(always)]
    fn targets(&self, role: Role, from: Square) -> R::Set {
        let (position, us) = (self.position, self.us);
        let attacks = position.attacks_of(role, us, from, self.occupied);
        let mut prey = position.by_color(!us);
        if Some(role) == self.spec().janggi_cannon {
            prey &= !position.by_role(role);
        }
        if position.rules.roles()[role.index()].is_divergent {
            attacks & prey | position.rules.quiets(role, us, from, self.occupied) & self.vacant
        } else {
            attacks & (prey | self.vacant)
        }
    }

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: R::Set, allowed: R::Set) {
        let spec = self.spec();
        let is_in_region =
            spec.has_flips && R::Set::of_mask(&spec.promotion_region[self.us as usize]).has(from);
        let from_region = if is_in_region { targets } else { R::Set::EMPTY };
        self.promoting(role, Batch::from_square(from, targets), from_region, allowed);
    }

    /// Emits some moves with each promotion that they allow. `from_region` has the targets of those
    /// that start in the promotion region.
    #[inline(always)]
    fn promoting(
        &mut self,
        role: Role,
        batch: Batch<R::Set>,
        from_region: R::Set,
        allowed: R::Set,
    ) {
        let (spec, side) = (self.spec(), self.us as usize);
        let role_spec = &self.position.rules.roles()[role.index()];
        let arriving = batch.targets & R::Set::of_mask(&spec.promotion_region[side]);
        let mut plain = batch.targets & !R::Set::of_mask(&role_spec.dead_squares[side]);
        if spec.promoters[side].has(role) {
            if spec.must_promote {
                plain &= !arriving;
            }
            if !arriving.is_empty() {
                for new in spec.promotions[side].iter() {
                    if self.has_room_for(new) {
                        self.changing(
                            role,
                            new,
                            batch.with(Action::Promote(new), arriving),
                            allowed,
                        );
                    }
                }
            }
        }
        if let Some(new) = role_spec.flips_to.filter(|&new| self.has_room_for(new)) {
            let is_pawn = Some(role) == spec.pawn;
            let flipping = if is_pawn { arriving } else { arriving | batch.targets & from_region };
            if spec.must_flip && !is_pawn {
                plain &= !flipping;
            }
            self.changing(role, new, batch.with(Action::Flip, flipping), allowed);
        }
        self.screened(role, batch.with_targets(plain), allowed, R::Set::EMPTY);
    }

    /// Whether a promotion may give the side another piece of a role.
    #[inline(always)]
    fn has_room_for(&self, role: Role) -> bool {
        let limit = self.position.rules.roles()[role.index()].limit;
        limit == 0 || self.position.pieces(self.us, role).len() < usize::from(limit)
    }

    /// Emits moves that turn one role into another. They are all tried if they can change which pieces are royal.
    #[inline(always)]
    fn changing(&mut self, old: Role, new: Role, batch: Batch<R::Set>, allowed: R::Set) {
        let tried = if self.can_be_royal(old) || self.can_be_royal(new) {
            batch.targets
        } else {
            R::Set::EMPTY
        };
        self.screened(new, batch, allowed, tried);
    }

    #[inline(always)]
    pub fn can_be_royal(&self, role: Role) -> bool {
        let spec = self.spec();
        let is_pseudo_royal =
            |rule: &Extinction| rule.is_pseudo_royal && (rule.all || rule.roles.has(role));
        Some(role) == spec.king || spec.extinction.as_ref().is_some_and(is_pseudo_royal)
    }

    /// Emits the moves that land on allowed squares as this role. Those to `tried` are played to find out instead.
    #[inline(always)]
    pub fn screened(
        &mut self,
        role: Role,
        batch: Batch<R::Set>,
        allowed: R::Set,
        mut tried: R::Set,
    ) {
        tried |= self.tried_targets;
        if Some(role) == self.spec().janggi_cannon {
            tried |= self.lines.doubtful;
        }
        if self.tries_all {
            tried = batch.targets;
        }
        let mut legal = batch.targets & allowed & !tried;
        if !(batch.targets & tried).is_empty() {
            legal |= self.position.sound_targets(batch.with_targets(batch.targets & tried));
        }
        (self.emit)(batch.with_targets(legal));
    }
}

impl<R: Rules> Position<R> {
    /// The targets of the moves of a batch that are legal, found by playing each.
    #[inline(never)]
    fn sound_targets(&self, batch: Batch<R::Set>) -> R::Set {
        let sound = batch.targets.squares().filter(|&to| self.is_sound(batch.move_to(to)));
        sound.fold(R::Set::EMPTY, |targets, to| targets | R::Set::of(to))
    }
}
