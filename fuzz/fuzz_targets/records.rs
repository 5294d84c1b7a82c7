//! Every gomoku format. Whatever loads must read back from each format that can hold it.
#![no_main]

use rookfive::gomoku::record::{Format, Loss, Reader, torn_end};
use rookfive::gomoku::{Rule, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(bytes.ends_with(torn_end(bytes)));
    for record in Reader::new(bytes, Size::STANDARD).into_iter().flatten().take(5).flatten() {
        record.game(Rule::Renju);
        let _ = record.clone().with_variation(&[1, 0, 1]);
        let mut shorter = record.clone();
        shorter.truncate(record.moves().len() / 2);
        assert_eq!(shorter.moves(), &record.moves()[..record.moves().len() / 2]);
        for format in [Format::Psq, Format::Sgf, Format::Moves, Format::Board, Format::Lib] {
            let Ok(bytes) = record.to_bytes(format) else { continue };
            let text = String::from_utf8_lossy(&bytes);
            let again = Reader::new(&bytes[..], record.size())
                .and_then(|mut reader| reader.next().expect("there is a game"));
            let again = again.unwrap_or_else(|error| panic!("{error} in {text:?}"));
            if format != Format::Lib || !record.losses(format).contains(&Loss::Variations) {
                assert_eq!(again.board(), record.board(), "{text:?}");
            }
            if format != Format::Lib && !record.losses(format).contains(&Loss::Passes) {
                assert_eq!(again.to_move(), record.to_move(), "{text:?}");
            }
            if format == Format::Sgf {
                assert_eq!(again.tree().nodes().count(), record.tree().nodes().count(), "{text:?}");
            }
        }
    }
});
