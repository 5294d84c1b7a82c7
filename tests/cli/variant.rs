use super::{json, refused, run};
use serde_json::json;

const CAMELS: &str = "[camels:chess]\r\ncustomPiece1=n:NC\r\npromotionPieceTypes = n b r q\r\n[gated:chess]\ngating = true";

#[test]
fn the_list_says_what_is_refused_and_what_is_not_judged() {
    let built_in = json("variant list", "");
    let xiangqi = built_in.as_array().unwrap().iter().find(|row| row["name"] == "xiangqi");
    assert_eq!(built_in.as_array().unwrap().len(), 43);
    assert_eq!(
        xiangqi.unwrap(),
        &json!({"name": "xiangqi", "width": 9, "height": 10, "refused": null, "not_judged": ["chasingRule"]})
    );
    let own = json("variant list --config -", CAMELS);
    assert!(own[0]["refused"].is_null());
    assert!(own[1]["refused"].as_str().unwrap().contains("line 5: gating"));
}

#[test]
fn moves_follow_the_fen_and_the_moves_played() {
    let mated = json("variant moves chess --play f2f3_e7e5_g2g4_d8h4", "");
    assert_eq!((&mated["check"], &mated["outcome"]), (&json!(true), &json!("black")));
    assert_eq!(mated["moves"], json!([]));

    let there_and_back = "g1f3_g8f6_f3g1_f6g8_".repeat(2);
    let repeated = json(&format!("variant moves chess --play {there_and_back}"), "");
    assert_eq!(repeated["outcome"], "draw");
    assert_eq!(repeated["moves"].as_array().unwrap().len(), 20);

    let shogi = json("variant moves shogi --usi --play 7g7f_3c3d_8h2b+", "");
    assert_eq!(shogi["fen"], "lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w B 4");
    assert!(run("variant moves xiangqi --play=", "").out.contains(" 1  R N B A K A B N R\n"));
}

#[test]
fn perft_counts_a_users_own_game() {
    // Each knight gains two camel leaps to the fourth rank, and one to the second that is blocked.
    let counted = json("variant perft camels 1 --divide --config -", CAMELS);
    assert_eq!((&counted["nodes"], &counted["divide"]["g1f4"]), (&json!(24), &json!(1)));
    assert_eq!(json("variant perft xiangqi 3", "")["nodes"], 79_666);
}

#[test]
fn bad_input_is_refused_with_its_place() {
    refused("variant moves xianqi", "", "the nearest is xiangqi");
    refused("variant moves gated --config -", CAMELS, "line 5");
    refused("variant moves chess --play e2e4_e2e4", "", "move 2 of --play");
    refused("variant perft chess 1 --fen 8/8_w", "", "board");
}

#[test]
fn a_variants_pieces_are_exported_for_both_colours() {
    let source = run("tables export pieces --variant janggi --lang python", "").out;
    assert!(source.contains("def soldier_attacks(colour: int, square: int)"), "{source:.2000}");
    assert!(source.contains(
        "def janggi_cannon_attacks(colour: int, square: int, occupied: int, cannons: int)"
    ));
}
