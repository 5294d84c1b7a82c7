//! The game against a fresh computation and against the plain judge.

use crate::support::judge::{Judge, at};
use crate::support::{Random, board, point, points};
use rookfive::gomoku::scoring::{Method, Scorer};
use rookfive::gomoku::{Foul, Game, MoveError, Outcome, Point, Rule, Size, Stone, Threat};

fn vacant(game: &Game) -> Vec<Point> {
    game.size().points().filter(|&point| game.board().is_vacant(point)).collect()
}

fn threats(game: &Game) -> Vec<[Threat; 2]> {
    Size::MAX.points().map(|point| Stone::ALL.map(|stone| game.threat(point, stone))).collect()
}

#[test]
fn any_moves_and_undos_equal_a_fresh_computation() {
    let mut random = Random::new(8);
    for (side, &rule) in (5..=26).zip(Rule::ALL.iter().cycle()) {
        let mut game = Game::new(Size::new(side).unwrap(), rule);
        let mut earlier = Vec::new();
        for _ in 0..300 {
            if random.below(4) == 0 || vacant(&game).is_empty() {
                assert_eq!(
                    game.undo().map(|point| (point, game.zobrist(), game.outcome())),
                    earlier.pop()
                );
            } else {
                let point = random.pick(&vacant(&game));
                earlier.push((point, game.zobrist(), game.outcome()));
                game.replay(point).unwrap();
            }
            let fresh = Game::from_board(game.board(), game.to_move(), rule);
            assert_eq!(
                (threats(&game), game.zobrist()),
                (threats(&fresh), fresh.zobrist()),
                "{game:?}"
            );
        }
        assert!(game.scores() == Scorer::new().with_method(Method::Plain).score(game.board()));
        assert_ne!(game.zobrist(), Game::from_board(game.board(), !game.to_move(), rule).zobrist());
    }
}

#[test]
fn fives_fours_and_fouls_agree_with_the_judge() {
    let mut random = Random::new(9);
    let mut fouls = std::collections::HashSet::new();
    for round in 0..1200 {
        let rule = if round % 2 == 0 { Rule::Renju } else { random.pick(Rule::ALL) };
        let side = random.pick(&[7, 15, 15, 26]);
        let density = random.pick(&[[25, 4], [35, 10], [40, 25], [15, 45]]);
        let board = random.board(side, density);
        let game = Game::from_board(&board, Stone::X, rule);
        let mut judge = Judge::new(&board, rule);
        for point in vacant(&game) {
            let foul = judge.foul(at(point));
            assert_eq!(
                (game.foul(point), game.is_legal(point)),
                (foul, foul.is_none()),
                "{point} in {game:?}"
            );
            fouls.insert(foul);
            for stone in Stone::ALL {
                let threat = game.threat(point, stone);
                assert_eq!(
                    threat == Threat::Five,
                    judge.wins(at(point), stone),
                    "{stone} at {point} in {game:?}"
                );
                assert_eq!(threat == Threat::Forbidden, stone == Stone::X && foul.is_some());
                if threat != Threat::Five && threat != Threat::Forbidden {
                    assert_eq!(
                        threat >= Threat::Four,
                        judge.makes_four(at(point), stone),
                        "{stone} at {point} in {game:?}"
                    );
                }
            }
        }
    }
    assert_eq!(fouls.len(), 4, "the boards should show every verdict");
}

#[test]
fn threats_have_their_names() {
    for (x, o, threat) in [
        ("-", "-", Threat::None),
        ("g8", "-", Threat::Two),
        ("f8 g8", "e8", Threat::ClosedThree),
        ("f8 g8", "d8 j8", Threat::ClosedThree),
        ("e8 f8", "-", Threat::Three),
        ("f8 g8 h9 h10", "-", Threat::DoubleThree),
        ("e8 f8 g8", "d8", Threat::Four),
        ("e8 f8 g8 h9 h10", "d8", Threat::FourThree),
        ("e8 f8 g8", "-", Threat::OpenFour),
        ("e8 f8 g8 h9 h10 h11", "d8 h12", Threat::OpenFour),
        ("e8 f8 g8 i8", "-", Threat::Five),
        ("e8 f8 g8 i8", "h8", Threat::None),
    ] {
        assert_eq!(
            Game::from_board(&board(x, o), Stone::X, Rule::Freestyle).threat(point("h8"), Stone::X),
            threat,
            "{x}"
        );
        assert_eq!(
            Game::from_board(&board(o, x), Stone::X, Rule::Renju).threat(point("h8"), Stone::O),
            threat,
            "{x}"
        );
    }
    // In caro one stone stops `O . X X X X .`, since it leaves only an enclosed five.
    assert_eq!(
        Game::from_board(&board("e8 f8 g8", "c8"), Stone::X, Rule::Caro)
            .threat(point("h8"), Stone::X),
        Threat::Four
    );
}

