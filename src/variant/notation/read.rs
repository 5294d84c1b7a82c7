//! Makes a position from its text, with the checks that need the variant's tables.

use super::setup::{Dialect, Setup};
use super::{FenError, FenField};
use crate::variant::position::Feature;
use crate::variant::{Color, Position, Role, Rules, Set};
use core::str::FromStr;

impl<R: Rules> Position<R> {
    /// The variant's starting position.
    pub fn start(rules: R) -> Self {
        let setup = Setup::read(rules.spec(), rules.roles(), rules.start_fen(), Dialect::Fen);
        Self::of(&rules, &setup.expect("a description's start has been checked"))
    }

    /// The position of a FEN, as Fairy-Stockfish writes it. It may end early, and a side may have no king.
    /// If the side that is not to move is in check, its king can be captured, and play goes on without it.
    ///
    /// # Errors
    /// If a field is faulty, or the pieces could have more moves
    /// than the variant has room for.
    pub fn from_fen(rules: R, fen: &str) -> Result<Self, FenError> {
        Self::read(rules, fen, Dialect::Fen)
    }

    /// The position of an SFEN, as shogi programs write it. Its first player, `b`, is white here.
    ///
    /// # Errors
    /// As for [`from_fen`](Self::from_fen).
    pub fn from_sfen(rules: R, sfen: &str) -> Result<Self, FenError> {
        Self::read(rules, sfen, Dialect::Sfen)
    }

    fn read(rules: R, text: &str, dialect: Dialect) -> Result<Self, FenError> {
        let spec = rules.spec();
        let setup = Setup::read(spec, rules.roles(), text, dialect)?;
        if setup.holes != spec.holes {
            return Err(
                FenField::Board.error("must have a * on the same squares as the variant's start")
            );
        }
        if setup.weight() > spec.most_weight {
            return Err(FenField::Board
                .error("has more pieces than the variant's lists of moves have room for"));
        }
        let mut position = Self::of(&rules, &setup);
        position.note_passed(R::Set::of_mask(&setup.passed))?;
        Ok(position)
    }

    fn of(rules: &R, setup: &Setup<'_>) -> Self {
        let spec = rules.spec();
        let mut position = Self::empty(rules.clone());
        setup.pieces().for_each(|(square, piece)| position.put(square, piece));
        for color in Color::ALL {
            for (role, count) in (0..).zip(setup.hands[color as usize]) {
                (0..count).for_each(|_| position.add_to_hand(color, Role(role)));
            }
            if spec.counts_checks {
                let left = setup.checks_left[color as usize];
                position.checks_left[color as usize] = left;
                (0..left).for_each(|count| position.key ^= Feature::ChecksLeft(color).key(count));
            }
        }
        (position.turn, position.clock, position.move_number) =
            (setup.turn, setup.clock, setup.move_number);
        if position.turn == Color::Black {
            position.key ^= Feature::BlackToMove.key(0);
        }
        (position.castlers, position.castling_kings) =
            (R::Set::of_mask(&setup.castlers), setup.castling_kings);
        position.key ^= Feature::Castler.keys(position.castlers);
        position.facings = u8::from(spec.bikjang && position.do_kings_face());
        position
    }

    /// Takes in a FEN's en passant squares. As after a move, they are kept only if a piece might capture there.
    fn note_passed(&mut self, given: R::Set) -> Result<(), FenError> {
        let (us, spec) = (self.turn, self.rules.spec());
        if given.is_empty() || !spec.has_first_moves {
            return Ok(());
        }
        let backward = if us == Color::White { -1 } else { 1 };
        let mut passer = given & self.by_color(!us);
        let mut ahead = given;
        while passer.is_empty() && !ahead.is_empty() {
            ahead = spec.stepped(ahead, 0, backward);
            passer = ahead & self.by_color(!us);
            ahead &= !self.occupied();
        }
        if passer.is_empty()
            || passer.has_several()
            || !(passer & self.by_special_role(spec.king)).is_empty()
        {
            return Err(
                FenField::EnPassant.error("names squares that no piece can just have passed")
            );
        }
        let mut passed = given & R::Set::of_mask(&spec.en_passant_region[us as usize]);
        if !(passer & self.by_special_role(spec.pawn)).is_empty() {
            passed &= self.within_reach_en_passant(us);
        }
        self.key ^= Feature::Passed.keys(passed);
        (self.passed, self.passer) = (passed, passer.lowest());
        Ok(())
    }
}

/// The starting position of a compiled variant.
impl<R: Rules + Default> Default for Position<R> {
    fn default() -> Self {
        Self::start(R::default())
    }
}

/// Reads a FEN of a compiled variant.
impl<R: Rules + Default> FromStr for Position<R> {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(R::default(), fen)
    }
}
