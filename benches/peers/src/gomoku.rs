//! Gomoku, beside figrid-board.

use figrid_board::board::{BitBoard, Board, BoardSearchState};
use rookfive::engine::{Limits, Solver, Verdict};
use rookfive::gomoku::{Game, Point, Rule, Size, Stone};
use std::hint::black_box;
use std::rc::Rc;
use work::games::{games, middle_games};
use work::{Job, Way};

fn cell(point: Point) -> usize {
    point.row() * 15 + point.column()
}

/// Plays each game through and takes it all back.
pub fn make_and_undo() -> Job {
    let lines: Vec<Vec<Point>> = games("").iter().map(|game| game.moves().to_vec()).collect();
    let count = lines.iter().map(Vec::len).sum();
    let their_lines = lines.clone();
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
    let mut board = Board::new();
    let mut state = BoardSearchState::new();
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

/// A position, as each side takes it in.
struct Setup {
    ours: rookfive::gomoku::Board,
    theirs: [BitBoard; 2],
    vacant: Vec<Point>,
}

impl Setup {
    fn new(board: rookfive::gomoku::Board) -> Self {
        let mut theirs = [BitBoard::EMPTY; 2];
        for (point, stone) in board.stones() {
            theirs[stone as usize] = theirs[stone as usize].with(cell(point));
        }
        let vacant = board.size().points().filter(|&point| board.is_vacant(point)).collect();
        Self { ours: board, theirs, vacant }
    }

    fn checksum(&self, forbidden: impl Fn(Point) -> bool) -> u64 {
        let points = self.vacant.iter().filter(|&&point| forbidden(point));
        points.map(|&point| cell(point) as u64 + 1).sum()
    }
}

/// Every forbidden point of a bare board. Ours includes making a `Game`, which does most of the work.
pub fn forbidden() -> Job {
    let boards = middle_games(&games("renju15"), Size::STANDARD);
    let setups: Rc<[Setup]> = boards.into_iter().map(Setup::new).collect();
    let way = |name, check: fn(&Setup) -> u64| {
        let setups = setups.clone();
        Way::new(name, move || setups.iter().map(check).sum())
    };
    let ours = way("", |setup| {
        let game = Game::from_board(&setup.ours, Stone::X, Rule::Renju);
        setup.checksum(|point| game.foul(point).is_some())
    });
    let theirs = way("figrid", |setup| {
        let [x, o] = &setup.theirs;
        setup.checksum(|point| figrid_board::renju::is_forbidden(x, o, cell(point)))
    });
    Job {
        name: "forbidden points of a board, with set-up".into(),
        count: setups.len(),
        ways: vec![ours, theirs],
    }
}

/// Every position of the renju games, solved to the end.
pub fn fours() -> Job {
    let records = games("renju15");
    let mut solver = Solver::new();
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
