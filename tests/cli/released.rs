//! The files that each release wrote still open, and its commands still give its answers.

use super::run_in;
use serde_json::Value;
use std::{fs, path::Path};

/// Whether an answer has everything that the released one had. It may have more keys.
fn keeps(found: &Value, released: &Value) -> bool {
    match (found, released) {
        (Value::Object(found), Value::Object(released)) => released
            .iter()
            .all(|(key, value)| found.get(key).is_some_and(|found| keeps(found, value))),
        (Value::Array(found), Value::Array(released)) => {
            found.len() == released.len() && found.iter().zip(released).all(|(a, b)| keeps(a, b))
        }
        _ => found == released,
    }
}

#[test]
fn every_released_answer_still_holds() {
    let mut checked = 0;
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released");
    for release in releases.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        for line in fs::read_to_string(release.join("answers.jsonl")).unwrap().lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let words = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
            let arguments: Vec<&str> = words.chain(["--format", "json"]).collect();
            let run = run_in(&release, &arguments, "");
            assert_eq!(run.code, 0, "{arguments:?}: {}", run.err);
            assert!(
                keeps(&serde_json::from_str(&run.out).unwrap(), &case["want"]),
                "{arguments:?}: {}",
                run.out
            );
            checked += 1;
        }
    }
    assert!(checked > 21);
}

#[test]
fn every_released_game_file_opens_and_its_libraries_keep_their_notes() {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released/c6ed21a");
    for file in ["match.sgf", "review.sgf", "selfplay.sgf", "study.sgf"] {
        let run = run_in(&release, &["gomoku", "convert", file, "--to", "sgf", "--all-games"], "");
        assert_eq!(
            (run.out, run.err),
            (fs::read_to_string(release.join(file)).unwrap(), String::new())
        );
    }
    for (file, ending) in [
        ("noted.lib", ";B[hh];C[a note];W[ii];B[jj])"),
        (
            "study.lib",
            ";B[hh]C[centre](;W[ig];B[ii]C[主要变化](;W[gg])(;W[jj]))(;W[hg]C[direct];B[ig]))",
        ),
    ] {
        let run = run_in(&release, &["gomoku", "convert", file, "--to", "sgf"], "");
        assert!(run.out.replace('\n', "").ends_with(ending), "{}", run.out);
    }
    let run = run_in(&release, &["chess", "games", "games.pgn", "--count"], "");
    assert!(run.out.starts_with("games: 2, plies: 5, errors: 0") && run.err.is_empty());
}
