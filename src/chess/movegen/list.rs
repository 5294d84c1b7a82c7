//! A list of legal moves on the stack.

use super::{Filter, Sink, generate};
use crate::chess::moves::Kind;
use crate::chess::{LegalMove, Move, Position, Square};
use core::{fmt, iter::FusedIterator, mem::MaybeUninit, slice};

/// More moves than any arrangement of pieces has, reachable in play or not.
///
/// `n` pieces have at most `27n` moves, promotions and castling included. The other `64 - n` squares
/// are each reached from at most 8 rays and 8 knights; on a last rank, from 5 rays and 4 knights,
/// with 9 more for promotions. The smaller of the two bounds never passes this.
pub const CAPACITY: usize = 672;

/// Few lists are longer than this, and sorting those that are not needs little room for keys.
const USUAL_LENGTH: usize = 64;

/// The legal moves of a position, which it borrows. It can be reordered and shortened, but not added to.
///
/// ```
/// use rookfive::chess::Position;
///
/// let position: Position = "4k3/8/8/3q4/4P3/8/8/4K3 w - -".parse()?;
/// let mut moves = position.moves();
/// moves.sort_by_key(|mv| core::cmp::Reverse(mv.captured()));
/// assert_eq!(moves.get(0).unwrap().san().to_string(), "exd5");
/// for mv in moves {
///     assert_ne!(mv.play().zobrist(), position.zobrist());
/// }
/// # Ok::<(), rookfive::chess::FenError>(())
/// ```
#[derive(Clone)]
pub struct MoveList<'a> {
    position: &'a Position,
    len: usize,
    /// The first `len` are initialised. Clearing the rest would cost as much as generating them.
    moves: [MaybeUninit<Move>; CAPACITY],
}

/// Appends to a list's storage, with the length in a register.
struct Writer<'a> {
    len: usize,
    moves: &'a mut [MaybeUninit<Move>; CAPACITY],
}

impl Sink for Writer<'_> {
    #[inline(always)]
    fn one(&mut self, kind: Kind, from: Square, to: Square) {
        self.moves[self.len].write(Move::new(kind, from, to));
        self.len += 1;
    }
}

impl<'a> MoveList<'a> {
    /// One call that is given the storage lets the compiler fill it in its final place, with no copy.
    /// Each caller's `filter` has a type of its own, so a constant one is folded into its generator.
    #[inline(always)]
    pub(super) fn new(position: &'a Position, filter: impl Fn() -> Filter) -> Self {
        #[inline(never)]
        fn fill(
            position: &Position,
            filter: impl Fn() -> Filter,
            moves: &mut [MaybeUninit<Move>; CAPACITY],
        ) -> usize {
            let mut writer = Writer { len: 0, moves };
            generate(position, filter(), &mut writer);
            writer.len
        }
        let mut moves = [const { MaybeUninit::uninit() }; CAPACITY];
        let len = fill(position, filter, &mut moves);
        Self { position, len, moves }
    }

    /// The number of moves.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no moves.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The moves, without their position.
    #[inline]
    pub fn as_slice(&self) -> &[Move] {
        // SAFETY: the first `len` moves are initialised.
        unsafe { self.moves[..self.len].assume_init_ref() }
    }

    #[inline]
    fn as_mut_slice(&mut self) -> &mut [Move] {
        // SAFETY: the first `len` moves are initialised.
        unsafe { self.moves[..self.len].assume_init_mut() }
    }

    /// The move at an index.
    #[inline]
    pub fn get(&self, index: usize) -> Option<LegalMove<'a>> {
        self.as_slice().get(index).map(|&mv| LegalMove { position: self.position, mv })
    }

    /// The moves, in the list's order.
    #[inline]
    pub fn iter(&self) -> MoveIter<'a, '_> {
        MoveIter { position: self.position, moves: self.as_slice().iter() }
    }

    /// Removes the move at an index, putting the last one in its place.
    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> Option<LegalMove<'a>> {
        let removed = self.get(index)?;
        self.len -= 1;
        self.moves[index] = self.moves[self.len];
        Some(removed)
    }

    /// Keeps the moves that pass a test, in order.
    pub fn retain(&mut self, mut keep: impl FnMut(LegalMove<'a>) -> bool) {
        let position = self.position;
        let moves = self.as_mut_slice();
        let mut kept = 0;
        for index in 0..moves.len() {
            moves[kept] = moves[index];
            kept += usize::from(keep(LegalMove { position, mv: moves[index] }));
        }
        self.len = kept;
    }

    /// Sorts the moves by a key, smallest first. Each key is computed once, and equal keys may come in any order.
    #[inline]
    pub fn sort_by_key<K: Ord>(&mut self, key: impl FnMut(LegalMove<'a>) -> K) {
        match self.len {
            0 | 1 => {}
            2..=USUAL_LENGTH => self.sort_within::<K, USUAL_LENGTH>(key),
            _ => self.sort_within::<K, CAPACITY>(key),
        }
    }

    #[inline(never)]
    fn sort_within<K: Ord, const ROOM: usize>(&mut self, mut key: impl FnMut(LegalMove<'a>) -> K) {
        struct Keyed<K> {
            key: Option<K>,
            mv: Move,
        }
        let mut keyed = [const { Keyed { key: None, mv: Move::from_bits(0) } }; ROOM];
        let keyed = &mut keyed[..self.len];
        for (slot, mv) in keyed.iter_mut().zip(self.iter()) {
            *slot = Keyed { key: Some(key(mv)), mv: *mv };
        }
        keyed.sort_unstable_by(|a, b| a.key.cmp(&b.key));
        for (mv, sorted) in self.as_mut_slice().iter_mut().zip(keyed) {
            *mv = sorted.mv;
        }
    }
}

impl<'a> IntoIterator for MoveList<'a> {
    type Item = LegalMove<'a>;
    type IntoIter = IntoMoves<'a>;

    #[inline(always)]
    fn into_iter(self) -> IntoMoves<'a> {
        IntoMoves { list: self, next: 0 }
    }
}

impl<'a, 'list> IntoIterator for &'list MoveList<'a> {
    type Item = LegalMove<'a>;
    type IntoIter = MoveIter<'a, 'list>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for MoveList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// An iterator over a [`MoveList`].
#[derive(Clone, Debug)]
pub struct MoveIter<'a, 'list> {
    position: &'a Position,
    moves: slice::Iter<'list, Move>,
}

impl<'a> Iterator for MoveIter<'a, '_> {
    type Item = LegalMove<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.moves.next().map(|&mv| LegalMove { position: self.position, mv })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }
}

impl ExactSizeIterator for MoveIter<'_, '_> {}
impl FusedIterator for MoveIter<'_, '_> {}

/// An iterator that owns its [`MoveList`].
#[derive(Clone, Debug)]
pub struct IntoMoves<'a> {
    list: MoveList<'a>,
    next: usize,
}

impl<'a> Iterator for IntoMoves<'a> {
    type Item = LegalMove<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.list.get(self.next).inspect(|_| self.next += 1)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.list.len - self.next;
        (left, Some(left))
    }
}

impl ExactSizeIterator for IntoMoves<'_> {}
impl FusedIterator for IntoMoves<'_> {}
