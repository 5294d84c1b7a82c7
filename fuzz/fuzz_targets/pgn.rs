//! PGN files. Every game that is read must be legal, and must read back from what is written.
#![no_main]

use rookfive::chess::pgn::{Batches, Game, Reader, Step};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let tests = ["Date>=2000.01".parse().expect("it is a test")];
    Batches::new(bytes).flat_map(|batch| batch.passing(&tests)).take(100).for_each(drop);
    for game in Reader::new(bytes).take(100).flatten() {
        for step in game.steps() {
            if let Step::Ply(ply) = step {
                assert_eq!(ply.before().play_uci(ply.uci()), Ok(ply.after()));
            }
        }
        assert_eq!(game.annotated_line().count(), game.plies());
        let written = game.to_string();
        let again: Game = written.parse().expect("a written game reads back");
        assert_eq!((again.end(), again.result()), (game.end(), game.result()));
        assert!(again.tags().eq(game.tags()));
        let exported: Game =
            game.in_export_form().to_string().parse().expect("the export form reads back");
        assert_eq!((exported.end(), exported.result()), (game.end(), game.result()));
    }
});
