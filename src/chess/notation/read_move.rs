//! Reading moves in UCI and SAN.

use crate::chess::{LegalMove, Piece, Position, Square};
use core::{error::Error, fmt};

/// Why text does not name a move in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text is not in the notation.
    Syntax,
    /// No legal move fits it.
    Illegal,
    /// More than one legal move fits it.
    Ambiguous,
}

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Syntax => "not a move in UCI (e2e4, e7e8q) or SAN (Nf3, O-O)",
            Self::Illegal => "not a legal move in this position",
            Self::Ambiguous => {
                "more than one legal move fits; add the file or rank that it starts from"
            }
        })
    }
}

impl Error for ParseMoveError {}

impl Position {
    /// Reads a move in UCI or in SAN.
    ///
    /// # Errors
    /// If the text is in neither notation, or does not name exactly one legal move.
    pub fn parse_move(&self, text: &str) -> Result<LegalMove<'_>, ParseMoveError> {
        // `B1c3` could be upper-case UCI, but is a bishop's move in SAN.
        let san_first = text.starts_with('B').then(|| self.parse_san(text).ok()).flatten();
        match san_first.map_or_else(|| self.parse_uci(text), Ok) {
            Err(ParseMoveError::Syntax) => self.parse_san(text),
            result => result,
        }
    }

    /// Reads a move in UCI. Castling may be `e1g1` or `e1h1`.
    ///
    /// # Errors
    /// If the text is not UCI, or the move is not legal.
    pub fn parse_uci(&self, text: &str) -> Result<LegalMove<'_>, ParseMoveError> {
        let (squares, promotion) = match *text.as_bytes() {
            [a, b, c, d] => ([a, b, c, d], None),
            [a, b, c, d, piece] => (
                [a, b, c, d],
                Some(Piece::from_letter(piece.into()).ok_or(ParseMoveError::Syntax)?),
            ),
            _ => return Err(ParseMoveError::Syntax),
        };
        let square = |at: usize| {
            Square::from_ascii(squares[at], squares[at + 1]).ok_or(ParseMoveError::Syntax)
        };
        self.find_move(square(0)?, square(2)?, promotion).ok_or(ParseMoveError::Illegal)
    }

    /// The legal move between two squares, as a user would drag it.
    ///
    /// The king castles by moving onto its rook, or two or more squares to where it ends up.
    pub fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<Piece>,
    ) -> Option<LegalMove<'_>> {
        let far = from.file().abs_diff(to.file()) > 1;
        let reaches =
            |mv: LegalMove<'_>| mv.to() == to || mv.is_castling() && far && mv.castled().king == to;
        self.moves()
            .iter()
            .find(|&mv| mv.from() == from && reaches(mv) && mv.promotion() == promotion)
    }

    /// Reads a move in standard algebraic notation.
    ///
    /// Capture and check marks are not compared with the position, and castling may be written
    /// with zeros. Long forms such as `Ng1-f3` are read too.
    ///
    /// # Errors
    /// If the text is not SAN, or does not name exactly one legal move.
    pub fn parse_san(&self, text: &str) -> Result<LegalMove<'_>, ParseMoveError> {
        let marks = ['+', '#', '!', '?', ' '];
        let text = text.trim_end_matches(marks).trim_end_matches("e.p.").trim_end_matches(marks);
        let mut moves = self.moves();
        match text {
            "O-O" | "0-0" | "o-o" => moves.retain(|mv| mv.is_castling() && mv.to() > mv.from()),
            "O-O-O" | "0-0-0" | "o-o-o" => {
                moves.retain(|mv| mv.is_castling() && mv.to() < mv.from())
            }
            _ => {
                let pattern = Pattern::read(text.as_bytes()).ok_or(ParseMoveError::Syntax)?;
                moves.retain(|mv| pattern.fits(mv));
            }
        }
        if moves.len() > 1 {
            Err(ParseMoveError::Ambiguous)
        } else {
            moves.get(0).ok_or(ParseMoveError::Illegal)
        }
    }
}

/// What a SAN move says about itself.
struct Pattern {
    piece: Piece,
    file: Option<usize>,
    rank: Option<usize>,
    to: Square,
    promotion: Option<Piece>,
}

impl Pattern {
    fn read(text: &[u8]) -> Option<Self> {
        let (piece, text) = match text {
            [letter @ b'A'..=b'Z', rest @ ..] => (Piece::from_letter((*letter).into())?, rest),
            _ => (Piece::Pawn, text),
        };
        let (promotion, text) = match text {
            [rest @ .., b'=', letter] | [rest @ .., letter @ b'A'..=b'z'] => {
                (Some(Piece::from_letter((*letter).into())?), rest)
            }
            _ => (None, text),
        };
        let [origin @ .., to_file, to_rank] = text else { return None };
        let (file, rank) =
            match origin.strip_suffix(b"x").or(origin.strip_suffix(b"-")).unwrap_or(origin) {
                [] => (None, None),
                [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
                [rank @ b'1'..=b'8'] => (None, Some(rank - b'1')),
                [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
                _ => return None,
            };
        let to = Square::from_ascii(*to_file, *to_rank)?;
        // A pawn that names no file goes straight.
        let file = file.map(usize::from).or((piece == Piece::Pawn).then_some(to.file()));
        Some(Self { piece, file, rank: rank.map(usize::from), to, promotion })
    }

    fn fits(&self, mv: LegalMove<'_>) -> bool {
        (mv.piece(), mv.to(), mv.promotion()) == (self.piece, self.to, self.promotion)
            && !mv.is_castling()
            && self.file.is_none_or(|file| file == mv.from().file())
            && self.rank.is_none_or(|rank| rank == mv.from().rank())
    }
}
