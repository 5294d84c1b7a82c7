//! Runs `LiveScores` and `WindowCounts` beside a bare board, and checks them against starting afresh.

use rookfive::Simd;
use rookfive::gomoku::scoring::{LiveScores, Method, Scorer, Scores, Weights};
use rookfive::gomoku::{self, Board, Point, Stone, WindowCounts};

pub struct Followers {
    pub board: Board,
    plain: Scorer,
    /// One for each instruction set.
    live: Vec<LiveScores>,
    counts: WindowCounts,
}

fn rank(scores: &Scores, stone: Stone, point: Point) -> (u16, u16) {
    (scores.flags(stone)[point], scores.values(stone)[point])
}

impl Followers {
    pub fn new(board: &Board, [x, o]: [Weights; 2]) -> Self {
        let scorer = Scorer::new().with_weights(Stone::X, x).with_weights(Stone::O, o);
        let live = |simd| scorer.clone().with_method(Method::Vector(simd)).live(board);
        Self {
            board: board.clone(),
            live: Simd::available().map(live).collect(),
            plain: scorer.with_method(Method::Plain),
            counts: WindowCounts::from_board(board),
        }
    }

    pub fn place(&mut self, point: Point, stone: Stone) {
        let before = self.live[0].scores().clone();
        let expected = self.board.place(point, stone);
        assert_eq!(self.counts.place(point, stone), expected);
        self.live.iter_mut().for_each(|live| assert_eq!(live.place(point, stone), expected));
        self.check_affected(point, &before);
    }

    fn check_affected(&self, point: Point, before: &Scores) {
        let live = &self.live[0];
        let mut affected: Vec<Point> = live.affected_by(point).collect();
        affected.sort_by_key(|point| point.offset());
        let is_in_reach = |other: &Point| {
            let [across, up] =
                [other.column().abs_diff(point.column()), other.row().abs_diff(point.row())];
            let is_in_line = across.max(up) <= 4 && (across == up || across == 0 || up == 0);
            is_in_line
                && self.board.size().contains(point)
                && (*other == point || self.board.is_vacant(*other))
        };
        assert_eq!(affected, Vec::from_iter(self.board.size().points().filter(is_in_reach)));
        for other in self.board.size().points().filter(|other| !affected.contains(other)) {
            for stone in Stone::ALL {
                assert_eq!(rank(before, stone, other), rank(live.scores(), stone, other));
            }
        }
    }

    pub fn remove(&mut self, point: Point) {
        let expected = self.board.remove(point);
        assert_eq!(self.counts.remove(point), expected);
        self.live.iter_mut().for_each(|live| assert_eq!(live.remove(point), expected));
    }

    pub fn check(&self) {
        let board = &self.board;
        let scores = self.plain.score(board);
        assert!(self.live.iter().all(|live| *live.scores() == scores), "scores differ on\n{board}");
        assert_eq!(self.counts.board(), board);
        for stone in Stone::ALL {
            let best = board.size().points().max_by_key(|&point| rank(&scores, stone, point));
            assert_eq!(
                scores.best(stone),
                best.filter(|&point| rank(&scores, stone, point) != (0, 0))
            );
        }

        let mut live: [[Vec<usize>; 7]; 2] = Default::default();
        for window in gomoku::windows(board.size()) {
            let mut held = [0; 2];
            for stone in window.points().into_iter().filter_map(|point| board.get(point)) {
                held[stone as usize] += 1;
            }
            for stone in Stone::ALL {
                assert_eq!(self.counts.stones(window, stone), held[stone as usize]);
                if held[!stone as usize] == 0 {
                    live[stone as usize][held[stone as usize]].push(window.index());
                }
            }
        }
        for stone in Stone::ALL {
            for (stones, expected) in live[stone as usize].iter().enumerate() {
                let mut found: Vec<usize> =
                    self.counts.live(stone, stones).map(|window| window.index()).collect();
                found.sort_unstable();
                assert_eq!(found, *expected, "{stones} of {stone} on\n{board}");
                assert_eq!(self.counts.live_count(stone, stones), expected.len());
            }
        }
    }
}
