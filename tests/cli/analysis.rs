//! Several lines, puzzles and reviews.

use super::{json, refused, run, run_in};
use serde_json::json;

const DOUBLE_THREE: &str = "h8a1i8a15j9o1j10o15";
const GAME: &str = "h8h9i8i9j8a1k8g8l8";

#[test]
fn best_gives_several_lines() {
    let found = json("gomoku best h8i9 --lines 3 --depth 5", "");
    let lines = found["lines"].as_array().unwrap();
    assert_eq!((lines.len(), &lines[0]["move"]), (3, &found["move"]));
    assert!(lines.iter().all(|line| line["line"][0] == line["move"]
        && (0.0..=1.0).contains(&line["win_rate"].as_f64().unwrap())));
}

#[test]
fn solve_answers_a_composers_questions() {
    let found = json(&format!("gomoku solve {DOUBLE_THREE} --threes --shortest --all"), "");
    let keys = ["plies", "shortest", "first_moves", "complete"].map(|key| found[key].clone());
    assert_eq!(keys, [json!(5), json!(true), json!(["j8"]), json!(true)]);
    assert_eq!(found["line"].as_array().unwrap().len(), 5);
    let found = json("gomoku solve h8a1i8a15j8 --defend", "");
    assert_eq!((&found["defences"], &found["complete"]), (&json!(["g8", "k8"]), &json!(true)));
}

#[test]
fn a_review_is_written_as_sgf_and_drawn_with_its_graph() {
    let folder = tempfile::tempdir().unwrap();
    let review = |more: &[&str]| {
        run_in(folder.path(), &[&["gomoku", "review", GAME, "--nodes", "300"], more].concat(), "")
    };
    let text = review(&["--output", "review.sgf"]).out;
    assert!(text.contains("X wins in 3") && !text.contains("loss in"), "{text}");
    let sgf = std::fs::read_to_string(folder.path().join("review.sgf")).unwrap();
    assert!(
        sgf.contains("This loses the game.") && sgf.contains("The best try that white had."),
        "{sgf}"
    );
    assert_eq!(review(&["--output", "review.sgf"]).code, 2);
    let svg = review(&["--format", "svg"]).out;
    assert!(svg.contains("Black's win rate") && svg.contains("marks the losing move"));
}

#[test]
fn pictures_mark_the_five_and_the_kind_of_a_foul() {
    assert!(run(&format!("gomoku show {GAME}"), "").out.contains("(X)(X)(X)(X)[X]"));
    let svg = run("gomoku show f8a1g8a15h9o1h10o15 --rule renju --format svg", "").out;
    assert!(svg.contains(">3×3<") && !svg.contains(">4×4<"));
}

#[test]
fn self_play_is_seeded_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags: &str| {
        let line = format!("gomoku selfplay --nodes 200 --rule renju --size 11 {flags}");
        run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "")
    };
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(play("--games 6 --output whole.sgf --threads 2 --seed 0").code, 0);
    assert_eq!(play("--games 2 --output parts.sgf --threads 1 --seed 0").code, 0);
    assert!(play("--games 6 --output parts.sgf").err.contains("exists"));
    assert!(
        play("--games 6 --output parts.sgf --resume --seed 1")
            .err
            .contains("game 1 was not played")
    );
    assert!(
        play("--games 6 --output parts.sgf --resume --format json").out.contains(r#""played":4"#)
    );
    assert!(read("parts.sgf") == read("whole.sgf") && read("whole.sgf").matches("V[").count() > 30);
    assert_eq!(json("gomoku show - --game 6 --rule file", &read("whole.sgf"))["rule"], "renju");
}

#[test]
fn play_varies_by_its_seed_and_best_gives_a_levels_move() {
    let folder = tempfile::tempdir().unwrap();
    for level in ["1", "2", "3", "4"] {
        let game = |seed: u64| {
            let flags =
                ["--level", level, "--seed", &seed.to_string(), "--save", "a.txt", "--force"];
            run_in(folder.path(), &[&["gomoku", "play"], &flags[..]].concat(), "h8\nf10\nk5\n");
            std::fs::read_to_string(folder.path().join("a.txt")).unwrap()
        };
        let games: std::collections::HashSet<String> = (0..6).map(game).collect();
        assert!(games.len() >= 3 && games.contains(&game(0)), "level {level}: {games:?}");
        let found = json(&format!("gomoku best h8h9i8i9j8j9k8g8 --level {level}"), "");
        assert_eq!([&found["move"], &found["draw"]], [&json!("l8"), &json!(false)]);
    }
}

#[test]
fn a_review_checks_its_file_first_and_numbers_the_whole_game() {
    refused(
        &format!("gomoku review {GAME} --time-ms 100000000 -o nodir/r.sgf"),
        "",
        "there is no folder nodir",
    );
    let found = json("gomoku review h8_h9_a15_pass_i8_i9_j8_a1_k8_g8_l8 --nodes 300", "");
    let losing = ["ply", "move"].map(|key| found["losing_move"][key].clone());
    assert_eq!(losing, [json!(8), json!("a1")]);
    assert!(["g8", "k8"].contains(&found["losing_move"]["defence"].as_str().unwrap()));
    assert_eq!(found["moves"][0]["ply"], 1);
    for (ply, stones, to_move) in [(2, 2, "X"), (3, 3, "O"), (4, 3, "X"), (8, 7, "X")] {
        let shown = json(&format!("gomoku score h8_h9_a15_pass_i8_i9_j8_a1_k8 --ply {ply}"), "");
        assert_eq!(shown["rows"].to_string().matches(['X', 'O']).count(), stones);
        assert_eq!(shown["to_move"], to_move);
    }
}

#[test]
fn a_collection_gives_an_opening_table_a_workbook_and_a_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let games = "h8 h9 i8 i9 j8 a1 o15 g8 0-1\n\nh8 g8 h9 g9 h10 o1 a15 h7 0-1\n\nh8 h8 1-0\n\nh8 i9 i7 1-0\n";
    std::fs::write(folder.path().join("games.txt"), games).unwrap();
    let run = |line: &str| {
        let run =
            run_in(folder.path(), &format!("gomoku {line}").split(' ').collect::<Vec<_>>(), "");
        assert!(run.code == 2 && run.err.contains("games.txt, game 3"), "{}", run.err);
        run.out
    };
    let parsed = |line: &str| {
        serde_json::from_str::<serde_json::Value>(&run(&format!("{line} --format json"))).unwrap()
    };
    let next = json!([{"move": "i8", "games": 2, "x_wins": 0, "draws": 0, "o_wins": 2, "no_result": 0, "opening": "Ugetsu"}]);
    assert_eq!(parsed("explore . --at h8h9"), json!({"games": 2, "opening": null, "next": next}));
    assert!(run("explore . --at h8i9i7").starts_with("Hogetsu. 1 of 3 games"));

    let found = parsed("puzzles games.txt --kind fours --missed --plies 3..5 --output book.sgf");
    let puzzle = json!({"file": "games.txt", "game": 1, "ply": 6, "to_move": "X", "kind": "fours", "plies": 3, "first_moves": ["g8", "k8"], "missed": true});
    assert_eq!(found, json!({"puzzles": [puzzle], "file": "book.sgf"}));
    let book = std::fs::read_to_string(folder.path().join("book.sgf")).unwrap();
    assert!(
        book.contains("AB[") && book.contains("Black to play and win by fours in 2 moves"),
        "{book}"
    );
    assert!(run("puzzles games.txt --kind fours --format svg").contains(">Answers<"));
    assert_eq!(parsed("puzzles games.txt --kind fours --unique")["puzzles"], json!([]));
}
