//! What a piece can do in one direction, from first principles. Every table is filled from this.

use crate::codegen::board::{Board, Step, Zone};

/// More leaps than any board has room for.
pub const UNLIMITED: usize = Board::MAX_SIDE;

/// One way to move, in one direction.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route {
    pub step: Step,
    pub manner: Manner,
    pub bounds: Bounds,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    Leap,
    /// A leap that a piece on any of its legs stops. Each leg is a step from the start.
    Lame(Vec<Step>),
    Ride(Ride),
}

/// A leap that is repeated, up to and including the first blocker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ride {
    pub hop: Option<Hop>,
    /// The most leaps in all.
    pub limit: usize,
}

/// Where the one piece stands that a hopper must pass, which is called its screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hop {
    /// Anywhere on the way.
    Cannon,
    /// Just before the target.
    Grasshopper,
    /// Just after the start. This leads from a grasshopper's target back to the grasshopper.
    ContraGrasshopper,
}

/// The zones in which a route is open.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bounds {
    pub from: Option<Zone>,
    pub to: Option<Zone>,
    /// If there are any, one of these must hold both ends.
    pub homes: Vec<Zone>,
}

impl Route {
    /// The route that leads from each target back to its attacker.
    pub fn reversed(&self) -> Self {
        let Self { step, manner, bounds: Bounds { from, to, homes } } = self.clone();
        let from_target = |leg: &Step| Step::new(leg.right - step.right, leg.up - step.up);
        let manner = match manner {
            Manner::Lame(legs) => Manner::Lame(legs.iter().rev().map(from_target).collect()),
            Manner::Ride(Ride { hop, limit }) => {
                Manner::Ride(Ride { hop: hop.map(Hop::reversed), limit })
            }
            same => same,
        };
        Self { step: step.reversed(), manner, bounds: Bounds { from: to, to: from, homes } }
    }

    /// The route after half a turn of the board, as the other colour has it.
    pub fn turned(&self, board: &Board) -> Self {
        let Bounds { from, to, homes } = &self.bounds;
        let turn = |zone: &Zone| zone.turned(board);
        let (from, to) = (from.as_ref().map(turn), to.as_ref().map(turn));
        let mut homes = Vec::from_iter(homes.iter().map(turn));
        homes.sort();
        let manner = match &self.manner {
            Manner::Lame(legs) => Manner::Lame(legs.iter().map(|leg| leg.reversed()).collect()),
            same => same.clone(),
        };
        Self { step: self.step.reversed(), manner, bounds: Bounds { from, to, homes } }
    }

    /// The squares that the route reaches from a square, with some arrangement of the other pieces.
    pub fn targets(&self, board: &Board, square: usize) -> Vec<usize> {
        let mut targets = match self.manner {
            Manner::Ride(ride) => {
                let ray = board.ray(square, self.step).into_iter().take(ride.limit);
                ray.skip(usize::from(ride.hop.is_some())).collect()
            }
            _ => Vec::from_iter(board.after(square, self.step)),
        };
        targets.retain(|&target| self.bounds.allow(board, square, target));
        targets
    }

    /// The squares of a lame leap's legs.
    pub fn legs(&self, board: &Board, square: usize) -> Vec<usize> {
        self.leg_steps().iter().filter_map(|&leg| board.after(square, leg)).collect()
    }

    pub fn leg_steps(&self) -> &[Step] {
        if let Manner::Lame(legs) = &self.manner { legs } else { &[] }
    }
}

impl Manner {
    /// A lame leap, which goes straight first, and then diagonally.
    pub fn lame(step: Step) -> Self {
        let long = step.right.abs().max(step.up.abs());
        let toward = |side: isize, left: isize| side - side.signum() * left.min(side.abs());
        let leg = |left: isize| Step::new(toward(step.right, left), toward(step.up, left));
        Self::Lame((1..long).rev().map(leg).collect())
    }
}

impl Hop {
    fn reversed(self) -> Self {
        match self {
            Self::Cannon => Self::Cannon,
            Self::Grasshopper => Self::ContraGrasshopper,
            Self::ContraGrasshopper => Self::Grasshopper,
        }
    }

    /// The most leaps to the screen, and the most past it.
    pub fn limits(self) -> (usize, usize) {
        match self {
            Self::Cannon => (UNLIMITED, UNLIMITED),
            Self::Grasshopper => (UNLIMITED, 1),
            Self::ContraGrasshopper => (1, UNLIMITED),
        }
    }
}

impl Ride {
    pub const SLIDE: Self = Self { hop: None, limit: UNLIMITED };

    /// The squares of a ray on which a blocker matters. Nothing lies behind the last one.
    pub fn blockers(self, ray: &[usize]) -> &[usize] {
        &ray[..ray.len().min(self.limit).saturating_sub(1)]
    }

    /// The squares of a ray that are attacked, given which of them are occupied.
    pub fn attacks<'a>(self, ray: &'a [usize], occupied: &[usize]) -> &'a [usize] {
        let blocker = |ray: &[usize]| ray.iter().position(|square| occupied.contains(square));
        let mut ray = &ray[..ray.len().min(self.limit)];
        if let Some((before, past)) = self.hop.map(Hop::limits) {
            let Some(screen) = blocker(ray).filter(|&screen| screen < before) else { return &[] };
            ray = &ray[screen + 1..ray.len().min(screen + 1 + past)];
        }
        &ray[..blocker(ray).map_or(ray.len(), |last| last + 1)]
    }

    /// Such as `rides`, `rides-3` or `hops`.
    pub fn name(self) -> String {
        let word = match self.hop {
            None => "rides",
            Some(Hop::Cannon) => "hops",
            Some(Hop::Grasshopper) => "grasshops",
            Some(Hop::ContraGrasshopper) => "contra-grasshops",
        };
        if self.limit == UNLIMITED { word.into() } else { format!("{word}-{}", self.limit) }
    }

    /// Such as `a rider, in at most 3 leaps`.
    pub fn description(self) -> String {
        let piece = match self.hop {
            None => "a rider",
            Some(Hop::Cannon) => "a piece that must pass one other",
            Some(Hop::Grasshopper) => "a piece that lands just past one other",
            Some(Hop::ContraGrasshopper) => "a piece that must first pass its neighbour",
        };
        if self.limit == UNLIMITED {
            piece.into()
        } else {
            format!("{piece}, in at most {} leaps", self.limit)
        }
    }
}

impl Bounds {
    pub fn allow(&self, board: &Board, from: usize, to: usize) -> bool {
        let has_both = |zone: &Zone| zone.holds(board, from) && zone.holds(board, to);
        self.from.as_ref().is_none_or(|zone| zone.holds(board, from))
            && self.to.as_ref().is_none_or(|zone| zone.holds(board, to))
            && (self.homes.is_empty() || self.homes.iter().any(has_both))
    }
}
