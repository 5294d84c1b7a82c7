//! Pieces on any board: from a description of their moves to tables and lookups.

pub mod betza;
mod lookups;
mod path;

use super::names::check_identifier;
use super::plan::{Bounds, Plan, Route, Sliders};
use super::{Board, Error, Module, Zone};
use betza::Move;
pub use lookups::{Lookups, Mover};
pub use path::Paths;

/// A piece, described in Betza's notation as Fairy-Stockfish reads it.
///
/// | letters | meaning |
/// |---|---|
/// | `W` `F` `D` `A` `N` `H` `G` `C` `Z` | the leaps (1,0), (1,1), (2,0), (2,2), (2,1), (3,0), (3,3), (3,1), (3,2) |
/// | doubled, as `NN` | a rider: the leap repeated, up to and including the first blocker |
/// | `R` `B` `Q` `K` | `WW`, `FF`, `RB`, `WF` |
/// | a number after, as `R3` | at most that many leaps |
/// | `f` `b` `l` `r` `v` `s` before | only forward (to higher rows), backward, left, right, `fb` or `lr` |
/// | `m` `c` before | only to move, only to capture |
/// | `n` before `N`, `A`, `D` or `Z` | lame: a piece on the way stops it |
/// | `p` before a rider | it passes exactly one piece, and rides on from there |
/// | `g` before a rider | it passes exactly one piece, and lands straight behind it |
///
/// Parts in a row add up, as in `WfF`. The manual's page on the generator has the pairs of directions.
///
/// ```
/// use rookfive::codegen::{Board, Piece};
///
/// let board = Board::new(9, 10)?;
/// let general = Piece::new("general", "W")?.within(&[board.zone("d1", "f3")?]).with_colours();
/// let source = board.pieces(&[general, Piece::new("cannon", "mRcpR")?])?.to_string();
/// assert!(source.contains("pub const fn general_attacks(colour: usize, square: usize) -> u128"));
/// assert!(source.contains("pub const fn cannon_attacks(square: usize, occupied: u128) -> u128"));
/// assert!(source.contains("pub const fn cannon_moves(square: usize, occupied: u128) -> u128"));
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    name: String,
    /// The moves that it always has, and then those that it has in a zone.
    move_sets: Vec<MoveSet>,
    /// The zones that confine it, if any do.
    homes: Vec<Zone>,
    has_colours: bool,
    has_attackers: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct MoveSet {
    betza: String,
    moves: Vec<Move>,
    from: Option<Zone>,
}

impl MoveSet {
    fn new(betza: &str, from: Option<Zone>) -> Result<Self, Error> {
        Ok(Self { betza: betza.into(), moves: betza::moves(betza)?, from })
    }
}

impl Piece {
    /// A piece whose lookup `NAME_attacks` gives the squares where it could capture. If the description
    /// has `m` or `c`, `NAME_moves` gives those where it could go without capturing. Both include the
    /// blockers. The name may be several words, as `Dragon King` is.
    ///
    /// # Errors
    /// If the name is no identifier, or the description has a letter that is not supported there.
    pub fn new(name: &str, betza: &str) -> Result<Self, Error> {
        let joined = name.split_whitespace().collect::<Vec<_>>().join("-");
        check_identifier("name", &joined)?;
        Ok(Self {
            name: joined.trim_end_matches(['_', '-']).to_lowercase().replace('_', "-"),
            move_sets: vec![MoveSet::new(betza, None)?],
            homes: Vec::new(),
            has_colours: false,
            has_attackers: false,
        })
    }

    /// Confines the piece: it attacks only squares of a zone that it stands in. So one piece can
    /// serve both players' palaces. With no zones, the piece is not confined.
    #[must_use]
    pub fn within(self, zones: &[Zone]) -> Self {
        let mut homes = zones.to_vec();
        homes.sort();
        Self { homes, ..self }
    }

