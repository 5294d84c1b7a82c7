//! Variants that nobody has seen, on boards up to 16 by 16, against the naive generator.

use super::naive::{Kind, Man, Part, Point, Rules, State, Way};
use super::sorted;
use crate::support::Random;
use rookfive::codegen::Variant;
use rookfive::variant::AnyGame;
use std::fmt::Write;

fn leaps(long: i32, short: i32) -> Vec<Point> {
    let all = (-3..=3_i32).flat_map(|x| (-3..=3_i32).map(move |y| (x, y)));
    all.filter(|(x, y)| x.abs().max(y.abs()) == long && x.abs().min(y.abs()) == short).collect()
}

fn part(steps: Vec<Point>, limit: i32, way: Way, only: &str) -> Part {
    Part { steps, limit, way, moves: only != "c", captures: only != "m" }
}

fn random_part(random: &mut Random) -> (String, Part) {
    let common = [('W', 1, 0), ('F', 1, 1), ('N', 2, 1)];
    let (atom, long, short) = random.pick(
        &[&common[..], &common, &[('D', 2, 0), ('A', 2, 2), ('Z', 3, 2), ('C', 3, 1)]].concat(),
    );
    let forward = random.pick(&["", "", "", if atom == 'N' || long == 3 { "fh" } else { "f" }]);
    let only = random.pick(&["", "", "", "m", "c"]);
    let (manner, way, limit) = match random.below(8) {
        0..3 if "NDAZ".contains(atom) => ("n", Way::Lame, 1),
        0 | 3 => ("p", Way::Cannon, random.pick(&[99, 99, 3])),
        4 => ("g", Way::Grasshopper, 99),
        _ => ("", Way::Free, random.pick(&[1, 1, 99, 99, 2])),
    };
    let steps =
        leaps(long, short).into_iter().filter(|step| forward.is_empty() || step.1 > 0).collect();
    (format!("{only}{forward}{manner}{atom}{}", limit % 99), part(steps, limit, way, only))
}

fn random_moves(random: &mut Random) -> (String, Vec<Part>) {
    (0..1 + random.below(3)).map(|_| random_part(random)).unzip()
}

/// The pieces, with the keys that describe them.
fn pieces(random: &mut Random, rules: &mut Rules, ini: &mut String) {
    let king = vec![part(leaps(1, 0), 1, Way::Free, ""), part(leaps(1, 1), 1, Way::Free, "")];
    let (king_moves, king) =
        if random.below(4) == 0 { random_moves(random) } else { ("K".into(), king) };
    let mut all = vec![
        (
            "pawn".into(),
            "p".to_string(),
            vec![
                part(vec![(0, 1)], 1, Way::Free, "m"),
                part(vec![(1, 1), (-1, 1)], 1, Way::Free, "c"),
            ],
        ),
        ("shogiPawn".into(), "s".into(), vec![part(vec![(0, 1)], 1, Way::Free, "")]),
        ("janggiCannon".into(), "j".into(), vec![part(leaps(1, 0), 99, Way::JanggiCannon, "")]),
        (
            String::from(if rules.is_true_king { "king" } else { "customPiece9" }),
            format!("k:{king_moves}"),
            king,
        ),
    ];
    for (number, letter) in (1..).zip("abc".chars()) {
        let (betza, parts) = random_moves(random);
        all.push((format!("customPiece{number}"), format!("{letter}:{betza}"), parts));
    }
    for (key, value, parts) in all {
        let letter = value.chars().next().unwrap();
        let flips_to =
            ("sab".contains(letter) && random.below(3) == 0).then(|| random.pick(&['c', 'c', 'j']));
        writeln!(ini, "{key} = {value}").unwrap();
        let files = ["White", "Black"].map(|side| {
            if random.below(8) > 0 {
                return (0, 15);
            }
            let files = String::from_iter(
                ('b'..).take(rules.width as usize - 2).map(|file| format!(" {file}*")),
            );
            writeln!(ini, "mobilityRegion{side}{}{} ={files}", key[..1].to_uppercase(), &key[1..])
                .unwrap();
            (1, rules.width - 2)
        });
        rules.kinds.push(Kind { letter, parts, files, flips_to });
    }
    let flips =
        rules.kinds.iter().filter_map(|kind| Some(format!(" {}:{}", kind.letter, kind.flips_to?)));
    writeln!(ini, "promotedPieceType ={}", String::from_iter(flips)).unwrap();
}

