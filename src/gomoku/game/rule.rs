//! The rule sets.

use crate::ParseError;
use crate::gomoku::Stone;
use core::{fmt, str::FromStr};

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five. An overline is legal and wins nothing.
    Standard,
    /// X needs exactly five, and loses by a [`Foul`](super::Foul). O wins with five or more.
    Renju,
    /// Exactly five, unless the opponent's stones touch both ends. The border does not enclose.
    Caro,
    /// Five wins unless the opponent's stones touch both ends, and any overline wins.
    CaroLoose,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] =
        &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroLoose];

    /// The name that `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroLoose => "caro-loose",
        }
    }

    /// The rule's number in the Gomocup protocol, which is a sum of 1 for exactly five, 4 for renju and 8 for caro.
    pub const fn code(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::CaroLoose => 8,
            Self::Caro => 9,
        }
    }

    /// The rule with this [`code`](Self::code).
    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.code() == code)
    }

    /// Whether this player has forbidden points.
    #[inline(always)]
    pub(crate) const fn restricts(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Renju, Stone::X))
    }

    /// Whether a five can be stopped from outside, by enclosing it.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub(crate) const fn encloses(self) -> bool {
        matches!(self, Self::Caro | Self::CaroLoose)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "the rules are freestyle, standard, renju, caro and caro-loose";
        Self::ALL
            .iter()
            .copied()
            .find(|rule| rule.name().eq_ignore_ascii_case(text))
            .ok_or(ParseError(FORM))
    }
}
