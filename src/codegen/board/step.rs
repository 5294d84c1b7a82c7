//! A move across a board.

/// A move across the board, in columns to the right and rows up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub right: isize,
    pub up: isize,
}

impl Step {
    /// The king's steps, clockwise from north.
    pub const COMPASS: [Self; 8] = [
        Self::new(0, 1),
        Self::new(1, 1),
        Self::new(1, 0),
        Self::new(1, -1),
        Self::new(0, -1),
        Self::new(-1, -1),
        Self::new(-1, 0),
        Self::new(-1, 1),
    ];

    /// One way along each line: east, north, north-east and north-west.
    pub const LINES: [Self; 4] =
        [Self::new(1, 0), Self::new(0, 1), Self::new(1, 1), Self::new(-1, 1)];

    pub const fn new(right: isize, up: isize) -> Self {
        Self { right, up }
    }

    pub fn times(self, count: isize) -> Self {
        Self::new(count * self.right, count * self.up)
    }

    pub fn reversed(self) -> Self {
        self.times(-1)
    }

    /// Of this step and its reverse, the one that goes up, or else to the right.
    pub fn upward(self) -> Self {
        if (self.up, self.right) > (0, 0) { self } else { self.reversed() }
    }

    pub fn is_straight(self) -> bool {
        self.right == 0 || self.up == 0
    }

    /// Such as `north-east`, or `up2-left1` for a longer one.
    pub fn name(self) -> String {
        let Self { right, up } = self;
        let is_short = right.abs() <= 1 && up.abs() <= 1;
        let word = |distance: isize, [compass, words]: [[&str; 2]; 2]| match distance {
            0 => None,
            _ if is_short => Some(compass[usize::from(distance < 0)].into()),
            _ => Some(format!("{}{}", words[usize::from(distance < 0)], distance.abs())),
        };
        let vertical = word(up, [["north", "south"], ["up", "down"]]);
        let sideways = word(right, [["east", "west"], ["right", "left"]]);
        vertical.into_iter().chain(sideways).collect::<Vec<String>>().join("-")
    }
}
