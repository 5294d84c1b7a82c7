//! Reads a FEN or an SFEN as plain data. It needs no tables, so a description's start can be checked with it.

use super::error::Fault;
use super::{FenError, FenField, split_number};
use crate::variant::spec::{RoleSpec, Spec};
use crate::variant::{Color, Mask, Piece, Promotion, Role, Roles, Set, Square};

/// Far more than any board's FEN has.
const MOST_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Fen,
    /// Shogi's form, in which `b` is the first player, and the hand is a field with counts.
    Sfen,
}

/// What a FEN says.
pub struct Setup<'a> {
    spec: &'a Spec,
    roles: &'a [RoleSpec],
    pub board: [Option<Piece>; 256],
    pub holes: Mask,
    pub hands: [[u8; Role::MOST]; 2],
    pub turn: Color,
    pub castlers: Mask,
    pub castling_kings: [Square; 2],
    pub passed: Mask,
    pub checks_left: [u8; 2],
    pub clock: u16,
    pub move_number: u32,
}

impl<'a> Setup<'a> {
    /// Reads the text. Any field after the board may be missing, with those that follow it.
    pub fn read(
        spec: &'a Spec,
        roles: &'a [RoleSpec],
        text: &str,
        dialect: Dialect,
    ) -> Result<Self, FenError> {
        if text.len() > MOST_BYTES {
            return Err(FenField::Board.error("is over 4,096 bytes long"));
        }
        let mut setup = Self {
            spec,
            roles,
            board: [None; 256],
            holes: Mask::NONE,
            hands: [[0; Role::MOST]; 2],
            turn: Color::White,
            castlers: Mask::NONE,
            castling_kings: [Square(0); 2],
            passed: Mask::NONE,
            checks_left: [1; 2],
            clock: 0,
            move_number: 1,
        };
        let mut fields = text.split_whitespace().skip_while(|&word| word == "sfen").peekable();
        setup.read_board(fields.next().ok_or(FenField::Board.error("is missing"))?)?;
        setup.turn = match (fields.next(), dialect) {
            (None, _) | (Some("w" | "W" | "r"), Dialect::Fen) | (Some("b"), Dialect::Sfen) => {
                Color::White
            }
            (Some("b" | "B"), Dialect::Fen) | (Some("w"), Dialect::Sfen) => Color::Black,
            _ => return Err(FenField::Turn.error("must be w or b")),
        };
        if dialect == Dialect::Sfen {
            setup.read_hand(fields.next().unwrap_or(""))?;
            let ply: u32 = fields.next().map_or(Ok(1), number)?;
            setup.move_number = ply.saturating_sub(1) / 2 + 1;
        } else {
            let is_word = |field: &&str| {
                !field.starts_with(|sign: char| sign.is_ascii_digit() || sign == '+')
            };
            fields.next_if(is_word).map_or(Ok(()), |field| setup.read_castling(field))?;
            fields.next_if(is_word).map_or(Ok(()), |field| setup.read_passed(field))?;
            setup.read_counters(&mut fields)?;
        }
        if fields.next().is_some() {
            return Err(FenField::Counters.error("is followed by more text"));
        }
        setup.check_kings()?;
        Ok(setup)
    }

