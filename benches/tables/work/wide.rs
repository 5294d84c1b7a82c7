//! Lookups on boards of up to 96 squares, as throughput and as a dependent chain.

use super::lookups::Mode;
use super::{Job, Way};
use std::hint::black_box;
use std::rc::Rc;

pub const QUERIES: usize = 1 << 16;

/// In 16 bytes, so that reading the queries takes little of the cache.
#[derive(Clone, Copy)]
pub struct Query {
    low: u64,
    high: u32,
    square: u8,
}

impl Query {
    pub fn new(square: usize, occupied: u128) -> Self {
        Self { low: occupied as u64, high: (occupied >> 64) as u32, square: square as u8 }
    }

    fn parts(&self) -> (usize, u128) {
        (self.square.into(), u128::from(self.low) | u128::from(self.high) << 64)
    }
}

/// Queries on a board of this many squares, and how they follow each other.
pub struct Queries<const SQUARES: usize> {
    pub mode: Mode,
    pub source: &'static str,
    pub list: Rc<[Query]>,
}

impl<const SQUARES: usize> Queries<SQUARES> {
    /// Any square, with a quarter of the board occupied.
    pub fn random(mode: Mode) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut half = || random.u128(..) >> (128 - SQUARES);
        let query = |_| Query::new((half() % SQUARES as u128) as usize, half() & half());
        Self { mode, source: "random", list: (0..QUERIES).map(query).collect() }
    }

    /// Runs a lookup over the queries. It is told that the square is on the board, as a type would.
    pub fn way(&self, name: &str, lookup: impl Fn(usize, u128) -> u128 + 'static) -> Way {
        let (mode, list) = (self.mode, self.list.clone());
        Way::new(name, move || {
            let queries = black_box(&list).iter().map(Query::parts);
            let ask = |square: usize, occupied| {
                assert!(square < SQUARES);
                lookup(square, occupied)
            };
            // The compiler cannot know that this is zero, so the query stays as it is but must wait.
            let zero = black_box(0);
            let checksum = match mode {
                Mode::Throughput => queries.fold(0, |sum: u128, (square, occupied)| {
                    sum.wrapping_add(black_box(ask(square, occupied)))
                }),
                _ => queries.fold(0, |last, (square, occupied)| {
                    ask(square ^ (folded(last) & zero as u64) as usize, occupied ^ (last & zero))
                }),
            };
            folded(checksum)
        })
    }

    pub fn job(&self, what: &str, ways: Vec<Way>) -> Job {
        Job {
            name: format!("{what}, {}, {}", self.source, self.mode.name()),
            count: self.list.len(),
            ways,
        }
    }
}

fn folded(squares: u128) -> u64 {
    squares as u64 ^ (squares >> 64) as u64
}
