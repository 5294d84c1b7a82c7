use super::{json, refused, run, run_in};
use serde_json::{Value, json};
use std::fs;

const DOUBLE_THREE: &str = "f8a1g8a15h9o1h10o15";

#[test]
fn scores_match_the_reference_boards() {
    for line in include_str!("../data/boards.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let diagram: String = case["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row.as_str().unwrap().replace('.', "-"))
            .collect();
        let found = json(
            &format!(
                "gomoku score {diagram} --keep {} --demoted {}",
                case["keep"], case["demoted"]
            ),
            "",
        );
        assert!(["rows", "X", "O"].iter().all(|key| found[key] == case[key]), "{diagram}");
    }
    assert!(
        run("gomoku score h8 a1 i8 a3 j8", "").out.contains("Best for X (flag/value): g8 (5000/")
    );
}

#[test]
fn bad_input_is_named() {
    refused("gomoku score h8h8", "", "move 2: h8 is already occupied");
    refused("gomoku score h8 --size 7", "", "h8 is off the 7x7 board");
    refused("gomoku score h8 --size 27", "", "board side 27");
    refused("gomoku score h8 --keep 100", "", "0 to 99");
    refused("gomoku score missing.psq", "", "missing.psq");
    refused("gomoku show h8 --ply 2", "", "the game has 1 moves");
    refused("gomoku show - --game 3", "0,0\n1,1\n", "the last is game 2");
    refused("gomoku best a1a2b1b2c1c2d1d2e1", "", "--ply 8");
    refused("gomoku convert - --to psq", "(;AB[aa])", "invent a move order");
}

#[test]
fn many_files_come_out_in_order_past_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("a\"1.txt", "h8 i9"), ("b.txt", "h8 h8"), ("c.sgf", &"(;B[aa])".repeat(100))]
    {
        fs::write(folder.path().join(name.replace('"', if cfg!(unix) { "\"" } else { "" })), text)
            .unwrap();
    }
    let first = if cfg!(unix) { "a\"1.txt" } else { "a1.txt" };
    let [one, three] = ["1", "3"].map(|threads| {
        run_in(
            folder.path(),
            &["gomoku", "score", first, "b.txt", "c.sgf", "--all-plies", "--threads", threads],
            "",
        )
    });
    assert!(
        one.out == three.out
            && three.code == 2
            && three.err.contains("b.txt, game 1: line 1, move 2")
    );
    let lines: Vec<Value> =
        three.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (lines.len(), &lines[1]["next"], &lines[202]["game"], &lines[0]["file"]),
        (203, &json!("i9"), &json!(100), &json!(first))
    );
    assert_eq!(lines[2]["X"], json("gomoku score h8i9", "")["X"]);
}

#[test]
fn show_reports_fouls_and_the_first_win_and_reads_back() {
    let shown = json(&format!("gomoku show {DOUBLE_THREE} --rule renju"), "");
    assert_eq!(
        (&shown["forbidden"], &shown["winner"], &shown["rule"]),
        (&json!({"h8": "double-three"}), &Value::Null, &json!("renju"))
    );
    let late = run("gomoku show a1a2b1b2c1c2d1d2e1e2", "");
    assert!(late.out.contains("X wins at move 9, e1") && late.err.contains("goes on"));
    for (input, flags) in [
        (DOUBLE_THREE, "--rule renju"),
        ("a1a2b1b2c1c2d1d2e1", "--size 26"),
        ("(;AB[aa][bb]PL[B])", "--size 5"),
        ("-", "--size 9"),
    ] {
        let text = run(&format!("gomoku show - {flags}"), input).out;
        assert_eq!(
            json(&format!("gomoku show - {flags}"), &text),
            json(&format!("gomoku show - {flags}"), input),
            "{text}"
        );
    }
}

#[test]
fn text_from_files_stays_text() {
    let sgf = "(;PB[<b>&\u{1b}[2J]C[\"</svg>];B[hh])";
    assert!(!run("gomoku show -", sgf).out.contains('\u{1b}'));
    let svg = run("gomoku show - --format svg", sgf).out;
    assert!(
        svg.contains("&lt;b&gt;&amp;")
            && svg.matches("</svg>").count() == 1
            && !svg.contains('\u{1b}')
    );
}

#[test]
fn convert_replaces_a_file_only_when_told_to() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |moves, more: &[&str]| {
        run_in(
            folder.path(),
            &[&["gomoku", "convert", moves, "--to", "moves", "-o", "g.txt"], more].concat(),
            "",
        )
        .code
    };
    assert_eq!([convert("h8", &[]), convert("a1", &[]), convert("a1a1", &["--force"])], [0, 2, 2]);
    assert_eq!(fs::read_to_string(folder.path().join("g.txt")).unwrap(), "h8\n");
    assert_eq!((convert("a1", &["--force"]), folder.path().read_dir().unwrap().count()), (0, 1));
}

#[test]
fn solve_best_and_review_find_the_win() {
    assert_eq!(json(&format!("gomoku solve {DOUBLE_THREE}"), "")["result"], "none");
    assert_eq!(json(&format!("gomoku solve {DOUBLE_THREE} --threes"), "")["result"], "win");
    assert_eq!(
        json(&format!("gomoku solve {DOUBLE_THREE} --threes --nodes 1"), "")["result"],
        "unknown"
    );
    assert_eq!(json("gomoku best h8a1i8a3j8a5 --nodes 100", "")["win_in"], 3);
    // O ignores a three at move 6.
    let review = json("gomoku review h8h9i8i9j8a1k8g8l8 --nodes 300", "");
    assert_eq!(
        (&review["losing_move"]["ply"], review["moves"].as_array().unwrap().len()),
        (&json!(6), 9)
    );
    assert!(
        json("gomoku review h8a1i8a3j8a5o15k8 --nodes 300", "")["moves"][6]["missed_win"]
            .is_array()
    );
}

#[test]
fn a_game_in_the_terminal_is_saved_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let play = |more: &[&str], input| {
        run_in(folder.path(), &[&["gomoku", "play", "--level", "1"], more].concat(), input)
    };
    let first = play(&["--rule", "renju"], "h8\nh8\nnonsense\na1\nundo\nsave copy.psq\n");
    assert!(first.code == 0 && first.out.contains("h8 is already occupied"));
    assert!(play(&["game-1.sgf"], "a2\nquit\n").out.contains("renju rule"));
    let moves = |file| {
        run_in(folder.path(), &["gomoku", "convert", file, "--to", "moves"], "")
            .out
            .split(' ')
            .count()
    };
    assert_eq!(["game-1.sgf", "copy.psq", "game-2.sgf"].map(moves), [2, 2, 4]);
    assert_eq!(play(&["--save", "copy.psq"], "").code, 2);
}

#[test]
fn scores_after_the_five_say_that_the_game_is_over() {
    let lines = super::run("gomoku score h8a1i8a2j8a3k8a4l8a5 --all-plies", "").out;
    let over: Vec<bool> = lines.lines().map(|line| line.contains("\"game_over\":true")).collect();
    assert_eq!(over, Vec::from_iter((0..=10).map(|ply| ply >= 9)));
}

#[test]
fn many_games_score_alike_on_any_number_of_threads() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let [one, two] = ["--threads=1", "--threads=2"]
        .map(|threads| super::run_in(root, &["gomoku", "score", "examples/pupil", threads], ""));
    assert_eq!((one.code, two.code, one.out.lines().count()), (0, 0, 40), "{}", two.err);
    assert!(one.out == two.out);
}
