//! `pbrain-rookfive`, as managers talk to it.

use super::PBRAIN;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

struct Brain(Child, BufReader<ChildStdout>);

impl Brain {
    fn new() -> Self {
        let mut child =
            Command::new(PBRAIN).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        Self(child, replies)
    }

    /// Sends the lines between the bars, and returns the next reply; nothing once the engine has gone.
    fn ask(&mut self, lines: &str) -> String {
        self.0
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{lines}|").replace('|', "\r\n").as_bytes())
            .unwrap();
        let mut reply = String::new();
        self.1.read_line(&mut reply).unwrap();
        reply.trim().into()
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        assert!(self.0.wait().unwrap().success());
    }
}

/// Black, field 1, would make six at 7,7, where white threatens five.
const OVERLINE: &str =
    "4,7,1|7,3,2|5,7,1|7,4,2|6,7,1|7,5,2|8,7,1|7,6,2|9,7,1|0,0,2|7,2,1|0,14,2|DONE";

#[test]
fn settings_come_in_any_order_and_outlive_games() {
    let mut brain = Brain::new();
    assert!(brain.ask("about").starts_with("name=\"rookfive\", version="));
    assert_eq!(brain.ask("info MAX_NODE 500|INFO folder a b|start 15 15"), "OK");
    assert_eq!(brain.ask(&format!("BOARD|{OVERLINE}")), "7,7");
    assert_eq!([brain.ask("INFO rule 4|RESTART"), brain.ask("START 15")], ["OK"; 2]);
    assert_eq!(brain.ask(&format!("YXBOARD|{OVERLINE}|YXSHOWFORBID")), "FORBID 0707.");
    assert!(!["7,7", ""].contains(&brain.ask(&format!("BOARD|{OVERLINE}")).as_str()));
    assert_eq!(
        [
            brain.ask("RECTSTART 20,20"),
            brain.ask("BEGIN"),
            brain.ask("TAKEBACK 10,10"),
            brain.ask("PLAY 3,4")
        ],
        ["OK", "10,10", "OK", "3,4"]
    );
}

#[test]
fn bad_lines_get_one_answer_and_change_nothing() {
    let mut brain = Brain::new();
    assert!(
        ["BEGIN", "START 4", "START x", "RECTSTART 15,20"]
            .iter()
            .all(|line| brain.ask(line).starts_with("ERROR"))
    );
    assert_eq!([brain.ask("INFO max_node 100|START 15"), brain.ask("BEGIN")], ["OK", "7,7"]);
    let bad = [
        "TURN 7,7",
        "TURN 15,0",
        "TURN -1,0",
        "TAKEBACK 0,0",
        "BOARD|1,1,1|1,1,2|DONE",
        "BOARD|x|DONE",
        "INFO rule 77|TURN 0,0",
        "INFO rule 0|INFO time_left x|BEGIN",
    ];
    assert!(bad.iter().all(|line| brain.ask(line).starts_with("ERROR")));
    assert!(brain.ask(&"é".repeat(10_000)).starts_with("UNKNOWN"));
    assert_eq!(brain.ask("TAKEBACK 7,7"), "OK");
}

#[test]
fn commands_wait_for_a_search_but_stop_and_end_do_not() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("INFO timeout_turn 100000000|INFO max_memory 20000000|START 15"), "OK");
    assert!(brain.ask("TURN 0,0|ABOUT|YXSTOP").contains(',') && brain.ask("").starts_with("name="));
    brain.ask("TURN 14,14|END");
    assert!(brain.0.wait().unwrap().success());
}

#[test]
fn swap2_offers_three_stones_and_takes_the_better_side() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("INFO timeout_turn 100|INFO rule 1|START 15"), "OK");
    assert_eq!(
        brain.ask("SWAP2BOARD|DONE").split(' ').collect::<std::collections::HashSet<_>>().len(),
        3
    );
    assert_eq!(brain.ask("SWAP2BOARD|7,7|0,0|7,8|DONE"), "SWAP");
    assert!(
        brain
            .ask("SWAP2BOARD|0,0|7,7|14,0|7,8|0,14|DONE")
            .split(',')
            .all(|number| number.parse::<u8>().is_ok())
    );
}