/// Scattered pieces, with each king on its first rank, and perhaps two pieces beside it that can castle.
fn start(random: &mut Random, rules: &mut Rules) -> (State, String) {
    let mut state = State::default();
    let (width, height, mut rights) = (rules.width, rules.height, String::new());
    for (side, y) in [(0, 0), (1, height - 1)] {
        let can_castle = width >= 6 && random.below(2) == 0;
        let man = |letter, x| Man { side, letter, origin: letter, at: (x, y), can_castle };
        state.men.push(man('k', 1 + random.below(width as usize - 2) as i32));
        if can_castle {
            state.men.extend([man('a', 0), man('a', width - 1)]);
            rights += ["KQ", "kq"][side];
        }
    }
    let crowd = if width * height > 100 { 8 } else { 3 };
    for at in (0..width).flat_map(|x| (1..height - 1).map(move |y| (x, y))) {
        let is_pawn_rank = [1, height - 2].contains(&at.1);
        let letter = if is_pawn_rank {
            random.pick(&['p', 'p', 's'])
        } else {
            random.pick(&['a', 'b', 'c', 'j', 'j', 'p'])
        };
        let side = if is_pawn_rank { usize::from(at.1 > 1) } else { random.below(2) };
        match random.below(if is_pawn_rank { 2 } else { crowd }) {
            0 if random.below(12) == 0 => rules.holes.push(at),
            0 => state.men.push(Man { side, letter, origin: letter, at, can_castle: false }),
            _ => {}
        }
    }
    let cell = |at: Point| match state.men.iter().find(|man| man.at == at) {
        Some(man) if man.side == 0 => man.letter.to_uppercase().to_string(),
        Some(man) => man.letter.into(),
        None => (if rules.holes.contains(&at) { "*" } else { "." }).into(),
    };
    let mut fen = Vec::from_iter(
        (0..height).rev().map(|y| String::from_iter((0..width).map(|x| cell((x, y))))),
    )
    .join("/");
    for empty in (1..=16).rev() {
        fen = fen.replace(&".".repeat(empty), &empty.to_string());
    }
    (state, format!("{fen} w {rights}"))
}

