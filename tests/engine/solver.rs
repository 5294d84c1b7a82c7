//! The solver's answers, checked by the plain judge.

use super::exhaustive::{Exhaustive, Kind};
use super::{nodes, open_position, public_wins_by_fours};
use crate::support::judge::{At, Judge, at};
use crate::support::{Random, board, points, public_rows};
use rookfive::engine::{Limits, Solver, Verdict};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Board, Game, Outcome, Point, Rule, Size, Stone};

fn judge(game: &Game) -> Judge {
    Judge::new(game.board(), game.rule())
}

fn point((x, y): At) -> Point {
    Point::new(x as usize, y as usize).unwrap()
}

#[test]
fn brute_force_agrees_about_fours_under_every_rule() {
    let mut random = Random::new(12);
    let mut solver = Solver::new();
    let mut long_wins = 0;
    let mut proofs = 0;
    for round in 0..2000 {
        let game = open_position(&mut random, 6 + round % 4, 15 + round % 11, Rule::ALL[round % 5]);
        match solver.by_fours(&game, &Limits::new()).verdict {
            Verdict::Win(line) => {
                assert!(judge(&game).confirms(&line, game.to_move()), "{line:?} in {game:?}");
                long_wins += usize::from(line.len() > 5);
            }
            verdict => {
                assert!(
                    verdict == Verdict::None && !judge(&game).wins_by_fours(game.to_move()),
                    "{game:?}"
                );
                proofs += 1;
            }
        }
    }
    assert!(long_wins > 40 && proofs > 400, "{long_wins} {proofs}");
}

/// Plays the solver's move and tries every reply, until the judge confirms a win by fours.
fn beats_every_defence(game: &mut Game, solver: &mut Solver, known: &mut Vec<Point>) -> bool {
    let attacker = game.to_move();
    if judge(game).confirms(known, attacker) {
        return true;
    }
    let Verdict::Win(line) = solver.by_threes(game, &nodes(5_000_000)).verdict else {
        return false;
    };
    if judge(game).confirms(&line, attacker) {
        *known = line;
        return true;
    }
    let mut referee = judge(game);
    if !referee.allows(at(line[0]), attacker) {
        return false;
    }
    referee.set(at(line[0]), Some(attacker));
    game.play(line[0]).unwrap();
    let mut known = Vec::new();
    let beaten = referee.empties().into_iter().all(|reply| {
        if referee.wins(reply, !attacker) || !referee.allows(reply, !attacker) {
            return !referee.wins(reply, !attacker);
        }
        game.play(point(reply)).unwrap();
        let beaten = beats_every_defence(game, solver, &mut known);
        game.undo();
        beaten
    });
    game.undo();
    beaten
}

#[test]
fn wins_by_threes_beat_every_defence() {
    let mut random = Random::new(13);
    let mut solver = Solver::new();
    for &rule in Rule::ALL.iter().cycle().take(60) {
        let mut needs_threes = |game: &Game| {
            solver.by_fours(game, &Limits::new()).verdict == Verdict::None
                && matches!(solver.by_threes(game, &nodes(400)).verdict, Verdict::Win(_))
        };
        let mut game = std::iter::repeat_with(|| open_position(&mut random, 9, 13, rule))
            .find(&mut needs_threes)
            .unwrap();
        assert!(beats_every_defence(&mut game, &mut solver, &mut Vec::new()), "{game:?}");
    }
}

#[test]
fn an_exhaustive_search_gives_the_same_verdict_with_threes() {
    let mut random = Random::new(14);
    let mut solver = Solver::new();
    let mut wins = 0;
    let mut proofs = 0;
    for round in 0..200_000 {
        let game = Game::from_board(&random.board(6, [36, 22]), Stone::X, Rule::ALL[round % 5]);
        let vacant = game.size().points().filter(|&point| game.board().is_vacant(point)).count();
        let by_fours = || Solver::with_memory(0).by_fours(&game, &Limits::new()).verdict;
        if vacant > 14 || game.outcome().is_some() || by_fours() != Verdict::None {
            continue;
        }
        // Most positions are quiet. Those where the solver has work to do are worth checking.
        let solved = solver.by_threes(&game, &Limits::new());
        let won = matches!(solved.verdict, Verdict::Win(_));
        assert_ne!(solved.verdict, Verdict::Unknown, "{game:?}");
        if won && wins < 40 || !won && solved.nodes > 20 && proofs < 150 {
            let expected = Exhaustive::new(judge(&game), Stone::X, Kind::Threes).wins(u32::MAX);
            assert_eq!(won, expected, "{game:?}");
            wins += usize::from(won);
            proofs += usize::from(!won);
        }
        if (wins, proofs) == (40, 150) {
            return;
        }
    }
    panic!("too few positions of interest: {wins} wins and {proofs} proofs");
}

