//! The referee, with small shell scripts for engines that misbehave.

use super::{PBRAIN, run_in};
use serde_json::{Value, json};
use std::{fs, path::Path, process::Command};

fn play(folder: &Path, opponent: &str, more: &[&str]) -> Value {
    let arguments = [
        "gomoku",
        "match",
        PBRAIN,
        opponent,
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
fn an_engine_that_crashes_or_cheats_gets_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    for script in ["exit 3", "echo OK; echo 7,7; cat"] {
        fs::write(folder.path().join("bad.sh"), script).unwrap();
        let result = play(
            folder.path(),
            "sh bad.sh",
            &["--games", "1000", "--sprt", "-400,400", "--tolerance-ms", "60000"],
        );
        assert_eq!([&result["games"], &result["forfeits"]["b"]], [&json!(10); 2]);
        assert_eq!(
            [&result["stopped_by"], &result["sprt"]["accepted"]],
            [&json!("forfeits"), &json!(null)]
        );
    }
}

#[test]
fn two_engines_that_crash_do_not_play_for_ever() {
    let folder = tempfile::tempdir().unwrap();
    let run = run_in(
        folder.path(),
        &["gomoku", "match", "false", "false", "--sprt=-5,5", "--size", "7"],
        "",
    );
    assert!(
        run.err.contains("10 forfeits in a row") && run.out.contains("neither accepted"),
        "{}",
        run.err
    );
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

fn run_match(folder: &Path, opponent: &str, flags: &str) -> super::Run {
    let mut arguments =
        vec!["gomoku", "match", PBRAIN, opponent, "--format", "json", "--tolerance-ms", "60000"];
    arguments.extend(flags.split(' '));
    run_in(folder, &arguments, "")
}

fn script(folder: &Path, name: &str, body: &str) {
    use std::os::unix::fs::PermissionsExt;
    fs::write(folder.join(name), format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_resumed_match_equals_one_played_straight_through() {
    let folder = tempfile::tempdir().unwrap();
    let result = |flags: &str| {
        let run =
            run_match(folder.path(), PBRAIN, &format!("--nodes 200 --size 9 --seed 0 {flags}"));
        let result: Value =
            serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err));
        assert!(result["move_ms"]["A"]["max"].as_f64() >= result["move_ms"]["A"]["mean"].as_f64());
        ["games", "wins", "draws", "losses"].map(|key| result[key].clone())
    };
    result("--games 3 --save part.sgf");
    assert_eq!(result("--games 6 --save part.sgf --resume"), result("--games 6 --save whole.sgf"));
    let saved = fs::read_to_string(folder.path().join("part.sgf")).unwrap();
    assert_eq!((saved.matches("(A)]").count(), saved.matches("(B)]").count()), (6, 6));
    let refused = run_match(folder.path(), PBRAIN, "--size 9 --seed 5 --save part.sgf --resume");
    assert!(
        refused.code == 2 && refused.err.contains("game 1 has another opening"),
        "{}",
        refused.err
    );
    assert_eq!(fs::read_to_string(folder.path().join("part.sgf")).unwrap(), saved);
}

#[test]
fn the_log_shows_clocks_options_and_a_managers_manners() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("home")).unwrap();
    fs::write(folder.path().join("home/move"), "0,0").unwrap();
    let engine =
        "echo Banner; echo OK; while read line; do case $line in DONE*) echo 3 stray words; echo ERROR Unknown command; echo SUGGEST $(cat move);;
        PLAY*) cat move; echo;; TURN*) echo out of cheese >&2; exit 7;; esac; done";
    script(folder.path(), "home/engine", engine);
    fs::write(folder.path().join("opening.sgf"), "(;AB[hh][ii]AW[hi])").unwrap();
    let flags = "--games 1 --clock-ms 9000 --increment-ms 50 --nodes 100 --option-b mood=calm --log log --openings opening.sgf";
    let run = run_match(folder.path(), "home/engine", flags);
    assert!(run.err.contains("exit status: 7") && run.err.contains("out of cheese"), "{}", run.err);
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    for line in ["timeout_match 9000", "time_increment 50", "max_node 100", "PLAY 0,0"] {
        assert!(log.contains(line), "{line} in {log}");
    }
    assert_eq!(log.matches("INFO mood calm").count(), 1);
    let fields = log
        .lines()
        .filter(|line| line.matches(',').count() == 2)
        .map(|line| line.chars().last().unwrap());
    assert!(String::from_iter(fields).starts_with("212"), "{log}");
}

#[test]
fn a_sequential_test_outlasts_twenty_games_but_not_its_openings() {
    let folder = tempfile::tempdir().unwrap();
    let result = |flags| {
        serde_json::from_str::<Value>(&run_match(folder.path(), PBRAIN, flags).out).unwrap()
    };
    // With the same moves on both sides, every pair is split.
    let made = result("--nodes 1 --sprt 0,70 --size 7");
    assert!(made["games"].as_u64() > Some(20) && made["stopped_by"] == "sprt", "{made}");
    let given = result("--nodes 1 --sprt 0,8 --openings 0,0,1,1");
    assert_eq!((&given["games"], &given["stopped_by"]), (&json!(2), &json!("openings")));
}

#[test]
fn a_signal_ends_the_engines_and_gives_the_result_so_far() {
    for signal in ["INT", "QUIT"] {
        let folder = tempfile::tempdir().unwrap();
        script(
            folder.path(),
            "engine",
            &format!("read line; echo $$ > pid; kill -{signal} $PPID; exec sleep 600"),
        );
        let run = run_match(folder.path(), "./engine", "--nodes 1");
        assert!(
            run.code == 130 && run.out.contains("\"stopped_by\":\"interrupt\""),
            "{} {}",
            run.out,
            run.err
        );
        let pid = fs::read_to_string(folder.path().join("pid")).unwrap();
        let state =
            Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
        assert!(state.trim_ascii().first().is_none_or(|&state| state == b'Z'));
    }
}
