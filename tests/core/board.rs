//! Points, sizes and boards.

use crate::support::{Random, point};
use rookfive::gomoku::{Board, Direction, PlaceError, Point, Size, Stone};

#[test]
fn points_read_back() {
    for at in Size::MAX.points() {
        assert_eq!(
            (at.to_string().to_uppercase().parse(), Point::from_offset(at.offset())),
            (Ok(at), Some(at))
        );
    }
    assert!(
        ["", "h", "h0", "h27", "88", "h100", "é8", "{1"]
            .iter()
            .all(|text| text.parse::<Point>().is_err())
    );
    assert_eq!(
        [Point::new(26, 0), Point::new(0, 26), point("a1").step(Direction::East, -1)],
        [None; 3]
    );
    assert_eq!(
        Direction::ALL.map(|direction| point("h8").step(direction, 2).unwrap()),
        ["j8", "h10", "j10", "f10"].map(point)
    );
}

#[test]
fn sizes_run_from_5_to_26() {
    assert_eq!([4, 5, 26, 27].map(|side| Size::new(side).is_ok()), [false, true, true, false]);
    let size = Size::STANDARD;
    let even = Size::new(20).unwrap();
    assert_eq!((size.center(), Some(even.center())), (point("h8"), even.point_at_xy(10, 10)));
    assert_eq!(
        (size.xy_of(point("c14")), size.xy_of(point("p1")), size.point_at_xy(0, 15)),
        (Some((2, 1)), None, None)
    );
}

#[test]
fn a_board_refuses_bad_stones_and_stays_whole() {
    let mut board = Board::new(Size::STANDARD);
    board.place(point("o15"), Stone::X).unwrap();
    let before = board.clone();
    assert_eq!(board.place(point("o15"), Stone::O), Err(PlaceError::Occupied(point("o15"))));
    assert_eq!(
        board.place(point("a16"), Stone::O).unwrap_err().to_string(),
        "a16 is off the 15x15 board"
    );
    assert_eq!(
        (board.remove(point("a1")), &board, board.implied_turn()),
        (None, &before, Stone::O)
    );
    assert_eq!((board.remove(point("o15")), board.implied_turn()), (Some(Stone::X), Stone::X));
    assert_eq!(board, Board::new(Size::STANDARD));
}

#[test]
fn a_board_lists_and_counts_its_stones() {
    let board = Random::new(3).board(26, [30, 20]);
    let mut listed: Vec<_> = board.stones().collect();
    listed.sort();
    assert_eq!(
        listed,
        board.size().points().filter_map(|at| Some((at, board.get(at)?))).collect::<Vec<_>>()
    );
    assert_eq!(board.count(Stone::O), listed.iter().filter(|stone| stone.1 == Stone::O).count());
}
