//! What a gomoku move makes: a shape on each line, and a threat from the four together.

/// What a stone on a point makes along one line, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[non_exhaustive]
pub enum Shape {
    /// No five through the point is possible.
    Dead,
    /// One more stone makes a closed two.
    ClosedOne,
    /// One more stone makes an open two.
    One,
    /// One more stone makes a closed three.
    ClosedTwo,
    /// One or two points turn it into a three.
    Two,
    /// Three points turn it into a three.
    WideTwo,
    /// Four points turn it into a three.
    SolidTwo,
    /// One more stone makes a four, but not an open one.
    ClosedThree,
    /// One point turns it into an open four.
    Three,
    /// Two points turn it into an open four.
    SolidThree,
    /// An overline or two fours on the line, for black in renju.
    Foul,
    /// A four that one stone stops.
    Four,
    /// A four that no single stone stops.
    OpenFour,
    /// A winning line.
    Five,
}

impl Shape {
    pub(crate) const ALL: [Self; 14] = [
        Self::Dead,
        Self::ClosedOne,
        Self::One,
        Self::ClosedTwo,
        Self::Two,
        Self::WideTwo,
        Self::SolidTwo,
        Self::ClosedThree,
        Self::Three,
        Self::SolidThree,
        Self::Foul,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    #[inline]
    pub(crate) const fn is_three(self) -> bool {
        matches!(self, Self::Three | Self::SolidThree)
    }

    #[inline]
    pub(crate) const fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }
}

/// The number of unordered pairs of shapes.
pub const SHAPE_PAIRS: usize = 105;
/// The number of unordered choices of four shapes.
pub const CODES: usize = 2380;

/// The rank of an unordered pair of shape numbers.
pub const fn pair_rank(a: usize, b: usize) -> usize {
    if a < b { b * (b + 1) / 2 + a } else { a * (a + 1) / 2 + b }
}

/// The ranks of the six pairs among a point's four shapes.
pub fn shape_pairs(shapes: [Shape; 4]) -> [usize; 6] {
    let [a, b, c, d] = shapes.map(|shape| shape as usize);
    [[a, b], [a, c], [a, d], [b, c], [b, d], [c, d]].map(|[a, b]| pair_rank(a, b))
}

/// What a stone on a point would make, over all four lines. A stronger threat compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Threat {
    /// Renju forbids black to play here.
    Forbidden,
    /// Nothing below.
    None,
    /// An open two: `. . X * . .`
    Two,
    /// Three stones that can become a four, but not an open one: `O X X * . .`
    ClosedThree,
    /// Three stones that can become an open four: `. X X * . .`
    Three,
    /// Threes on two lines.
    DoubleThree,
    /// A four that one stone stops: `O X X X * .`
    Four,
    /// A four on one line and a three on another.
    FourThree,
    /// A four that no single stone stops, `. X X X * .`, or two fours at once.
    OpenFour,
    /// A winning line.
    Five,
}

impl Threat {
    pub(crate) const ALL: [Self; 10] = [
        Self::Forbidden,
        Self::None,
        Self::Two,
        Self::ClosedThree,
        Self::Three,
        Self::DoubleThree,
        Self::Four,
        Self::FourThree,
        Self::OpenFour,
        Self::Five,
    ];
}

/// Every shape and every threat, weakest first, for the trainer.
pub const ALL_SHAPES: [Shape; 14] = Shape::ALL;
pub const ALL_THREATS: [Threat; 10] = Threat::ALL;
