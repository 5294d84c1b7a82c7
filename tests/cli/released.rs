//! The files that each release wrote still open, and its commands still give its answers.

use crate::run_in;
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
    assert!(checked >= 21);
}
