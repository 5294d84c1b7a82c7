//! Runs a plan's layouts directly, with one function for each.

use crate::codegen::board::Sets;
use crate::codegen::pieces::Paths;
use crate::codegen::plan::{self, BySquare, Layout, Plan};
use crate::codegen::{Board, Error};
use crate::variant::{Mask, Set, Square};
use std::rc::Rc;
use std::sync::Arc;

fn set_of<S: Set>(words: &[u64]) -> S {
    let mut mask = Mask::NONE;
    mask.0[..words.len()].copy_from_slice(words);
    S::of_mask(&mask)
}

fn sets_of<S: Set, C: FromIterator<S>>(sets: &Sets) -> C {
    (0..sets.len()).map(|index| set_of(sets.get(index))).collect()
}

/// One colour's sets of a table, or an empty set for each square if there is no table.
pub fn by_square<S: Set>(table: Option<&BySquare>, color: usize, squares: usize) -> Box<[S]> {
    (0..squares)
        .map(|square| table.map_or(S::EMPTY, |table| set_of(table.get(color, square))))
        .collect()
}

/// A slice of the occupied squares, and how it is gathered into a slot.
#[derive(Clone, Copy, Default)]
struct Key {
    first: i32,
    mask: u64,
    multiplier: u64,
}

/// A table with a slot for each arrangement of a few blockers.
struct Slotted<S> {
    /// As many for each square as a set has words.
    keys: Box<[Key]>,
    /// Each square's first slot, and the squares that an entry is cut down to.
    rows: Box<[(usize, S)]>,
    is_folded: bool,
    shift: u32,
    sets: Arc<[S]>,
}

impl<S: Set> Slotted<S> {
    #[inline(always)]
    fn get(&self, square: Square, occupied: S) -> S {
        let keys = &self.keys[square.index() * S::WORDS..][..S::WORDS];
        let blockers = |key: &Key| occupied.shifted(-key.first).word(0) & key.mask;
        let product = match self.is_folded {
            true => {
                keys.iter().fold(0, |all, key| all | blockers(key)).wrapping_mul(keys[0].multiplier)
            }
            false => {
                keys.iter().fold(0, |all, key| all ^ blockers(key).wrapping_mul(key.multiplier))
            }
        };
        let (start, cut) = self.rows[square.index()];
        self.sets[start + (product >> self.shift) as usize] & cut
    }
}

/// One direction of a rider, cut at its first blocker.
struct Ray<S> {
    screens: Option<Box<[S]>>,
    reach: Box<[S]>,
    corner: Square,
}

impl<S: Set> Ray<S> {
    #[inline(always)]
    fn get(&self, square: Square, occupied: S) -> S {
        let blocker = |ray: S| {
            let blockers = ray & occupied | S::of(self.corner);
            if self.corner.0 > 0 { blockers.lowest() } else { blockers.highest() }
        };
        let start =
            self.screens.as_ref().map_or(square, |screens| blocker(screens[square.index()]));
        let reach = self.reach[start.index()];
        reach & !self.reach[blocker(reach).index()]
    }
}

/// One colour's plan, with its terms sorted by their layout.
pub struct Lookup<S> {
    leaps: Box<[S]>,
    slotted: Vec<Slotted<S>>,
    /// A lame leap whose legs each have a table.
    pairs: Vec<[Slotted<S>; 2]>,
    /// Each with the squares that it is cut down to.
    rays: Vec<(Ray<S>, Box<[S]>)>,
}

impl<S: Set> Lookup<S> {
    #[inline(always)]
    pub fn get(&self, square: Square, occupied: S) -> S {
        let mut reach = self.leaps[square.index()];
        for table in &self.slotted {
            reach |= table.get(square, occupied);
        }
        for [near, far] in &self.pairs {
            reach |= near.get(square, occupied) & far.get(square, occupied);
        }
        for (ray, cuts) in &self.rays {
            reach |= ray.get(square, occupied) & cuts[square.index()];
        }
        reach
    }
}

