//! With no flags, a command's result is right and nothing is lost, or the command refuses.

use super::{Folder, refused, run};
use serde_json::{Value, json};
use std::fs;

const PUPIL: &str = include_str!("../../examples/pupil/games.sgf");
/// X's last move makes six in a row.
const OVERLINE: &str = "B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh]";

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_game_is_judged_by_its_own_rule() {
    let games =
        ["RU[renju]", "RU[standard]", "", "RU[Pente]"].map(|rule| format!("(;{rule};{OVERLINE})"));
    let folder = Folder::with("a.sgf", games.concat());
    let winners =
        [1, 2, 3].map(|game| folder.json(&format!("show a.sgf --game {game}"))["winner"].take());
    assert_eq!(winners, [json!("O"), json!(null), json!("X")]);
    for command in ["show", "score", "best", "solve", "review", "play"] {
        let refused = folder.run(&format!("{command} a.sgf --game 4"), "");
        assert!(
            refused.code == 2 && refused.err.contains("\"Pente\""),
            "{command}: {}",
            refused.err
        );
    }
    assert_eq!(folder.json("show a.sgf --game 4 --rule renju")["winner"], "O");

    let scored = folder.run("score . --ply 11", "");
    let over: Vec<Value> =
        lines(&scored.out).iter().map(|line| line["game_over"].clone()).collect();
    assert_eq!((scored.code, over), (2, vec![json!(true), json!(false), json!(true)]));
    let explored = folder.run("explore a.sgf --format json", "");
    let next = &lines(&explored.out)[0]["next"][0];
    assert_eq!(
        ["games", "x_wins", "o_wins", "no_result"].map(|key| next[key].clone()),
        [3, 1, 1, 1]
    );
}

#[test]
fn a_librarys_branches_are_its_games() {
    let folder = Folder::with("a.sgf", PUPIL);
    assert_eq!(folder.run("convert a.sgf --to lib -o a.lib", "").code, 0);
    let counts = |file: &str| {
        let positions = folder.run(&format!("score {file} --all-plies"), "").out.lines().count();
        (positions, folder.json(&format!("explore {file} --rule renju --at h8"))["next"].take())
    };
    assert_eq!(counts("a.lib"), counts("a.sgf"));
    let puzzles = folder.json("puzzles a.lib --rule renju --kind fours --limit 3");
    let puzzle = &puzzles["puzzles"][2];
    let branches = puzzle["variation"].to_string().replace(['[', ']'], "");
    let solve = format!("solve a.lib --rule renju --variation {branches} --ply {}", puzzle["ply"]);
    assert_eq!(folder.json(&solve)["result"], "win");
}

#[test]
fn explore_takes_the_games_own_board() {
    assert_eq!(Folder::with("a.sgf", "(;SZ[20];B[kk])").json("explore .")["games"], 1);
}

#[cfg(unix)]
#[test]
fn a_subfolder_that_cannot_be_listed_spares_the_others() {
    // A path past the system's limit cannot be listed even by root.
    let folder = Folder::with("z.sgf", "(;B[hh])");
    let (deep, name) = (folder.0.path().join("a"), "n".repeat(250));
    fs::create_dir(&deep).unwrap();
    for _ in 0..20 {
        let outer = folder.0.path().join("b");
        fs::create_dir(&outer).unwrap();
        fs::rename(&deep, outer.join(&name)).unwrap();
        fs::rename(&outer, &deep).unwrap();
    }
    let scored = folder.run("score .", "");
    assert_eq!((scored.code, scored.out.lines().count()), (2, 1), "{}", scored.err);
}

#[test]
fn a_review_in_place_keeps_the_other_games() {
    let folder = Folder::with("a.sgf", PUPIL);
    assert_eq!(folder.run("review a.sgf --game 2 --nodes 100 -o a.sgf --force", "").code, 0);
    let games =
        |text: &str| Vec::from_iter(text.split("(;GM[4]").map(|game| game.replace('\n', "")));
    let (before, after) = (games(PUPIL), games(&folder.read("a.sgf")));
    assert_eq!((&before[..2], &before[3..]), (&after[..2], &after[3..]));
    assert!(after[2].contains("Black's win rate"));
    assert_eq!(folder.run("review a.sgf --game 2 --ply 5 -o a.sgf --force", "").code, 2);
}

