//! Moves as coordinates, and in shogi's USI.

use super::{MoveError, split_number};
use crate::variant::spec::Spec;
use crate::variant::{Action, LegalMove, Move, Position, Role, Rules, Square};
use core::fmt;

/// USI counts files from the right, and letters ranks from the top.
fn usi_name(spec: &Spec, square: Square) -> impl fmt::Display {
    let (file, rank) = spec.coordinates(square);
    let (file, rank) =
        (usize::from(spec.width) - file, char::from(b'a' + spec.height - 1 - rank as u8));
    fmt::from_fn(move |f| write!(f, "{file}{rank}"))
}

/// The square that a text starts with, in either notation, and the rest of the text.
fn split_square<'a>(spec: &Spec, text: &'a str) -> Option<(Square, &'a str)> {
    let Some((from_right, rest)) = split_number(text) else { return spec.split_square(text) };
    let from_top = rest.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
    let rank = spec.height.checked_sub(from_top + 1)?;
    Some((spec.square(usize::from(spec.width).checked_sub(from_right)?, rank.into())?, &rest[1..]))
}

impl<R: Rules> Position<R> {
    /// Reads a move, as coordinates such as `e7e8q`, `c7b9+` and `P@e4`, or in USI such as `7g7f` and `P*5e`.
    /// Castling may be the king's own move, or the king taking its rook. A pass may be `0000` or `pass`.
    ///
    /// # Errors
    /// If the text is no move, or the move is not legal.
    pub fn parse_move(&self, text: &str) -> Result<LegalMove<'_, R>, MoveError> {
        let text = text.trim();
        if ["0000", "pass"].contains(&text) {
            return self
                .moves()
                .iter()
                .find(|mv| mv.get().action() == Action::Pass)
                .ok_or_else(|| self.refusal());
        }
        let written = self.read_move(text).ok_or(MoveError::Unreadable)?;
        if let Some(legal) = self.legal(written) {
            return Ok(legal);
        }
        let (moves, mut fault) = (self.moves(), self.refusal());
        for legal in moves.iter().filter(|legal| legal.mv.from() == written.from()) {
            match legal.mv.action() {
                Action::Promote(_) | Action::Flip if legal.mv.to() == written.to() => {
                    fault = MoveError::NeedsPromotion
                }
                Action::Castle | Action::EnPassant | Action::Pass
                    if written.action() == Action::Plain
                        && [legal.mv.to(), legal.written_target()].contains(&written.to()) =>
                {
                    return Ok(legal);
                }
                _ => {}
            }
        }
        Err(fault)
    }

    /// Why a move that is not legal here is not.
    pub(in crate::variant) fn refusal(&self) -> MoveError {
        if self.outcome().is_some() { MoveError::GameOver } else { MoveError::Illegal }
    }

    /// The move that a text gives, with castling, passes and captures en passant as plain moves.
    fn read_move(&self, text: &str) -> Option<Move> {
        let (spec, roles) = (self.rules.spec(), self.rules.roles());
        let role = |text: &str| {
            let letter = text.parse::<char>().ok()?.to_ascii_lowercase();
            Some(Role(roles.iter().position(|role| role.letter == letter)? as u8))
        };
        if let Some((letter, square)) = text.split_once(['@', '*']) {
            let (to, "") = split_square(spec, square)? else { return None };
            return Some(Move::new(to, to, Action::Drop(role(letter)?)));
        }
        let (from, rest) = split_square(spec, text)?;
        let (to, suffix) = split_square(spec, rest.strip_prefix('-').unwrap_or(rest))?;
        let action = match suffix {
            "" => Action::Plain,
            "+" => Action::Flip,
            _ => Action::Promote(role(suffix.strip_prefix('=').unwrap_or(suffix))?),
        };
        Some(Move::new(from, to, action))
    }
}

impl<R: Rules> LegalMove<'_, R> {
    /// The move in shogi's USI, such as `7g7f`, `8h2b+` or `P*5e`.
    pub fn usi(self) -> impl fmt::Display {
        let spec = self.position.rules.spec();
        fmt::from_fn(move |f| self.write(f, '*', |square| usi_name(spec, square)))
    }

    /// The square that the move's text ends with. For castling that is where the king lands, unless
    /// the variant is Chess960 or the text would be that of another move. Then it is the rook's square.
    pub fn written_target(self) -> Square {
        let Self { position, mv } = self;
        match &position.rules.spec().castling {
            Some(castling) if mv.action() == Action::Castle && !castling.is_960 => {
                let [landing, _] = position.castled(castling, mv.from(), mv.to());
                let (spec, side) = (position.rules.spec(), position.turn as usize);
                let is_like_a_pass =
                    landing == mv.from() && spec.pass[side] && !spec.pass_on_stalemate[side];
                if is_like_a_pass || position.could_step(mv.from(), landing) {
                    mv.to()
                } else {
                    landing
                }
            }
            _ => mv.to(),
        }
    }

    fn write<N: fmt::Display>(
        self,
        f: &mut fmt::Formatter<'_>,
        drop: char,
        name: impl Fn(Square) -> N,
    ) -> fmt::Result {
        let letter = |role: Role| self.position.rules.roles()[role.index()].letter;
        let (from, to) = (name(self.mv.from()), name(self.written_target()));
        match self.mv.action() {
            Action::Drop(role) => write!(f, "{}{drop}{to}", letter(role).to_ascii_uppercase()),
            Action::Promote(role) => write!(f, "{from}{to}{}", letter(role)),
            Action::Flip => write!(f, "{from}{to}+"),
            _ => write!(f, "{from}{to}"),
        }
    }
}

impl<R: Rules> fmt::Display for LegalMove<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, '@', |square| self.position.rules.spec().name(square))
    }
}
