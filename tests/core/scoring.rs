//! Scoring against the reference data, which an independent program computed from the definitions.

use crate::support::{Random, board, point};
use rookfive::Simd;
use rookfive::gomoku::scoring::{Method, Scorer, Scores, Weights, passes};
use rookfive::gomoku::{self, Board, Direction, Plane, Point, Size, Stone};

pub fn methods() -> Vec<Method> {
    [Method::Plain, Method::Tables]
        .into_iter()
        .chain(Simd::available().map(Method::Vector))
        .collect()
}

pub fn scorer([x, o]: [Weights; 2]) -> Scorer {
    Scorer::new().with_weights(Stone::X, x).with_weights(Stone::O, o)
}

#[test]
fn every_neighbourhood_scores_as_listed() {
    let mut scores = Scores::new();
    let center = point("e5");
    let lines: Vec<&str> = include_str!("../data/lines.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 6561);
    for (number, line) in lines.into_iter().enumerate() {
        let (cells, expected) = line.split_once('\t').unwrap();
        let expected: Vec<u16> =
            expected.split('\t').map(|number| number.parse().unwrap()).collect();
        // The opponent fills the rest of the board, so that only this line scores.
        let direction = Direction::ALL[number % 4];
        let own = Stone::ALL[number / 4 % 2];
        let mut board = Board::new(Size::new(9).unwrap());
        board.size().points().for_each(|at| board.place(at, !own).unwrap());
        for (steps, cell) in (-4..).zip(cells.bytes()).filter(|&(_, cell)| cell != b'o') {
            let at = center.step(direction, steps).unwrap();
            board.remove(at);
            (cell == b'x').then(|| board.place(at, own).unwrap());
        }
        for method in methods() {
            Scorer::new().with_method(method).score_into(&board, &mut scores);
            assert_eq!(
                [scores.flags(own)[center], scores.values(own)[center]],
                expected[2..],
                "{cells} by {method:?}"
            );
        }
        let inputs = passes::inputs(&board, own, direction);
        assert_eq!([inputs.level[center], inputs.away[center].into()], expected[..2], "{cells}");
    }
}

#[cfg(not(target_family = "wasm"))]
#[test]
fn whole_boards_score_as_listed() {
    for line in include_str!("../data/boards.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let squares: String =
            case["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let mut board = Board::new(Size::new(squares.len().isqrt()).unwrap());
        for (at, square) in
            board.size().rows().flatten().zip(squares.chars()).filter(|&(_, square)| square != '.')
        {
            board.place(at, if square == 'X' { Stone::X } else { Stone::O }).unwrap();
        }
        let weights = Weights::new(
            case["keep"].as_u64().unwrap() as u8,
            case["demoted"].as_u64().unwrap() as u8,
        )
        .unwrap();
        for (method, stone) in
            methods().into_iter().flat_map(|method| Stone::ALL.map(|stone| (method, stone)))
        {
            let scores = scorer([weights; 2]).with_method(method).score(&board);
            let rows = |plane: &Plane<u16>| {
                board
                    .size()
                    .rows()
                    .map(|row| row.map(|at| plane[at]).collect())
                    .collect::<Vec<Vec<u16>>>()
            };
            let found = serde_json::json!({"flags": rows(scores.flags(stone)), "values": rows(scores.values(stone))});
            assert_eq!(found, case[stone.to_string()], "{method:?} on\n{board}");
        }
    }
}

/// The passes, composed by hand for each direction and merged.
fn composed(board: &Board, stone: Stone, weights: Weights) -> [Plane<u16>; 2] {
    let [mut flags, mut values] = [Plane::filled(0u16), Plane::filled(0)];
    for direction in Direction::ALL {
        let mut inputs = passes::inputs(board, stone, direction);
        passes::erase_level(&mut inputs.level, &inputs.away);
        passes::erase_value(&mut inputs.value, &inputs.level, &inputs.bridge, &inputs.away);
        passes::flag_twos(&mut inputs.level, board, stone, Some(direction), weights);
        passes::demote(&mut inputs.level, &inputs.away, weights);
        for at in board.size().points() {
            flags[at] = flags[at].saturating_add(inputs.level[at]);
            values[at] = values[at].max(inputs.value[at]);
        }
    }
    [flags, values]
}

#[test]
fn the_methods_and_the_passes_agree_on_every_side() {
    let mut random = Random::new(4);
    let mut reused = Scores::new();
    for round in 0..22 * 8 {
        let density = random.pick(&[[5, 5], [15, 15], [35, 10], [5, 45], [70, 2], [2, 80]]);
        let board = random.board(5 + round * 7 % 22, density);
        let weights = [0; 2].map(|_| {
            Weights::new(random.pick(&[0, 1, 10, 37, 99]), random.pick(&[0, 1, 10, 99])).unwrap()
        });
        let expected = Stone::ALL.map(|stone| composed(&board, stone, weights[stone as usize]));
        for method in methods().into_iter().rev() {
            scorer(weights).with_method(method).score_into(&board, &mut reused);
            let found =
                Stone::ALL.map(|stone| [reused.flags(stone).clone(), reused.values(stone).clone()]);
            assert!(
                found == expected && reused.size() == board.size(),
                "{method:?} with {weights:?} on\n{board}"
            );
        }
    }
}

#[test]
fn flags_saturate() {
    let board = board("d8 e8 f8 g8 h4 h5 h6 h7 d4 e5 f6 g7", "-");
    for method in methods() {
        assert_eq!(
            Scorer::new().with_method(method).score(&board).flags(Stone::X)[point("h8")],
            u16::MAX
        );
    }
}

#[test]
fn twos_are_flagged_in_all_directions_at_once() {
    let board = board("a1 b1 a2", "c3");
    let mut flags = Plane::filled(0);
    flags[point("c1")] = 50;
    passes::flag_twos(&mut flags, &board, Stone::X, None, Weights::DEFAULT);
    let flagged: Vec<(Point, u16)> =
        Size::MAX.points().map(|at| (at, flags[at])).filter(|flag| flag.1 > 0).collect();
    assert_eq!(
        flagged,
        [("c1", 50), ("d1", 10), ("e1", 10), ("a3", 10), ("a4", 10), ("a5", 10)]
            .map(|(at, flag)| (point(at), flag))
    );
}

#[test]
fn the_best_point_has_the_highest_flag() {
    assert_eq!(gomoku::score(&board("a1 b1 c1 d1", "h8")).best(Stone::X), Some(point("e1")));
    assert_eq!(gomoku::score(&Board::new(Size::MIN)).best(Stone::O), None);
    assert_eq!(
        [(99, 99), (100, 0), (0, 100)].map(|(keep, demoted)| Weights::new(keep, demoted).is_ok()),
        [true, false, false]
    );
    assert_eq!((Weights::default().keep(), Weights::default().demoted()), (10, 1));
}

/// The core finds what `std` does on x86-64, even when it is built without `std`. Other targets promise their vectors.
#[test]
fn the_best_instructions_are_chosen() {
    let mut expected = Vec::new();
    #[cfg(target_arch = "x86_64")]
    {
        macro_rules! has {
            ($($feature:tt),*) => {
                $(is_x86_feature_detected!($feature))&&*
            };
        }
        if has!("avx2", "bmi1", "bmi2", "popcnt") {
            expected.extend(
                has!("avx512f", "avx512bw", "avx512vl", "avx512vpopcntdq").then_some("avx512"),
            );
            expected.push("avx2");
        }
    }
    expected.extend(cfg!(all(target_arch = "aarch64", target_endian = "little")).then_some("neon"));
    expected.extend(cfg!(target_feature = "simd128").then_some("simd128"));
    expected.push("portable");
    assert_eq!(Simd::available().map(|simd| simd.to_string()).collect::<Vec<_>>(), expected);
    assert_eq!(Simd::best().to_string(), expected[0]);
    assert!(format!("{:?}", Scorer::new()).contains(&format!("{:?}", Simd::best())));
    // `scripts/cross` also names what each emulated CPU should lead to.
    assert_eq!(std::env::var("EXPECT_SIMD").unwrap_or(expected[0].into()), expected[0]);
}

#[test]
fn a_scorer_keeps_what_it_is_given() {
    for method in methods() {
        assert!(
            format!("{:?}", Scorer::new().with_method(method))
                .contains(&format!("method: {method:?}"))
        );
    }
    assert_eq!(Weights::new(7, 3).map(|weights| (weights.keep(), weights.demoted())), Ok((7, 3)));
    assert!(Weights::new(100, 3).unwrap_err().to_string().contains("keep (100)"));
}

/// The crate's own inputs never leave a cramped 100 for pass 2, but a caller's may.
#[test]
fn a_callers_cramped_three_keeps_its_value() {
    for (level, expected) in [(99, 0), (100, 7)] {
        let mut values = Plane::filled(7);
        passes::erase_value(
            &mut values,
            &Plane::filled(level),
            &Plane::filled(false),
            &Plane::filled(4),
        );
        assert_eq!(values[point("z26")], expected);
    }
}