#[test]
fn renju_has_its_corner_cases() {
    for (x, o, foul, why) in [
        ("e8 g8 i8 k8", "-", Some(Foul::DoubleFour), "X.X*X.X"),
        ("e8 f8 i8 k8 l8", "-", Some(Foul::DoubleFour), "XX.*X.XX"),
        ("d8 e8 f8 j8 k8 l8", "-", Some(Foul::DoubleFour), "XXX.*.XXX"),
        ("e8 f8 g8 i8 j8", "-", Some(Foul::Overline), "six in a row"),
        ("e8 f8 g8 i8 j8 h9 h10 h11 h12", "-", None, "a five outranks an overline"),
        ("e8 f8 g8 h9 h10 i9 j10", "d8", Some(Foul::DoubleThree), "a four and two threes"),
        ("e10 f8 f9 g4 g5 g6 g7 h7 h9 i8", "-", None, "the row's only extension makes five"),
    ] {
        let game = Game::from_board(&board(x, o), Stone::O, Rule::Renju);
        assert_eq!((game.foul(point("h8")), game.is_legal(point("h8"))), (foul, true), "{why}");
        assert_eq!(game.fouls().find(|found| found.0 == point("h8")).map(|found| found.1), foul);
    }
    // Both threes are real only if the points that extend them are allowed.
    let false_three =
        Game::from_board(&board("e10 f8 f9 g4 g5 g6 g7 h7 h9 i8", "-"), Stone::X, Rule::Renju);
    assert_eq!(false_three.threat(point("h8"), Stone::X), Threat::Three);
}

#[test]
fn each_rule_ends_its_own_way() {
    let five = Some(Outcome::Five(Stone::X));
    for (x, o, outcomes) in [
        ("e8 f8 g8 i8 j8", "-", [five, None, Some(Outcome::Foul(Foul::Overline)), None, five]),
        ("e8 f8 g8 i8", "d8 j8", [five, five, five, None, None]),
        ("h4 h5 h6 h7", "h9", [five; 5]),
    ] {
        for (&rule, outcome) in Rule::ALL.iter().zip(outcomes) {
            let mut game = Game::from_board(&board(x, o), Stone::X, rule);
            game.play(point("h8")).unwrap();
            assert_eq!(
                (game.outcome(), rule.name().to_uppercase().parse()),
                (outcome, Ok(rule)),
                "{x}"
            );
        }
    }
    assert_eq!(
        [Outcome::Foul(Foul::Overline).winner(), Outcome::Draw.winner()],
        [Some(Stone::O), None]
    );
    assert_eq!(
        Game::from_board(&board("a1", "a2 a3 a4 a5 a6"), Stone::O, Rule::Caro).outcome(),
        Some(Outcome::Five(Stone::O))
    );
}

#[test]
fn the_first_five_ends_the_game() {
    let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
    points("a1 a2 b1 b2 c1 c2 d1 d2 e1").into_iter().for_each(|point| game.play(point).unwrap());
    assert_eq!(game.play(point("e2")), Err(MoveError::GameOver));
    game.replay(point("e2")).unwrap();
    assert_eq!(
        (game.outcome(), game.ended_at(), game.moves().len()),
        (Some(Outcome::Five(Stone::X)), Some(9), 10)
    );
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = Game::new(Size::MIN, Rule::Freestyle);
    points("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5")
        .into_iter()
        .for_each(|point| game.play(point).unwrap());
    assert_eq!(
        [game.outcome(), Game::from_board(game.board(), Stone::X, game.rule()).outcome()],
        [Some(Outcome::Draw); 2]
    );
}

#[test]
fn every_stone_and_the_turn_change_the_hash() {
    let mut hashes = std::collections::HashSet::new();
    for (x, o) in [
        ("-", "-"),
        ("a1", "-"),
        ("-", "a1"),
        ("b2", "-"),
        ("a1", "b2"),
        ("b2", "a1"),
        ("a2", "-"),
        ("a1 a2", "-"),
    ] {
        for turn in Stone::ALL {
            assert!(
                hashes.insert(Game::from_board(&board(x, o), turn, Rule::Freestyle).zobrist()),
                "{x} {o} {turn}"
            );
        }
    }
    // Every point of the largest board has a key of its own, which is not the turn's.
    let mut game = Game::new(Size::MAX, Rule::Standard);
    hashes = [game.zobrist()].into();
    for point in Size::MAX.points() {
        game.play(point).unwrap();
        assert!(hashes.insert(game.zobrist()), "{point}");
        game.undo();
    }
    Size::MAX.points().for_each(|point| game.replay(point).unwrap());
    assert_eq!(game.moves().len(), 676);
}

#[test]
fn an_ending_stands_until_its_own_move_is_undone() {
    let stones = board("a1 b1 c1 d1 e1", "a3 b3 c3 d3 e3");
    for turn in Stone::ALL {
        assert_eq!(
            Game::from_board(&stones, turn, Rule::Freestyle).outcome(),
            Some(Outcome::Five(!turn))
        );
    }
    let mut game = Game::from_board(&board("a1 b1 c1 d1", "-"), Stone::X, Rule::Freestyle);
    points("e1 h8").into_iter().for_each(|point| game.replay(point).unwrap());
    assert_eq!(game.play(point("h9")).unwrap_err().to_string(), "the game is over");
    assert_eq!(
        [0; 2].map(|_| game.undo().and(game.outcome())),
        [Some(Outcome::Five(Stone::X)), None]
    );
}

#[test]
fn rules_fouls_and_errors_have_their_words() {
    assert_eq!(
        Rule::ALL.iter().map(Rule::to_string).collect::<Vec<_>>(),
        ["freestyle", "standard", "renju", "caro", "caro-loose"]
    );
    assert_eq!(
        [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree].map(|foul| foul.to_string()),
        ["overline", "double-four", "double-three"]
    );
    assert!("go".parse::<Rule>().unwrap_err().to_string().contains("renju"));
}
