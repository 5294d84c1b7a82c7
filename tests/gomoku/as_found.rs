//! Gomoku files in the shapes that other programs give them.

use super::records::{read, read_all};
use crate::support::{point, points};
use rookfive::gomoku::record::{
    Format, GameResult, Loss, Reader, Record, Warning, WonBy, WriteError, Writer,
};
use rookfive::gomoku::{Rule, Size, Stone};

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn games(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    read_all(bytes.as_ref()).into_iter().map(Result::unwrap).collect()
}

#[test]
fn one_parser_reads_every_result() {
    for (stated, result, score) in [
        ("Draw", Some(GameResult::Draw), "1/2-1/2"),
        ("b+R", Some(GameResult::Win(Stone::X, WonBy::Resignation)), "1-0"),
        ("W+Five", Some(GameResult::Win(Stone::O, WonBy::Play)), "0-1"),
        (" W+Forfeit", Some(GameResult::Win(Stone::O, WonBy::Forfeit)), "0-1"),
        ("?", None, "*"),
        ("Bad weather", None, "*"),
    ] {
        let record = read(&format!("(;RE[{stated}];B[hh])"));
        assert_eq!(record.stated_result(), result);
        assert!(record.write(Format::Sgf).unwrap().contains(&format!("RE[{stated}]")));
        assert_eq!(
            Writer::new(Format::Moves).add(&record).unwrap(),
            format!("h8 {score}\n").as_bytes()
        );
        assert_eq!(result.map(|result| result.to_string().parse()), result.map(Ok));
    }
    let losses = |text| Writer::new(Format::Moves).losses(&read(text));
    assert_eq!(
        [losses("(;RE[B+]AP[x];B[hh])"), losses("(;RE[B+R];B[hh])")],
        [vec![], vec![Loss::Result]]
    );
}