/// X must block at a5, which threatens nothing. O then cannot spoil both of X's double threes.
#[test]
fn the_attack_goes_on_after_a_block_that_threatens_nothing() {
    let mut stones = Board::new(Size::new(20).unwrap());
    for (names, stone) in [("f6 g6 h7 h8 n15 o15 p16 p17", Stone::X), ("a1 a2 a3 a4", Stone::O)] {
        points(names).into_iter().for_each(|point| stones.place(point, stone).unwrap());
    }
    let game = Game::from_board(&stones, Stone::X, Rule::Freestyle);
    let verdict = Solver::new().by_threes(&game, &Limits::new()).verdict;
    let Verdict::Win(line) = verdict else { panic!("{verdict:?}") };
    let mut played = game.clone();
    line.iter().for_each(|&point| played.play(point).unwrap());
    assert_eq!(played.outcome(), Some(Outcome::Five(Stone::X)));
}

#[test]
fn white_wins_by_forcing_black_onto_a_forbidden_point() {
    let stones = board("f8 g8 h9 h10 d4", "e5 f6 g7");
    let verdict = |rule| {
        Solver::new().by_fours(&Game::from_board(&stones, Stone::O, rule), &Limits::new()).verdict
    };
    assert_eq!(
        [verdict(Rule::Renju), verdict(Rule::Freestyle)],
        [Verdict::Win(vec!["i9".parse().unwrap()]), Verdict::None]
    );
}

#[test]
fn a_limit_gives_unknown_and_never_none() {
    let game = "h8 a1 i8 a15 j9 o1 j10 o15".parse::<Record>().unwrap().game(Rule::Freestyle);
    assert_eq!(Solver::new().by_threes(&game, &nodes(1)).verdict, Verdict::Unknown);
    assert!(matches!(
        Solver::with_memory(0).by_threes(&game, &Limits::new()).verdict,
        Verdict::Win(_)
    ));
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn the_public_wins_by_fours_are_found() {
    let mut solver = Solver::new();
    let mut games = public_wins_by_fours();
    games.extend(solved_puzzles("VCF").map(|(_, game)| game));
    for game in games {
        let verdict = solver.by_fours(&game, &nodes(1_000_000)).verdict;
        assert!(
            matches!(&verdict, Verdict::Win(line) if judge(&game).confirms(line, game.to_move())),
            "{verdict:?} in {game:?}"
        );
    }
}

fn solved_puzzles(kind: &str) -> impl Iterator<Item = (String, Game)> {
    public_rows("gomoku/puzzles/solved.tsv").into_iter().filter(move |row| row[5] == kind).map(
        |row| {
            let attacker = if row[4] == "black" { Stone::X } else { Stone::O };
            (row[0].clone(), Game::from_board(&board(&row[2], &row[3]), attacker, Rule::Renju))
        },
    )
}

fn wins_by_threes(prefix: &str, count: usize) -> Vec<(String, Game)> {
    let puzzles: Vec<_> =
        solved_puzzles("VCT").filter(|(name, _)| name.starts_with(prefix)).collect();
    assert_eq!(puzzles.len(), count);
    puzzles
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn the_public_wins_by_threes_are_found() {
    let mut solver = Solver::new();
    for (name, mut game) in wins_by_threes("test", 6) {
        let verdict = solver.by_threes(&game, &nodes(100_000_000)).verdict;
        assert!(matches!(verdict, Verdict::Win(_)), "{name}");
        if ["test_vct_counter", "test_vct_forbidden_breaker"].contains(&name.as_str()) {
            assert!(beats_every_defence(&mut game, &mut solver, &mut Vec::new()), "{name}");
        }
    }
}

#[test]
#[ignore = "needs the public data in ../shared, and takes a minute with --release"]
fn the_hard_public_wins_by_threes_are_found() {
    for (name, game) in wins_by_threes("bench", 4) {
        assert!(
            matches!(Solver::new().by_threes(&game, &nodes(100_000_000)).verdict, Verdict::Win(_)),
            "{name}"
        );
    }
}
