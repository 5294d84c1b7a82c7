//! Reading FEN, X-FEN, Shredder-FEN and the position of an EPD.

use super::{Epd, FenError};
use crate::chess::position::Placement;
use crate::chess::{Color, Piece, Position, Square, Variant};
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
    /// Reads a FEN, or the position of an [`Epd`]. `str::parse` does the same for standard chess.
    ///
    /// Any fields after the pieces may be missing, which means white to move and no castling or en
    /// passant. Spacing is free. Castling rights may be `KQkq`, X-FEN or Shredder's file letters. A
    /// position need not be reachable in play.
    ///
    /// # Errors
    /// If a field is malformed, or the moves would not be well defined: a side without exactly one
    /// king, a pawn on a back rank, or the waiting side in check.
    pub fn from_fen(fen: &str, variant: Variant) -> Result<Self, FenError> {
        read(fen, variant).map(|epd| epd.position)
    }

    #[inline]
    fn read_castling(&mut self, field: &str) -> Result<(), FenError> {
        for letter in field.chars().filter(|&letter| letter != '-') {
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            let [long, short] = self.castling_wings(color);
            let rook = match letter.to_ascii_lowercase() {
                'k' => short.last(),
                'q' => long.first(),
                file @ 'a'..='h' => {
                    Square::new(file as usize - 'a' as usize, self.king(color).rank())
                }
                _ => None,
            };
            self.allow_castling(color, rook.ok_or(FenError::Castling(letter))?, letter)?;
        }
        Ok(())
    }
}

/// The fields that are left, up to any operations.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_ascii_start();
        let field;
        (field, self.0) = rest.split_at(rest.bytes().position(ends_field).unwrap_or(rest.len()));
        Some(field).filter(|field| !field.is_empty())
    }

    /// Whether EPD's operations come next: a name with an operand or a semicolon after it.
    #[inline]
    fn is_at_operations(&self) -> bool {
        let rest = self.0.trim_ascii();
        rest.starts_with(';')
            || rest.starts_with(|first: char| first.is_ascii_alphabetic())
                && rest.bytes().position(ends_field) > Some(1)
    }
}

fn ends_field(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b';'
}

#[inline]
pub fn read(text: &str, variant: Variant) -> Result<Epd<'_>, FenError> {
    let (placement, rest) = placement(text.trim_start())?;
    let mut fields = Fields(rest);
    let turn = match fields.next() {
        None | Some("w" | "W") => Color::White,
        Some("b" | "B") => Color::Black,
        _ => return Err(FenError::Turn),
    };
    let mut position = Position::from_placement(&placement, turn, variant)?;
    position.read_castling(fields.next().unwrap_or("-"))?;
    if let Some(field) = fields.next().filter(|&field| field != "-") {
        position.allow_en_passant(field.parse().map_err(|_| FenError::EnPassant)?)?;
    }
    for Clock { name, value, .. } in clocks(&mut position) {
        if !fields.is_at_operations()
            && let Some(field) = fields.next()
        {
            *value = field.parse().map_err(|_| FenError::Clock(name))?;
        }
    }
    let epd = Epd { position, operations: fields.0.trim_ascii() };
    if epd.operations.is_empty() {
        return Ok(epd);
    }
    if fields.is_at_operations() { with_stated_clocks(epd) } else { Err(FenError::Trailing) }
}

struct Clock<'a> {
    name: &'static str,
    opcode: &'static str,
    value: &'a mut u32,
}

fn clocks(position: &mut Position) -> [Clock<'_>; 2] {
    [
        Clock { name: "halfmove clock", opcode: "hmvc", value: &mut position.halfmove },
        Clock { name: "fullmove number", opcode: "fmvn", value: &mut position.fullmove },
    ]
}

fn with_stated_clocks(epd: Epd<'_>) -> Result<Epd<'_>, FenError> {
    let mut position = epd.position;
    for Clock { name, opcode, value } in clocks(&mut position) {
        if let Some(operation) = epd.operation(opcode) {
            let stated = operation.operands().next().and_then(|text| text.parse().ok());
            *value = stated.ok_or(FenError::Clock(name))?;
        }
    }
    Ok(Epd { position, ..epd })
}

/// Reads a FEN's first field, and returns the others too.
#[inline]
fn placement(fen: &str) -> Result<(Placement, &str), FenError> {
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
    match rest.chars().next().filter(|&next| !u8::try_from(next).is_ok_and(ends_field)) {
        Some(found) => Err(FenError::Character(found)),
        None if length == 0 => Err(FenError::Missing("placement")),
        None if first_ragged <= 64 => Err(FenError::RankLength(9 - (first_ragged / 8) as u8)),
        None if rank_end != 64 => Err(FenError::RankCount),
        None if read != 64 => Err(FenError::RankLength(1)),
        None => Ok((Placement { boards, hash }, rest)),
    }
}

/// Reads a FEN of standard chess, as [`Position::from_fen`] does.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen, Variant::Standard)
    }
}
