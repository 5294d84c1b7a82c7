//! The files that long runs keep their games in.

use super::{PBRAIN, ROOKFIVE, Run, run_in};
use std::fs::{self, File};
use std::path::Path;
use tempfile::TempDir;

const SELF_PLAY: &str = "selfplay --nodes 200 --seed 1 --output selfplay.sgf";
const MATCH: &str = "match pbrain-rookfive pbrain-rookfive --nodes 200 --seed 1 --save match.sgf";

/// Runs a gomoku command, with the engine on the path.
fn run(folder: &TempDir, line: &str) -> Run {
    let output = std::process::Command::new(ROOKFIVE)
        .arg("gomoku")
        .args(line.split(' '))
        .current_dir(folder)
        .env("PATH", Path::new(PBRAIN).parent().unwrap())
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn with_files_of(release: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released").join(release);
    for name in ["match.sgf", "selfplay.sgf"] {
        fs::copy(release.join(name), folder.path().join(name)).unwrap();
    }
    folder
}

#[test]
fn the_releases_runs_resume() {
    for (release, command, file, warning) in [
        ("c6ed21a", SELF_PLAY, "selfplay.sgf", ""),
        ("c6ed21a", MATCH, "match.sgf", "does not record its limits"),
        // These take their seed and their rule from the file.
        ("c840c41", &SELF_PLAY.replace("--seed 1 ", ""), "selfplay.sgf", ""),
        ("c840c41", &MATCH.replace("--seed 1 ", ""), "match.sgf", ""),
    ] {
        let folder = with_files_of(release);
        let before = read(&folder, file);
        let resumed = run(&folder, &format!("{command} --games 3 --resume"));
        assert!(resumed.code == 0 && resumed.err.contains(warning), "{}", resumed.err);
        assert!(read(&folder, file).starts_with(&before));
        assert_eq!(read(&folder, file).matches("\n(;GM[4]").count(), 2);
    }
}

#[test]
fn a_torn_end_is_set_aside_wherever_it_tears() {
    let folder = TempDir::new().unwrap();
    let command = "selfplay --nodes 50 --size 9 --games 2 --seed 0 --output a.sgf";
    assert_eq!(run(&folder, command).code, 0);
    let whole = read(&folder, "a.sgf");
    let second = whole.rfind("(;GM").unwrap();
    for (number, (cut, zeros)) in
        (1..).zip([(second + 1, 0), (second + 30, 0), (whole.len() - 2, 9), (second, 512), (9, 0)])
    {
        fs::write(folder.path().join("a.sgf"), format!("{}{}", &whole[..cut], "\0".repeat(zeros)))
            .unwrap();
        let resumed = run(&folder, &format!("{command} --resume"));
        assert!(resumed.code == 0 && resumed.err.contains("set aside"), "{}", resumed.err);
        assert_eq!(read(&folder, "a.sgf"), whole);
        assert!(
            read(&folder, &format!("a.sgf-{number}.torn"))
                .starts_with(&whole[if cut < second { 0 } else { second }..cut])
        );
    }
    // Neither another run's file nor one that is damaged further up is touched.
    for (text, flags) in [
        (whole[..whole.len() - 9].into(), " --rule caro"),
        (whole.replacen(")", "", 1), ""),
        ("notes".into(), ""),
    ] {
        fs::write(folder.path().join("a.sgf"), &text).unwrap();
        assert_eq!(run(&folder, &format!("{command} --resume{flags}")).code, 2);
        assert_eq!(read(&folder, "a.sgf"), text);
    }
}

#[test]
fn a_run_draws_its_seed_and_resumes_with_it() {
    let folder = TempDir::new().unwrap();
    let a_match = "match pbrain-rookfive pbrain-rookfive --nodes 50 --size 9 --save";
    for command in ["selfplay --nodes 50 --size 9 --output", a_match] {
        let seed = |flags: &str| {
            let done = run(&folder, &format!("{command} {flags} --format json"));
            serde_json::from_str::<serde_json::Value>(&done.out).expect(&done.err)["seed"].as_u64()
        };
        let first = seed("a.sgf --games 1 --force");
        assert!(first.is_some() && first != seed("b.sgf --games 1 --force"));
        assert_eq!(first, seed("a.sgf --games 3 --resume"));
        let refused =
            run(&folder, &format!("{command} a.sgf --resume --seed {}", first.unwrap() ^ 1));
        assert!(refused.code == 2 && refused.err.contains("--seed"), "{}", refused.err);
    }
}

#[test]
fn a_file_in_use_is_refused() {
    let folder = with_files_of("c6ed21a");
    let before = read(&folder, "match.sgf");
    let held =
        ["match.sgf", "selfplay.sgf"].map(|name| File::open(folder.path().join(name)).unwrap());
    held.iter().for_each(|file| file.lock().unwrap());
    for command in [
        format!("{SELF_PLAY} --resume"),
        format!("{MATCH} --resume"),
        format!("{MATCH} --force"),
        "play --save match.sgf --force".into(),
        "convert h8 --to sgf -o match.sgf --force".into(),
    ] {
        let refused = run(&folder, &command);
        assert!(
            refused.code == 2 && refused.err.contains("another run"),
            "{command}: {}",
            refused.err
        );
    }
    assert_eq!(read(&folder, "match.sgf"), before);
}

#[test]
fn a_game_in_play_holds_its_lock_through_each_save() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    let folder = TempDir::new().unwrap();
    let mut play = Command::new(ROOKFIVE);
    play.args(["gomoku", "play", "--level", "1", "--save", "a.sgf"]).current_dir(&folder);
    let mut play =
        play.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    play.stdin.as_mut().unwrap().write_all(b"h8\n").unwrap();
    let mut lines = BufReader::new(play.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("The engine plays")));
    assert!(run(&folder, "play --save a.sgf --force").err.contains("another run"));
    assert!(play.wait_with_output().unwrap().status.success());
}

