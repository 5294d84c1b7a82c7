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

/// Some blockers, and how they are gathered into a slot. No two have the same place in their words, so the
/// words can be ORed together and then rotated, which is cheaper than shifting a whole set.
#[derive(Clone, Copy)]
struct Key<S> {
    mask: S,
    rotation: u32,
    multiplier: u64,
}

impl<S: Set> Key<S> {
    #[inline(always)]
    fn blockers(&self, occupied: S) -> u64 {
        let words = (0..S::WORDS).map(|word| (occupied & self.mask).word(word));
        words.fold(0, |all, word| all | word).rotate_right(self.rotation)
    }
}

/// One square's part of a [`Slotted`].
struct Row<S> {
    key: Key<S>,
    /// The keys of any blockers that the first cannot hold.
    more_keys: Box<[Key<S>]>,
    first_slot: usize,
    /// The squares that an entry is cut down to.
    cut: S,
}

/// A table with a slot for each arrangement of a few blockers.
struct Slotted<S> {
    rows: Box<[Row<S>]>,
    is_folded: bool,
    shift: u32,
    sets: Arc<[S]>,
}

impl<S: Set> Slotted<S> {
    #[inline(always)]
    fn get(&self, square: Square, occupied: S) -> S {
        let row = &self.rows[square.index()];
        let mut product = row.key.blockers(occupied).wrapping_mul(row.key.multiplier);
        for key in &row.more_keys {
            let part = key.blockers(occupied).wrapping_mul(key.multiplier);
            product = if self.is_folded { product.wrapping_add(part) } else { product ^ part };
        }
        self.sets[row.first_slot + (product >> self.shift) as usize] & row.cut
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
        let row = |(square, &cut): (usize, &S)| {
            let mut keys: Vec<Key<S>> = Vec::new();
            for (first, mask, multiplier) in table.gather.slices_of(square) {
                let (mask, rotation) =
                    (set_of::<S>(&[mask]).shifted(first as i32), first as u32 % 64);
                match keys.last_mut() {
                    Some(last) if table.gather.folded && last.rotation == rotation => {
                        last.mask |= mask
                    }
                    _ => keys.push(Key { mask, rotation, multiplier }),
                }
            }
            Row {
                key: keys[0],
                more_keys: keys[1..].into(),
                first_slot: table.entry(square, 0),
                cut,
            }
        };
        Slotted {
            rows: cuts.iter().enumerate().map(row).collect(),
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
