//! `LiveScores` and `WindowCounts`, through seeded changes on every side.

use crate::support::recount::Followers;
use crate::support::{Random, board, point};
use rookfive::gomoku::scoring::{Method, Scorer, Weights};
use rookfive::gomoku::{self, Point, Size, Stone, WindowCounts};

#[test]
fn any_changes_on_any_side_equal_a_fresh_count() {
    let mut random = Random::new(10);
    for side in 5..=26 {
        for density in [[0, 0], [20, 20], [70, 3]] {
            let weights = [0; 2]
                .map(|_| Weights::new(random.below(100) as u8, random.below(100) as u8).unwrap());
            let mut followers = Followers::new(&random.board(side, density), weights);
            followers.check();
            for _ in 0..60 {
                // Some points are taken, empty or off the board, which must change nothing.
                let reach = (side + 1).min(26);
                let at = Point::new(random.below(reach), random.below(reach)).unwrap();
                match random.below(5) {
                    0 | 1 => followers.remove(at),
                    roll => followers.place(at, Stone::ALL[roll % 2]),
                }
                followers.check();
            }
        }
    }
}

#[test]
fn live_scores_keep_their_scorers_weights() {
    let scorer = Scorer::new().with_weights(Stone::O, Weights::new(37, 4).unwrap());
    let mut live = scorer.live(&gomoku::Board::new(Size::STANDARD));
    let stones = board("d8 e8 f8 g8 h4 h5 h6 h7 d4 e5 f6 g7", "a1 b1");
    stones.stones().for_each(|(at, stone)| live.place(at, stone).unwrap());
    let plain = scorer.with_method(Method::Plain);
    assert!(*live.scores() == plain.score(&stones));
    assert_eq!(live.scores().flags(Stone::X)[point("h8")], u16::MAX);
    assert_eq!(live.scores().flags(Stone::O)[point("d1")], 37);
    assert_eq!(["a1", "h8", "z26"].map(|at| live.get(point(at))), [Some(Stone::O), None, None]);
}

#[test]
fn a_larger_boards_window_counts_only_the_points_on_this_one() {
    let board = Random::new(11).board(9, [50, 40]);
    let counts = WindowCounts::from_board(&board);
    for window in gomoku::windows(Size::MAX) {
        let held = window.points().into_iter().filter(|&at| board.get(at) == Some(Stone::X));
        assert_eq!(counts.stones(window, Stone::X), held.count());
    }
    assert_eq!(counts.live(Stone::X, usize::MAX).len(), 0);
}
