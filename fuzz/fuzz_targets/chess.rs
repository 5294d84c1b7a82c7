//! Suites, and a FEN followed by a move in UCI or SAN on each line.
#![no_main]

use rookfive::chess::{Position, Variant, perft::read_suite};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = read_suite(text, Variant::Standard);
    let mut lines = text.lines();
    let mut position =
        Position::from_fen(lines.next().unwrap_or_default(), Variant::Chess960).unwrap_or_default();
    for line in lines.take(20) {
        let again = Position::from_fen(&position.to_string(), position.variant())
            .expect("a written FEN reads back");
        assert_eq!((again, again.zobrist()), (position, position.zobrist()));
        if let Ok(mv) = position.parse_move(line) {
            assert_eq!(position.parse_san(&mv.san().to_string()).as_deref(), Ok(&*mv));
            position = mv.play();
        }
    }
});
