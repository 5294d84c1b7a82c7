//! PGN as people and programs really write it.

use rookfive::chess::Variant;
use rookfive::chess::pgn::{Fault, Game, MAX_PLIES, Reader, Step};

/// Each game as its moves and glyphs, its result and its warnings; or as its error.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let line = |game: Game| {
        let word = |step| match step {
            Step::Ply(ply) => format!("{} ", ply.uci()),
            Step::Glyph(number) => format!("${number} "),
            _ => String::new(),
        };
        let warnings: String =
            game.warnings().iter().map(|warning| format!("; {warning}")).collect();
        format!("{}{}{warnings}", game.steps().map(word).collect::<String>(), game.result())
    };
    Reader::new(text.as_ref())
        .map(|game| game.map_or_else(|error| error.to_string(), line))
        .collect()
}

/// A game that is expected to end in `…` need only start so. Every line end gives the same.
fn check(cases: &[(&str, &[&str])]) {
    for (text, games) in cases {
        for end in ["\n", "\r\n", "\r"] {
            let found = read(text.replace('\n', end));
            let fits = |(found, game): (&String, &&str)| {
                game.strip_suffix('…').map_or(found == game, |start| found.starts_with(start))
            };
            assert!(
                found.len() == games.len() && found.iter().zip(*games).all(fits),
                "{text:?}: {found:#?}"
            );
        }
    }
}

#[test]
fn move_numbers_are_evidence() {
    check(&[
        (
            "1. e4 c5 1.d4 d5 2. c4 {x} 1. {first} c4",
            &["e2e4 c7c5 *", "d2d4 d7d5 c2c4 *", "c2c4 *"],
        ),
        ("1. e4 1. e5 2. Nf3 (2. f4) 2... Nc6", &["e2e4 e7e5 g1f3 f2f4 b8c6 *"]),
        (
            "1. e4 e5\n3. Nf3 Nc6\n4. Bb5 *\n\n1. d4 *",
            &["line 3: the number 4 stands before move 3, so moves may be missing…", "d2d4 *"],
        ),
        ("4. e4 e5 5. Nf3", &["line 1: the number 5 stands before move 2…"]),
        ("1. e4 e5 7. Nf3 Nc6 3. Bb5", &["e2e4 e7e5 g1f3 b8c6 f1b5 *; line 1: the number 7…"]),
        ("1. e4 2. e5 3. Nf3 4. Nc6", &["e2e4 e7e5 g1f3 b8c6 *; line 1: the number 2…"]),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"]\n20. Kd1 Kd8 21. Ke1",
            &["e1d1 e8d8 d1e1 *; line 2: the number 20…"],
        ),
        ("1. e4 (7. d4) e5", &["e2e4 d2d4 e7e5 *; line 1: the number 7…"]),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 1\"]\n1... Kd8 1. Kd1 Ke8 1. e4",
            &["e8d8 e1d1 d8e8 *; line 2: the number 1…", "e2e4 *"],
        ),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1234\"]\n1234. Kd1 Kd8 1235. Ke1 Ke8 *",
            &["e1d1 e8d8 d1e1 d8e8 *"],
        ),
        ("1. e4 e5 2. Ke3 Nf6 3. d4\n1. d4 d5", &["line 1: white's move 2…", "d2d4 d7d5 *"]),
    ]);
}

#[test]
fn text_between_games_is_no_game_and_no_error() {
    for between in [
        "Round 2 (Sunday)",
        "=====",
        "*****",
        "-----\n1. Kasparov - Karpov",
        "2024",
        "{a note}",
        "[Round two]",
        "Games with e4",
        "1-0",
    ] {
        let text = format!(
            "{between}\n\n[A \"\"]\n\n1. e4 1-0\n\n{between}\n\n[A \"\"]\n\n1. d4 *\n\n{between}\n"
        );
        check(&[(
            &text,
            &[
                "e2e4 1-0; line 1: a comment or other text between games is left out; line…",
                "d2d4 *; line…",
            ],
        )]);
    }
    check(&[
        ("1. e4 e5\n\nRound 2\n\n1. d4\n\nThe end", &["e2e4 e7e5 *; line 3…", "d2d4 *; line 7…"]),
        ("1. e4 e5\n\nA fine reply\n\n2. f4 *", &["line 3: white's move 2…"]),
        (
            "1. e4 *\n1. e9 *\n1. Zz4 e5 *",
            &["e2e4 *", "line 2: white's move 1…", "line 3: white's move 1…"],
        ),
        ("$2 1. d4 *", &["$2 d2d4 *"]),
        ("Dear diary,\nno chess today.", &["line 1: the input holds no game…"]),
        ("[A \"\"]\n; x\n{y}\n[B \"\"]\n\n1. e4 1-0 {z} 1-0", &["e2e4 1-0"]),
    ]);
}