    /// Each piece with its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        (0..=u8::MAX).filter_map(|square| Some((Square(square), self.board[usize::from(square)]?)))
    }

    /// The most that the pieces which one side may come to own weigh together.
    pub fn weight(&self) -> u32 {
        let weight = |role: Role| self.roles[role.index()].weight;
        let [white, black] = Color::ALL.map(|color| {
            let of_piece =
                |piece: Piece| match (piece.promotion(), self.spec.demotion[color as usize]) {
                    (Promotion::FromPawn, Some(pawn)) => weight(pawn).max(weight(piece.role())),
                    _ => weight(piece.role()),
                };
            let on_board = self
                .pieces()
                .filter(|(_, piece)| piece.color() == color)
                .map(|(_, piece)| of_piece(piece));
            let in_hand = self
                .roles
                .iter()
                .zip(self.hands[color as usize])
                .map(|(role, count)| role.weight * u32::from(count));
            on_board.chain(in_hand).sum::<u32>()
        });
        if self.spec.captures_to_hand { white + black } else { white.max(black) }
    }

    fn piece_of(&self, letter: char, field: FenField) -> Result<(Color, Role), FenError> {
        let lower = letter.to_ascii_lowercase();
        let by_letter = self.roles.iter().position(|role| role.letter == lower);
        let role =
            by_letter.or_else(|| self.roles.iter().position(|role| role.synonym == Some(lower)));
        let role = role.ok_or(field.has(letter, "which is no piece of this variant"))?;
        Ok((if letter == lower { Color::Black } else { Color::White }, Role(role as u8)))
    }

    fn read_board(&mut self, field: &str) -> Result<(), FenError> {
        let (mut board, mut hand) = match field.split_once('[') {
            Some((board, hand)) => {
                (board, hand.strip_suffix(']').ok_or(FenField::Hand.error("lacks its ]"))?)
            }
            None => (field, ""),
        };
        let (wanted, found) = (self.spec.height, board.split('/').count());
        match board.rsplit_once('/') {
            // A hand may be written as one more rank.
            Some((ranks, last))
                if found == usize::from(wanted) + 1
                    && hand.is_empty()
                    && !last.contains(char::is_numeric) =>
            {
                (board, hand) = (ranks, last);
            }
            _ if found == usize::from(wanted) => {}
            _ => {
                return Err(FenError {
                    field: FenField::Board,
                    fault: Fault::Ranks { found, wanted },
                });
            }
        }
        board.rsplit('/').enumerate().try_for_each(|(rank, text)| self.read_rank(rank, text))?;
        self.read_hand(hand)
    }

    fn read_rank(&mut self, rank: usize, mut text: &str) -> Result<(), FenError> {
        let (field, mut file) = (FenField::Board, 0_usize);
        while let Some(sign) = text.chars().next() {
            if let Some((empty, rest)) = split_number(text) {
                (file, text) = (file.saturating_add(empty), rest);
                continue;
            }
            let square = self.spec.square(file, rank);
            file = file.saturating_add(1);
            if sign == '*' {
                self.holes |= square.map_or(Mask::NONE, Mask::of);
                text = &text[1..];
                continue;
            }
            let mut signs = text.strip_prefix('+').unwrap_or(text).chars();
            let letter = signs.next().ok_or(field.has('+', "with no piece after it"))?;
            let (color, role) = self.piece_of(letter, field)?;
            text = signs.as_str().strip_prefix('~').unwrap_or(signs.as_str());
            let promotion = match sign {
                '+' if self.roles[role.index()].flips_to.is_none() => {
                    return Err(field.has(letter, "after a +, and it has no promoted side"));
                }
                '+' => Promotion::Flipped,
                _ if text != signs.as_str() && self.spec.demotion[color as usize].is_some() => {
                    Promotion::FromPawn
                }
                _ => Promotion::None,
            };
            square.into_iter().for_each(|square| {
                self.board[square.index()] = Some(Piece::new(color, role, promotion))
            });
        }
        let wanted = self.spec.width;
        if file != usize::from(wanted) {
            return Err(FenError {
                field,
                fault: Fault::Files { rank: rank + 1, found: file, wanted },
            });
        }
        Ok(())
    }

    /// Reads pieces in any order, each perhaps after a count.
    fn read_hand(&mut self, text: &str) -> Result<(), FenError> {
        let (field, mut text) = (FenField::Hand, text.trim_matches('-'));
        while !text.is_empty() {
            let (count, rest) = split_number(text).unwrap_or((1, text));
            let mut signs = rest.chars();
            let (color, role) =
                self.piece_of(signs.next().ok_or(field.error("ends in a count"))?, field)?;
            if !self.spec.has_hands() {
                return Err(field.error("has pieces, and the variant has no drops"));
            }
            let held = &mut self.hands[color as usize][role.index()];
            let total = u8::try_from(count).ok().and_then(|count| held.checked_add(count));
            *held = total.ok_or(field.error("has over 255 pieces of one kind"))?;
            text = signs.as_str();
        }
        let in_hand: usize =
            self.hands.as_flattened().iter().map(|&count| usize::from(count)).sum();
        if self.spec.captures_to_hand && in_hand + self.pieces().count() > usize::from(u8::MAX) {
            return Err(field.error("could come to hold over 255 pieces"));
        }
        Ok(())
    }

    fn read_castling(&mut self, text: &str) -> Result<(), FenError> {
        let (spec, field) = (self.spec, FenField::Castling);
        // FENs that are copied from chess keep their rights, which mean nothing without castling.
        let Some(castling) = &spec.castling else { return Ok(()) };
        for sign in text.chars().filter(|&sign| sign != '-') {
            if !sign.is_ascii_alphabetic() {
                return Err(field.has(sign, "which is none of K, Q and the files' letters"));
            }
            let color = if sign.is_ascii_uppercase() { Color::White } else { Color::Black };
            let rank = usize::from(if color == Color::White {
                castling.rank
            } else {
                spec.height - 1 - castling.rank
            });
            let holds = |file: usize, roles: Roles| {
                let piece = spec.square(file, rank).and_then(|square| self.board[square.index()]);
                piece.is_some_and(|piece| {
                    piece.color() == color && roles.has(piece.moves_as(self.roles))
                })
            };
            let is_king =
                |&file: &usize| holds(file, castling.king[color as usize].into_iter().collect());
            let is_rook = |&file: &usize| holds(file, castling.rooks[color as usize]);
            let king = Some(castling.king_file.into())
                .filter(is_king)
                .or((0..spec.width.into()).find(is_king));
            let king =
                king.ok_or(field.has(sign, "and that side has no king on its castling rank"))?;
            let [last, first] = castling.rook_files.map(usize::from);
            let rook = match sign.to_ascii_lowercase() {
                'k' => (king + 1..=last).rev().find(is_rook),
                'q' => (first..king).find(is_rook),
                file => Some(usize::from(file as u8 - b'a'))
                    .filter(|file| is_rook(file) && *file != king),
            };
            let rook = rook.ok_or(field.has(sign, "and that side has no rook there"))?;
            let landing = castling.landing_files[usize::from(rook < king)];
            let beside = if rook > king { landing.wrapping_sub(1) } else { landing + 1 };
            if landing.max(beside) >= spec.width {
                return Err(field.has(
                    sign,
                    "and castling there would leave the board; see castlingKingsideFile",
                ));
            }
            let [king, rook] =
                [king, rook].map(|file| Square((rank * usize::from(spec.width) + file) as u8));
            let is_rival = |other: Square| {
                ![king, rook].contains(&other)
                    && (other > king) == (rook > king)
                    && spec.coordinates(other).1 == rank
            };
            if self.castlers.squares().any(is_rival) {
                return Err(field.has(sign, "which is a second rook on one side of the king"));
            }
            self.castling_kings[color as usize] = king;
            self.castlers |= Mask::of(king) | Mask::of(rook);
        }
        Ok(())
    }

    fn read_passed(&mut self, text: &str) -> Result<(), FenError> {
        let mut rest = if text == "-" { "" } else { text };
        while !rest.is_empty() {
            let (square, after) = self
                .spec
                .split_square(rest)
                .ok_or(FenField::EnPassant.error("must be squares of the board, or -"))?;
            self.passed |= Mask::of(square);
            rest = after;
        }
        Ok(())
    }

    /// The checks left come before the counters as `3+3`, or those given so far come after them as `+0+0`.
    fn read_counters<'t>(
        &mut self,
        fields: &mut core::iter::Peekable<impl Iterator<Item = &'t str>>,
    ) -> Result<(), FenError> {
        let is_checks = |field: &&str| field.contains('+');
        let before = fields.next_if(is_checks);
        let mut numbers = [(); 3].map(|()| fields.next_if(|field| !is_checks(field)));
        if numbers[2].is_some() {
            if !self.spec.unjudged.counting {
                return Err(FenField::Counters.error("has three numbers, and needs two"));
            }
            // Makruk's limit and count stand in the places of the en passant field and the clock.
            numbers = [None, numbers[2], None];
        }
        self.clock = numbers[0].map_or(Ok(0), number)?;
        self.move_number = numbers[1].map_or(Ok(1), number)?.max(1);
        let Some(checks) = before.or_else(|| fields.next_if(is_checks)) else { return Ok(()) };
        let given = checks.strip_prefix('+');
        let left = |text: &str| {
            text.parse().ok().and_then(|count| {
                if given.is_some() { 3_u8.checked_sub(count) } else { Some(count) }
            })
        };
        let counts = given
            .unwrap_or(checks)
            .split_once('+')
            .and_then(|(white, black)| Some([left(white)?, left(black)?]));
        self.checks_left = counts.ok_or(FenField::Checks.error("must be such as 3+3"))?;
        Ok(())
    }

    fn check_kings(&self) -> Result<(), FenError> {
        let Some(king) = self.spec.king.filter(|_| !self.spec.makes_kings) else { return Ok(()) };
        for color in Color::ALL {
            let on_board =
                self.pieces().filter(|(_, piece)| piece.color() == color && piece.role() == king);
            if on_board.count() + usize::from(self.hands[color as usize][king.index()]) > 1 {
                return Err(FenField::Board
                    .error("gives a side two kings; a commoner can be there several times"));
            }
        }
        Ok(())
    }
}

fn number<T: core::str::FromStr>(text: &str) -> Result<T, FenError> {
    text.parse().map_err(|_| FenField::Counters.error("must be a whole number that is not huge"))
}
