//! Shortest wins, first moves and defences, against a search that tries every move of both players.

use super::exhaustive::{self, Exhaustive};
use super::{nodes, open_position, public_puzzles, public_wins_by_fours};
use crate::support::judge::{Judge, at};
use crate::support::{Random, points, public_rows};
use rookfive::engine::{Engine, Kind, Limits, Ranking, Review, Solver, Verdict};
use rookfive::gomoku::record::{Format, Record};
use rookfive::gomoku::{Game, Point, Rule, Stone};

fn oracle(game: &Game, attacker: Stone, kind: Kind) -> Exhaustive {
    let kind = if kind == Kind::Fours { exhaustive::Kind::Fours } else { exhaustive::Kind::Threes };
    Exhaustive::new(Judge::new(game.board(), game.rule()), attacker, kind)
}

fn vacant(game: &Game) -> Vec<Point> {
    game.size().points().filter(|&point| game.board().is_vacant(point)).collect()
}

/// Small positions where X, to move, has a win of this kind that is longer than an open four.
fn won_positions(seed: u64, kind: Kind) -> impl Iterator<Item = Game> {
    let mut random = Random::new(seed);
    let mut solver = Solver::with_memory(1 << 20);
    let games = (0..).map(move |round| {
        Game::from_board(&random.board(6, [36, 22]), Stone::X, Rule::ALL[round % 5])
    });
    games.filter(move |game| {
        vacant(game).len() <= 13
            && solver.shortest(game, kind, &Limits::new()).plies > Some(3)
            && (kind == Kind::Fours
                || solver.by_fours(game, &Limits::new()).verdict == Verdict::None)
    })
}

#[test]
fn shortest_wins_and_their_first_moves_are_exact() {
    let mut solver = Solver::new();
    let by_fours = || won_positions(31, Kind::Fours).take(30);
    let cases = by_fours().map(|game| (game, Kind::Fours)).chain(
        by_fours()
            .take(10)
            .chain(won_positions(32, Kind::Threes).take(15))
            .map(|game| (game, Kind::Threes)),
    );
    for (game, kind) in cases {
        let mut oracle = oracle(&game, Stone::X, kind);
        let moves = (1..).find(|&moves| oracle.wins(moves)).unwrap();
        let found = solver.shortest(&game, kind, &Limits::new());
        assert_eq!(
            (found.plies, found.complete),
            (Some(2 * moves as usize - 1), true),
            "{kind:?} {game:?}"
        );
        for (plies, moves) in [(found.plies, moves), (None, u32::MAX)] {
            let mut expected = vacant(&game);
            expected.retain(|&point| oracle.wins_with(at(point), moves));
            let answers = solver.first_moves(&game, kind, plies, &Limits::new());
            assert_eq!(
                (answers.is_complete(), answers.points),
                (true, expected),
                "{kind:?} {plies:?} {game:?}"
            );
        }
    }
}

#[test]
fn defences_are_exact() {
    let mut solver = Solver::new();
    for kind in [Kind::Fours, Kind::Threes] {
        for won in won_positions(33, kind).take(10) {
            let game = Game::from_board(won.board(), Stone::O, won.rule());
            let mut oracle = oracle(&game, Stone::X, kind);
            let mut expected = vacant(&game);
            expected.retain(|&point| {
                oracle.judge.wins(at(point), Stone::O)
                    || !oracle.after(at(point), Stone::O, |after| after.wins(u32::MAX))
            });
            let answers = solver.defences(&game, kind, &Limits::new());
            assert_eq!(
                (answers.is_complete(), answers.points),
                (true, expected),
                "{kind:?} {game:?}"
            );
        }
    }
}

/// 200,000 nodes stand for 100 ms.
#[test]
#[ignore = "needs the public data in ../shared"]
fn the_public_wins_by_fours_are_proven_shortest() {
    let mut solver = Solver::new();
    for game in public_wins_by_fours() {
        let found = solver.shortest(&game, Kind::Fours, &nodes(200_000));
        assert!(found.complete && found.plies.is_some(), "{game:?}");
    }
}

/// Ten million nodes stand for five seconds.
#[test]
#[ignore = "needs the public data in ../shared, and takes a minute"]
fn the_hard_public_short_wins_are_as_short_as_the_known_ones() {
    let games = public_puzzles("win_in_3");
    let known = public_rows("gomoku/puzzles/win_in_3_plies.tsv");
    let mut solver = Solver::new();
    let mut longer = Vec::new();
    for row in &known {
        let [number, plies] = [0, 1].map(|column| row[column].parse::<usize>().unwrap());
        let found = solver.shortest(&games[number - 1], Kind::Threes, &nodes(10_000_000));
        longer.extend(found.plies.is_none_or(|found| found > plies).then_some(number));
    }
    assert!(longer.len() <= 1, "{longer:?}");
}

