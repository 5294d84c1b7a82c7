//! Reading and writing files, as people have them and as they should not be.

use crate::support::{Random, board, points};
use rookfive::gomoku::record::{
    Format, MAX_BYTES, MAX_NODES, ReadError, Reader, Record, Warning, WriteError,
};
use rookfive::gomoku::{Board, Point, Rule, Size, Stone};
use std::io::Read;

pub fn read_all(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes, Size::STANDARD).map_or_else(|error| vec![Err(error)], Iterator::collect)
}

pub fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

const ONE_GAME: &[&str] = &[
    "(h8, i9, h9)",
    "[Black \"a\"] [Time \"17:06\"] 1. h8 i9 2. h9",
    "h8 -- i9 -- h9 (1-0)",
    "1,h8,12\n2,i9,7\n3,h9,300",
    "1. **h8**\n1. **i9**\n1. **h9**",
    "Game 1: Ann - Bo\nMoves: 3\nh8 i9 h9",
    "(XX[1];B[hh];W[ig];B[hg])",
    "Piskvorky 15x15\n8,8,0\n9,7,0\n8,7,0\n1.2.3\nB2\n-1",
    "h8(1) i9(2) h9(3)",
    "1) h8 2) i9 3) h9",
    "0,h8\n1,i9\n2,h9",
    "1. h8 1... i9 2. h9 --",
    "h8-i9 -> h9!",
    "2024-05-01\n**h8** i9 h9 1-0",
    "move,point,time\n1,h8,1200\n2,i9,3400\n3,h9,0:12",
    "Cup (Oslo[2])\n=====\nh8 {a\nb} i9 (g7 (f6) g8) h9\nBlack resigns",
    "# opening\nh8 i9\n# attack\nh9",
    "[\n \"h8\",\n \"i9\",\n \"h9\"\n]",
    "Game 1: h8 i9 h9\nGame 2: h8 g7",
    "[Black \"a\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. h9 black 0-1",
    "15\n15\n3\n7 7\n6 8\n6 7\n",
    "#1 (;GM[4];B[hh];W[ig];B[hg])",
    "Table: A1\n```text\nh8 i9 h9\n```",
    "h8i9h9",
    "H8, I9, H9\n",
    "1. h8 i9 2. h9 *",
    "1.h8;2.i9;3.h9",
    "h8\ni9\n\nh9\n",
    "My game of 2024\n-----\n1\th8\ti9\n2\th9\n",
    "Moves: \"h8\",\"i9\",\"h9\" # a remark",
    "0,0, 1,-1, 0,-1",
    "Openings\n0;0;1;-1;0;-1\n1,1",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n8,7,5\nA.zip\nB.zip\n-1\n2,Renju\n",
    "A title\nPISKVORKY 15X15\n8;8\n9;7\n\n8;7\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n8,7,5\n2,1\n",
    "(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[hg])",
    "junk (;GM[1]C[a \\] (b];B[hh]W[ig];(;B[hg];)(;B[aa];W[bb])) junk",
    "(;gm[4]sz[15];b[HH];w[IG];b[HG];w[])",
    "<game id=\"1\" bresult=\"1\"><move>h8 i9 h9</move></game>",
    "<?xml version=\"1.0\"?>\n<database><games><game><move>\nh8 i9\nh9</move><info>a1</info></game></games></database>",
];

#[test]
fn one_game_reads_the_same_however_it_is_saved() {
    for &text in ONE_GAME {
        let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let texts = [
            text.into(),
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\n\n{text}\n\n"),
        ];
        for bytes in texts
            .map(String::into_bytes)
            .into_iter()
            .chain([utf16(u16::to_le_bytes, "\u{feff}"), utf16(u16::to_be_bytes, "\u{feff}")])
        {
            assert_eq!(
                read_all(&bytes)
                    .remove(0)
                    .unwrap_or_else(|error| panic!("{text}: {error}"))
                    .moves(),
                points("h8 i9 h9"),
                "{text}"
            );
        }
    }
}

#[test]
fn one_diagram_reads_the_same_however_it_is_drawn() {
    let expected = "X....\n.....\n..O..\n.....\n....X\n";
    for text in [
        expected,
        "XNNNNNNNNNNNONNNNNNNNNNNX",
        "x----\n_____\n++o++\n-----\n----x",
        "Puzzle 7\n\n  a b c d e\n5 X . . . . 5\n4 . . . . . 4\n3 . . O . . 3\n\n2 . . . . . 2\n1 . . . . X 1\n  a b c d e\n",
        "+-----+\n|X....|\n|.....|\n|..O..|\n|.....|\n|....X|\n+-----+",
        "Title\n-----\nX,.,.,.,.\n.,.,.,.,.\n.,.,O,.,.\n.,.,.,.,.\n.,.,.,.,X",
    ] {
        assert_eq!(
            (read(text).board().to_string().as_str(), read(text).to_move()),
            (expected, Stone::O),
            "{text}"
        );
    }
}

