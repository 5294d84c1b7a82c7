//! The usual moves of a file, read from one machine word with almost no branches.
//!
//! Promotions, en passant and anything odd are left to [`Position::parse_move`].

use crate::chess::moves::Kind;
use crate::chess::{Bitboard, Move, Piece, Position, Square, attacks};
use std::hint::select_unpredictable;

const BYTES: u64 = 0x0101_0101_0101_0101;

/// What a byte says in a move.
#[derive(Clone, Copy)]
struct Letter {
    /// The squares that the piece may start from, if this byte comes first.
    first: u64,
    /// The squares that the piece may start from, if this byte comes later, before the target.
    later: u64,
    /// The piece that moves, if it comes first.
    piece: Piece,
    /// Whether a move may end before it.
    follows: bool,
}

static LETTERS: [Letter; 256] = {
    let mut letters = [Letter { first: 0, later: 0, piece: Piece::Pawn, follows: false }; 256];
    let mut at = 0;
    while at < 8 {
        letters[b'a' as usize + at].first = Bitboard::file(at).0;
        letters[b'a' as usize + at].later = Bitboard::file(at).0;
        letters[b'1' as usize + at].later = Bitboard::rank(at).0;
        letters[b" \n\r\t+#!)"[at] as usize].follows = true;
        if at < 5 {
            letters[b"NBRQK"[at] as usize].first = u64::MAX;
            letters[b"NBRQK"[at] as usize].piece = Piece::ALL[at + 1];
        }
        at += 1;
    }
    letters[b'x' as usize].later = u64::MAX;
    // What is left of the word once the target is cut off.
    letters[0].later = u64::MAX;
    letters
};

pub struct Quick {
    pub mv: Move,
    /// The bytes that it takes, with any mark of check and a space.
    pub length: usize,
}

/// The legal move that these eight bytes start with, if it is a usual one.
#[inline(always)]
pub fn read(position: &Position, word: u64) -> Option<Quick> {
    let byte = |word: u64, index: usize| word.wrapping_shr(8 * index as u32) as u8;
    let letter = |word, index| &LETTERS[usize::from(byte(word, index))];
    // Spaces and marks come before the digits in ASCII.
    let below_digits = word.wrapping_sub(BYTES * u64::from(b'0')) & !word & BYTES << 7;
    let length = below_digits.trailing_zeros() as usize / 8;
    let target = length.wrapping_sub(2);
    let file = byte(word, target % 8).wrapping_sub(b'a');
    let rank = byte(word, target.wrapping_add(1) % 8).wrapping_sub(b'1');
    if (target > 3) | ((file | rank) > 7) | !letter(word, length % 8).follows {
        return None;
    }
    let to = Square::wrapping(u32::from(rank * 8 + file));
    let origin = word & ((1 << (8 * target)) - 1);
    let Letter { first, piece, .. } = *letter(word, 0);
    let named = Bitboard(first & letter(origin, 1).later & letter(origin, 2).later);
    let movers = sources(position, piece, to) & named;
    // A small `bb5` is the bishop's.
    if !movers.0.is_power_of_two()
        | position.us.contains(to)
        | (word as u16 == u16::from_le_bytes(*b"bb"))
    {
        return None;
    }

    let from = Square::wrapping(movers.0.trailing_zeros());
    let king = select_unpredictable(piece == Piece::King, to, position.king(position.turn));
    let occupied = (position.occupied() ^ movers).with(to);
    if !position.attackers(king, !position.turn, occupied).without(to).is_empty() {
        return None;
    }
    let is_double_push = (piece == Piece::Pawn) & ((from as u8 ^ to as u8) == 16);
    let kind = select_unpredictable(is_double_push, Kind::DoublePush, Kind::of(piece));
    let marked = length + usize::from(byte(word, length) == b'+');
    Some(Quick {
        mv: Move::new(kind, from, to),
        length: marked + usize::from(byte(word, marked) == b' '),
    })
}

/// Reads short castling, which is too rare for the branchless reader and too common for the slow one.
#[inline(never)]
pub fn read_castling(position: Position, word: u64) -> Option<Quick> {
    let [b'O', b'-', b'O', b' ' | b'\n' | b'\r', ..] = word.to_le_bytes() else { return None };
    let king = position.king(position.turn);
    let rook = (position.castling & position.us).last().filter(|&rook| rook > king)?;
    let mv = *position.legal(Move::new(Kind::Castle, king, rook))?;
    Some(Quick { mv, length: 4 })
}

/// The mover's pieces of one kind that reach a square, pinned or not. Every kind is looked up, and one kept.
#[inline(always)]
fn sources(position: &Position, piece: Piece, to: Square) -> Bitboard {
    let occupied = position.occupied();
    let diagonal = attacks::bishop(to, occupied) & position.diagonal;
    let straight = attacks::rook(to, occupied) & position.straight;
    let by_piece = [
        pawn_sources(position, to) & position.pawns,
        attacks::knight(to) & position.knights,
        diagonal - position.straight,
        straight - position.diagonal,
        (diagonal | straight) & position.by_piece(Piece::Queen),
        attacks::king(to) & position.by_piece(Piece::King),
    ];
    by_piece[piece as usize] & position.us
}

#[inline(always)]
fn pawn_sources(position: &Position, to: Square) -> Bitboard {
    let up = position.forward();
    let last_ranks = Bitboard::rank(0) | Bitboard::rank(7);
    let one_back = (to.bitboard() - last_ranks).0.rotate_right(up);
    let third_rank = position.home_rank().0.rotate_left(2 * up);
    let two_back = (one_back & third_rank & !position.occupied().0).rotate_right(up);
    let takers =
        select_unpredictable(one_back == 0, Bitboard::EMPTY, attacks::pawn(to, !position.turn));
    select_unpredictable(position.them.contains(to), takers, Bitboard(one_back | two_back))
}
