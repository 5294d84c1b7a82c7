//! Where one game of a file ends, and the next begins.

use super::records::{read, read_all};
use crate::support::points;
use rookfive::gomoku::record::{Format, Record, Warning, WriteError, Writer};
use rookfive::gomoku::{Rule, Stone};

fn games(text: &str) -> Vec<Record> {
    read_all(text.as_bytes())
        .into_iter()
        .map(|game| game.unwrap_or_else(|error| panic!("{text}: {error}")))
        .collect()
}

#[test]
fn two_games_are_told_apart_however_they_are_parted() {
    let sure = None;
    let by_lines = Some(Warning::GamePerLine(2));
    let by_blocks = Some(Warning::GamePerBlock(2));
    for (text, doubt) in [
        ("h8 i9 h9 1-0 g7 f6 e5 0-1", sure.clone()),
        ("1. h8 i9 2. h9\n1. g7 f6 2. e5", sure.clone()),
        ("Round one\n1. h8 2. i9 3. h9 *\n\nRound two\n1. g7 2. f6 3. e5 *", sure.clone()),
        (
            "Piskvorky 15x15\n8,8,0\n9,7,0\n8,7,0\n-1\nPiskvorky 15x15\n7,9,0\n6,10,0\n5,11,0\n-1",
            sure,
        ),
        ("h8i9h9\ng7f6e5", by_lines.clone()),
        ("['h8', 'i9', 'h9']\n['g7', 'f6', 'e5']", by_lines.clone()),
        ("[[\"h8\", \"i9\", \"h9\"], [\"g7\", \"f6\", \"e5\"]]", by_lines),
        ("# game 1\nh8 i9\nh9\n# game 2\ng7 f6\ne5", by_blocks.clone()),
        ("第1局\nh8 i9 h9\n第2局\ng7 f6 e5", by_blocks),
    ] {
        let found = games(text);
        let moves: Vec<_> = found.iter().map(|game| game.moves().to_vec()).collect();
        assert_eq!(moves, [points("h8 i9 h9"), points("g7 f6 e5")], "{text}");
        assert_eq!(
            found[1].warnings.iter().find(|found| found.is_about_the_file()),
            doubt.as_ref(),
            "{text}"
        );
    }
}

#[test]
fn a_swap_changes_the_seats_colours() {
    let tags = "[Black \"first\"]\n[White \"second\"]\n[GameType \"61,19\"]\n\n";
    let found = games(&format!(
        "{tags}1. h8 i9 2. h9 black 3. h10 j8 1-0\n\n{tags}0-1\n\n{tags}1. h8 i9 2. h9 white 3. -- h10 1-0"
    ));
    let seen: Vec<_> = found
        .iter()
        .map(|game| {
            (
                game.names()[0].clone().map(|name| &*name.leak()),
                game.stated_result().map(|result| result.to_string()).map(|text| &*text.leak()),
                game.moves().len(),
            )
        })
        .collect();
    assert_eq!(
        seen,
        [
            (Some("second"), Some("W+"), 5),
            (Some("first"), Some("W+"), 0),
            (Some("first"), Some("B+"), 4)
        ]
    );
    assert_eq!(found[2].size().side(), 19);
}

#[test]
fn a_broken_game_spares_those_after_it() {
    let soundness =
        |text: &str| read_all(text.as_bytes()).iter().map(Result::is_ok).collect::<Vec<_>>();
    assert_eq!(
        soundness("(;GM[4];B[hh] oops (;W[aa]))(;GM[4];B[hh]\n(;GM[4];B[aa])"),
        [false, false, true]
    );
    let rif = "<d><game><move>h8 h8</move></game><game><move>h8</move><info>a & b<i></info></game><game><move>h8</move><game><move>h8</move></game></d>";
    assert_eq!(soundness(rif), [false, true, false, true]);
}

#[test]
fn a_rifs_categories_give_the_rule() {
    let rules = "<rule id='1' category='1'/><rule id='2' category='2'/><rule id='3' category='3'/>";
    let found = games(&format!("<d>{rules}<game rule='1'/><game rule='2'/><game rule='3'/></d>"));
    assert_eq!(
        found.iter().map(|game| game.rule()).collect::<Vec<_>>(),
        [Some(Rule::Renju), Some(Rule::Standard), None]
    );
}

#[test]
fn a_written_collection_reads_back() {
    let written = games("h8 i9 1-0\nh8 h9 g7 *\nc3 0-1");
    let write = |format| {
        let mut writer = Writer::new(format);
        let parts: Result<Vec<_>, _> = written.iter().map(|game| writer.add(game)).collect();
        parts.map(|parts| [parts.concat(), writer.finish()].concat())
    };
    for format in [Format::Sgf, Format::Moves] {
        assert_eq!(
            read_all(&write(format).unwrap()).into_iter().flatten().collect::<Vec<_>>(),
            written
        );
    }
    let library = read_all(&write(Format::Lib).unwrap()).remove(0).unwrap();
    assert_eq!(library.tree().nodes().count(), 6);
    assert_eq!(library.with_variation(&[0, 1]).unwrap().moves(), points("h8 h9 g7"));
    assert_eq!(write(Format::Psq), Err(WriteError::OneGame));
}

#[test]
fn a_last_pass_gives_the_turn_back() {
    let mut record = read("(;B[hh];W[ig];B[])");
    assert_eq!((record.to_move(), record.game(Rule::Renju).to_move()), (Stone::O, Stone::O));
    record.push("a1".parse().unwrap()).unwrap();
    assert_eq!(record.board().count(Stone::O), 2);
    assert_eq!(read(&record.write(Format::Sgf).unwrap()).board(), record.board());
}