#[test]
fn signs_and_results_may_be_joined_to_moves() {
    check(&[
        (
            "1. e4= e5+- 2. Nf3+= Nc6-+ 3. Bb5+/- a6∞ 4. Ba4N Nf6±1-0          ",
            &["e2e4 $10 e7e5 $18 g1f3 $14 b8c6 $19 f1b5 $16 a7a6 $13 b5a4 $146 g8f6 $16 1-0"],
        ),
        ("1. e4 f5 2. Qh5+= g6 3. Qxg6+1-0          ", &["e2e4 f7f5 d1h5 $10 g7g6 h5g6 1-0"]),
        ("1. e4 f5 2. Qh5++- g6½-½", &["e2e4 f7f5 d1h5 $18 g7g6 1/2-1/2"]),
        ("1. e4 f5+=+ 2. Qh5+-+ g6+=1-0          ", &["e2e4 f7f5 $15 d1h5 $19 g7g6 $14 1-0"]),
        ("1. e4 f5 2. Qh5+-/+ g6 *          ", &["e2e4 f7f5 d1h5 $17 g7g6 *"]),
        ("1. f3 e5 2. g4 Qh4#0-1", &["f2f3 e7e5 g2g4 d8h4 0-1"]),
    ]);
}

#[test]
fn forfeits_and_disagreeing_results() {
    let ready = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7";
    let played = "g1f3 g8f6 g2g3 g7g6 f1g2 f8g7";
    let tagged = |tag: &str, end: &str| format!("[Result \"{tag}\"]\n\n{ready} {end}");
    check(&[
        (&tagged("0-0", "0-0"), &[&format!("{played} *")]),
        (&tagged("0-0", "4. 0-0 0-0 0-0 {both late}"), &[&format!("{played} e1g1 e8g8 *")]),
        (&tagged("1-0", "4. 0-0"), &[&format!("{played} e1g1 1-0")]),
        (&tagged("+/-", "+/-"), &[&format!("{played} *")]),
        (&tagged("*", "0-1/2"), &[&format!("{played} *")]),
        ("[A \"\"]\n\n0-0\n\n[A \"\"]\n\n1. e4 0-0", &["*", "e2e4 *"]),
        (
            &tagged("1-0", "0-1"),
            &[&format!(
                "{played} *; line 3: the Result tag says 1-0, but the moves end in 0-1; * is taken"
            )],
        ),
        (&tagged("1-0", "*"), &[&format!("{played} 1-0; line 3: the Result tag…")]),
        (&tagged("1-0", "+:-"), &[&format!("{played} *; line 3: the Result tag…")]),
    ]);
}

#[test]
fn a_forfeit_against_the_result_tag_reads_back_as_it_was_read() {
    let game: Game = "[Result \"1/2-1/2\"]\n\n1. e4 e5-:-".parse().unwrap();
    for written in [game.to_string(), game.in_export_form().to_string()] {
        assert_eq!(written.parse::<Game>().unwrap().result(), game.result());
    }
}

