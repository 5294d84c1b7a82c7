//! The programs, run as a user runs them.

mod analysis;
mod chess;
mod defaults;
mod files;
mod gomoku;
#[cfg(unix)]
mod matches;
mod protocol;
mod released;
mod saving;
mod serde;
mod tables;
mod variant;

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const ROOKFIVE: &str = env!("CARGO_BIN_EXE_rookfive");
const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-rookfive");

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// A scratch folder in which gomoku commands run.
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

    fn json(&self, line: &str) -> Value {
        let run = self.run(&format!("{line} --format json"), "");
        assert_eq!(run.code, 0, "{line}: {}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn run_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(ROOKFIVE);
    let mut child = command
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may be done before it reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs a command line in which `_` stands for a space inside an argument.
fn run(line: &str, input: &str) -> Run {
    let words: Vec<String> = line.split(' ').map(|word| word.replace('_', " ")).collect();
    run_in(
        Path::new(env!("CARGO_TARGET_TMPDIR")),
        &words.iter().map(String::as_str).collect::<Vec<_>>(),
        input,
    )
}

fn json(line: &str, input: &str) -> Value {
    let run = run(&format!("{line} --format json"), input);
    assert_eq!(run.code, 0, "{line}: {}", run.err);
    serde_json::from_str(&run.out).unwrap()
}

fn refused(line: &str, input: &str, cause: &str) {
    let run = run(line, input);
    assert!(
        run.code == 2 && run.out.is_empty() && run.err.contains(cause),
        "{line} gave {}: {}",
        run.code,
        run.err
    );
}

#[test]
fn every_help_has_an_example() {
    let mut pending = vec![String::new()];
    while let Some(command) = pending.pop() {
        let help = run(&format!("{command}--help"), "").out;
        assert!(help.contains("Example") && !help.contains('\u{1b}'), "{command}");
        let listed = help
            .lines()
            .skip_while(|&line| line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        pending.extend(
            listed
                .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
                .filter(|&name| !["", "help"].contains(&name))
                .map(|name| format!("{command}{name} ")),
        );
    }
    assert!(run("completions zsh", "").out.contains("--all-plies"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = Command::new(ROOKFIVE)
        .args(["tables", "show", "between"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