fn game(moves: &str) -> Game {
    moves.parse::<Record>().unwrap().game(Rule::Freestyle)
}

#[test]
fn a_limit_leaves_answers_undecided() {
    let answers = Solver::new().defences(&game("h8 a1 i8 a15 j9 o1 j10"), Kind::Threes, &nodes(50));
    assert!(!answers.is_complete() && answers.nodes < 1000);
}

#[test]
fn ranked_moves_differ_and_fall_in_value() {
    let mut random = Random::new(34);
    for round in 0..40 {
        let game = open_position(&mut random, 9, 12, Rule::ALL[round % 5]);
        let barred = &vacant(&game)[..20];
        let lines = Engine::new().rank(
            &game,
            &Ranking::best(4).without(barred),
            &Limits::new().with_depth(4),
            |_| {},
        );
        let mut moves: Vec<Point> = lines.iter().map(|line| line.best).collect();
        moves.sort();
        moves.dedup();
        assert!(
            moves.len() == 4
                && moves.iter().all(|&point| game.is_legal(point) && !barred.contains(&point)),
            "{game:?}"
        );
        assert!(lines.is_sorted_by(|a, b| a.eval >= b.eval && a.win_rate() >= b.win_rate()));
    }
    let rank = |moves, ranking| {
        Engine::new().rank(&game(moves), &ranking, &Limits::new().with_depth(6), |_| {})
    };
    let wins: Vec<_> =
        rank("h8 a1 i8 a15 j8 o1", Ranking::best(2)).iter().map(|line| line.win_in).collect();
    assert_eq!(wins, [Some(3); 2]);
    let mut saving: Vec<Point> =
        rank("h8 i9 i8 h9 j8", Ranking::defences()).iter().map(|line| line.best).collect();
    saving.sort();
    assert_eq!(saving, points("g8 k8"));
}

#[test]
fn a_review_agrees_with_itself_and_annotates_its_record() {
    for seed in 0..6 {
        let mut game = game(["h8 i9 j7", "h8 h9 f6"][seed % 2]);
        let mut engine = Engine::new();
        while game.outcome().is_none() {
            let effort = if game.to_move() == Stone::X { 300 * (seed + 1) } else { 40 };
            game.play(engine.search(&game, &nodes(effort as u64)).unwrap().best).unwrap();
        }
        let review = Review::new(&game, &mut Engine::new(), &nodes(1500), || {});
        for pair in review.moves().windows(2) {
            match (pair[0].analysis.win_in, pair[1].analysis.win_in) {
                (Some(loss @ ..0), next) => {
                    assert!(next.is_some_and(|win| 0 < win && win < -loss), "{pair:?}")
                }
                (before, Some(loss @ ..0)) => {
                    assert!(before.is_some_and(|win| 0 < win && win <= 1 - loss), "{pair:?}")
                }
                _ => {}
            }
        }
        let mut record = Record::from(&game);
        review.annotate(&mut record).unwrap();
        let annotated: Record = record.write(Format::Sgf).unwrap().parse().unwrap();
        assert_eq!(annotated.moves(), game.moves());
        let tree = annotated.tree();
        assert!(tree.main_line().skip(1).all(|node| node.comment().is_some()));
        let is_blamed = tree
            .nodes()
            .flat_map(|node| node.comment())
            .any(|text| text.contains("This loses the game."));
        assert_eq!(is_blamed, game.outcome().unwrap().winner().is_some(), "{game:?}");
    }
}

/// Without a table, reading a line back costs as much as finding it, and has to be paid for.
#[test]
fn with_no_memory_a_line_is_still_whole_and_within_the_limit() {
    let record: Record = "h8 h9 j9 i8 h11 i10 g10 i12 g8 j10 g9 g11 i11 e8 i7 f10".parse().unwrap();
    let mut game = record.game(Rule::Freestyle);
    let found = Solver::with_memory(0).shortest(&game, Kind::Threes, &nodes(200_000));
    assert!(found.nodes <= 201_000, "{found:?}");
    let Verdict::Win(line) = found.verdict else { panic!("{found:?}") };
    line.into_iter().for_each(|point| game.play(point).unwrap());
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Stone::X));
}