#[test]
fn the_export_form_has_the_roster_and_a_sound_fen() {
    let text = "[Variant \"Regular\"]\n[Result \"*\"]\n[White \"A\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w KQk - 0 1\"]\n[ECO \"\"]\n\n1. O-O 0-1";
    let game: Game = text.parse().unwrap();
    assert!(
        game.warnings()[0]
            .to_string()
            .starts_with("line 4: the FEN's position cannot have the castling rights Qk")
    );
    let written = game.in_export_form().to_string();
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n[Black \"?\"]\n[Result \"0-1\"]\n\
        [ECO \"\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n[SetUp \"1\"]\n[Variant \"Regular\"]\n\n1. O-O 0-1\n\n";
    assert_eq!(written, expected);
    assert_eq!(read(&written), ["e1g1 0-1"]);
    let forfeit: Game = "[Result \"1/2-0\"]\n\n1. e4 1/2-0".parse().unwrap();
    assert!(forfeit.in_export_form().to_string().ends_with("[Result \"1/2-0\"]\n\n1. e4 *\n\n"));
}

#[test]
fn games_in_utf8_keep_it_among_those_in_a_code_page() {
    let parts = [
        (
            encoding_rs::WINDOWS_1252,
            &["Besançon", "São Paulo", "Göteborg", "La Coruña", "Orléans", "Liège"][..],
        ),
        (encoding_rs::UTF_8, &["Plzeň"]),
    ];
    let games = parts.iter().flat_map(|(page, sites)| {
        sites
            .iter()
            .map(|site| page.encode(&format!("[Site \"{site}\"]\n\n1. e4 *\n\n")).0.into_owned())
    });
    let bytes = games.collect::<Vec<_>>().concat();
    let sites: Vec<String> =
        Reader::new(&bytes[..]).map(|game| game.unwrap().tag("Site").unwrap().into()).collect();
    assert_eq!(sites, parts.map(|part| part.1).concat());
    let wide: Vec<u8> =
        "[Site \"Plzeň\"]\n\n1. e4 *".encode_utf16().flat_map(u16::to_be_bytes).collect();
    let game =
        Reader::with_encoding(&wide[..], "utf-16be".parse().unwrap()).next().unwrap().unwrap();
    assert_eq!(game.tag("Site").unwrap(), "Plzeň");
    let unnamed = Reader::new(&wide[..]).next().unwrap().unwrap_err();
    assert!(unnamed.to_string().contains("UTF-16 with no byte order mark"), "{unnamed}");
}

#[test]
fn limits_say_what_is_wrong() {
    let passes =
        |count| Reader::new(format!("e4 {}", "-- ".repeat(count)).as_bytes()).next().unwrap();
    assert_eq!(passes(MAX_PLIES - 1).unwrap().plies(), MAX_PLIES);
    assert!(matches!(passes(MAX_PLIES).unwrap_err().fault, Fault::TooManyPlies));
    // A frame with a window of 2 GB, and one empty block.
    let long = [0x28, 0xb5, 0x2f, 0xfd, 0, 21 << 3, 1, 0, 0];
    assert!(read(long)[0].contains("window of over 128 MB") && read(long)[0].contains("--long=31"));
    assert!(read(&long[..5])[0].contains("check it with `zstd -t`"));
}

#[test]
fn the_board_decides_a_result_and_a_dispute_leaves_none() {
    check(&[
        (
            "[Result \"1-0\"]\n\n1. f3 e5 2. g4 Qh4# 1-0",
            &["f2f3 e7e5 g2g4 d8h4 0-1; line 3: the last…"],
        ),
        ("1. f3 e5 2. g4 Qh4#", &["f2f3 e7e5 g2g4 d8h4 0-1"]),
        ("[FEN \"k7/8/8/1Q6/8/8/8/K7 w - -\"]\n\n1. Qb6 1-0", &["b5b6 1/2-1/2; line 3: the last…"]),
        ("[Result \"1-0\"]\n\n1. e4 0-1", &["e2e4 *; line 3: the Result tag says 1-0…"]),
    ]);
    let disputed: Game = "[Result \"1-0\"]\n\n1. e4 0-1".parse().unwrap();
    assert_eq!(disputed.to_string().parse::<Game>().unwrap(), disputed);
    assert_eq!(read(disputed.in_export_form().to_string()), ["e2e4 *"]);
}

#[test]
fn a_misplaced_king_does_not_make_chess960() {
    let variant =
        |fen: &str| format!("[FEN \"{fen}\"]\n\n*").parse::<Game>().unwrap().start().variant();
    assert_eq!(variant("r3k2r/8/8/8/8/8/8/R2K3R w KQkq - 0 1"), Variant::Standard);
    assert_eq!(variant("r3k2r/8/8/8/8/8/8/R2K3R w HAha - 0 1"), Variant::Chess960);
    check(&[("[FEN \"4k3/8/8/8/8/8/8/3K3R w K -\"]\n1. O-O", &["line 2: a move castles, but…"])]);
    assert_eq!(variant("rbbqnknr/pppppppp/8/8/8/8/PPPPPPPP/RBBQNKNR w KQkq -"), Variant::Chess960);
}