#[test]
fn a_review_takes_a_folder_and_repeats_itself() {
    let folder = Folder::with("a.txt", "h8 h9 i8 i9 j8 a1 k8 g8 l8 *\nh8 i9 *");
    let reviews = lines(&folder.run("review . --nodes 500 --format json -o all.sgf", "").out);
    assert_eq!(Vec::from_iter(reviews.iter().map(|review| &review["game"])), [1, 2]);
    assert_eq!(folder.read("all.sgf").matches("(;GM[4]").count(), 2);
    let best_try = &reviews[0]["losing_move"]["best_try"];
    assert!(best_try["nodes"].as_u64() > Some(500) && best_try["win_in"].is_null(), "{best_try}");
    for format in ["text", "svg"] {
        let shown = folder.run(&format!("review a.txt --nodes 500 --format {format}"), "").out;
        assert!(shown.contains("The best try was") && shown.contains("not refuted in"), "{shown}");
    }
    assert_eq!(folder.json("review h8i9"), folder.json("review h8i9"));
    let missed = folder.run("review h8a1i8a2j8a3k8a4o1a5 --nodes 500", "").out;
    assert!(missed.contains("which wins at once"), "{missed}");
}

#[test]
fn a_released_review_is_replaced() {
    let folder = Folder::with("a.sgf", include_str!("../data/released/c840c41/review.sgf"));
    let review = || {
        assert_eq!(folder.run("review a.sgf --nodes 500 -o a.sgf --force", "").code, 0);
        folder.read("a.sgf")
    };
    let text = review();
    assert!(text.contains("my own note") && !text.contains("defence"), "{text}");
    assert_eq!(text.matches("The best try").count(), 2, "{text}");
    assert_eq!(review(), text);
}

#[test]
fn a_guessed_encoding_is_never_written_over() {
    let gbk = b"(;PB[\xc0\xee\xc3\xf7];B[hh])";
    let folder = Folder::with("a.sgf", gbk);
    for command in ["convert a.sgf --to sgf -o", "review a.sgf -o", "play a.sgf --save"] {
        let refused = folder.run(&format!("{command} a.sgf --force"), "a1\n");
        assert!(refused.code == 2 && refused.err.contains("only guessed"), "{}", refused.err);
    }
    assert_eq!(fs::read(folder.0.path().join("a.sgf")).unwrap(), gbk);
    assert!(folder.run("convert a.sgf --to sgf", "").err.contains("guessed to be EUC-JP"));
    assert_eq!(folder.run("convert a.sgf --to sgf --encoding gbk -o a.sgf --force", "").code, 0);
    assert!(folder.read("a.sgf").contains("李明"));
}

#[test]
fn a_saved_game_goes_on_as_it_was() {
    let folder = Folder::with("ours.sgf", "(;PB[Anna]PW[Ben];B[hh];W[ig])");
    for name in ["x.psq", "x.sgf"] {
        folder.run(&format!("play --rule renju --size 9 --level 2 --as o --save {name}"), "");
        let resumed = folder.run(&format!("play {name} --save {name} --force"), "a1\n");
        let greeting = "9x9, renju rule. You are O, against level 2.";
        assert!(
            resumed.code == 0 && resumed.out.starts_with(greeting),
            "{}{}",
            resumed.out,
            resumed.err
        );
        assert_eq!(folder.json(&format!("show {name}"))["moves"][1], "a1");
    }
    for flags in ["--rule renju --save x.txt", "--size 9 --save x.txt", "--rule caro --save x.lib"]
    {
        let refused = folder.run(&format!("play {flags}"), "e5\n");
        assert!(refused.code == 2 && refused.err.contains("cannot hold"), "{}", refused.err);
    }
    folder.run("play ours.sgf --level 1 --save on.sgf", "a1\n");
    let names = json!({"X": "Anna", "O": "Ben, then rookfive level 1"});
    assert_eq!(folder.json("show on.sgf")["names"], names);
}

