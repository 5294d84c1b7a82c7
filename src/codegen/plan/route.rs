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
    /// For a hopper, the most leaps to the one piece that it must pass, which is its screen.
    pub screen: Option<usize>,
    /// The most leaps, which for a hopper are counted from its screen.
    pub limit: usize,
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
            Manner::Ride(Ride { screen: Some(screen), limit }) => {
                Manner::Ride(Ride { screen: Some(limit), limit: screen })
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
                let ray = board.ray(square, self.step).into_iter().take(ride.reach());
                ray.skip(usize::from(ride.screen.is_some())).collect()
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

impl Ride {
    pub const SLIDE: Self = Self { screen: None, limit: UNLIMITED };

    /// The most leaps in all.
    pub fn reach(self) -> usize {
        self.screen.unwrap_or(0) + self.limit
    }

    /// The squares of a ray on which a blocker matters. Nothing lies behind the last one.
    pub fn blockers(self, ray: &[usize]) -> &[usize] {
        &ray[..ray.len().min(self.reach()).saturating_sub(1)]
    }

    /// The squares of a ray that are attacked, given which of them are occupied.
    pub fn attacks<'a>(self, mut ray: &'a [usize], occupied: &[usize]) -> &'a [usize] {
        let blocker = |ray: &[usize]| ray.iter().position(|square| occupied.contains(square));
        if let Some(most) = self.screen {
            let Some(screen) = blocker(ray).filter(|&screen| screen < most) else { return &[] };
            ray = &ray[screen + 1..];
        }
        &ray[..blocker(ray).map_or(ray.len(), |last| last + 1).min(self.limit)]
    }

    /// Such as `rides`, `rides-3` or `hops`.
    pub fn name(self) -> String {
        let most = |word: &str, limit: usize| match limit {
            UNLIMITED => String::new(),
            _ => format!("-{word}{limit}"),
        };
        match self.screen {
            None => format!("rides{}", most("", self.limit)),
            Some(screen) => format!("hops{}{}", most("within-", screen), most("then-", self.limit)),
        }
    }

    /// Such as `a rider of at most 3 leaps`.
    pub fn description(self) -> String {
        let most =
            |limit: usize| format!("at most {limit} leap{}", if limit == 1 { "" } else { "s" });
        match (self.screen, self.limit) {
            (None, UNLIMITED) => "a rider".into(),
            (None, limit) => format!("a rider of {}", most(limit)),
            (Some(UNLIMITED), UNLIMITED) => "a piece that must pass one other".into(),
            (Some(UNLIMITED), limit) => format!("a piece that goes {} past one other", most(limit)),
            (Some(screen), _) => format!("a piece that must pass one other, {} away", most(screen)),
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
