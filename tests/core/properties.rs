//! Properties of scoring, on seeded random boards.

use super::scoring::{methods, scorer};
use crate::support::Random;
use rookfive::gomoku::scoring::{Method, Weights};
use rookfive::gomoku::{Board, Point, Stone};

/// Boards of every side and density, each with both players' weights.
fn cases() -> impl Iterator<Item = (Board, [Weights; 2])> {
    let mut random = Random::new(5);
    (0..200).map(move |_| {
        let [side, x, o] = [5 + random.below(22), random.below(60), random.below(40)];
        let weights =
            [0; 2].map(|_| Weights::new(random.below(100) as u8, random.below(100) as u8).unwrap());
        (random.board(side, [x, o]), weights)
    })
}

fn mapped(board: &Board, map: impl Fn(Point, Stone) -> (Point, Stone)) -> Board {
    let mut image = Board::new(board.size());
    board
        .stones()
        .map(|(at, stone)| map(at, stone))
        .for_each(|(at, stone)| image.place(at, stone).unwrap());
    image
}

#[test]
fn all_methods_agree() {
    for (board, weights) in cases() {
        let expected = scorer(weights).with_method(Method::Plain).score(&board);
        for method in methods().into_iter().filter(|&method| method != Method::Plain) {
            assert!(
                scorer(weights).with_method(method).score(&board) == expected,
                "{method:?}\n{board}"
            );
        }
    }
}

#[test]
fn the_eight_symmetries_move_the_scores() {
    for (board, weights) in cases() {
        let last = board.size().side() - 1;
        let scores = scorer(weights).score(&board);
        for symmetry in 0..8 {
            let turn = |at: Point| {
                let (x, y) = if symmetry & 4 == 0 {
                    (at.column(), at.row())
                } else {
                    (at.row(), at.column())
                };
                Point::new(
                    if symmetry & 1 == 0 { x } else { last - x },
                    if symmetry & 2 == 0 { y } else { last - y },
                )
                .unwrap()
            };
            let turned = scorer(weights).score(&mapped(&board, |at, stone| (turn(at), stone)));
            for (at, stone) in
                board.size().points().flat_map(|at| Stone::ALL.map(|stone| (at, stone)))
            {
                assert_eq!(turned.flags(stone)[turn(at)], scores.flags(stone)[at]);
                assert_eq!(turned.values(stone)[turn(at)], scores.values(stone)[at]);
            }
        }
    }
}

#[test]
fn swapping_colours_swaps_the_scores() {
    for (board, [x, o]) in cases() {
        let scores = scorer([x, o]).score(&board);
        let swapped = scorer([o, x]).score(&mapped(&board, |at, stone| (at, !stone)));
        for stone in Stone::ALL {
            assert!(
                scores.flags(stone) == swapped.flags(!stone)
                    && scores.values(stone) == swapped.values(!stone)
            );
        }
    }
}
