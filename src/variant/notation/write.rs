//! A position as a FEN or an SFEN.

use crate::variant::spec::RoleSpec;
use crate::variant::{Color, Piece, Position, Promotion, Role, Rules, Set};
use core::fmt::{self, Write};

/// The order of an SFEN's hand. Other letters follow in the variant's own order.
const SFEN_ORDER: &str = "rbgsnlp";

fn cased(letter: char, color: Color) -> char {
    if color == Color::White { letter.to_ascii_uppercase() } else { letter }
}

impl Piece {
    /// The piece as a FEN writes it, such as `n`, `+P` or `Q~`, given its variant's roles.
    pub fn text(self, roles: &[RoleSpec]) -> impl fmt::Display + use<> {
        let letter = cased(roles[self.role().index()].letter, self.color());
        fmt::from_fn(move |f| match self.promotion() {
            Promotion::None => f.write_char(letter),
            Promotion::Flipped => write!(f, "+{letter}"),
            Promotion::FromPawn => write!(f, "{letter}~"),
        })
    }
}

impl<R: Rules> Position<R> {
    /// The position as an SFEN, in which white is `b`, the first player.
    pub fn sfen(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            self.write_board(f)?;
            f.write_str(if self.turn == Color::White { " b " } else { " w " })?;
            let roles = self.rules.roles();
            let usual = SFEN_ORDER
                .chars()
                .filter_map(|letter| roles.iter().position(|role| role.letter == letter));
            let order = usual.chain(
                (0..roles.len()).rev().filter(|&role| !SFEN_ORDER.contains(roles[role].letter)),
            );
            let mut is_empty = true;
            for color in Color::ALL {
                for role in order.clone() {
                    let (count, letter) =
                        (self.in_hand(color, Role(role as u8)), cased(roles[role].letter, color));
                    is_empty &= count == 0;
                    match count {
                        0 => {}
                        1 => f.write_char(letter)?,
                        _ => write!(f, "{count}{letter}")?,
                    }
                }
            }
            let ply = 2 * u64::from(self.move_number) - 1 + self.turn as u64;
            write!(f, "{} {ply}", if is_empty { "-" } else { "" })
        })
    }

    /// The board drawn as text, with white at the bottom, and any pieces in hand.
    pub fn diagram(&self) -> impl fmt::Display {
        let (spec, roles) = (self.rules.spec(), self.rules.roles());
        fmt::from_fn(move |f| {
            for rank in (0..spec.height.into()).rev() {
                write!(f, "{:2} ", rank + 1)?;
                for square in (0..spec.width.into()).filter_map(|file| spec.square(file, rank)) {
                    let piece = self.piece_at(square);
                    let is_flipped =
                        piece.is_some_and(|piece| piece.promotion() == Promotion::Flipped);
                    let vacant = if spec.holes.has(square) { '*' } else { '.' };
                    let letter = piece.map_or(vacant, |piece| {
                        cased(roles[piece.role().index()].letter, piece.color())
                    });
                    write!(f, "{}{letter}", if is_flipped { '+' } else { ' ' })?;
                }
                f.write_char('\n')?;
            }
            f.write_str("   ")?;
            ('a'..).take(spec.width.into()).try_for_each(|file| write!(f, " {file}"))?;
            for color in Color::ALL.into_iter().filter(|_| spec.has_hands()) {
                write!(f, "\n{color}'s hand:")?;
                for (role, count) in roles
                    .iter()
                    .zip(self.hands[color as usize].as_ref())
                    .rev()
                    .filter(|held| *held.1 > 0)
                {
                    write!(f, " {count}{}", cased(role.letter, color))?;
                }
            }
            f.write_char('\n')
        })
    }

    fn write_board(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spec = self.rules.spec();
        for rank in (0..spec.height.into()).rev() {
            let mut empty = 0;
            for square in (0..spec.width.into()).filter_map(|file| spec.square(file, rank)) {
                if !self.occupied().has(square) {
                    empty += 1;
                    continue;
                }
                if empty > 0 {
                    write!(f, "{}", core::mem::take(&mut empty))?;
                }
                match self.piece_at(square) {
                    Some(piece) => write!(f, "{}", piece.text(self.rules.roles()))?,
                    None => f.write_char('*')?,
                }
            }
            if empty > 0 {
                write!(f, "{empty}")?;
            }
            f.write_str(if rank > 0 { "/" } else { "" })?;
        }
        Ok(())
    }

    fn write_hands(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('[')?;
        for color in Color::ALL {
            for (index, role) in self.rules.roles().iter().enumerate().rev() {
                (0..self.in_hand(color, Role(index as u8)))
                    .try_for_each(|_| f.write_char(cased(role.letter, color)))?;
            }
        }
        f.write_char(']')
    }

    /// Writes a rook as `K` or `Q` where that would be read as the same rook, and otherwise as its file.
    fn write_castling(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spec = self.rules.spec();
        let Some(castling) = spec.castling.as_ref().filter(|_| !self.castlers.is_empty()) else {
            return f.write_char('-');
        };
        for color in Color::ALL {
            let king = self.castling_kings[color as usize];
            let rooks = self.castlers & self.by_color(color) & !R::Set::of(king);
            let all = self.by_roles(castling.rooks[color as usize]) & self.by_color(color);
            let rank = spec.coordinates(king).1;
            let [last, first] = castling.rook_files.map(usize::from);
            let mut files = (first..=last)
                .filter_map(|file| spec.square(file, rank))
                .filter(|&square| all.has(square));
            let outermost = [files.clone().next_back(), files.next()];
            for (side, letter) in ['k', 'q'].into_iter().enumerate() {
                let Some(rook) = rooks.squares().find(|&rook| (rook > king) == (side == 0)) else {
                    continue;
                };
                let file = char::from(b'a' + spec.coordinates(rook).0 as u8);
                let is_plain = outermost[side] == Some(rook) && (!castling.is_960 || file == 'k');
                f.write_char(cased(if is_plain { letter } else { file }, color))?;
            }
        }
        Ok(())
    }
}

impl<R: Rules> fmt::Display for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spec = self.rules.spec();
        self.write_board(f)?;
        if spec.drops || self.hands.iter().flat_map(AsRef::as_ref).any(|&count| count > 0) {
            self.write_hands(f)?;
        }
        f.write_str(if self.turn == Color::White { " w " } else { " b " })?;
        self.write_castling(f)?;
        f.write_str(if self.passed.is_empty() { " -" } else { " " })?;
        self.passed.squares().try_for_each(|square| write!(f, "{}", spec.name(square)))?;
        if spec.counts_checks {
            write!(f, " {}+{}", self.checks_left[0], self.checks_left[1])?;
        }
        write!(f, " {} {}", self.clock, self.move_number)
    }
}
