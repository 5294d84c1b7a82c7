//! Kinds of piece, and the pieces on a board.

use super::spec::RoleSpec;
use super::{Color, Set};

/// A kind of piece, such as the knight, as an index into [`Rules::roles`](super::Rules::roles).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Role(pub u8);

impl Role {
    /// The most roles in a variant: one for each letter.
    pub const MOST: usize = 26;

    /// The role's number, for indexing a table.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roles(u32);

impl Roles {
    /// No roles.
    pub const NONE: Self = Self(0);

    /// The set of these roles.
    pub const fn of(roles: &[Role]) -> Self {
        match roles {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << (first.0 % 32) | Self::of(rest).0),
        }
    }

    /// Whether the set holds a role.
    #[inline(always)]
    pub const fn has(self, role: Role) -> bool {
        self.0 >> (role.0 % 32) & 1 == 1
    }

    /// The roles, in order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Role> + Clone {
        u64::from(self.0).squares().map(|bit| Role(bit.0))
    }

    /// The set without a role, if there is one.
    #[inline(always)]
    pub(crate) fn without(self, role: Option<Role>) -> Self {
        Self(self.0 & !role.map_or(0, |role| 1 << role.0))
    }
}

impl FromIterator<Role> for Roles {
    fn from_iter<I: IntoIterator<Item = Role>>(roles: I) -> Self {
        Self(roles.into_iter().fold(0, |all, role| all | Self::of(&[role]).0))
    }
}

/// What a piece remembers of a promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Promotion {
    /// The piece has not been promoted.
    None,
    /// The piece is turned over as in shogi, and moves as another role. A FEN writes `+P`.
    Flipped,
    /// The piece was a pawn, and becomes one again when it is captured, as in crazyhouse. A FEN writes `Q~`.
    FromPawn,
}

/// A piece on the board. Its byte has the role in five bits, then the promotion, and then the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(pub(super) u8);

impl Piece {
    /// What an empty square holds.
    pub(super) const NONE: Self = Self(u8::MAX);

    #[inline(always)]
    pub(super) const fn new(color: Color, role: Role, promotion: Promotion) -> Self {
        Self(role.0 | (promotion as u8) << 5 | (color as u8) << 7)
    }

    /// Whose piece it is.
    #[inline(always)]
    pub const fn color(self) -> Color {
        if self.0 < 128 { Color::White } else { Color::Black }
    }

    /// The role whose letter it has. A flipped piece moves as another, which [`moves_as`](Self::moves_as) gives.
    #[inline(always)]
    pub const fn role(self) -> Role {
        Role(self.0 & 31)
    }

    /// What it remembers of a promotion.
    #[inline(always)]
    pub const fn promotion(self) -> Promotion {
        match self.0 >> 5 & 3 {
            0 => Promotion::None,
            1 => Promotion::Flipped,
            _ => Promotion::FromPawn,
        }
    }

    /// The role whose moves it has, among the roles of its variant.
    #[inline(always)]
    pub fn moves_as(self, roles: &[RoleSpec]) -> Role {
        match self.promotion() {
            Promotion::Flipped => roles[self.role().index()].flips_to.unwrap_or(self.role()),
            _ => self.role(),
        }
    }
}
