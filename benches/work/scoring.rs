//! Window enumeration and whole-board scoring.

use super::{Job, Way, games::middle_games};
use rookfive::Simd;
use rookfive::gomoku::record::Record;
use rookfive::gomoku::scoring::{Method, Scorer, Scores};
use rookfive::gomoku::{self, Plane, Size, Stone};
use std::hint::black_box;

/// Counts the windows that hold two stones, on boards whose side is known only at run time.
pub fn windows(games: &[Record]) -> Job {
    let mut planes = Vec::new();
    for board in middle_games(games, Size::STANDARD).iter().take(100) {
        let mut plane = Plane::filled(0u8);
        board.stones().for_each(|(point, _)| plane[point] = 1);
        planes.push(plane);
    }
    let way = |name, count: fn(&Plane<u8>, Size) -> usize| {
        let planes = planes.clone();
        Way::new(name, move || {
            planes.iter().map(|plane| count(plane, black_box(Size::STANDARD)) as u64).sum()
        })
    };
    let table = way("table", |plane, size| {
        gomoku::windows(size)
            .filter(|window| window.points().iter().map(|&point| plane[point]).sum::<u8>() == 2)
            .count()
    });
    Job {
        name: "windows of 15x15".into(),
        count: planes.len(),
        ways: vec![table, way("computed", computed_windows)],
    }
}

fn computed_windows(plane: &Plane<u8>, size: Size) -> usize {
    let (cells, side, mut count) = (plane.as_slice(), size.side(), 0);
    for (step, columns, rows) in [
        (1, 0..side - 4, side),
        (32, 0..side, side - 4),
        (33, 0..side - 4, side - 4),
        (31, 4..side, side - 4),
    ] {
        for row in 0..rows {
            for start in row * 32 + columns.start..row * 32 + columns.end {
                count += usize::from((0..5).map(|at| cells[start + at * step]).sum::<u8>() == 2);
            }
        }
    }
    count
}

pub fn scoring(games: &[Record], size: Size) -> Job {
    let boards = middle_games(games, size);
    let vectors = Simd::available().map(|simd| (simd.to_string(), Method::Vector(simd)));
    let way = |(name, method)| {
        let (scorer, boards, mut scores) =
            (Scorer::new().with_method(method), boards.clone(), Scores::new());
        assert!(
            boards.iter().all(|board| scorer.score(board) == gomoku::score(board)),
            "{name} scores differently"
        );
        Way::new(name, move || {
            let center = |board| {
                scorer.score_into(board, &mut scores);
                u64::from(black_box(&scores).flags(Stone::X)[size.center()])
            };
            boards.iter().map(center).sum()
        })
    };
    let ways = vectors
        .chain([("tables".into(), Method::Tables), ("plain loops".into(), Method::Plain)])
        .map(way)
        .collect();
    Job { name: format!("scoring {size}"), count: boards.len(), ways }
}