#[test]
fn a_match_refuses_other_conditions_by_name() {
    let folder = TempDir::new().unwrap();
    let base = format!("{MATCH} --size 9");
    assert_eq!(run(&folder, &format!("{base} --games 1")).code, 0);
    for flag in [
        "--time-ms 9000",
        "--time-ms-b 9000",
        "--clock-ms 90000",
        "--option-b a=1",
        "--max-moves 30",
        "--tolerance-ms 5",
        "--sprt 0,5",
    ] {
        let refused = run(&folder, &format!("{base} --games 2 --resume {flag}"));
        let name = flag.split(' ').next().unwrap();
        assert!(
            refused.code == 2 && refused.err.contains(&format!("{name} was")),
            "{}",
            refused.err
        );
    }
    assert!(
        run(&folder, &format!("{} --resume", base.replace("200", "300")))
            .err
            .contains("--nodes was 200, and is now 300")
    );
    assert!(run(&folder, &format!("{MATCH} --resume")).err.contains("board"));

    // As if other weights had made the opening: its second game starts from the file's.
    let saved = read(&folder, "match.sgf");
    let mirrored = |node: &str| match node.as_bytes() {
        [_, b'[', x, y, ..] => format!("{}{}{}{}", &node[..2], *y as char, *x as char, &node[4..]),
        _ => node.into(),
    };
    let saved = saved.split(';').map(mirrored).collect::<Vec<_>>().join(";");
    fs::write(folder.path().join("match.sgf"), &saved).unwrap();
    let resumed = run(&folder, &format!("{base} --games 2 --concurrency 2 --resume"));
    assert!(resumed.code == 0 && resumed.err.is_empty(), "{}", resumed.err);
    let opening = &saved[saved.find("\n;B[").unwrap()..][..13];
    assert_eq!(read(&folder, "match.sgf").matches(opening).count(), 2);
}

#[test]
fn names_that_mislead_are_refused() {
    let folder = TempDir::new().unwrap();
    let refused = run(&folder, &format!("{MATCH} --log ./match.sgf"));
    assert!(refused.code == 2 && !folder.path().join("match.sgf").exists(), "{}", refused.err);
    let refused = run(&folder, &MATCH.replace(".sgf", ".psq"));
    assert!(refused.code == 2 && refused.err.contains("saved as SGF"), "{}", refused.err);
    let played = run_in(
        folder.path(),
        &["gomoku", "play", "--level", "2", "--as", "o", "--save", "my game.sgf"],
        "",
    );
    assert!(played.out.contains("play 'my game.sgf'\n"), "{}", played.out);
}
