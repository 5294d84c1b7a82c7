//! The transposition table, which threads share without locks.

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

/// Each slot holds `[key ^ data, data]`, so a slot torn between two writers matches no key.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

#[derive(Default)]
pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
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
        let data = self.bucket(key).0.iter().find_map(matching)?;
        Some(Entry {
            best: Point::from_offset(data as u16 as usize),
            value: i32::from((data >> 16) as i16),
            depth: i32::from((data >> 32) as i16),
            lower: data >> 48 & 1 == 1,
            upper: data >> 49 & 1 == 1,
        })
    }

    /// Stores an entry over the same position's, or else over the shallowest and oldest.
    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |[check, data]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            let staleness = i32::from(self.age.wrapping_sub((data >> 56) as u8));
            if check.load(Relaxed) ^ data == key {
                i32::MIN
            } else {
                i32::from((data >> 32) as i16) - DEPTH_PER_AGE * staleness
            }
        };
        let Some([check, slot]) = self.bucket(key).0.iter().min_by_key(worth) else { return };
        let data = u64::from(entry.best.map_or(u16::MAX, |point| point.offset() as u16))
            | u64::from(entry.value as u16) << 16
            | u64::from(entry.depth as u16) << 32
            | u64::from(entry.lower) << 48
            | u64::from(entry.upper) << 49
            | u64::from(self.age) << 56;
        check.store(key ^ data, Relaxed);
        slot.store(data, Relaxed);
    }
}
