//! Properties of scoring, on seeded random boards.

use super::scoring::{methods, scorer};
use crate::support::Random;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rookfive::gomoku::scoring::{Method, Weights};
use rookfive::gomoku::{Board, Point, Stone};

fn boards() -> impl Strategy<Value = Board> {
    (5..=26usize, 0..60usize, 0..40usize, any::<u64>())
        .prop_map(|(side, x, o, seed)| Random::new(seed).board(side, [x, o]))
}

fn weights() -> impl Strategy<Value = [Weights; 2]> {
    prop::array::uniform2(
        (0..100u8, 0..100u8).prop_map(|(keep, demoted)| Weights::new(keep, demoted).unwrap()),
    )
}

fn mapped(board: &Board, map: impl Fn(Point, Stone) -> (Point, Stone)) -> Board {
    let mut image = Board::new(board.size());
    board
        .stones()
        .map(|(at, stone)| map(at, stone))
        .for_each(|(at, stone)| image.place(at, stone).unwrap());
    image
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn all_methods_agree(board in boards(), weights in weights()) {
        let expected = scorer(weights).with_method(Method::Plain).score(&board);
        for method in methods().into_iter().filter(|&method| method != Method::Plain) {
            prop_assert!(scorer(weights).with_method(method).score(&board) == expected, "{method:?}");
        }
    }

    #[test]
    fn the_eight_symmetries_move_the_scores(board in boards(), weights in weights()) {
        let last = board.size().side() - 1;
        let scores = scorer(weights).score(&board);
        for symmetry in 0..8 {
            let turn = |at: Point| {
                let (x, y) = if symmetry & 4 == 0 { (at.column(), at.row()) } else { (at.row(), at.column()) };
                Point::new(if symmetry & 1 == 0 { x } else { last - x }, if symmetry & 2 == 0 { y } else { last - y }).unwrap()
            };
            let turned = scorer(weights).score(&mapped(&board, |at, stone| (turn(at), stone)));
            for (at, stone) in board.size().points().flat_map(|at| Stone::ALL.map(|stone| (at, stone))) {
                prop_assert_eq!(turned.flags(stone)[turn(at)], scores.flags(stone)[at]);
                prop_assert_eq!(turned.values(stone)[turn(at)], scores.values(stone)[at]);
            }
        }
    }

    #[test]
    fn swapping_colours_swaps_the_scores(board in boards(), [x, o] in weights()) {
        let scores = scorer([x, o]).score(&board);
        let swapped = scorer([o, x]).score(&mapped(&board, |at, stone| (at, !stone)));
        for stone in Stone::ALL {
            prop_assert!(scores.flags(stone) == swapped.flags(!stone) && scores.values(stone) == swapped.values(!stone));
        }
    }
}
