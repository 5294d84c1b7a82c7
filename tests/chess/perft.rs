//! Perft on known faults and on the public suites.

use super::position;
use crate::support::public;
use rookfive::Simd;
use rookfive::chess::perft::{Perft, PerftError, SuiteError, read_suite};
use rookfive::chess::{MoveCounter, Position, Variant};

/// Kinds of fault that users of other libraries report.
#[test]
fn corner_cases_count_right() {
    for (fen, moves, nodes, why) in [
        ("4k3/8/8/2PpP3/8/8/8/4K3 w - d6 0 2", 9, 376, "two pawns can take en passant"),
        ("7k/8/8/K1pP3q/8/8/8/8 w - c6 0 2", 5, 620, "en passant would open the rank"),
        ("8/8/8/4k3/2pP4/8/8/K7 b - d3 0 1", 9, 258, "en passant takes the checker"),
        ("2r1kr2/8/8/8/8/8/8/RK5R b KQkq - 0 1", 25, 11303, "kings on different files"),
        ("3k4/8/8/8/8/8/8/qR1K4 w Q - 0 1", 7, 1546, "the castling rook shields its king"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 120 140", 16, 1287, "large clocks"),
        ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 218, 19073, "a very long list"),
    ] {
        assert_eq!(position(fen).moves().len(), moves, "{why}");
        assert!(
            Simd::available()
                .all(|simd| MoveCounter::with_simd(simd).perft(&position(fen), 3) == nodes),
            "{why}"
        );
    }
}

#[test]
fn a_list_holds_more_than_256_moves() {
    let position = position("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -");
    assert!(position.moves().len() > 256 && position.moves().len() == position.count_moves());
}

#[test]
fn threads_and_the_table_change_no_count() {
    let kiwipete = position("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -");
    for (threads, megabytes) in [(1, 0), (3, 0), (3, 1)] {
        let perft = Perft::new(threads, megabytes).unwrap();
        assert_eq!(
            [0, 1, 2, 3, 4].map(|depth| perft.count(&kiwipete, depth).unwrap()),
            [1, 48, 2039, 97_862, 4_085_603]
        );
        assert_eq!(perft.count(&Position::default(), 6), Ok(119_060_324));
    }
}

#[test]
fn limits_are_refused() {
    let kings = position("k7/8/8/8/8/8/8/7K w - -");
    let perft = Perft::new(1, 16).unwrap();
    assert_eq!(
        [32, 33].map(|depth| perft.count(&kings, depth)),
        [Err(PerftError::Overflow), Err(PerftError::Depth(33))]
    );
    assert_eq!(
        [Perft::new(0, 0).err(), Perft::new(1, 1 << 30).err()],
        [Some(PerftError::Threads(0)), Some(PerftError::Memory(1 << 30))]
    );
}

#[test]
fn suites_come_in_three_layouts() {
    let fen = "4k3/8/8/2PpP3/8/8/8/4K3 w - d6";
    for text in [
        format!("\u{feff}My suite\r\n{fen} 0 1 ;D1 9 ;D3 376\r\n"),
        format!("{fen} id two pawns; perft 1 9;\n{fen} id two pawns; perft 3 376;\n"),
        format!("# comment\nid a\nepd {fen}\nperft 1 9\nperft 3 376"),
    ] {
        let cases = read_suite(&text, Variant::Standard).unwrap();
        assert_eq!(
            (cases.len(), cases[0].position, &cases[0].counts[..]),
            (1, position(fen), &[(1, 9), (3, 376)][..]),
            "{text}"
        );
    }
    let error = |text: &str| read_suite(text, Variant::Standard).unwrap_err();
    assert_eq!(
        [error(""), error("\nperft 1 20"), error(&format!("{fen} ;D1 x"))],
        [SuiteError::Empty, SuiteError::NoPosition(2), SuiteError::Count(1)]
    );
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn the_public_suites_pass() {
    let folder = public("chess");
    for (file, positions) in [
        ("ethereal-standard.epd", 128),
        ("ethereal-fischer.epd", 960),
        ("sedlak.epd", 29),
        ("perft-random.epd", 6838),
        ("python-chess-tricky.perft", 19),
    ] {
        let cases =
            read_suite(&std::fs::read_to_string(folder.join(file)).unwrap(), Variant::Chess960)
                .unwrap();
        assert_eq!(cases.len(), positions, "{file}");
        for mut counter in Simd::available().map(MoveCounter::with_simd) {
            for case in &cases {
                for &(depth, nodes) in
                    case.counts.iter().filter(|count| count.1 < 400_000_000 / positions as u64 / 10)
                {
                    assert_eq!(
                        counter.perft(&case.position, depth),
                        nodes,
                        "{file}, line {}, {counter:?}",
                        case.line
                    );
                }
            }
        }
    }
}
