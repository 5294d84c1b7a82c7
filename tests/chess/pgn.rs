//! Reading and writing PGN.

use super::games::positions;
use super::{library, position};
use crate::support::{Random, public, public_rows};
use rookfive::chess::pgn::{
    Builder, Fault, Game, GameResult, MAX_GAME_BYTES, MAX_NESTING, Reader, Step,
};
use rookfive::chess::{Position, Variant};
use std::io::{Read, Write};

/// Each game as its moves in UCI and its result, or as its error.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let line = |game: Game| {
        game.main_line().map(|ply| format!("{} ", ply.uci())).collect::<String>()
            + &game.result().to_string()
    };
    Reader::new(bytes.as_ref())
        .map(|game| game.map_or_else(|error| error.to_string(), line))
        .collect()
}

#[test]
fn games_are_read_as_people_write_them() {
    for (text, games) in [
        ("1.e4 e5 2.Nf3 1-0", &["e2e4 e7e5 g1f3 1-0"][..]),
        (
            "1. e4 1... e5 2 nf3 ♞c6 3. Bb5!? $14 a6 ± ½-½",
            &["e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 1/2-1/2"],
        ),
        (
            "e2e4 e7-e5 1…  g1f3, Z0\u{a0}Bc4 -- 0-0 0000 *",
            &["e2e4 e7e5 g1f3 0000 f1c4 0000 e1g1 0000 *"],
        ),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. 0.5-0.5", &["e2e4 a7a6 e4e5 d7d5 e5d6 1/2-1/2"]),
        (
            "1. e4 (1. d4 d5 (1... f5) 1-0) (1. c4) e5 ; no ) here\n%e4\n2. f4",
            &["e2e4 e7e5 f2f4 *"],
        ),
        (
            "[Result \"0-1\"] 1. d4\r[Event \"\"]\r\r1. c4 1-0 {over}\r1. g3 *",
            &["d2d4 0-1", "c2c4 1-0", "g2g3 *"],
        ),
        (
            "{ about }\n[Event \"a\"]\n\n[Event \"b\"]\n\n[Site \"c\"]\n\ne4 {\n[Event \"d\"]\n} *\n\u{feff}[A \"\"]\n*\u{1a}",
            &["*", "e2e4 *", "*"],
        ),
        ("[FEN \"1r2k3/8/8/8/8/8/8/4K3 b b - 0 9\"]\n9... O-O-O", &["e8b8 *"]),
        (" \n", &[]),
    ] {
        assert_eq!(read(text), games, "{text}");
    }
}

#[test]
fn a_bad_game_names_its_place_and_spares_the_next() {
    let deep = format!("e4 {}", "(e4 ".repeat(MAX_NESTING + 1));
    for (text, message) in [
        (
            "[A \"\"]\n\n1. e4 e5\n2. Ke3 {x} Nf6 1-0",
            "line 4: white's move 2, \"Ke3\": not a legal",
        ),
        ("1. e4 (1. d4 d4) e5 *", "line 1: black's move 1, \"d4\": not a legal"),
        ("1. Nf3 a6 2. d3 a5 3. Nd2", "white's move 3, \"Nd2\": more than one"),
        ("1. e4 f5 2. Qh5+ --", "black's move 2, \"--\": not a legal"),
        ("[A \"\"]\n[B oops]\n[C \"\"]\n\n1. e4 *", "line 2: \"[B oops]\" is not a tag"),
        ("[A \"\"]\n[Variant \"Crazyhouse\"]\n\n1. e4 *", "line 2: the variant \"Crazyhouse\""),
        ("[FEN \"8/8\"]\n\n1. e4 *", "line 1: FEN placement"),
        ("1. e4\n{ never closed\ne5 *", "line 2: a comment starts here"),
        ("1. e4 (1. d4\nd5", "line 2: the game ends inside a variation"),
        ("1. e4 ) e5", "closes no variation"),
        ("(1. e4) 1. d4", "before there is a move"),
        (&deep, "nest more than 1024"),
    ] {
        let games = read(format!("{text}\n\n[Event \"next\"]\n\n1. d4 {{good}} 1-0\n"));
        assert!(
            games.len() == 2 && games[0].contains(message) && games[1] == "d2d4 1-0",
            "{games:?}"
        );
    }
}

#[test]
fn lines_are_counted_through_a_long_file_with_or_without_tags() {
    for good in ["[Event \"x\"]\n\n1. e4 e5 1-0\n\n", "1. e4 e5 1-0\n"] {
        let games = read(good.repeat(50_000) + "1. e5 *\n" + &good.repeat(50_000));
        let line = 50_000 * good.lines().count() + 1;
        assert!(games[50_000].starts_with(&format!("line {line}: ")), "{}", games[50_000]);
        assert_eq!(games.iter().filter(|&game| game == "e2e4 e7e5 1-0").count(), 100_000);
    }
}

#[test]
fn an_endless_game_is_refused_and_the_next_is_read() {
    let endless = std::io::repeat(b'x').take(3 * MAX_GAME_BYTES as u64);
    let input = b"[A \"\"]\n\n1. e4 {".chain(endless).chain(&b"} *\n\n[B \"\"]\n\n1. d5 *"[..]);
    let errors: Vec<_> = Reader::new(input).map(Result::unwrap_err).collect();
    assert!(
        matches!(errors[0].fault, Fault::TooLarge) && errors.len() == 2 && errors[1].line == 7,
        "{errors:?}"
    );
}

