//! Checks, pins, and what keeps a king safe.
//!
//! Each enemy piece that could reach the king on an empty board has a path to it. The pieces on that
//! path say whether it gives check, and where a move must land so that it does not afterwards:
//!
//! ```text
//! R . . . K    a rook checks: land on its path, or capture it
//! R . x . K    x is pinned, since without it the first line holds
//! C . . . K    a cannon has no screen: land anywhere but on its path
//! C . x . K    a cannon checks: add a second screen, or capture it, or move x off the path
//! C x x . K    both screens are pinned, since without one the line above holds
//! ```
//!
//! So one mask serves all the pieces that are not pinned, and a pinned piece's mask is the same
//! calculation with that piece lifted. What these lines do not cover is tried by playing the move.

use super::spec::{Extinction, Manner};
use super::{Action, Color, Move, Position, Role, Rules, Set, Square};

/// What the threats' paths to a king demand of a move by another piece.
#[derive(Clone, Copy)]
pub(super) struct Lines<S> {
    /// Where a piece that is not pinned may land.
    pub allowed: S,
    /// The pieces of either side whose leaving would change that.
    pub pinned: S,
    /// Where a janggi cannon may differ from other pieces, since it is no screen for another.
    pub doubtful: S,
}

impl<S: Set> Lines<S> {
    #[inline(always)]
    pub fn none() -> Self {
        Self { allowed: !S::EMPTY, pinned: S::EMPTY, doubtful: S::EMPTY }
    }
}

/// The last square of a path to a target. The path must not be empty.
#[inline(always)]
fn last_square<S: Set>(path: S, source: Square, target: Square) -> S {
    S::of(if source < target { path.highest() } else { path.lowest() })
}

impl<R: Rules> Position<R> {
    /// The pieces of a side that attack a square, whatever stands on it.
    pub fn attackers(&self, square: Square, color: Color) -> R::Set {
        let spec = self.rules.spec();
        if !spec.board.has(square) {
            return R::Set::EMPTY;
        }
        self.attackers_through(square, color, self.occupied(), false)
    }