#[test]
fn every_format_keeps_the_level_the_sides_and_the_names() {
    let folder = Folder::with("ours.sgf", "(;PB[Anna]PW[Embryo 21];B[hh];W[ig])");
    for name in ["x.txt", "x.lib", "x.psq", "x.sgf"] {
        folder.run(&format!("play ours.sgf --level 1 --seed 1 --save {name}"), "level 2\na1\n");
        for (typed, moves) in [("a3\n", 6), ("a5\n", 8)] {
            let resumed = folder.run(&format!("play {name} --seed 1 --save {name} --force"), typed);
            let greeting = "15x15, freestyle rule. You are X, against level 2.";
            assert!(resumed.out.starts_with(greeting), "{name}: {}{}", resumed.out, resumed.err);
            let shown = folder.json(&format!("show {name}"));
            assert_eq!(shown["moves"].as_array().unwrap().len(), moves, "{name}");
            assert_eq!(shown["names"]["X"], "Anna");
        }
    }
    folder.run("play --level 1 --as o --save o.txt", "");
    assert!(folder.read("o.txt").starts_with("[Black \"rookfive level 1\"]\n[White \"Player\"]\n"));
}

#[test]
fn a_library_keeps_its_first_comment_beside_the_names() {
    let folder = Folder::with("ours.sgf", "(;C[Try the\nlong line];B[hh];W[ig])");
    folder.run("play ours.sgf --level 1 --seed 1 --save x.lib", "a1\n");
    folder.run("play x.lib --seed 1 --save x.lib --force", "a3\n");
    let sgf = folder.run("convert x.lib --to sgf", "").out;
    assert!(sgf.contains("PB[Player]PW[rookfive level 1]C[Try the\nlong line]\n"), "{sgf}");
}

#[test]
fn an_answer_that_ends_by_a_forbidden_point_says_so() {
    let folder = Folder::with("a.sgf", "(;RU[renju]AB[fh][gh][hg][hf][mm]AW[ii][jj][kk]PL[W])");
    let sheet = folder.run("puzzles a.sgf --format svg -o workbook.sgf", "").out;
    for text in [sheet, folder.read("workbook.sgf")] {
        assert!(text.contains("h8 is a forbidden double-three"), "{text}");
    }
}

#[test]
fn one_export_has_one_board_and_no_name_twice() {
    refused("tables export pieces chess --size 9 --piece r=R --lang c", "", "chess");
    refused(
        "tables export pieces --size 8 --piece a1=W --piece a-1=F --lang go",
        "",
        "two different",
    );
    assert_eq!(run("tables export pieces between --size 9 --piece r=R --lang c", "").code, 0);
}

#[test]
fn an_eval_is_about_its_own_line() {
    let evals = |pgn: &str| {
        let rows = lines(&run("chess games - --all-plies", pgn).out);
        Value::from_iter(rows.iter().map(|row| row["eval"]["cp"].clone()))
    };
    assert_eq!(evals("{[%eval 0.1]} 1. e4 {[%eval 0.3]} e5 {[%eval 0.4]} *"), json!([10, 30, 40]));
    assert_eq!(evals("1. e4 {+0.30/9} e5 {-0.50/9} *"), json!([30, 50, null]));
    assert_eq!(evals("1. e4 {0.30/9} e5 {-0.50/9} *"), json!([30, -50, null]));
    assert_eq!(evals("1. e4 {-0.30/9} e5 {-0.50/9} *"), json!([-30, null, null]));
}

#[test]
fn filters_keep_what_they_say() {
    let pgn = "[WhiteTitle \"BOT\"]\n\n1. d4 *\n\n[White \"a\"]\n[TimeControl \"60+1\"]\n\n1. e4 -- 2. d4 *";
    let listed = run("chess games - --tag WhiteTitle!=BOT --all-plies --only-quiet", pgn);
    let next = Vec::from_iter(lines(&listed.out).iter().map(|row| row["next"].clone()));
    assert_eq!((next, listed.err.as_str()), (vec![json!("e2e4"), json!("d2d4")], ""));
    assert!(
        run("chess games - --tag WhiteEllo>1", pgn).err.contains("no game has the tag WhiteEllo")
    );
    refused("chess games - --tag TimeControl>=60", pgn, "\"60+1\"");
    refused("chess games - --tag WhiteElo=>60", pgn, "one of = !=");
}
