//! Reading FEN, X-FEN and Shredder-FEN.

use super::FenError;
use crate::chess::position::{FIRST_RANK, state_key};
use crate::chess::{Bitboard, Color, Piece, Position, Square, Variant};
use crate::generated::chess_keys::PIECE_KEYS;
use core::{hint::select_unpredictable, str::FromStr};

/// The board that digits and slashes are drawn on, after the twelve pieces'.
const GAP: u8 = 12;
/// Marks a byte that has no place in a placement.
const OTHER: u8 = 13;

/// What a byte of a placement stands for.
#[derive(Clone, Copy)]
struct Symbol {
    board: u8,
    /// The squares that it covers.
    width: u8,
}

static SYMBOLS: [Symbol; 256] = {
    let mut symbols = [Symbol { board: OTHER, width: 0 }; 256];
    let mut at = 0;
    symbols[b'/' as usize] = Symbol { board: GAP, width: 0 };
    while at < 12 {
        symbols[Piece::ALL[at % 6].letter(Color::ALL[at / 6]) as usize] =
            Symbol { board: at as u8, width: 1 };
        if at < 8 {
            symbols[b'1' as usize + at] = Symbol { board: GAP, width: at as u8 + 1 };
        }
        at += 1;
    }
    symbols
};

impl Position {
    /// Reads a FEN. `str::parse` does the same for standard chess.
    ///
    /// The clocks may be missing, and spacing is free. Castling rights may be `KQkq`, X-FEN or
    /// Shredder's file letters. A position need not be reachable in play.
    ///
    /// # Errors
    /// If a field is malformed, or the moves would not be well defined: a side without exactly one
    /// king, a pawn on a back rank, or the waiting side in check.
    pub fn from_fen(fen: &str, variant: Variant) -> Result<Self, FenError> {
        let Placement { boards, hash, rest } = placement(fen.trim_start())?;
        let mut fields = rest.split_ascii_whitespace();
        let mut field = |name| fields.next().ok_or(FenError::Missing(name));
        let turn = match field("side to move")? {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            _ => return Err(FenError::Turn),
        };
        let both = |piece: Piece| Bitboard(boards[piece as usize] | boards[6 + piece as usize]);
        let side = |color: Color| {
            Bitboard(boards[6 * color as usize..][..6].iter().fold(0, |all, board| all | board))
        };
        let mut position = Self {
            pawns: both(Piece::Pawn),
            knights: both(Piece::Knight),
            diagonal: both(Piece::Bishop) | both(Piece::Queen),
            straight: both(Piece::Rook) | both(Piece::Queen),
            us: side(turn),
            them: side(!turn),
            castling: Bitboard::EMPTY,
            hash,
            halfmove: 0,
            fullmove: 1,
            passed: None,
            can_take_passed: false,
            turn,
            variant,
        };
        position.check_pieces()?;
        position.read_castling(field("castling")?)?;
        position.read_en_passant(field("en passant")?)?;
        for (name, clock) in [
            ("halfmove clock", &mut position.halfmove),
            ("fullmove number", &mut position.fullmove),
        ] {
            if let Some(text) = fields.next() {
                *clock = text.parse().map_err(|_| FenError::Clock(name))?;
            }
        }
        position.hash ^= state_key(position.castling, turn == Color::Black);
        if fields.next().is_some() { Err(FenError::Trailing) } else { Ok(position) }
    }

    #[inline]
    fn check_pieces(&self) -> Result<(), FenError> {
        for color in Color::ALL {
            let kings = self.pieces(color, Piece::King);
            if !kings.0.is_power_of_two() {
                return Err(FenError::Kings(color, kings.len()));
            }
        }
        if let Some(pawn) = (self.pawns & Bitboard(FIRST_RANK | FIRST_RANK << 56)).first() {
            return Err(FenError::PawnOnBackRank(pawn));
        }
        match self.attackers(self.king(!self.turn), self.turn, self.occupied()).is_empty() {
            true => Ok(()),
            false => Err(FenError::WaitingSideInCheck(!self.turn)),
        }
    }

