//! The window tables against plain enumeration.

use rookfive::gomoku::{self, Direction, Point, Size, WINDOWS, WINDOWS_THROUGH};
use std::collections::BTreeSet;

fn enumerated(side: i32) -> BTreeSet<([Point; 5], Direction)> {
    let mut all = BTreeSet::new();
    for ((x, y), direction) in [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().zip(Direction::ALL) {
        for (column, row) in (0..side * side).map(|at| (at % side, at / side)) {
            if (0..side).contains(&(column + 4 * x)) && row + 4 * y < side {
                all.insert((
                    [0, 1, 2, 3, 4].map(|n| {
                        Point::new((column + n * x) as usize, (row + n * y) as usize).unwrap()
                    }),
                    direction,
                ));
            }
        }
    }
    all
}

#[test]
fn every_side_has_exactly_its_windows() {
    for side in 5..=26 {
        let size = Size::new(side).unwrap();
        let expected = enumerated(side as i32);
        assert_eq!(gomoku::windows(size).len(), expected.len());
        assert_eq!(
            gomoku::windows(size)
                .map(|window| (window.points(), window.direction()))
                .collect::<BTreeSet<_>>(),
            expected
        );
        assert_eq!(size.window_count(), expected.len());
        for (index, window) in gomoku::windows(size).enumerate() {
            let offsets =
                window.points().map(|point| point.row() * gomoku::STRIDE + point.column());
            assert_eq!((window.index(), window.offsets()), (index, offsets));
        }
        for point in Size::MAX.points() {
            let holding = gomoku::windows(size).filter(|window| window.points().contains(&point));
            assert!(gomoku::windows_through(size, point).eq(holding), "{point} on {size}");
        }
    }
}

#[test]
fn the_tables_work_in_constants() {
    const FIRST: [u16; 5] = WINDOWS[WINDOWS_THROUGH[0][0] as usize];
    assert_eq!((FIRST, WINDOWS.len()), ([0, 1, 2, 3, 4], 2112));
    assert_eq!(
        [15, 19, 20].map(|side| gomoku::windows(Size::new(side).unwrap()).len()),
        [572, 1020, 1152]
    );
}
