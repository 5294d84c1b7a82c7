//! The built-in variants against published counts, and what a position and a game offer.

use super::{game, sorted};
use rookfive::codegen::Variants;
use rookfive::variant::{Action, Color, FenField, Move, MoveError, Set};
use serde_json::Value;

#[test]
fn every_built_in_variant_has_its_start_and_its_perft() {
    let rows = include_str!("../data/variant_perft.tsv").lines().skip(1);
    assert_eq!(rows.clone().count(), Variants::built_in().names().count());
    for row in rows {
        let fields = Vec::from_iter(row.split('\t'));
        let game = game(fields[0], "", "");
        assert_eq!(game.fen(), fields[1]);
        assert_eq!(
            Vec::from_iter((1..=4).map(|depth| game.perft(depth).to_string())),
            fields[2..],
            "{row}"
        );
    }
}

#[test]
fn the_corner_cases_have_their_moves() {
    for line in include_str!("../data/variant_corners.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [name, fen, moves] = ["variant", "fen", "moves"].map(|key| case[key].as_str().unwrap());
        assert_eq!(sorted(&game(name, fen, "")).join(" "), moves, "{line}");
    }
}

#[test]
fn compiled_rules_play_as_loaded_ones_do() {
    compiled::check("shogi", compiled::shogi::Variant, 6);
    compiled::check("janggi", compiled::janggi::Variant, 6);
    compiled::check("atomic", compiled::atomic::Variant, 20);
    compiled::check("berolina", compiled::berolina::Variant, 10);
    compiled::check("vast", compiled::vast::Variant, 2);
}

#[test]
fn generated_chess_has_the_published_perfts() {
    for (fen, depth, nodes) in [
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
    ] {
        assert_eq!(fen.parse::<compiled::chess::Position>().unwrap().perft(depth), nodes);
    }
    let chess960 = game(
        "fischerandom",
        "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
        "",
    );
    assert_eq!(chess960.perft(4), 326_672);
}

#[test]
fn a_position_gives_its_moves_in_every_form() {
    use compiled::chess::{KNIGHT, Position};
    let position: Position =
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPPP/R3K2R b KQkq a3".parse().unwrap();
    let mut visited = Vec::new();
    position.visit_moves(|set| {
        assert!(
            !set.targets().is_empty() && set.moves().all(|mv| mv.get().action() == set.action())
        );
        visited.extend(set.moves().map(|mv| mv.get()));
    });
    let moves = position.moves();
    assert_eq!((&visited[..], position.count_moves()), (moves.as_slice(), moves.len()));
    let captures = moves.iter().filter(|mv| mv.captured().is_some()).map(|mv| mv.get());
    assert_eq!(position.captures().as_slice(), Vec::from_iter(captures));
    assert!(visited.iter().any(|mv| mv.action() == Action::EnPassant));
    // Every number is either one of the moves, or is refused.
    let all = (0..8 << 16).chain([u32::MAX, 1 << 24, 25 << 24 | 3 << 16]).map(Move::from_bits);
    visited.sort();
    assert_eq!(Vec::from_iter(all.filter(|&mv| position.legal(mv).is_some())), visited);
    let d5 = compiled::chess::Position::default().parse_move("d2d4").unwrap().get().to();
    assert_eq!(position.attackers(d5, Color::Black), 0);
    assert_eq!(position.pieces(Color::White, KNIGHT).len(), 2);
}

#[test]
fn shogi_speaks_sfen_and_usi() {
    let mut shogi = game("shogi", "", "7g7f 3c3d 8h2b+ 3a2b B*4e");
    assert_eq!(shogi.sfen(), "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 6");
    assert_eq!(shogi.played(), ["c3c4", "g7g6", "b2h8+", "g9h8", "B@f5"]);
    assert_eq!(shogi.texts_of(shogi.parse_move("B@e5").unwrap()).unwrap(), ["B@e5", "B*5e"]);
    let problem = "8k/9/7+P1/9/9/9/9/9/9 b 2G10P2r2b3s 1";
    shogi.set_sfen(problem).unwrap();
    assert_eq!((&*shogi.sfen(), shogi.turn()), (problem, Color::White));
}

