//! Scoring: whole boards, and move by move.

use super::games::{self, Follower, Move, middle_games};
use super::{Job, Way};
use rookfive::Simd;
use rookfive::gomoku::record::Record;
use rookfive::gomoku::scoring::{LiveScores, Method, Scorer, Scores};
use rookfive::gomoku::{self, Board, Point, Size, Stone};
use std::hint::black_box;

/// One point's flag and value, from scores that the compiler must make whole.
#[inline(always)]
fn sample(scores: &Scores, point: Point) -> u64 {
    let scores = black_box(scores);
    u64::from(scores.flags(Stone::X)[point]) + u64::from(scores.values(Stone::O)[point])
}

fn into_reused(name: impl ToString, method: Method, boards: &[Board]) -> Way {
    let scorer = Scorer::new().with_method(method);
    let differs = |board: &&Board| scorer.score(board) != gomoku::score(board);
    assert_eq!(boards.iter().find(differs), None, "{method:?} scores differently");
    let boards = boards.to_vec();
    let mut scores = Scores::new();
    Way::new(name, move || {
        let score = |board: &Board| {
            scorer.score_into(board, &mut scores);
            sample(&scores, board.size().center())
        };
        boards.iter().map(score).sum()
    })
}

/// Every method, from the fastest down.
pub fn whole_boards(games: &[Record], size: Size) -> Job {
    let boards = middle_games(games, size);
    let mut ways: Vec<Way> = Simd::available()
        .map(|simd| into_reused(simd, Method::Vector(simd), &boards).into_variant())
        .collect();
    ways.push(into_reused("tables", Method::Tables, &boards).into_variant());
    ways.push(into_reused("plain loops", Method::Plain, &boards));
    Job { name: format!("scoring {size}"), count: boards.len(), ways }
}

/// `gomoku::score`, which returns new scores, beside `score_into`.
pub fn fresh_scores(games: &[Record]) -> Job {
    let boards = middle_games(games, Size::STANDARD);
    let count = boards.len();
    let reused = into_reused("score_into", Method::Vector(Simd::best()), &boards);
    let fresh = Way::new("gomoku::score", move || {
        boards.iter().map(|board| sample(&gomoku::score(board), board.size().center())).sum()
    });
    Job { name: "new scores of 15x15".into(), count, ways: vec![fresh, reused] }
}

impl Follower for LiveScores {
    #[inline(always)]
    fn place(&mut self, mv: Move) {
        self.place(mv.point, mv.stone).expect("it is vacant");
    }

    #[inline(always)]
    fn remove(&mut self, mv: Move) {
        self.remove(mv.point);
    }

    #[inline(always)]
    fn read(&mut self, last: Move) -> u64 {
        sample(self.scores(), last.point)
    }
}

/// Scores the whole board after every move.
struct Rescorer {
    board: Board,
    scorer: Scorer,
    scores: Scores,
}

impl Follower for Rescorer {
    #[inline(always)]
    fn place(&mut self, mv: Move) {
        self.board.place(mv.point, mv.stone).expect("it is vacant");
    }

    #[inline(always)]
    fn remove(&mut self, mv: Move) {
        self.board.remove(mv.point);
    }

    #[inline(always)]
    fn read(&mut self, last: Move) -> u64 {
        self.scorer.score_into(&self.board, &mut self.scores);
        sample(&self.scores, last.point)
    }
}

pub fn after_each_move(games: &[Record], size: Size, simd: Simd) -> Job {
    let moves = games::moves(games, size);
    let scorer = Scorer::new().with_method(Method::Vector(simd));
    let live = scorer.live(&Board::new(size));
    let rescorer = Rescorer { board: Board::new(size), scorer, scores: Scores::new() };
    let ways = vec![
        games::follow("LiveScores", &moves, live),
        games::follow("score_into", &moves, rescorer),
    ];
    Job {
        name: format!("scores after a move, {size}, {simd}"),
        count: games::changes(&moves),
        ways,
    }
}

/// Each game from an empty board to its end, with the making of what follows it.
pub fn whole_games(games: &[Record], simd: Simd) -> Job {
    fn replay(follower: &mut impl Follower, game: &[Move]) -> u64 {
        let play = |&mv: &Move| {
            follower.place(mv);
            follower.read(mv)
        };
        game.iter().map(play).sum()
    }
    let way = |name, play: fn(&Scorer, Board, &[Move]) -> u64| {
        let scorer = Scorer::new().with_method(Method::Vector(simd));
        let moves = games::moves(games, Size::STANDARD);
        let empty = || Board::new(black_box(Size::STANDARD));
        Way::new(name, move || moves.iter().map(|game| play(&scorer, empty(), game)).sum())
    };
    let ways = vec![
        way("LiveScores", |scorer, board, game| replay(&mut scorer.live(&board), game)),
        way("score_into", |scorer, board, game| {
            replay(&mut Rescorer { board, scorer: scorer.clone(), scores: Scores::new() }, game)
        }),
    ];
    let count = games.iter().map(|game| game.moves().len()).sum();
    Job { name: format!("scores over whole games, with `new`, {simd}"), count, ways }
}

/// One point at a time, with the pattern table and without.
pub fn pattern_table(games: &[Record]) -> Job {
    let boards = middle_games(games, Size::STANDARD);
    let ways = vec![
        into_reused("tables", Method::Tables, &boards),
        into_reused("plain loops", Method::Plain, &boards),
    ];
    Job { name: "scoring 15x15 point by point".into(), count: boards.len(), ways }
}
