//! The transposition table, which threads share without locks.

use super::PROVEN;
use crate::gomoku::Point;
use crate::simd::prefetch;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The depth, in eighths of a ply, that an entry is worth less for each search since it was stored.
const DEPTH_PER_AGE: i32 = 32;

/// What a search found about a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Option<Point>,
    pub value: i32,
    pub depth: i32,
    /// Whether the true value is at least, and at most, `value`.
    pub lower: bool,
    pub upper: bool,
}

impl Entry {
    #[inline(always)]
    pub fn is_proven(&self) -> bool {
        self.lower && self.value > PROVEN || self.upper && self.value < -PROVEN
    }
}

/// An entry and the age of its search in one word.
///
/// ```text
/// 63     56     49  48 47        32 31        16 15         0
/// [  age  ] .. [ u ][ l ][   depth  ][   value  ][ best move ]
/// ```
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    const VALUE: u32 = 16;
    const DEPTH: u32 = 32;
    const LOWER: u32 = 48;
    const UPPER: u32 = 49;
    const AGE: u32 = 56;
    const NO_MOVE: u16 = u16::MAX;

    #[inline(always)]
    fn new(entry: Entry, age: u8) -> Self {
        Self(
            u64::from(entry.best.map_or(Self::NO_MOVE, |point| point.offset() as u16))
                | u64::from(entry.value as u16) << Self::VALUE
                | u64::from(entry.depth as u16) << Self::DEPTH
                | u64::from(entry.lower) << Self::LOWER
                | u64::from(entry.upper) << Self::UPPER
                | u64::from(age) << Self::AGE,
        )
    }

    #[inline(always)]
    fn entry(self) -> Entry {
        Entry {
            best: Point::from_offset(self.0 as u16 as usize),
            value: i32::from((self.0 >> Self::VALUE) as i16),
            depth: i32::from((self.0 >> Self::DEPTH) as i16),
            lower: self.0 >> Self::LOWER & 1 == 1,
            upper: self.0 >> Self::UPPER & 1 == 1,
        }
    }

    #[inline(always)]
    fn age(self) -> u8 {
        (self.0 >> Self::AGE) as u8
    }
}

/// Each slot holds `[key ^ data, data]`, so a slot torn between two writers matches no key.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

#[derive(Default)]
pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl TranspositionTable {
    /// Starts a search, first growing the table to `bytes` if it is much smaller. Growing empties it.
    pub fn prepare(&mut self, bytes: usize) {
        self.age = self.age.wrapping_add(1);
        let mut wanted = (bytes / size_of::<Bucket>()).max(1);
        if wanted > 2 * self.buckets.len() {
            self.buckets = Vec::new();
            while wanted > 1 && self.buckets.try_reserve_exact(wanted).is_err() {
                wanted /= 2;
            }
            self.buckets.resize_with(wanted, Bucket::default);
        }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to bring a position's entries into the cache, so that the wait overlaps its move.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let matching = |[check, data]: &[AtomicU64; 2]| {
            Some(data.load(Relaxed)).filter(|data| check.load(Relaxed) ^ data == key)
        };
        self.bucket(key).0.iter().find_map(matching).map(|data| Packed(data).entry())
    }

    /// Stores an entry over the same position's, or else over the shallowest and oldest.
    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |[check, data]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            let staleness = i32::from(self.age.wrapping_sub(Packed(data).age()));
            if check.load(Relaxed) ^ data == key {
                i32::MIN
            } else {
                Packed(data).entry().depth - DEPTH_PER_AGE * staleness
            }
        };
        let Some([check, slot]) = self.bucket(key).0.iter().min_by_key(worth) else { return };
        let Packed(data) = Packed::new(entry, self.age);
        check.store(key ^ data, Relaxed);
        slot.store(data, Relaxed);
    }
}
