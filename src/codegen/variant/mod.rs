//! A whole game's rules, from a description in Fairy-Stockfish's `variants.ini` format.

mod bake;
mod capacity;
mod check;
mod description;
mod ini;
mod keys;
mod moves;
mod rust;
mod settings;
mod spec;
pub(crate) mod tables;

use super::{Board, Error, Module};
use crate::variant::notation::{Dialect, Setup};
use crate::variant::spec::{RoleSpec, Spec};
use crate::variant::{Color, Mask, Piece, Role, Set, Square};
use description::Description;
pub use ini::Variants;
use moves::RoleMoves;

/// One variant's description, read and checked.
///
/// A build script compiles it with [`module`](Self::module), and [`AnyGame`](crate::variant::AnyGame) plays it at once.
///
/// ```
/// use rookfive::codegen::Variant;
///
/// let ini = "[camel-chess:chess]\ncustomPiece1 = n:NC\npromotionPieceTypes = nbrq";
/// let variant = Variant::read(ini, "camel-chess")?;
/// assert!(variant.module()?.to_string().contains("pub type Position"));
///
/// let mistyped = Variant::read("[mine:chess]\ncastlng = false", "mine").unwrap_err();
/// assert_eq!(mistyped.to_string(), "variant \"mine\", line 2: castlng is no key; the nearest is castling");
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Variant {
    name: String,
    start_fen: String,
    board: Board,
    spec: Spec,
    roles: Vec<RoleSpec>,
    moves: Vec<RoleMoves>,
}

impl Variant {
    /// The built-in variant of this name, such as `xiangqi`. [`Variants::built_in`] lists them.
    ///
    /// # Errors
    /// If there is none.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        Variants::built_in().get(name)
    }

    /// Reads the text of a `variants.ini`, and returns its variant of this name, or else the built-in one of that name.
    ///
    /// # Errors
    /// As for [`Variants::read`] and [`Variants::get`].
    pub fn read(ini: &str, name: &str) -> Result<Self, Error> {
        Variants::read(ini)?.get(name)
    }

    /// The variant's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The FEN of the starting position, as the description has it.
    pub fn start_fen(&self) -> &str {
        &self.start_fen
    }

    /// The board, whose squares are numbered along each rank in turn.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The rules that are not about one kind of piece.
    #[inline]
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The rules of each kind of piece.
    #[inline]
    pub fn roles(&self) -> &[RoleSpec] {
        &self.roles
    }

    /// Each kind of piece's name and its moves in Betza's notation, in the order of the [`roles`](Self::roles).
    pub fn piece_names(&self) -> impl Iterator<Item = (&str, &str)> {
        self.moves.iter().map(|role| (role.name.as_str(), role.betza.as_str()))
    }

    /// The variant as Rust, for a build script to write. It has the tables, a type `Variant` with the rules as
    /// constants, the type `Position`, and a constant for each role, such as `KNIGHT`. The code needs this
    /// crate with the feature `variant`, and no `std`.
    ///
    /// # Errors
    /// If the tables would hold over [`Table::MAX_NUMBERS`](super::Table::MAX_NUMBERS) in all.
    pub fn module(&self) -> Result<Module, Error> {
        rust::module(self)
    }

    /// Only the pieces' lookups, as [`Board::pieces`] gives them, with their zones and for both colours. They
    /// need nothing else, and come in any language. First moves and captures en passant are left out.
    ///
    /// # Errors
    /// As for [`module`](Self::module).
    pub fn pieces(&self, with_attackers: bool) -> Result<Module, Error> {
        tables::pieces(self, with_attackers)
    }

    /// The pieces of the starting position.
    pub(crate) fn start_pieces(&self) -> Vec<(Square, Piece)> {
        let setup = Setup::read(&self.spec, &self.roles, &self.start_fen, Dialect::Fen);
        setup.expect("the start has been checked").pieces().collect()
    }

    /// Each pair of squares between which a piece could move or capture, in some position.
    ///
    /// # Panics
    /// If the variant has no such role.
    pub fn conceivable_moves(&self, role: Role, color: Color) -> Vec<(Square, Square)> {
        let routes = &self.moves[role.index()].routes(|_| true)[color as usize];
        let (reach, board) = (moves::reach(&self.board, routes), self.spec.board);
        let from_one =
            |from: Square| (reach[from.index()] & board).squares().map(move |to| (from, to));
        board.squares().flat_map(from_one).collect()
    }

    fn new(name: &str, description: &Description) -> Result<Self, ini::Fault> {
        let board = Board::new(description.width, description.height)
            .expect("a description's sides are checked");
        let moves = moves::of_each_role(description, &board);
        let (spec, roles) = spec::build(description, &board, &moves, Mask::NONE);
        let mut variant = Self {
            name: name.into(),
            start_fen: description.start_fen.clone(),
            board,
            spec,
            roles,
            moves,
        };
        check::rules(&variant, description)?;
        // The start can be read only with the roles, and has the holes on which the roles depend.
        let holes = check::start(&variant, description)?.holes;
        if holes != Mask::NONE {
            (variant.spec, variant.roles) = spec::build(description, &board, &variant.moves, holes);
        }
        capacity::weigh_roles(&mut variant);
        let weight = check::start(&variant, description)?.weight();
        capacity::set_limits(&mut variant, weight);
        Ok(variant)
    }
}