    /// The pieces that give check to the side to move.
    pub fn checkers(&self) -> R::Set {
        let exposed = self.royals(self.turn) & !self.sheltered(!self.turn);
        exposed.squares().fold(R::Set::EMPTY, |all, royal| all | self.attackers(royal, !self.turn))
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// The pieces that a side must not leave attacked: its king, and any pseudo-royal pieces.
    #[inline(always)]
    pub fn royals(&self, color: Color) -> R::Set {
        let (spec, own) = (self.rules.spec(), self.by_color(color));
        let mut royals = self.by_special_role(spec.king) & own;
        if let Some(Extinction { is_pseudo_royal: true, roles, all, count, .. }) = spec.extinction {
            let mut add = |pieces: R::Set| {
                if pieces.len() <= usize::from(count) + 1 {
                    royals |= pieces;
                }
            };
            for role in roles.iter() {
                add(self.pieces(color, role));
            }
            if all {
                add(own);
            }
        }
        royals
    }

    /// The squares that a side cannot capture on, since the blast would take its own royal piece.
    #[inline(always)]
    pub(super) fn sheltered(&self, from: Color) -> R::Set {
        let spec = self.rules.spec();
        if spec.blast { spec.around(self.royals(from)) } else { R::Set::EMPTY }
    }

    /// Whether a side has a true king, and it is attacked.
    pub(super) fn is_king_attacked(&self, color: Color) -> bool {
        let king = self.by_special_role(self.rules.spec().king) & self.by_color(color);
        king.squares().any(|king| !self.attackers(king, !color).is_empty())
    }

    /// Whether the side to move must not leave the kings facing each other.
    #[inline(always)]
    pub(super) fn forbids_facing(&self) -> bool {
        let spec = self.rules.spec();
        spec.flying_general || spec.bikjang && self.facings > 0
    }

    /// Whether the two kings share a rank or a file with nothing between them.
    #[inline(always)]
    pub(super) fn do_kings_face(&self) -> bool {
        let kings = self.by_special_role(self.rules.spec().king);
        kings.has_several() && !self.faced_by(kings.lowest(), kings, self.occupied()).is_empty()
    }

    /// Those of some squares that a king on a square would face. [`Manner::Facing`] is the last threat.
    #[inline(always)]
    pub(super) fn faced_by(&self, king: Square, squares: R::Set, occupied: R::Set) -> R::Set {
        let facing = self.rules.threats().len() - 1;
        let mut faced = R::Set::EMPTY;
        for square in (self.rules.sources(facing, Color::White, king) & squares).squares() {
            if (self.rules.path(facing, square, king) & occupied).is_empty() {
                faced |= R::Set::of(square);
            }
        }
        faced
    }

    /// A side's attackers of a square, if these squares were occupied. A king that faces it may count as one.
    pub(super) fn attackers_through(
        &self,
        target: Square,
        color: Color,
        occupied: R::Set,
        with_facing: bool,
    ) -> R::Set {
        let cannons = self.by_special_role(self.rules.spec().janggi_cannon);
        let mut attackers = R::Set::EMPTY;
        self.rules.each_threat(
            #[inline(always)]
            |index| {
                let threat = &self.rules.threats()[index];
                let sources = self.rules.sources(index, color, target)
                    & self.by_roles(threat.roles)
                    & self.by_color(color);
                if threat.manner == Manner::Leap {
                    attackers |= sources;
                    return;
                }
                for source in sources.squares() {
                    let path = self.rules.path(index, source, target);
                    let blockers = path & occupied;
                    let is_single = !blockers.is_empty() && !blockers.has_several();
                    let attacks = match threat.manner {
                        Manner::Leap | Manner::Clear => blockers.is_empty(),
                        Manner::Facing => with_facing && blockers.is_empty(),
                        Manner::Cannon => is_single,
                        Manner::JanggiCannon => {
                            is_single && (blockers & cannons).is_empty() && !cannons.has(target)
                        }
                        Manner::Grasshopper => blockers == last_square(path, source, target),
                    };
                    if attacks {
                        attackers |= R::Set::of(source);
                    }
                }
            },
        );
        attackers
    }

    /// The pieces of a side that attack a square by a leap.
    pub(super) fn leapers(&self, target: Square, color: Color) -> R::Set {
        let mut leapers = R::Set::EMPTY;
        self.rules.each_threat(
            #[inline(always)]
            |index| {
                let threat = &self.rules.threats()[index];
                if threat.manner == Manner::Leap {
                    leapers |=
                        self.rules.sources(index, color, target) & self.by_roles(threat.roles);
                }
            },
        );
        leapers & self.by_color(color)
    }

    /// Examines every path of a side's threats to the other's king, if these squares were occupied.
    #[inline(always)]
    pub(super) fn lines(&self, king: Square, color: Color, occupied: R::Set) -> Lines<R::Set> {
        let cannons = self.by_special_role(self.rules.spec().janggi_cannon);
        let mut lines = Lines::none();
        self.rules.each_threat(
            #[inline(always)]
            |index| {
                let threat = &self.rules.threats()[index];
                if threat.manner == Manner::Leap
                    || threat.manner == Manner::Facing && !self.forbids_facing()
                {
                    return;
                }
                let sources = self.rules.sources(index, color, king)
                    & self.by_roles(threat.roles)
                    & self.by_color(color);
                for source in sources.squares() {
                    let path = self.rules.path(index, source, king);
                    let blockers = path & occupied;
                    let others = blockers.without_lowest();
                    // What answers the attack, if there is one: a capture, or one more blocker.
                    let answers = R::Set::of(source) | path & !blockers;
                    if matches!(threat.manner, Manner::Clear | Manner::Facing) {
                        if blockers.is_empty() {
                            lines.allowed &= answers;
                        } else if others.is_empty() {
                            lines.pinned |= blockers;
                        }
                    } else if !others.has_several() {
                        lines.pinned |= blockers;
                        let screens = match threat.manner {
                            Manner::Grasshopper => last_square(path, source, king),
                            _ => path,
                        };
                        if threat.manner == Manner::JanggiCannon {
                            lines.doubtful |= path;
                        }
                        if blockers.is_empty() {
                            lines.allowed &= !screens;
                        } else if others.is_empty() && !(blockers & screens).is_empty() {
                            let is_no_screen = threat.manner == Manner::JanggiCannon
                                && !(blockers & cannons).is_empty();
                            // A piece that captures a cannon there becomes a screen in its place.
                            lines.allowed &= if is_no_screen { !blockers } else { answers };
                        }
                    }
                }
            },
        );
        lines
    }

    /// The squares on and around a king that a side attacks. `occupied` lacks the king, which is about to move.
    #[inline(always)]
    pub(super) fn danger(&self, king: Square, color: Color, occupied: R::Set) -> R::Set {
        let mut danger = R::Set::EMPTY;
        self.rules.each_role(
            #[inline(always)]
            |role| {
                let (pieces, steps) = (self.pieces(color, role), self.rules.steps(role, color));
                self.rules.each_step(
                    steps,
                    #[inline(always)]
                    |step| {
                        if step.captures {
                            danger |= step.targets(pieces, occupied);
                        }
                    },
                );
                if steps.is_empty() {
                    for square in (pieces & self.rules.near(role, color, king)).squares() {
                        danger |= self.attacks_of(role, color, square, occupied);
                    }
                }
            },
        );
        danger
    }

    /// The squares that a piece attacks or defends.
    #[inline(always)]
    pub(super) fn attacks_of(
        &self,
        role: Role,
        color: Color,
        square: Square,
        occupied: R::Set,
    ) -> R::Set {
        let attacks = self.rules.attacks(role, color, square, occupied);
        if Some(role) != self.rules.spec().janggi_cannon {
            return attacks;
        }
        // Without the cannons, a line whose screen was one hops another piece, and so reaches other squares.
        attacks & self.rules.attacks(role, color, square, occupied & !self.by_role(role))
    }

    /// Tries a move by playing it. It must keep the mover's royal pieces safe, and give no forbidden check or mate.
    #[inline(never)]
    pub(super) fn is_sound(&self, mv: Move) -> bool {
        let (us, spec) = (self.turn, self.rules.spec());
        let victim = if mv.action() == Action::EnPassant { self.passer } else { mv.to() };
        if spec.blast && self.by_color(!us).has(victim) {
            return self.survives_blast(mv, victim);
        }
        let next = self.after(mv);
        if !self.keeps_royals_safe(mv, &next) {
            return false;
        }
        let (forbids_check, forbids_mate) = match mv.action() {
            Action::Drop(role) => {
                (!spec.checking || !spec.drop_checks, Some(role) == spec.no_drop_mate)
            }
            _ => (!spec.checking, false),
        };
        !(forbids_check || forbids_mate)
            || !next.is_king_attacked(!us)
            || !forbids_check && next.has_any_move()
    }

    /// A capture may not blow up a royal piece of the mover's own. One that blows up the other side's has won.
    #[inline(always)]
    fn survives_blast(&self, mv: Move, victim: Square) -> bool {
        let (us, spec) = (self.turn, self.rules.spec());
        let gone = self.blast_around(mv.to()) | R::Set::of(mv.from()) | R::Set::of(victim);
        let (ours, theirs, occupied) = (self.royals(us), self.royals(!us), self.occupied() & !gone);
        let is_safe =
            |royal| (self.attackers_through(royal, !us, occupied, false) & !gone).is_empty();
        (ours & gone).is_empty()
            && (!(theirs & gone).is_empty() || (ours & !spec.around(theirs)).squares().all(is_safe))
    }

    #[inline(always)]
    fn keeps_royals_safe(&self, mv: Move, next: &Self) -> bool {
        let (us, spec) = (self.turn, self.rules.spec());
        let (before, mut royals) = (self.royals(us), next.royals(us));
        if matches!(mv.action(), Action::Promote(_) | Action::Flip) && before.has(mv.from()) {
            royals |= R::Set::of(mv.to());
        }
        let kings = next.by_special_role(spec.king);
        let is_safe = |royal: Square| {
            let with_facing = self.forbids_facing() && kings.has(royal);
            next.attackers_through(royal, !us, next.occupied(), with_facing).is_empty()
        };
        (royals & !self.sheltered(!us)).squares().all(is_safe)
    }
}