#[test]
fn names_survive_old_code_pages() {
    let name = |bytes: &[u8]| read_all(bytes).remove(0).unwrap().names()[0].clone().unwrap();
    assert_eq!(name(b"Piskvorky 15x15\n8,8,0\nJos\xe9\nB\n0\n"), "José");
    // The second byte of this Shift JIS character is a backslash.
    assert_eq!(name(b"(;CA[Shift_JIS]PB[\x95\x5c];B[hh])"), "表");
    assert_eq!(name("(;CA[gb2312]PB[五子];B[hh])".as_bytes()), "五子");
    let players = b"<?xml version='1.0' encoding='windows-1251'?><d><player id='7' name='\xdf' surname='A &amp; B'/><game black='7'><move>h8</move></game></d>";
    assert_eq!(name(players), "Я A & B");
}

#[test]
fn what_is_written_reads_back() {
    let mut random = Random::new(10);
    for side in 5..=26 {
        let mut played = Record::new(Board::new(Size::new(side).unwrap()), Stone::X);
        let mut set_up = Record::new(random.board(side, [10, 20]), Stone::ALL[side % 2]);
        for record in [&mut played, &mut set_up] {
            (0..(side - 5) * 3).for_each(|_| {
                record
                    .push(Point::new(random.below(side), random.below(side)).unwrap())
                    .unwrap_or(())
            });
            record.set_names([Some("a]\\ (;B[aa]) é".into()), None]);
            record.set_rule(random.pick(Rule::ALL));
            record.set_comment("two\nlines");
            assert_eq!(&read(&record.write(Format::Sgf).unwrap()), record);
            let diagram = read(&record.write(Format::Board).unwrap());
            assert_eq!((diagram.board(), diagram.to_move()), (record.board(), record.to_move()));
        }
        for format in [Format::Psq, Format::Moves] {
            let text = played.write(format).unwrap();
            assert_eq!(
                Reader::new(text.as_bytes(), played.size())
                    .unwrap()
                    .next()
                    .unwrap()
                    .unwrap()
                    .moves(),
                played.moves()
            );
            assert_eq!(set_up.write(format), Err(WriteError::NoMoveOrder));
        }
    }
}

#[test]
fn a_name_never_becomes_a_move() {
    for name in ["9,9,0", "1\n2,2", "-1", "#", "Piskvorky 9x9", "7"] {
        let mut record = read("h8");
        record.set_names([Some(name.into()), Some(name.into())]);
        assert_eq!(read(&record.write(Format::Psq).unwrap()).moves(), points("h8"), "{name}");
    }
}

#[test]
fn odd_files_are_read_with_a_warning() {
    for last in ["8,8,5", "0,0,5"] {
        let record = read(&format!("Piskvorky 15x15\n8,8,0\n{last}\nA\nB\n-1\n"));
        assert_eq!((record.moves().len(), record.warnings), (1, vec![Warning::IllegalLastMove(3)]));
    }
    let passed = read("(;AB[aa:ab]PL[W];W[hh];B[];W[ii])");
    assert_eq!(
        (passed.start(), passed.moves(), &passed.warnings[..]),
        (&board("a15 a14", "h8"), &points("i7")[..], &[Warning::OrderLost(1)][..])
    );
    assert_eq!(
        read_all(b"h8i9h9\nd3e5f6\n").remove(1).unwrap().warnings,
        [Warning::GamePerLine(2)]
    );
    let collection = read_all(b"(;B[hh])(;B[hh];W[hh])\n(;SZ[9];B[aa])");
    assert_eq!(collection.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, message) in [
        (" \n", "the input holds no game"),
        ("h8 i9\nh9 i9", "line 2, move 4: i9 is already occupied"),
        ("h8 p9", "line 1, move 2: p9 is off the 15x15 board"),
        ("h8 h99999999999999999999", "move 2: h99999999999999999999 is off"),
        ("h8 ii9 h9", "line 1: expected a move such as h8, found \"ii9\""),
        ("hh8\ni9", "line 1: expected a move"),
        ("h8 19 h9 j10", "line 1: \"19\" is no move"),
        ("h8 i9 j1 0 g7", "line 1: \"0\" is no move"),
        ("19 h9 j10", "line 1: \"19\" is no move"),
        ("1. h8 i9\n2. h9\n3. j10 j11", "line 3: \"3\" is no move, and not the number of move 4"),
        ("h8 i9\n(g7 g8 h9", "line 2: expected this variation to be closed"),
        ("h8 {i9 h9", "expected `}`"),
        ("15\n15\n3\n7 7\n6 8", "line 5: expected as many moves"),
        ("Piskvorky 15x15\n8,8\n8.9\n9,9", "line 3: expected a move"),
        ("Piskvorky 15x15\n8,8,0\n890\nA\nB\n-1", "line 3: expected a move"),
        ("Piskvorky 15x15\n8,8,0\n8.9.0\n9.9.0\n-1", "line 3: expected a move"),
        ("Piskvorky 15x15\n8,8,0\n8,g\n-1", "line 3: expected a move"),
        ("(;GM[4]\nC[a\nb]\nAB[hh]\n[zz])", "line 5, move 2: zz is off"),
        ("hello", "line 1: expected moves such as"),
        ("0,0, 1", "line 1: expected pairs of offsets"),
        ("0,0, 8,0", "move 2: 8,0 is off"),
        (
            ".....\n.....\n....\n.....\n.....",
            "line 3: the diagram is ragged: this row has 4 squares, and others have 5",
        ),
        (".....\n.....\n..Z..\n.....\n.....", "line 3: expected X, O"),
        ("....\n....\n....\n....", "board side 4 is outside 5 to 26"),
        ("......\n......\n......\n......\n......", "not square (columns: 6, rows: 5)"),
        ("Piskvorky 27x27", "board side 27"),
        ("Piskvorky 15x20", "not square"),
        ("Piskvorky 15x15\n8,8,0\n8,8,0\n9,9,0", "line 3, move 2: h8 is already occupied"),
        ("Piskvorky 15x15\n8,8,0\n8,x,0\n9,9,0", "line 3: expected a move"),
        ("(;SZ[15]\n;B[hh];W[zz])", "line 2, move 2: zz is off"),
        ("(;B[hh]C[never closed", "expected `]`"),
        ("(;B[hh]", "expected `)`"),
        ("<a>\n<game><move>h8 h8</move></game></a>", "line 2, move 2: h8"),
        ("<a><b></a>", "well-formed XML"),
    ] {
        let error = text.parse::<Record>().expect_err(text).to_string();
        assert!(error.contains(message), "{text:?} gave {error:?}");
    }
}

