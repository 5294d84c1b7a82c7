//! Playing a move.

use super::position::Feature;
use super::spec::Castling;
use super::{Action, Color, Move, Piece, Position, Promotion, Role, Roles, Rules, Set, Square};

impl<R: Rules> Position<R> {
    /// The position after a move that the generator has made, though it may leave a king attacked.
    #[inline(always)]
    pub(super) fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.make(mv);
        next
    }

    /// Plays a generated move in place, though it may leave a king attacked.
    #[inline(always)]
    pub(super) fn make(&mut self, mv: Move) {
        let us = self.turn;
        self.clock = self.clock.saturating_add(1);
        if self.rules.spec().has_first_moves && !self.passed.is_empty() {
            self.key ^= Feature::Passed.keys(self.passed);
            self.passed = R::Set::EMPTY;
        }
        match mv.action() {
            Action::Pass => {}
            Action::Castle => self.castle(mv),
            Action::Drop(role) if self.rules.spec().drops => {
                self.take_from_hand(us, role);
                self.put(mv.to(), Piece::new(us, role, Promotion::None));
                self.clock = 0;
            }
            _ => self.move_piece(mv),
        }
        self.turn = !us;
        self.key ^= Feature::BlackToMove.key(0);
        self.move_number = self.move_number.saturating_add(us as u32);

        if self.rules.spec().pass != [false, false] {
            self.passes =
                if mv.action() == Action::Pass { self.passes.saturating_add(1) } else { 0 };
        }
        if self.rules.spec().bikjang {
            self.facings = if self.do_kings_face() { self.facings.saturating_add(1) } else { 0 };
        }
        if self.rules.spec().counts_checks && self.is_king_attacked(!us) {
            let left = &mut self.checks_left[us as usize];
            *left = left.saturating_sub(1);
            self.key ^= Feature::ChecksLeft(us).key(*left);
        }
    }

    #[inline(always)]
    fn move_piece(&mut self, mv: Move) {
        let (us, from, to, action) = (self.turn, mv.from(), mv.to(), mv.action());
        let victim = if action == Action::EnPassant { self.passer } else { to };
        let is_capture = self.by_color(!us).has(victim);
        if is_capture {
            self.capture(victim);
        }
        let piece = self.take(from);
        let role = self.moving_role(piece);
        let spec = self.rules.spec();
        let arriving = match action {
            Action::Promote(new) if spec.demotion[us as usize].is_some() => {
                Piece::new(us, new, Promotion::FromPawn)
            }
            Action::Promote(new) => Piece::new(us, new, Promotion::None),
            Action::Flip if spec.has_flips => Piece::new(us, role, Promotion::Flipped),
            _ => piece,
        };
        if matches!(action, Action::Promote(_) | Action::Flip)
            || spec.clock_roles[us as usize].has(role) && !self.can_return(role, mv)
        {
            self.clock = 0;
        }
        self.put(to, arriving);

        let mut touched = R::Set::of(from) | R::Set::of(to) | R::Set::of(victim);
        if self.rules.spec().blast && is_capture {
            touched |= self.explode(to);
        } else if self.rules.spec().has_first_moves && !is_capture && action == Action::Plain {
            self.note_passing(role, from, to);
        }
        if self.rules.spec().castling.is_some() && !(self.castlers & touched).is_empty() {
            self.lose_castling(touched);
        }
    }

    /// Whether a piece could undo its move on an empty board.
    #[inline(always)]
    fn can_return(&self, role: Role, mv: Move) -> bool {
        Some(role) != self.rules.spec().pawn
            && (self.rules.roles()[role.index()].is_reversible
                || self.rules.quiets(role, self.turn, mv.to(), R::Set::EMPTY).has(mv.from()))
    }

    /// Removes a piece, perhaps to the hand of the side that did not own it.
    #[inline(always)]
    fn capture(&mut self, square: Square) {
        let piece = self.take(square);
        self.clock = 0;
        let spec = self.rules.spec();
        if spec.captures_to_hand && Some(piece.role()) != spec.king {
            let role = match piece.promotion() {
                _ if spec.drop_loop => self.moving_role(piece),
                Promotion::FromPawn => {
                    spec.demotion[piece.color() as usize].unwrap_or(piece.role())
                }
                _ => piece.role(),
            };
            self.add_to_hand(!piece.color(), role);
        }
    }

    /// A square, and its neighbours that hold a piece other than a pawn.
    #[inline(always)]
    pub(super) fn blast_around(&self, centre: Square) -> R::Set {
        let spec = self.rules.spec();
        let fragile = (self.by_color[0] | self.by_color[1]) & !self.by_special_role(spec.pawn);
        spec.around(R::Set::of(centre)) & fragile | R::Set::of(centre)
    }

    /// Removes the pieces that a capture on a square blows up, and returns their squares.
    #[inline(always)]
    fn explode(&mut self, centre: Square) -> R::Set {
        let blast = self.blast_around(centre);
        blast.squares().for_each(|square| self.capture(square));
        blast
    }

    /// Notes the squares that a first move has passed, if it may be captured on them.
    #[inline(always)]
    fn note_passing(&mut self, role: Role, from: Square, to: Square) {
        let (us, spec) = (self.turn, self.rules.spec());
        let mut passed = if Some(role) == spec.pawn {
            if from.0.abs_diff(to.0) < 2 * spec.width {
                return;
            }
            let forward = if us == Color::White { 1 } else { -1 };
            let [first, last] = [
                spec.stepped(R::Set::of(from), 0, forward),
                spec.stepped(R::Set::of(to), 0, -forward),
            ];
            (first | last) & self.within_reach_en_passant(!us)
        } else if self.rules.roles()[role.index()].has_first_moves
            && self.rules.first_moves(role, us, from).has(to)
        {
            self.squares_between(from, to) | R::Set::of(to)
        } else {
            return;
        };
        passed &= R::Set::of_mask(&spec.en_passant_region[!us as usize]);
        self.key ^= Feature::Passed.keys(passed);
        (self.passed, self.passer) = (passed, to);
    }

    /// Where a side might capture a pawn en passant: what its pawns attack, or anywhere if other pieces can too.
    #[inline(always)]
    pub(super) fn within_reach_en_passant(&self, color: Color) -> R::Set {
        let spec = self.rules.spec();
        if spec.en_passant[color as usize].without(spec.pawn) != Roles::NONE {
            return !R::Set::EMPTY;
        }
        let pawns = self.by_special_role(spec.pawn) & self.by_color(color);
        let forward = if color == Color::White { 1 } else { -1 };
        spec.stepped(pawns, -1, forward) | spec.stepped(pawns, 1, forward)
    }

    /// The squares between two on a rank, a file or a diagonal.
    fn squares_between(&self, from: Square, to: Square) -> R::Set {
        let spec = self.rules.spec();
        let [(from_file, from_rank), (to_file, to_rank)] =
            [from, to].map(|square| spec.coordinates(square));
        let (files, ranks) = (to_file as i32 - from_file as i32, to_rank as i32 - from_rank as i32);
        let is_aligned = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let (mut last, mut between) = (R::Set::of(from), R::Set::EMPTY);
        for _ in 1..if is_aligned { files.abs().max(ranks.abs()) } else { 0 } {
            last = spec.stepped(last, files.signum(), ranks.signum());
            between |= last;
        }
        between
    }

    fn castle(&mut self, mv: Move) {
        let Some(castling) = &self.rules.spec().castling else { return };
        let [king_to, rook_to] = self.castled(castling, mv.from(), mv.to());
        let [king, rook] = [self.take(mv.from()), self.take(mv.to())];
        self.put(king_to, king);
        self.put(rook_to, rook);
        self.lose_castling(R::Set::of(mv.from()) | R::Set::of(mv.to()) | self.by_color(self.turn));
    }

    /// Where a king and a rook stand after castling.
    #[inline(always)]
    pub(super) fn castled(&self, castling: &Castling, king: Square, rook: Square) -> [Square; 2] {
        let first = king.0 - king.0 % self.rules.spec().width;
        let [kingside, queenside] = castling.landing_files.map(|file| first.wrapping_add(file));
        let squares = if rook > king {
            [kingside, kingside.wrapping_sub(1)]
        } else {
            [queenside, queenside.wrapping_add(1)]
        };
        squares.map(Square)
    }

    /// Takes the right to castle from the pieces that stood on some squares, and from any that this leaves alone.
    fn lose_castling(&mut self, squares: R::Set) {
        let mut kept = R::Set::EMPTY;
        for color in Color::ALL {
            let own = self.castlers & !squares & self.by_color(color);
            if own.has(self.castling_kings[color as usize]) && own.has_several() {
                kept |= own;
            }
        }
        self.key ^= Feature::Castler.keys(self.castlers ^ kept);
        self.castlers = kept;
    }
}