/// The answers of the library's engine to the lines between the bars.
fn answers(lines: &str) -> Vec<String> {
    let mut brain = rookfive::protocol::Brain::new();
    let mut answers = Vec::new();
    lines.split('|').for_each(|line| brain.obey(line, |answer| answers.push(answer.to_string())));
    answers
}

const THREE: &str = "start 15 15|info max_depth 4|yxboard|7,7,1|8,6,2|8,7,1|7,6,2|9,7,1|done";

#[test]
fn yixin_board_gets_lines_with_win_rates() {
    let said = answers(&format!("yxshowinfo|info show_detail 3|{THREE}|yxnbest 3"));
    assert!(said[0].starts_with("MESSAGE INFO MAX_THREAD_NUM "));
    let [considered, pv @ .., played] = &said[said.len() - 23..] else { unreachable!() };
    assert_eq!(considered, &format!("MESSAGE REALTIME BEST {played}"));
    for (index, lines) in pv.chunks(7).enumerate() {
        let starts = [
            &format!("PV {index}"),
            "NUMPV 3",
            "DEPTH ",
            "EVAL ",
            "WINRATE 0.",
            "BESTLINE ",
            "PV DONE",
        ];
        assert!(
            lines
                .iter()
                .zip(starts)
                .all(|(line, start)| line.starts_with(&format!("INFO {start}"))),
            "{lines:?}"
        );
    }
    let defences = answers(&format!("info show_detail 3|{THREE}|yxsearchdefend"));
    assert_eq!(defences.iter().rfind(|line| line.contains("NUMPV")).unwrap(), "INFO NUMPV 2");
}

#[test]
fn yixin_boards_blocks_bar_moves_or_are_swallowed() {
    let unused = "yxquerydatabaseallt|7,7|8,8|done|yxsavedatabase|yxblockpath|1,1|done";
    assert_eq!(answers(&format!("{THREE}|{unused}|yxblock|6,7|done|yxnbest 1")), ["OK", "10,7"]);
    let undone = "yxblock|6,7|10,7|done|yxblockundo|6,7|done";
    assert_eq!(answers(&format!("{THREE}|{undone}|yxnbest 1")), ["OK", "6,7"]);
    let reset = answers(&format!("{THREE}|yxblock|6,7|10,7|done|yxblockreset|yxnbest 1"));
    assert!(["6,7", "10,7"].contains(&reset[1].as_str()));
}

#[test]
fn yixin_boards_swap2_dialogue() {
    let opening = answers("start 15 15|info max_node 2000|yxswap2step1");
    assert!(
        (1..=3).all(|number| opening[number].starts_with(&format!("MESSAGE SWAP2 MOVE{number} ")))
    );
    let strong_black = "start 15|info max_depth 6|yxboard|7,7,1|0,0,2|8,7,1|done|yxswap2step2";
    assert_eq!(answers(strong_black)[1], "MESSAGE SWAP2 SWAP1 YES");
    let strong_white =
        "start 15|info max_depth 6|yxboard|0,0,1|7,7,2|14,0,1|8,7,2|0,14,1|done|yxswap2step3";
    assert_eq!(answers(strong_white)[1], "MESSAGE SWAP2 SWAP2 NO");
}

#[test]
fn a_continuous_game_and_a_bad_board_are_refused_and_change_nothing() {
    let said = answers(
        "START 15|INFO max_depth 2|INFO game_type 1|INFO rule 2|BOARD|1,1,2|DONE|INFO rule 0|BEGIN",
    );
    assert!(said[1].starts_with("ERROR") && said[1].contains("continuous"), "{said:?}");
    assert_eq!(said[2], "7,7");
    assert_eq!(answers("START 15|INFO rule 2|INFO thread_num 256|BEGIN"), ["OK", "7,7"]);
}

#[test]
fn lines_may_end_in_a_lone_cr() {
    let mut brain = Brain::new();
    brain.0.stdin.as_mut().unwrap().write_all(b"INFO max_node 100\rSTART 15\r").unwrap();
    let mut reply = String::new();
    brain.1.read_line(&mut reply).unwrap();
    assert_eq!(reply, "OK\n");
}