#[test]
fn input_past_the_limits_is_refused() {
    let first = |input: Box<dyn Read + Send>| {
        Reader::new(input, Size::STANDARD).and_then(|mut reader| reader.next().unwrap())
    };
    assert!(matches!(first(Box::new(std::io::repeat(b'h'))), Err(ReadError::TooLarge)));
    assert!(matches!(
        first(Box::new(b"<a>".chain(std::io::repeat(b' ')))),
        Err(ReadError::TooLarge)
    ));
    let endless = format!("({})", ";".repeat(MAX_NODES + 2));
    assert!(matches!(
        endless.parse::<Record>(),
        Err(ReadError::Limit { line: 1, what: "nodes", .. })
    ));
    assert!(matches!(
        "<a>".repeat(100_000).parse::<Record>(),
        Err(ReadError::Limit { line: 1, most: 2048, .. })
    ));
}

#[test]
fn a_rif_larger_than_the_limit_is_streamed() {
    let game = format!("<game><move>h8 i9</move><info>{}</info></game>", "x".repeat(1 << 16));
    let count = MAX_BYTES / game.len() + 50;
    assert_eq!(
        read_all(format!("<games>{}</games>", game.repeat(count)).as_bytes())
            .into_iter()
            .filter(Result::is_ok)
            .count(),
        count
    );
}

#[test]
fn damaged_files_never_panic_and_what_loads_reads_back() {
    let mut random = Random::new(11);
    let mut loaded = 0;
    for _ in 0..30_000 {
        let mut bytes = random.pick(ONE_GAME).as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let at = random.below(bytes.len());
            let byte = random.pick(b"{}#1*()[];:,\\\n -09hxX.<>/\xc3\xff\0");
            bytes.splice(at..at + random.below(2), [byte]);
        }
        for record in read_all(&bytes).into_iter().flatten() {
            assert_eq!(read(&record.write(Format::Sgf).unwrap()).board(), record.board());
            loaded += 1;
        }
    }
    assert!((5_000..25_000).contains(&loaded), "{loaded} games loaded");
}

#[test]
fn a_large_sgf_collection_is_streamed_with_its_line_numbers() {
    let game = format!("(;GM[4]C[{})\n(;GM[4\\]];B[hh])\r\n", "é".repeat(20_000));
    let text = game.repeat(200) + "(;GM[4];B[hh];W[hh])\n" + &game;
    let games: Vec<_> = Reader::new(text.as_bytes(), Size::STANDARD).unwrap().collect();
    assert!(games.len() == 202 && matches!(games[200], Err(ReadError::Occupied { line: 401, .. })));
    let alone: Record = game.parse().unwrap();
    assert_eq!(games.iter().flatten().filter(|&read| *read == alone).count(), 201);
}
