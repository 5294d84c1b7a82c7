//! A position's legal moves as a list.

use super::moves::Batch;
use super::{LegalMove, Move, Position, Rules, Set};
use core::mem::MaybeUninit;

/// Room for a list of moves: an array where the rules are compiled, and otherwise a box.
pub trait Storage:
    AsRef<[MaybeUninit<Move>]> + AsMut<[MaybeUninit<Move>]> + sealed::Sealed
{
    /// Room for this many moves, or for the array's own length.
    fn with_room(moves: usize) -> Self;
}

/// The list relies on its storage giving the same slice each time.
mod sealed {
    pub trait Sealed {}
}

impl<const N: usize> sealed::Sealed for [MaybeUninit<Move>; N] {}

impl<const N: usize> Storage for [MaybeUninit<Move>; N] {
    #[inline(always)]
    fn with_room(_: usize) -> Self {
        [const { MaybeUninit::uninit() }; N]
    }
}

#[cfg(feature = "std")]
impl sealed::Sealed for Box<[MaybeUninit<Move>]> {}

#[cfg(feature = "std")]
impl Storage for Box<[MaybeUninit<Move>]> {
    #[inline(always)]
    fn with_room(moves: usize) -> Self {
        Box::new_uninit_slice(moves)
    }
}

/// Legal moves of one position. It cannot overflow, since a variant refuses a FEN that could have more moves.
pub struct MoveList<'a, R: Rules> {
    position: &'a Position<R>,
    len: usize,
    /// The first `len` are initialised. Clearing the rest would cost as much as generating the moves.
    moves: R::Moves,
}

/// Adds moves to a list's storage.
pub(super) struct Writer<'a> {
    moves: &'a mut [MaybeUninit<Move>],
    len: usize,
}

impl Writer<'_> {
    #[inline(always)]
    pub fn add<S: Set>(&mut self, batch: Batch<S>) {
        // Taking the lowest square of one word is a shorter chain of instructions than that of a whole set.
        for word in 0..S::WORDS {
            let part = batch.in_word(word);
            for target in part.targets.squares() {
                self.moves[self.len].write(part.move_to(target));
                self.len += 1;
            }
        }
    }
}

impl<'a, R: Rules> MoveList<'a, R> {
    #[inline(always)]
    pub(super) fn new(
        position: &'a Position<R>,
        write: impl FnOnce(Writer<'_>) -> Writer<'_>,
    ) -> Self {
        let room = position.rules.spec().most_moves as usize;
        let mut list = Self { position, len: 0, moves: R::Moves::with_room(room) };
        list.len = write(Writer { moves: list.moves.as_mut(), len: 0 }).len;
        list
    }

    /// The number of moves.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no moves.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The moves alone, for storing.
    #[inline(always)]
    pub fn as_slice(&self) -> &[Move] {
        // SAFETY: the writer has initialised the first `len` moves.
        unsafe { self.moves.as_ref()[..self.len].assume_init_ref() }
    }

    /// The move at an index.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<LegalMove<'a, R>> {
        Some(LegalMove { position: self.position, mv: *self.as_slice().get(index)? })
    }

    /// The moves, in the list's order.
    #[inline(always)]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = LegalMove<'a, R>> {
        self.as_slice().iter().map(|&mv| LegalMove { position: self.position, mv })
    }

    /// Puts the moves in the ascending order of a key, such as for a search.
    pub fn sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(LegalMove<'a, R>) -> K) {
        let position = self.position;
        // SAFETY: the writer has initialised the first `len` moves.
        let moves = unsafe { self.moves.as_mut()[..self.len].assume_init_mut() };
        moves.sort_unstable_by_key(|&mv| key(LegalMove { position, mv }));
    }
}
