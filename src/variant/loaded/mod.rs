//! Rules that are loaded at run time, with tables from the same planner as compiled ones.

mod any;
mod lookups;

use super::spec::{RoleSpec, Spec, Step, Threat};
use super::{Color, Move, Piece, Role, Rules, Set, Square, Wide};
use crate::codegen::variant::tables::{RoleTables, Tables, ThreatTables};
use crate::codegen::{Error, Sliders, Variant};
pub use any::AnyGame;
use lookups::{Loader, Lookup, PathLookup, by_square};
use std::{fmt, mem::MaybeUninit, sync::Arc};

/// A variant's rules and tables, made at run time. Its clones share them.
///
/// `S` is `u64`, `u128` or `Wide<4>`, and must have a bit for each square. [`AnyGame`] chooses it by itself.
///
/// ```
/// use rookfive::codegen::Variant;
/// use rookfive::variant::{Loaded, Position};
///
/// let shogi = Loaded::<u128>::new(&Variant::built_in("shogi")?)?;
/// assert_eq!(Position::start(shogi).perft(3), 25_470);
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone)]
pub struct Loaded<S>(Arc<Shared<S>>);

struct Shared<S> {
    variant: Variant,
    /// For each colour, each role's lookups.
    roles: [Vec<RoleLookups<S>>; 2],
    threats: Vec<Threat>,
    threat_lookups: Vec<ThreatLookups<S>>,
    paths: Vec<PathLookup<S>>,
}

struct RoleLookups<S> {
    attacks: Lookup<S>,
    quiets: Lookup<S>,
    first_moves: Box<[S]>,
    near: Box<[S]>,
    steps: Vec<Step>,
}

struct ThreatLookups<S> {
    sources: [Box<[S]>; 2],
    path: Option<usize>,
}

/// A set that loaded rules can have, and room for the pieces of the largest board that it holds.
pub trait LoadedSet: Set {
    /// A piece for each bit.
    type Board: super::Array<Piece>;
}

impl LoadedSet for u64 {
    type Board = [Piece; 64];
}

impl LoadedSet for u128 {
    type Board = [Piece; 128];
}

impl LoadedSet for Wide<4> {
    type Board = [Piece; 256];
}

impl<S: LoadedSet> Loaded<S> {
    /// Makes a variant's tables.
    ///
    /// # Errors
    /// If the board has more squares than `S` has bits, or the tables would be too large.
    pub fn new(variant: &Variant) -> Result<Self, Error> {
        let (board, squares) = (variant.board(), variant.board().span());
        if squares > 64 * S::WORDS {
            return Err(Error::parameter(
                "board",
                format_args!("has {squares} squares, which need a wider set"),
            ));
        }
        let tables = Tables::new(variant, Sliders::Split)?;
        let mut loader = Loader::new(squares);
        let roles = [0, 1].map(|color| {
            let load = |role: &RoleTables| RoleLookups {
                attacks: loader.lookup(&role.attacks[color], color),
                quiets: loader.lookup(&role.quiets.as_ref().unwrap_or(&role.attacks)[color], color),
                first_moves: by_square(role.first_moves.as_deref(), color, squares),
                near: by_square(role.near.as_deref(), color, squares),
                steps: role.steps[color].clone(),
            };
            tables.roles.iter().map(load).collect()
        });
        let load = |threat: &ThreatTables| ThreatLookups {
            sources: [0, 1].map(|color| by_square(Some(&threat.sources), color, squares)),
            path: threat.path.as_ref().map(|(_, index)| *index),
        };
        Ok(Self(Arc::new(Shared {
            variant: variant.clone(),
            roles,
            threats: tables.threats.iter().map(|threat| threat.threat.clone()).collect(),
            threat_lookups: tables.threats.iter().map(load).collect(),
            paths: tables
                .lookups
                .paths
                .iter()
                .map(|(_, paths)| PathLookup::new(paths, &board))
                .collect::<Result<_, _>>()?,
        })))
    }

    /// The description that the rules were made from.
    pub fn variant(&self) -> &Variant {
        &self.0.variant
    }

    #[inline(always)]
    fn role(&self, role: Role, color: Color) -> &RoleLookups<S> {
        &self.0.roles[color as usize][role.index()]
    }
}

impl<S: LoadedSet> Rules for Loaded<S> {
    type Set = S;
    type Sets = [S; Role::MOST];
    type Board = S::Board;
    type Hand = [u8; Role::MOST];
    type Moves = Box<[MaybeUninit<Move>]>;

    const IS_COMPILED: bool = false;

    fn start_fen(&self) -> &str {
        self.0.variant.start_fen()
    }

    #[inline(always)]
    fn spec(&self) -> &Spec {
        self.0.variant.spec()
    }

    #[inline(always)]
    fn roles(&self) -> &[RoleSpec] {
        self.0.variant.roles()
    }

    #[inline(always)]
    fn threats(&self) -> &[Threat] {
        &self.0.threats
    }

    #[inline(always)]
    fn steps(&self, role: Role, color: Color) -> &[Step] {
        &self.role(role, color).steps
    }

    #[inline(always)]
    fn each_role(&self, mut visit: impl FnMut(Role)) {
        for role in 0..self.roles().len() {
            visit(Role(role as u8));
        }
    }

    #[inline(always)]
    fn each_threat(&self, mut visit: impl FnMut(usize)) {
        for index in 0..self.0.threats.len() {
            visit(index);
        }
    }

    #[inline(always)]
    fn each_step(&self, steps: &[Step], mut visit: impl FnMut(&Step)) {
        for step in steps {
            visit(step);
        }
    }

    #[inline(always)]
    fn attacks(&self, role: Role, color: Color, square: Square, occupied: S) -> S {
        self.role(role, color).attacks.get(square, occupied)
    }

    #[inline(always)]
    fn quiets(&self, role: Role, color: Color, square: Square, occupied: S) -> S {
        self.role(role, color).quiets.get(square, occupied)
    }

    #[inline(always)]
    fn first_moves(&self, role: Role, color: Color, square: Square) -> S {
        self.role(role, color).first_moves[square.index()]
    }

    #[inline(always)]
    fn near(&self, role: Role, color: Color, king: Square) -> S {
        self.role(role, color).near[king.index()]
    }

    #[inline(always)]
    fn sources(&self, threat: usize, color: Color, target: Square) -> S {
        self.0.threat_lookups[threat].sources[color as usize][target.index()]
    }

    #[inline(always)]
    fn path(&self, threat: usize, source: Square, target: Square) -> S {
        self.0.threat_lookups[threat]
            .path
            .map_or(S::EMPTY, |path| self.0.paths[path].get(source, target))
    }
}

impl<S> fmt::Debug for Loaded<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Loaded({})", self.0.variant.name())
    }
}
