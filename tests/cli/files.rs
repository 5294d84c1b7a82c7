//! Files as people have them, and files that must not be harmed.

use crate::{Run, json, run, run_in};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.0.path().join(name), bytes).unwrap();
        folder
    }

    fn run(&self, line: &str, input: &str) -> Run {
        run_in(self.0.path(), &format!("gomoku {line}").split(' ').collect::<Vec<_>>(), input)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

/// A case that is `unclear` must draw a message. One with nothing that it `want`s may be refused.
#[test]
fn ordinary_files_read_rightly() {
    for line in include_str!("../data/ordinary.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let unhex = |hex: &str| {
            (0..hex.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
                .collect()
        };
        let bytes: Vec<u8> =
            case["hex"].as_str().map_or_else(|| case["text"].as_str().unwrap().into(), unhex);
        let flags = case["args"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|flag| format!(" {}", flag.as_str().unwrap()));
        let shown = Folder::with("case", bytes)
            .run(&format!("show case --format json{}", String::from_iter(flags)), "");
        assert!(case["unclear"] != true || !shown.err.is_empty(), "{line}");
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
        ("a.sgf", TWO, "--to sgf", "other games"),
        ("a.sgf", TWO, "--to moves --all-games", "the variations"),
        ("a.sgf", TWO, "--to sgf --game 1 --set-up", "skipped"),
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
    assert_eq!(folder.run("convert a.sgf --to sgf --all-games -o a.sgf --force", "").code, 0);
    assert!(folder.read("a.sgf").contains("XY[z]") && folder.read("a.sgf").contains("B[aa]"));
    assert_eq!(folder.run("convert a.sgf --to sgf --game 1 --ply 1 -o a.sgf --force", "").code, 0);
    assert!(folder.read("a.sgf").ends_with(";B[hh]C[one])\n"));
}

#[test]
fn convert_says_what_it_leaves_out() {
    let folder = Folder::with("a.sgf", TWO);
    let converted = folder.run("convert a.sgf --to moves --variation 2", "");
    assert_eq!(converted.out, "h8 h9\n");
    for words in ["--all-games", "the variations, the comments and other details"] {
        assert!(converted.err.contains(words), "{}", converted.err);
    }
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

    let played = folder.run("play --size 9 --rule renju --save b.txt --level 1", "e5\n");
    assert!(played.err.contains("the board's size and the rule"), "{}", played.err);
    assert!(played.out.contains("play b.txt --size 9 --rule renju"));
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
