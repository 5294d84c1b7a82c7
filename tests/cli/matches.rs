//! The referee, with small shell scripts for engines that misbehave.

use crate::{PBRAIN, run_in};
use serde_json::{Value, json};
use std::{fs, path::Path, process::Command};

fn play(folder: &Path, rival: &str, more: &[&str]) -> Value {
    let arguments = [
        "gomoku",
        "match",
        PBRAIN,
        rival,
        "--time-ms",
        "0",
        "--format",
        "json",
        "--openings",
        "0,0, 1,1, 2,0",
    ];
    let run = run_in(folder, &[&arguments, more].concat(), "");
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err))
}

#[test]
fn games_are_played_from_both_sides_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let result = play(
        folder.path(),
        PBRAIN,
        &[
            "--games",
            "4",
            "--rule",
            "caro",
            "--size",
            "9",
            "--concurrency",
            "2",
            "--tolerance-ms",
            "60000",
        ],
    );
    assert_eq!((&result["games"], &result["forfeits"]), (&json!(4), &json!({"a": 0, "b": 0})));
    assert_eq!(
        fs::read_to_string(folder.path().join("match-1.sgf"))
            .unwrap()
            .matches(";B[ee];W[ff];B[ge];")
            .count(),
        4
    );
    assert_eq!(run_in(folder.path(), &["gomoku", "match", PBRAIN, "./missing"], "").code, 2);
}

#[test]
fn an_engine_that_crashes_or_cheats_loses_until_the_test_stops() {
    let folder = tempfile::tempdir().unwrap();
    for script in ["exit 3", "echo OK; echo 7,7; cat"] {
        fs::write(folder.path().join("bad.sh"), script).unwrap();
        let result = play(
            folder.path(),
            "sh bad.sh",
            &["--games", "1000", "--sprt", "0,200", "--tolerance-ms", "60000"],
        );
        assert!(
            result["games"].as_u64() < Some(100)
                && result["forfeits"]["b"] == result["games"]
                && result["sprt"]["accepted"] == "H1",
            "{result}"
        );
    }
}

#[test]
fn an_engine_that_hangs_loses_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hang.sh"), "sleep 600 & echo $! >> children; echo OK; wait")
        .unwrap();
    // With three stones down B, as white, is to move first.
    assert_eq!(
        play(folder.path(), "sh hang.sh", &["--games", "1", "--tolerance-ms", "100"])["forfeits"]["b"],
        1
    );
    for child in fs::read_to_string(folder.path().join("children")).unwrap().lines() {
        let state = Command::new("ps").args(["-o", "stat=", "-p", child]).output().unwrap().stdout;
        assert!(
            state.trim_ascii().first().is_none_or(|&state| state == b'Z'),
            "process {child} is still running"
        );
    }
}