#[test]
fn a_changed_record_is_what_its_tree_says() {
    for text in [
        "(;B[hh];B[aa];W[bb])",
        "(;W[hh];B[aa])",
        "(;B[hh];W[];B[aa];W[])",
        "(;AB[aa][bb];B[hh])",
        "(;B[hh];W[];W[ig];B[hg])",
    ] {
        for plies in 0..3 {
            let mut record = read(text);
            let turns = Vec::from_iter(record.tree().main_line().filter_map(|node| node.played()));
            let mut board =
                read(&format!("(;{})", if text.contains("AB") { "AB[aa][bb]" } else { "" }))
                    .board()
                    .clone();
            for turn in turns.iter().take(plies) {
                turn.point.into_iter().for_each(|point| board.place(point, turn.stone).unwrap());
            }
            let mover = turns.get(plies).map_or(record.to_move(), |turn| turn.stone);
            record.truncate(plies);
            assert_eq!((record.board(), record.to_move()), (&board, mover), "{text} {plies}");
            for _ in 0..2 {
                let again = read(&record.write(Format::Sgf).unwrap());
                assert_eq!(
                    (again.start(), again.moves(), again.to_move()),
                    (record.start(), record.moves(), record.to_move()),
                    "{text}"
                );
                let vacant = record.size().points().find(|&at| record.board().get(at).is_none());
                record.push(vacant.unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn lists_may_name_their_colours() {
    for text in [
        "B h8 W i9 B g9",
        "1. 黑 H8\n2. 白 I9\n3. 黑 G9",
        "X: h8, O: i9, X: g9",
        "黑方：H8\n白方：I9\n黑方：G9",
        "1. black h8 white i9 2. black g9",
    ] {
        let record = read(text);
        assert_eq!(
            (record.moves(), &record.warnings[..]),
            (&points("h8 i9 g9")[..], &[][..]),
            "{text}"
        );
    }
    assert_eq!(read("White: h8\nBlack: i9").first(), Stone::O);
    for text in [
        "H8,I8,J8/H9,I9",
        "H8I8J8/H9I9",
        "Black: h8 i8 j8\nWhite: h9 i9",
        "{H8I8J8}{H9I9}",
        "H8H9{I8J8}{I9}",
    ] {
        let record = read(text);
        assert_eq!(
            (record.board(), &record.warnings[..]),
            (read("h8 h9 i8 i9 j8").board(), &[Warning::ByColour(1)][..]),
            "{text}"
        );
    }
    for moves in ["h8/i9", "h8/i9/h9", "1. h8/i9 2. h9", "h8 {i9} h9"] {
        assert_eq!(read(moves).start().stones().count(), 0, "{moves}");
    }
    assert_eq!(games("H8,I8/H9\nA1,A2/A3\nh8{a1}{a2}\nh9{}{b2}").len(), 4);
    assert!(read_all(b"h8 b 9")[0].is_err());
}

#[test]
fn a_resignation_ends_a_game() {
    let found = games("h8 i9 h9 resign\n1. h8 Resigns 1-0\n1. h8 i9 white resigns");
    assert_eq!(
        Vec::from_iter(
            found.iter().map(|game| game.stated_result().map(|result| result.to_string()))
        )
        .iter()
        .map(Option::as_deref)
        .collect::<Vec<_>>(),
        [Some("B+Resign"); 3]
    );
}

#[test]
fn playoks_renju_keeps_the_offer_that_stays() {
    let tags = "[Black \"first\"]\n[White \"second\"]\n\n1. h8 -- 2. i9 -- 3. j10";
    for (rest, fifth, black) in [
        ("white 4. -- g9 5. h9 -- 6. i8 h9 0-1", "h9", "first"),
        ("black 4. g9 h9 5. -- i8 6. i8 1-0", "i8", "second"),
    ] {
        let record = read(&format!("{tags} {rest}"));
        assert_eq!(
            (record.moves()[4], record.moves().len(), record.rule()),
            (point(fifth), 5, Some(Rule::Renju))
        );
        assert_eq!(
            (
                record.names()[0].as_deref(),
                record.stated_result().map(|result| result.to_string()).as_deref()
            ),
            (Some(black), Some("W+"))
        );
    }
}

#[test]
fn json_arrays_on_their_own_lines_are_games() {
    assert_eq!(games("[\"h8\"]\n[\"a1\",\"a2\"]\n[\"b1\"]").len(), 3);
    assert_eq!(games("[\n\"h8\",\n\"i9\"\n]").len(), 1);
}

#[test]
fn a_library_has_no_node_without_a_move_but_labels_and_passes() {
    let study = read("(;B[hh]LB[aa:A][oo:Z][ig:1];C[note](;W[ig]LB[hh:old];B[])(;;W[hg]))");
    assert_eq!(study.losses(Format::Lib), [Loss::Marks]);
    let body =
        b"\0\0\x78\x08note\0\0\x01\xc3\0\x01A\0\x69\x81\0\x011\0\0\x40\x68\xc0\xef\x43\0\x01Z\0";
    let bytes = study.to_bytes(Format::Lib).unwrap();
    assert_eq!(bytes, [HEADER, body].concat());
    let sgf = games(&bytes)[0].write(Format::Sgf).unwrap().replace('\n', "");
    assert!(sgf.ends_with(";B[hh]C[note]LB[aa:A]LB[oo:Z](;W[ig]LB[ig:1];B[])(;W[hg]))"), "{sgf}");
    assert_eq!(
        games(b"\x78\x60goo\xe4")[0].tree().main_line().last().unwrap().comment().unwrap(),
        "good"
    );
}

#[test]
fn a_library_keeps_its_code_page_or_gets_the_chosen_one() {
    let russian = "windows-1251".parse().unwrap();
    let original =
        [HEADER, b"\0\0\x78\x48\xd5\xee\xf0\xee\xf8\xe8\xe9 \xee\xf2\xe2\xe5\xf2\0"].concat();
    let mut record = games(&original).remove(0);
    assert_eq!(record.to_bytes(Format::Lib).unwrap(), original);
    let chosen = |record: &Record| {
        let mut writer = Writer::new(Format::Lib).with_encoding(russian);
        writer.add(record).map(|_| writer.finish())
    };
    assert_eq!(chosen(&read("h8 {Хороший ответ}")), Ok(original));
    record.add_comment(1, "妙手");
    assert!(matches!(chosen(&record), Err(WriteError::Encoding(_))));
    assert!(
        games(record.to_bytes(Format::Lib).unwrap())[0]
            .write(Format::Sgf)
            .unwrap()
            .contains("ответ\n妙手")
    );

    let hints = rookfive::gomoku::record::Hints { encoding: Some(russian), ..Default::default() };
    let named = Reader::with_hints(&b"(;CA[UTF-8]PB[\xdf];B[hh])"[..], Size::STANDARD, hints);
    assert_eq!(named.unwrap().next().unwrap().unwrap().names()[0].as_deref(), Some("Я"));
}

#[test]
fn a_faulty_variation_never_becomes_a_librarys_main_line() {
    let record: Record = "(;SZ[15];B[hh];W[ig](;)(;B[ig];W[aa]))".parse().unwrap();
    assert!(record.losses(Format::Lib).contains(&Loss::Variations));
    let bytes = record.to_bytes(Format::Lib).unwrap();
    let again = Reader::new(&bytes[..], Size::STANDARD).unwrap().next().unwrap().unwrap();
    assert_eq!(again.moves(), record.moves());
}
