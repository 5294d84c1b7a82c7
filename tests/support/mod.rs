//! What the tests share.
#![allow(dead_code)]

#[cfg(feature = "rules")]
pub mod judge;
pub mod recount;

use rookfive::gomoku::{Board, Point, Size, Stone};
use std::path::{Path, PathBuf};

/// A seeded generator, the same on every target.
pub struct Random(pub fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.u32(..bound as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A board where X and O each hold about this many points in a hundred.
    pub fn board(&mut self, side: usize, [x, o]: [usize; 2]) -> Board {
        let mut board = Board::new(Size::new(side).unwrap());
        for point in board.size().points() {
            match self.below(100) {
                roll if roll < x => board.place(point, Stone::X).unwrap(),
                roll if roll < x + o => board.place(point, Stone::O).unwrap(),
                _ => {}
            }
        }
        board
    }
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// Points with spaces between them, or `-` for none.
pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().filter(|&name| name != "-").map(point).collect()
}

pub fn board(x: &str, o: &str) -> Board {
    let mut board = Board::new(Size::STANDARD);
    points(x).into_iter().for_each(|point| board.place(point, Stone::X).unwrap());
    points(o).into_iter().for_each(|point| board.place(point, Stone::O).unwrap());
    board
}

/// A path in the public data, which lies beside the checkout. The tests that use it are ignored.
pub fn public(path: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    assert!(folder.exists(), "this test needs the public data in ../shared/data");
    folder.join(path)
}

/// The rows of a public table, without its heading.
pub fn public_rows(path: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(public(path)).unwrap();
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty(), "{path} is empty");
    rows
}

#[cfg(feature = "records")]
pub fn public_game(path: &str) -> rookfive::gomoku::record::Record {
    let file = std::fs::File::open(public(&format!("gomoku/psq/{path}"))).unwrap();
    rookfive::gomoku::record::Reader::new(file, Size::STANDARD).unwrap().next().unwrap().unwrap()
}
