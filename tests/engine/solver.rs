//! The solver's answers, checked by the plain judge.

use crate::judge::{At, Judge, at};
use crate::support::{Random, board, public, public_rows};
use crate::{nodes, open_position};
use rookfive::engine::{Limits, Solver, Verdict};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Game, Point, Rule, Stone};

fn judge(game: &Game) -> Judge {
    Judge::new(game.board(), game.rule())
}

fn point((x, y): At) -> Point {
    Point::new(x as usize, y as usize).unwrap()
}

#[test]
fn brute_force_agrees_about_fours_under_every_rule() {
    let (mut random, mut solver, mut long_wins, mut proofs) = (Random(12), Solver::new(), 0, 0);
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
    let (mut random, mut solver) = (Random(13), Solver::new());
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

/// Brute force: whether the attacker wins, when each move must leave a five or an unstoppable four to play.
fn wins_by_threes(judge: &mut Judge, attacker: Stone) -> bool {
    let unstoppable = |judge: &mut Judge, four: At| {
        judge.makes_four(four, attacker)
            && judge.allows(four, attacker)
            && judge.with(four, attacker, |judge| judge.blocks(attacker).is_empty())
    };
    let holds = |judge: &mut Judge| {
        let replies =
            if judge.fives(attacker).is_empty() { None } else { Some(judge.blocks(attacker)) };
        let forcing =
            replies.is_some() || judge.empties().into_iter().any(|four| unstoppable(judge, four));
        let loses = |reply| {
            !judge.clone().allows(reply, !attacker)
                || judge.clone().with(reply, !attacker, |judge| wins_by_threes(judge, attacker))
        };
        forcing
            && judge.fives(!attacker).is_empty()
            && replies.unwrap_or_else(|| judge.empties()).into_iter().all(loses)
    };
    judge.wins_by_fours(attacker)
        || judge
            .empties()
            .into_iter()
            .any(|next| judge.allows(next, attacker) && judge.with(next, attacker, holds))
}

#[test]
fn brute_force_confirms_none_with_threes() {
    let (mut random, mut solver, mut proofs) = (Random(14), Solver::new(), 0);
    for round in 0..150 {
        let game = open_position(&mut random, 6, 27, Rule::ALL[round % 5]);
        if solver.by_threes(&game, &Limits::new()).verdict == Verdict::None {
            assert!(!wins_by_threes(&mut judge(&game), game.to_move()), "{game:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 75);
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
fn the_public_wins_by_fours_are_found() {
    let Some(folder) = public("gomoku/puzzles") else { return };
    let (mut solver, mut games) = (Solver::new(), Vec::new());
    for file in ["lfz084_black_vcf.json", "lfz084_white_vcf.json"] {
        let set: serde_json::Value =
            serde_json::from_slice(&std::fs::read(folder.join(file)).unwrap()).unwrap();
        games.extend(set["puzzles"].as_array().unwrap().iter().map(|puzzle| {
            let record: Record = puzzle["stones"].as_str().unwrap().parse().unwrap();
            Game::from_board(
                record.board(),
                if puzzle["side"] == 1 { Stone::X } else { Stone::O },
                Rule::Renju,
            )
        }));
    }
    assert_eq!(games.len(), 1052);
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

#[test]
fn the_public_wins_by_threes_are_found() {
    let mut solver = Solver::new();
    for (name, mut game) in solved_puzzles("VCT").filter(|(name, _)| name.starts_with("test")) {
        let verdict = solver.by_threes(&game, &nodes(100_000_000)).verdict;
        assert!(matches!(verdict, Verdict::Win(_)), "{name}");
        if ["test_vct_counter", "test_vct_forbidden_breaker"].contains(&name.as_str()) {
            assert!(beats_every_defence(&mut game, &mut solver, &mut Vec::new()), "{name}");
        }
    }
}

#[test]
#[ignore = "takes a minute; run it with --release"]
fn the_hard_public_wins_by_threes_are_found() {
    for (name, game) in solved_puzzles("VCT").filter(|(name, _)| name.starts_with("bench")) {
        assert!(
            matches!(Solver::new().by_threes(&game, &nodes(100_000_000)).verdict, Verdict::Win(_)),
            "{name}"
        );
    }
}
