//! What a move in SAN says about itself.

use super::short::Short;
use crate::chess::{Bitboard, Filter, LegalMove, Piece, Position, Square};
use core::fmt::Write;

#[derive(Clone, Copy)]
pub enum Pattern {
    Castle { is_short: bool },
    Normal { piece: Piece, from: Bitboard, to: Square, promotion: Option<Piece> },
}

impl Pattern {
    /// The readings of a move, the likelier first: a small `b` is a file before it is a bishop.
    pub fn readings(text: &str) -> [Option<Self>; 2] {
        if text.is_ascii() {
            return Self::of_ascii(text);
        }
        let mut plain = Short::default();
        match text.chars().filter_map(plain_letter).try_for_each(|letter| plain.write_char(letter))
        {
            Ok(()) => Self::of_ascii(plain.as_str()),
            Err(_) => [None; 2],
        }
    }

    fn of_ascii(text: &str) -> [Option<Self>; 2] {
        let marks = ['+', '#', '!', '?', ' '];
        let text = text.trim_end_matches(marks);
        let plain = text.strip_suffix("e.p.").or_else(|| text.strip_suffix("e.p"));
        let text = plain.map_or(text, |text| text.trim_end_matches(marks));
        match text.as_bytes() {
            b"O-O" | b"0-0" | b"o-o" | b"OO" => [Some(Self::Castle { is_short: true }), None],
            b"O-O-O" | b"0-0-0" | b"o-o-o" | b"OOO" => {
                [Some(Self::Castle { is_short: false }), None]
            }
            [] => [None; 2],
            whole @ [first, rest @ ..] => {
                let by_piece =
                    Piece::from_letter((*first).into()).and_then(|piece| Self::normal(piece, rest));
                match whole {
                    // Nobody names the file of a pawn that goes straight.
                    [b'b', b'b', ..] => [by_piece, None],
                    _ => [Self::normal(Piece::Pawn, whole), by_piece],
                }
            }
        }
    }

    /// Reads what follows the piece's letter.
    fn normal(piece: Piece, text: &[u8]) -> Option<Self> {
        let (promotion, text) = match text {
            [rest @ .., b'=' | b'/', letter]
            | [rest @ .., b'(', letter, b')']
            | [rest @ .., letter @ b'A'..=b'z'] => {
                (Some(Piece::from_letter((*letter).into())?), rest)
            }
            _ => (None, text),
        };
        let [origin @ .., to_file, to_rank] = text else { return None };
        let to = Square::from_ascii(*to_file, *to_rank)?;
        let origin = match origin {
            [origin @ .., b'x' | b':' | b'-'] => origin,
            _ => origin,
        };
        let (file, rank) = match origin {
            [file @ b'a'..=b'h', rest @ ..] => (Bitboard::file((file - b'a').into()), rest),
            // A pawn that names no file goes straight.
            _ if piece == Piece::Pawn => (Bitboard::file(to.file()), origin),
            _ => (Bitboard::FULL, origin),
        };
        let from = match rank {
            [] => file,
            [rank @ b'1'..=b'8'] => file & Bitboard::rank((rank - b'1').into()),
            _ => return None,
        };
        Some(Self::Normal { piece, from, to, promotion })
    }

    /// Calls `visit` with each legal move that fits.
    pub fn visit<'a>(self, position: &'a Position, mut visit: impl FnMut(LegalMove<'a>)) {
        let filter = match self {
            Self::Castle { .. } => {
                Filter::QUIET.from(position.by_piece(Piece::King)).to(position.castling_rooks())
            }
            Self::Normal { piece, from, to, .. } => {
                Filter::ALL.from(position.by_piece(piece) & from).to(to.bitboard())
            }
        };
        position.visit_moves(filter, |mv| {
            let fits = match self {
                Self::Castle { is_short } => mv.is_castling() && (mv.to() > mv.from()) == is_short,
                Self::Normal { promotion, .. } => !mv.is_castling() && mv.promotion() == promotion,
            };
            if fits {
                visit(mv);
            }
        });
    }
}

/// The ASCII for a figurine or a typographic sign; `None` for what only styles one.
fn plain_letter(written: char) -> Option<char> {
    Some(match written {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        '♙' | '♟' => 'P',
        '×' => 'x',
        '‐'..='—' | '−' => '-',
        '†' | '‡' => '+',
        '\u{fe0e}' | '\u{fe0f}' => return None,
        other => other,
    })
}
