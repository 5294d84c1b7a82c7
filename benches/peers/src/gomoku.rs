//! Gomoku, beside figrid-board.

use crate::work::games::{games, middle_games};
use crate::work::{Job, Way};
use figrid_board::board::{BitBoard, Board, BoardSearchState};
use rookfive::engine::{Limits, Solver, Verdict};
use rookfive::gomoku::{Game, Point, Rule, Size, Stone};
use std::hint::black_box;

fn cell(point: Point) -> usize {
    point.row() * 15 + point.column()
}

/// Plays each game through and takes it all back.
pub fn make_and_undo() -> Job {
    let lines: Vec<Vec<Point>> = games("").iter().map(|game| game.moves().to_vec()).collect();
    let (count, their_lines) = (lines.iter().map(Vec::len).sum(), lines.clone());
    let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
    let ours = Way::new("", move || {
        let play = |line: &Vec<Point>| {
            line.iter().for_each(|&point| black_box(&mut game).replay(point).expect("vacant"));
            let stones = game.board().count(Stone::X);
            while black_box(&mut game).undo().is_some() {}
            stones as u64
        };
        lines.iter().map(play).sum()
    });
    let (mut board, mut state) = (Board::new(), BoardSearchState::new());
    state.set_packed_line_windows_enabled(&board, true);
    let theirs = Way::new("figrid, packed", move || {
        let play = |line: &Vec<Point>| {
            line.iter().for_each(|&point| black_box(&mut state).make_move(&mut board, cell(point)));
            let stones = board.black.count_ones();
            line.iter().for_each(|_| black_box(&mut state).undo_move(&mut board));
            u64::from(stones)
        };
        their_lines.iter().map(play).sum()
    });
    Job { name: "gomoku make and undo".into(), count, ways: vec![ours, theirs] }
}

pub fn forbidden() -> Job {
    let boards = middle_games(&games("renju15"), Size::STANDARD);
    let vacant: Vec<Vec<Point>> = boards
        .iter()
        .map(|board| board.size().points().filter(|&point| board.is_vacant(point)).collect())
        .collect();
    let ours: Vec<_> = boards
        .iter()
        .map(|board| Game::from_board(board, Stone::X, Rule::Renju))
        .zip(vacant.clone())
        .collect();
    let bits = |board: &rookfive::gomoku::Board, player| {
        board
            .stones()
            .filter(|stone| stone.1 == player)
            .fold(BitBoard::EMPTY, |bits, (point, _)| bits.with(cell(point)))
    };
    let theirs: Vec<_> = boards
        .iter()
        .map(|board| Stone::ALL.map(|player| bits(board, player)))
        .zip(vacant.clone())
        .collect();
    fn checksum(points: &[Point], forbidden: impl Fn(Point) -> bool) -> u64 {
        points.iter().filter(|&&point| forbidden(point)).map(|&point| cell(point) as u64 + 1).sum()
    }
    let ways = vec![
        Way::new("", move || {
            ours.iter()
                .map(|(game, points)| checksum(points, |point| game.foul(point).is_some()))
                .sum()
        }),
        Way::new("figrid", move || {
            theirs
                .iter()
                .map(|([x, o], points)| {
                    checksum(points, |point| figrid_board::renju::is_forbidden(x, o, cell(point)))
                })
                .sum()
        }),
    ];
    Job {
        name: "forbidden check of an empty point".into(),
        count: vacant.iter().map(Vec::len).sum(),
        ways,
    }
}

/// Every position of the renju games, solved to the end.
pub fn fours() -> Job {
    let (records, mut solver) = (games("renju15"), Solver::new());
    let count = records.iter().map(|record| record.moves().len()).sum();
    let solve = move || {
        let mut wins = 0;
        for record in &records {
            let mut game = Game::new(record.size(), Rule::Renju);
            for &point in record.moves() {
                wins += u64::from(matches!(
                    solver.by_fours(&game, &Limits::new()).verdict,
                    Verdict::Win(_)
                ));
                game.replay(point).expect("vacant");
            }
        }
        wins
    };
    Job { name: "win by fours, mean of a position".into(), count, ways: vec![Way::new("", solve)] }
}
