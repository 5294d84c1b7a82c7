//! FEN, UCI and SAN as people write them.

use super::position;
use rookfive::chess::{Color, EnPassant, FenError, ParseMoveError, Position, Square, UciMove};

#[test]
fn fens_are_read_in_every_dialect() {
    for (written, tidy) in [
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 120 140", "4k3/8/8/8/8/8/8/R3K3 w Q - 120 140"),
        ("  r3k2r/8/8/8/8/8/8/R3K2R \t b  HAha  - \n", "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1"),
        ("rr2k3/8/8/8/8/8/8/4K1RR w Gb - 3 9", "rr2k3/8/8/8/8/8/8/4K1RR w Gb - 3 9"),
        ("7k/8/8/K1pP3q/8/8/8/8 w - c6 0 2", "7k/8/8/K1pP3q/8/8/8/8 w - - 0 2"),
        ("4k3/8/8/8/8/8/8/4K2R", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R b", "4k3/8/8/8/8/8/8/4K2R b - - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 3 9;", "4k3/8/8/8/8/8/8/4K2R w K - 3 9"),
        ("4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id \"x\";", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - fmvn 9; hmvc 3", "4k3/8/8/8/8/8/8/4K2R w K - 3 9"),
    ] {
        assert_eq!(position(written).to_string(), tidy);
    }
    let pinned = position("7k/8/8/K1pP3q/8/8/8/8 w - c6 0 2");
    assert!(pinned.fen(EnPassant::Always).to_string().ends_with(" c6 0 2"));
    assert_eq!(pinned.zobrist(), position(&pinned.to_string()).zobrist());
}

#[test]
fn hashes_tell_rights_and_turns_apart() {
    let states = ["w Q d6", "w Q -", "w - -", "b - -"]
        .map(|state| position(&format!("4k3/8/8/2Pp4/8/8/8/R3K3 {state}")).zobrist());
    assert_eq!(states.iter().collect::<std::collections::HashSet<_>>().len(), 4);
}

#[test]
fn bad_fens_name_the_field_and_the_reason() {
    for (fen, error) in [
        ("", FenError::Missing("placement")),
        ("4k3/8/8/8/8/8/8/4K3 w - - hmvc x;", FenError::Clock("halfmove clock")),
        ("4k3/8/8/8/8/8/8/4K3 w - - x 1", FenError::Clock("halfmove clock")),
        ("4k3/8/8/8/8/8/8/4Ké2 w - -", FenError::Character('é')),
        ("4k3/8/7/8/8/8/8/4K3 w - -", FenError::RankLength(6)),
        ("4k3/8/8/8/8/8/8/4K4 w - -", FenError::RankLength(1)),
        ("4k3/8/8/8/8/8/4K3 w - -", FenError::RankCount),
        ("4k3/8/8/8/8/8/8/4K3/8 w - -", FenError::RankCount),
        ("8/8/8/8/8/8/8/4K3 w - -", FenError::Kings(Color::Black, 0)),
        ("4k3/8/8/8/8/8/8/3KK3 w - -", FenError::Kings(Color::White, 2)),
        ("P3k3/8/8/8/8/8/8/4K3 w - -", FenError::PawnOnBackRank(Square::A8)),
        ("4k3/8/8/8/8/8/8/4K3 x - -", FenError::Turn),
        ("4k3/4R3/8/8/8/8/8/4K3 w - -", FenError::WaitingSideInCheck(Color::Black)),
        ("8/8/8/8/8/8/8/3kK3 b - -", FenError::WaitingSideInCheck(Color::White)),
        ("4k3/8/8/8/8/8/8/4K3 w K -", FenError::Castling('K')),
        ("4k3/8/8/8/8/8/8/4K1R1 w K -", FenError::NeedsChess960('K')),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", FenError::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenError::Clock("halfmove clock")),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", FenError::Trailing),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(error), "{fen}");
    }
}

#[test]
fn moves_are_read_in_every_dialect() {
    let position = position("r3k3/1P6/8/3pP3/8/1N3N2/8/R3K2R w KQ d6");
    for (uci, spellings) in [
        ("e1g1", &["e1g1", "e1h1", "O-O", "0-0", "E1G1"][..]),
        ("e1c1", &["e1a1", "O-O-O", "0-0-0+"]),
        ("b7a8n", &["b7a8N", "bxa8=N", "bxa8N!?"]),
        ("e5d6", &["exd6", "exd6 e.p.", "ed6"]),
        ("f3d4", &["Nfd4", "Nf3-d4", "Nf3d4", "nfd4", "♘fd4", "♞f3–d4"]),
    ] {
        assert!(
            spellings.iter().all(|text| position.parse_move(text).unwrap().to_string() == uci),
            "{uci}"
        );
    }
    let error = |text| position.parse_move(text).unwrap_err();
    assert_eq!(["Nd4", "b8", "d6", "Kg1", "", "é2e4"].map(error), {
        use ParseMoveError::*;
        [Ambiguous, Illegal, Illegal, Illegal, Syntax, Syntax]
    });
}

#[test]
fn a_small_b_is_the_pawn_where_a_pawn_can() {
    let uci = |fen, text| position(fen).parse_move(text).unwrap().to_string();
    assert_eq!(uci("4k3/8/8/8/8/2n5/1P1B4/4K3", "bxc3"), "b2c3");
    assert_eq!(uci("4k3/8/8/8/8/2n5/1P1B4/4K3", "Bxc3"), "d2c3");
    assert_eq!(uci("4k3/8/8/8/8/2n5/3B4/4K3", "bxc3"), "d2c3");
    assert_eq!(uci("4k3/8/8/8/8/1P6/3B4/4K3", "bb4"), "d2b4");
}

#[test]
fn null_moves_are_read_and_every_move_fills_a_width() {
    let start = Position::default();
    for text in ["0000", "--", "Z0"] {
        assert_eq!(
            (text.parse(), start.play_text(text).ok()),
            (Ok(UciMove::Null), start.null_move())
        );
        assert_eq!(start.parse_move(text).unwrap_err(), ParseMoveError::Null);
    }
    assert_eq!(position("4k3/8/8/8/8/8/8/r3K3").play_text("--"), Err(ParseMoveError::Illegal));
    let mv = start.parse_move("Nf3").unwrap();
    let padded = format!("{:6}|{mv:>6}|{:^5}|{:5}|", *mv, mv.san(), UciMove::Null);
    assert_eq!(padded, "g1f3  |  g1f3| Nf3 |0000 |");
}