#[test]
fn a_fen_that_cannot_be_used_names_its_field() {
    for (name, fen, field, cause) in [
        ("chess", "", FenField::Board, "missing"),
        ("chess", "8/8/8 w", FenField::Board, "has 3 ranks"),
        ("chess", "k7/8/8/8/8/8/9/K7", FenField::Board, "9 squares on rank 2"),
        ("chess", "k7/8/8/8/8/8/é7/K7", FenField::Board, "'é'"),
        ("chess", "k7/8/8/8/8/8/+P7/K7", FenField::Board, "no promoted side"),
        ("chess", "k7/8/8/8/8/8/*7/K7", FenField::Board, "*"),
        ("chess", "k7/8/8/8/8/8/K7/K7", FenField::Board, "two kings"),
        ("chess", "k7/pp6/8/8/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/K7", FenField::Board, "room"),
        ("chess", "k7/8/8/8/8/8/8/K7[P]", FenField::Hand, "no drops"),
        ("shogi", "k8/9/9/9/9/9/9/9/K8[300P]", FenField::Hand, "255"),
        ("chess", "k7/8/8/8/8/8/8/K7 x", FenField::Turn, "w or b"),
        ("chess", "k7/8/8/8/8/8/8/K7 w K", FenField::Castling, "no rook"),
        ("chess", "k7/8/8/8/8/8/8/K7 w - e6", FenField::EnPassant, "passed"),
        ("3check", "k7/8/8/8/8/8/8/K7 w - - 3+x", FenField::Checks, "3+3"),
        ("chess", "k7/8/8/8/8/8/8/K7 w - - 99999999 1", FenField::Counters, "whole number"),
    ] {
        let error = game(name, "", "").set_fen(fen).unwrap_err();
        assert!(error.field == field && error.to_string().contains(cause), "{fen}: {error}");
    }
    assert!(game("3check", "k7/8/8/8/8/8/8/K7 w - - 4 9 +1+2", "").fen().ends_with("2+1 4 9"));
}

#[test]
fn a_move_that_cannot_be_played_says_why() {
    let chess = game("chess", "4k3/P7/8/8/8/8/8/4K2R w K", "");
    assert_eq!(chess.parse_move("e1g1"), chess.parse_move("e1h1"));
    assert_eq!(chess.parse_move("a7a8"), Err(MoveError::NeedsPromotion));
    assert_eq!(chess.parse_move("e1e3"), Err(MoveError::Illegal));
    assert_eq!(chess.parse_move("e1e9"), Err(MoveError::Unreadable));
    assert_eq!(
        game("chess", "", "f2f3 e7e5 g2g4 d8h4").parse_move("a2a3"),
        Err(MoveError::GameOver)
    );
}

#[test]
fn a_game_ends_by_its_history() {
    let ending = |name, fen, moves: &str| {
        game(name, fen, moves).outcome().map(|outcome| outcome.to_string())
    };
    let knights = "g1f3 g8f6 f3g1 f6g8 ";
    assert_eq!(ending("chess", "", knights), None);
    assert_eq!(ending("chess", "", &knights.repeat(2)).unwrap(), "drawn by repetition");
    assert_eq!(
        ending("chess", "k7/8/8/8/8/8/8/KR6 w - - 99 80", "b1c1").unwrap(),
        "drawn by the count of moves"
    );
    assert_eq!(
        ending("chess", "k7/8/K7/8/8/8/8/2R5 w - - 99 80", "c1c8").unwrap(),
        "white wins by checkmate"
    );
    let hounded = "3k5/9/R8/9/9/9/9/9/9/5K3 w";
    let checks = "a8a10 d10d9 a10a9 d9d10 a9a10 d10d9 a10a9 d9d10 a9a10";
    assert_eq!(ending("xiangqi", hounded, checks).unwrap(), "black wins by perpetual check");
    assert!(
        ending("xiangqi", "", &"a1a2 a10a9 a2a1 a9a10 ".repeat(2))
            .unwrap()
            .contains("does not judge")
    );
    assert!(ending("janggi", "", "e2e2 e9e9").unwrap().contains("does not judge"));
    assert_eq!(ending("janggitraditional", "", "pass pass").unwrap(), "drawn by two passes");
    assert_eq!(
        ending("minishogi", "", &"e1e2 a5a4 e2e1 a4a5 ".repeat(3)).unwrap(),
        "black wins by repetition"
    );

    let mut repeated = game("chess", "", &knights.repeat(2));
    assert_eq!(repeated.moves().len(), 20);
    while repeated.undo().is_some() {}
    assert_eq!(
        (repeated.fen(), repeated.key()),
        (repeated.start_fen(), game("chess", "", "").key())
    );
}
