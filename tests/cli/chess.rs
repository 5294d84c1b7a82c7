use super::{json, refused, run};
use serde_json::json;

#[test]
fn attacks_stop_at_blockers() {
    let expected = json!({"bitboard": "0x0000000000010106", "squares": ["b1", "c1", "a2", "a3"]});
    assert_eq!(
        [
            json("chess attacks rook a1 --blockers c1,a3", ""),
            json("chess attacks R A1 --blockers 0x10004", "")
        ],
        [expected.clone(), expected]
    );
    refused("chess attacks rook a1 --blockers c1,z9", "", "z9");
}

#[test]
fn moves_come_sorted_with_their_san() {
    let found = json("chess moves --play 1.e4_e5_2.Nf3_b8c6_Bc4_Nf6", "");
    let at = found["moves"].as_array().unwrap().iter().position(|mv| mv == "e1g1").unwrap();
    assert_eq!(
        (&found["san"][at], &found["status"], &found["moves"][0]),
        (&json!("O-O"), &json!("ongoing"), &json!("a2a3"))
    );
    assert_eq!(json("chess moves --play f3_e5_g4_Qh4", "")["status"], "checkmate");
    refused("chess moves --play e4_e4", "", "move 2");
    refused("chess moves --fen -", "3k4/8/8/8/8/8/8/1R1K4 w Q -\n", "--chess960");
    assert!(
        json("chess moves --fen - --chess960", "2k5/8/8/8/8/8/8/4K2R w K -")["moves"]
            .as_array()
            .unwrap()
            .contains(&json!("e1h1"))
    );
}

#[test]
fn perft_and_suites_count() {
    let found = json("chess perft 3 --divide --threads 2 --hash 1", "");
    assert_eq!(
        [&found["nodes"], &found["divide"]["e2e4"], &json("chess perft 0", "")["nodes"]],
        [8902, 600, 1]
    );
    refused("chess perft 33", "", "32");
    let suite = "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 67";
    assert_eq!(json("chess suite - --max-nodes 20", suite)["checks"], 1);
    let failed = run("chess suite -", suite);
    assert!(failed.code == 1 && failed.err.contains("line 1, depth 2: expected 67, counted 66"));
}

#[test]
fn played_moves_may_have_comments_and_end_in_draws() {
    let found = json("chess moves --play 1._e4_{best,_really}_e5;nf3", "");
    assert_eq!(found["fen"], "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    let found = json("chess moves --play Nf3_Nf6_Ng1_Ng8_Nf3_Nf6_Ng1_Ng8", "");
    assert_eq!(
        [&found["polyglot"], &found["draws"]],
        [&json!("0x463b96181691fc9c"), &json!(["threefold"])]
    );
    let found = json("chess moves --fen - --play=--", "4k3/8/8/8/8/8/8/4K3 w - - 99 80");
    assert_eq!(found["draws"], json!(["insufficient-material", "fifty-moves"]));
}

#[test]
fn games_are_listed_counted_and_written() {
    let good = "[White \"a\"]\n\n1. e4 {x} e5 (1... c5) 1-0\n\n";
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    assert_eq!(
        json("chess games -", good),
        json!({"file": "standard input", "game": 1, "tags": {"White": "a"}, "moves": ["e2e4", "e7e5"], "fen": fen, "result": "1-0"})
    );
    let plies = run("chess games - --all-plies", good).out;
    let last: serde_json::Value = serde_json::from_str(plies.lines().nth(2).unwrap()).unwrap();
    assert_eq!([&last["ply"], &last["fen"], &last["next"]], [&json!(2), &json!(fen), &json!(null)]);
    let exported = run("chess games - --to pgn", good).out;
    assert!(
        exported
            .ends_with("[Black \"?\"]\n[Result \"1-0\"]\n\n1. e4 {x} 1... e5 (1... c5) 1-0\n\n")
    );

    let many = good.repeat(10_000) + "1. e5 *\n\n" + good;
    for threads in [1, 2] {
        let run = run(&format!("chess games - --count --threads {threads} --format json"), &many);
        assert!(run.out.starts_with(r#"{"games":10001,"plies":20002,"errors":1,"#), "{}", run.out);
        assert!(
            run.code == 2 && run.err.contains("game 10001, line 40001: white's move 1"),
            "{}",
            run.err
        );
    }
    refused("chess games missing.pgn", "", "missing.pgn");
}

const RATED: &str = "[WhiteElo \"1500\"]\n[Date \"2019.??.??\"]\n\n1. e4 illegal *\n\n\
    [WhiteElo \"2100\"]\n[Date \"2021.03.09\"]\n\n1. e4 {[%eval 0.3] [%clk 0:01:00.5] \"a\"} d5 {-M3/9 2s} 2. exd5 Qxd5 {-M3/9} 3. Nc3 Qe5+ 4. Be2 1-0\n";

fn plies(flags: &str) -> Vec<serde_json::Value> {
    let run = super::run(&format!("chess games - --all-plies --tag WhiteElo>=2000 {flags}"), RATED);
    assert_eq!(run.code, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn plies_have_their_annotations_and_can_be_filtered() {
    use serde_json::json;
    let all = plies("--with-tags WhiteElo,Site");
    let keys = |ply: usize| {
        json!(["game", "clock", "elapsed", "eval", "comment"].map(|key| &all[ply][key]))
    };
    assert_eq!(keys(0), json!([2, 60.5, null, null, "[%eval 0.3] [%clk 0:01:00.5] \"a\""]));
    assert_eq!(keys(1), json!([2, null, 2, {"cp": 30}, "-M3/9 2s"]));
    assert_eq!(keys(3), json!([2, null, null, {"mate": 2, "depth": 9}, "-M3/9"]));
    assert_eq!(
        (keys(7), &all[7]["tags"]),
        (json!([2, null, null, null, null]), &json!({"WhiteElo": "2100", "Site": null}))
    );
    let quiet: Vec<_> =
        plies("--plies 1..6 --only-quiet").iter().map(|line| line["ply"].clone()).collect();
    assert_eq!(quiet, [1, 4, 5]);
    assert!(plies("--tag Date<2021.03").is_empty());
    refused("chess games - --tag White>Morphy", "", "compare numbers");
    refused("chess games - --all-plies --plies 9..1", "", "ends before it starts");
}