fn invent(random: &mut Random, largest: usize) -> (Rules, State, String) {
    let [width, height] = [3, 5].map(|least| (least + random.below(largest - least + 1)) as i32);
    let mut chance = |one_in: usize| random.below(one_in) == 0;
    let is_true_king = !chance(3);
    let mut rules = Rules {
        width,
        height,
        is_true_king,
        royals: (if is_true_king || !chance(3) {
            "k"
        } else if chance(2) {
            "kc"
        } else {
            ""
        })
        .into(),
        promotions: (if is_true_king || chance(2) { "aj" } else { "ck" }).into(),
        zone_depth: 1 + i32::from(chance(2)),
        must_promote: !chance(4),
        must_flip: chance(4),
        immobility_illegal: chance(3),
        must_capture: chance(8),
        blast: !is_true_king && chance(2),
        flying_general: is_true_king && chance(4),
        checking: !chance(12),
        drops: chance(3),
        drop_checks: !chance(6),
        no_doubled: chance(2),
        no_drop_mate: chance(2),
        ..Rules::default()
    };
    let mut ini = String::from(
        "[invented]\nchess960 = true\ncastlingKingPiece = k\ncastlingRookPieces = a\n",
    );
    pieces(random, &mut rules, &mut ini);
    let (state, fen) = start(random, &mut rules);
    let ranks = |ranks: std::ops::RangeInclusive<i32>| {
        String::from_iter(ranks.map(|rank| format!(" *{rank}")))
    };
    let keys: [(&str, &dyn std::fmt::Display); 23] = [
        ("maxFile", &width),
        ("maxRank", &height),
        ("startFen", &fen),
        ("castlingKingsideFile", &(width - 1)),
        ("doubleStepRegionBlack", &format!("*{}", height - 1)),
        ("promotionRegionWhite", &ranks(height + 1 - rules.zone_depth..=height)),
        ("promotionRegionBlack", &ranks(1..=rules.zone_depth)),
        ("promotionPieceTypes", &rules.promotions),
        ("mandatoryPawnPromotion", &rules.must_promote),
        ("mandatoryPiecePromotion", &rules.must_flip),
        ("immobilityIllegal", &rules.immobility_illegal),
        ("mustCapture", &rules.must_capture),
        ("blastOnCapture", &rules.blast),
        ("flyingGeneral", &rules.flying_general),
        ("checking", &rules.checking),
        ("pieceDrops", &rules.drops),
        ("capturesToHand", &rules.drops),
        ("dropChecks", &rules.drop_checks),
        ("dropNoDoubled", &if rules.no_doubled { "s" } else { "-" }),
        ("shogiPawnDropMateIllegal", &rules.no_drop_mate),
        ("extinctionPseudoRoyal", &!is_true_king),
        ("extinctionValue", &if is_true_king { "none" } else { "loss" }),
        ("extinctionPieceTypes", &rules.royals),
    ];
    keys.iter().for_each(|(key, value)| writeln!(ini, "{key} = {value}").unwrap());
    (rules, state, ini)
}

#[test]
fn invented_variants_match_a_naive_generator() {
    let count = std::env::var("INVENTED_VARIANTS").map_or(240, |count| count.parse().unwrap());
    let (mut positions, mut checks) = (0, 0);
    for seed in 0..count {
        let mut random = Random::new(seed);
        let (rules, mut state, ini) =
            invent(&mut random, if seed % 12 == 0 { 16 } else { [6, 8, 10][seed as usize % 3] });
        let variant =
            Variant::read(&ini, "invented").unwrap_or_else(|error| panic!("{error}\n{ini}"));
        let mut game = AnyGame::new(&variant).unwrap();
        for _ in 0..80 {
            let mut moves = rules.moves(&state);
            moves.sort_by(|a, b| a.0.cmp(&b.0));
            let texts = Vec::from_iter(moves.iter().map(|(text, _)| text.clone()));
            assert_eq!(sorted(&game), texts, "seed {seed} in {}\n{ini}", game.fen());
            assert_eq!(game.perft(1), texts.len() as u64);
            let mut again = game.clone();
            again
                .set_fen(&game.fen())
                .unwrap_or_else(|error| panic!("{error} in {}\n{ini}", game.fen()));
            assert_eq!(
                (again.key(), again.fen(), sorted(&again)),
                (game.key(), game.fen(), texts),
                "{ini}"
            );
            if moves.is_empty() {
                assert!(game.outcome().is_some());
                break;
            }
            assert_eq!(
                game.is_check(),
                rules.is_check(&state),
                "seed {seed} in {}\n{ini}",
                game.fen()
            );
            (positions, checks) = (positions + 1, checks + usize::from(game.is_check()));
            // Of two moves it prefers one that gives check, since that is where the faults are.
            let [one, other] = [(); 2].map(|()| random.below(moves.len()));
            let (text, next) =
                moves.swap_remove(if rules.is_check(&moves[one].1) { one } else { other });
            game.play(game.parse_move(&text).unwrap()).unwrap();
            state = next;
        }
    }
    assert!(
        positions > 30 * count as usize && checks > positions / 30,
        "{positions} positions, {checks} checks"
    );
}
