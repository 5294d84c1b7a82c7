//! Which of black's pieces stand where they could trouble the white king. The others need no fill.

use super::fills::Axes;
use crate::chess::{Color, Position, attacks};
use crate::generated::king_zones::KING_ZONES;

/// What can reach the back rank from above it.
const CASTLING: u8 = Axes::FILES | Axes::RISING | Axes::FALLING | Axes::KNIGHTS;

pub struct Zones {
    lines: &'static [u64; 6],
    /// The axes of the pieces where they stand before black's move.
    standing: Axes,
}

impl Zones {
    /// For a position with black to move.
    #[inline(always)]
    pub fn new(parent: &Position) -> Self {
        let king = parent.king(Color::White);
        let zones = Self { lines: &KING_ZONES[king.index()], standing: Axes(0) };
        // Castling crosses squares outside the zone. No move of black's clears white's own pieces from its way.
        let mut may_castle = false;
        for rook in parent.castling & parent.them {
            may_castle |= attacks::between(king, rook).is_disjoint(parent.them);
        }
        let standing = zones.after(
            (parent.straight & parent.us).0,
            (parent.diagonal & parent.us).0,
            (parent.knights & parent.us).0,
        );
        Self { standing: if may_castle { Axes(standing.0 | CASTLING) } else { standing }, ..zones }
    }

    /// The axes once pieces of each kind may also stand on these squares.
    #[inline(always)]
    pub fn after(&self, straight: u64, diagonal: u64, knights: u64) -> Axes {
        let bit = |axis: usize, sliders: u64| u8::from(self.lines[axis] & sliders != 0) << axis;
        Axes(
            self.standing.0
                | bit(0, straight)
                | bit(1, straight)
                | bit(2, diagonal)
                | bit(3, diagonal)
                | bit(4, straight | diagonal)
                | bit(5, knights),
        )
    }
}
