//! Counting the moves of many positions at once, and perft on top of that.

#[cfg(x86_vectors)]
mod fills;
#[cfg(x86_vectors)]
mod lanes;

use super::{Filter, Position};
use crate::Simd;
#[cfg(x86_vectors)]
use crate::simd::Kind;

/// Counts legal moves several positions at a time: eight with AVX-512, and four with AVX2.
///
/// Each position takes one 64-bit lane, and sliders move by fills in place of lookups. On other
/// instruction sets the positions are counted one by one. A counter takes about 45 KB.
///
/// ```
/// use rookfive::chess::{MoveCounter, Position};
///
/// let start = Position::default();
/// let children: Vec<Position> = start.moves().iter().map(|mv| mv.play()).collect();
/// let mut counter = MoveCounter::new();
/// let mut replies = 0;
/// counter.count_each(&children, |_index, moves| replies += moves);
/// assert_eq!(replies, 400);
/// assert_eq!(counter.perft(&start, 4), 197_281);
/// ```
#[derive(Clone)]
pub struct MoveCounter {
    simd: Simd,
    #[cfg(x86_vectors)]
    lanes: lanes::Lanes,
}

impl MoveCounter {
    /// A counter with the fastest instructions on this CPU.
    pub fn new() -> Self {
        Self::with_simd(Simd::best())
    }

    /// A counter with the given instructions.
    pub fn with_simd(simd: Simd) -> Self {
        Self {
            simd,
            #[cfg(x86_vectors)]
            lanes: lanes::Lanes::new(),
        }
    }

    /// Calls `counted` with each position's index and number of legal moves, in order.
    pub fn count_each(&mut self, positions: &[Position], mut counted: impl FnMut(usize, usize)) {
        let mut counts = [0; 64];
        for (chunk, positions) in positions.chunks(counts.len()).enumerate() {
            self.count_chunk(positions, &mut counts);
            for (index, &count) in counts[..positions.len()].iter().enumerate() {
                counted(chunk * counts.len() + index, count as usize);
            }
        }
    }

    fn count_chunk(&mut self, positions: &[Position], counts: &mut [u64; 64]) {
        match self.simd.kind() {
            // SAFETY: a `Simd` of this kind proves that the CPU has the instructions.
            #[cfg(x86_vectors)]
            Kind::Avx512 => unsafe { self.lanes.count_avx512(positions, counts) },
            // SAFETY: as above.
            #[cfg(x86_vectors)]
            Kind::Avx2 => unsafe { self.lanes.count_avx2(positions, counts) },
            _ => positions
                .iter()
                .zip(counts)
                .for_each(|(position, count)| *count = position.count_moves() as u64),
        }
    }

    /// The number of move sequences of this length, on one thread and with no hash table.
    ///
    /// Every position down to the last ply's parents is made, and its moves are counted. The
    /// count cannot overflow within centuries of running, but the recursion is `depth` deep.
    pub fn perft(&mut self, position: &Position, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => position.count_moves() as u64,
            _ => self.descend(position, depth) + self.drain(true),
        }
    }

    /// Part of the count: the rest waits in the lanes.
    fn descend(&mut self, position: &Position, depth: u8) -> u64 {
        if depth > 2 {
            return position.moves().iter().map(|mv| self.descend(&mv.play(), depth - 1)).sum();
        }
        #[cfg(x86_vectors)]
        if self.simd != Simd::PORTABLE {
            // SAFETY: both of the other kinds prove that the CPU has AVX2, BMI and POPCNT.
            let en_passant = unsafe { self.lanes.expand(position) };
            return en_passant + if self.lanes.is_due() { self.drain(false) } else { 0 };
        }
        let mut nodes = 0;
        position.visit_moves(Filter::ALL, |mv| nodes += mv.play().count_moves() as u64);
        nodes
    }

    /// Counts the positions that wait in the lanes: the full registers, or `all`.
    #[cfg_attr(not(x86_vectors), allow(unused_variables))]
    fn drain(&mut self, all: bool) -> u64 {
        #[cfg(x86_vectors)]
        if all {
            self.lanes.pad();
        }
        match self.simd.kind() {
            // SAFETY: a `Simd` of this kind proves that the CPU has the instructions.
            #[cfg(x86_vectors)]
            Kind::Avx512 => unsafe { self.lanes.drain_avx512() },
            // SAFETY: as above.
            #[cfg(x86_vectors)]
            Kind::Avx2 => unsafe { self.lanes.drain_avx2() },
            _ => 0,
        }
    }
}

impl Default for MoveCounter {
    fn default() -> Self {
        Self::new()
    }
}

impl core::fmt::Debug for MoveCounter {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "MoveCounter({})", self.simd)
    }
}
