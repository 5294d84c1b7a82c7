//! Every gomoku format. Whatever loads must read back from each format that can hold it.
#![no_main]

use rookfive::gomoku::record::{Format, Reader};
use rookfive::gomoku::{Rule, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in Reader::new(bytes, Size::STANDARD).into_iter().flatten().take(5).flatten() {
        record.game(Rule::Renju);
        for text in [Format::Psq, Format::Sgf, Format::Moves, Format::Board]
            .into_iter()
            .flat_map(|format| record.write(format))
        {
            let again = Reader::new(text.as_bytes(), record.size())
                .and_then(|mut reader| reader.next().expect("there is a game"));
            let again = again.unwrap_or_else(|error| panic!("{error} in {text:?}"));
            assert_eq!(
                (again.board(), again.to_move()),
                (record.board(), record.to_move()),
                "{text:?}"
            );
        }
    }
});
