//! What training data takes from PGN: annotations, and games chosen by their tags.

use rookfive::chess::pgn::{Batches, Game, Reader, Score, TagTest};

/// The clock and the time taken in milliseconds, the score and the depth, of black's move.
fn read(comment: &str) -> (Option<u128>, Option<u128>, Option<Score>, Option<u32>) {
    let game: Game =
        format!("{{[%clk 9:00:00]}} 1. e4 e5 $1 (1... c5 {{[%eval 9.0]}}) {comment} *")
            .parse()
            .unwrap();
    let (_, found) = game.annotated_line().nth(1).unwrap();
    let [clock, elapsed] =
        [found.clock, found.elapsed].map(|time| time.map(|time| time.as_millis()));
    (clock, elapsed, found.eval.map(|eval| eval.score), found.eval.and_then(|eval| eval.depth))
}

#[test]
fn each_spelling_is_read_from_whites_side() {
    use Score::{Centipawns, Mate};
    assert_eq!(
        read("{[%clk\r\n1:30:57]} {[%emt 0:00:04.2]}"),
        (Some(5_457_000), Some(4_200), None, None)
    );
    assert_eq!(read("{[%eval -0.29]}"), (None, None, Some(Centipawns(-29)), None));
    assert_eq!(read("{[%eval 2]}"), (None, None, Some(Centipawns(200)), None));
    assert_eq!(read("{good [%eval 0.31,22]}"), (None, None, Some(Centipawns(31)), Some(22)));
    assert_eq!(read("{[%eval #-4]}"), (None, None, Some(Mate(-4)), None));
    assert_eq!(read("{(Kg7) [%eval -77,23]}"), (None, None, Some(Centipawns(-77)), Some(23)));
    assert_eq!(read("{+0.13/12 0.29s}"), (None, Some(290), Some(Centipawns(-13)), Some(12)));
    assert_eq!(read("{-M8/20 1s, White mates}"), (None, Some(1_000), Some(Mate(4)), Some(20)));
    assert_eq!(read("{0.5s}"), (None, Some(500), None, None));
    for other in [
        "",
        "{book}",
        "{1/2}",
        "{1970s theory}",
        "{[%eval x] [%clk 1:2:3:4] [%emt 99999999999999999999]}",
    ] {
        assert_eq!(read(other), (None, None, None, None), "{other}");
    }
}

#[test]
fn a_tag_test_compares_numbers_dates_and_text() {
    let passes = |value: &str, test: &str| {
        let game: Game = format!("[T \"{value}\"]\n\n*").parse().unwrap();
        test.parse::<TagTest>().unwrap().passes(&game).ok()
    };
    let passing = [
        ("900", "T<2000"),
        ("2000", "t >= 2000"),
        ("2019.??.??", "T<2020.01.05"),
        ("2020.10.01", "T>2020.9"),
        ("2020.12.31", "T<=2020"),
        ("2020.02.01", "T>=2020-02-01"),
        ("a=b", "T=a=b"),
        ("1-0", "T!=0-1"),
        ("", "T!=1"),
        ("1", "U!=BOT"),
        ("1", "U=?"),
    ];
    assert!(passing.iter().all(|(value, test)| passes(value, test) == Some(true)));
    let failing = [
        ("?", "T<2000"),
        ("1", "U>0"),
        ("", "T!=?"),
        ("2020.??.??", "T<2020.06"),
        ("1-0", "T=1-1"),
    ];
    assert!(failing.iter().all(|(value, test)| passes(value, test) == Some(false)));
    assert!(["high", "180+2", "1-0"].iter().all(|value| passes(value, "T>1").is_none()));
    let faulty = ["T", "=1", "T>x", "T U=1", "T=>1", "T=<1", "T<>1"];
    assert!(faulty.iter().all(|test| test.parse::<TagTest>().is_err()));
}

#[test]
fn skipping_keeps_every_game_in_its_place() {
    let bodies = [
        "\n{first}\n1. e4 {\n[%clk 0:01:00] 1.5s} 1... e5 (1... c5) 1-0\n\n",
        "1. d4 *\n",
        "\n1. e4 1-0 1. d4 0-1\n\n",
        "\n1. e4 e5\n1. d4 d5\n\nA title\n\n",
        "\n",
        "\n1. c4 {a\n[Event \"quoted\"]\n} *\n\n",
    ];
    let mut file = String::new();
    for index in 0..72 {
        file += &format!("[Round \"{}\"]\n{}", index / 6 % 3, bodies[(index + index / 18) % 6]);
    }
    let tests: [TagTest; 1] = ["Round=1".parse().unwrap()];
    let expected: Vec<_> = Reader::new(file.as_bytes())
        .map(|game| {
            Some(game.unwrap()).filter(|game| game.tag("Round").is_some_and(|round| round == "1"))
        })
        .collect();
    let found = Batches::new(file.as_bytes()).flat_map(|batch| batch.passing(&tests));
    assert_eq!(found.map(|game| game.map(Result::unwrap)).collect::<Vec<_>>(), expected);
    assert_eq!(expected.iter().flatten().count(), 24);
}
