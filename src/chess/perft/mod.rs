//! Perft with threads, a hash table and progress reports, and the suites that check it.
//!
//! For plain perft without `std`, see [`MoveCounter::perft`].
//!
//! ```
//! use rookfive::chess::{Position, perft::Perft};
//!
//! let perft = Perft::new(2, 16)?;
//! assert_eq!(perft.count(&Position::default(), 5)?, 4_865_609);
//! # Ok::<(), rookfive::chess::perft::PerftError>(())
//! ```

mod cache;
mod suite;

use super::{Move, MoveCounter, Position};
use crate::in_order;
use cache::Cache;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{error::Error, fmt, thread};
pub use suite::{Case, SuiteError, read_suite};

/// The greatest depth that is accepted.
pub const MAX_DEPTH: u8 = 32;
/// The most threads that are accepted.
pub const MAX_THREADS: usize = 1024;
/// The largest hash table that is accepted, in megabytes.
pub const MAX_HASH_MB: usize = 65_536;

/// The parts of a shallow count that a thread takes at once, as one is too small to be worth handing over.
const SHALLOW_PARTS: usize = 32;

/// Why a count could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerftError {
    /// The depth is over [`MAX_DEPTH`].
    Depth(u8),
    /// This many threads is outside 1 to [`MAX_THREADS`], or could not be started.
    Threads(usize),
    /// A table of this many megabytes is over [`MAX_HASH_MB`], or could not be allocated.
    Memory(usize),
    /// The count does not fit 64 bits.
    Overflow,
}

impl fmt::Display for PerftError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Depth(depth) => write!(f, "depth {depth} is over the limit of {MAX_DEPTH}"),
            Self::Threads(threads) => {
                write!(f, "cannot start {threads} threads (1 to {MAX_THREADS} are accepted)")
            }
            Self::Memory(size) => {
                write!(f, "cannot allocate a hash table of {size} MB (the limit is {MAX_HASH_MB})")
            }
            Self::Overflow => f.write_str("the count does not fit 64 bits"),
        }
    }
}

impl Error for PerftError {}

/// A perft counter with threads and a hash table. The table is kept from one count to the next.
#[derive(Debug)]
pub struct Perft {
    threads: usize,
    cache: Option<Cache>,
}

impl Perft {
    /// A counter with this many threads and megabytes of hash table; 0 MB means no table.
    ///
    /// # Errors
    /// If either is past its limit, or the table cannot be had.
    pub fn new(threads: usize, hash_mb: usize) -> Result<Self, PerftError> {
        if !(1..=MAX_THREADS).contains(&threads) {
            return Err(PerftError::Threads(threads));
        }
        Ok(Self {
            threads,
            cache: (hash_mb > 0)
                .then(|| Cache::new(hash_mb).ok_or(PerftError::Memory(hash_mb)))
                .transpose()?,
        })
    }

    /// The number of move sequences of this length.
    ///
    /// # Errors
    /// If the depth is over [`MAX_DEPTH`], a thread cannot start, or the count overflows.
    pub fn count(&self, position: &Position, depth: u8) -> Result<u64, PerftError> {
        if depth < 4 {
            return Ok(MoveCounter::new().perft(position, depth));
        }
        sum(self.divide(position, depth, |_, _| {})?.into_iter().map(|(_, nodes)| Ok(nodes)))
    }

    /// The count under each legal move, in the order of [`Position::moves`]; empty at depth 0.
    ///
    /// `progress` is called with the parts done and the parts in all. The counts' sum fits 64 bits.
    ///
    /// # Errors
    /// If the depth is over [`MAX_DEPTH`], a thread cannot start, or the count overflows.
    pub fn divide(
        &self,
        position: &Position,
        depth: u8,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Vec<(Move, u64)>, PerftError> {
        if depth > MAX_DEPTH {
            return Err(PerftError::Depth(depth));
        }
        let roots = if depth == 0 { Vec::new() } else { position.moves().iter().collect() };
        // Two plies give enough parts to keep every thread busy to the end.
        let split = depth.min(2);
        let mut parts = Vec::new();
        for (root, mv) in roots.iter().enumerate() {
            let child = mv.play();
            if split == 2 {
                parts.extend(child.moves().iter().map(|next| Part { root, position: next.play() }));
            } else {
                parts.push(Part { root, position: child });
            }
        }
        let done = AtomicUsize::new(0);
        let count_share = |share: &[Part]| {
            let mut counter = MoveCounter::new();
            let count_part = |part: &Part| {
                let nodes = self.walk(&mut counter, &part.position, depth - split);
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, parts.len());
                nodes
            };
            share.iter().map(count_part).collect::<Result<Vec<_>, _>>()
        };
        let shares = parts.chunks(if depth > 5 { 1 } else { SHALLOW_PARTS });
        let counts = thread::scope(|scope| {
            let counted = in_order(scope, self.threads.min(shares.len()), shares, count_share);
            counted.map_err(|_| PerftError::Threads(self.threads))?.collect::<Result<Vec<_>, _>>()
        })?
        .concat();
        sum(counts.iter().map(|&nodes| Ok(nodes)))?;
        let mut divided: Vec<(Move, u64)> = roots.iter().map(|mv| (**mv, 0)).collect();
        parts.iter().zip(counts).for_each(|(part, nodes)| divided[part.root].1 += nodes);
        Ok(divided)
    }

    fn walk(
        &self,
        counter: &mut MoveCounter,
        position: &Position,
        depth: u8,
    ) -> Result<u64, PerftError> {
        let Some(cache) = self.cache.as_ref().filter(|_| depth >= 2) else {
            return Ok(counter.perft(position, depth));
        };
        if let Some(nodes) = cache.get(position, depth) {
            return Ok(nodes);
        }
        let nodes = match depth {
            2 => counter.perft(position, depth),
            _ => sum(position.moves().iter().map(|mv| self.walk(counter, &mv.play(), depth - 1)))?,
        };
        cache.put(position, depth, nodes);
        Ok(nodes)
    }
}

/// A subtree for one thread to count.
struct Part {
    /// The index of the first move that leads to it.
    root: usize,
    position: Position,
}

fn sum(mut counts: impl Iterator<Item = Result<u64, PerftError>>) -> Result<u64, PerftError> {
    counts.try_fold(0u64, |total, nodes| total.checked_add(nodes?).ok_or(PerftError::Overflow))
}
