//! Files as people have them, and files that must not be harmed.

use super::{Folder, json, run, run_in};
use serde_json::{Value, json};
use std::fs;

fn bytes_of(case: &Value) -> Vec<u8> {
    let Some(hex) = case["hex"].as_str() else { return case["text"].as_str().unwrap().into() };
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

/// Each `want`s some keys of the last line of JSON.
#[test]
fn rare_files_read_rightly() {
    for line in include_str!("../data/cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let arguments: Vec<&str> =
            case["args"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let shown = run_in(".".as_ref(), &arguments, bytes_of(&case));
        assert!(
            shown.code == 0 && (case["unclear"] != true || shown.err.contains("line ")),
            "{line}: {}",
            shown.err
        );
        let last: Value = serde_json::from_str(shown.out.lines().last().unwrap()).unwrap();
        for (key, wanted) in case["want"].as_object().unwrap() {
            assert_eq!(&last[key], wanted, "{line}");
        }
    }
}

#[test]
fn a_folder_stands_for_its_game_files() {
    let folder = Folder::with("b.sgf", "(;B[hh])");
    for (name, text) in [("a.txt", "a1 1-0"), ("notes.md", "none")] {
        fs::write(folder.0.path().join(name), text).unwrap();
    }
    fs::write(folder.0.path().join("._b.sgf"), "\0\u{5}\u{16}").unwrap();
    let converted = folder.run("convert . --to moves", "");
    assert_eq!((converted.code, converted.out.as_str()), (0, "a1 1-0\nh8 *\n"));
    assert!(converted.err.ends_with("notes.md\n") && !converted.err.contains("._b"));
    fs::write(folder.0.path().join("c.pgn"), "{first}\n[A \"\"]\n\n1. e4 *").unwrap();
    let listed = run_in(folder.0.path(), &["chess", "games", ".", "--to", "pgn"], "");
    assert!(
        listed.code == 0
            && listed.out.starts_with("[Event \"?\"]")
            && listed.err.contains("line 1: a comment")
    );
}

/// A case that is `unclear` must draw a message, and may be refused with its line.
#[test]
fn ordinary_files_read_rightly() {
    for line in include_str!("../data/ordinary.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let flags = case["args"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|flag| format!(" {}", flag.as_str().unwrap()));
        let shown = Folder::with("case", bytes_of(&case))
            .run(&format!("show case --format json{}", String::from_iter(flags)), "");
        assert!(case["unclear"] != true || !shown.err.is_empty(), "{line}");
        if case["unclear"] == true && shown.code == 2 {
            assert!(shown.err.contains("line "), "{line}: {}", shown.err);
            continue;
        }
        for (key, wanted) in case["want"].as_object().into_iter().flatten() {
            assert_eq!(shown.code, 0, "{line}: {}", shown.err);
            assert_eq!(&serde_json::from_str::<Value>(&shown.out).unwrap()[key], wanted, "{line}");
        }
    }
}

const TWO: &str = "(;GM[4];B[hh]C[one](;W[ig])(;W[hg]XY[z]))\n(;GM[4];B[aa])\n";

#[test]
fn no_input_is_replaced_by_less() {
    for (name, text, flags, cause) in [
        ("a.sgf", TWO, "--to sgf --game 2", "other games"),
        ("a.sgf", TWO, "--to psq", "--game N"),
        ("a.sgf", TWO, "--to moves --all-games", "the variations"),
        ("a.sgf", "(;B[hh]C[one])", "--to sgf --set-up", "skipped"),
        ("a.sgf", "(;B[hh])(;B[hh];W[hh])", "--to sgf --all-games", "other games"),
        ("a.txt", "My game\nh8 i9", "--to moves", "skipped"),
        ("a.psq", "Piskvorky 15x15\n8,8,500\n", "--to sgf", "times"),
    ] {
        let folder = Folder::with(name, text);
        let refused = folder.run(&format!("convert {name} {flags} -o ./{name} --force"), "");
        assert!(refused.code == 2 && refused.err.contains(cause), "{flags}: {}", refused.err);
        assert_eq!(folder.read(name), text);
    }
    let folder = Folder::with("a.sgf", TWO);
    assert_eq!(folder.run("play a.sgf --save a.sgf --force", "a1\n").code, 2);
    assert_eq!(folder.run("match a b --openings a.sgf --save a.sgf --force", "").code, 2);
    assert_eq!(folder.read("a.sgf"), TWO);
    assert_eq!(folder.run("play a.sgf --game 2 --save a.sgf --force", "a1\n").code, 2);
    assert_eq!(folder.run("convert a.sgf --to sgf -o a.sgf --force", "").code, 0);
    assert!(folder.read("a.sgf").contains("XY[z]") && folder.read("a.sgf").contains("B[aa]"));
    let folder = Folder::with("a.sgf", TWO.lines().next().unwrap());
    assert_eq!(folder.run("convert a.sgf --to sgf --game 1 --ply 1 -o a.sgf --force", "").code, 0);
    assert!(folder.read("a.sgf").ends_with(";B[hh]C[one])\n"));
}

#[test]
fn convert_says_what_it_leaves_out() {
    let folder = Folder::with("a.sgf", TWO);
    let converted = folder.run("convert a.sgf --to moves --game 1 --variation 2", "");
    assert_eq!(converted.out, "h8 h9\n");
    assert!(converted.err.contains("the variations, the comments and other details"));
    assert!(
        folder
            .run("convert a.sgf --to sgf --game 1 --set-up", "")
            .err
            .contains("leaves out the order of the moves, the variations")
    );
    assert!(folder.run("convert - --to sgf", "h8! i9").err.contains("remarks"));
    assert_eq!(
        folder.run("convert - --to sgf", "[Black \"a\"]\n[GameType \"61,15\"]\n\n1. h8 i9 1-0").err,
        ""
    );
    assert_eq!(folder.run("convert a.sgf --to lib --all-games -o a.lib", "").code, 0);
    assert_eq!(folder.run("convert a.lib --to moves --variation 2", "").out, "a15\n");
}

#[test]
fn play_keeps_a_study_and_records_a_resignation() {
    let folder = Folder::with("a.sgf", TWO.lines().next().unwrap());
    let played = folder.run(
        "play a.sgf --save a.sgf --force --level 1",
        "a1\nundo\nredo\nredo\nsave x.svg\nresign\n",
    );
    assert!(
        played.out.contains("no move to play again")
            && played.out.contains("cannot be saved as .svg")
    );
    for kept in ["C[one]", "XY[z]", "B[ao]", "RE[W+Resign]"] {
        assert!(folder.read("a.sgf").contains(kept), "{kept}");
    }
    assert!(!folder.0.path().join("x.svg").exists());
}

#[test]
fn score_reports_on_every_game_of_every_file_in_a_folder() {
    let folder = Folder::with("b.sgf", "(;B[hh])\n(;B[hh];B[aa])\n(;B[zz])");
    fs::write(folder.0.path().join("a.txt"), "h8").unwrap();
    fs::write(folder.0.path().join("notes.md"), "none").unwrap();
    let scored = folder.run("score .", "");
    assert!(scored.out.starts_with("{") && scored.out.lines().next().unwrap().contains("a.txt"));
    for words in
        ["line 2: turns do not alternate", "game 3", "could not be read: 1; games scored: 3"]
    {
        assert!(scored.err.contains(words), "{}", scored.err);
    }
}

#[test]
fn set_up_stones_pass_through_no_foul() {
    let stones = "f8_a1_g8_a15_h9_o1_h10_o15_h8_a3";
    assert!(
        run(&format!("gomoku solve {stones} --rule renju --threes"), "").err.contains("--set-up")
    );
    assert_eq!(
        json(&format!("gomoku solve {stones} --rule renju --threes --set-up"), "")["result"],
        json!("win")
    );
}

#[test]
fn a_suite_skips_no_mistyped_count() {
    for line in ["id start; perf 1 17;", "id start; perft 1 20; E2 400"] {
        let suite = run(
            "chess suite -",
            &format!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - {line}"),
        );
        assert!(suite.code == 2 && suite.err.contains("line 1: a count is"), "{}", suite.err);
    }
}