    /// Gives the piece more moves while it stands in a zone, as a soldier has past the river.
    ///
    /// # Errors
    /// If the description has a letter that is not supported there.
    pub fn with_moves_in(mut self, zone: &Zone, betza: &str) -> Result<Self, Error> {
        self.move_sets.push(MoveSet::new(betza, Some(zone.clone()))?);
        Ok(self)
    }

    /// Gives each of the piece's lookups a first argument: 0 for white, and 1 for black. The description
    /// and the zones are white's. Black's are the same after half a turn of the board.
    #[must_use]
    pub fn with_colours(self) -> Self {
        Self { has_colours: true, ..self }
    }

    /// Adds two lookups. `NAME_attackers(square, occupied)` gives the squares from which such a piece
    /// attacks a square. `NAME_path(source, target)` gives the squares on which its attack can be blocked.
    #[must_use]
    pub fn with_attackers(self) -> Self {
        Self { has_attackers: true, ..self }
    }

    /// Adds the piece's lookups, and returns white's plan for its attacks.
    pub(crate) fn add_to(&self, lookups: &mut Lookups, board: &Board) -> Result<Plan, Error> {
        let mover = Mover {
            name: self.name.clone(),
            summary: self.summary(),
            has_colours: self.has_colours,
            takes_cannons: false,
        };
        let captures = self.routes(board, |one| one.captures);
        let mut plans = lookups.add_attacks(&mover, &captures)?;
        if self.move_sets.iter().any(|moves| moves.betza.contains(['m', 'c'])) {
            lookups.add_moves(&mover, &self.routes(board, |one| one.is_quiet))?;
        }
        if self.has_attackers {
            lookups.add_attackers(&mover, &captures)?;
        }
        Ok(plans.remove(0))
    }

    /// The routes of the moves that pass a test, for each colour.
    fn routes(&self, board: &Board, test: fn(&Move) -> bool) -> Vec<Vec<Route>> {
        let mut white = Vec::new();
        for MoveSet { moves, from, .. } in &self.move_sets {
            for Move { step, manner, .. } in moves.iter().filter(|one| test(one)).cloned() {
                let bounds = Bounds { from: from.clone(), to: None, homes: self.homes.clone() };
                white.push(Route { step, manner, bounds });
            }
        }
        let black =
            self.has_colours.then(|| white.iter().map(|route| route.turned(board)).collect());
        [white].into_iter().chain(black).map(in_order).collect()
    }

    /// How it moves, for the documentation of its lookups.
    fn summary(&self) -> String {
        let mut text = format!("It moves as `{}`", self.move_sets[0].betza);
        for move_set in &self.move_sets[1..] {
            text += &format!(", and in a zone also as `{}`", move_set.betza);
        }
        text + if self.homes.is_empty() { "." } else { ", within its zone." }
    }
}

/// Routes in one order and each once, so that equal sets of them compare equal.
pub fn in_order(mut routes: Vec<Route>) -> Vec<Route> {
    routes.sort();
    routes.dedup();
    routes
}

impl Board {
    /// Each piece's tables and lookups, such as `NAME_attacks(square, occupied)`. A lookup that nothing
    /// can block takes no `occupied`. Lookups share the tables that they have in common.
    ///
    /// # Errors
    /// If two pieces have one name, the squares' numbers run past 2,048, or the tables would hold over
    /// [`Table::MAX_NUMBERS`](super::Table::MAX_NUMBERS) in all.
    pub fn pieces(&self, pieces: &[Piece]) -> Result<Module, Error> {
        let mut lookups = Lookups::new(self, Sliders::Packed)?;
        for (index, piece) in pieces.iter().enumerate() {
            if pieces[..index].iter().any(|other| other.name == piece.name && other != piece) {
                return Err(Error::Clash(piece.name.clone()));
            }
            piece.add_to(&mut lookups, self)?;
        }
        lookups.module()
    }
}