#[test]
fn compressed_and_other_encodings_are_read() {
    let text = "[White \"Réti, Richard\"]\n[Black \"Grünfeld, Ernst\"]\n\n1. Nf3 {très bien} *\n\n";
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(text.as_bytes()).unwrap();
    let gzip = gzip.finish().unwrap();
    // The same game twenty times, packed by `zstd -19`, after a skippable frame.
    let frame = include_bytes!("../data/twenty_games.pgn.zst");
    let zstd = [&[0x50, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 7, 7], &frame[..]].concat();
    let latin: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    let wide: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, games) in [(&gzip, 1), (&zstd, 20), (&latin, 1), (&wide, 1)] {
        let written: Vec<String> =
            Reader::new(&bytes.repeat(2)[..]).map(|game| game.unwrap().to_string()).collect();
        assert_eq!(written, vec![text; 2 * games]);
    }
    for bytes in [&gzip[..gzip.len() - 12], &zstd[..zstd.len() - 12], b"PK\x03\x04"] {
        assert!(
            matches!(Reader::new(bytes).last(), Some(Err(error)) if matches!(error.fault, Fault::Io(_)))
        );
    }
}

#[test]
fn tags_keep_their_quotes_and_backslashes() {
    let game: Game = r#"[A "the \"x\" \\ y"] [B "Cup \"]
        [C "he said "no" [sic]"]
        [D "a\"]b"]"#
        .parse()
        .unwrap();
    assert!(game.tags().map(|(_, value)| value).eq([
        r#"the "x" \ y"#,
        r"Cup \",
        r#"he said "no" [sic]"#,
        r#"a"]b"#
    ]));
    assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
}

/// Every move of every position, through the reader's short cut where that applies.
#[test]
fn the_reader_takes_exactly_the_legal_moves() {
    let mut random = Random::new(16);
    let all = positions(12);
    for position in &all {
        let elsewhere = random.pick(&all);
        for mv in position.moves().into_iter().chain(elsewhere.moves()) {
            let text = mv.san().to_string();
            let read = Game::from_moves(*position, &format!("{text}        "));
            let keys = |end: Position| (end, end.zobrist(), end.polyglot());
            assert_eq!(
                read.ok().map(|game| keys(*game.end())),
                position.play_text(&text).ok().map(keys),
                "{position} {text}"
            );
        }
    }
}

#[test]
fn built_games_read_back_the_same() {
    let mut random = Random::new(17);
    let chess960 =
        Position::from_fen("nbbrknrq/pppppppp/8/8/8/8/PPPPPPPP/NBBRKNRQ w KQkq", Variant::Chess960)
            .unwrap();
    for start in
        [Position::default(), chess960, position("4k3/1P6/8/8/8/8/6p1/4K3 b - - 3 40")].repeat(20)
    {
        let mut builder = Builder::new(start);
        builder.set_tag("Event", random.pick(&["a\"]\n[b \"", "\\", "é"])).unwrap();
        for _ in 0..200 {
            let moves = builder.position().moves().as_slice().to_vec();
            match random.below(14) {
                0 => _ = builder.begin_variation(),
                1 | 2 => _ = builder.end_variation(),
                3 => builder.comment(random.pick(&[
                    "",
                    "a } 1-0",
                    "two\nlines",
                    "[%clk 0:01:00] (",
                    "; {",
                ])),
                4 => builder.glyph(random.below(256) as u8),
                5 => _ = builder.pass(),
                _ if moves.is_empty() => {}
                _ => builder.play(random.pick(&moves)).unwrap(),
            }
        }
        let game = builder.finish(GameResult::Draw);
        assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
    }
}

#[test]
fn a_comment_cannot_start_a_game() {
    let mut builder = Builder::new(Position::default());
    builder.comment("quoted:\n\n[Event \"x\"]\n\n1. e4");
    assert!(builder.set_tag("a b", "").is_err() && builder.set_tag("FEN", "").is_err());
    let game: Game = builder.finish(GameResult::Unknown).to_string().parse().unwrap();
    assert!(
        matches!(&game.steps().collect::<Vec<_>>()[..], [Step::Comment(text)] if text.ends_with("1. e4"))
    );
}

fn public_games(name: &str) -> Reader<'static> {
    Reader::new(std::fs::File::open(public(&format!("chess/pgn/{name}"))).unwrap())
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn the_public_files_agree_with_their_index_and_read_back() {
    for row in public_rows("chess/pgn/INDEX.tsv") {
        let games: Vec<Game> = public_games(&row[0]).map(Result::unwrap).collect();
        let plies: usize = games.iter().map(Game::plies).sum();
        assert_eq!(
            [games.len().to_string(), plies.to_string(), games.last().unwrap().end().to_string()],
            row[1..]
        );
        let written: String = games.iter().map(Game::to_string).collect();
        assert!(Reader::new(written.as_bytes()).map(Result::unwrap).eq(games), "{}", row[0]);
    }
    assert!(public_games("z0.pgn").map(|game| game.unwrap().plies()).eq([58]));
    let refusals =
        public_games("antichess-programfox.pgn").map(|game| game.unwrap_err().to_string());
    assert_eq!(refusals.filter(|message| message.contains("Antichess")).count(), 2);
}

#[test]
#[ignore = "needs the public data in ../shared, and takes a minute with --release"]
fn the_hard_check_of_every_public_position_agrees_with_cozy_chess() {
    for row in public_rows("chess/pgn/INDEX.tsv") {
        for game in public_games(&row[0]) {
            game.unwrap().main_line().for_each(|ply| library::check(ply.before()));
        }
    }
}