    #[inline]
    fn read_castling(&mut self, field: &str) -> Result<(), FenError> {
        for letter in field.chars().filter(|&letter| letter != '-') {
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            let king = self.king(color);
            let [long, short] = self.castling_wings(color);
            let rook = match letter.to_ascii_lowercase() {
                'k' => short.last(),
                'q' => long.first(),
                file @ 'a'..='h' => Square::new(file as usize - 'a' as usize, king.rank()),
                _ => None,
            };
            let rook = rook
                .filter(|&rook| (long | short).contains(rook))
                .ok_or(FenError::Castling(letter))?;
            let wing = if rook > king { short } else { long };
            if !(self.castling & wing & !rook.bitboard()).is_empty() {
                return Err(FenError::Castling(letter));
            }
            if self.variant == Variant::Standard
                && !(king.file() == 4 && matches!(rook.file(), 0 | 7))
            {
                return Err(FenError::NeedsChess960(letter));
            }
            self.castling |= rook.bitboard();
        }
        Ok(())
    }

    /// A side's rooks on its home rank, to the west and to the east of its king there.
    #[inline]
    pub(super) fn castling_wings(&self, color: Color) -> [Bitboard; 2] {
        let king = self.king(color);
        let home = Bitboard(FIRST_RANK << (56 * color as u32));
        let rooks = if home.contains(king) {
            self.pieces(color, Piece::Rook) & home
        } else {
            Bitboard::EMPTY
        };
        let west = Bitboard(king.bitboard().0 - 1);
        [rooks & west, rooks & !west]
    }

    #[inline]
    fn read_en_passant(&mut self, field: &str) -> Result<(), FenError> {
        if field != "-" {
            let square: Square = field.parse().map_err(|_| FenError::EnPassant)?;
            let pawn = Square::wrapping(square as u32 ^ 8);
            let passed_rank = if self.turn == Color::White { 5 } else { 2 };
            let behind_pawn =
                square.rank() == passed_rank && (self.pawns & self.them).contains(pawn);
            if !behind_pawn || self.occupied().contains(square) {
                return Err(FenError::EnPassant);
            }
            self.mark_passed(square);
        }
        Ok(())
    }
}

/// A FEN's first field.
struct Placement<'a> {
    /// White's pawns to king, then black's.
    boards: [u64; 16],
    hash: u64,
    /// The other fields.
    rest: &'a str,
}

#[inline]
fn placement(fen: &str) -> Result<Placement<'_>, FenError> {
    let mut boards = [0; 16];
    let mut hash = 0;
    let keys = PIECE_KEYS.as_flattened();
    // Squares count in reading order, from a8. Slashes come at no predictable place, so they take no branch.
    let mut read = 0;
    let mut rank_end = 8;
    let mut first_ragged = usize::MAX;
    let mut length = 0;
    for byte in fen.bytes() {
        let Symbol { board, width } = SYMBOLS[usize::from(byte)];
        if board == OTHER {
            break;
        }
        let square = Square::wrapping(read as u32 ^ 56);
        boards[usize::from(board & 15)] |= square.bitboard().0;
        hash ^=
            select_unpredictable(board == GAP, 0, keys[usize::from(board.min(11))][square.index()]);
        let ragged = (width == 0) & (read != rank_end);
        first_ragged = first_ragged.min(select_unpredictable(ragged, rank_end, usize::MAX));
        rank_end += 8 * usize::from(width == 0);
        read += usize::from(width);
        length += 1;
    }
    let rest = &fen[length..];
    match rest.chars().next().filter(|next| !next.is_ascii_whitespace()) {
        Some(found) => Err(FenError::Character(found)),
        None if length == 0 => Err(FenError::Missing("placement")),
        None if first_ragged <= 64 => Err(FenError::RankLength(9 - (first_ragged / 8) as u8)),
        None if rank_end != 64 => Err(FenError::RankCount),
        None if read != 64 => Err(FenError::RankLength(1)),
        None => Ok(Placement { boards, hash, rest }),
    }
}

/// Reads a FEN of standard chess, as [`Position::from_fen`] does.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen, Variant::Standard)
    }
}
