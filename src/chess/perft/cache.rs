//! A table of subtree counts that threads share without locks.

use super::MAX_HASH_MB;
use crate::chess::Position;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Each slot holds `[key ^ nodes, nodes]`, so a slot torn between two writers matches no key.
pub struct Cache(Vec<[AtomicU64; 2]>);

impl Cache {
    pub fn new(megabytes: usize) -> Option<Self> {
        let length =
            (megabytes <= MAX_HASH_MB).then_some(megabytes)?.checked_mul((1 << 20) / 16)?;
        let mut slots = Vec::new();
        slots.try_reserve_exact(length).ok()?;
        slots.resize_with(length, Default::default);
        Some(Self(slots))
    }

    fn slot(&self, key: u64) -> &[AtomicU64; 2] {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }

    pub fn get(&self, position: &Position, depth: u8) -> Option<u64> {
        let key = key(position, depth);
        let [check, nodes] = self.slot(key);
        Some(nodes.load(Relaxed)).filter(|nodes| check.load(Relaxed) ^ nodes == key)
    }

    pub fn put(&self, position: &Position, depth: u8, count: u64) {
        let key = key(position, depth);
        let [check, nodes] = self.slot(key);
        check.store(key ^ count, Relaxed);
        nodes.store(count, Relaxed);
    }
}

fn key(position: &Position, depth: u8) -> u64 {
    position.zobrist() ^ u64::from(depth).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cache({} slots)", self.0.len())
    }
}
