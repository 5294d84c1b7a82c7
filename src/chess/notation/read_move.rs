//! Reading moves in UCI and SAN.

use super::UciMove;
use super::san_pattern::Pattern;
use crate::chess::{Filter, LegalMove, Piece, Position, Square};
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
    /// The text is a null move, which [`Position::play_text`] plays.
    Null,
}

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Syntax => "not a move in UCI (e2e4, e7e8q) or SAN (Nf3, O-O)",
            Self::Illegal => "not a legal move in this position",
            Self::Null => "a null move, which is no move on the board",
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
        match text.parse()? {
            UciMove::Null => Err(ParseMoveError::Null),
            normal => normal.legal(self).ok_or(ParseMoveError::Illegal),
        }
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
        self.moves_where(Filter::ALL.from(from.bitboard()))
            .iter()
            .find(|&mv| reaches(mv) && mv.promotion() == promotion)
    }

    /// Reads a move in standard algebraic notation.
    ///
    /// Capture and check marks are not compared with the position, and castling may be written
    /// with zeros. Long forms such as `Ng1-f3`, figurines and small letters are read too. Where `bxc3`
    /// could be a pawn's move or a bishop's, it is the pawn's.
    ///
    /// # Errors
    /// If the text is not SAN, or does not name exactly one legal move.
    pub fn parse_san(&self, text: &str) -> Result<LegalMove<'_>, ParseMoveError> {
        let mut error = ParseMoveError::Syntax;
        for pattern in Pattern::readings(text).into_iter().flatten() {
            let mut found = Err(ParseMoveError::Illegal);
            pattern.visit(self, |mv| {
                found = if matches!(found, Err(ParseMoveError::Illegal)) {
                    Ok(mv)
                } else {
                    Err(ParseMoveError::Ambiguous)
                };
            });
            match found {
                Err(ParseMoveError::Illegal) => error = ParseMoveError::Illegal,
                settled => return settled,
            }
        }
        Err(if text.parse() == Ok(UciMove::Null) { ParseMoveError::Null } else { error })
    }

    /// The position after a move given in UCI or in SAN, or after a null move: `0000`, `--` or `Z0`.
    ///
    /// # Errors
    /// As [`parse_move`](Self::parse_move). A null move is not legal in check.
    pub fn play_text(&self, text: &str) -> Result<Self, ParseMoveError> {
        match self.parse_move(text) {
            Err(ParseMoveError::Null) => self.play_uci(UciMove::Null),
            found => found.map(LegalMove::play),
        }
    }
}
