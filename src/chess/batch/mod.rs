//! Counting the moves of many positions at once, and perft on top of that.

#[cfg(x86_vectors)]
mod fills;
#[cfg(x86_vectors)]
mod lanes;
#[cfg(x86_vectors)]
mod zones;

use super::{Filter, Position};
use crate::Simd;
#[cfg(x86_vectors)]
use crate::simd::{Kind, avx2, avx2::Avx2, avx512::Avx512};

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
        #[cfg(x86_vectors)]
        match self.simd.kind() {
            Kind::Avx512(cpu) => {
                return cpu.run(
                    #[inline(always)]
                    || self.lanes.count::<Avx512>(cpu, positions, counts),
                );
            }
            Kind::Avx2(cpu) => {
                return cpu.run(
                    #[inline(always)]
                    || self.lanes.count::<Avx2>(cpu, positions, counts),
                );
            }
            Kind::Portable => {}
        }
        for (position, count) in positions.iter().zip(counts) {
            *count = position.count_moves() as u64;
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
            _ => self.descend(position, depth) + self.finish(),
        }
    }

    /// Part of the count: the rest waits in the lanes.
    fn descend(&mut self, position: &Position, depth: u8) -> u64 {
        if depth > 2 {
            return position.moves().iter().map(|mv| self.descend(&mv.play(), depth - 1)).sum();
        }
        #[cfg(x86_vectors)]
        if let Some(cpu) = self.simd.avx2() {
            return self.queue_children(cpu, position);
        }
        let mut nodes = 0;
        position.visit_moves(Filter::ALL, |mv| nodes += mv.play().count_moves() as u64);
        nodes
    }

    /// Without vectors, nothing waits.
    #[cfg(not(x86_vectors))]
    fn finish(&mut self) -> u64 {
        0
    }
}

#[cfg(x86_vectors)]
impl MoveCounter {
    #[inline]
    fn queue_children(&mut self, cpu: avx2::Cpu, position: &Position) -> u64 {
        let lanes = &mut self.lanes;
        let en_passant = cpu.run(
            #[inline(always)]
            move || lanes.expand(cpu, position),
        );
        en_passant + if self.lanes.is_due() { self.drain() } else { 0 }
    }

    /// Counts the waiting positions that fill whole registers.
    fn drain(&mut self) -> u64 {
        let lanes = &mut self.lanes;
        match self.simd.kind() {
            Kind::Avx512(cpu) => cpu.run(
                #[inline(always)]
                move || lanes.drain::<Avx512>(cpu),
            ),
            Kind::Avx2(cpu) => cpu.run(
                #[inline(always)]
                move || lanes.drain::<Avx2>(cpu),
            ),
            Kind::Portable => 0,
        }
    }

    /// Counts every position that still waits.
    fn finish(&mut self) -> u64 {
        self.lanes.pad();
        self.drain()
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