/// Turns plans into lookups, which share the large tables as the plans do.
pub struct Loader<S> {
    squares: usize,
    shared: Vec<(Rc<plan::Slotted>, Arc<[S]>)>,
}

impl<S: Set> Loader<S> {
    pub fn new(squares: usize) -> Self {
        Self { squares, shared: Vec::new() }
    }

    pub fn lookup(&mut self, plan: &Plan, color: usize) -> Lookup<S> {
        let table = |table: &BySquare| by_square::<S>(Some(table), color, self.squares);
        let leaps = by_square(None, color, self.squares);
        let mut lookup = Lookup { leaps, slotted: Vec::new(), pairs: Vec::new(), rays: Vec::new() };
        let mut slotted_terms = Vec::new();
        for term in &plan.terms {
            let mut cuts: Box<[S]> = vec![!S::EMPTY; self.squares].into();
            let mut others = Vec::new();
            for factor in &term.factors {
                match factor {
                    Layout::BySquare(cut) => {
                        cuts.iter_mut().zip(table(cut)).for_each(|(all, cut)| *all &= cut)
                    }
                    other => others.push(other),
                }
            }
            match others[..] {
                [] => lookup.leaps.iter_mut().zip(cuts).for_each(|(all, leaps)| *all |= leaps),
                [Layout::Ray(ray)] => {
                    let (screens, reach) = (ray.screens.as_deref().map(table), table(&ray.reach));
                    lookup
                        .rays
                        .push((Ray { screens, reach, corner: Square(ray.corner as u8) }, cuts));
                }
                [Layout::Slotted(one)] => slotted_terms.push((one, None, cuts)),
                [Layout::Slotted(near), Layout::Slotted(far)] => {
                    slotted_terms.push((near, Some(far), cuts))
                }
                _ => {
                    unreachable!("the planner is asked for split sliders, and makes no other term")
                }
            }
        }
        for (near, far, cuts) in slotted_terms {
            match far {
                Some(far) => lookup.pairs.push([near, far].map(|table| self.slotted(table, &cuts))),
                None => lookup.slotted.push(self.slotted(near, &cuts)),
            }
        }
        lookup
    }

    fn slotted(&mut self, table: &Rc<plan::Slotted>, cuts: &[S]) -> Slotted<S> {
        let known = self
            .shared
            .iter()
            .find(|(known, _)| Rc::ptr_eq(known, table))
            .map(|(_, sets)| sets.clone());
        let sets = known.unwrap_or_else(|| sets_of(&table.sets));
        self.shared.push((table.clone(), sets.clone()));
        let keys_of = |square: usize| {
            let keys = table.gather.slices_of(square).map(|(first, mask, multiplier)| Key {
                first: first as i32,
                mask,
                multiplier,
            });
            keys.chain(std::iter::repeat(Key::default())).take(S::WORDS)
        };
        Slotted {
            keys: (0..self.squares).flat_map(keys_of).collect(),
            rows: cuts
                .iter()
                .enumerate()
                .map(|(square, &cut)| (table.entry(square, 0), cut))
                .collect(),
            is_folded: table.gather.folded,
            shift: 64 - table.gather.bits as u32,
            sets,
        }
    }
}

/// The paths of one family of routes.
pub struct PathLookup<S> {
    squares: usize,
    /// For each pair of squares, the row of the two tables.
    ways: Box<[u8]>,
    ahead: Box<[S]>,
    behind: Box<[S]>,
}

impl<S: Set> PathLookup<S> {
    pub fn new(paths: &Paths, board: &Board) -> Result<Self, Error> {
        Ok(Self {
            squares: board.span(),
            ways: paths.by_pair.iter().map(|&way| way as u8).collect(),
            ahead: sets_of(&paths.beside(board, true)?),
            behind: sets_of(&paths.beside(board, false)?),
        })
    }

    #[inline(always)]
    pub fn get(&self, source: Square, target: Square) -> S {
        let row =
            usize::from(self.ways[source.index() * self.squares + target.index()]) * self.squares;
        self.ahead[row + source.index()] & self.behind[row + target.index()]
    }
}
