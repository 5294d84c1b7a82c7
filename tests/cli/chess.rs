use crate::{json, refused, run};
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