#[test]
fn a_comment_of_yixin_board_is_never_a_command() {
    let comments = [
        "yxedittextdatabase \"A\\\"|End of game|begin|done|yxstop|C:\\\\\"7,7|8,8|done",
        "yxedittextdatabase \"|end\"done",
        "yxedittextdatabase \"he said \"go\"|begin|end\"|7,7|done",
        "yxedittextdatabase \"\"|done",
    ];
    let mut brain = Brain::new();
    for comment in comments {
        assert_eq!(answers(&format!("start 15|{comment}|restart")), ["OK"; 2], "{comment}");
        assert_eq!(brain.ask(&format!("{comment}|start 15")), "OK", "{comment}");
    }
}

#[test]
fn a_panic_in_a_search_ends_the_helpers_and_still_gives_a_move() {
    let mut brain = rookfive::protocol::Brain::new();
    let mut said = Vec::new();
    for line in "start 15|info thread_num 2|info timeout_turn 100000000|info show_detail 1|turn 7,7"
        .split('|')
    {
        brain.obey(line, |answer| {
            assert!(!answer.starts_with("MESSAGE depth"), "a fault inside the search");
            said.push(answer.to_owned());
        });
    }
    assert!(said[1].starts_with("MESSAGE the engine failed") && said[2].contains(','), "{said:?}");
}

#[test]
fn balancing_moves_come_near_the_evaluation_that_is_asked_for() {
    const STONES: &str = "start 15|info max_node 100000|yxboard|7,7,1|8,6,2|8,8,1|done";
    // O's evaluation after a command's moves.
    let eval_after = |command: &str, moves: usize| {
        let said =
            answers(&format!("{STONES}|{command}|info show_detail 1|info max_node 5000|begin"));
        assert_eq!(said[1].split(' ').count(), moves, "{said:?}");
        let eval: i32 = said[said.len() - 2].split(' ').nth(4).unwrap().parse().unwrap();
        if moves == 1 { -eval } else { eval }
    };
    assert!(eval_after("yxbalanceone 0", 1) > eval_after("yxbalanceone -900", 1) + 200);
    assert!(eval_after("yxbalancetwo 0", 2).abs() < 150);
    assert!(answers(&format!("{STONES}|yxbalanceone x"))[1].starts_with("ERROR"));
}

#[test]
fn soosyrv_is_refused_and_an_ordinary_move_frees_the_board() {
    let said =
        answers("start 15|info max_node 100|yxsoosorvstep1|yxsoosorvstep4 2|7,7|7,8|8,8|9,9|done");
    assert!([1, 3].iter().all(|&at| said[at].starts_with("ERROR the Soosyrv")), "{said:?}");
    assert!(said.len() == 5 && said[2] == "7,7" && said[4].contains(','), "{said:?}");
}

#[test]
fn swap2_minds_blocked_points_adds_two_stones_and_swaps_in_no_time() {
    const START: &str = "start 15|info max_node 200000";
    let opening = answers(&format!("{START}|swap2board|done")).remove(1).replace(' ', "|");
    let other = answers(&format!("{START}|yxblock|{opening}|done|swap2board|done")).remove(1);
    assert!(
        other.split(' ').all(|point| opening.split('|').all(|blocked| blocked != point)),
        "{other}"
    );
    assert_eq!(answers(&format!("{START}|swap2board|{opening}|done"))[1].split(' ').count(), 2);
    let stones: Vec<String> =
        opening.split('|').zip([2, 1, 2]).map(|(point, own)| format!("{point},{own}")).collect();
    let said = answers(&format!("{START}|yxboard|{}|done|yxswap2step2", stones.join("|")));
    assert!(
        said[1].starts_with("MESSAGE SWAP2 MOVE4") && said[2].starts_with("MESSAGE SWAP2 MOVE5")
    );
    assert_eq!(answers("start 15|info max_node 1|swap2board|7,7|0,14|8,6|0,0|7,6|done")[1], "SWAP");
}

#[test]
fn with_the_centre_blocked_the_first_move_is_near_it() {
    let said = answers("start 15|info max_node 20000|yxblock|7,7|done|begin");
    assert!(
        said[1].split(',').all(|number| (5..=9).contains(&number.parse().unwrap())),
        "{said:?}"
    );
}
