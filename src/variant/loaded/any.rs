//! A game of a variant whose board is not known until run time.

use super::{Loaded, LoadedSet};
use crate::codegen::{Error, Variant};
use crate::variant::{
    Color, FenError, Game, Move, MoveError, Outcome, Piece, Position, Role, Set, Square, Wide,
};

/// A game under [`Loaded`] rules, on a board of any size. It picks the narrowest set type that the board fits.
///
/// Match on it for a [`Game`] and its [`Position`], which have all the rest.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "programs hold one")]
pub enum AnyGame {
    /// A game on a board of up to 64 squares.
    Small(Game<Loaded<u64>>),
    /// A game on a board of up to 128 squares.
    Medium(Game<Loaded<u128>>),
    /// A game on a board of up to 256 squares.
    Large(Game<Loaded<Wide<4>>>),
}

/// Evaluates an expression on whichever game it is.
macro_rules! each {
    ($any:expr, $game:ident => $value:expr) => {
        match $any {
            AnyGame::Small($game) => $value,
            AnyGame::Medium($game) => $value,
            AnyGame::Large($game) => $value,
        }
    };
}

// Every method is `#[inline]`, so that three move generators are compiled only into programs that call them.
impl AnyGame {
    /// Makes a variant's tables, and starts a game from its starting position.
    ///
    /// # Errors
    /// If the tables would be too large.
    #[inline]
    pub fn new(variant: &Variant) -> Result<Self, Error> {
        fn start<S: LoadedSet>(variant: &Variant) -> Result<Game<Loaded<S>>, Error> {
            Ok(Game::new(Position::start(Loaded::new(variant)?)))
        }
        match variant.board().span() {
            ..=64 => start(variant).map(Self::Small),
            65..=128 => start(variant).map(Self::Medium),
            _ => start(variant).map(Self::Large),
        }
    }

    /// The description that the rules were made from.
    #[inline]
    pub fn variant(&self) -> &Variant {
        each!(self, game => game.position().rules().variant())
    }

    /// Starts afresh from a FEN.
    ///
    /// # Errors
    /// As for [`Position::from_fen`]. The game is then unchanged.
    #[inline]
    pub fn set_fen(&mut self, fen: &str) -> Result<(), FenError> {
        each!(self, game => *game = Game::new(Position::from_fen(game.position().rules().clone(), fen)?));
        Ok(())
    }

    /// Starts afresh from an SFEN.
    ///
    /// # Errors
    /// As for [`set_fen`](Self::set_fen).
    #[inline]
    pub fn set_sfen(&mut self, sfen: &str) -> Result<(), FenError> {
        each!(self, game => *game = Game::new(Position::from_sfen(game.position().rules().clone(), sfen)?));
        Ok(())
    }

    /// The FEN of the present position.
    #[inline]
    pub fn fen(&self) -> String {
        each!(self, game => game.position().to_string())
    }

    /// The SFEN of the present position.
    #[inline]
    pub fn sfen(&self) -> String {
        each!(self, game => game.position().sfen().to_string())
    }

    /// The present position, drawn as text.
    #[inline]
    pub fn diagram(&self) -> String {
        each!(self, game => game.position().diagram().to_string())
    }

    /// The FEN of the position that the game started from.
    #[inline]
    pub fn start_fen(&self) -> String {
        each!(self, game => game.start().to_string())
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        each!(self, game => game.position().turn())
    }

    /// The position's Zobrist key.
    #[inline]
    pub fn key(&self) -> u64 {
        each!(self, game => game.position().key())
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        each!(self, game => game.position().piece_at(square))
    }

    /// How many pieces of a role a side has in hand.
    #[inline]
    pub fn in_hand(&self, color: Color, role: Role) -> u8 {
        each!(self, game => game.position().in_hand(color, role))
    }

    /// The squares of the pieces that give check to the side to move.
    #[inline]
    pub fn checkers(&self) -> Vec<Square> {
        each!(self, game => game.position().checkers().squares().collect())
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        each!(self, game => game.position().is_check())
    }

    /// The legal moves.
    #[inline]
    pub fn moves(&self) -> Vec<Move> {
        each!(self, game => game.position().moves().as_slice().into())
    }

    /// Calls `visit` with each legal move, the square that its text ends with, and its text.
    #[inline]
    pub fn visit_texts(&self, mut visit: impl FnMut(Move, Square, &dyn std::fmt::Display)) {
        each!(self, game => game.position().moves().iter().for_each(|mv| visit(mv.get(), mv.written_target(), &mv)));
    }

    /// The legal moves as text, in the order of [`moves`](Self::moves).
    #[inline]
    pub fn move_texts(&self) -> Vec<String> {
        let mut texts = Vec::new();
        self.visit_texts(|_, _, text| texts.push(text.to_string()));
        texts
    }

    /// A move's text as coordinates and in USI, if the move is legal.
    #[inline]
    pub fn texts_of(&self, mv: Move) -> Option<[String; 2]> {
        each!(self, game => game.position().legal(mv).map(|mv| [mv.to_string(), mv.usi().to_string()]))
    }

    /// Reads a move of the present position.
    ///
    /// # Errors
    /// As for [`Position::parse_move`].
    #[inline]
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        each!(self, game => Ok(game.position().parse_move(text)?.get()))
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is not legal.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        each!(self, game => game.play(mv))
    }

    /// Takes back the last move, and returns it.
    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
        each!(self, game => game.undo())
    }

    /// The moves that have been played, as text.
    #[inline]
    pub fn played(&self) -> Vec<String> {
        each!(self, game => game.played().map(|mv| mv.to_string()).collect())
    }

    /// How the game has ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        each!(self, game => game.outcome())
    }

    /// The state of the game in words, such as `Black to move, in check` or `Game over: drawn by stalemate`.
    #[inline]
    pub fn status(&self) -> String {
        let mover = ["White", "Black"][self.turn() as usize];
        match self.outcome() {
            Some(outcome) => format!("Game over: {outcome}"),
            None if self.is_check() => format!("{mover} to move, in check"),
            None => format!("{mover} to move"),
        }
    }

    /// Counts as [`perft`](Self::perft) does, but returns `None` as soon as `goes_on` returns false.
    #[inline]
    pub fn perft_while(&self, depth: u32, goes_on: &mut dyn FnMut() -> bool) -> Option<u64> {
        each!(self, game => game.position().perft_while(depth, goes_on))
    }

    /// The number of sequences of `depth` legal moves from the present position.
    #[inline]
    pub fn perft(&self, depth: u32) -> u64 {
        each!(self, game => game.position().perft(depth))
    }
}
