//! Chess lookups: as throughput, as a dependent chain, and with the cache under pressure.

use super::{Job, Way, computed, games};
use rookfive::chess::attacks::{self, compact};
use rookfive::chess::{Bitboard, Piece, Square};
use std::hint::black_box;
use std::rc::Rc;

const QUERIES: usize = 1 << 16;
/// Words of other data, as an engine's hash table and weights are: 16 MB.
const OTHER_DATA: usize = 1 << 21;

#[derive(Clone, Copy)]
pub enum Mode {
    Throughput,
    /// Each query's square and occupancy wait for the last answer.
    Chain,
    /// A chain, with four scattered reads of other data beside each query.
    #[allow(dead_code, reason = "only the comparison with peers has time for it")]
    Pressure,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Throughput => "throughput",
            Self::Chain => "chain",
            Self::Pressure => "cache pressure",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Source {
    /// The pieces of one kind in seeded games, and the queens and kings, with their real occupancy.
    Games(Piece),
    /// Any square, with a quarter of the board occupied.
    Random,
}

#[derive(Clone, Copy)]
struct Query {
    square: usize,
    occupied: u64,
}

/// Queries, and how they follow each other.
pub struct Queries {
    mode: Mode,
    source: Source,
    list: Rc<[Query]>,
    other_data: Rc<[u64]>,
}

impl Queries {
    pub fn new(mode: Mode, source: Source) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let list = match source {
            Source::Games(piece) => from_games(piece),
            Source::Random => (0..QUERIES)
                .map(|_| Query {
                    square: random.usize(..64),
                    occupied: random.u64(..) & random.u64(..),
                })
                .collect(),
        };
        let words = if let Mode::Pressure = mode { OTHER_DATA } else { 0 };
        Self { mode, source, list, other_data: (0..words).map(|_| random.u64(..)).collect() }
    }

    /// Runs a lookup, which takes a square's index and the occupied squares, over the queries.
    pub fn way(&self, name: &str, lookup: impl Fn(usize, u64) -> u64 + 'static) -> Way {
        let mode = self.mode;
        let list = self.list.clone();
        let other_data = self.other_data.clone();
        Way::new(name, move || {
            let queries = black_box(&list).iter();
            // The compiler cannot know that this is zero, so the query stays as it is but must wait.
            let zero = black_box(0);
            let after = |last: u64, query: &Query| {
                lookup((query.square ^ (last & zero) as usize) % 64, query.occupied ^ (last & zero))
            };
            match mode {
                Mode::Throughput => queries.fold(0, |sum: u64, query| {
                    sum.wrapping_add(black_box(lookup(query.square % 64, query.occupied)))
                }),
                Mode::Chain => queries.fold(0, after),
                Mode::Pressure => queries.fold(0, |last, query| {
                    let scattered = query.occupied.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
                    let read = |step: u64| other_data[(scattered * step) as usize % OTHER_DATA];
                    black_box(read(3) ^ read(5) ^ read(7) ^ read(9));
                    after(last, query)
                }),
            }
        })
    }

    pub fn job(&self, what: &str, ways: Vec<Way>) -> Job {
        let source = match self.source {
            Source::Games(_) => "games",
            Source::Random => "random",
        };
        let mode = self.mode.name();
        Job { name: format!("{what}, {source}, {mode}"), count: self.list.len(), ways }
    }

    /// The table's way for a rook, a bishop or else a queen.
    pub fn table(&self, slider: Piece) -> Way {
        match slider {
            Piece::Rook => self.typed("table", attacks::rook),
            Piece::Bishop => self.typed("table", attacks::bishop),
            _ => self.typed("table", attacks::queen),
        }
    }

    fn typed(&self, name: &str, lookup: impl Fn(Square, Bitboard) -> Bitboard + 'static) -> Way {
        self.way(name, move |index, occupied| lookup(square(index), Bitboard(occupied)).0)
    }
}

fn from_games(piece: Piece) -> Rc<[Query]> {
    let queries = games::chess_positions().flat_map(|position| {
        let pieces = position.by_piece(piece)
            | position.by_piece(Piece::Queen)
            | position.by_piece(Piece::King);
        let occupied = position.occupied().0;
        pieces.into_iter().map(move |square| Query { square: square.index(), occupied })
    });
    queries.take(QUERIES).collect()
}

#[inline(always)]
fn square(index: usize) -> Square {
    Square::from_index(index % 64).unwrap_or(Square::A1)
}

pub fn rook_mask(mode: Mode) -> Job {
    let queries = Queries::new(mode, Source::Games(Piece::Rook));
    let ways = vec![
        queries.typed("table", |square, _| attacks::rook_mask(square)),
        queries.way("computed", |square, _| computed::rook_mask(square)),
    ];
    queries.job("rook mask", ways)
}

pub fn slider(piece: Piece, mode: Mode) -> Job {
    let queries = Queries::new(mode, Source::Games(piece));
    let [computed, compact] = match piece {
        Piece::Rook => {
            [queries.way("computed", computed::rook), queries.typed("compact", compact::rook)]
        }
        Piece::Bishop => {
            [queries.way("computed", computed::bishop), queries.typed("compact", compact::bishop)]
        }
        _ => [queries.way("computed", computed::queen), queries.typed("compact", compact::queen)],
    };
    let ways = vec![queries.table(piece), computed, compact.into_variant()];
    queries.job(&format!("{piece} attacks"), ways)
}

pub fn knight(mode: Mode) -> Job {
    let queries = Queries::new(mode, Source::Games(Piece::Knight));
    let ways = vec![
        queries.typed("table", |square, _| attacks::knight(square)),
        queries.way("computed", |square, _| computed::knight(square)),
    ];
    queries.job("knight attacks", ways)
}

/// The low bits of a random occupancy stand for the second square.
pub fn between(mode: Mode) -> Job {
    let queries = Queries::new(mode, Source::Random);
    let ways = vec![
        queries.typed("table", |a, b| attacks::between(a, square(b.0 as usize))),
        queries.way("computed", |a, b| computed::between(a, b as usize % 64)),
    ];
    queries.job("squares between", ways)
}
