//! What is read in one way for sure, and what is refused because it could be meant in two.

use super::records::read;
use crate::support::points;
use rookfive::gomoku::record::{
    Ending, Format, GameResult, Hints, ReadError, Reader, Record, Warning,
};
use rookfive::gomoku::{Rule, Size, Stone};

fn first(bytes: &[u8]) -> Result<Record, ReadError> {
    Reader::new(bytes, Size::STANDARD)?.next().unwrap()
}

#[test]
fn a_text_with_two_readings_is_refused_with_its_line() {
    for (text, wanted) in [
        ("7,7 6,6", 1),
        ("Openings\n3,3\n4,4", 2),
        ("4. h8 5. i9", 1),
        ("Game one h8 i9\nh9 j10", 1),
        ("h8 good\ni9 h9", 1),
        ("D4\n\nh8 i9 h9", 1),
        ("h8 i9 h9\ng7 f6 e5", 2),
        ("h8 i9\nh9\n\ng7 f6\ne5", 4),
        ("h8i9h9h10j8g11f12e13\na1a2a3a4b1b2b3b4", 2),
        ("h8i9\nh9g7", 2),
        ("h8 (i9) h9 (j10)", 1),
        ("(;B[hh]\n);W[ii])", 2),
        (".....\n.....\n..*..\n.....\n.....", 1),
        ("5 .....\n4 .X...\n4 .....\n2 .....\n1 .....", 1),
        (".....\n.X...\n.....\n.....\n.....\nc3 c4", 6),
    ] {
        let found = first(text.as_bytes());
        assert!(
            matches!(found, Err(ReadError::Ambiguous { line, .. }) if line == wanted),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn a_text_with_one_reading_is_read() {
    for (text, moves) in [
        ("0,0 1,1", "h8 i7"),
        ("+2,0 1,1", "j8 i7"),
        ("h8 i9\nh9 g7\nf6", "h8 i9 h9 g7 f6"),
        ("h8 i9 h9 h10 j8 g11 f12 e13\na1 a2 a3", "h8 i9 h9 h10 j8 g11 f12 e13 a1 a2 a3"),
        ("# Game one h8 i9\nh9 j10", "h9 j10"),
        ("Final, on 15x15\nh8", "h8"),
    ] {
        assert_eq!(read(text).moves(), points(moves), "{text}");
    }
    for (text, second) in [("7,7 6,6\n1,1 2,2", "i7 j6"), ("h8 i9 h9\ng7 f6 e5", "g7 f6 e5")] {
        let hints = Hints { lists_openings: true, encoding: None };
        let mut openings = Reader::with_hints(text.as_bytes(), Size::STANDARD, hints).unwrap();
        assert_eq!(openings.nth(1).unwrap().unwrap().moves(), points(second));
    }
}

#[test]
fn utf_16_needs_a_mark_or_its_name() {
    for text in ["(;PB[李明];B[hh])", "<game><move>h8</move></game>"] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(matches!(
            first(&bytes),
            Err(ReadError::Ambiguous { line: 1, doubt: "the text has zero bytes", .. })
        ));
        let hints = Hints { encoding: "utf-16le".parse().ok(), lists_openings: false };
        let named = Reader::with_hints(&bytes[..], Size::STANDARD, hints);
        assert_eq!(named.unwrap().next().unwrap().unwrap(), read(text));
    }
}

#[test]
fn a_guessed_encoding_is_named_and_never_replaced() {
    let record = first(b"(;PB[\xc0\xee\xc3\xf7];B[hh])").unwrap();
    assert!(matches!(record.warnings[..], [Warning::GuessedEncoding(_)]));
    assert!(record.check_replacing(&[]).is_err());
    let declared = first(b"(;CA[gbk]PB[\xc0\xee\xc3\xf7];B[hh])").unwrap();
    assert_eq!(
        (declared.names()[0].as_deref(), declared.check_replacing(&[])),
        (Some("李明"), Ok(()))
    );
}

#[test]
fn a_rule_is_known_or_refused_by_name() {
    let rule = |name: &str| read(&format!("(;\nRU[{name}])")).rule_in_force(None);
    for name in
        ["Taraguchi-10", "Soosorv 8", "Рэндзю", "рендзю", "连珠", "連珠", "렌주", "RIF", "4"]
    {
        assert_eq!(rule(name).unwrap(), Rule::Renju, "{name}");
    }
    for name in ["Pente", "Free renju", "无禁连珠", "Standard renju", "3"] {
        let error = rule(name).unwrap_err().to_string();
        assert!(error.starts_with("line 2") && error.contains(name), "{error}");
    }
    assert_eq!(rule("").unwrap(), Rule::Freestyle);
    assert_eq!(read("(;RU[Pente])").rule_in_force(Some(Rule::Caro)).unwrap(), Rule::Caro);
    assert_eq!(read("[Rule \"Renju\"]\n\n1. h8").rule(), Some(Rule::Renju));

    let cut_out = read("<game rule='25'><move>h8</move></game>").rule_in_force(None);
    assert!(cut_out.unwrap_err().to_string().contains("number 25"));
    assert_eq!(read("<game rule='25' alt='g7'><move>h8</move></game>").rule(), Some(Rule::Renju));
    for &rule in Rule::ALL.iter() {
        for caption in [format!("5x5, {rule} rule"), format!("Rule: {rule}")] {
            let diagram = format!("{caption}\n.....\n.....\n..X..\n.....\n.....\nMoves: c3");
            assert_eq!(read(&diagram).rule(), Some(rule), "{caption}");
        }
    }

    let mixed = read("<d><rule id='3' name='Club renju' category='3'/><game rule='3'/></d>");
    assert!(mixed.rule_in_force(None).unwrap_err().to_string().contains("Club renju"));
    assert!(read(&mixed.write(Format::Sgf).unwrap()).rule_in_force(None).is_err());
    assert_eq!(
        read(&read("(;RU[caro];B[hh])").write(Format::Psq).unwrap()).rule(),
        Some(Rule::Caro)
    );
}

#[test]
fn a_result_comes_from_the_board_and_the_file_together() {
    let win = |stone| Some(GameResult::of(Some(stone)));
    let five = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    // O's four from i7 to l4 ends at h8, where X would make two threes.
    let no_block = "f8 i7 g8 j6 h9 k5 m3 a1 h10 l4";
    for (text, rule, ending) in [
        (format!("{five} 1-0"), Rule::Renju, (Ending::Five, win(Stone::X))),
        (format!("{five} 0-1"), Rule::Renju, (Ending::Disputed, None)),
        (format!("{five} 1/2"), Rule::Renju, (Ending::Disputed, None)),
        (no_block.into(), Rule::Renju, (Ending::Foul, win(Stone::O))),
        (no_block.into(), Rule::Freestyle, (Ending::Unknown, None)),
        (
            "Piskvorky 15x15\n8,8,0\na\nb\n-1\n0,Renju".into(),
            Rule::Renju,
            (Ending::Draw, Some(GameResult::Draw)),
        ),
    ] {
        assert_eq!(read(&text).ending(rule), ending, "{text}");
    }
}
