//! Writing FEN and SAN.

use super::short::Short;
use crate::chess::{Bitboard, Color, Filter, LegalMove, Piece, Position};
use crate::geometry::indexing::A_FILE;
use core::fmt::{self, Write};

/// Room for any FEN.
type FenText = Short<128>;

/// A square's letter, by a bit each for pawn, knight, diagonal, straight, white and black.
const LETTERS: &[u8; 48] = b"                KPN B   R   Q   kpn b   r   q   ";

/// When a FEN names the en passant square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EnPassant {
    /// Names the square only when the capture is legal, so that equal positions have equal FENs.
    #[default]
    Legal,
    /// Names the square after every double step of a pawn.
    Always,
}

/// A position as FEN, for display. See [`Position::fen`].
#[derive(Clone, Copy, Debug)]
pub struct Fen<'a>(&'a Position, EnPassant);

impl Position {
    /// The position as FEN, with X-FEN castling rights. `Display` uses [`EnPassant::Legal`].
    ///
    /// ```
    /// use rookfive::chess::{EnPassant, Position};
    ///
    /// let position = Position::default().parse_move("e4")?.play();
    /// assert!(position.to_string().ends_with(" b KQkq - 0 1"));
    /// assert!(position.fen(EnPassant::Always).to_string().ends_with(" b KQkq e3 0 1"));
    /// # Ok::<(), rookfive::chess::ParseMoveError>(())
    /// ```
    pub fn fen(&self, en_passant: EnPassant) -> Fen<'_> {
        Fen(self, en_passant)
    }

    /// Each square's index in [`LETTERS`], by file and then from rank 8 down. A file is a byte for each
    /// rank already, so its eight codes are made at once.
    #[inline(always)]
    fn square_codes(&self) -> [[u8; 8]; 8] {
        let [white, black] = Color::ALL.map(|color| self.by_color(color));
        let boards = [self.pawns, self.knights, self.diagonal, self.straight, white, black];
        core::array::from_fn(|file| {
            let add = |codes: u64, board: &Bitboard| codes << 1 | (board.0 >> file & A_FILE);
            boards.iter().rev().fold(0, add).to_be_bytes()
        })
    }

    /// Each piece is a character, and so is the first square of each gap.
    #[inline(always)]
    fn write_placement(&self, text: &mut FenText) {
        let codes = self.square_codes();
        let occupied = self.occupied().flip_ranks();
        let mut starts = (occupied | Bitboard(occupied.0 << 1) | Bitboard::file(0)).0;
        let mut here = 0;
        while here < 64 {
            starts &= starts - 1;
            let next = starts.trailing_zeros() as usize;
            let letter = LETTERS[usize::from(codes[here % 8][here / 8])];
            text.push(letter.max(b'0' + (next - here) as u8));
            text.push_if(b'/', next.is_multiple_of(8) && next < 64);
            here = next;
        }
    }

    /// The outermost rook is `K` or `Q`, and any other goes by its file.
    #[inline(always)]
    fn write_castling(&self, text: &mut FenText) {
        if self.castling.is_empty() {
            return text.push(b'-');
        }
        for color in Color::ALL {
            let [long, short] = self.castling_wings(color);
            for (wing, outermost, letter) in
                [(short, short.last(), b'k'), (long, long.first(), b'q')]
            {
                if let Some(rook) = (wing & self.castling).first() {
                    let letter =
                        if Some(rook) == outermost { letter } else { b'a' + rook.file() as u8 };
                    text.push(if color == Color::White {
                        letter.to_ascii_uppercase()
                    } else {
                        letter
                    });
                }
            }
        }
    }
}

impl fmt::Display for Fen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(position, mode) = *self;
        let mut text = FenText::EMPTY;
        position.write_placement(&mut text);
        text.push(b' ');
        text.push(if position.turn == Color::White { b'w' } else { b'b' });
        text.push(b' ');
        position.write_castling(&mut text);
        text.push(b' ');
        match if mode == EnPassant::Always { position.passed } else { position.en_passant() } {
            Some(square) => text.push_square(square),
            None => text.push(b'-'),
        }
        for counter in [position.halfmove, position.fullmove] {
            text.push(b' ');
            text.push_number(counter);
        }
        f.write_str(text.as_str())
    }
}

/// Writes FEN.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fen(EnPassant::Legal).fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {:?})", self.variant)
    }
}

/// A move in standard algebraic notation, for display. See [`LegalMove::san`].
#[derive(Clone, Copy, Debug)]
pub struct San<'a>(pub(in crate::chess) LegalMove<'a>);

/// What must be written of a move's starting square, to tell it from others.
struct Origin {
    file: bool,
    rank: bool,
}

impl San<'_> {
    fn origin(self) -> Origin {
        let mv = self.0;
        let from = self.0.from();
        if mv.piece() == Piece::Pawn {
            return Origin { file: mv.captured().is_some(), rank: false };
        }
        let others = Filter::ALL
            .from(mv.position.by_piece(mv.piece()) ^ from.bitboard())
            .to(mv.to().bitboard());
        let rivals: Bitboard =
            mv.position.moves_where(others).iter().map(|other| other.from()).collect();
        let same_file = rivals.into_iter().any(|rival| rival.file() == from.file());
        let same_rank = rivals.into_iter().any(|rival| rival.rank() == from.rank());
        Origin { file: !rivals.is_empty() && (same_rank || !same_file), rank: same_file }
    }
}

impl fmt::Display for San<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Short::default();
        self.write(&mut text)?;
        text.fmt(f)
    }
}

impl San<'_> {
    fn write(self, f: &mut Short) -> fmt::Result {
        let mv = self.0;
        if mv.is_castling() {
            f.write_str(if mv.to() > mv.from() { "O-O" } else { "O-O-O" })?;
        } else {
            let origin = self.origin();
            if mv.piece() != Piece::Pawn {
                f.write_char(mv.piece().letter(Color::White))?;
            }
            if origin.file {
                f.write_char(char::from(b'a' + mv.from().file() as u8))?;
            }
            if origin.rank {
                f.write_char(char::from(b'1' + mv.from().rank() as u8))?;
            }
            if mv.captured().is_some() {
                f.write_char('x')?;
            }
            write!(f, "{}", mv.to())?;
            if let Some(piece) = mv.promotion() {
                write!(f, "={}", piece.letter(Color::White))?;
            }
        }
        if mv.gives_check() {
            f.write_char(if mv.play().count_moves() == 0 { '#' } else { '+' })?;
        }
        Ok(())
    }
}
