//! What the move generator needs to know of a variant.

use super::spec::{RoleSpec, Spec, Step, Threat};
use super::{Color, Piece, Role, Set, Square, Storage};

/// An array whose length a variant chooses.
pub trait Array<T>: Copy + Send + Sync + AsRef<[T]> + AsMut<[T]> {
    /// The array with one value throughout.
    fn filled(value: T) -> Self;
}

impl<T: Copy + Send + Sync, const N: usize> Array<T> for [T; N] {
    #[inline(always)]
    fn filled(value: T) -> Self {
        [value; N]
    }
}

/// A variant's constants and lookups. `codegen::Variant::module` writes an implementation, and `Loaded` is one.
///
/// Name the trait to write code for any variant. It is not meant to be implemented by hand, and may gain methods.
pub trait Rules: Clone + Send + Sync {
    /// A set of the board's squares.
    type Set: Set;
    /// Room for a set for each role.
    type Sets: Array<Self::Set>;
    /// Room for a piece on each square.
    type Board: Array<Piece>;
    /// Room for a count for each role, if the variant has hands.
    type Hand: Array<u8>;
    /// Room for the moves of any position.
    type Moves: Storage;

    /// Whether the rules are constants, so that each colour is worth a copy of the generator.
    const IS_COMPILED: bool;

    /// The FEN of the starting position.
    fn start_fen(&self) -> &str;

    /// The rules that are not about one kind of piece.
    fn spec(&self) -> &Spec;

    /// The rules of each kind of piece.
    fn roles(&self) -> &[RoleSpec];

    /// Each different way in which pieces attack.
    fn threats(&self) -> &[Threat];

    /// All the moves of a role whose pieces move as one set. Any other role has none.
    fn steps(&self, role: Role, color: Color) -> &[Step];

    /// Calls `visit` with each role. Compiled rules write the calls out, so that each has a constant.
    fn each_role(&self, visit: impl FnMut(Role));

    /// Calls `visit` with each index into the [`threats`](Self::threats).
    fn each_threat(&self, visit: impl FnMut(usize));

    /// Calls `visit` with each of a role's [`steps`](Self::steps).
    fn each_step(&self, steps: &[Step], visit: impl FnMut(&Step));

    /// The squares where a piece could capture, blockers included.
    fn attacks(&self, role: Role, color: Color, square: Square, occupied: Self::Set) -> Self::Set;

    /// The squares where a piece could go without capturing, blockers included.
    fn quiets(&self, role: Role, color: Color, square: Square, occupied: Self::Set) -> Self::Set;

    /// The squares that a piece reaches only by a first move, on an empty board.
    fn first_moves(&self, role: Role, color: Color, square: Square) -> Self::Set;

    /// The squares from which a piece might attack the other side's king, or a square that it can move to.
    fn near(&self, role: Role, color: Color, king: Square) -> Self::Set;

    /// The squares from which a threat by one colour reaches a target, if its path allows.
    fn sources(&self, threat: usize, color: Color, target: Square) -> Self::Set;

    /// The squares of a threat's path from one of its sources.
    fn path(&self, threat: usize, source: Square, target: Square) -> Self::Set;
}
